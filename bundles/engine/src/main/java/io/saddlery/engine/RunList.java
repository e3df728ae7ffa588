package io.saddlery.engine;

import io.saddlery.api.BadInput;
import io.saddlery.engine.catalog.BoundValue;
import io.saddlery.engine.experiment.Settings;
import io.saddlery.engine.experiment.Sweep;
import io.saddlery.engine.experiment.SweepPoint;
import io.saddlery.engine.run.RunSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The numbered runs of a sweep.
 *
 * @param points in the order of the sweep
 * @param runs ordered by the values that all learners share, then learner, then that learner's own values, then seed
 */
record RunList(List<Point> points, List<RunSpec> runs) {
    private static final int DEFAULT_TRAJECTORY_ROUNDS = 10_000;
    /** Bounds the memory and disk space that the trajectories of a large sweep take by default. */
    private static final int DEFAULT_TOTAL_TRAJECTORY_ROUNDS = 1_000_000;

    /** @param firstRuns for each learner that has runs at this point, the run with the first seed */
    record Point(BoundValue<Settings> settings, List<RunSpec> firstRuns) {}

    /** The runs of one learner at one point, which differ only in their seed. */
    private record SeedGroup(Point point, int learner, Map<String, Object> values, int[] sharedValueIndices) {}

    static RunList of(Sweep sweep) {
        Set<String> gridKeys = sweep.findGridKeys();
        List<Point> points = new ArrayList<>();
        List<SeedGroup> groups = new ArrayList<>();
        long runCount = 0;
        for (SweepPoint sweepPoint : sweep.points()) {
            Point point = new Point(Settings.of(sweepPoint.getData()), new ArrayList<>());
            points.add(point);
            Settings settings = point.settings.value();
            if (settings.learners().isEmpty()) {
                throw BadInput.at("learners", "none is given; add a line such as 'learners: [NAME]'");
            }
            for (int learner = 0; learner < settings.learners().size(); learner++) {
                if (sweepPoint.includesLearner(learner)) {
                    groups.add(new SeedGroup(
                            point, learner, sweepPoint.getValues(learner), sweepPoint.getValueIndices(gridKeys)));
                    runCount += settings.seeds();
                }
            }
            Sweep.checkRunCount((double) runCount);
        }
        // The sort is stable, so each learner's own values stay in the order of the sweep.
        groups.sort((first, second) -> {
            int order = Arrays.compare(first.sharedValueIndices(), second.sharedValueIndices());
            return order != 0 ? order : Integer.compare(first.learner(), second.learner());
        });
        int trajectoryLimit = (int) Math.min(DEFAULT_TRAJECTORY_ROUNDS, DEFAULT_TOTAL_TRAJECTORY_ROUNDS / runCount);
        List<RunSpec> runs = new ArrayList<>();
        for (SeedGroup group : groups) {
            Settings settings = group.point.settings.value();
            for (int repeat = 0; repeat < settings.seeds(); repeat++) {
                runs.add(new RunSpec(
                        runs.size(), group.values, settings, group.learner, settings.seed() + repeat, trajectoryLimit));
            }
            group.point.firstRuns.add(runs.get(runs.size() - settings.seeds()));
        }
        return new RunList(points, runs);
    }
}
