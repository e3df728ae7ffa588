package io.saddlery.oracles.convex;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * The free coordinates of an active-set method, and the inverse of the Hessian on them. Each free coordinate has a
 * slot, its index in face vectors. In each part with a sum, one free coordinate is the anchor, which compensates for
 * the movement of the others.
 */
final class ActiveFace implements Stateful {
    /** The relative rounding error allowed for in a curvature. */
    private static final double CURVATURE_TOLERANCE = 2e-15;

    private final ConstraintSet constraints;
    private final Hessian hessian;
    private final ConjugateBasis basis;
    private final int[] freeCoordinates;
    private final int[] slotOf;
    private final int[] partOf;
    private final int[] anchors;
    private final double[] image;
    private final double[] gathered;
    private final double[] correction;

    ActiveFace(ConstraintSet constraints, Hessian hessian, int width) {
        this.constraints = constraints;
        this.hessian = hessian;
        int dimension = constraints.dimension();
        basis = new ConjugateBasis(dimension);
        freeCoordinates = new int[dimension];
        slotOf = new int[dimension];
        partOf = new int[dimension];
        anchors = new int[constraints.parts().size()];
        for (int p = 0; p < anchors.length; p++) {
            Arrays.fill(
                    partOf,
                    constraints.parts().get(p).from(),
                    constraints.parts().get(p).to(),
                    p);
        }
        image = new double[width];
        gathered = new double[dimension];
        correction = new double[dimension];
    }

    int size() {
        return basis.getSlotCount();
    }

    /** The coordinate in each slot. */
    int[] getFreeCoordinates() {
        return freeCoordinates;
    }

    boolean isFree(int coordinate) {
        return slotOf[coordinate] >= 0;
    }

    /** The part's anchor, or −1 if it has no sum. */
    int getAnchor(int part) {
        return anchors[part];
    }

    /** Resets to the face that contains {@code point}, without the coordinates that add no curvature. */
    void factorAt(double[] point, double[] work) {
        resetToAnchors(point);
        for (int i = 0; i < slotOf.length; i++) {
            if (!isFree(i) && constraints.isInterior(i, point[i]) && !releaseCoordinate(i, work)) {
                removeSlot(size() - 1);
            }
        }
    }

    /** As {@link #factorAt}, in d² operations, for the matrix ridge · I; parts with a sum get Helmert's contrasts. */
    void factorRidgeAt(double[] point, double ridge, double[] work) {
        resetToAnchors(point);
        for (int i = 0; i < slotOf.length; i++) {
            if (!isFree(i) && constraints.isInterior(i, point[i])) {
                int sameSumCount = 0;
                for (int s = 0; s < size(); s++) {
                    boolean sameSum = anchors[partOf[i]] >= 0 && partOf[freeCoordinates[s]] == partOf[i];
                    work[s] = sameSum ? -1 : 0;
                    sameSumCount += sameSum ? 1 : 0;
                }
                work[size()] = Math.max(1, sameSumCount);
                addSlot(i);
                basis.addDirection(work, 1 / Math.sqrt(ridge * Vectors.dot(work, work, size())));
            }
        }
    }

    private void resetToAnchors(double[] point) {
        basis.clear();
        Arrays.fill(slotOf, -1);
        for (int p = 0; p < anchors.length; p++) {
            ConstraintSet.Part part = constraints.parts().get(p);
            anchors[p] = part.hasSum() ? part.from() : -1;
            if (part.hasSum()) {
                for (int i = part.from();
                        i < part.to() && !constraints.isInterior(anchors[p], point[anchors[p]]);
                        i++) {
                    anchors[p] = i;
                }
                addSlot(anchors[p]);
            }
        }
    }

    private void addSlot(int coordinate) {
        freeCoordinates[size()] = coordinate;
        slotOf[coordinate] = size();
        basis.addSlot();
    }

