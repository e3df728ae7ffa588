package io.saddlery.report;

/** The count of numbers of one kind that the page may still embed. It bounds the time that the page takes to open. */
final class PageBudget {
    private long remainingCount;

    PageBudget(long count) {
        remainingCount = count;
    }

    long getRemainingCount() {
        return remainingCount;
    }

    /** Deducts {@code count} and returns true, unless fewer remain. */
    boolean tryReserve(long count) {
        boolean fits = count <= remainingCount;
        remainingCount -= fits ? count : 0;
        return fits;
    }
}
