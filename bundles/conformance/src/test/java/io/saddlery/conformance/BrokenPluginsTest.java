package io.saddlery.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.Plugin;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.PluginEntry;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each check is shown to fail, on a plug-in that is correct except for one fault. */
class BrokenPluginsTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();

    private static Map<String, String> findFailures(Plugin<?> plugin) {
        Saddlery saddlery = SADDLERY.with(plugin);
        PluginEntry deployed = saddlery.catalog().plugins().all().stream()
                .filter(known -> known.plugin().equals(plugin))
                .findFirst()
                .orElseThrow();
        return new Conformance(saddlery, List.of())
                .check(deployed).stream()
                        .filter(finding -> finding.verdict() == Finding.Verdict.FAILED)
                        .collect(Collectors.toMap(Finding::check, Finding::detail));
    }

    private static Plugin<?> createPlugin(String kind, String fault) {
        return switch (kind) {
            case "learner" -> new FaultyPlugins.FaultyLearner(fault);
            case "joint" -> new FaultyPlugins.FaultyJointLearner(fault);
            case "game" -> new FaultyPlugins.FaultyGame(fault);
            case "domain" -> new FaultyPlugins.FaultyDomain(fault);
            case "oracle" -> new FaultyPlugins.FaultyOracle(fault);
            default -> new FaultyPlugins.FaultyMetric(fault);
        };
    }

    @ParameterizedTest
    @CsvSource({
        "learner, none",
        "joint, none",
        "game, none",
        "game, adaptive",
        "domain, none",
        "oracle, none",
        "metric, none"
    })
    void passesPluginWithoutFault(String kind, String variant) {
        assertThat(findFailures(createPlugin(kind, variant))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            learner | unprojected | plays inside the domain
            learner | unseeded | same seed, same result
            learner | looks-ahead | does not look ahead
            learner | moves-in-play | playing changes nothing
            learner | omits-state | resumes from saved state
            learner | allocates | allocates nothing per round
            learner | Badly Named | declares its parameters
            learner | rejects | runs in some test setting
            learner | writes-gradient | does not modify its arguments
            learner | writes-opponent | does not modify its arguments
            learner | omits-counter | resumes from saved state
            joint | writes-gradient | does not modify its arguments
            joint | writes-play | does not modify its arguments
            game | writes-point | does not modify its arguments
            game | adaptive-omits-state | resumes from saved state
            domain | writes-cost | does not modify its arguments
            domain | tie | linear oracle is optimal
            domain | absolute-tolerance | linear oracle is optimal
            oracle | matrix | matrix solver's bounds are true
            metric | writes-play | does not modify its arguments
            game | gradient | gradients match finite differences
            game | unseeded | same seed, same result
            game | label | equal labels mean equal rounds
            game | allocates | allocates nothing per round
            game | concave | has a convex-concave payoff
            game | concave | has a monotone operator
            game | lambda | has a strongly convex-concave payoff
            game | alpha | has a min-max exp-concave payoff
            game | mu | has a two-sided PL payoff
            game | low-rank | has a low-rank monotone operator
            game | lipschitz | has a bound on the gradients
            game | smooth | has a smooth payoff
            game | bilinear | has a bilinear payoff
            game | separable | has a separable payoff
            game | sum | sums match their rounds
            domain | diameter | start and diameter
            domain | linear | linear oracle is optimal
            domain | projection | projection is nearest
            domain | quadratic | quadratic oracle is optimal
            domain | allocates | allocates nothing per round
            oracle | response | best responses are optimal
            oracle | solver | solver's bounds are true
            metric | bounds | gives values within their bounds
            metric | horizon | a curve's point is the metric at that horizon
            """)
    void detectsFault(String kind, String fault, String check) {
        assertThat(findFailures(createPlugin(kind, fault))).containsKey(check);
    }
}
