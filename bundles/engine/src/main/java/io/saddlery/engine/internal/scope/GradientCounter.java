package io.saddlery.engine.internal.scope;

import io.saddlery.api.Key;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import java.util.concurrent.atomic.AtomicLong;

/** Counts a run's gradient calls: the learner's evaluations of both players' gradients at one point. */
public final class GradientCounter implements Stateful {
    // An atomic increment is a large part of a small game's round, so only other threads pay for one.
    private final AtomicLong otherThreadCount = new AtomicLong();
    private long ownerCount;
    private Thread owner = Thread.currentThread();

    /** Declares that the calling thread plays the run from now on. No other thread may be counting. */
    public void setOwnerThread() {
        owner = Thread.currentThread();
    }

    public void increment() {
        if (owner.equals(Thread.currentThread())) {
            ownerCount++;
        } else {
            otherThreadCount.incrementAndGet();
        }
    }

    public long getCount() {
        return ownerCount + otherThreadCount.get();
    }

    /** Returns a wrapper that counts the capability's gradient calls, or the capability itself if it makes none. */
    <T> T wrap(Key<T> key, T capability) {
        if (key.equals(Operator.KEY)) {
            return key.type().cast(wrapOperator((Operator) capability));
        }
        return key.equals(Payoff.KEY) ? key.type().cast(new CountingPayoff((Payoff) capability, this)) : capability;
    }

    private Operator wrapOperator(Operator operator) {
        return (round, x, y, fx, fy) -> {
            increment();
            operator.apply(round, x, y, fx, fy);
        };
    }

    @Override
    public void persist(State state) {
        if (state.contains("count")) {
            ownerCount = state.count("count", getCount()) - otherThreadCount.get();
        }
    }

    private record CountingPayoff(Payoff payoff, GradientCounter counter) implements Payoff {
        @Override
        public double value(long round, double[] x, double[] y) {
            return payoff.value(round, x, y);
        }

        @Override
        public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
            counter.increment();
            payoff.gradient(round, x, y, gx, gy);
        }

        @Override
        public double expected(long round, Strategy x, Strategy y) {
            return payoff.expected(round, x, y);
        }
    }
}
