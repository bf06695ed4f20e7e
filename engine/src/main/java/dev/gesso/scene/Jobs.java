package dev.gesso.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Stream;

/** A UI's scheduled jobs, in a list for each phase. */
@SuppressWarnings("EnumOrdinal") // The order of the phases is their meaning.
final class Jobs {
    /** The set of the phases that have jobs, due or not. */
    int phases;

    private final List<ArrayList<Job>> byPhase =
            Stream.of(UpdatePhase.values()).map(phase -> new ArrayList<Job>()).toList();

    /** A heap, since sorting a long list allocates. */
    private final Queue<Job> due = new PriorityQueue<>(
            Comparator.<Job>comparingDouble(job -> job.secondsLeftAtStart).thenComparingLong(job -> job.ticketAtStart));

    private long tickets;

    void add(Job job) {
        List<Job> list = byPhase.get(job.phase.ordinal());
        job.index = list.size();
        job.ticket = tickets++;
        list.add(job);
        phases |= job.phase.bit;
    }

    void remove(Job job) {
        List<Job> list = byPhase.get(job.phase.ordinal());
        Job last = list.get(list.size() - 1);
        last.index = job.index;
        list.set(job.index, last);
        list.remove(list.size() - 1);
        phases &= ~job.phase.when(list.isEmpty());
    }

    /** Returns whether a job in some set of phases asks for a frame. */
    boolean needFrame(int among) {
        for (int left = among & phases; left != 0; left &= left - 1) {
            List<Job> list = byPhase.get(Integer.numberOfTrailingZeros(left));
            for (int i = 0; i < list.size(); i++) {
                if (list.get(i).needsFrame()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Picks the jobs for {@link #runDue}, drops those whose owner has gone, and returns how many are due. */
    int findDue(UpdatePhase phase) {
        due.clear();
        List<Job> list = byPhase.get(phase.ordinal());
        // Backwards, since cancelling a job moves the last one into its place.
        for (int i = list.size() - 1; i >= 0; i--) {
            Job job = list.get(i);
            job.secondsLeftAtStart = job.secondsLeft();
            if (job.secondsLeftAtStart <= 0) {
                job.ticketAtStart = job.ticket;
                due.add(job);
            } else if (!job.isScheduled()) {
                job.cancel();
            }
        }
        return due.size();
    }

    void runDue() {
        for (Job job = due.poll(); job != null; job = due.poll()) {
            // An earlier job may have cancelled it, put it off or destroyed its owner.
            if (job.secondsLeft() <= 0) {
                job.run();
            }
        }
    }
}
