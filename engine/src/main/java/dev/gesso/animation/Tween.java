package dev.gesso.animation;

import static dev.gesso.check.internal.Checks.requireNotNegative;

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
    @Nullable
    Object slot;

    /** The last tween of the same property before this one, until this one sets off. */
    @Nullable
    Tween earlier;

    boolean ignoresTimeScale;

    private final Timeline timeline;
    private final Supplier<FloatSetter> setOff;
    private @Nullable FloatSetter setter;
    private final float duration;
    private Easing easing = Easing.CUBIC_OUT;
    private @Nullable Runnable completion;
    private double elapsed;
    private float delay;
    private int repeats;
    private boolean yoyo;
    private boolean running = true;
    private boolean completed;

    Tween(Timeline timeline, @Nullable Object owner, float duration, Supplier<FloatSetter> setOff) {
        this.timeline = timeline;
        this.owner = owner;
        this.duration = requireNotNegative("A tween's duration", duration);
        this.setOff = setOff;
    }

    /** Sets the curve. The default is {@link Easing#CUBIC_OUT}: a quick start and a soft landing. */
    public Tween setEasing(Easing newEasing) {
        easing = Objects.requireNonNull(newEasing, "easing");
        return this;
    }

    /** Sets how many seconds pass before it sets off, from the value of that moment. Earlier tweens run until then. */
    public Tween setDelay(float seconds) {
        delay = requireNotNegative("A tween's delay", seconds);
        return this;
    }

    /** Sets whether the tween runs on real time, as for a pause menu while the time scale is 0. */
    public Tween setIgnoreTimeScale(boolean ignore) {
        ignoresTimeScale = ignore;
        return this;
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

    /** Sets what runs once the end value has been set. It runs at once if that has happened, and never after a cancel. */
    public Tween onComplete(Runnable action) {
        completion = Objects.requireNonNull(action, "action");
        if (completed) {
            timeline.runGuarded(owner, action);
        }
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
            completed = true;
            if (completion != null) {
                timeline.runGuarded(owner, completion);
            }
        }
    }

    boolean isEndless() {
        return repeats == FOREVER;
    }

    void pass(float seconds) {
        elapsed += seconds;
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
        if (elapsed < delay) {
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

    /** One that is due to end by the time this one sets off is left to land. */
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
