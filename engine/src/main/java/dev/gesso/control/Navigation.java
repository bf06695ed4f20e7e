package dev.gesso.control;

import dev.gesso.event.MoveDirection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where the arrows and the gamepad lead from a control. A neighbour that is named wins; otherwise the mode says along which axes to
 * look for the nearest.
 *
 * <pre>{@code
 * last.setNavigation(Navigation.AUTOMATIC.with(MoveDirection.DOWN, first));
 * }</pre>
 *
 * @param wrapAround whether a search along one axis that finds nothing ahead takes the farthest control behind
 */
public record Navigation(
        Mode mode,
        boolean wrapAround,
        @Nullable Selectable left,
        @Nullable Selectable up,
        @Nullable Selectable right,
        @Nullable Selectable down) {
    /** Goes to the nearest control in any direction, which is the default. */
    public static final Navigation AUTOMATIC = of(Mode.AUTOMATIC);
    /** Goes to the nearest control on the left or the right only. */
    public static final Navigation HORIZONTAL = of(Mode.HORIZONTAL);
    /** Goes to the nearest control above or below only. */
    public static final Navigation VERTICAL = of(Mode.VERTICAL);
    /** Goes only to the neighbours that {@link #with} names. */
    public static final Navigation EXPLICIT = of(Mode.EXPLICIT);
    /** Takes a control out of navigation and Tab. A press does not select it. */
    public static final Navigation NONE = of(Mode.NONE);

    /** Where to look for a neighbour that has not been named. */
    public enum Mode {
        /** Navigation and Tab pass the control by, and a press does not select it. */
        NONE,
        /** Left and right. */
        HORIZONTAL,
        /** Up and down. */
        VERTICAL,
        /** In all four directions. */
        AUTOMATIC,
        /** Only the named neighbours count. */
        EXPLICIT
    }

    /** Refuses a null mode. */
    public Navigation {
        Objects.requireNonNull(mode, "mode");
    }

    /** Returns this with wrapping round on or off. Only the horizontal and the vertical mode wrap. */
    public Navigation withWrapAround(boolean wrap) {
        return new Navigation(mode, wrap, left, up, right, down);
    }

    /** Returns this with a neighbour named, or with null no longer named. */
    public Navigation with(MoveDirection direction, @Nullable Selectable neighbour) {
        return new Navigation(
                mode,
                wrapAround,
                direction == MoveDirection.LEFT ? neighbour : left,
                direction == MoveDirection.UP ? neighbour : up,
                direction == MoveDirection.RIGHT ? neighbour : right,
                direction == MoveDirection.DOWN ? neighbour : down);
    }

    /** Returns the neighbour that is named for a direction, or null. */
    public @Nullable Selectable neighbour(MoveDirection direction) {
        return switch (direction) {
            case LEFT -> left;
            case UP -> up;
            case RIGHT -> right;
            case DOWN -> down;
        };
    }

    boolean searches(MoveDirection direction) {
        return mode == Mode.AUTOMATIC || mode == (direction.isHorizontal() ? Mode.HORIZONTAL : Mode.VERTICAL);
    }

    boolean wraps() {
        return wrapAround && mode != Mode.AUTOMATIC;
    }

    private static Navigation of(Mode mode) {
        return new Navigation(mode, false, null, null, null, null);
    }
}
