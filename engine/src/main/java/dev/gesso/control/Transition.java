package dev.gesso.control;

/** How a {@link Selectable} shows its state. See {@link ColorBlock} and {@link SpriteState}. */
@FunctionalInterface
public interface Transition {
    /** Shows nothing. */
    Transition NONE = (control, instant) -> {};

    /**
     * Shows {@link Selectable#state()}. It is called when that changes, or the hover or the focus's visibility does.
     *
     * @param instant whether to skip any animation, as when the control has just appeared
     */
    void apply(Selectable control, boolean instant);

    /** Undoes what this did to the target graphic, because it or the transition is being replaced, or the control disabled. */
    default void clear(Selectable control) {}

    /** Returns how long a change takes, which is also how long a submit shows as a press. */
    default float fadeDuration() {
        return 0.1f;
    }
}
