package io.saddlery.compiler;

import io.saddlery.deploy.DeploymentException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one source in memory. */
final class InMemoryCompiler {
    private static final List<String> OPTIONS =
            List.of("--release", "25", "-proc:none", "-g", "-XDstringConcat=inline");

    private InMemoryCompiler() {}

    /** The class files, by their paths in a jar. */
    static Map<String, byte[]> compile(Path file, String text, List<Path> classPath)
            throws DeploymentException, IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new DeploymentException("cannot be compiled by this Java; point JAVA_HOME at a full JDK");
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        Map<String, byte[]> classes = new TreeMap<>();
        try (StandardJavaFileManager files =
                compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            List<JavaFileObject> sources = List.of(createSourceFile(file, text));
            if (!compiler.getTask(
                            Writer.nullWriter(),
                            createCollectingFileManager(files, classes),
                            diagnostics,
                            OPTIONS,
                            null,
                            sources)
                    .call()) {
                throw new DeploymentException(describeFirstError(diagnostics));
            }
        }
        return classes;
    }

    private static String describeFirstError(DiagnosticCollector<JavaFileObject> diagnostics) {
        List<Diagnostic<? extends JavaFileObject>> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        if (errors.isEmpty()) {
            return "made the compiler fail; build it with Maven to see why";
        }
        String message = errors.get(0)
                .getMessage(Locale.ROOT)
                .replaceAll("\\R\\s*", ", ")
                .replaceAll(" +", " ");
        return ":" + errors.get(0).getLineNumber() + ": " + message
                + (errors.size() > 1 ? " (and " + (errors.size() - 1) + " more)" : "") + "; fix it and save again";
    }

    private static JavaFileObject createSourceFile(Path file, String text) {
        return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text.startsWith("\uFEFF") ? text.substring(1) : text;
            }

            // As with `java File.java`, the file need not have the name of its class.
            @Override
            public boolean isNameCompatible(String simpleName, Kind other) {
                return other == Kind.SOURCE && !simpleName.endsWith("-info");
            }
        };
    }

    private static JavaFileManager createCollectingFileManager(JavaFileManager files, Map<String, byte[]> classes) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(source.toUri(), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name.replace('.', '/') + ".class", toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }
}
