package cuegrade;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The program's stdout, with the tap's records in it. It stays open for them when the program closes it. */
final class Records extends FileOutputStream {
  static final int MOST_LOGGED = 5000;

  private static Records file;
  private static PrintStream output;
  private static String mark;
  private static byte[] outOfMemory;

  private Records() {
    super(FileDescriptor.out);
  }

  @Override
  public void close() {}

  static void start(String givenMark) {
    mark = givenMark;
    file = new Records();
    outOfMemory = encode("M");
    try {
      output = new PrintStream(new BufferedOutputStream(file), true, "UTF-8");
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    System.setOut(output);
    send("T");
  }

  static boolean recording() {
    return file != null;
  }

  static void send(String... fields) {
    if (recording()) sendBytes(encode(fields));
  }

  static void sendOutOfMemory() {
    if (recording()) sendBytes(outOfMemory);
  }

  private static byte[] encode(String... fields) {
    StringBuilder text = new StringBuilder().append('\u0001').append(mark).append(fields[0]);
    for (int i = 1; i < fields.length; i++) {
      text.append('\t').append(fields[i].replace('\t', ' ').replace('\r', ' ').replace('\n', ' '));
    }
    return text.append('\n').toString().getBytes(StandardCharsets.UTF_8);
  }

  private static void sendBytes(byte[] record) {
    output.flush();
    try {
      file.write(record);
    } catch (IOException full) {
      // The output limit has been reached, and the runner sees that for itself.
    }
  }
}
