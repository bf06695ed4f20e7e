package dev.gesso.control.internal.scroll;

/**
 * The physics of scrolling along one axis. The position is the distance from the content's left or top edge to the view's, as a
 * double, since floats step by 2 at the end of a million rows. It belongs in the <em>range</em>, from 0 to the content's size less the
 * view's. The <em>overshoot</em> is how far a bounce has taken it outside.
 */
public final class ScrollAxis {
    /** Content must pass the view by this much to scroll. */
    private static final double SLACK = 0.01;

    /** The share of a drag past the edge that the content follows at first. It follows less and less, like a rubber band. */
    private static final double STIFFNESS = 0.55;

    private static final double LEAST_SPEED = 1;

    // A drag that stays within so many units for so many seconds has stopped, although a finger trembles.
    private static final double TREMOR = 3;
    private static final double STILL_SECONDS = 0.08;

    /** The most of the view that a tremor covers, for a canvas whose units are large, as in the world. */
    private static final double TREMOR_SHARE = 1 / 64.0;

    /** The settings, which a view's two axes share. */
    public static final class Feel {
        /** Whether the content has edges. */
        public boolean bounded = true;

        /** Whether a drag or a fling may pass those, and spring back. */
        public boolean elastic = true;

        public float elasticity = 0.1f;
        public boolean inertia = true;
        public float decelerationRate = 0.135f;
    }

    public boolean enabled = true;
    public boolean sticksToEnd;
    public double velocity;

    /** Whether a pointer is dragging, from {@link #grab} on. */
    boolean held;

    private final Feel feel;
    private double position;
    private double view;
    private double content;
    private double grabbedAt;
    private double lastTicked;

    /** How far, and for how long, a drag has gone since it last passed the {@link #TREMOR}. */
    private double drift;

    private double stillFor;

    // Stored at each move, since a resize needs to know what they were under the old sizes.
    private boolean atEnd = true;
    private double overshoot;

    /** A position that was asked for, kept until layout has settled what is in range; or NaN. */
    private double goal = Double.NaN;

    private boolean goalIsShare;

    ScrollAxis(Feel feel) {
        this.feel = feel;
    }

    public double position() {
        return position;
    }

    public double view() {
        return view;
    }

    public double content() {
        return content;
    }

    public double range() {
        return rangeOf(view, content);
    }

    static double rangeOf(double view, double content) {
        return content - view > SLACK ? content - view : 0;
    }

    /** Returns how far through the range the position is. */
    public double share() {
        return range() > 0 ? position / range() : 0;
    }

    /** Returns the share of the content that is in view. */
    public double visibleShare() {
        return range() > 0 ? (view - Math.abs(overshoot)) / content : 1;
    }

    public boolean isAtEnd() {
        return atEnd;
    }

    public boolean canMove() {
        return enabled && (range() > 0 || !feel.bounded);
    }

    boolean hasGoal() {
        return !Double.isNaN(goal);
    }

    /** Takes new sizes. They never add to an overshoot, so content that shrinks does not bounce. */
    public void resize(double newView, double newContent) {
        view = newView;
        content = newContent;
        boolean returning = velocity * overshoot < 0;
        if (sticksToEnd && atEnd && !held) {
            place(range() + overshoot);
        } else if (!feel.bounded) {
            place(position);
        } else {
            place(Math.max(Math.min(0, overshoot), Math.min(position, range() + Math.max(0, overshoot))));
        }
        // Content that arrives during a bounce ends it, and the spring's speed must not become a fling.
        if (returning && overshoot == 0) {
            velocity = 0;
        }
    }

    /** Follows a change in how much content lies before the view, which is no motion. A {@link #resize} must follow. */
    public void shift(double distance) {
        position += distance;
        grabbedAt += distance;
        lastTicked += distance;
        goal += goalIsShare ? 0 : distance;
    }

    /** Follows the program's own move of the content, which unlike a {@link #shift} can take the view from its end. */
    void displace(double distance) {
        shift(distance);
        // A move back of under a unit is only the rounding to whole pixels.
        atEnd &= distance > -1;
    }

    /** Goes to a position, or a share of the range, now and again at each {@link #pursueGoal}. */
    void setGoal(double target, boolean isShare) {
        goal = target;
        goalIsShare = isShare;
        velocity = 0;
        pursueGoal();
    }

    void pursueGoal() {
        if (hasGoal()) {
            moveTo(goalIsShare ? goal * range() : goal);
        }
    }

    public void dropGoal() {
        goal = Double.NaN;
    }

