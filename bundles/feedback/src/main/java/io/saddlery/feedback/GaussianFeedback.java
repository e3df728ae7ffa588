package io.saddlery.feedback;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.RandomStream;
import io.saddlery.api.feedback.FeedbackContext;
import io.saddlery.api.feedback.FeedbackFactory;
import io.saddlery.api.feedback.FeedbackModel;
import io.saddlery.numerics.perturbation.Variates;
import org.osgi.service.component.annotations.Component;

/** The stochastic first-order oracle with additive noise (Nemirovski, Juditsky, Lan and Shapiro, 2009). */
@Component
public final class GaussianFeedback implements FeedbackFactory<GaussianFeedback.Parameters> {
    public record Parameters(
            @Param(value = "The standard deviation σ of the noise on each coordinate.", min = 0, max = 1e100)
            double sigma) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "gaussian", "Every gradient and operator call, with independent Gaussian noise.", Parameters.class);
    }

    @Override
    public FeedbackModel.Gradients create(Parameters parameters, FeedbackContext context) {
        FeedbackModel.Gradients exact = context.createExactGradients();
        return (round, x, y, random, fx, fy) -> {
            exact.observe(round, x, y, random, fx, fy);
            addNoise(parameters.sigma(), random, fx);
            addNoise(parameters.sigma(), random, fy);
        };
    }

    private static void addNoise(double sigma, RandomStream random, double[] gradient) {
        for (int i = 0; i < gradient.length; i++) {
            gradient[i] += sigma * Variates.toGaussian(random.nextLong());
        }
    }
}
