package cuegrade;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Points one class's sleeps, clocks, generators, console and commands at the tap. The JDK's own classes stay as they are, which
 * keeps its quick start. No instruction changes length, so line numbers and stack maps still hold.
 */
final class Redirection {
  private static final int INVOKE_VIRTUAL = 182;
  private static final int INVOKE_STATIC = 184;
  private static final int INVOKE_SPECIAL = 183;
  private static final int NEW = 187;
  private static final int DUP = 89;
  private static final byte HANDLE_OF_STATIC = 6;
  private static final String RANDOM = "java/util/Random";
  private static final String TAPPED_RANDOM = "cuegrade/TappedRandom";

  /** From a method to the tap's class with a static one of that name. An instance becomes its first argument. */
  private static final Map<String, String> TARGETS = new HashMap<>();

  static {
    redirect("java/lang/Thread", "Clocks", "sleep(J)V", "sleep(JI)V", "sleep(Ljava/time/Duration;)V");
    redirect("java/util/concurrent/TimeUnit", "Clocks", "sleep(J)V");
    redirect("java/lang/System", "Clocks", "currentTimeMillis()J", "nanoTime()J");
    for (String given : Arrays.asList("", "Ljava/util/TimeZone;", "Ljava/util/Locale;")) {
      redirect("java/util/Calendar", "Clocks", "getInstance(" + given + ")Ljava/util/Calendar;");
      redirect("java/util/GregorianCalendar", "Clocks", "getInstance(" + given + ")Ljava/util/Calendar;");
    }
    redirect("java/time/Clock", "Clocks", "systemDefaultZone()Ljava/time/Clock;", "systemUTC()Ljava/time/Clock;",
        "system(Ljava/time/ZoneId;)Ljava/time/Clock;");
    for (String type : Arrays.asList("Instant", "ZonedDateTime", "OffsetDateTime", "LocalDateTime", "LocalDate",
        "LocalTime", "Year", "YearMonth", "MonthDay")) {
      String result = "Ljava/time/" + type + ";";
      redirect("java/time/" + type, "Clocks", "now()" + result, "now(Ljava/time/ZoneId;)" + result);
    }
    redirect("java/lang/Math", "TappedRandom", "random()D");
    redirect("java/lang/StrictMath", "TappedRandom", "random()D");
    redirect("java/util/Collections", "TappedRandom", "shuffle(Ljava/util/List;)V");
    redirect("java/lang/System", "Console", "console()Lcuegrade/Console;");
    redirect("java/lang/ProcessBuilder", "Commands", "start()Ljava/lang/Process;");
    redirect("java/lang/Runtime", "Commands", "exec(Ljava/lang/String;)Ljava/lang/Process;");
    redirect("java/util/Scanner", "Scanners", "next()Ljava/lang/String;", "nextLine()Ljava/lang/String;", "nextInt()I",
        "nextLong()J", "nextFloat()F", "nextDouble()D", "hasNext()Z", "hasNextLine()Z", "hasNextInt()Z",
        "hasNextLong()Z", "hasNextDouble()Z");
  }

  private final ClassFile file;
  private final Map<String, ClassFile> program;
  private final boolean isTested;
  private final Set<Integer> madeStatic = new HashSet<>();

  /** Tests set up their own input, and may time their threads, so in them only generators and clocks change. */
  Redirection(ClassFile file, Map<String, ClassFile> program, boolean isTested) {
    this.isTested = isTested;
    this.file = file;
    this.program = program;
  }

  private static void redirect(String owner, String target, String... methods) {
    for (String method : methods) TARGETS.put(owner + "." + method, "cuegrade/" + target);
  }

