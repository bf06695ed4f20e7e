package dev.gesso.scene;

import dev.gesso.color.Colors;

/**
 * The tint that shows a control's state, which is drawn together with the renderer's own. A program reads the two together, so
 * when it sets back what it has read, the state must be taken out again or it would stay for good.
 */
final class StateTint {
    private static final int RGB = 0xFFFFFF00;

    int color = Colors.WHITE;

    /** What showed when the program last replaced a white tint, as it does between saving a colour and restoring it. */
    private int shownUntinted = Colors.WHITE;

    /** Returns what is drawn for one of the renderer's own tints. */
    int over(int own) {
        return Colors.withAlpha(Colors.multiply(own, color), over(Colors.alpha(own)));
    }

    /** Returns what is drawn for one of the renderer's own alphas. */
    float over(float ownAlpha) {
        return Math.min(ownAlpha, Colors.alpha(color));
    }

    /** Notes that a program sets a colour in place of the present one, and returns the renderer's own tint that it means. */
    int takeColor(int given, int present) {
        if (present == Colors.WHITE) {
            shownUntinted = color;
        }
        if (given == over(present)) {
            return present;
        }
        if (given == shownUntinted) {
            return Colors.WHITE;
        }
        boolean onlyAlphaDiffers = (given & RGB) == (over(present) & RGB);
        return onlyAlphaDiffers ? (present & RGB) | (given & ~RGB) : given;
    }

    /** Returns the alpha that a program means. The state's stands for all those that it hides, but 0 always means 0. */
    float meantBy(float given, float present) {
        if (given == 0 || given != Colors.alpha(color)) {
            return given;
        }
        return present >= given ? present : 1;
    }
}
