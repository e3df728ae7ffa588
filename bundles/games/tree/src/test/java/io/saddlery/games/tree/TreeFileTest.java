package io.saddlery.games.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Answer;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.experiment.Experiment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeFileTest {
    private static final String HEADER = "EFG 2 R \"\" { \"A\" \"B\" }\n";

    /** One-card poker with the ante at an inner node, payoffs that sum to 10, and every optional spelling. */
    private static final String POKER = """
            \uFEFFEFG 2 D "a \\"quoted\\"
            title" {"A""B"} "comment"
            c "" 7 "" { "high" .5 "low" 2/4 "never" 0 } 9 "ante" { 4, 6 }
            p "" 1 30 "high" { "bet" "fold" } 0 p "" 2 30 "" { "" "" } 0
            t "" 1 "" { 3 -3 } t "" 2 "" { 2e0,-2.0 } t "" 0
            p "" 1 4 "low" { "bet" "fold" } 0
            p "" 2 30 0
            t "" 3 "" { -1 1 } t "" 2 t "" 0
            t "" 1 "" { 6/2 -3 }""";

    @TempDir
    Path directory;

    private Answer solve(String content, String fix) throws IOException {
        Files.writeString(directory.resolve("game.efg"), content);
        Files.writeString(directory.resolve("fix.json"), fix);
        return Saddlery.onClasspath()
                .solve(
                        Experiment.parse("game: {type: tree, file: game.efg, fix: fix.json}", directory),
                        StopCriteria.EXACT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                | 5.333333333333333 | x | 4  | 0.333333333333333
            {"y": {"30": [1, 0]}}                             | 5.5               | x | 4  | 0
            {"x": {"4": [1, 0]}}                              | 5                 | y | 30 | 1
            {"x": {"4": [0.25, 0.75]}}                        | 5.25              | x | 4  | 0.25
            {"x": {"4": [1, 0], "30": [1, 0]}, "y": {"30": [0, 1]}} | 6           | y | 30 | 0
            """)
    void solvesTheSetsThatAreNotFixed(String fix, double value, String player, String set, double probability)
            throws IOException {
        Answer answer = solve(POKER, fix);
        assertThat(answer.solution().value().lower()).isCloseTo(value, within(1e-11));
        assertThat(answer.solution().value().upper()).isCloseTo(value, within(1e-11));
        Map<?, ?> sets = (Map<?, ?>) ((Map<?, ?>) answer.fields().get("behavior")).get(player);
        assertThat((double[]) sets.get(set))
                .containsExactly(new double[] {probability, 1 - probability}, within(1e-11));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"x": {"5": [1, 0]}}     | player 1 has no information set with the number 5
            {"x": {"4": [1]}}        | has 2 actions, but 1 probabilities
            {"x": {"4": [1, 1]}}     | sum to 2.0
            {"x": {"4": [2, -1]}}    | is -1.0
            {"z": {}}                | "z" is unknown
            {"x": {"4": [1,          | invalid JSON
            """)
    void rejectsInvalidFixedStrategies(String fix, String cause) {
        assertThatThrownBy(() -> solve(POKER, fix))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("fix.json, line 1", cause);
    }

    /** In the content, a semicolon stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            p "" 1 1 "" {"a" "b"} 0;p "" 1 1 0                            | 3 | imperfect recall
            p "" 1 1 "" {"a" "b"} 0;t "" 1 "" {1 -1};t "" 2 "" {1 0}      | 4 | not constant-sum
            p "" 1 1 "" {"a" "b"} 0;t "" 1 "" {1 -1};t "" 1 "" {2 -2}     | 4 | outcome 1 is redefined
            p "" 1 1 "" {"a" "b"} 0;t "" 0                                | 3 | truncated
            p "" 1 1 "" {"a                                               | 2 | truncated
            p "" 1 1 "" {} 0                                              | 2 | has no actions
            p "" 3 1 "" {"a"} 0                                           | 2 | must be 1 or 2
            c "" 1 "" {"a" 0.5 "b" 0.4} 0                                 | 2 | sum to 0.9
            t "" 1 "" {1/0 0}                                             | 2 | expected a payoff, but found '1/0'
            t "" 1 "" {1 2 3}                                             | 2 | has 3 payoffs
            t "" 0;t "" 0                                                 | 3 | the tree is complete
            """)
    void rejectsInvalidFilesWithTheLineAndTheCause(String content, int line, String cause) {
        assertThatThrownBy(() -> solve(HEADER + content.replace(';', '\n'), "{}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("game.efg, line " + line + ":", cause);
    }

    @Test
    void rejectsThreePlayers() {
        assertThatThrownBy(() -> solve("EFG 2 R \"\" { \"A\" \"B\" \"C\" }", "{}"))
                .hasMessageContaining("has 3 players");
    }

    @Test
    void readsADeepTreeWithoutRecursion() throws IOException {
        StringBuilder content = new StringBuilder(HEADER);
        for (int set = 1; set <= 30_000; set++) {
            content.append("p \"\" 1 ").append(set).append(" \"\" {\"stop\" \"go\"} 1 \"\" {1 -1} t \"\" 0\n");
        }
        assertThat(solve(content + "t \"\" 0", "{}").solution().value().value()).isEqualTo(30_000);
    }
}
