package io.saddlery.games.matrix;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Matrix;
import io.saddlery.api.Param;
import io.saddlery.api.RandomStream;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.formats.DecimalMark;
import io.saddlery.formats.LabelledMatrix;
import io.saddlery.formats.MatrixFiles;
import io.saddlery.numerics.LabelledDomain;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Creates matrix games from files, inline payoffs, a seed or live input. */
@Component
public final class MatrixGameFactory implements GameFactory<MatrixGameFactory.Parameters> {
    private static final int MAX_STRATEGIES = 1_000_000;

    public enum Aim {
        MAXIMISE,
        MINIMISE
    }

    public enum Distribution {
        GAUSSIAN,
        UNIFORM
    }

    public record Parameters(
            @Param(
                    "A matrix file (CSV, TSV, text, .xlsx, Parquet, .npy, .npz, .mtx or .nfg), or several of the same shape, played cyclically.")
            Optional<List<Path>> file,

            @Param("The matrix itself, as a list of rows.") Optional<double[][]> payoffs,

            @Param("Draws the matrix from the seed: standard Gaussian entries, or uniform ones on [0, 1).")
            Optional<Distribution> random,

            @Param("The numbers of rows and columns of a random or live game; one number gives a square.")
            Optional<int[]> size,

            @Param(value = "Whether the row player, x, maximises or minimises the entries.", fallback = "maximise")
            Aim rows,

            @Param(
                    value =
                            "The number of consecutive rounds for each file. After the last file, the first is played again.",
                    fallback = "1",
                    min = 1)
            long roundsEach,

            @Param(value = "The decimal mark, if the numbers are ambiguous.", fallback = "auto")
            DecimalMark decimal,

            @Param("Whether a table's first row names the columns; needed only if that is ambiguous.")
            Optional<Boolean> header,

            @Param("Whether a table's first column names the rows; needed only if that is ambiguous.")
            Optional<Boolean> labels,

            @Param(
                    "Whether each line is a row of the matrix, or one entry's row, column and payoff; needed only if that is ambiguous.")
            Optional<MatrixFiles.Layout> layout,

            @Param(MatrixFiles.SHEET_DESCRIPTION) Optional<String> sheet) {}

