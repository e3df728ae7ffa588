package io.saddlery.api.domain;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProductTest {
    /** The interval from {@code lower} to {@code lower + diameter}. */
    private record Interval(String name, int dimension, double lower, double diameter) implements Domain {
        @Override
        public double[] start() {
            return new double[] {lower};
        }

        @Override
        public double violation(double[] point) {
            return Math.abs(point[0] - Math.clamp(point[0], lower, lower + diameter));
        }
    }

    private final Product product =
            Product.of(new Interval("a", 1, 1, 3), Product.of(Product.EMPTY, new Interval("b", 1, 10, 4)));

    @Test
    void combinesNestedFactors() {
        assertThat(product.dimension()).isEqualTo(2);
        assertThat(product.diameter()).isEqualTo(5);
        assertThat(product.start()).containsExactly(1, 10);
        assertThat(product.violation(new double[] {0, 16})).isEqualTo(2);
    }

    @Test
    void violationIsThreadSafe() {
        assertThat(IntStream.range(0, 20_000)
                        .parallel()
                        .allMatch(i -> product.violation(new double[] {2, 14 + i}) == i))
                .isTrue();
    }

    @Test
    void violationDoesNotAllocate() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] point = {2, 15};
        double total = product.violation(point);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 1000; i++) {
            total += product.violation(point);
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1000);
        assertThat(total).isEqualTo(1001);
    }
}
