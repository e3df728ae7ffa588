package io.saddlery.numerics.tree;

import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.Simd;
import io.saddlery.numerics.jit.KernelSelector;
import io.saddlery.numerics.tree.TreeLayout.Segment;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives the current implementation of {@link TreeKernels}, scalar or vector. */
final class TreeKernelDispatch {
    private static final long MIN_WARM_UP_SLOTS = 2_000_000;
    private static final TreeKernels SCALAR = new TreeKernels();
    private static final TreeKernels VECTOR = Simd.isAvailable() ? VectorTreeKernels.create() : SCALAR;
    private static final KernelSelector SELECTOR =
            new KernelSelector(MIN_WARM_UP_SLOTS, 2, TreeKernelDispatch::createBenchmark);

    private TreeKernelDispatch() {}

    static TreeKernels get() {
        return SELECTOR.isVectorSelected() ? VECTOR : SCALAR;
    }

    static void addWork(long slotCount) {
        SELECTOR.addWork(slotCount);
    }

    private static Optional<KernelSelector.Benchmark> createBenchmark() {
        if (!Simd.isAvailable()) {
            return Optional.empty();
        }
        int setCount = 32;
        Treeplex treeplex = new Treeplex(
                new int[setCount],
                IntStream.rangeClosed(0, setCount)
                        .map(set -> 1 + 2 * set + set / 2)
                        .toArray());
        TreeLayout layout = new TreeLayout(treeplex);
        TreeRegrets state = new TreeRegrets(layout, new RegretRule(1, 1, 1, 1), new double[treeplex.sequenceCount()]);
        double[] losses = new double[layout.getSlotCount()];
        return Optional.of(vector -> {
            TreeKernels kernels = vector ? VECTOR : SCALAR;
            for (Segment segment : layout.segments) {
                kernels.updateRegrets(segment, state, losses);
                kernels.updatePlan(segment, state, 1);
                kernels.minimiseActions(segment, losses);
            }
        });
    }
}
