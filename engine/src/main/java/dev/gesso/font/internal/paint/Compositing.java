package dev.gesso.font.internal.paint;

import static org.lwjgl.util.freetype.FreeType.*;

import org.joml.Vector3f;
import org.joml.Vector4f;

/** Merges premultiplied colours by the formulas of the W3C's "Compositing and Blending Level 1", as COLR asks. */
final class Compositing {
    private final Vector3f above = new Vector3f();
    private final Vector3f below = new Vector3f();
    private final Vector3f blended = new Vector3f();

    /** Replaces {@code backdrop} by the result. A mode that is not known clears it. */
    void merge(int mode, Vector4f source, Vector4f backdrop) {
        if (mode >= FT_COLR_COMPOSITE_SCREEN && mode <= FT_COLR_COMPOSITE_HSL_LUMINOSITY) {
            blend(mode, source, backdrop);
        } else {
            float sourceShare = sourceShare(mode, backdrop.w);
            backdrop.mul(backdropShare(mode, source.w)).fma(sourceShare, source);
        }
    }

    private static float sourceShare(int mode, float backdropAlpha) {
        return switch (mode) {
            case FT_COLR_COMPOSITE_SRC, FT_COLR_COMPOSITE_SRC_OVER, FT_COLR_COMPOSITE_PLUS -> 1;
            case FT_COLR_COMPOSITE_SRC_IN, FT_COLR_COMPOSITE_SRC_ATOP -> backdropAlpha;
            case FT_COLR_COMPOSITE_DEST_OVER,
                    FT_COLR_COMPOSITE_SRC_OUT,
                    FT_COLR_COMPOSITE_DEST_ATOP,
                    FT_COLR_COMPOSITE_XOR -> 1 - backdropAlpha;
            default -> 0;
        };
    }

    private static float backdropShare(int mode, float sourceAlpha) {
        return switch (mode) {
            case FT_COLR_COMPOSITE_DEST, FT_COLR_COMPOSITE_DEST_OVER, FT_COLR_COMPOSITE_PLUS -> 1;
            case FT_COLR_COMPOSITE_DEST_IN, FT_COLR_COMPOSITE_DEST_ATOP -> sourceAlpha;
            case FT_COLR_COMPOSITE_SRC_OVER,
                    FT_COLR_COMPOSITE_DEST_OUT,
                    FT_COLR_COMPOSITE_SRC_ATOP,
                    FT_COLR_COMPOSITE_XOR -> 1 - sourceAlpha;
            default -> 0;
        };
    }

    /** Each colour shows where it is alone, and their blend where they overlap. */
    private void blend(int mode, Vector4f source, Vector4f backdrop) {
        float overlap = source.w * backdrop.w;
        if (overlap == 0) {
            backdrop.add(source);
            return;
        }
        above.set(source.x, source.y, source.z).div(source.w);
        below.set(backdrop.x, backdrop.y, backdrop.z).div(backdrop.w);
        switch (mode) {
            case FT_COLR_COMPOSITE_HSL_HUE -> recolor(above, saturation(below), luminosity(below));
            case FT_COLR_COMPOSITE_HSL_SATURATION -> recolor(below, saturation(above), luminosity(below));
            case FT_COLR_COMPOSITE_HSL_COLOR -> recolor(above, saturation(above), luminosity(below));
            case FT_COLR_COMPOSITE_HSL_LUMINOSITY -> recolor(below, saturation(below), luminosity(above));
            default ->
                blended.set(
                        channel(mode, above.x, below.x),
                        channel(mode, above.y, below.y),
                        channel(mode, above.z, below.z));
        }
        merge(FT_COLR_COMPOSITE_XOR, source, backdrop);
        backdrop.add(blended.x * overlap, blended.y * overlap, blended.z * overlap, overlap);
    }

    private static float channel(int mode, float source, float backdrop) {
        return switch (mode) {
            case FT_COLR_COMPOSITE_SCREEN -> source + backdrop - source * backdrop;
            case FT_COLR_COMPOSITE_OVERLAY -> hardLight(backdrop, source);
            case FT_COLR_COMPOSITE_DARKEN -> Math.min(source, backdrop);
            case FT_COLR_COMPOSITE_LIGHTEN -> Math.max(source, backdrop);
            case FT_COLR_COMPOSITE_COLOR_DODGE -> dodge(source, backdrop);
            case FT_COLR_COMPOSITE_COLOR_BURN -> 1 - dodge(1 - source, 1 - backdrop);
            case FT_COLR_COMPOSITE_HARD_LIGHT -> hardLight(source, backdrop);
            case FT_COLR_COMPOSITE_SOFT_LIGHT -> softLight(source, backdrop);
            case FT_COLR_COMPOSITE_DIFFERENCE -> Math.abs(source - backdrop);
            case FT_COLR_COMPOSITE_EXCLUSION -> source + backdrop - 2 * source * backdrop;
            default -> source * backdrop;
        };
    }

    private static float dodge(float source, float backdrop) {
        return backdrop <= 0 ? 0 : source >= 1 ? 1 : Math.min(1, backdrop / (1 - source));
    }

    private static float hardLight(float source, float backdrop) {
        return source <= 0.5f ? 2 * source * backdrop : 1 - 2 * (1 - source) * (1 - backdrop);
    }

    private static float softLight(float source, float backdrop) {
        if (source <= 0.5f) {
            return backdrop - (1 - 2 * source) * backdrop * (1 - backdrop);
        }
        float lightest =
                backdrop <= 0.25f ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : (float) Math.sqrt(backdrop);
        return backdrop + (2 * source - 1) * (lightest - backdrop);
    }

    /** Makes the blend a colour's hue at some luminosity, with as much of a saturation as stays in range. */
    private void recolor(Vector3f hue, float saturation, float luminosity) {
        float own = luminosity(hue);
        blended.set(hue).sub(own, own, own);
        float scale = 0;
        if (saturation(hue) > 1e-4f) {
            float room = Math.min(luminosity / -least(blended), (1 - luminosity) / greatest(blended));
            scale = Math.min(saturation / saturation(hue), room);
        }
        blended.mul(scale).add(luminosity, luminosity, luminosity);
    }

    private static float luminosity(Vector3f color) {
        return color.dot(0.3f, 0.59f, 0.11f);
    }

    private static float saturation(Vector3f color) {
        return greatest(color) - least(color);
    }

    private static float least(Vector3f color) {
        return Math.min(color.x, Math.min(color.y, color.z));
    }

    private static float greatest(Vector3f color) {
        return Math.max(color.x, Math.max(color.y, color.z));
    }
}
