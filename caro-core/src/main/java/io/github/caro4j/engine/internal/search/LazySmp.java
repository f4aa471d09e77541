package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs one search on several threads, by the method known as lazy SMP. Each thread searches the whole position on a
 * board of its own. The threads help each other through the transposition table and {@link CurrentlySearching}.
 *
 * <p>The caller's thread is the leader. Only the leader reports progress, and when it ends, the helper threads are
 * stopped.
 */
public final class LazySmp {
    private final Budget budget;
    private final List<Budget> shares = new ArrayList<>();
    private final List<Thread> helpers = new ArrayList<>();
    private List<SearchResult> reported = List.of();
    private long reportedNodes;

    // The helpers write these two fields, and the leader reads them after the helpers have ended.
    private List<SearchResult> ofHelpers = List.of();
    private volatile @Nullable Throwable failure;

    private LazySmp(Budget budget) {
        this.budget = budget;
    }

    /**
     * Returns the best moves, and reports the same list to {@code progress} last. All the helper threads have ended
     * when it returns.
     *
     * @param searches makes the search for one thread, and is called on that thread
     */
    public static List<SearchResult> search(
            int threads,
            Budget budget,
            SharedState shared,
            Function<Budget, RootSearch> searches,
            Consumer<List<SearchResult>> progress) {
        shared.table().beginSearch(threads);
        shared.corrections().beginSearch();
        LazySmp smp = new LazySmp(budget);
        List<SearchResult> found;
        boolean outOfNodes = false;
        try {
            RootSearch leader = searches.apply(budget);
            // A helper would not know of the proven win, and its deeper search could replace the leader's result.
            smp.start(leader.proveWinByFours() ? 1 : threads, searches);
            found = leader.run(results -> smp.report(results, progress));
            outOfNodes = budget.isOutOfNodes();
        } finally {
            smp.stop(outOfNodes);
        }
        if (smp.failure instanceof RuntimeException e) {
            throw e;
        } else if (smp.failure instanceof Error e) {
            throw e;
        }
        return smp.report(better(found, smp.ofHelpers), progress);
    }

    /**
     * Returns the results with the node count of all threads. It also reports them, unless exactly these were reported
     * last.
     */
    @SuppressWarnings("ReferenceEquality") // The first equals of a record takes a new JVM longer than a short search.
    private List<SearchResult> report(List<SearchResult> results, Consumer<List<SearchResult>> progress) {
        long nodes = budget.nodes();
        for (Budget share : shares) {
            nodes += share.publishedNodes();
        }
        List<SearchResult> counted = new ArrayList<>();
        for (SearchResult result : results) {
            counted.add(new SearchResult(result.line(), result.value(), result.depth(), nodes));
        }
        if (results != reported || nodes != reportedNodes) {
            reported = results;
            reportedNodes = nodes;
            progress.accept(counted);
        }
        return counted;
    }

    private void start(int threads, Function<Budget, RootSearch> searches) {
        shares.addAll(budget.split(threads));
        for (Budget share : shares) {
            Thread helper = new Thread(() -> handIn(searches.apply(share).run(results -> {})), "caro4j search");
            helper.setUncaughtExceptionHandler((thread, thrown) -> failure = thrown);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
    }

    private synchronized void handIn(List<SearchResult> found) {
        ofHelpers = better(found, ofHelpers);
    }

    /**
     * Waits for the helpers to end. Under a node limit they first use up their own shares, so that the amount of work
     * does not depend on which thread was fastest.
     */
    private void stop(boolean letFinish) {
        if (!letFinish) {
            shares.forEach(Budget::cancel);
        }
        boolean interrupted = false;
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                    shares.forEach(Budget::cancel);
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns the results with the faster win or, if there is no win, those of the deeper search. */
    private static List<SearchResult> better(List<SearchResult> own, List<SearchResult> other) {
        if (other.isEmpty()) {
            return own;
        }
        SearchResult first = own.get(0);
        SearchResult second = other.get(0);
        boolean won = own.size() == 1 && Values.isWin(Math.max(first.value(), second.value()));
        return (won ? second.value() > first.value() : second.depth() > first.depth()) ? other : own;
    }
}
