package io.saddlery.games.portfolio;

import io.saddlery.api.Figure;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.StaticGaps;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Exact extremes of the static gaps. x's part is extreme at single assets, and y's is a sum over the 1 / yᵢ. */
final class PortfolioStaticGaps implements StaticGaps {
    private final RelativesSource source;
    private final boolean manipulated;
    private final InverseSumMaximiser maximiser;
    private final double[][] portfolios;
    private final double[][] manipulations;
    private final double[] coefficients;
    private final double[] exposure;

    PortfolioStaticGaps(
            RelativesSource source, PortfolioDomains domains, double[][] portfolios, double[][] manipulations) {
        this.source = source;
        this.portfolios = portfolios;
        this.manipulations = manipulations;
        manipulated = domains.spread() > 0;
        maximiser = new InverseSumMaximiser(domains);
        coefficients = new double[domains.countAssets()];
        exposure = new double[coefficients.length];
    }

    @Override
    public void computeMinima(long round, int count, @Nullable Figure[] out) {
        double[] relatives = source.getRelatives(round);
        for (int k = 0; k < count; k++) {
            Arrays.fill(coefficients, 0);
            Vectors.addScaled(-1, relatives, coefficients);
            double minReturn = Vectors.dot(relatives, maximiseOverExposures(portfolios[k]));
            double maxReturn = PortfolioVariation.computeMaxRatio(relatives, manipulations[k], 0);
            out[k] = Figure.exact(Math.log(minReturn / maxReturn));
        }
    }

    @Override
    public void computeMaxChanges(long round, int count, @Nullable Figure[] out) {
        double[] earlier = source.getRelatives(round - 1);
        double[] later = source.getRelatives(round);
        double maxLoss = PortfolioVariation.computeMaxRatio(earlier, later, 0);
        double maxGain = PortfolioVariation.computeMaxRatio(later, earlier, 0);
        for (int k = 0; k < count; k++) {
            double increase = maxLoss * maximiseReturnRatio(portfolios[k], later, earlier);
            double decrease = maxGain * maximiseReturnRatio(portfolios[k], earlier, later);
            out[k] = Figure.exact(Math.log(Math.max(increase, decrease)));
        }
    }

    /** Maximises ⟨a, u⟩ / ⟨b, u⟩ over the exposures u = x′ / y, by Dinkelbach's method (1967). */
    private double maximiseReturnRatio(double[] portfolio, double[] a, double[] b) {
        double ratio = Vectors.dot(a, portfolio) / Vectors.dot(b, portfolio);
        while (manipulated) {
            Vectors.copy(a, coefficients);
            Vectors.addScaled(-ratio, b, coefficients);
            maximiseOverExposures(portfolio);
            double next = Vectors.dot(a, exposure) / Vectors.dot(b, exposure);
            if (!(next > ratio + Math.ulp(ratio))) {
                break;
            }
            ratio = next;
        }
        return ratio;
    }

    /** Returns the exposure u = x′ / y that maximises ⟨coefficients, u⟩, in a buffer. Overwrites the coefficients. */
    private double[] maximiseOverExposures(double[] portfolio) {
        for (int i = 0; i < portfolio.length; i++) {
            coefficients[i] *= portfolio[i];
        }
        maximiser.maximise(coefficients, exposure);
        for (int i = 0; i < portfolio.length; i++) {
            exposure[i] = portfolio[i] / exposure[i];
        }
        return exposure;
    }
}
