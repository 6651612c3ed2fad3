package cuegrade.tests;

import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads which tests to run (docs/taps.md), and hands the test file's classes to each release of JUnit that it uses. */
public final class Job {
  static String mark;
  static String file;
  static final List<Class<?>> CLASSES = new ArrayList<>();
  private static final Set<String> WANTED = new HashSet<>();
  private static final Set<String> DONE = new HashSet<>();

  private Job() {}

  public static void main(String[] arguments) throws Exception {
    Path path = Paths.get(".cuegrade-test");
    List<String> lines = Files.readAllLines(path, StandardCharsets.UTF_8);
    Files.delete(path);
    mark = lines.get(0);
    file = lines.get(2).replaceAll(".*/", "");
    for (String line : lines.subList(5, lines.size())) (line.startsWith("+") ? WANTED : DONE).add(line.substring(1));
    for (String name : System.getProperty("cuegrade.classes").split(",")) {
      if (!name.isEmpty()) addWithNested(Class.forName(name, false, Job.class.getClassLoader()));
    }
    Report.send("\"loaded\":true");
    for (String name : System.getProperty("cuegrade.harnesses").split(",")) {
      ((Runnable) Class.forName("cuegrade.tests." + name).getDeclaredConstructor().newInstance()).run();
    }
    Report.send("\"done\":true");
    Report.leave();
  }

  private static void addWithNested(Class<?> owner) {
    if (!Modifier.isAbstract(owner.getModifiers())) CLASSES.add(owner);
    for (Class<?> nested : owner.getDeclaredClasses()) {
      if (Modifier.isStatic(nested.getModifiers())) addWithNested(nested);
    }
  }

  /** A method is one test, however many rows of values it is run with. */
  static String keyOf(String className, String method) {
    return className + "#" + method.replaceAll("(?s)[\\[(].*", "");
  }

  static boolean wants(String key) {
    return !DONE.contains(key) && (WANTED.isEmpty() || WANTED.contains(key));
  }
}
