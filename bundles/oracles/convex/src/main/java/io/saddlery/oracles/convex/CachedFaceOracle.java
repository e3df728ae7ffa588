package io.saddlery.oracles.convex;

import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.ParametricQuadraticOracle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Minimises small quadratics that share a Hessian. On each face of the bounds and sums, the minimiser is an affine
 * function of the linear term, and that function is cached. The face is found by the primal-dual active set method
 * (Hintermüller, Ito and Kunisch, 2002). A point is returned only if it meets the optimality conditions up to rounding;
 * otherwise a general oracle solves the problem. A cache entry depends only on the Hessian and the face, so earlier
 * calls do not affect a result.
 */
final class CachedFaceOracle implements ParametricQuadraticOracle {
    /** A face is a {@code long}: bit i fixes coordinate i at its lower bound, and bit 32 + i at its upper bound. */
    static final int MAX_DIMENSION = 32;

    private static final long AT_LOWER = 1;
    private static final long AT_UPPER = 1L << MAX_DIMENSION;
    private static final long FIXED = AT_LOWER | AT_UPPER;

    /** No face has both bits of a coordinate. */
    private static final long NO_FACE = -1;

    private static final int MAX_FACES_PER_CALL = 6;
    private static final int MAX_CACHED_ENTRIES = 1 << 14;
    private static final double RELATIVE_ROUNDING = 1e-15;

    private final ConstraintSet constraints;
    private final ConstraintSet.Part[] parts;
    private final QuadraticOracle fallback;
    private final ActiveFace activeFace;
    private final double[][] matrix;
    private final double[] diagonalRoots;
    private final double[] candidate;
    private final double[] gradient;
    private final FaceMap[] cache;
    private long hessianVersion;
    private @Nullable FaceMap lastMap;

    /** The minimiser on a face is {@code origin} − {@code inverse} · c. */
    private static final class FaceMap {
        final double[][] inverse;
        final double[] origin;
        long face = NO_FACE;
        long hessianVersion;
        boolean regular;

        FaceMap(int dimension) {
            inverse = new double[dimension][dimension];
            origin = new double[dimension];
        }
    }

    CachedFaceOracle(ConstraintSet constraints, QuadraticOracle fallback) {
        this.constraints = constraints;
        this.fallback = fallback;
        int dimension = constraints.dimension();
        parts = constraints.parts().toArray(ConstraintSet.Part[]::new);
        matrix = new double[dimension][dimension];
        diagonalRoots = new double[dimension];
        candidate = new double[dimension];
        gradient = new double[dimension];
        activeFace = new ActiveFace(constraints, new DenseHessian(matrix), dimension);
        double faceCount = constraints.isBall() ? 1 : Math.pow(4, dimension);
        cache = new FaceMap
                [Integer.highestOneBit((int) Math.min(faceCount, MAX_CACHED_ENTRIES / (dimension * dimension + 1.0)))];
        Arrays.setAll(cache, _ -> new FaceMap(dimension));
    }

    @Override
    public boolean minimise(double[][] hessian, double[] linear, double[] point) {
        loadHessian(hessian);
        long face = findFace(point);
        for (int attempt = 0; attempt < MAX_FACES_PER_CALL && face != NO_FACE; attempt++) {
            FaceMap map = getMap(face);
            long next = map.regular ? solveOnFace(map, linear) : NO_FACE;
            if (next == face) {
                refineMinimiser(map, point);
                lastMap = map;
                return true;
            }
            face = next;
        }
        lastMap = null;
        return fallback.minimise(hessian, linear, point);
    }

    @Override
    public double @Nullable [][] getSensitivity() {
        return lastMap == null ? null : lastMap.inverse;
    }

    @Override
    public long getFace() {
        return lastMap == null ? NO_FACE : lastMap.face;
    }

    private void loadHessian(double[][] hessian) {
        for (int i = 0; i < matrix.length; i++) {
            if (!Vectors.areEqual(hessian[i], 0, matrix[i], 0, matrix.length)) {
                Vectors.copy(hessian[i], matrix[i]);
                diagonalRoots[i] = Math.sqrt(Math.max(0, matrix[i][i]));
                hessianVersion++;
            }
        }
    }

    private long findFace(double[] point) {
        double[] lower = constraints.lower();
        double[] upper = constraints.upper();
        long face = 0;
        for (int i = 0; i < point.length; i++) {
            face |= (point[i] <= lower[i] ? AT_LOWER : point[i] >= upper[i] ? AT_UPPER : 0) << i;
        }
        return face;
    }

