package io.saddlery.report;

import io.saddlery.api.ResultTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One experiment on the report page.
 *
 * @param name distinguishes it from the page's other experiments
 * @param directories where its runs' tables are saved: one directory for each shard, or none if the runs hold them whole
 * @param cachedTables the content of some of those files, which then need not be read
 */
record PageSource(String name, SavedResults results, List<Path> directories, Map<Path, ResultTable> cachedTables) {
    PageSource(String name, SavedResults results, List<Path> directories) {
        this(name, results, directories, Map.of());
    }
}
