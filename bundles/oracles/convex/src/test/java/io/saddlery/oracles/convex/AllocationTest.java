package io.saddlery.oracles.convex;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.IncrementalQuadraticSolver;
import io.saddlery.api.domain.Product;
import io.saddlery.engine.Saddlery;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class AllocationTest {
    @Test
    void incrementalSolverDoesNotAllocate() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Saddlery saddlery = Saddlery.onClasspath();
        SplittableRandom random = new SplittableRandom(1);
        for (Domain domain : List.of(
                new SimplexDomain(6), new BallDomain(6, 1), Product.of(new BallDomain(3, 1), new SimplexDomain(3)))) {
            IncrementalQuadraticSolver solver = saddlery.capabilities(domain)
                    .require(IncrementalQuadraticSolver.KEY)
                    .create(new int[] {6}, domain.start());
            double[] v = new double[6];
            long minBytes = Long.MAX_VALUE;
            for (int repeat = 0; repeat < 4; repeat++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int round = 0; round < 2000; round++) {
                    for (int i = 0; i < v.length; i++) {
                        v[i] = random.nextDouble(-1, 1 + i);
                    }
                    solver.recentre();
                    solver.addTerm(v, 10);
                }
                minBytes = Math.min(minBytes, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(minBytes).as(domain.name()).isLessThan(2000);
        }
    }
}
