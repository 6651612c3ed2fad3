package cuegrade.tests;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Writes the records of docs/taps.md. An outcome is the fields of one, as JSON. */
public final class Report {
  static final String PASSED = "\"kind\":\"passed\"";
  private static final List<String> OWN_FILES = Arrays.asList(System.getProperty("cuegrade.sources", "").split(","));
  private static final int MOST_FRAMES = 8;
  private static final int MOST_CHARACTERS = 4000;
  private static final PrintStream SCREEN = System.out;
  private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);
  private static volatile String unbuilt;
  private static boolean leftThreadRunning;

  private Report() {}

  private static void write(OutputStream stream, String text) {
    try {
      stream.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException closed) {
      // The program has closed it, or has reached the output limit.
    }
  }

  static void send(String fields) {
    SCREEN.flush();
    write(OUT, Job.mark + "{" + fields + "}\n");
  }

  static void leave() {
    SCREEN.flush();
    Runtime.getRuntime().halt(0);
  }

  static void start(String key, boolean hasRows) {
    String owner = key.substring(0, key.indexOf('#'));
    String name = key.substring(owner.length() + 1);
    String nesting = owner.contains("$") ? owner.substring(owner.indexOf('$') + 1).replace('$', '.') + "." : "";
    String fields = "\"start\":" + quoted(key) + ",\"id\":" + quoted(nesting + name) + ",\"method\":" + quoted(name);
    send(fields + ",\"hasRows\":" + hasRows + grading(owner, name));
    write(ERR, Job.mark);
  }

  /** What a {@code @GradedTest}, of whichever library, says of the method. */
  private static String grading(String owner, String name) {
    try {
      for (Class<?> each = Class.forName(owner, false, Job.class.getClassLoader()); each != null; each = each.getSuperclass()) {
        for (Method method : each.getDeclaredMethods()) {
          for (Annotation mark : method.getName().equals(name) ? method.getAnnotations() : new Annotation[0]) {
            if (!mark.annotationType().getSimpleName().equals("GradedTest")) continue;
            Object weight = valueOf(mark, "max_score", valueOf(mark, "points", 1));
            boolean isHidden = !valueOf(mark, "visibility", "visible").toString().equalsIgnoreCase("visible");
            return ",\"weight\":" + weight + ",\"hidden\":" + isHidden;
          }
        }
      }
    } catch (ReflectiveOperationException | LinkageError unreadable) {
      // JUnit meets the same fault, and reports it.
    }
    return "";
  }

  private static Object valueOf(Annotation mark, String name, Object usual) throws ReflectiveOperationException {
    for (Method each : mark.annotationType().getDeclaredMethods()) {
      each.setAccessible(true);
      if (each.getName().equals(name)) return each.invoke(mark);
    }
    return usual;
  }

  static void end(String key, String outcome) {
    send("\"end\":" + quoted(key) + "," + (unbuilt == null ? outcome : unbuilt));
    write(ERR, Job.mark);
    unbuilt = null;
    // JUnit abandons a test that is over its own time limit. A new process carries on without its thread.
    if (leftThreadRunning) leave();
  }

  static void skipRow(String key) {
    send("\"end\":" + quoted(key) + ",\"isRow\":true");
    write(ERR, Job.mark);
  }

  /** Stands in for a method that did not compile. It is noted here, so a test that expects an error gains nothing. */
  public static Error unbuilt(String message, String detail) {
    unbuilt = outcome("unbuilt", message) + ",\"detail\":" + quoted(detail);
    return new Error(message);
  }

  static String outcome(String kind, String message) {
    return "\"kind\":" + quoted(kind) + ",\"message\":" + quoted(message == null ? "" : message);
  }

  private static boolean isStudents(StackTraceElement frame) {
    return !frame.getClassName().matches("(javax?|jdk|sun|org\\.junit)\\..*") && OWN_FILES.contains(frame.getFileName());
  }

  /** Whether the student's code, or the lack of it, is behind an error. */
  static boolean isStudents(Throwable error) {
    boolean isCaused = error.getCause() != null && isStudents(error.getCause());
    return unbuilt != null || isCaused || Arrays.stream(error.getStackTrace()).anyMatch(Report::isStudents);
  }

  static String failure(Throwable thrown, String row) {
    if (unbuilt != null) return unbuilt;
    Throwable error = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
    StackTraceElement own = null;
    StackTraceElement test = null;
    StringBuilder detail = new StringBuilder(error.toString());
    int shown = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      boolean isOwn = isStudents(frame);
      if (!isOwn && !Job.file.equals(frame.getFileName())) continue;
      if (isOwn && own == null) own = frame;
      if (!isOwn && test == null) test = frame;
      if (shown++ < MOST_FRAMES) detail.append("\n\tat ").append(frame);
    }
    String type = error.getClass().getSimpleName();
    boolean isLate = type.matches("TestTimedOutException|TimeoutException");
    String message = (error.getMessage() == null ? "" : error.getMessage().trim()) + row;
    leftThreadRunning |= isLate || message.contains("execution timed out after");
    StackTraceElement at = own == null ? test : own;
    String place = at == null ? "" : ",\"file\":" + quoted(at.getFileName()) + ",\"line\":" + at.getLineNumber();
    String kind = (error instanceof AssertionError && own == null) || isLate ? "failed" : "raised";
    return outcome(kind, message) + ",\"detail\":" + quoted(detail.toString()) + ",\"type\":" + quoted(type) + place;
  }

  private static String quoted(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char each : text.substring(0, Math.min(text.length(), MOST_CHARACTERS)).toCharArray()) {
      boolean isPlain = each >= ' ' && each <= '~' && each != '"' && each != '\\';
      json.append(isPlain ? String.valueOf(each) : String.format("\\u%04x", (int) each));
    }
    return json.append('"').toString();
  }
}
