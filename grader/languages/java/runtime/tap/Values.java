package cuegrade;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/** Writes a value as a literal of bounded size, which is how it leaves the sandbox. */
final class Values {
  private static final int MOST_CHARACTERS = 500_000;
  private static final int MOST_DEPTH = 100;
  private static final int MOST_SHOWN = 200;

  private final StringBuilder text = new StringBuilder();
  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<Object, Boolean>());
  private boolean isTooLarge;

  static String literal(Object value) {
    Values values = new Values();
    try {
      values.write(value);
      return values.text.toString();
    } catch (RuntimeException | StackOverflowError unreadable) {
      return values.isTooLarge
          ? "<\"a value too large to compare\" \"<a very large value>\">"
          : "<\"a value that cannot be read\" \"<an object>\">";
    }
  }

  private void checkRoom() {
    isTooLarge = text.length() > MOST_CHARACTERS || open.size() > MOST_DEPTH;
    if (isTooLarge) throw new IllegalStateException();
  }

  private void quote(String string) {
    text.append('"');
    for (int i = 0; i < string.length(); i++) {
      char unit = string.charAt(i);
      if (unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\') text.append(unit);
      else text.append('\\').append('u').append(Integer.toHexString(0x10000 | unit).substring(1));
      checkRoom();
    }
    text.append('"');
  }

  private void other(String what, String shown) {
    text.append('<');
    quote(what);
    quote(shown.substring(0, Math.min(shown.length(), MOST_SHOWN)));
    text.append('>');
  }

  private void write(Object value) {
    boolean isNumber = value instanceof Number && value.getClass().getName().startsWith("java.");
    if (value == null || value instanceof Boolean || isNumber) {
      text.append(value);
      if (value instanceof Float && Float.isFinite((Float) value)) text.append(" f");
    } else if (value instanceof CharSequence || value instanceof Character) {
      quote(value.toString());
    } else if (value instanceof Enum) {
      quote(((Enum<?>) value).name());
    } else if (!open.add(value)) {
      other("a value that contains itself", "[...]");
    } else {
      checkRoom();
      writeObject(value);
      open.remove(value);
    }
    checkRoom();
  }

  private void item(Object value, char after) {
    write(value);
    text.append(after);
  }

  private void writeObject(Object value) {
    if (value instanceof Map) {
      text.append('{');
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        item(entry.getKey(), ':');
        item(entry.getValue(), ',');
      }
      text.append('}');
    } else if (value instanceof Set && ((Set<?>) value).isEmpty()) {
      text.append("set()");
    } else if (value instanceof Collection) {
      text.append(value instanceof Set ? '{' : '[');
      for (Object each : (Collection<?>) value) item(each, ',');
      text.append(value instanceof Set ? '}' : ']');
    } else if (value.getClass().isArray()) {
      text.append('[');
      for (int i = 0; i < Array.getLength(value); i++) item(Array.get(value, i), ',');
      text.append(']');
    } else {
      String name = value.getClass().getSimpleName();
      String shown = String.valueOf(value);
      // A hash differs from run to run.
      other("an object of type " + name, shown.startsWith(value.getClass().getName() + "@") ? "<" + name + ">" : shown);
    }
  }
}
