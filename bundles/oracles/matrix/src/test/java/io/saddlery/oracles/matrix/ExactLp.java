package io.saddlery.oracles.matrix;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The value of a game of integers to its maximising rows, by fraction-free pivoting under Bland's rule. */
final class ExactLp {
    private ExactLp() {}

    static double computeValue(long[][] game) {
        int m = game.length;
        int n = game[0].length;
        long shift = 1 - Arrays.stream(game).flatMapToLong(Arrays::stream).min().orElseThrow();
        BigInteger[][] table = new BigInteger[m + 1][n + m + 1];
        for (int i = 0; i <= m; i++) {
            for (int j = 0; j <= n + m; j++) {
                long constraint = i == m ? 0 : j < n ? game[i][j] + shift : j == n + i || j == n + m ? 1 : 0;
                table[i][j] = BigInteger.valueOf(i == m && j < n ? -1 : constraint);
            }
        }
        int[] basis = IntStream.range(n, n + m).toArray();
        BigInteger denominator = BigInteger.ONE;
        while (true) {
            OptionalInt entering = IntStream.range(0, n + m)
                    .filter(j -> table[m][j].signum() < 0)
                    .findFirst();
            if (entering.isEmpty()) {
                BigInteger objective = table[m][n + m];
                BigInteger numerator = denominator.subtract(objective.multiply(BigInteger.valueOf(shift)));
                return new BigDecimal(numerator)
                        .divide(new BigDecimal(objective), MathContext.DECIMAL128)
                        .doubleValue();
            }
            int s = entering.getAsInt();
            Comparator<Integer> byRatio =
                    (a, b) -> table[a][n + m].multiply(table[b][s]).compareTo(table[b][n + m].multiply(table[a][s]));
            int r = IntStream.range(0, m)
                    .filter(i -> table[i][s].signum() > 0)
                    .boxed()
                    .min(byRatio.thenComparingInt(i -> basis[i]))
                    .orElseThrow();
            for (int i = 0; i <= m; i++) {
                BigInteger factor = table[i][s];
                for (int j = 0; j <= n + m && i != r; j++) {
                    table[i][j] = table[i][j]
                            .multiply(table[r][s])
                            .subtract(factor.multiply(table[r][j]))
                            .divide(denominator);
                }
            }
            denominator = table[r][s];
            basis[r] = s;
        }
    }
}
