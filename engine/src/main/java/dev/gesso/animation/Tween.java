package dev.gesso.animation;

import static dev.gesso.check.internal.Checks.requireNotNegative;

import dev.gesso.Subscription;
import dev.gesso.guard.internal.CallbackList;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One value on its way from a start to an end. It is running from the moment it is made, and first moves in the next
 * update, so there is time to configure it:
 *
 * <pre>{@code
 * ui.tweens().scale(button, 1.1f, 1.1f, 0.2f).setEasing(Easing.BACK_OUT).onComplete(this::ready);
 * }</pre>
 */
public final class Tween {
    /** A count of repeats that never runs out. */
    public static final int FOREVER = -1;

    private static final double SAME_MOMENT = 1e-6;

    final @Nullable Object owner;

    /** What the tween is registered under, if a later one can replace it. */
    final @Nullable Object slot;

    /** The last tween of the same property before this one, until this one sets off. */
    @Nullable Tween earlier;

    boolean ignoresTimeScale;

    /** Whether it is in its timeline's list, where it stays until the update after it has ended. */
    boolean listed;

    private final Timeline timeline;
    private final Supplier<FloatSetter> setOff;
    private final Runnable start = this::start;
    private @Nullable FloatSetter setter;
    private float duration;
    private Easing easing = Easing.CUBIC_OUT;
    private @Nullable CallbackList<Runnable> completions;
    private double elapsed;
    private float delay;
    private int repeats;
    private boolean yoyo;
    private boolean running;
    private boolean completed;

    /** Whether its clock has run since it started. Until then it sets nothing. */
    private boolean ticked;

    Tween(
            Timeline timeline,
            @Nullable Object owner,
            @Nullable Object slot,
            float seconds,
            Supplier<FloatSetter> setOff) {
        this.timeline = timeline;
        this.owner = owner;
        this.slot = slot;
        this.setOff = setOff;
        setDuration(seconds);
    }

    /** Returns how many seconds one play takes. */
    public float duration() {
        return duration;
    }

    /** Sets how many seconds one play takes, as for a {@link #restart}. */
    public Tween setDuration(float seconds) {
        duration = requireNotNegative("A tween's duration", seconds);
        return this;
    }

    /** Returns the curve. */
    public Easing easing() {
        return easing;
    }

    /** Sets the curve. The default is {@link Easing#CUBIC_OUT}: a quick start and a soft landing. */
    public Tween setEasing(Easing newEasing) {
        easing = Objects.requireNonNull(newEasing, "easing");
        return this;
    }

    /** Returns how many seconds pass between its start and its first move; at first 0. */
    public float delay() {
        return delay;
    }

    /** Sets how many seconds pass before it sets off, from the value of that moment. Earlier tweens run until then. */
    public Tween setDelay(float seconds) {
        delay = requireNotNegative("A tween's delay", seconds);
        return this;
    }

    /** Returns whether the tween runs on real time; at first false. */
    public boolean ignoresTimeScale() {
        return ignoresTimeScale;
    }

    /** Sets whether the tween runs on real time, as for a pause menu while the time scale is 0. */
    public Tween setIgnoreTimeScale(boolean ignore) {
        ignoresTimeScale = ignore;
        return this;
    }

    /** Returns how many more times the tween plays after the first, or {@link #FOREVER}; at first 0. */
    public int repeatCount() {
        return repeats;
    }

    /** Returns whether every second play runs backwards. */
    public boolean isBackAndForth() {
        return yoyo;
    }

    /**
     * Sets how many more times the tween plays after the first, or {@link #FOREVER}. An endless tween rests while its node
     * is inactive.
     *
     * @param backAndForth whether every second play runs backwards
     */
    public Tween setRepeat(int count, boolean backAndForth) {
        if (count < FOREVER) {
            throw new IllegalArgumentException("A tween repeats 0 or more times, or FOREVER, not " + count);
        }
        repeats = count;
        yoyo = backAndForth;
        return this;
    }

