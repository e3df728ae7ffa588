package io.saddlery.engine.experiment;

import io.saddlery.api.BadInput;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.engine.text.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An experiment as its author wrote it. It is only data: nothing is looked up until it is planned.
 *
 * @param name the file's name without its extension
 * @param directory the directory that its paths are relative to
 * @param source its name in error messages
 * @param lines the line number of each key path
 * @param overrides {@code PATH=VALUE} settings that apply on top of the data
 */
public record Experiment(
        String name,
        Path directory,
        String source,
        Map<String, Object> data,
        Map<String, Integer> lines,
        List<String> overrides) {

    private static final Pattern GAME_KEY = Pattern.compile("(?m)(^\\uFEFF?|[{,] ?) {0,8}[\"']?game[\"']? ?:");

    /** Reads a YAML or JSON file. */
    public static Experiment read(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return read(file, file.toString(), Objects.requireNonNullElse(absolute.getParent(), absolute));
    }

    /** Reads a file that error messages call {@code source}, and whose paths are relative to {@code directory}. */
    public static Experiment read(Path file, String source, Path directory) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(Yaml.MAX_BYTES + 1);
        } catch (NoSuchFileException e) {
            throw new BadInput(file + ": there is no such file; check the path", e);
        } catch (IOException e) {
            throw new BadInput(file + ": cannot be read (" + e.getMessage() + "); give an experiment file", e);
        }
        Path absolute = file.toAbsolutePath().normalize();
        String name = String.valueOf(absolute.getFileName()).replaceFirst("\\.[^.]*$", "");
        return parse(bytes, name, directory, source);
    }

    /** Returns whether a file starts like an experiment, for an input that has no extension to tell. */
    public static boolean hasGameKey(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return GAME_KEY.matcher(new String(in.readNBytes(Yaml.MAX_BYTES), StandardCharsets.UTF_8))
                    .find();
        } catch (IOException e) {
            throw new BadInput(file + ": cannot be read (" + e.getMessage() + ")", e);
        }
    }

    public static Experiment parse(String text, Path directory) {
        return parse(text.getBytes(StandardCharsets.UTF_8), "experiment", directory.toAbsolutePath(), "experiment");
    }

    private static Experiment parse(byte[] bytes, String name, Path directory, String source) {
        try {
            Yaml.Document document = Yaml.read(bytes);
            if (!(document.value() instanceof Map)) {
                throw new BadInput("this is not an experiment; it needs keys such as 'game' and 'learners'");
            }
            return new Experiment(
                    name, directory, source, TreeValues.asMap(document.value()), document.lines(), List.of());
        } catch (BadInput e) {
            throw e.inFile(source, 0);
        }
    }

    /** Returns a copy with more overrides, each as for {@code --set}: {@code game.fee=0.001}. */
    public Experiment with(List<String> settings) {
        return new Experiment(
                name,
                directory,
                source,
                data,
                lines,
                Stream.concat(overrides.stream(), settings.stream()).toList());
    }

    /** Calls {@code action}, and adds the file and the line to any {@link BadInput} that it throws. */
    public <T> T callWithLocation(Supplier<T> action) {
        try {
            return action.get();
        } catch (BadInput e) {
            String keyPath = e.parameter();
            while (!keyPath.isEmpty() && !lines.containsKey(keyPath)) {
                keyPath =
                        keyPath.substring(0, Math.max(0, Math.max(keyPath.lastIndexOf('.'), keyPath.lastIndexOf('['))));
            }
            throw e.inFile(source, lines.getOrDefault(keyPath, 0));
        }
    }
}
