package io.saddlery.engine.catalog;

import io.saddlery.api.BadInput;
import io.saddlery.api.Oracle;
import io.saddlery.api.Plugin;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.api.feedback.FeedbackFactory;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.metric.MetricFactory;
import java.util.List;
import java.util.Locale;

/** The five kinds of service. */
public enum Kind {
    GAME(GameFactory.class),
    LEARNER(LearnerFactory.class, SeatLearnerFactory.class),
    ORACLE(DomainFactory.class, Oracle.class),
    METRIC(MetricFactory.class),
    FEEDBACK(FeedbackFactory.class);

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Class<?>> services;

    Kind(Class<?>... services) {
        this.services = List.of(services);
    }

    static Kind of(Plugin<?> plugin) {
        for (Kind kind : values()) {
            for (Class<?> service : kind.services) {
                if (service.isInstance(plugin)) {
                    return kind;
                }
            }
        }
        throw new BadInput(plugin.getClass().getName() + " is not a game, learner, oracle, metric or feedback model");
    }

    /** Returns the interfaces under which plug-ins of this kind are published. */
    public List<Class<?>> getServices() {
        return services;
    }

    /** Returns the name of the kind's list, as in {@code saddle list metrics}. */
    public String getListName() {
        return this == FEEDBACK ? toString() : this + "s";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
