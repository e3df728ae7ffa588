package io.saddlery.numerics.matrix;

import io.saddlery.api.WorkerPool;
import io.saddlery.numerics.Vectors;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The products of a matrix whose entries are quantised to 16 bits of their range, in 32-bit arithmetic. It reads a
 * quarter of the memory. Apply it to differences from a point whose exact products are known, so that the error is
 * proportional to those differences.
 */
public final class PackedMatrixProducts extends MatrixProducts {
    /** The number of packed entries that are processed in the time of one float64 entry. */
    public static final int SPEEDUP = 5;

    private static final int MAX_LEVEL = 32_760;

    /** Fills the widest vectors, with two entries in each lane. */
    private static final int COLUMN_MULTIPLE = 32;
    /** Adding this rounds a number to an integer and leaves it in the low bits. */
    private static final double ROUNDING_CONSTANT = 0x1.8p52;

    /** Page faults on a new array can take longer than a solve, so a released one is kept until the next collection. */
    private static final AtomicReference<WeakReference<int[]>> RELEASED_BUFFER =
            new AtomicReference<>(new WeakReference<>(null));

    private final int width;
    private final int[] packed;
    /** An entry is {@code midpoint + quantum * packed}. */
    private final double midpoint;

    private final double quantum;

    /** The right vector in 16 bits, as {@link RowKernels#multiplyPacked} takes it. */
    private final int[] highY;

    private final int[] lowY;
    private final double[] paddedY;
    private final PartState[] partStates;
    private int productShift;
    private double productOffset;
    /** Converts a fixed-point product to the matrix's units. */
    private double productUnit;

    /** One part's sum of rows, and a row that waits for another, as rows are added in pairs. */
    private final class PartState {
        final float[] highSum = new float[width];
        final float[] lowSum = new float[width];
        float pendingWeight;
        int pendingOffset;
        double totalWeight;
    }

    /**
     * Packs a submatrix.
     *
     * @param extremes those of the whole matrix, without the factor; the minimum must be below the maximum
     */
    public PackedMatrixProducts(Submatrix source, EntryRange extremes, WorkerPool workers) {
        super(source.rows().length, source.columns().length, (long) source.getEntryCount() / SPEEDUP, workers);
        width = (int) roundUp(columns, COLUMN_MULTIPLE) / 2;

        int length = Math.toIntExact((long) rows * width);
        int[] released = RELEASED_BUFFER.getAndSet(new WeakReference<>(null)).get();
        packed = released != null && released.length >= length ? released : new int[length];
        double scale = 2 * MAX_LEVEL / extremes.getWidth();
        double offset = Math.rint(scale * (extremes.min() + extremes.max()) / 2);
        midpoint = source.factor() * offset / scale;
        quantum = source.factor() / scale * 0x1p-16;
        highY = new int[width];
        lowY = new int[width];
        paddedY = new double[2 * width];
        partStates = new PartState[partCount];
        // The padding repeats column 0, and is multiplied by zeros.
        int[] columnIndices = Arrays.copyOf(source.columns(), 2 * width);
        ColdStart.selectWorkers(workers, (long) rows * columns).run(partCount, (part, _) -> {
            partStates[part] = new PartState();
            double[] scratch = new double[source.matrix().columns()];
            for (int i = getFirstRow(part); i < getFirstRow(part + 1); i++) {
                packRow(source.getFullRow(i, scratch), columnIndices, scale, ROUNDING_CONSTANT - offset, i * width);
            }
        });
    }

    /** Releases the buffer for reuse by the next instance. This instance must not be used or released again. */
    public void releaseBuffer() {
        RELEASED_BUFFER.set(new WeakReference<>(packed));
    }

    /** The size in bytes of a packed matrix of this shape, or infinity if it exceeds the maximum array length. */
    public static double estimateBytes(int rows, int columns) {
        double entries = rows * (double) roundUp(columns, COLUMN_MULTIPLE);
        return entries < 4e9 ? 2 * entries : Double.POSITIVE_INFINITY;
    }

