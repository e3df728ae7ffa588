package io.saddlery.games.bilinear;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Matrix;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.formats.DecimalMark;
import io.saddlery.formats.MatrixFiles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Creates bilinear games between any two domains. */
@Component
public final class BilinearFactory implements GameFactory<BilinearFactory.Parameters> {
    public record Parameters(
            @Param("The minimiser's domain.") Domain x,
            @Param("The maximiser's domain.") Domain y,

            @Param(
                    "A, with a row for each coordinate of x and a column for each of y. Without it, file or a diagonal, A is the identity.")
            Optional<double[][]> matrix,

            @Param("A matrix file that holds A.") Optional<Path> file,

            @Param("The diagonal of A, whose other entries are 0; a single number applies to all.")
            Optional<double[]> diagonal,

            @Param("A matrix file whose entries, row by row, are the diagonal.")
            Optional<Path> diagonalFile,

            @Param("The linear term in x; a single number applies to all, and the default is 0.")
            Optional<double[]> a,

            @Param("A matrix file whose entries, row by row, are a.")
            Optional<Path> aFile,

            @Param("The linear term in y; a single number applies to all, and the default is 0.")
            Optional<double[]> b,

            @Param("A matrix file whose entries, row by row, are b.")
            Optional<Path> bFile,

            @Param(value = "The decimal mark, if it cannot be detected.", fallback = "auto")
            DecimalMark decimal,

            @Param("Whether a table's first row names the columns; needed only if that is ambiguous.")
            Optional<Boolean> header,

            @Param("Whether a table's first column names the rows; needed only if that is ambiguous.")
            Optional<Boolean> labels,

            @Param(
                    "Whether each line is a row of the matrix, or one entry's row, column and value; needed only if that is ambiguous.")
            Optional<MatrixFiles.Layout> layout,

            @Param(MatrixFiles.SHEET_DESCRIPTION) Optional<String> sheet) {
        public Parameters {
            if (Stream.of(matrix, file, diagonal, diagonalFile)
                            .filter(Optional::isPresent)
                            .count()
                    > 1) {
                throw new BadInput("A is given more than once; keep one of matrix, file, diagonal and diagonal-file");
            }
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "bilinear", "The fixed payoff xᵀAy + aᵀx + bᵀy between any two domains.", Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        PayoffTermReader reader = new PayoffTermReader(
                context,
                new MatrixFiles.Options(
                        parameters.decimal(),
                        parameters.header(),
                        parameters.labels(),
                        parameters.layout(),
                        parameters.sheet()));
        int rows = parameters.x().dimension();
        int columns = parameters.y().dimension();
        return new BilinearGame(
                parameters.x(),
                parameters.y(),
                createCoupling(parameters, reader, rows, columns),
                reader.readVector("a", parameters.a(), parameters.aFile(), rows, 0),
                reader.readVector("b", parameters.b(), parameters.bFile(), columns, 0));
    }

    private static Coupling createCoupling(Parameters parameters, PayoffTermReader reader, int rows, int columns) {
        Optional<Matrix> given = parameters
                .file()
                .map(reader::readMatrix)
                .or(() -> parameters.matrix().map(Matrix.Dense::new));
        if (given.isEmpty()) {
            if (rows != columns) {
                throw new BadInput("a diagonal A needs domains of equal dimension, and these have " + rows + " and "
                        + columns + "; give matrix or file");
            }
            double[] diagonal =
                    reader.readVector("diagonal", parameters.diagonal(), parameters.diagonalFile(), rows, 1);
            return MatrixCoupling.withOneEntryPerRow(
                    columns, IntStream.range(0, rows).toArray(), diagonal);
        }
        Matrix matrix = given.get();
        if (matrix.rows() != rows || matrix.columns() != columns) {
            throw BadInput.at(
                    parameters.file().isPresent() ? "file" : "matrix",
                    "A is " + matrix.rows() + " x " + matrix.columns() + "; make it " + rows + " x " + columns
                            + ", a row for each coordinate of x and a column for each of y");
        }
        return new MatrixCoupling(matrix);
    }
}
