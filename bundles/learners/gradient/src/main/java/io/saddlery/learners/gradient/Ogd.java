package io.saddlery.learners.gradient;

import io.saddlery.api.Descriptor;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import org.osgi.service.component.annotations.Component;

/** Online gradient descent (Zinkevich, 2003; Hazan, Agarwal and Kale, 2007): {@link Ogda} for one player. */
@Component
public final class Ogd implements SeatLearnerFactory<Ogda.Parameters> {
    @Override
    public Descriptor<Ogda.Parameters> descriptor() {
        return Descriptor.of("ogd", "Online gradient descent, for one player.", Ogda.Parameters.class)
                .needing(Projection.KEY);
    }

    @Override
    public SeatLearner create(Ogda.Parameters parameters, SeatContext context) {
        return Ogda.createUpdate(parameters, UpdateDomain.forPlayer(context), context, "regret-" + context.seat());
    }
}
