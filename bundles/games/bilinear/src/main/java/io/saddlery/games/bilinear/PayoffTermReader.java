package io.saddlery.games.bilinear;

import io.saddlery.api.BadInput;
import io.saddlery.api.Matrix;
import io.saddlery.api.game.GameContext;
import io.saddlery.formats.LabelledMatrix;
import io.saddlery.formats.MatrixFiles;
import io.saddlery.numerics.Vectors;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads the terms of a bilinear payoff, which are given inline or in files. */
record PayoffTermReader(GameContext context, MatrixFiles.Options options) {
    Matrix readMatrix(Path file) {
        LabelledMatrix contents = context.shared(
                List.of(PayoffTermReader.class, file, options),
                LabelledMatrix.class,
                () -> MatrixFiles.read(file, options, context.threadCount()));
        contents.notes().forEach(context::note);
        return contents.matrix();
    }

    double[] readVector(
            String parameter, Optional<double[]> inline, Optional<Path> file, int length, double defaultValue) {
        if (file.isEmpty()) {
            return Vectors.broadcast(parameter, inline.orElse(new double[] {defaultValue}), length, "coordinates");
        }
        if (inline.isPresent()) {
            throw BadInput.at(parameter, parameter + " and " + parameter + "-file are both given; keep one");
        }
        Matrix matrix = readMatrix(file.get());
        if ((long) matrix.rows() * matrix.columns() != length) {
            throw BadInput.at(
                    parameter + "-file",
                    "the file has " + matrix.rows() + " x " + matrix.columns() + " values; give one for each of the "
                            + length + " coordinates");
        }
        return switch (matrix) {
            case Matrix.Sparse sparse -> flatten(sparse);
            case Matrix.Dense(double[][] entries) -> Vectors.concatenate(entries);
        };
    }

    private static double[] flatten(Matrix.Sparse matrix) {
        double[] entries = new double[matrix.rows() * matrix.columns()];
        for (int i = 0; i < matrix.rows(); i++) {
            for (int k = matrix.starts()[i]; k < matrix.starts()[i + 1]; k++) {
                entries[i * matrix.columns() + matrix.indices()[k]] = matrix.values()[k];
            }
        }
        return entries;
    }
}