    /** Goes as near to a position as the range allows, and stops. Returns whether that was a move. */
    public boolean jumpTo(double target) {
        velocity = 0;
        return moveTo(target);
    }

    /** Moves as little as shows the content from start to end. If that is longer than the view, it shows the start. */
    public void reveal(double start, double end, double margin) {
        double target = revealing(start, end, margin);
        if (!Double.isNaN(target)) {
            jumpTo(target);
        }
    }

    /** Returns whether {@link #reveal} would move, for a start and an end that are measured from the view's edge. */
    public boolean wouldReveal(double start, double end, double margin) {
        return Math.abs(limit(revealing(position + start, position + end, margin)) - position) > 1;
    }

    /** Returns the position that shows the content from start to end, or NaN to leave the view alone. */
    private double revealing(double start, double end, double margin) {
        double room = Math.max(0, Math.min(margin, (view - (end - start)) / 2));
        boolean fillsView = start <= position && end >= position + view;
        return enabled && !fillsView ? Math.min(start - room, Math.max(position, end + room - view)) : Double.NaN;
    }

    void grab() {
        held = true;
        velocity = 0;
        lastTicked = position;
        drift = 0;
        stillFor = 0;
        // Undoes the rubber band, so that catching a bounce does not move it.
        double stretch = Math.min(Math.abs(overshoot), 0.99 * view);
        double pull = stretch > 0 ? stretch * view / (STIFFNESS * (view - stretch)) : 0;
        grabbedAt = position - overshoot + Math.copySign(pull, overshoot);
    }

    /** Follows a pointer that has gone so far since {@link #grab}, if this axis can move. */
    void drag(double distance) {
        if (!canMove()) {
            return;
        }
        double wanted = grabbedAt + distance;
        double limited = limit(wanted);
        double pull = feel.elastic ? STIFFNESS * (wanted - limited) : 0;
        place(pull == 0 ? limited : limited + view * pull / (Math.abs(pull) + view));
    }

    /** Returns whether there is more to come. A fling waits until layout has said where it starts. */
    boolean tick(double seconds) {
        if (seconds > 0 && held) {
            measureSpeed(seconds);
        } else if (seconds > 0 && overshoot != 0) {
            spring(seconds);
        } else if (seconds > 0 && velocity != 0 && view > 0 && !hasGoal()) {
            coast(seconds);
        }
        return held || velocity != 0 || overshoot != 0;
    }

    private void measureSpeed(double seconds) {
        double moved = position - lastTicked;
        lastTicked = position;
        drift += moved;
        stillFor += seconds;
        if (Math.abs(drift) > Math.min(TREMOR, TREMOR_SHARE * view)) {
            drift = 0;
            stillFor = 0;
        }
        boolean moving = feel.inertia && stillFor < STILL_SECONDS;
        velocity = moving ? velocity + (moved / seconds - velocity) * Math.min(1, 10 * seconds) : 0;
    }

    private boolean moveTo(double target) {
        double before = position;
        place(limit(target));
        grabbedAt += position - before;
        lastTicked = position;
        return position != before;
    }

    private void coast(double seconds) {
        velocity *= Math.pow(feel.decelerationRate, seconds);
        if (Math.abs(velocity) < LEAST_SPEED || !feel.inertia || !canMove()) {
            velocity = 0;
        }
        double wanted = position + velocity * seconds;
        double limited = limit(wanted);
        if (wanted == limited) {
            place(wanted);
        } else if (!feel.elastic) {
            jumpTo(limited);
        } else {
            // The spring has the rest of the step, or a long frame would fling the content out of sight.
            place(limited);
            spring((wanted - limited) / velocity);
        }
    }

    /** The exact motion of a critically damped spring, so it is the same at any frame rate. */
    private void spring(double seconds) {
        double bound = position - overshoot;
        double rate = 2 / Math.max(1e-4, feel.elasticity);
        double decay = Math.exp(-rate * seconds);
        double push = (velocity + rate * overshoot) * seconds;
        double next = (overshoot + push) * decay;
        velocity = (velocity - rate * push) * decay;
        boolean rests = Math.abs(velocity) < LEAST_SPEED && Math.abs(next) < 0.1;
        if (rests || next * overshoot < 0 || !feel.elastic) {
            jumpTo(bound);
        } else {
            place(bound + next);
        }
    }

    private double limit(double target) {
        return feel.bounded ? Math.max(0, Math.min(target, range())) : target;
    }

    private void place(double newPosition) {
        position = newPosition;
        overshoot = newPosition - limit(newPosition);
        atEnd = newPosition >= range() - SLACK;
    }
}
