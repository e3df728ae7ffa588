package io.saddlery.engine.internal.scope;

import io.saddlery.engine.catalog.Plugins;
import io.saddlery.engine.experiment.Inputs;
import io.saddlery.engine.internal.concurrent.SpinningWorkerPool;
import io.saddlery.engine.run.Control;

/** What all runs of one experiment share: plug-ins, threads, input files and cached work. */
public record Environment(
        Plugins plugins, SpinningWorkerPool workers, Inputs inputs, Control control, SharedCache cache) {}
