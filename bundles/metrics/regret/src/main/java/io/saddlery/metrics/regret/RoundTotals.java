package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.RandomStream;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LiveInput;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.AffineBlock;
import io.saddlery.numerics.parallel.AdaptiveParallelLoop;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sums terms that depend on the game's rounds and not on the play. Rounds with the same key have the same terms, so a
 * direct-mapped cache counts repeated keys without recomputing them. The other rounds of a quadratic game are queued,
 * so that threads share about a millisecond of work at once. The length of the queue affects no result.
 */
final class RoundTotals implements Observer {
    /** The term that one sum adds for a round. Terms of different sums may be computed concurrently. */
    @FunctionalInterface
    interface Term extends Stateful {
        Figure evaluateRound(long round);

        @Override
        default void persist(State state) {}
    }

    /** Computes the terms of several sums together. They must depend only on the round. */
    @FunctionalInterface
    interface TermBatch {
        TermBatch NONE = (_, _, _) -> {};

        /** Writes the terms of the first {@code count} sums. Where one is null, that sum's own {@link Term} is used. */
        void evaluateRound(long round, int count, @Nullable Figure[] out);
    }

    /**
     * The sums, in descending order of their last round.
     *
     * @param batches equivalent instances, each of which computes a range of the queued rounds
     */
    record Sums(List<Total> totals, List<TermBatch> batches) {
        /** One sum, whose term must see the rounds in order. */
        static Sums createSequential(Term term) {
            return new Sums(List.of(new Total(term, Long.MAX_VALUE)), List.of(TermBatch.NONE));
        }

        /** One sum, whose term depends only on the round. */
        static Sums createSingle(Capabilities game, Function<Capabilities, Term> factory) {
            List<Term> terms = createInstances(game, () -> factory.apply(game));
            return new Sums(
                    List.of(new Total(terms.getFirst(), Long.MAX_VALUE)),
                    terms.stream()
                            .<TermBatch>map(term -> (round, _, out) -> out[0] = term.evaluateRound(round))
                            .toList());
        }

        /** Creates one instance for each thread in a small quadratic game, whose rounds are too short to divide. */
        static <T> List<T> createInstances(Capabilities game, Supplier<T> factory) {
            Game rules = game.require(Game.KEY);
            boolean small = rules.x().dimension() + rules.y().dimension() <= MAX_SMALL_DIMENSION
                    && AffineBlock.isSolvable(game);
            return Stream.generate(factory)
                    .limit(small ? Math.min(MAX_INSTANCES, game.workerPool().threadCount()) : 1)
                    .toList();
        }
    }

    private static final int MAX_SMALL_DIMENSION = 64;
    private static final int MAX_INSTANCES = 4;
    private static final int MAX_QUEUE_LENGTH = 512;
    private static final long TARGET_FLUSH_NANOS = 1_000_000;
    private static final int SLOT_COUNT = 256;
    private static final long NO_KEY = -1;
    private static final long KEY_MASK = (1L << 52) - 1;

    private final LongUnaryOperator keyOfRound;
    private final Total[] totals;
    private final TermBatch[] batches;
    private final AdaptiveParallelLoop batchLoop;
    private final AdaptiveParallelLoop totalLoop;
    private final double[] keys = new double[SLOT_COUNT];
    private final double[] counts = new double[SLOT_COUNT];
    private final QueuedRound[] queue;
    private int queueLength;
    private int flushLength = 1;

    /** A round that replaces the term of a cache slot, which was counted {@code evictedCount} times. */
    private static final class QueuedRound {
        final @Nullable Figure[] batchTerms;
        long round;
        int slot;
        double evictedCount;

        QueuedRound(int totalCount) {
            batchTerms = new Figure[totalCount];
        }
    }

    private RoundTotals(MetricContext context, LongUnaryOperator keyOfRound, Sums sums) {
        this.keyOfRound = keyOfRound;
        totals = sums.totals().toArray(Total[]::new);
        batches = sums.batches().toArray(TermBatch[]::new);
        Capabilities game = context.game();
        batchLoop = new AdaptiveParallelLoop(game.workerPool(), (part, _) -> evaluateBatches(part));
        totalLoop = new AdaptiveParallelLoop(game.workerPool(), (part, _) -> replaceSlots(part));
        queue = new QueuedRound[canQueue(game) ? Math.clamp((1 << 16) / totals.length, 1, MAX_QUEUE_LENGTH) : 1];
        Arrays.setAll(queue, _ -> new QueuedRound(totals.length));
    }

    /**
     * An adaptive or live game need keep only its latest rounds. A term that can fail must do so in its own round, and none
     * can in a quadratic game on bounded domains.
     */
    private static boolean canQueue(Capabilities game) {
        Game rules = game.require(Game.KEY);
        return !game.has(Adversary.KEY)
                && !game.has(LiveInput.KEY)
                && Double.isFinite(rules.x().diameter() + rules.y().diameter())
                && AffineBlock.isSolvable(game);
    }

