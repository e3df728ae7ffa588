package io.saddlery.oracles.convex;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Key;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Product;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One capability of each factor of a product domain, with the coordinate range of each factor. */
final class FactorCapabilities<T> {
    private final List<T> capabilities;
    private final int[] offsets;

    private FactorCapabilities(List<T> capabilities, int[] offsets) {
        this.capabilities = capabilities;
        this.offsets = offsets;
    }

    /** Empty unless the subject is a product and all its factors have the capability. */
    static <T> Optional<FactorCapabilities<T>> of(Capabilities subject, Key<T> key) {
        return subject.find(Product.KEY).flatMap(product -> {
            List<T> found = new ArrayList<>();
            int[] offsets = new int[product.factors().size() + 1];
            for (Domain factor : product.factors()) {
                Optional<T> capability = subject.of(factor).find(key);
                if (capability.isEmpty()) {
                    return Optional.empty();
                }
                offsets[found.size() + 1] = offsets[found.size()] + factor.dimension();
                found.add(capability.get());
            }
            return Optional.of(new FactorCapabilities<>(found, offsets));
        });
    }

    List<T> getCapabilities() {
        return capabilities;
    }

    /** A new array for each factor. */
    double[][] createBuffers() {
        double[][] buffers = new double[capabilities.size()][];
        Arrays.setAll(buffers, i -> new double[offsets[i + 1] - offsets[i]]);
        return buffers;
    }

    void split(double[] joined, double[][] parts) {
        for (int i = 0; i < parts.length; i++) {
            System.arraycopy(joined, offsets[i], parts[i], 0, parts[i].length);
        }
    }

    void join(double[][] parts, double[] joined) {
        for (int i = 0; i < parts.length; i++) {
            System.arraycopy(parts[i], 0, joined, offsets[i], parts[i].length);
        }
    }
}
