package io.saddlery.games.tree;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Oracle;
import io.saddlery.api.tree.GameTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.osgi.service.component.annotations.Component;

/** Converts a {@link GameTree} to sequence form, and validates each of its nodes. */
@Component
public final class TreeConverter implements Oracle {
    private static final int MAX_REPORTED_MOVES = 20;

    private record Frame(IntFunction<GameTree.Node> child, int childCount, int index) {}

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("sequence-form", "Converts the rules of a game tree to a bilinear game on treeplexes.");
    }

    @Override
    public List<Rule<?>> rules() {
        GameTree.Converter converter = (tree, context) ->
                TreeGame.create(context.shared(tree, TreeModel.class, () -> new TreeModel(traverse(tree))), context);
        return List.of(new Rule<>(GameTree.Converter.KEY, Rule.STRUCTURED, _ -> Optional.of(converter)));
    }

    static SequenceForm traverse(GameTree tree) {
        SequenceFormBuilder.requireSize(tree.estimateNodeCount());
        SequenceFormBuilder builder = new SequenceFormBuilder();
        Map<String, Integer> setIndicesX = new HashMap<>();
        Map<String, Integer> setIndicesY = new HashMap<>();
        List<Frame> path = new ArrayList<>();
        try {
            for (GameTree.Node node = tree.root(); ; node = path.getLast().child.apply(path.getLast().index)) {
                switch (node) {
                    case GameTree.Chance(double[] probabilities, IntFunction<GameTree.Node> child) -> {
                        builder.addChance(SequenceFormBuilder.normaliseProbabilities(probabilities));
                        path.add(new Frame(child, probabilities.length, 0));
                    }
                    case GameTree.Decision decision -> {
                        addDecision(builder, decision, decision.player().pick(setIndicesX, setIndicesY));
                        path.add(new Frame(decision.child(), decision.actions().size(), 0));
                    }
                    case GameTree.Terminal(double payoff) -> {
                        builder.addPayoffs(payoff, -payoff);
                        builder.addTerminal();
                        if (builder.isComplete()) {
                            return builder.build();
                        }
                        Frame last = path.removeLast();
                        while (last.index + 1 == last.childCount) {
                            last = path.removeLast();
                        }
                        path.add(new Frame(last.child, last.childCount, last.index + 1));
                    }
                }
            }
        } catch (BadInput invalid) {
            List<Integer> indices =
                    path.stream().limit(MAX_REPORTED_MOVES).map(Frame::index).toList();
            throw new BadInput(
                    "at the node with the child indices " + indices
                            + (path.size() > MAX_REPORTED_MOVES ? " and more" : "") + ", " + invalid.problem(),
                    invalid);
        }
    }

    private static void addDecision(SequenceFormBuilder builder, GameTree.Decision node, Map<String, Integer> indices) {
        int index = indices.computeIfAbsent(
                node.informationSet(),
                key -> builder.addSet(
                        node.player(), new InformationSet(indices.size() + 1L, key, List.copyOf(node.actions()))));
        InformationSet set = builder.getSets(node.player()).get(index);
        if (!set.actions().equals(node.actions())) {
            throw new BadInput(SequenceFormBuilder.describeSet(node.player(), set) + " has the actions "
                    + node.actions() + ", and " + set.actions() + " at its first node");
        }
        builder.addDecision(node.player(), index);
    }
}
