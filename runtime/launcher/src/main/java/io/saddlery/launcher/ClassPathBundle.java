package io.saddlery.launcher;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.osgi.framework.Constants;
import org.osgi.framework.connect.ConnectContent;
import org.osgi.framework.connect.ConnectModule;

/** A jar whose classes are on the application class path, as the content of a bundle. */
record ClassPathBundle(JarFile jar, Map<String, String> headers) implements ConnectModule, ConnectContent {
    static final String COMPONENTS_HEADER = "Service-Component";

    /**
     * The launcher creates the components. The class path already satisfies the requirements, and the build has verified
     * that each feature resolves.
     */
    private static final List<String> IGNORED_HEADERS = List.of(
            COMPONENTS_HEADER, Constants.IMPORT_PACKAGE, Constants.DYNAMICIMPORT_PACKAGE, Constants.REQUIRE_CAPABILITY);

    static ClassPathBundle open(File file) throws IOException {
        JarFile jar = new JarFile(file, false);
        Map<String, String> headers = new HashMap<>();
        jar.getManifest().getMainAttributes().forEach((name, value) -> headers.put(name.toString(), value.toString()));
        IGNORED_HEADERS.forEach(headers::remove);
        return new ClassPathBundle(jar, headers);
    }

    @Override
    public ConnectContent getContent() {
        return this;
    }

    @Override
    public Optional<Map<String, String>> getHeaders() {
        return Optional.of(headers);
    }

    @Override
    public Iterable<String> getEntries() {
        return jar.stream().map(ZipEntry::getName).toList();
    }

    @Override
    public Optional<ConnectEntry> getEntry(String path) {
        return Optional.ofNullable(jar.getEntry(path)).map(entry -> new JarContent(jar, entry));
    }

    @Override
    public Optional<ClassLoader> getClassLoader() {
        return Optional.of(ClassLoader.getSystemClassLoader());
    }

    @Override
    public void open() {}

    /** Felix may open the content again, so the jar stays open until the process ends. */
    @Override
    public void close() {}

    private record JarContent(JarFile jar, ZipEntry entry) implements ConnectEntry {
        @Override
        public String getName() {
            return entry.getName();
        }

        @Override
        public long getContentLength() {
            return entry.getSize();
        }

        @Override
        public long getLastModified() {
            return entry.getTime();
        }

        @Override
        public InputStream getInputStream() throws IOException {
            return jar.getInputStream(entry);
        }
    }
}
