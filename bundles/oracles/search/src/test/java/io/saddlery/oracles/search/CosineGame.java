package io.saddlery.oracles.search;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Smooth;
import io.saddlery.numerics.Vectors;
import java.util.stream.IntStream;

/** A game as a third party would write it: Σ cos(aᵢxᵢ + y) + bᵢxᵢ, with whichever constants it is told to declare. */
record CosineGame(Domain x, Domain y, double[] a, double[] b, boolean lipschitz, boolean smooth)
        implements ZeroSumGame {
    @Override
    public long label(long round) {
        return 0;
    }

    @Override
    public double value(long round, double[] u, double[] v) {
        return IntStream.range(0, u.length)
                .mapToDouble(i -> Math.cos(a[i] * u[i] + v[0]) + b[i] * u[i])
                .sum();
    }

    @Override
    public void gradient(long round, double[] u, double[] v, double[] gu, double[] gv) {
        gv[0] = 0;
        for (int i = 0; i < u.length; i++) {
            gu[i] = b[i] - a[i] * Math.sin(a[i] * u[i] + v[0]);
            gv[0] -= Math.sin(a[i] * u[i] + v[0]);
        }
    }

    @Override
    public void offer(Offers offers) {
        ZeroSumGame.super.offer(offers);
        if (lipschitz) {
            offers.share(Lipschitz.KEY, new Lipschitz(Vectors.norm(a) + Vectors.norm(b) + a.length));
        }
        if (smooth) {
            offers.share(Smooth.KEY, new Smooth(Vectors.dot(a, a) + a.length, 1));
        }
    }
}
