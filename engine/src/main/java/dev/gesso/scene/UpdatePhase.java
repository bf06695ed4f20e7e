package dev.gesso.scene;

import dev.gesso.scene.FrameStatistics.Timing;

/**
 * The phases of {@link Ui#update}, in order. Each runs the {@link Job}s that are due in it, and then the work that is listed here.
 * A phase with nothing to do is skipped.
 *
 * <p>Those from {@link #HOVER} to {@link #FOLLOW} react to the layout. If any has run, those from {@link #PRE_LAYOUT} to
 * {@link #CULLING} run a second time, so that what they changed is drawn in this frame.
 */
public enum UpdatePhase {
    /** The tasks from {@link Ui#post}. */
    POSTED_TASKS(Timing.NONE),
    /** The jobs from {@link Ui#runLater}, {@link Ui#runAfter} and {@link Ui#runEvery}. */
    TIMERS(Timing.TWEENS),
    /** {@link Tweens} move. */
    TWEENS(Timing.TWEENS),
    /** {@link Ticker}s tick. */
    TICKERS(Timing.TWEENS),

    /** {@link CanvasElement}s get ready for layout, and {@link TransformWatcher}s report. */
    PRE_LAYOUT(Timing.LAYOUT),
    /** Groups, fitters and then {@link CanvasElement}s size and place nodes. */
    LAYOUT(Timing.LAYOUT),
    /** Scroll views follow their content. It waits while the screen has no area. */
    SCROLL(Timing.LAYOUT),
    /** {@link CanvasElement}s follow the new rects. */
    POST_LAYOUT(Timing.LAYOUT),
    /** Clips hide and show graphics. */
    CULLING(Timing.CULLING),

    /** Hover and focus scopes follow what has moved. */
    HOVER(Timing.NONE),
    /** {@link UpdateObserver#onLaidOut}. */
    OBSERVERS(Timing.NONE),
    /** Windows and dialogs move back onto the screen. It waits while the screen has no area. */
    CONFINE(Timing.NONE),
    /** Scroll views bring back a selection that was pushed out of them. It waits while the screen has no area. */
    REVEAL(Timing.NONE),
    /** Popups, tooltips and the focus ring follow their nodes. It waits while the screen has no area. */
    FOLLOW(Timing.NONE),

    /** Dirty graphics rebuild, and {@link CanvasElement}s get pre-render and late pre-render. */
    GRAPHICS(Timing.GRAPHICS),
    /** Clips and the draw order are brought up to date. */
    ORDER(Timing.ORDER);

    /** Stands for the phase in a set of phases, which is an int. */
    @SuppressWarnings("EnumOrdinal") // The order of the phases is their meaning.
    final int bit = 1 << ordinal();

    /** Which figure of the statistics gets the phase's time. */
    final Timing timing;

    UpdatePhase(Timing timing) {
        this.timing = timing;
    }

    /** Returns the set of the phases from this one to a later one. */
    int through(UpdatePhase last) {
        return 2 * last.bit - bit;
    }

    /** Returns the set of this phase alone, or the empty set. */
    int when(boolean condition) {
        return condition ? bit : 0;
    }
}
