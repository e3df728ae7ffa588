package io.saddlery.games.portfolio;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Game;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small markets, and their payoffs computed directly. */
final class TestMarkets {
    static final Saddlery SADDLERY = Saddlery.onClasspath();

    private TestMarkets() {}

    static String writeGame(Path directory, double[][] relatives, double manipulation) throws IOException {
        Path file = Files.createTempFile(directory, "relatives", ".csv");
        Files.write(
                file,
                Arrays.stream(relatives)
                        .map(row ->
                                Arrays.stream(row).mapToObj(Double::toString).collect(Collectors.joining(",")))
                        .toList());
        return "{type: portfolio, as-is: true, jumps: keep, relatives: '" + file + "', manipulation: " + manipulation
                + "}";
    }

    /** Generates low and high volatility, with duplicate, collinear and constant assets among the others. */
    static double[][] generateRelatives(SplittableRandom random) {
        int assets = 1 + random.nextInt(random.nextBoolean() ? 5 : 30);
        double[][] relatives = new double[1 + random.nextInt(random.nextBoolean() ? 4 : 120)][assets];
        double volatility = new double[] {1e-5, 0.01, 0.02, 0.2, 2}[random.nextInt(5)];
        for (int i = 0; i < assets; i++) {
            int kind = i < 2 ? 0 : random.nextInt(9);
            for (double[] day : relatives) {
                day[i] = switch (kind) {
                    case 1 -> day[0];
                    case 2 -> (day[0] + day[1]) / 2;
                    case 3 -> 1;
                    default -> Math.exp(volatility * random.nextGaussian());
                };
            }
        }
        return relatives;
    }

    static double computePayoff(double[] day, double[] x, double[] y) {
        return -Math.log(IntStream.range(0, x.length)
                .mapToDouble(i -> day[i] * x[i] / y[i])
                .sum());
    }

    /** Adds the day's gradients to the given arrays. */
    static void addGradients(double[] day, double[] x, double[] y, double[] gx, double[] gy) {
        double objective = Math.exp(-computePayoff(day, x, y));
        for (int i = 0; i < x.length; i++) {
            gx[i] -= day[i] / y[i] / objective;
            gy[i] += day[i] * x[i] / (y[i] * y[i]) / objective;
        }
    }

    /** Returns the Frank-Wolfe gap of a loss with this gradient on the simplex. */
    static double computeSlackOfX(double[] gradient, double[] x) {
        return Vectors.dot(gradient, x) - Arrays.stream(gradient).min().orElseThrow();
    }

    /** Returns that gap on y's domain, whose best vertex raises the half with the smaller gradients. */
    static double computeSlackOfY(double[] gradient, double[] y, double spread) {
        double[] sorted = Arrays.stream(gradient).sorted().toArray();
        double slack = 0;
        for (int i = 0; i < y.length; i++) {
            slack += gradient[i] * (y[i] - 1) + sorted[i] * spread * Integer.signum(2 * i + 1 - y.length);
        }
        return slack;
    }

    static double[] samplePoint(Capabilities game, Seat seat, SplittableRandom random) {
        Domain domain = game.require(Game.KEY).domain(seat);
        double[] point = domain.start();
        Arrays.setAll(point, i -> point[i] + 0.4 * domain.diameter() * random.nextGaussian());
        game.of(domain).require(Projection.KEY).project(point);
        return point;
    }
}
