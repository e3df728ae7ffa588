package io.saddlery.console;

import io.saddlery.shell.CommandHandle;
import io.saddlery.shell.Commands;
import io.saddlery.shell.ExitCodes;
import io.saddlery.shell.Invocation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jline.builtins.Completers;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The shell on a terminal: line editing, history, completion, Ctrl-C and Ctrl-Z. */
final class Prompt implements AutoCloseable {
    private final DeployWatcher watcher;
    private final Terminal terminal;
    private final LineReader reader;
    private Supplier<List<String>> commandNames = List::of;
    private Supplier<Path> workingDirectory = () -> Path.of("").toAbsolutePath();

    Prompt(GogoConsole.Services services) throws IOException {
        watcher = services.deployWatcher();
        // JLine looks for its terminals through the context loader. Without them it is dumb, and Ctrl-C ends the JVM.
        Thread thread = Thread.currentThread();
        ClassLoader loader = thread.getContextClassLoader();
        thread.setContextClassLoader(Terminal.class.getClassLoader());
        try {
            terminal = TerminalBuilder.builder()
                    .system(true)
                    .dumb(true)
                    .encoding(StandardCharsets.UTF_8)
                    .build();
        } finally {
            thread.setContextClassLoader(loader);
        }
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .completer((_, line, candidates) -> complete(line, candidates))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .build();
        String cache = services.context().getProperty("saddlery.cache");
        if (cache != null && (Path.of(cache).toFile().mkdirs() || Files.isWritable(Path.of(cache)))) {
            reader.setVariable(LineReader.HISTORY_FILE, Path.of(cache, "history"));
        }
    }

    /** The Unix launcher tests the streams; other platforms rely on the JDK's console. */
    static boolean isInteractive() {
        String property = System.getProperty("saddlery.typed");
        return property != null ? Boolean.parseBoolean(property) : hasConsole();
    }

    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal.
    private static boolean hasConsole() {
        return System.console() != null;
    }

    Invocation createInvocation(CommandHandle handle) {
        PrintStream screen = new PrintStream(new Screen(), true, StandardCharsets.UTF_8);
        return new Invocation(
                terminal.input(), screen, screen, handle, !terminal.getType().startsWith("dumb"), () -> true);
    }

    int runLoop(Interpreter interpreter) {
        commandNames = interpreter::listCommandNames;
        workingDirectory = interpreter::getWorkingDirectory;
        terminal.handle(Terminal.Signal.INT, signal -> interpreter.interrupt());
        terminal.handle(Terminal.Signal.TSTP, signal -> interpreter.sendToBackground());
        reader.printAbove("Saddlery in Apache Felix. Type 'help', or press Tab.");
        String pending = "";
        while (!interpreter.isExiting()) {
            try {
                pending += reader.readLine(pending.isEmpty() ? "saddle> " : "> ") + "\n";
                pending = interpreter.execute(pending, false) ? "" : pending;
            } catch (UserInterruptException cleared) {
                pending = "";
            } catch (EndOfFileException left) {
                break;
            }
        }
        return interpreter.getRequestedCode().orElse(ExitCodes.DONE);
    }

    private void complete(ParsedLine line, List<Candidate> candidates) {
        List<String> arguments = new ArrayList<>(line.words().subList(0, line.wordIndex() + 1));
        arguments.set(0, arguments.get(0).replaceFirst("^saddle:", ""));
        List<String> choices = List.of();
        if (arguments.size() == 1 || arguments.get(0).equals("help")) {
            choices = arguments.size() == 1 ? commandNames.get() : Commands.listNames();
        } else if (Commands.listNames().contains(arguments.get(0))) {
            choices = watcher.findCommands()
                    .map(commands -> commands.complete(arguments))
                    .orElse(List.of());
        }
        choices.forEach(choice -> candidates.add(new Candidate(choice)));
        if (choices.isEmpty()) {
            new Completers.FilesCompleter(workingDirectory).complete(reader, line, candidates);
        }
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }

    /** Writes above the prompt while one is showing, so that a background job does not garble it. */
    private final class Screen extends ByteArrayOutputStream {
        @Override
        public synchronized void flush() {
            boolean isPromptShown = reader.isReading();
            int end = count;
            while (end > 0 && buf[end - 1] != '\n' && buf[end - 1] != '\r') {
                end--;
            }
            String completeLines = new String(buf, 0, end, StandardCharsets.UTF_8);
            System.arraycopy(buf, end, buf, 0, count - end);
            count -= end;
            if (!isPromptShown) {
                terminal.writer().append(completeLines).flush();
            } else if (completeLines.endsWith("\n")) {
                reader.printAbove(completeLines);
            }
        }
    }
}
