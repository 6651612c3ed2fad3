package cuegrade;

import java.io.IOException;
import java.util.regex.Pattern;

/** On Windows, runs a command that does nothing in place of one that only changes the window, such as cls or pause. */
public final class Commands {
  private static final String WINDOW_COMMANDS = System.getenv("CUEGRADE_WINDOW_COMMANDS");

  private Commands() {}

  private static boolean isSkipped(String line) {
    return WINDOW_COMMANDS != null && Pattern.compile(WINDOW_COMMANDS, Pattern.CASE_INSENSITIVE).matcher(line).matches();
  }

  private static Process doNothing() throws IOException {
    return new ProcessBuilder("cmd", "/c", "rem").start();
  }

  public static Process start(ProcessBuilder builder) throws IOException {
    return isSkipped(String.join(" ", builder.command())) ? doNothing() : builder.start();
  }

  @SuppressWarnings("deprecation")
  public static Process exec(Runtime runtime, String line) throws IOException {
    return isSkipped(line) ? doNothing() : runtime.exec(line);
  }
}
