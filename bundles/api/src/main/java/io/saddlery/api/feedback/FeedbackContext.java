package io.saddlery.api.feedback;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Context;
import org.osgi.annotation.versioning.ProviderType;

/** The services that the engine gives a {@link FeedbackFactory}. */
@ProviderType
public interface FeedbackContext extends Context {
    /** {@return the capabilities of the exact game} */
    Capabilities game();

    /**
     * Creates the noise-free observation, for a model that perturbs it.
     *
     * @return the operator's expectation under the two strategies; it draws no random number
     * @throws io.saddlery.api.BadInput if the game has no operator
     */
    FeedbackModel.Gradients createExactGradients();
}
