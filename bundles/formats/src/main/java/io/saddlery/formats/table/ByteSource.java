package io.saddlery.formats.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Where an input file's bytes come from. A source can be opened many times, and decompresses as it is read. */
sealed interface ByteSource {
    InputStream open() throws IOException;

    /** The decompressed size in bytes. */
    long size();

    record Plain(Path path, long size) implements ByteSource {
        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(path);
        }
    }

    /** A gzip file records its size only modulo 2³², so a large one's is extrapolated from its start. */
    record Gzip(Path path, long size, boolean isSizeExact) implements ByteSource {
        private static final int SAMPLE_BYTES = 8 << 20;
        private static final int BUFFER_BYTES = 1 << 16;

        static Gzip of(Path path) throws IOException {
            try (FileChannel channel = FileChannel.open(path);
                    InputStream in = new GZIPInputStream(Channels.newInputStream(channel))) {
                long sampled = in.skip(SAMPLE_BYTES);
                boolean isComplete = sampled < SAMPLE_BYTES;
                double compressionRatio = (double) sampled / (double) channel.position();
                return new Gzip(
                        path, isComplete ? sampled : (long) (compressionRatio * (double) channel.size()), isComplete);
            }
        }

        @Override
        public InputStream open() throws IOException {
            return new GZIPInputStream(Files.newInputStream(path), BUFFER_BYTES);
        }
    }

    record Entry(Path archive, String name, long size) implements ByteSource {
        static Entry of(Path archive, String name) throws IOException {
            try (ZipFile zip = new ZipFile(archive.toFile())) {
                return new Entry(archive, name, zip.getEntry(name).getSize());
            }
        }

        /** ZipFile does not verify an entry, so the stream does when it reaches the end. */
        @Override
        public InputStream open() throws IOException {
            ZipFile zip = new ZipFile(archive.toFile());
            ZipEntry entry = zip.getEntry(name);
            return new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
                @Override
                public int read(byte[] buffer, int offset, int length) throws IOException {
                    int count = super.read(buffer, offset, length);
                    if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                        throw new IOException("the checksum of " + Messages.quote(name) + " is wrong");
                    }
                    return count;
                }

                @Override
                public void close() throws IOException {
                    zip.close();
                }
            };
        }
    }
}
