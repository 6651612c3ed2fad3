package cuegrade;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;

/** Tells the runner how much CPU time the program has used, on systems where the runner cannot see that. */
final class Meter extends Thread {
  private final String path;

  /** Outside the program's group, this thread does not count as one of the program's. */
  private Meter(String path) {
    super(Thread.currentThread().getThreadGroup().getParent(), "meter");
    this.path = path;
    setDaemon(true);
  }

  static void startFor(String path) {
    new Meter(path).start();
  }

  @Override
  public void run() {
    try (RandomAccessFile file = new RandomAccessFile(path, "rw")) {
      while (true) {
        // Sleeping first spares a short run the loading of the management classes.
        Thread.sleep(50);
        OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        file.setLength(system.getProcessCpuTime() / 1_000_000);
      }
    } catch (IOException | InterruptedException | OutOfMemoryError | LinkageError stopped) {
      // The runner then goes by the wall clock.
    }
  }
}