    /** Adds an action that runs each time the tween reaches its end, and at once if it is there now. A cancel runs none. */
    public Subscription onComplete(Runnable action) {
        completions = completions == null ? new CallbackList<>() : completions;
        Subscription subscription = completions.add(Objects.requireNonNull(action, "action"));
        if (completed) {
            timeline.runGuarded(owner, action);
        }
        return subscription;
    }

    /**
     * Plays from the beginning, whether it is running or has ended, as if it had just been made with the same settings. For a tween
     * from {@code value} this allocates nothing, so one can serve an effect that comes often.
     */
    public Tween restart() {
        timeline.runGuarded(owner, start);
        return this;
    }

    /** Returns whether it has yet to end. One that is waiting out its delay is running. */
    public boolean isRunning() {
        return running && (owner == null || !timeline.isGone(owner));
    }

    /** Stops, and leaves the value where it is. */
    public void cancel() {
        running = false;
    }

    /** Jumps to the end at once, if the tween is still running. */
    public void complete() {
        if (isRunning()) {
            running = false;
            replaceEarlier();
            set(yoyo && repeats % 2 == 1 ? 0 : 1);
            // The setter may have restarted it.
            completed = !running;
            if (completions != null) {
                completions.forEach(this, (action, tween) -> tween.runCompletion(action));
            }
        }
    }

    /** Puts this at the head of its property's chain, which it may be in already if it is starting again. */
    void follow(@Nullable Tween latest) {
        if (latest != this) {
            for (Tween later = latest; later != null; later = later.earlier) {
                later.earlier = later.earlier == this ? earlier : later.earlier;
            }
            earlier = latest;
        }
    }

    boolean isEndless() {
        return repeats == FOREVER;
    }

    void pass(float seconds) {
        elapsed += seconds;
        ticked = true;
        if (elapsed >= delay) {
            replaceEarlier();
        }
    }

    /** Time stands still for an endless tween of a hidden node, but it does replace those that could never be seen before it. */
    void rest() {
        if (elapsed >= delay) {
            replaceEarlier();
        }
        while (earlier != null && earlier.isEndless() && earlier.delay - earlier.elapsed >= delay - elapsed) {
            earlier.cancel();
            earlier = earlier.earlier;
        }
    }

    /** Keeps the chain of earlier tweens to those that run. Called oldest first, this takes a step for each. */
    void dropEndedEarlier() {
        while (earlier != null && !earlier.isRunning()) {
            earlier = earlier.earlier;
        }
    }

    void apply() {
        if (!ticked || elapsed < delay) {
            return;
        }
        double plays = (elapsed - delay) / duration;
        if (duration == 0 || (!isEndless() && plays >= repeats + 1.0)) {
            complete();
        } else {
            float progress = (float) (plays - Math.floor(plays));
            set(easing.apply(yoyo && (long) plays % 2 == 1 ? 1 - progress : progress));
        }
    }

    private void runCompletion(Runnable action) {
        try {
            timeline.runGuarded(owner, action);
        } catch (Throwable failure) {
            timeline.failed(owner, failure);
        }
    }

    private void start() {
        elapsed = 0;
        ticked = false;
        setter = null;
        running = true;
        completed = false;
        timeline.add(this);
    }

    /** Cancels the property's earlier tweens, except those that are due to end by the time this one sets off. */
    private void replaceEarlier() {
        for (; earlier != null; earlier = earlier.earlier) {
            if (earlier.isEndless() || earlier.timeLeft() > delay - elapsed + SAME_MOMENT || !running) {
                earlier.cancel();
            }
        }
    }

    private double timeLeft() {
        return delay + duration * (repeats + 1.0) - elapsed;
    }

    private void set(float progress) {
        if (setter == null) {
            setter = setOff.get();
        }
        setter.set(progress);
    }
}
