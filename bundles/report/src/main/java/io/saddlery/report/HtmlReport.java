package io.saddlery.report;

import io.saddlery.engine.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes the self-contained report page: its data as JSON, between the two parts that the build assembles. */
final class HtmlReport {
    private HtmlReport() {}

    static AtomicFiles.Content of(List<PageSource> sources, List<Map<String, Object>> answers) {
        return out -> {
            // With no '<' left in it, no label can end the element that holds the data.
            String json = Json.write(PageData.build(sources, answers)).replace("<", "\\u003c");
            copyResource("page-head.html", out);
            out.write(json.getBytes(StandardCharsets.UTF_8));
            copyResource("page-tail.html", out);
        };
    }

    private static void copyResource(String name, OutputStream out) throws IOException {
        try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name), name)) {
            in.transferTo(out);
        }
    }
}
