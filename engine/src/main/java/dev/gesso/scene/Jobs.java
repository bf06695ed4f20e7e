package dev.gesso.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A UI's scheduled jobs. Each phase has a list that is linked through its jobs, so adding and removing allocate nothing. */
@SuppressWarnings("EnumOrdinal") // The order of the phases is their meaning.
final class Jobs {
    private static final Comparator<Job> LONGEST_DUE_FIRST = Comparator.comparingDouble(Job::secondsLeft);

    private final @Nullable Job[] first = new Job[UpdatePhase.values().length];
    private final @Nullable Job[] last = new Job[first.length];
    private final List<Job> due = new ArrayList<>();

    /** The set of the phases that have jobs, due or not. */
    int phases;

    void add(Job job) {
        join(job.phase, last[job.phase.ordinal()], job);
        join(job.phase, job, null);
    }

    void remove(Job job) {
        join(job.phase, job.previous, job.next);
        job.previous = null;
        job.next = null;
    }

    boolean needFrame(UpdatePhase phase) {
        Job job = first[phase.ordinal()];
        while (job != null && !job.needsFrame()) {
            job = job.next;
        }
        return job != null;
    }

    /** Picks the jobs for {@link #runDue}, drops those whose owner has gone, and returns how many are due. */
    int findDue(UpdatePhase phase) {
        assert due.isEmpty() : "The due jobs of an earlier phase have not run";
        for (Job job = first[phase.ordinal()], next; job != null; job = next) {
            next = job.next;
            if (job.secondsLeft() <= 0) {
                due.add(job);
            } else if (!job.isScheduled()) {
                job.cancel();
            }
        }
        return due.size();
    }

    void runDue() {
        if (due.size() > 1) {
            due.sort(LONGEST_DUE_FIRST);
        }
        try {
            for (int i = 0; i < due.size(); i++) {
                // An earlier job may have cancelled it, put it off or destroyed its owner.
                if (i == 0 || due.get(i).secondsLeft() <= 0) {
                    due.get(i).run();
                }
            }
        } finally {
            due.clear();
        }
    }

    /** Makes two jobs neighbours. Null stands for the start or the end of the list. */
    private void join(UpdatePhase phase, @Nullable Job before, @Nullable Job after) {
        if (before == null) {
            first[phase.ordinal()] = after;
            phases = (phases & ~phase.bit) | phase.when(after != null);
        } else {
            before.next = after;
        }
        if (after == null) {
            last[phase.ordinal()] = before;
        } else {
            after.previous = before;
        }
    }
}
