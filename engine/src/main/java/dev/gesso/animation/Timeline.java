package dev.gesso.animation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs tweens on time that it is given. Running them allocates nothing. */
public abstract class Timeline {
    private record Slot(Object owner, String property) {}

    private final List<Tween> tweens = new ArrayList<>();

    /** The latest tween of each property. */
    private final Map<Object, Tween> bySlot = new HashMap<>();

    /** Makes one with no tweens. */
    protected Timeline() {}

    /** Tweens any float, by passing its values to a setter. */
    public final Tween value(float from, float to, float seconds, FloatSetter setter) {
        requireFinite(from, to);
        FloatSetter ofProgress = between(from, to, setter);
        return start(null, null, seconds, () -> ofProgress);
    }

    /** Returns the point a fraction of the way between two values, and at 1 exactly the second. */
    protected static float mix(float from, float to, float fraction) {
        return fraction == 1 ? to : from + (to - from) * fraction;
    }

    /** Returns a setter of the progress that passes on the value between two. */
    protected static FloatSetter between(float from, float to, FloatSetter setter) {
        return progress -> setter.set(mix(from, to, progress));
    }

    /** Throws an {@link IllegalArgumentException} unless both values are finite. */
    protected static void requireFinite(float first, float second) {
        if (!Float.isFinite(first + second)) {
            throw new IllegalArgumentException("A tween's values must be finite, not " + first + " and " + second);
        }
    }

    /**
     * Starts a tween.
     *
     * @param owner what the tween ends with; see {@link #isGone}
     * @param property if given, the tween ends the owner's earlier ones for the same property when it sets off
     * @param setOff runs after any delay, and returns what gets the eased progress from then on
     */
    protected final Tween start(
            @Nullable Object owner, @Nullable String property, float seconds, Supplier<FloatSetter> setOff) {
        Slot slot = owner != null && property != null ? new Slot(owner, property) : null;
        return new Tween(this, owner, slot, seconds, setOff).restart();
    }

    /** Returns whether there are no tweens, not even resting ones. */
    protected final boolean isEmpty() {
        return tweens.isEmpty();
    }

    /**
     * Moves every tween on, and returns whether there was one. Those that their setters or completions start or restart wait for
     * the next call.
     */
    protected final boolean advanceAll(float scaledSeconds, float realSeconds) {
        int count = tweens.size();
        // First all clocks, so that a tween which is being replaced takes no last step, and cannot complete.
        for (int i = 0; i < count; i++) {
            Tween tween = tweens.get(i);
            if (moves(tween)) {
                tween.pass(tween.ignoresTimeScale ? realSeconds : scaledSeconds);
            } else if (tween.isRunning()) {
                tween.rest();
            }
        }
        int kept = 0;
        for (int i = 0; i < tweens.size(); i++) {
            Tween tween = tweens.get(i);
            if (moves(tween)) {
                apply(tween);
            }
            tween.dropEndedEarlier();
            if (!tween.isRunning()) {
                forget(tween);
            } else if (kept++ != i) {
                tweens.set(kept - 1, tween);
            }
        }
        while (tweens.size() > kept) {
            tweens.remove(tweens.size() - 1);
        }
        return count > 0;
    }

    /** Returns whether some tween would move if real time passed. */
    protected final boolean anyMoves(boolean scaledTimeRuns) {
        for (int i = 0; i < tweens.size(); i++) {
            if (moves(tweens.get(i)) && (scaledTimeRuns || tweens.get(i).ignoresTimeScale)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether an owner's tweens should end, unfinished. */
    protected abstract boolean isGone(Object owner);

    /** Returns whether an owner cannot be seen, so that its endless tweens can rest. */
    protected abstract boolean isHidden(Object owner);

    /** Hears of an exception from a tween's setter, which cancels the tween, or from one of its completions. */
    protected abstract void failed(@Nullable Object owner, Throwable failure);

    /** Runs each start of a tween and each completion, for a subclass that guards against other threads and endless chains. */
    protected void runGuarded(@Nullable Object owner, Runnable action) {
        action.run();
    }

    /** Makes a tween that is starting, or starting again, the latest of its property. */
    void add(Tween tween) {
        if (tween.slot != null) {
            tween.follow(bySlot.put(tween.slot, tween));
        }
        if (!tween.listed) {
            tween.listed = true;
            tweens.add(tween);
        }
    }

    private boolean moves(Tween tween) {
        return tween.isRunning() && !(tween.isEndless() && tween.owner != null && isHidden(tween.owner));
    }

    private void apply(Tween tween) {
        try {
            tween.apply();
        } catch (Throwable failure) {
            tween.cancel();
            failed(tween.owner, failure);
        }
    }

    private void forget(Tween tween) {
        tween.listed = false;
        // One that was cancelled before it set off leaves its property to those before it.
        if (tween.slot != null && bySlot.remove(tween.slot, tween) && tween.earlier != null) {
            bySlot.put(tween.slot, tween.earlier);
        }
    }
}
