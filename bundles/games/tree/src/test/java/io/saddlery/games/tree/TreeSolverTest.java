package io.saddlery.games.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Seat;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.tree.GameTree;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.matrix.SerialWorkers;
import io.saddlery.numerics.tree.TreeLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreeSolverTest {
    private final Saddlery engine = Saddlery.onClasspath();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kuhn                       | 13   | 0    | -0.0555555555555556
            leduc                      | 337  | 1e-9 | -0.085606424078
            liars-dice, faces: 5       | 5116 | 1e-6 | 0.008
            goofspiel                  | 2284 | 1e-6 | 0
            goofspiel, cards: 1        | 1    | 1e-6 | 0
            """)
    void boundsContainTheKnownValue(String game, int sequenceCount, double gap, double value) {
        Solution solution =
                engine.solve("game: {type: " + game + "}", StopCriteria.of(gap)).solution();
        assertThat(solution.stop()).isEqualTo(Solution.Stop.GAP);
        assertThat(solution.x().dimension()).isEqualTo(sequenceCount);
        assertThat(solution.gap()).isLessThanOrEqualTo(Math.max(gap, 1e-12));
        assertThat(value)
                .isBetween(solution.value().lower() - 1e-12, solution.value().upper() + 1e-12);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-200, 1e90})
    void boundsAreTheBestResponsesOnTheTreeItself(double scale) {
        for (long seed = 0; seed < 60; seed++) {
            RandomTree tree = new RandomTree(seed, 6, scale);
            SequenceForm form = TreeConverter.traverse(tree);
            Solution solution = new TreeSolver(form, StopCriteria.EXACT, SerialWorkers.INSTANCE).solve();
            assertThat(solution.gap()).as("seed " + seed).isLessThan(1e-11 * scale);
            for (Seat seat : Seat.values()) {
                Map<String, double[]> behavior = new HashMap<>();
                Treeplex treeplex = form.getTreeplex(seat);
                double[] probabilities = treeplex.toBehavior(
                        seat.pick(solution.x(), solution.y()).mean());
                for (int set = 0; set < treeplex.setCount(); set++) {
                    behavior.put(
                            form.getPlayer(seat).sets().get(set).label(),
                            Arrays.copyOfRange(probabilities, treeplex.starts()[set], treeplex.starts()[set + 1]));
                }
                assertThat(-computeResponse(List.of(new Reached(tree.root(), 1)), seat, behavior))
                        .isCloseTo(solution.value().value(), within(1e-11 * scale));
            }
        }
    }

    private record Reached(GameTree.Node node, double probability) {}

    /** Returns player 1's payoff when the opponent of {@code fixed} responds best, by recursion on sets of nodes. */
    private static double computeResponse(List<Reached> nodes, Seat fixed, Map<String, double[]> behavior) {
        Deque<Reached> pending = new ArrayDeque<>(nodes);
        Map<String, List<Reached>> sets = new HashMap<>();
        double value = 0;
        while (!pending.isEmpty()) {
            Reached next = pending.pop();
            switch (next.node) {
                case GameTree.Terminal(double payoff) -> value += next.probability * payoff;
                case GameTree.Chance chance -> pushChildren(pending, next, chance.probabilities(), chance.child());
                case GameTree.Decision own
                when own.player() == fixed ->
                    pushChildren(pending, next, behavior.get(own.informationSet()), own.child());
                case GameTree.Decision other ->
                    sets.computeIfAbsent(other.informationSet(), _ -> new ArrayList<>())
                            .add(next);
            }
        }
        for (List<Reached> set : sets.values()) {
            DoubleStream values = IntStream.range(
                            0,
                            ((GameTree.Decision) set.getFirst().node).actions().size())
                    .mapToDouble(action -> computeResponse(
                            set.stream()
                                    .map(at -> new Reached(
                                            ((GameTree.Decision) at.node)
                                                    .child()
                                                    .apply(action),
                                            at.probability))
                                    .toList(),
                            fixed,
                            behavior));
            value += (fixed == Seat.X ? values.min() : values.max()).orElseThrow();
        }
        return value;
    }

    private static void pushChildren(
            Deque<Reached> pending, Reached parent, double[] probabilities, IntFunction<GameTree.Node> child) {
        for (int i = 0; i < probabilities.length; i++) {
            pending.push(new Reached(child.apply(i), parent.probability * probabilities[i]));
        }
    }

    @Test
    void differenceCodingKeepsTheProduct() {
        for (GameTree tree : List.of(new LeducFactory.Parameters(5), new RandomTree(3, 8, 1))) {
            SequenceForm form = TreeConverter.traverse(tree);
            TreeLayout x = new TreeLayout(form.x().treeplex());
            TreeLayout y = new TreeLayout(form.y().treeplex());
            double[] slots = new SplittableRandom(1).doubles(y.getSlotCount()).toArray();
            double[] plan = new double[form.y().treeplex().sequenceCount()];
            y.copyToSequences(slots, plan);
            double[] gradient = new double[form.x().treeplex().sequenceCount()];
            form.computeGradient(Seat.X, plan, -1, gradient);
            double[] expected = new double[x.getSlotCount()];
            x.sumIntoSlots(gradient, expected);
            double[] actual = new double[expected.length];
            new LossMatrix(form, Seat.X, x, y, -1).multiply(slots, actual);
            assertThat(actual).containsExactly(expected, within(1e-13));
        }
    }

    @Test
    void supportProductFollowsAChangingSupport() {
        SequenceForm form = TreeConverter.traverse(new LeducFactory.Parameters(4));
        TreeLayout x = new TreeLayout(form.x().treeplex());
        TreeLayout y = new TreeLayout(form.y().treeplex());
        LossMatrix matrix = new LossMatrix(form, Seat.X, x, y, 1);
        SupportProduct product = new SupportProduct(matrix, y.getSlotCount());
        SplittableRandom random = new SplittableRandom(2);
        double[] plan = new double[y.getSlotCount()];
        double[] expected = new double[x.getSlotCount()];
        double[] actual = new double[expected.length];
        for (int round = 0; round < 300; round++) {
            for (int change = 0; change < 10; change++) {
                plan[random.nextInt(plan.length)] = random.nextInt(3) == 0 ? random.nextDouble() : 0;
            }
            matrix.multiply(plan, expected);
            product.multiply(plan, actual);
            assertThat(actual).containsExactly(expected, within(1e-13));
        }
    }

    @Test
    void stopsWithValidBoundsWhenInterrupted() {
        StopCriteria criteria = StopCriteria.of(1e-9).withListener((_, _) -> Optional.of(Solution.Stop.INTERRUPTED));
        Solution solution = engine.solve("game: leduc", criteria).solution();
        assertThat(solution.stop()).isEqualTo(Solution.Stop.INTERRUPTED);
        assertThat(-0.085606424078)
                .isBetween(solution.value().lower(), solution.value().upper());
    }

    @Test
    void answerDoesNotDependOnThreads() {
        String game = "game: {type: leduc, ranks: 5}";
        assertThat(engine.threads(1)
                        .solve(game, StopCriteria.of(1e-3))
                        .solution()
                        .x()
                        .mean())
                .isEqualTo(engine.threads(2)
                        .solve(game, StopCriteria.of(1e-3))
                        .solution()
                        .x()
                        .mean());
    }

    @Test
    void rejectsHugeAndInconsistentTrees() {
        assertThatThrownBy(() -> engine.game("{type: goofspiel, cards: 13}")).hasMessageContaining("exceeds the limit");
        GameTree inconsistent = () -> new GameTree.Chance(
                new double[] {0.5, 0.5},
                i -> new GameTree.Decision(Seat.Y, "s", List.of("a" + i), _ -> new GameTree.Terminal(0)));
        assertThatThrownBy(() -> TreeConverter.traverse(inconsistent))
                .hasMessageContainingAll("child indices [1]", "has the actions [a1], and [a0]");
    }
}
