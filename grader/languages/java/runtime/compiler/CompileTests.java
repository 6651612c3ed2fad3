package cuegrade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** javac with its usual arguments, after which the classes in its `-d` folder follow a case's seed and clock. */
public final class CompileTests {
  private CompileTests() {}

  public static void main(String[] arguments) throws IOException {
    int status = ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments);
    if (status != 0) System.exit(status);
    Path folder = Paths.get(arguments[Arrays.asList(arguments).lastIndexOf("-d") + 1]);
    Map<String, ClassFile> classes = new HashMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : (Iterable<Path>) paths::iterator) {
        if (!path.toString().endsWith(".class") || path.startsWith(folder.resolve("cuegrade"))) continue;
        ClassFile file = new ClassFile(Files.readAllBytes(path));
        classes.put(file.name, file);
      }
    }
    for (ClassFile file : classes.values()) {
      Files.write(folder.resolve(file.name + ".class"), new Redirection(file, classes, true).apply());
    }
  }
}