    private record FileKey(Path path, MatrixFiles.Options options) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "matrix",
                "A payoff matrix, or a sequence of them; x mixes the rows and y the columns.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        double sign = parameters.rows() == Aim.MAXIMISE ? -1 : 1;
        List<LabelledMatrix> loaded = loadMatrices(parameters, context);
        if (sign < 0) {
            context.note(
                    "rows maximise the matrix, so a value or payoff is the column player's; negate it for the row player's");
        }
        if (loaded.isEmpty()) {
            if (!context.isLive()) {
                throw new BadInput("a matrix game needs its payoffs; give file, payoffs, or random with a size");
            }
            int[] size = validateSize(parameters);
            return createGame(List.of(), List.of(), createLiveSchedule(size[0], size[1], sign), context);
        }
        LabelledMatrix first = loaded.getFirst();
        List<Matrix> matrices = loaded.stream().map(LabelledMatrix::matrix).toList();
        OptionalLong rounds = matrices.size() == 1 || context.horizon().isPresent()
                ? OptionalLong.empty()
                : OptionalLong.of(matrices.size() * parameters.roundsEach());
        MatrixSchedule schedule = context.isLive()
                ? createLiveSchedule(first.matrix().rows(), first.matrix().columns(), sign)
                : new CyclicSchedule(matrices, parameters.roundsEach(), sign, rounds);
        return createGame(first.rowLabels(), first.columnLabels(), schedule, context);
    }

    private static Game createGame(
            List<String> rows, List<String> columns, MatrixSchedule schedule, GameContext context) {
        return new MatrixGame(
                new LabelledDomain(context.domain("simplex", Map.of("dimension", schedule.getRowCount())), rows),
                new LabelledDomain(context.domain("simplex", Map.of("dimension", schedule.getColumnCount())), columns),
                schedule);
    }

    private static MatrixSchedule createLiveSchedule(int rows, int columns, double sign) {
        MemoryCheck.requireBytes(5.0 * Double.BYTES * rows * columns, "a live game of " + rows + " x " + columns);
        return new LiveSchedule(rows, columns, sign);
    }

    private static List<LabelledMatrix> loadMatrices(Parameters parameters, GameContext context) {
        if (Stream.of(parameters.file(), parameters.payoffs(), parameters.random())
                        .filter(Optional::isPresent)
                        .count()
                > 1) {
            throw new BadInput("file, payoffs and random are mutually exclusive; give one of them");
        }
        if (parameters.size().isPresent()
                && (parameters.file().isPresent() || parameters.payoffs().isPresent())) {
            throw BadInput.at("size", "file or payoffs already determines the size; remove it");
        }
        if (parameters.file().isPresent()) {
            return readFiles(
                    parameters.file().get(),
                    new MatrixFiles.Options(
                            parameters.decimal(),
                            parameters.header(),
                            parameters.labels(),
                            parameters.layout(),
                            parameters.sheet()),
                    context);
        }
        return parameters
                .payoffs()
                .map(MatrixGameFactory::validatePayoffs)
                .or(() -> parameters
                        .random()
                        .map(kind -> drawEntries(kind, validateSize(parameters), context.random("payoffs"))))
                .map(entries -> new LabelledMatrix(new Matrix.Dense(entries), List.of(), List.of()))
                .stream()
                .toList();
    }

    private static List<LabelledMatrix> readFiles(List<Path> files, MatrixFiles.Options options, GameContext context) {
        if (files.isEmpty()) {
            throw BadInput.at("file", "the list is empty; name at least one matrix file");
        }
        List<LabelledMatrix> all = new ArrayList<>();
        for (Path file : files) {
            LabelledMatrix next = context.shared(
                    new FileKey(file, options),
                    LabelledMatrix.class,
                    () -> MatrixFiles.read(file, options, context.threadCount()));
            next.notes().forEach(context::note);
            all.add(next);
            LabelledMatrix first = all.getFirst();
            if (!formatShape(next).equals(formatShape(first))) {
                throw BadInput.at(
                        "file",
                        file + " is " + formatShape(next) + " and " + files.getFirst() + " is " + formatShape(first)
                                + "; the shapes must be equal");
            }
            if (labelsConflict(first.rowLabels(), next.rowLabels())
                    || labelsConflict(first.columnLabels(), next.columnLabels())) {
                throw BadInput.at(
                        "file",
                        file + " and " + files.getFirst()
                                + " label their strategies differently; list the same ones in the same order");
            }
        }
        return all;
    }

    private static boolean labelsConflict(List<String> some, List<String> others) {
        return !some.isEmpty() && !others.isEmpty() && !some.equals(others);
    }

    private static String formatShape(LabelledMatrix labelled) {
        return labelled.matrix().rows() + " x " + labelled.matrix().columns();
    }

    private static double[][] validatePayoffs(double[][] entries) {
        if (entries.length == 0 || entries[0].length == 0) {
            throw BadInput.at("payoffs", "the matrix is empty; give at least one row with one payoff");
        }
        Matrices.validateEntries("payoffs", entries, entries.length, entries[0].length);
        return entries;
    }

    private static int[] validateSize(Parameters parameters) {
        int[] size = parameters.size().orElse(new int[0]);
        if (size.length < 1 || size.length > 2 || Arrays.stream(size).anyMatch(n -> n < 1 || n > MAX_STRATEGIES)) {
            throw BadInput.at(
                    "size",
                    "must be the numbers of rows and columns, each from 1 to " + MAX_STRATEGIES
                            + ", as in [3, 4], but is " + Arrays.toString(size));
        }
        return new int[] {size[0], size[size.length - 1]};
    }

    private static double[][] drawEntries(Distribution kind, int[] size, RandomStream random) {
        MemoryCheck.requireBytes(
                (double) Double.BYTES * size[0] * size[1], "a random game of " + size[0] + " x " + size[1]);
        double[][] entries = new double[size[0]][size[1]];
        for (double[] row : entries) {
            Arrays.setAll(row, _ -> kind == Distribution.GAUSSIAN ? random.nextGaussian() : random.nextDouble());
        }
        return entries;
    }
}
