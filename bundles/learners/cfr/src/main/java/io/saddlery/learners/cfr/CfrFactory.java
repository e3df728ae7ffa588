package io.saddlery.learners.cfr;

import io.saddlery.api.Descriptor;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.learner.AlternatingSelfPlay;
import io.saddlery.numerics.tree.RegretRule;
import java.util.function.Function;

/** The base of the CFR variants, which differ only in their {@link RegretRule}. */
abstract class CfrFactory<P extends Record> implements LearnerFactory<P>, SeatLearnerFactory<P> {
    static final String ALPHA = "Positive regrets are multiplied by t^alpha / (t^alpha + 1) after round t.";
    static final String GAMMA = "The average strategy weights round t by t^gamma.";
    static final int MAX_EXPONENT = 16;
    static final double NO_DISCOUNT = Double.POSITIVE_INFINITY;
    static final double DISCARD = Double.NEGATIVE_INFINITY;

    private final Descriptor<P> descriptor;
    private final Function<P, RegretRule> rule;

    CfrFactory(String name, String description, Class<P> parameters, Function<P, RegretRule> rule) {
        descriptor = Descriptor.of(name, description, parameters)
                .needing(Treeplex.KEY)
                .with(Descriptor.Trait.TAKES_GRADIENTS);
        this.rule = rule;
    }

    @Override
    public final Descriptor<P> descriptor() {
        return descriptor;
    }

    @Override
    public final Learner create(P parameters, LearnerContext context) {
        return new AlternatingSelfPlay(context, seat -> new CfrPlayer(rule.apply(parameters), seat), _ -> true);
    }

    @Override
    public final SeatLearner create(P parameters, SeatContext context) {
        return new CfrPlayer(rule.apply(parameters), context);
    }
}
