package cuegrade;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * javac, with the classes that it makes pointed at the tap. It runs none of the student's code. Arguments: javac's
 * options with tabs between them, the class path, the output folder, and the source files. For each class with a main,
 * it prints the class and its source.
 */
public final class Compile extends ForwardingJavaFileManager<JavaFileManager> {
  private static final List<String> OPTIONS = Arrays.asList(
      "-proc:none", "-g", "-Xmaxerrs", "20", "-XDsuppressNotes", "-XDstringConcat=inline");

  private final Map<ByteArrayOutputStream, String> sourceOfClass = new LinkedHashMap<>();

  private Compile(JavaFileManager standard) {
    super(standard);
  }

  public static void main(String[] arguments) throws IOException {
    System.exit(run(arguments, System.out));
  }

  /** Everything that knows of these sources is made here, and dropped at the end. Gives the exit status. */
  static int run(String[] arguments, OutputStream screen) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager standard = compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      List<File> classPath = new ArrayList<>();
      for (String path : arguments[1].split(File.pathSeparator)) classPath.add(new File(path));
      standard.setLocation(StandardLocation.CLASS_PATH, classPath);
      List<String> options = new ArrayList<>(OPTIONS);
      Collections.addAll(options, arguments[0].split("\t"));
      standard.setLocation(StandardLocation.SOURCE_PATH, Collections.<File>emptyList());
      List<Source> sources = new ArrayList<>();
      for (int i = 3; i < arguments.length; i++) sources.add(new Source(arguments[i]));
      Compile files = new Compile(standard);
      PrintWriter messages = new PrintWriter(new OutputStreamWriter(screen, StandardCharsets.UTF_8));
      boolean compiled = compiler.getTask(messages, files, null, options, null, sources).call();
      if (compiled) files.writeClasses(Paths.get(arguments[2]), messages);
      messages.flush();
      return compiled ? 0 : 1;
    }
  }

  @Override
  public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    sourceOfClass.put(bytes, from.getName());
    return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return bytes;
      }
    };
  }

  private void writeClasses(Path folder, PrintWriter messages) throws IOException {
    Map<String, ClassFile> classes = new LinkedHashMap<>();
    for (Map.Entry<ByteArrayOutputStream, String> made : sourceOfClass.entrySet()) {
      ClassFile file = new ClassFile(made.getKey().toByteArray());
      classes.put(file.name, file);
      if (file.hasMain) messages.print("main\t" + file.name.replace('/', '.') + "\t" + made.getValue() + "\n");
    }
    for (ClassFile file : classes.values()) {
      Path path = folder.resolve(file.name + ".class");
      Files.createDirectories(path.getParent());
      // An earlier attempt may have left it, as another user.
      Files.deleteIfExists(path);
      Files.write(path, new Redirection(file, classes, false).apply());
    }
  }

  /** A source file that may hold a public class of any name, as downloads are often renamed. */
  private static final class Source extends SimpleJavaFileObject {
    private final String path;

    Source(String path) {
      super(new File(path).toURI(), Kind.SOURCE);
      this.path = path;
    }

    @Override
    public String getName() {
      return path;
    }

    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return !name.endsWith("-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
      return new String(Files.readAllBytes(Paths.get(path)), StandardCharsets.UTF_8);
    }
  }
}
