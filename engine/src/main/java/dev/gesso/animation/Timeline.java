package dev.gesso.animation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs tweens on time that it is given. Running them allocates nothing. */
public abstract class Timeline {
    private record Slot(Object owner, String property) {}

    private final List<Tween> tweens = new ArrayList<>();
    private final Map<Object, Tween> bySlot = new HashMap<>();

    protected Timeline() {}

    /** Tweens any float, by passing its values to a setter. */
    public final Tween value(float from, float to, float seconds, FloatSetter setter) {
        return start(null, null, seconds, between(from, to, setter));
    }

    /** Returns the point a fraction of the way between two values, and at 1 exactly the second. */
    protected static float mix(float from, float to, float fraction) {
        return fraction == 1 ? to : from + (to - from) * fraction;
    }

    /** Returns a setter of the progress that passes on the value between two. */
    protected static FloatSetter between(float from, float to, FloatSetter setter) {
        requireFinite(from, to);
        return progress -> setter.set(mix(from, to, progress));
    }

    protected static void requireFinite(float first, float second) {
        if (!Float.isFinite(first + second)) {
            throw new IllegalArgumentException("A tween's values must be finite, not " + first + " and " + second);
        }
    }

    /**
     * Starts a tween whose setter gets the eased progress.
     *
     * @param owner what the tween ends with; see {@link #isGone}
     * @param property if given, the tween replaces the owner's running one for the same property
     */
    protected final Tween start(
            @Nullable Object owner, @Nullable String property, float seconds, FloatSetter progress) {
        Tween tween = new Tween(owner, seconds, progress);
        if (owner != null && property != null) {
            tween.slot = new Slot(owner, property);
            Tween replaced = bySlot.put(tween.slot, tween);
            if (replaced != null) {
                replaced.cancel();
            }
        }
        tweens.add(tween);
        return tween;
    }

    /** Moves every tween on, and returns whether there was one. Those that their setters or completions start wait for the next call. */
    protected final boolean advanceAll(float scaledSeconds, float realSeconds) {
        int count = tweens.size();
        int kept = 0;
        for (int i = 0; i < tweens.size(); i++) {
            Tween tween = tweens.get(i);
            if (i < count && tween.isRunning()) {
                advance(tween, tween.ignoresTimeScale ? realSeconds : scaledSeconds);
            }
            if (!tween.isRunning()) {
                bySlot.remove(tween.slot, tween);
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
            if (tweens.get(i).isRunning() && (scaledTimeRuns || tweens.get(i).ignoresTimeScale)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether an owner's tweens should end, unfinished. */
    protected abstract boolean isGone(Object owner);

    /** Hears of an exception from a tween's setter or completion. The tween has been cancelled. */
    protected abstract void failed(@Nullable Object owner, Throwable failure);

    private void advance(Tween tween, float seconds) {
        try {
            if (tween.owner != null && isGone(tween.owner)) {
                tween.cancel();
            } else {
                tween.advance(seconds);
            }
        } catch (Throwable failure) {
            tween.cancel();
            failed(tween.owner, failure);
        }
    }
}
