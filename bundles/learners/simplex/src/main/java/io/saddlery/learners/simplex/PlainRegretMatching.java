package io.saddlery.learners.simplex;

import io.saddlery.api.Descriptor;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.theory.Property;
import org.osgi.service.component.annotations.Component;

/** Regret matching (Hart and Mas-Colell, 2000): play in proportion to the positive cumulative regrets. */
@Component
public final class PlainRegretMatching implements SeatLearnerFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("regret-matching", "Regret matching, on a simplex.")
                .needing(Simplex.KEY);
    }

    @Override
    public SeatLearner create(Descriptor.None parameters, SeatContext context) {
        context.assume(Property.CONVEX_CONCAVE);
        return new RegretMatcher(context.start(), RegretMatcher.Variant.PLAIN);
    }
}
