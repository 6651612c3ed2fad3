package cuegrade.tests;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import junit.framework.TestCase;
import org.junit.Ignore;
import org.junit.Test;
import org.junit.experimental.theories.Theory;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Runs the test file's classes through JUnit 4. */
final class WithJunit4 extends RunListener implements Runnable {
  private final Set<String> started = new HashSet<>();
  private List<String> wanted;
  private String current;
  private String outcome;

  private static boolean isTest(Class<?> owner, Method method) {
    boolean isOldStyle = TestCase.class.isAssignableFrom(owner) && method.getName().startsWith("test");
    boolean isMarked = method.isAnnotationPresent(Test.class) || method.isAnnotationPresent(Theory.class);
    return (isMarked || (isOldStyle && method.getParameterCount() == 0)) && !method.isAnnotationPresent(Ignore.class);
  }

  private static String keyOf(Description test) {
    return test.getMethodName() == null ? null : Job.keyOf(test.getClassName(), test.getMethodName());
  }

  @Override
  public void run() {
    Filter filter = new Filter() {
      @Override
      public boolean shouldRun(Description test) {
        return keyOf(test) == null || Job.wants(keyOf(test));
      }

      @Override
      public String describe() {
        return "the suite's tests";
      }
    };
    for (Class<?> owner : Job.CLASSES) {
      // JUnit refuses a class with a test that is not public, and that must be heard.
      wanted = Arrays.asList(owner.getMethods(), owner.getDeclaredMethods()).stream()
          .flatMap(Arrays::stream)
          .filter(method -> isTest(owner, method))
          .map(method -> Job.keyOf(owner.getName(), method.getName()))
          .filter(Job::wants)
          .distinct()
          .collect(Collectors.toList());
      if (wanted.isEmpty()) continue;
      JUnitCore core = new JUnitCore();
      core.addListener(this);
      core.run(Request.aClass(owner).filterWith(filter));
    }
  }

  @Override
  public void testStarted(Description test) {
    current = wanted.contains(keyOf(test)) ? keyOf(test) : null;
    outcome = null;
    if (current == null) return;
    started.add(current);
    Report.start(current, test.getMethodName().contains("["));
  }

  @Override
  public void testFinished(Description test) {
    if (current != null) Report.end(current, outcome == null ? Report.PASSED : outcome);
    current = null;
  }

  /** Outside a test, the set-up of the class has failed, and with it every test that has not started. */
  private void note(String found) {
    if (outcome == null) outcome = found;
    if (current != null) return;
    for (String key : wanted) {
      if (!started.add(key)) continue;
      Report.start(key, false);
      Report.end(key, found);
    }
  }

  @Override
  public void testFailure(Failure failure) {
    String name = String.valueOf(failure.getDescription().getMethodName());
    if (name.equals("initializationError") && !Report.isStudents(failure.getException())) {
      note(Report.outcome("unavailable", "JUnit cannot run the test: " + failure.getMessage()));
    } else {
      note(Report.failure(failure.getException(), name.contains("[") ? " " + name.substring(name.indexOf('[')) : ""));
    }
  }

  @Override
  public void testAssumptionFailure(Failure failure) {
    note(Report.outcome("skipped", failure.getMessage()));
  }
}
