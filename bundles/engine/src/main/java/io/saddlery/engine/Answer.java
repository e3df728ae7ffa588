package io.saddlery.engine;

import io.saddlery.api.game.Solution;
import io.saddlery.engine.run.Both;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The result of solving a game.
 *
 * @param rounds how many rounds the value sums
 * @param labels the coordinates' names, if they have any
 * @param details the game's and its domains' descriptions of the strategies
 * @param xMaximises whether the game has asked for the value as x's gain, so that it is the negated payoff
 * @param fields extra top-level fields of the saved answer
 * @param provenance hashes the input files on each call
 */
public record Answer(
        Solution solution,
        long rounds,
        double seconds,
        Both<List<String>> labels,
        Map<String, Object> details,
        List<String> notes,
        boolean xMaximises,
        Map<String, Object> fields,
        Supplier<Provenance> provenance) {}
