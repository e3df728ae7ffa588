package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import org.junit.jupiter.api.Test;

/** The failure messages and cost counters of runs with the shipped plug-ins. */
class RunReportingTest {
    private final Saddlery engine = Saddlery.onClasspath();

    @Test
    void failsInTheRoundOfANonFinitePayoff() {
        RunResult run = engine.run("""
                game: {type: formula, x: {type: box, dimension: 1}, y: {type: box, dimension: 1}, payoff: x * y + log(3 - t)}
                rounds: 9
                checkpoints: 1
                learners: [ogda]
                metrics: [regret-x]
                """).getFirst();
        assertThat(run.reason()).startsWith("ogda failed in round 3: the payoff at its play is -Infinity");
    }

    @Test
    void sumsOracleCallsButNotDepthsOverPlayers() {
        RunResult run = engine.run("""
                game: {type: matrix, payoffs: [[1, 0], [0, 2]]}
                rounds: 10
                learners: [{x: {type: oftpl, samples: 4, eta: 1}, y: {type: oftpl, samples: 8, eta: 1}}]
                """).getFirst();
        assertThat(run.costs()).containsEntry("oracle-calls", 120L).containsEntry("parallel-depth", 10L);
    }

    @Test
    void explainsAQuotedNumber() {
        assertThatThrownBy(() -> engine.run("{game: quadratic, rounds: '20', learners: [ogda]}"))
                .hasMessageEndingWith("found '20' as a string; remove its quotes");
    }
}