    /** Sums over every round. */
    static RoundTotals sumOverRounds(MetricContext context, String name, Supplier<Sums> totals) {
        Game game = context.game().require(Game.KEY);
        LongUnaryOperator key = round -> {
            long label = game.label(round);
            // Truncation alone would merge labels that differ only in their high bits, as the bits of 1.0 and 2.0 do.
            return label >= 0 && label <= KEY_MASK ? label : RandomStream.mix(label) & KEY_MASK;
        };
        return context.tally(name, RoundTotals.class, () -> new RoundTotals(context, key, totals.get()));
    }

    /** Sums over every round whose function differs from that of the round before. */
    static RoundTotals sumOverChanges(MetricContext context, String name, Supplier<Sums> totals) {
        Game game = context.game().require(Game.KEY);
        LongUnaryOperator key = round -> round == 1 || game.label(round) == game.label(round - 1)
                ? NO_KEY
                : RandomStream.mix(RandomStream.mix(game.label(round - 1)) + game.label(round)) & KEY_MASK;
        return context.tally(name, RoundTotals.class, () -> new RoundTotals(context, key, totals.get()));
    }

    @Override
    public void observe(long played, Strategy x, Strategy y) {
        long key = keyOfRound.applyAsLong(played);
        if (key == NO_KEY) {
            return;
        }
        int slot = (int) (key % SLOT_COUNT);
        if (counts[slot] == 0 || keys[slot] != (double) key) {
            QueuedRound entry = queue[queueLength++];
            entry.round = played;
            entry.slot = slot;
            entry.evictedCount = counts[slot];
            keys[slot] = (double) key;
            counts[slot] = 0;
        }
        counts[slot]++;
        if (queueLength >= flushLength) {
            long start = System.nanoTime();
            flushQueue();
            boolean fast = System.nanoTime() - start < TARGET_FLUSH_NANOS;
            flushLength = Math.clamp(fast ? 2L * flushLength : flushLength / 2, 1, queue.length);
        }
    }

    private void flushQueue() {
        if (queueLength > 0) {
            batchLoop.run(Math.min(batches.length, queueLength));
            totalLoop.run(countActiveTotals(queue[0].round));
            queueLength = 0;
        }
    }

    private int countActiveTotals(long round) {
        int count = 0;
        while (count < totals.length && totals[count].lastRound >= round) {
            count++;
        }
        return count;
    }

    private void evaluateBatches(int part) {
        int partCount = Math.min(batches.length, queueLength);
        for (int i = part * queueLength / partCount; i < (part + 1) * queueLength / partCount; i++) {
            batches[part].evaluateRound(queue[i].round, countActiveTotals(queue[i].round), queue[i].batchTerms);
        }
    }

    private void replaceSlots(int index) {
        Total total = totals[index];
        for (int i = 0; i < queueLength && queue[i].round <= total.lastRound; i++) {
            QueuedRound entry = queue[i];
            Figure term = entry.batchTerms[index];
            total.replaceSlot(
                    term == null ? total.term.evaluateRound(entry.round) : term, entry.slot, entry.evictedCount);
        }
    }

    Figure getTotal(int index) {
        flushQueue();
        return totals[index].computeTotal(counts);
    }

    @Override
    public void persist(State state) {
        flushQueue();
        state.array("keys", keys);
        state.array("counts", counts);
        for (int i = 0; i < totals.length; i++) {
            state.part("total-" + i, totals[i]);
        }
    }

    /** One sum: the term of each cache slot, and the total of the evicted terms. */
    static final class Total implements Stateful {
        private final Term term;
        private final long lastRound;
        private final double[] values = new double[SLOT_COUNT];
        private final double[] lowers = new double[SLOT_COUNT];
        private final double[] uppers = new double[SLOT_COUNT];
        private final FigureSum evicted = new FigureSum();

        /** Creates a sum that is not read after {@code lastRound}. */
        Total(Term term, long lastRound) {
            this.term = term;
            this.lastRound = lastRound;
        }

        private void replaceSlot(Figure next, int slot, double count) {
            evicted.add(count * values[slot], count * lowers[slot], count * uppers[slot], next.certified());
            values[slot] = next.value();
            lowers[slot] = next.lower();
            uppers[slot] = next.upper();
        }

        private Figure computeTotal(double[] counts) {
            return evicted.getTotal()
                    .plus(new Figure(
                            Vectors.dot(counts, values),
                            Vectors.dot(counts, lowers),
                            Vectors.dot(counts, uppers),
                            true));
        }

        @Override
        public void persist(State state) {
            state.part("term", term);
            state.array("values", values);
            state.array("lowers", lowers);
            state.array("uppers", uppers);
            state.part("settled", evicted);
        }
    }
}
