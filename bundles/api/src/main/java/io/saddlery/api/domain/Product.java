package io.saddlery.api.domain;

import io.saddlery.api.Key;
import io.saddlery.api.Offers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The Cartesian product of domains, whose coordinates are concatenated. Oracles derive its capabilities. */
public final class Product implements Domain {
    /** Offered by every product. */
    public static final Key<Product> KEY = Key.of(Product.class, "a product of domains");

    /** The set with one point and no coordinates: the Y of a variational inequality. */
    public static final Product EMPTY = of();

    private final List<Domain> factors;
    private final int dimension;

    // Threads share a domain, and the buffer sizes depend on the instance.
    @SuppressWarnings("ThreadLocalUsage")
    private final ThreadLocal<double[][]> factorPoints;

    /**
     * Creates a product.
     *
     * @param factors the domains, in the order of their coordinates; the list is copied
     */
    public Product(List<Domain> factors) {
        this.factors = List.copyOf(factors);
        dimension = factors.stream().mapToInt(Domain::dimension).sum();
        factorPoints = ThreadLocal.withInitial(() -> this.factors.stream()
                .map(factor -> new double[factor.dimension()])
                .toArray(double[][]::new));
    }

    /**
     * Creates a product.
     *
     * @param factors the domains, in the order of their coordinates
     * @return their product
     */
    public static Product of(Domain... factors) {
        return new Product(List.of(factors));
    }

    /** {@return the factors, as an unmodifiable list} */
    public List<Domain> factors() {
        return factors;
    }

    @Override
    public String name() {
        return factors.isEmpty() ? "point" : factors.stream().map(Domain::name).collect(Collectors.joining(" x "));
    }

    @Override
    public int dimension() {
        return dimension;
    }

    @Override
    public double diameter() {
        return factors.stream().mapToDouble(Domain::diameter).reduce(0, Math::hypot);
    }

    @Override
    public double[] start() {
        return factors.stream()
                .flatMapToDouble(factor -> Arrays.stream(factor.start()))
                .toArray();
    }

    @Override
    public double violation(double[] point) {
        double[][] buffers = factorPoints.get();
        double maxViolation = 0;
        int offset = 0;
        for (int i = 0; i < buffers.length; i++) {
            System.arraycopy(point, offset, buffers[i], 0, buffers[i].length);
            maxViolation = Math.max(maxViolation, factors.get(i).violation(buffers[i]));
            offset += buffers[i].length;
        }
        return maxViolation;
    }

    @Override
    public void offer(Offers offers) {
        offers.share(KEY, this);
    }
}
