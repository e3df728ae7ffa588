package io.saddlery.formats;

import io.saddlery.formats.matrix.MatrixMarketReader;
import io.saddlery.formats.matrix.MatrixTableReader;
import io.saddlery.formats.matrix.NfgReader;
import io.saddlery.formats.matrix.NpyReader;
import io.saddlery.formats.matrix.NpzReader;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.InputTable;
import java.nio.file.Path;
import java.util.Optional;

/** Reads a matrix from a table, or from a NumPy, SciPy, MatrixMarket or Gambit file. Every entry is finite. */
public final class MatrixFiles {
    /** The description of a {@code sheet} parameter. */
    public static final String SHEET_DESCRIPTION =
            "The sheet of an .xlsx file or the array of an .npz file, by name or by number from 1; needed only if there are several.";

    private MatrixFiles() {}

    /** How a table lists a matrix. */
    public enum Layout {
        /** One row of the table for each row of the matrix. */
        TABLE,
        /** One row of the table for each entry: its row, its column and its payoff. */
        TRIPLES
    }

    /**
     * Options that decide what a file leaves ambiguous. An empty one is taken from the file.
     *
     * @param header whether a table's first row names the columns
     * @param labels whether a table's first column names the rows
     * @param sheet a workbook's sheet, or an .npz file's array, by name or by number from 1
     */
    public record Options(
            DecimalMark decimal,
            Optional<Boolean> header,
            Optional<Boolean> labels,
            Optional<Layout> layout,
            Optional<String> sheet) {
        public static Options of(DecimalMark decimal) {
            return new Options(decimal, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
        }
    }

    public static LabelledMatrix read(Path path) {
        return read(path, DecimalMark.AUTO, 1);
    }

    public static LabelledMatrix read(Path path, DecimalMark decimal, int threadCount) {
        return read(path, Options.of(decimal), threadCount);
    }

    /** Reads the format that the file's first bytes show, or else its extension. */
    public static LabelledMatrix read(Path path, Options options, int threadCount) {
        InputFile file = InputFile.of(path);
        if (file.matchesFormat("\u0093numpy", ".npy")) {
            return LabelledMatrix.unlabelled(NpyReader.readMatrix(file, threadCount));
        }
        if (NpzReader.recognises(file)) {
            return LabelledMatrix.unlabelled(NpzReader.read(file, options.sheet()));
        }
        if (file.matchesFormat("%%matrixmarket", ".mtx")) {
            return LabelledMatrix.unlabelled(MatrixMarketReader.read(file));
        }
        if (file.matchesFormat("nfg 1", ".nfg")) {
            return NfgReader.read(file);
        }
        return MatrixTableReader.read(InputTable.open(file, options.decimal(), options.sheet()), options, threadCount);
    }
}
