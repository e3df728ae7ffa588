package io.saddlery.conformance;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Oracle;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Ranks an oracle's rules above all others, so that they are the ones tested, and counts how often they apply. */
record TopRankedOracle(Oracle oracle, AtomicInteger useCount) implements Oracle {
    private static final int RANK_OFFSET = 1_000_000;

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("conformance-oracle", "The oracle that the conformance suite is checking.");
    }

    @Override
    public List<Rule<?>> rules() {
        return oracle.rules().stream().<Rule<?>>map(this::raiseRank).toList();
    }

    /** Returns whether a rule derives a capability of the game, of its domains or of a sum of its losses. */
    boolean appliesTo(Capabilities game, Capabilities domainProduct) {
        List<Capabilities> subjects = new ArrayList<>(List.of(game, domainProduct));
        for (Seat seat : Seat.values()) {
            subjects.add(game.of(game.require(Game.KEY).domain(seat)));
            game.find(LossSum.key(seat)).ifPresent(sum -> subjects.add(game.of(sum.total())));
        }
        return subjects.stream()
                .anyMatch(subject ->
                        oracle.rules().stream().anyMatch(rule -> subject.has(rule.key()) && useCount.get() > 0));
    }

    private <T> Rule<T> raiseRank(Rule<T> rule) {
        return new Rule<>(rule.key(), RANK_OFFSET + rule.rank(), subject -> {
            Optional<T> capability = rule.derivation().apply(subject);
            capability.ifPresent(_ -> useCount.incrementAndGet());
            return capability;
        });
    }
}
