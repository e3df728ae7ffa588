package io.saddlery.formats.matrix;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads the parts of a large file on one thread each. */
final class ParallelParts {
    private ParallelParts() {}

    /** Returns the results in order. If parts fail, throws the first one's exception. */
    static <T> List<T> map(int partCount, IntFunction<T> reader) {
        if (partCount == 1) {
            return List.of(reader.apply(0));
        }
        List<Callable<T>> tasks = new ArrayList<>();
        IntStream.range(0, partCount).forEach(part -> tasks.add(() -> reader.apply(part)));
        try (ExecutorService executor = Executors.newFixedThreadPool(partCount)) {
            List<T> results = new ArrayList<>();
            for (Future<T> result : tasks.stream().map(executor::submit).toList()) {
                results.add(result.get());
            }
            return List.copyOf(results);
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) Objects.requireNonNull(failure.getCause());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("reading was interrupted");
        }
    }
}
