package dev.gesso.demo;

import dev.gesso.color.Colors;

/** Ramps from night blue to nearly white. Ice turns to ember by way of orchid, since their direct blend is grey. */
final class Palette {
    static final int BACKGROUND = 0x080A1AFF;

    private static final int[] ICE = {0x1B2260, 0x24389C, 0x1F68D4, 0x19A7E0, 0x4FE0DA, 0xC4FFEC};
    private static final int[] ORCHID = {0x221E62, 0x412CA8, 0x6C44E0, 0xA468F8, 0xDC9CFF, 0xFCE6FF};
    private static final int[] EMBER = {0x2A1C60, 0x6A2496, 0xC42C8C, 0xFA5564, 0xFFA548, 0xFFE9A8};
    private static final int STEPS = 128;

    private final int[] colors = new int[STEPS * STEPS];

    Palette() {
        for (int i = 0; i < colors.length; i++) {
            int row = i / STEPS;
            float lean = 2 * row / (STEPS - 1f) - 1;
            float brightness = (i % STEPS) / (STEPS - 1f);
            colors[i] =
                    Colors.lerp(along(ORCHID, brightness), along(lean < 0 ? ICE : EMBER, brightness), Math.abs(lean));
        }
    }

    /** Both arguments run from 0 to 1. */
    int color(float warmth, float brightness) {
        return colors[step(warmth) * STEPS + step(brightness)];
    }

    private static int step(float fraction) {
        return Math.max(0, Math.min(STEPS - 1, (int) (fraction * STEPS)));
    }

    private static int along(int[] ramp, float fraction) {
        float position = fraction * (ramp.length - 1);
        int stop = Math.min((int) position, ramp.length - 2);
        return Colors.lerp(Colors.rgb(ramp[stop]), Colors.rgb(ramp[stop + 1]), position - stop);
    }
}
