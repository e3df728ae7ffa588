package io.saddlery.learners.cfr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.learner.RegretMatching;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares each variant with a direct transcription of its update rule. */
class CfrTest {
    private static final String GAME = "{type: leduc, ranks: 2}";
    private static final int ROUNDS = 12;

    private static final class ReferencePlayer {
        final Treeplex treeplex;
        final double[] regrets;
        final double[] theta;
        final double[] planSum;

        ReferencePlayer(Treeplex treeplex) {
            this.treeplex = treeplex;
            regrets = new double[treeplex.sequenceCount()];
            theta = new double[regrets.length];
            planSum = new double[regrets.length];
        }

        void update(String name, int round, double[] losses) {
            double[] strategy = treeplex.toBehavior(theta);
            double[] instant = new double[regrets.length];
            for (int set = treeplex.setCount() - 1; set >= 0; set--) {
                losses[treeplex.parents()[set]] += RegretMatching.computeRegrets(
                        strategy, losses, treeplex.starts()[set], treeplex.starts()[set + 1], instant);
            }
            for (int i = 1; i < regrets.length; i++) {
                double r = instant[i];
                regrets[i] = switch (name) {
                    case "cfr" -> regrets[i] + r;
                    case "cfr+", "pcfr+" -> Math.max(0, regrets[i] + r);
                    case "dcfr" -> regrets[i] * computeDiscount(round - 1, regrets[i] > 0 ? 1.5 : 0) + r;
                    case "dcfr+" -> Math.max(0, regrets[i] * computeDiscount(round - 1, 1.5) + r);
                    default -> Math.max(0, regrets[i] * computeDiscount(round - 1, 2.3) + r);
                };
                theta[i] = switch (name) {
                    case "pcfr+" -> regrets[i] + r;
                    case "pdcfr+" -> regrets[i] * computeDiscount(round, 2.3) + r;
                    default -> regrets[i];
                };
            }
        }

        private static double computeDiscount(int round, double exponent) {
            return Math.pow(round, exponent) / (Math.pow(round, exponent) + 1);
        }
    }

    @ParameterizedTest
    @CsvSource({"cfr, 0", "cfr+, 1", "dcfr, 2", "dcfr+, 4", "pcfr+, 2", "pdcfr+, 5"})
    void weightedAverageMatchesTheUpdateRule(String name, int gamma) {
        Saddlery engine = Saddlery.onClasspath();
        Capabilities game = engine.game(GAME);
        Operator operator = game.require(Operator.KEY);
        ReferencePlayer x =
                new ReferencePlayer(game.of(game.require(Game.KEY).x()).require(Treeplex.KEY));
        ReferencePlayer y =
                new ReferencePlayer(game.of(game.require(Game.KEY).y()).require(Treeplex.KEY));
        double[] lossX = new double[x.theta.length];
        double[] lossY = new double[y.theta.length];
        for (int round = 1; round <= ROUNDS; round++) {
            double[] planY = y.treeplex.toPlan(y.theta);
            Vectors.addScaled(Math.pow(round, gamma), x.treeplex.toPlan(x.theta), x.planSum);
            Vectors.addScaled(Math.pow(round, gamma), planY, y.planSum);
            operator.apply(round, x.treeplex.toPlan(x.theta), planY, lossX, lossY);
            x.update(name, round, lossX);
            operator.apply(round, x.treeplex.toPlan(x.theta), planY, lossX, lossY);
            y.update(name, round, lossY);
        }
        RunResult result = engine.run("{game: " + GAME + ", rounds: " + ROUNDS + ", learners: [" + name
                        + "], metrics: [average-gap]}")
                .getFirst();
        assertThat(result.play().orElseThrow().average().x())
                .containsExactly(x.treeplex.toPlan(x.planSum), within(1e-9));
        assertThat(result.play().orElseThrow().average().y())
                .containsExactly(y.treeplex.toPlan(y.planSum), within(1e-9));
    }
}