    /**
     * Frees {@code coordinate} in the last slot, and writes its conjugate direction.
     *
     * @return false if that has zero curvature; then {@link #fixBlockingSlot} or {@link #factorAt} must be called next
     */
    boolean releaseCoordinate(int coordinate, double[] direction) {
        addSlot(coordinate);
        Arrays.fill(direction, 0, size(), 0);
        direction[size() - 1] = 1;
        balanceSums(direction);
        double curvature = computeCurvature(direction);
        for (int pass = 0; pass < 2; pass++) {
            double previousCurvature = curvature;
            basis.solve(gathered, correction);
            Vectors.addScaled(-1, correction, direction, size());
            balanceSums(direction);
            curvature = computeCurvature(direction);
            if (curvature > 1e-3 * previousCurvature) {
                break;
            }
        }
        double length = computeNormBound(direction);
        double noise = CURVATURE_TOLERANCE * length * length;
        if (hessian.getEigenvalueLowerBound() == 0 && !(curvature > noise)) {
            return false;
        }
        basis.addDirection(direction, 1 / Math.sqrt(Math.max(curvature, noise)));
        return true;
    }

    private double computeCurvature(double[] direction) {
        Arrays.fill(image, 0);
        hessian.addProduct(freeCoordinates, direction, size(), image);
        return Vectors.dot(gatherFree(image), direction, size());
    }

    /** An upper bound on the norm of {@code direction} in the Hessian, to which its rounding error is proportional. */
    double computeNormBound(double[] direction) {
        double length = 0;
        for (int s = 0; s < size(); s++) {
            length += Math.abs(direction[s]) * Math.sqrt(Math.max(0, hessian.getDiagonal(freeCoordinates[s])));
        }
        return length;
    }

    /** Fixes the coordinate in {@code slot}. */
    void fixSlot(int slot) {
        basis.eliminateSlot(slot);
        removeSlot(slot);
    }

    /** Fixes the coordinate that blocked a direction of zero curvature. */
    void fixBlockingSlot(int slot, double[] nullDirection) {
        basis.cancelSlot(slot, nullDirection);
        removeSlot(slot);
    }

    private void removeSlot(int slot) {
        int leaving = freeCoordinates[slot];
        basis.removeSlot(slot);
        freeCoordinates[slot] = freeCoordinates[size()];
        slotOf[freeCoordinates[slot]] = slot;
        slotOf[leaving] = -1;
        int part = partOf[leaving];
        for (int s = 0; anchors[part] == leaving; s++) {
            if (partOf[freeCoordinates[s]] == part) {
                anchors[part] = freeCoordinates[s];
            }
        }
    }

    /** Sets each anchor's movement so that its part's sum does not change. */
    void balanceSums(double[] move) {
        int size = size();
        for (int p = 0; p < anchors.length; p++) {
            if (anchors[p] >= 0) {
                move[slotOf[anchors[p]]] = 0;
                double sum = anchors.length == 1 ? Vectors.sum(move, size) : 0;
                for (int s = 0; anchors.length > 1 && s < size; s++) {
                    sum += partOf[freeCoordinates[s]] == p ? move[s] : 0;
                }
                move[slotOf[anchors[p]]] = -sum;
            }
        }
    }

    /** Returns the free entries of {@code vector} by slot; valid only until the next call of any method. */
    double[] gatherFree(double[] vector) {
        int size = size();
        for (int s = 0; s < size; s++) {
            gathered[s] = vector[freeCoordinates[s]];
        }
        return gathered;
    }

    /** Writes A⁻¹ · vector on the face, by slot. */
    void solve(double[] vector, double[] out) {
        basis.solve(gatherFree(vector), out);
    }

    /** As {@link #solve}, but the result must be multiplied by the returned power of two, so it cannot overflow. */
    double solveNormalised(double[] vector, double[] out) {
        gatherFree(vector);
        Arrays.fill(gathered, size(), gathered.length, 0);
        double normaliser = Vectors.computeNormaliser(Vectors.maxAbs(gathered));
        Vectors.scale(normaliser, gathered);
        basis.solve(gathered, out);
        return 1 / normaliser;
    }

    /** Updates the inverse for a rank-one term of the Hessian; see {@link ConjugateBasis#addRankOne}. */
    double addRankOne(double[] v, double[] out) {
        return basis.addRankOne(gatherFree(v), out);
    }

    @Override
    public void persist(State state) {
        state.part("directions", basis);
        state.array("members", freeCoordinates);
        state.array("slots", slotOf);
        state.array("anchors", anchors);
    }
}
