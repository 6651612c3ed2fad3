package cuegrade.tests;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the test file's classes through JUnit 5. The rows of a method are told as part of it. */
final class WithJunit5 implements TestExecutionListener, Runnable {
  private final Set<TestIdentifier> started = new HashSet<>();
  private TestPlan plan;
  private TestIdentifier method;
  private String failure;
  private boolean hasPassedRow;

  private static String keyOf(Optional<TestSource> source) {
    if (!(source.orElse(null) instanceof MethodSource)) return null;
    return Job.keyOf(((MethodSource) source.get()).getClassName(), ((MethodSource) source.get()).getMethodName());
  }

  @Override
  public void run() {
    LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
    for (Class<?> owner : Job.CLASSES) request.selectors(DiscoverySelectors.selectClass(owner));
    PostDiscoveryFilter filter = test -> FilterResult.includedIf(keyOf(test.getSource()) == null || Job.wants(keyOf(test.getSource())));
    LauncherConfig config =
        LauncherConfig.builder().enableTestEngineAutoRegistration(false).addTestEngines(new JupiterTestEngine()).build();
    LauncherFactory.create(config).execute(request.filters(filter).build(), this);
  }

  @Override
  public void testPlanExecutionStarted(TestPlan given) {
    plan = given;
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    if (method != null || keyOf(test.getSource()) == null) return;
    started.add(test);
    method = test;
    failure = null;
    hasPassedRow = false;
    Report.start(keyOf(test.getSource()), false);
  }

  /** For the methods at or under this place that will now never start. */
  private void endAll(TestIdentifier place, String outcome) {
    String key = keyOf(place.getSource());
    if (key == null) {
      for (TestIdentifier child : plan.getChildren(place)) endAll(child, outcome);
    } else if (started.add(place)) {
      Report.start(key, false);
      Report.end(key, outcome);
    }
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    if (method == null) endAll(test, Report.outcome("skipped", reason));
    else Report.skipRow(keyOf(method.getSource()));
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    Throwable thrown = result.getThrowable().orElse(new AssertionError());
    boolean isRow = method != null && !test.equals(method);
    String outcome = Report.PASSED;
    if (result.getStatus() == TestExecutionResult.Status.FAILED) {
      outcome = Report.failure(thrown, isRow ? " (" + test.getDisplayName() + ")" : "");
      if (failure == null) failure = outcome;
    } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
      outcome = Report.outcome("skipped", thrown.getMessage());
      if (isRow) Report.skipRow(keyOf(method.getSource()));
    } else {
      hasPassedRow |= test.isTest();
    }
    if (method == null && !outcome.equals(Report.PASSED)) endAll(test, outcome);
    if (!test.equals(method)) return;
    if (outcome.equals(Report.PASSED) && !hasPassedRow) outcome = Report.outcome("skipped", "none of its rows ran");
    Report.end(keyOf(method.getSource()), failure == null ? outcome : failure);
    method = null;
  }
}
