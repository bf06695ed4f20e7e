package dev.gesso.examples.gallery.art;

import dev.gesso.color.Colors;
import java.util.List;

/** The gallery's colours: a ramp of slate blues for surfaces, and a few warm and cool accents. */
public final class Palette {
    public static final int INK = 0x0C0E18FF;
    public static final int BACKGROUND = 0x10121DFF;
    public static final int WELL = 0x131625FF;
    public static final int CARD = 0x1C2033FF;
    public static final int RAISED = 0x2B3150FF;
    public static final int MUTED = 0x4A5380FF;
    public static final int STEEL = 0xA9B6D9FF;
    public static final int PAPER = 0xF4F1EAFF;

    public static final int RED = 0xFF5470FF;
    public static final int ORANGE = 0xFF8E4DFF;
    public static final int GOLD = 0xFFC857FF;
    public static final int GREEN = 0x45DB9CFF;
    public static final int BLUE = 0x4DB5FFFF;
    public static final int VIOLET = 0xA47BFFFF;
    public static final int WOOD = 0x9C6644FF;

    private static final List<Integer> ACCENTS = List.of(RED, ORANGE, GOLD, GREEN, BLUE, VIOLET);

    private Palette() {}

    /** Returns an accent, going round them for any index. */
    public static int accent(int index) {
        return ACCENTS.get(Math.floorMod(index, ACCENTS.size()));
    }

    public static int lighter(int color, float amount) {
        return Colors.lerp(color, 0xFFFDF5FF, amount);
    }

    /** Darkens towards purple, which keeps shadows from going muddy. */
    public static int darker(int color, float amount) {
        return Colors.lerp(color, 0x2A0F3DFF, amount);
    }
}
