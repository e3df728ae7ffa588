package io.saddlery.conformance;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.engine.Plan;
import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunResult;
import java.util.Map;
import java.util.Optional;

/** Keeps the latest checkpoint of one run in memory. */
final class MemoryCheckpoints implements Checkpoints {
    private Optional<Map<String, double[]>> latest = Optional.empty();

    /** Plays a plan's only run, from the latest checkpoint if there is one. */
    RunResult play(Plan plan) {
        return plan.play(plan.runs().getFirst(), Distributor.LOCAL, this);
    }

    @Override
    public Optional<Map<String, double[]>> load() {
        return latest;
    }

    @Override
    public void save(Stateful run) {
        latest = State.save(run);
    }
}
