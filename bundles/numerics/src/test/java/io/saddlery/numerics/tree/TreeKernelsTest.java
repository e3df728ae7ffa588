package io.saddlery.numerics.tree;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TreeKernelsTest {
    @Test
    void vectorKernelsGiveTheSameBitsAsScalarKernels() {
        assertThat(runPasses(VectorTreeKernels.create())).isEqualTo(runPasses(new TreeKernels()));
    }

    private static double[] runPasses(TreeKernels kernels) {
        int setCount = 21;
        Treeplex treeplex = new Treeplex(
                new int[setCount],
                IntStream.rangeClosed(0, setCount)
                        .map(set -> 1 + 2 * set + set / 2)
                        .toArray());
        TreeLayout layout = new TreeLayout(treeplex);
        TreeRegrets state = new TreeRegrets(layout, new RegretRule(1, 1, 1, 1), new double[treeplex.sequenceCount()]);
        state.positiveDiscount = 0.9;
        state.negativeDiscount = 0.4;
        state.nextDiscount = 0.7;
        state.prediction = 0.3;
        SplittableRandom random = new SplittableRandom(1);
        double[] losses = new double[layout.getSlotCount()];
        for (int round = 1; round < 20; round++) {
            Arrays.setAll(losses, _ -> random.nextInt(3) / 7.0);
            for (TreeLayout.Segment segment : layout.segments) {
                kernels.updateRegrets(segment, state, losses);
                kernels.updatePlan(segment, state, round);
                kernels.minimiseActions(segment, losses);
            }
        }
        return Vectors.concatenate(state.regrets, state.strategy, state.planSum, losses);
    }
}
