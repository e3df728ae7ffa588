package io.saddlery.report;

import io.saddlery.api.BadInput;
import io.saddlery.api.State;
import io.saddlery.engine.Provenance;
import io.saddlery.engine.Session;
import io.saddlery.engine.stream.LiveStream;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.NameSuggester;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A live session on disk: a snapshot on the first line, then each line of input accepted since. A line is saved
 * before it is answered, so no answered round is lost however the process ends. A learner that cannot be snapshotted
 * keeps all its lines, and is continued by replay.
 */
public final class StreamState implements AutoCloseable {
    private static final long MIN_LOG_BYTES = 4 << 20;

    private final Path file;
    private final Session session;
    private final Provenance provenance;
    private final AtomicFiles.Lock lock;
    private OutputStream log = OutputStream.nullOutputStream();
    private long logBytes;
    private long compactionThreshold = MIN_LOG_BYTES;

    private StreamState(Path file, Session session) {
        this.file = file;
        this.session = session;
        provenance = session.provenance();
        lock = AtomicFiles.lock(AtomicFiles.appendSuffix(file, ".lock"), file);
    }

    /** Plays until the input ends. With a state file it continues from there, and may be killed at any moment. */
    public static void serve(Session session, Reader in, Writer out, Optional<Path> stateFile) throws IOException {
        LiveStream stream = new LiveStream(session);
        if (stateFile.isEmpty()) {
            stream.serve(in, out, _ -> {});
            return;
        }
        try (StreamState state = new StreamState(stateFile.get(), session)) {
            state.open(stream::applyLine);
            stream.serve(in, out, state::append);
            state.compact();
        }
    }

    /** Brings the session to the state in the file, and opens the file for appending. */
    private void open(Consumer<String> replay) {
        // An empty file is what mktemp and touch leave.
        boolean isNew = file.toFile().length() == 0;
        long intactBytes = isNew ? 0 : SavedFiles.read(file, in -> restore(new LineInputStream(in), replay));
        Optional<Map<String, double[]>> state = State.save(session);
        if (state.isPresent() || isNew) {
            writeSnapshot(state);
        } else {
            openLog(intactBytes);
        }
    }

    /** Returns the length of the complete lines. A last line with no end was cut off by a crash, and never answered. */
    private long restore(LineInputStream lines, Consumer<String> replay) throws IOException {
        restoreSnapshot(SavedFormat.read(lines, "stream"));
        if (!lines.isAtLineEnd()) {
            throw new BadInput("its first line is incomplete; restore a copy");
        }
        while (lines.isAtLineEnd()) {
            lines.startNextLine();
            String line = new String(lines.readAllBytes(), StandardCharsets.UTF_8);
            if (lines.isAtLineEnd()) {
                replay.accept(line);
            }
        }
        return lines.getCompleteLineBytes();
    }

    private void restoreSnapshot(Map<String, Object> saved) {
        provenance.findChangeSince(Provenance.fromData(saved)).ifPresent(change -> {
            throw new BadInput(change + " since it was saved; undo that, or use a new --state file");
        });
        // A damaged "state" key would otherwise restart the stream from round 1.
        NameSuggester.checkKeys(
                saved.keySet(),
                Stream.of(
                                SavedFormat.createHeader("stream").keySet(),
                                provenance.toData().keySet(),
                                Set.of("state"))
                        .flatMap(Set::stream)
                        .toList());
        if (saved.containsKey("state")) {
            State.restore(session, StateCodec.decode(saved.get("state")));
        }
    }

    private void append(String line) {
        byte[] bytes = (line.replace('\r', ' ') + "\n").getBytes(StandardCharsets.UTF_8);
        try {
            log.write(bytes);
        } catch (IOException e) {
            throw AtomicFiles.createWriteError(file, e);
        }
        logBytes += bytes.length;
        if (logBytes > compactionThreshold) {
            compactionThreshold = Long.MAX_VALUE;
            compact();
        }
    }

    /** Replaces the lines by a snapshot, if the session can give one. */
    private void compact() {
        Optional<Map<String, double[]>> state = State.save(session);
        if (state.isPresent()) {
            writeSnapshot(state);
        }
    }

    private void writeSnapshot(Optional<Map<String, double[]>> state) {
        Map<String, Object> header = SavedFormat.createHeader("stream");
        header.putAll(provenance.toData());
        state.ifPresent(arrays -> header.put("state", StateCodec.encode(arrays)));
        closeLog();
        AtomicFiles.writeDurably(file, out -> {
            Json.write(header, false, out);
            out.write('\n');
        });
        openLog(file.toFile().length());
    }

    /** Appends to the file after its first bytes, and discards any others. */
    private void openLog(long retainedBytes) {
        try {
            FileOutputStream out = new FileOutputStream(file.toFile(), true);
            log = out;
            out.getChannel().truncate(retainedBytes);
        } catch (IOException e) {
            throw AtomicFiles.createWriteError(file, e);
        }
        logBytes = 0;
        compactionThreshold = Math.max(MIN_LOG_BYTES, retainedBytes);
    }

    private void closeLog() {
        try {
            log.close();
        } catch (IOException e) {
            throw AtomicFiles.createWriteError(file, e);
        }
    }

    @Override
    public void close() {
        try (lock) {
            closeLog();
        }
    }
}
