package io.saddlery.cluster;

import io.saddlery.engine.Workload;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.failure.InfrastructureException;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * An experiment as it is sent to other machines.
 *
 * @param files the key under which each input was uploaded, by the name that the experiment gives it
 * @param learnerGrids as {@link Workload#hasLearnerGrids}, on which the run indices depend
 */
record ExperimentPayload(Experiment experiment, Map<String, String> files, boolean learnerGrids) {
    /** Uploads the workload's inputs and then this record, and returns the record's key. */
    static String upload(Workload workload, Function<Path, String> uploader) {
        Map<String, String> files = new TreeMap<>();
        workload.inputs().forEach((name, file) -> files.put(name, uploader.apply(file)));
        Experiment experiment = workload.experiment();
        try {
            Path file = Files.createTempFile("experiment", ".json");
            try {
                return uploader.apply(Files.writeString(
                        file,
                        Json.write(Map.of(
                                "name",
                                experiment.name(),
                                "data",
                                experiment.data(),
                                "overrides",
                                experiment.overrides(),
                                "files",
                                files,
                                "learner-grids",
                                workload.hasLearnerGrids()))));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new InfrastructureException("cannot transfer the experiment: " + e.getMessage(), e);
        }
    }

    static ExperimentPayload read(Path file) {
        try {
            Map<String, Object> data = TreeValues.asMap(Json.read(Files.readString(file)));
            String name = TreeValues.asString(data.get("name"));
            return new ExperimentPayload(
                    new Experiment(
                            name,
                            file,
                            name,
                            TreeValues.asMap(data.get("data")),
                            Map.of(),
                            TreeValues.asList(data.get("overrides"), TreeValues::asString)),
                    TreeValues.asMap(data.get("files"), TreeValues::asString),
                    TreeValues.asBoolean(data.get("learner-grids")));
        } catch (IOException e) {
            throw new InfrastructureException("cannot transfer the experiment: " + e.getMessage(), e);
        }
    }
}
