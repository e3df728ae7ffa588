package io.saddlery.oracles.convex;

/** The input limits of these domains. */
final class ConvexDomainLimits {
    static final int MAX_DIMENSION = 1_000_000;

    private ConvexDomainLimits() {}
}
