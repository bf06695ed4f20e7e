package dev.gesso.testing;

import dev.gesso.frame.DepthTest;
import dev.gesso.material.BlendMode;
import dev.gesso.material.MaterialShader;
import dev.gesso.texture.Texture;
import java.util.List;

/**
 * All that decides the pixels of one graphic's triangles, apart from their vertices.
 *
 * @param textures the main texture, then the material's
 * @param numbers the uv limits, the box's size, radii and border, and the material's rect and values
 * @param clips innermost first
 */
public record Paint(
        List<Texture> textures,
        BlendMode blendMode,
        List<MaterialShader> shaders,
        List<Float> numbers,
        List<Clip> clips,
        Mode mode) {
    /** What the graphic has from its root canvas. A mask's tile has {@link #PLAIN}. */
    public record Mode(DepthTest depthTest, boolean snaps) {
        static final Mode PLAIN = new Mode(DepthTest.NONE, false);
    }

    /**
     * One node's clip.
     *
     * @param rect the edges, softness and radius; or none
     * @param mask what the mask draws, in its own coordinates; or none
     */
    public record Clip(List<Float> rect, List<Triangle> mask, boolean hard, boolean inverted) {
        boolean matches(Clip other) {
            if (!near(rect, other.rect) || mask.size() != other.mask.size()) {
                return false;
            }
            for (int i = 0; i < mask.size(); i++) {
                if (!mask.get(i).matches(other.mask.get(i), null)) {
                    return false;
                }
            }
            return mask.isEmpty() || (hard == other.hard && inverted == other.inverted);
        }
    }

    boolean matches(Paint other) {
        if (clips.size() != other.clips.size()) {
            return false;
        }
        for (int i = 0; i < clips.size(); i++) {
            if (!clips.get(i).matches(other.clips.get(i))) {
                return false;
            }
        }
        return textures.equals(other.textures)
                && blendMode == other.blendMode
                && mode.equals(other.mode)
                && shaders.equals(other.shaders)
                && near(numbers, other.numbers);
    }

    private static boolean near(List<Float> first, List<Float> second) {
        for (int i = 0; i < first.size() && i < second.size(); i++) {
            if (!(Math.abs(first.get(i) - second.get(i)) <= 1e-5 * (1 + Math.abs(first.get(i))))) {
                return false;
            }
        }
        return first.size() == second.size();
    }
}
