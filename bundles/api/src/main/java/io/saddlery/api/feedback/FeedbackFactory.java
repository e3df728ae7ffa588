package io.saddlery.api.feedback;

import io.saddlery.api.Plugin;

/**
 * The service that creates a feedback model.
 *
 * @param <P> the record of its parameters
 */
public interface FeedbackFactory<P extends Record> extends Plugin<P> {
    /**
     * Creates the model of one run. Request capabilities and allocate buffers here.
     *
     * @param parameters the validated parameters
     * @param context the exact game
     * @return the model
     * @throws io.saddlery.api.BadInput if the model does not apply to the game
     */
    FeedbackModel create(P parameters, FeedbackContext context);
}