  byte[] apply() throws IOException {
    int count = file.constants.size();
    for (int i = 1; i < count; i++) {
      if (file.tag(i) != ClassFile.TEXT) continue;
      String text = file.text(i);
      String changed = text.replace("java/util/concurrent/ThreadLocalRandom", "cuegrade/LocalRandom");
      if (!isTested) changed = changed.replace("java/io/Console", "cuegrade/Console");
      if (!changed.equals(text)) file.constants.set(i, ClassFile.textConstant(changed));
    }
    for (int i = 1; i < count; i++) {
      if (file.tag(i) == ClassFile.METHOD) redirectMethod(i);
    }
    for (int i = 1; i < count; i++) {
      if (file.tag(i) != ClassFile.METHOD_HANDLE || !madeStatic.contains(file.part(i, 2))) continue;
      file.constants.get(i)[1] = HANDLE_OF_STATIC;
    }
    for (int[] range : file.code) {
      for (int at = range[0]; at < range[1]; at += file.instructionLength(at, range[0])) redirectInstruction(at);
    }
    return file.toBytes();
  }

  private void redirectMethod(int index) throws IOException {
    String name = file.text(file.part(file.part(index, 3), 1));
    String type = file.text(file.part(file.part(index, 3), 3));
    String owner = file.className(file.part(index, 1));
    boolean makesRandom = owner.equals(RANDOM) && name.equals("<init>") && replacesRandom();
    // In a subclass of Thread, a bare sleep(100) goes by the subclass's name.
    while (program.containsKey(owner) && !program.get(owner).methods.contains(name + type)) {
      owner = program.get(owner).superName;
    }
    String target = makesRandom ? TAPPED_RANDOM : TARGETS.get(owner + "." + name + type);
    if (target == null) return;
    if (isTested && (name.equals("sleep") || !target.matches(".*/(Clocks|TappedRandom)"))) return;
    if (owner.matches(".*/(Scanner|TimeUnit|ProcessBuilder|Runtime)")) {
      type = "(L" + owner + ";" + type.substring(1);
      madeStatic.add(index);
    }
    if (name.equals("now")) name += owner.substring("java/time/".length());
    int signature = file.add(ClassFile.constant(ClassFile.NAME_AND_TYPE, addText(name), addText(type)));
    file.constants.set(index, ClassFile.constant(ClassFile.METHOD, addClass(target), signature));
  }

  private void redirectInstruction(int at) throws IOException {
    int opcode = file.body.get(at) & 0xff;
    if (opcode == INVOKE_VIRTUAL && madeStatic.contains((int) file.body.getChar(at + 1))) {
      file.body.put(at, (byte) INVOKE_STATIC);
    } else if (opcode == NEW && replacesRandom() && file.className(file.body.getChar(at + 1)).equals(RANDOM)) {
      file.body.putChar(at + 1, (char) addClass(TAPPED_RANDOM));
    } else if (opcode == NEW) {
      redirectNewDate(at);
    }
  }

  /** The seven bytes of `new Date()` or `new GregorianCalendar()` become a static call and four that do nothing. */
  private void redirectNewDate(int at) throws IOException {
    String made = file.className(file.body.getChar(at + 1));
    if (!made.equals("java/util/Date") && !made.equals("java/util/GregorianCalendar")) return;
    // With any argument, another instruction would come between these two.
    if (file.body.get(at + 3) != DUP || (file.body.get(at + 4) & 0xff) != INVOKE_SPECIAL) return;
    int name = addText("new" + made.substring("java/util/".length()));
    int signature = file.add(ClassFile.constant(ClassFile.NAME_AND_TYPE, name, addText("()L" + made + ";")));
    int method = file.add(ClassFile.constant(ClassFile.METHOD, addClass("cuegrade/Clocks"), signature));
    file.body.put(at, (byte) INVOKE_STATIC).putChar(at + 1, (char) method).putInt(at + 3, 0);
  }

  /** A subclass of Random must still call Random's own constructor. */
  private boolean replacesRandom() {
    return !file.superName.equals(RANDOM);
  }

  private int addText(String text) throws IOException {
    return file.add(ClassFile.textConstant(text));
  }

  private int addClass(String name) throws IOException {
    return file.add(ClassFile.constant(ClassFile.CLASS, addText(name)));
  }
}
