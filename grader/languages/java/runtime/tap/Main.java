package cuegrade;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Starts the tap (docs/taps.md), and then the student's main class. The tap has no lambdas, as they slow a JVM's start.
 */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws ReflectiveOperationException {
    String setting = System.getenv("CUEGRADE_TAP");
    if (setting != null) startTap(setting.split(" "));
    if (Calls.make()) return;
    if (System.getProperty("cuegrade.main").isEmpty()) Failures.endWith(new NoSuchMethodError("no main method"));
    Class<?> program = Class.forName(System.getProperty("cuegrade.main"), false, ClassLoader.getSystemClassLoader());
    Method main = findMain(program, String[].class);
    if (main == null) main = findMain(program);
    main.setAccessible(true);
    try {
      Object receiver = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(program);
      main.invoke(receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    } catch (InvocationTargetException thrown) {
      Failures.endWith(thrown.getCause());
    } catch (ReflectiveOperationException | Error thrown) {
      Failures.endWith(thrown);
    }
  }

  private static void startTap(String[] fields) {
    String mode = fields[1];
    if (!fields[2].equals("-")) System.setProperty("cuegrade.seed", fields[2]);
    if (mode.equals("play")) return;
    Records.start(fields[0], fields.length > 4);
    if (fields.length > 4 && fields[4].equals("busy")) Whereabouts.startSampling();
    if (System.getenv("CUEGRADE_METER") != null) Meter.startFor(System.getenv("CUEGRADE_METER"));
    if (!fields[3].equals("-")) Clocks.startAt(Long.parseLong(fields[3]));
    System.setProperty("user.name", "student");
    System.setIn(Input.open(mode.equals("typed")));
    Thread.setDefaultUncaughtExceptionHandler(new Failures());
  }

  private static Method findMain(Class<?> program, Class<?>... parameters) {
    try {
      return program.getDeclaredMethod("main", parameters);
    } catch (NoSuchMethodException absent) {
      return null;
    }
  }

  /** From Java 25, main need not be static. */
  private static Object instanceOf(Class<?> program) throws ReflectiveOperationException {
    Constructor<?> constructor = program.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }
}
