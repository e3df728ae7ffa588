package io.saddlery.report;

import io.saddlery.api.BadInput;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Reads saved files as streams, and tells a damaged file from an intact one that cannot be used here. */
final class SavedFiles {
    private SavedFiles() {}

    /** Parses a file's bytes, and throws {@link BadInput} if they are damaged. */
    @FunctionalInterface
    interface Parser<T> {
        T parse(InputStream in) throws IOException;
    }

    /** Reads a file, and names it in any error. */
    static <T> T read(Path file, Parser<T> parser) {
        return read(file, parser, damage -> {
            throw new BadInput(file + " cannot be used: " + damage.getMessage(), damage);
        });
    }

    /** Returns nothing for a file that is absent or damaged. Any other failure is thrown, so that it is not overwritten. */
    static <T> Optional<T> readIfIntact(Path file, Parser<T> parser) {
        return Files.exists(file)
                ? read(file, in -> Optional.of(parser.parse(in)), _ -> Optional.empty())
                : Optional.empty();
    }

    private static <T> T read(Path file, Parser<T> parser, Function<BadInput, T> damageHandler) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file), 1 << 16)) {
            return parser.parse(in);
        } catch (NoSuchFileException e) {
            throw new BadInput("there is no " + file + "; give a directory that 'run' or 'solve' wrote", e);
        } catch (IOException e) {
            throw new BadInput(file + " cannot be read: " + AtomicFiles.describeFailure(e), e);
        } catch (SavedFormat.UnsupportedVersionException e) {
            throw new BadInput(file + " cannot be used: " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
            throw new BadInput(
                    file + " needs more than the heap of "
                            + (Runtime.getRuntime().maxMemory() >> 20) + " MB; raise -Xmx in JAVA_OPTS",
                    e);
        } catch (BadInput damage) {
            return damageHandler.apply(damage);
        }
    }
}
