package io.saddlery.feedback;

import io.saddlery.api.Descriptor;
import io.saddlery.api.feedback.FeedbackContext;
import io.saddlery.api.feedback.FeedbackFactory;
import io.saddlery.api.feedback.FeedbackModel;
import org.osgi.service.component.annotations.Component;

/** The default model, as a service so that it can be listed and swept. */
@Component
public final class ExactFeedback implements FeedbackFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("exact", "Full information about each round after it is played; the default.");
    }

    @Override
    public FeedbackModel create(Descriptor.None parameters, FeedbackContext context) {
        return new FeedbackModel.Exact();
    }
}