    /** Writes the face's minimiser to {@link #candidate}, and returns the next face: the same one if that is optimal. */
    private long solveOnFace(FaceMap map, double[] linear) {
        Vectors.multiply(map.inverse, linear, candidate);
        double weightedNorm = 0;
        for (int i = 0; i < candidate.length; i++) {
            candidate[i] = map.origin[i] - candidate[i];
            weightedNorm += diagonalRoots[i] * Math.abs(candidate[i]);
        }
        Vectors.multiply(matrix, candidate, gradient);
        double[] lower = constraints.lower();
        double[] upper = constraints.upper();
        long next = map.face;
        boolean accurate = Double.isFinite(weightedNorm);
        for (ConstraintSet.Part part : parts) {
            int anchor = part.hasSum() ? findAnchor(map.face, part) : -1;
            double multiplier = anchor < 0 ? 0 : gradient[anchor] + linear[anchor];
            double multiplierTerms = anchor < 0 ? 0 : Math.abs(linear[anchor]) + diagonalRoots[anchor] * weightedNorm;
            for (int i = part.from(); i < part.to(); i++) {
                double reduced = gradient[i] + linear[i] - multiplier;
                double error =
                        RELATIVE_ROUNDING * (Math.abs(linear[i]) + diagonalRoots[i] * weightedNorm + multiplierTerms);
                gradient[i] = reduced;
                accurate &= Double.isFinite(reduced);
                long state = (map.face >>> i) & FIXED;
                if (state == 0) {
                    accurate &= Math.abs(reduced) <= error;
                    next |= (candidate[i] < lower[i] ? AT_LOWER : candidate[i] > upper[i] ? AT_UPPER : 0) << i;
                } else if (!((state == AT_LOWER ? -reduced : reduced) <= error) && lower[i] < upper[i]) {
                    next &= ~(FIXED << i);
                }
            }
            accurate &= satisfiesSumAndRadius(part);
        }
        return next != map.face || accurate ? next : NO_FACE;
    }

    /** One step of iterative refinement, from the reduced gradient at {@link #candidate}, which tightens the certificate. */
    private void refineMinimiser(FaceMap map, double[] out) {
        Vectors.multiply(map.inverse, gradient, out);
        for (int i = 0; i < out.length; i++) {
            out[i] = constraints.clip(i, candidate[i] - out[i]);
        }
    }

    private boolean satisfiesSumAndRadius(ConstraintSet.Part part) {
        if (part.hasRadius()) {
            double squaredNorm = Vectors.dot(candidate, candidate, part.from(), part.to());
            return squaredNorm < part.radius() * part.radius();
        }
        double excess = -part.sum();
        double magnitude = 0;
        for (int i = part.from(); part.hasSum() && i < part.to(); i++) {
            excess += candidate[i];
            magnitude += Math.abs(candidate[i]);
        }
        return !part.hasSum() || Math.abs(excess) <= RELATIVE_ROUNDING * magnitude;
    }

    /** Returns the first free coordinate of a part, or its end if it has none. */
    private static int findAnchor(long face, ConstraintSet.Part part) {
        int anchor = part.from();
        while (anchor < part.to() && ((face >>> anchor) & FIXED) != 0) {
            anchor++;
        }
        return anchor;
    }

    private FaceMap getMap(long face) {
        FaceMap map = cache[
                (int) ((face * RandomStream.GAMMA) >>> 40 ^ (face * RandomStream.GAMMA) >>> 52) & (cache.length - 1)];
        if (map.face != face || map.hessianVersion != hessianVersion) {
            map.face = face;
            map.hessianVersion = hessianVersion;
            map.regular = computeInverse(map) && computeOrigin(map);
        }
        return map;
    }

    /** Returns false if the Hessian is singular on the face. */
    private boolean computeInverse(FaceMap map) {
        int freeCount = candidate.length - Long.bitCount(map.face);
        for (int i = 0; i < candidate.length; i++) {
            double lower = constraints.lower()[i];
            candidate[i] = ((map.face >>> i) & FIXED) == 0 ? Math.nextUp(lower) : lower;
            Arrays.fill(map.inverse[i], 0);
        }
        activeFace.factorAt(candidate, gradient);
        if (activeFace.size() != freeCount) {
            return false;
        }
        int[] free = activeFace.getFreeCoordinates();
        Arrays.fill(candidate, 0);
        for (int column = 0; column < freeCount; column++) {
            candidate[free[column]] = 1;
            activeFace.solve(candidate, gradient);
            candidate[free[column]] = 0;
            for (int row = 0; row < freeCount; row++) {
                map.inverse[free[row]][free[column]] = gradient[row];
            }
        }
        return true;
    }

    /** Takes a Newton step from one point of the face's affine hull. Returns false if a sum has no free coordinate. */
    private boolean computeOrigin(FaceMap map) {
        for (ConstraintSet.Part part : parts) {
            double remainder = part.sum();
            for (int i = part.from(); i < part.to(); i++) {
                long state = (map.face >>> i) & FIXED;
                map.origin[i] = state == 0
                        ? 0
                        : state == AT_LOWER
                                ? constraints.lower()[i]
                                : constraints.upper()[i];
                remainder -= map.origin[i];
            }
            if (part.hasSum()) {
                int anchor = findAnchor(map.face, part);
                if (anchor == part.to()) {
                    return false;
                }
                map.origin[anchor] = remainder;
            }
        }
        Vectors.multiply(matrix, map.origin, gradient);
        Vectors.multiply(map.inverse, gradient, candidate);
        Vectors.addScaled(-1, candidate, map.origin);
        return true;
    }
}
