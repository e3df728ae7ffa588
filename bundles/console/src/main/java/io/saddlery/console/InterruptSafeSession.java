package io.saddlery.console;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.Channel;
import org.apache.felix.gogo.runtime.CommandProcessorImpl;
import org.apache.felix.gogo.runtime.CommandSessionImpl;
import org.apache.felix.service.command.CommandProcessor;

/**
 * A Gogo session whose streams outlive an interrupted command. Gogo wraps them in interruptible channels, so one read or
 * write by an interrupted thread would close the stream for every later command and background job.
 */
final class InterruptSafeSession extends CommandSessionImpl {
    InterruptSafeSession(CommandProcessor processor, InputStream in, OutputStream out, OutputStream err) {
        super((CommandProcessorImpl) processor, in, out, err);
        channels = new Channel[] {new StreamChannel(in, out), new StreamChannel(in, out), new StreamChannel(in, err)};
    }

    /** Fails on an interrupted thread, and stays open. */
    private record StreamChannel(InputStream in, OutputStream out) implements ByteChannel {
        @Override
        public int read(ByteBuffer target) throws IOException {
            requireNotInterrupted();
            // Only the first byte may block.
            byte[] bytes = new byte[Math.min(target.remaining(), Math.max(1, in.available()))];
            int count = in.read(bytes);
            target.put(bytes, 0, Math.max(0, count));
            return count;
        }

        @Override
        public int write(ByteBuffer source) throws IOException {
            requireNotInterrupted();
            byte[] bytes = new byte[source.remaining()];
            source.get(bytes);
            out.write(bytes);
            return bytes.length;
        }

        private static void requireNotInterrupted() throws InterruptedIOException {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("the command was interrupted");
            }
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        /** The streams belong to the session's creator. */
        @Override
        public void close() {}
    }
}