    private static long roundUp(long count, int multiple) {
        return (count + multiple - 1) / multiple * multiple;
    }

    private void packRow(double[] row, int[] columnIndices, double scale, double roundingOffset, int start) {
        for (int j = 0; j < width; j++) {
            packed[start + j] = (quantise(row[columnIndices[j]], scale, roundingOffset) << 16)
                    + quantise(row[columnIndices[width + j]], scale, roundingOffset);
        }
    }

    private static int quantise(double entry, double scale, double roundingOffset) {
        return (int) Double.doubleToRawLongBits(entry * scale + roundingOffset);
    }

    @Override
    void loadRightVector(double[] vector) {
        System.arraycopy(vector, 0, paddedY, 0, columns);
        double scale = MAX_LEVEL / Math.max(Vectors.maxAbs(paddedY), 1e-300);
        long sum = 0;
        long absoluteSum = 0;
        int termCount = 0;
        for (int j = 0; j < width; j++) {
            int high = quantise(paddedY[j], scale, ROUNDING_CONSTANT);
            int low = quantise(paddedY[width + j], scale, ROUNDING_CONSTANT);
            highY[j] = high - (low << 16);
            lowY[j] = low;
            sum += high + low;
            absoluteSum += Math.abs(high) + Math.abs(low);
            termCount += Math.min(Math.abs(high) + Math.abs(low), 1);
        }
        // Entries are below 2¹⁵, so a shifted product is below 2³⁰.
        productShift = Long.SIZE - Long.numberOfLeadingZeros(absoluteSum >> 15);
        double levelUnit = quantum * 0x1p16 / scale;
        productUnit = Math.scalb(levelUnit, productShift);
        // The shift rounds each nonzero term down.
        productOffset = midpoint * (double) sum / scale + termCount * (productUnit - levelUnit) / 2;
    }

    @Override
    void resetPart(int part) {
        PartState state = partStates[part];
        Arrays.fill(state.highSum, 0);
        Arrays.fill(state.lowSum, 0);
        state.pendingWeight = 0;
        state.totalWeight = 0;
    }

    @Override
    void multiplyRows(int part, int from, int to) {

        for (int i = from; i < to; i++) {
            products[i] = productOffset
                    + productUnit * RowKernels.multiplyPacked(packed, i * width, highY, lowY, productShift);
        }
    }

    @Override
    void addRows(int part, int from, int to) {
        PartState state = partStates[part];
        for (int i = from; i < to; i++) {
            float weight = (float) weights[i];
            state.totalWeight += weights[i];
            if (state.pendingWeight == 0) {
                state.pendingWeight = weight;
                state.pendingOffset = i * width;
            } else if (weight != 0) {
                addWithPendingRow(state, i * width, weight);
            }
        }
        if (to == getFirstRow(part + 1) && state.pendingWeight != 0) {
            addWithPendingRow(state, state.pendingOffset, 0);
        }
    }

    private void addWithPendingRow(PartState state, int offset, float weight) {
        RowKernels.addPacked(
                packed, state.pendingOffset, state.pendingWeight, offset, weight, state.highSum, state.lowSum);
        state.pendingWeight = 0;
    }

    @Override
    void sumParts(double[] xa) {
        PartState total = partStates[0];
        double weight = total.totalWeight;
        for (int part = 1; part < partCount; part++) {
            addFloats(partStates[part].highSum, total.highSum);
            addFloats(partStates[part].lowSum, total.lowSum);
            weight += partStates[part].totalWeight;
        }
        convertToDouble(total.highSum, midpoint * weight, xa, 0);
        convertToDouble(total.lowSum, midpoint * weight, xa, width);
    }

    private static void addFloats(float[] addend, float[] sum) {
        for (int j = 0; j < sum.length; j++) {
            sum[j] += addend[j];
        }
    }

    private void convertToDouble(float[] sum, double constant, double[] xa, int from) {
        int count = Math.min(width, columns - from);
        for (int j = 0; j < count; j++) {
            xa[from + j] = constant + quantum * sum[j];
        }
    }
}
