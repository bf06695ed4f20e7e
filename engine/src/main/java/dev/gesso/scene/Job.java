package dev.gesso.scene;

import static dev.gesso.check.internal.Checks.requireNotNegative;
import static dev.gesso.check.internal.Checks.requirePositive;

import dev.gesso.Subscription;
import java.util.Objects;

/**
 * An action that runs in one phase of {@link Ui#update}: soon, after a delay or repeatedly. A job can be scheduled again and again
 * without allocating. For the simple cases there are {@link Ui#runLater}, {@link Ui#runAfter} and {@link Ui#runEvery}.
 *
 * <pre>{@code
 * Job search = new Job(field, UpdatePhase.TIMERS, this::search);
 * field.onValueChanged(text -> search.scheduleAfter(0.3f)); // Once the typing pauses.
 * }</pre>
 *
 * <p>Each {@code schedule} method replaces what was scheduled before. Within a phase, the job that has been due longest runs first,
 * and equals run in the order they were scheduled. An exception is reported as a {@link Problem}, and cancels nothing.
 */
public final class Job implements Subscription {
    private enum Plan {
        NONE,
        ONCE,
        REPEAT,
        EVERY_UPDATE
    }

    /** Keeps a sum of float time steps from missing a deadline by rounding. */
    private static final double SLACK_SECONDS = 1e-4;

    final UpdatePhase phase;

    /** Its place in its phase's list, while it is scheduled. */
    int index;

    /** Counts up as jobs are scheduled. */
    long ticket;

    // Its secondsLeft() and ticket as its phase began, which decide its turn even if an earlier job schedules it again.
    float secondsLeftAtStart;
    long ticketAtStart;

    private final Object owner;
    private final Runnable action;
    private Plan plan = Plan.NONE;
    private boolean ignoresTimeScale;
    private double dueAt;
    private float interval;

    /** Makes a job that ends when a node is destroyed. While the node is inactive, only {@link #scheduleRepeating} waits. */
    public Job(Node owner, UpdatePhase phase, Runnable action) {
        this((Object) owner, phase, action);
    }

    /** Makes a job that is cancelled if its phase finds a component disabled. The component need not have a node yet. */
    public Job(UIBehaviour owner, UpdatePhase phase, Runnable action) {
        this((Object) owner, phase, action);
    }

    private Job(Object owner, UpdatePhase phase, Runnable action) {
        this.owner = Objects.requireNonNull(owner, "owner");
        this.phase = Objects.requireNonNull(phase, "phase");
        this.action = Objects.requireNonNull(action, "action");
    }

    /** Runs the job once, when its phase next starts, which may be in the update that is under way. */
    public Job schedule() {
        return start(Plan.ONCE, 0);
    }

    /** Runs the job once, in the first update by which some seconds have passed. */
    public Job scheduleAfter(float seconds) {
        return start(Plan.ONCE, requireNotNegative("A job's delay", seconds));
    }

    /** Runs the job after a delay and then at an interval, in seconds. Runs are at least half an interval apart, so never in a burst. */
    public Job scheduleRepeating(float delay, float newInterval) {
        requireNotNegative("A job's delay", delay);
        interval = requirePositive("A job's interval", newInterval);
        return start(Plan.REPEAT, delay);
    }

    /** Runs the job whenever its phase runs, to follow what others change. This alone is no reason for {@link Ui#needsFrame()}. */
    public Job scheduleInEveryUpdate() {
        return start(Plan.EVERY_UPDATE, 0);
    }

    /** Returns whether the job has a run to come. */
    public boolean isScheduled() {
        return plan != Plan.NONE
                && (owner instanceof Node node ? !node.isDestroyed() : ((UIBehaviour) owner).isActiveAndEnabled());
    }

    /** Returns whether its seconds are real ones, whatever the {@linkplain Ui#setTimeScale time scale} is; at first false. */
    public boolean ignoresTimeScale() {
        return ignoresTimeScale;
    }

    /** Sets whether its seconds are real ones, including those that it has left to wait. */
    public Job setIgnoreTimeScale(boolean ignore) {
        double left = plan == Plan.NONE ? 0 : dueAt - now();
        ignoresTimeScale = ignore;
        dueAt = plan == Plan.NONE ? 0 : now() + left;
        return this;
    }

    /** Drops the runs to come. The job can be scheduled again. */
    @Override
    public void cancel() {
        if (plan != Plan.NONE) {
            try (var held = ui().threads.hold()) {
                plan = Plan.NONE;
                ui().pipeline.jobs.remove(this);
            }
        }
    }

    /** Returns the real seconds until it is due: 0 or less once it is, and infinity if time alone would never make it so. */
    float secondsLeft() {
        if (!isScheduled() || (plan == Plan.REPEAT && !Node.of(owner).isActiveInHierarchy())) {
            return Float.POSITIVE_INFINITY;
        }
        double left = dueAt - now() - SLACK_SECONDS;
        float speed = ignoresTimeScale ? 1 : ui().timeScale();
        return (float) (speed == 0 && left <= 0 ? left : left / speed);
    }

    boolean needsFrame() {
        return plan != Plan.EVERY_UPDATE && secondsLeft() < Float.POSITIVE_INFINITY;
    }

    /** Plans the next run first, so that the action can cancel or replace it. */
    void run() {
        if (plan == Plan.ONCE) {
            cancel();
        } else if (plan == Plan.REPEAT) {
            dueAt = Math.max(dueAt + interval, now() + interval / 2);
        }
        try {
            action.run();
        } catch (Throwable failure) {
            ui().problems.error(Node.of(owner), "A job of " + owner + " failed in the phase " + phase, failure);
        }
    }

    private Job start(Plan newPlan, float delay) {
        try (var held = ui().threads.hold()) {
            cancel();
            plan = newPlan;
            dueAt = now() + delay;
            ui().pipeline.jobs.add(this);
        }
        return this;
    }

    private double now() {
        return ignoresTimeScale ? ui().time() : ui().scaledTime;
    }

    private Ui ui() {
        return Node.of(owner).ui;
    }
}
