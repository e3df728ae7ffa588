package io.saddlery.metrics.backtest;

import io.saddlery.api.Capabilities;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.market.Market;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.market.WealthTracker;

/** Running statistics of a run's returns after fees, which the backtest metrics share. */
final class ReturnStatistics implements Observer {
    private final WealthTracker tracker;
    private final Market market;
    private final CompensatedSum logWealth = new CompensatedSum();
    private final CompensatedSum turnover = new CompensatedSum();
    private double roundCount;
    private double meanReturn;
    private double squaredDeviations;
    private double logPeak;
    private double maxLogDrawdown;

    private ReturnStatistics(Capabilities game) {
        market = game.require(Market.KEY);
        tracker = game.find(WealthTracker.KEY).orElseGet(() -> new WealthTracker(market));
    }

    static ReturnStatistics of(MetricContext context) {
        return context.tally(ReturnStatistics.class, () -> new ReturnStatistics(context.game()));
    }

    /** Converts an annual rate to the return of one round. */
    static double toRoundReturn(double annualRate, double roundsPerYear) {
        return Math.expm1(Math.log1p(annualRate) / roundsPerYear);
    }

    /** The variance follows Welford (1962). */
    @Override
    public void observe(long round, Strategy x, Strategy y) {
        tracker.observe(round, x, y);
        logWealth.add(Math.log(tracker.getGrowth()));
        turnover.add(tracker.getTurnover());
        double roundReturn = tracker.getGrowth() - 1;
        double deviation = roundReturn - meanReturn;
        meanReturn += deviation / ++roundCount;
        squaredDeviations += deviation * (roundReturn - meanReturn);
        logPeak = Math.max(logPeak, logWealth.getValue());
        maxLogDrawdown = Math.max(maxLogDrawdown, logPeak - logWealth.getValue());
    }

    double getLogWealth() {
        return logWealth.getValue();
    }

    WealthTracker getTracker() {
        return tracker;
    }

    double getMeanReturn() {
        return meanReturn;
    }

    double computeAnnualReturn() {
        return Math.expm1(getLogWealth() * getRoundsPerYear() / roundCount);
    }

    double computeVolatility() {
        double deviation = computeDeviation();
        return isAboveRounding(deviation) ? deviation * Math.sqrt(getRoundsPerYear()) : 0;
    }

    double computeSharpeRatio(double annualRiskFree) {
        return annualiseRatio(meanReturn - toRoundReturn(annualRiskFree, getRoundsPerYear()), computeDeviation());
    }

    /** Returns a round's excess return over a measure of its risk, scaled to a year; 0 if there is no risk. */
    double annualiseRatio(double excessReturn, double risk) {
        return isAboveRounding(risk) ? excessReturn / risk * Math.sqrt(getRoundsPerYear()) : 0;
    }

    private double computeDeviation() {
        return Math.sqrt(squaredDeviations / Math.max(1, roundCount - 1));
    }

    private boolean isAboveRounding(double deviation) {
        return deviation > 16 * Math.ulp(1 + meanReturn);
    }

    private double getRoundsPerYear() {
        return market.roundsPerYear((long) roundCount);
    }

    double computeMaxDrawdown() {
        return 0 - Math.expm1(-maxLogDrawdown);
    }

    double computeMeanTurnover() {
        return turnover.getValue() / roundCount;
    }

    @Override
    public void persist(State state) {
        state.part("account", tracker);
        state.part("log-wealth", logWealth);
        state.part("turnover", turnover);
        roundCount = state.number("rounds", roundCount);
        meanReturn = state.number("mean-return", meanReturn);
        squaredDeviations = state.number("squared-deviations", squaredDeviations);
        logPeak = state.number("log-peak", logPeak);
        maxLogDrawdown = state.number("deepest-log-fall", maxLogDrawdown);
    }
}
