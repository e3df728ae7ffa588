package io.saddlery.numerics;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import java.util.List;

/** Wraps a domain to give its coordinates names. */
public record LabelledDomain(Domain delegate, List<String> labels) implements Domain {
    @Override
    public String name() {
        return delegate.name();
    }

    @Override
    public int dimension() {
        return delegate.dimension();
    }

    @Override
    public double diameter() {
        return delegate.diameter();
    }

    @Override
    public double[] start() {
        return delegate.start();
    }

    @Override
    public double violation(double[] point) {
        return delegate.violation(point);
    }

    @Override
    public void offer(Offers offers) {
        delegate.offer(offers);
    }
}
