package io.saddlery.metrics.regret;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;

/** A learner that ignores the game and follows a known path through [−1, 1]². */
final class ScriptedLearner implements LearnerFactory<Descriptor.None> {
    static double getX(long round) {
        return 0.9 * Math.sin(0.7 * (double) round);
    }

    static double getY(long round) {
        return 0.2 + 0.7 * Math.cos(0.23 * (double) round);
    }

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("scripted", "Follows a fixed path.");
    }

    @Override
    public Learner create(Descriptor.None parameters, LearnerContext context) {
        return new Learner() {
            private long round = 1;

            @Override
            public void play(Strategy x, Strategy y) {
                x.set(new double[] {getX(round)});
                y.set(new double[] {getY(round)});
            }

            @Override
            public void update(Feedback feedback) {
                round++;
            }
        };
    }
}
