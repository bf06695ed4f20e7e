package dev.gesso.mesh;

import static dev.gesso.internal.geometry.MeshBuffer.requireFinite;

import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.geometry.TileExpander;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;

/** Chooses what repeats a tiled sprite: the sampler, the shader, or a quad for each tile. */
final class TiledSprites {
    private TiledSprites() {}

    static void add(
            MeshBuffer mesh,
            float xMin,
            float yMin,
            float xMax,
            float yMax,
            Sprite sprite,
            float unitsPerPixel,
            boolean fillCenter,
            int color) {
        float across = TileExpander.count(xMax - xMin, sprite.width(), sprite.fixedWidth(), unitsPerPixel);
        float up = TileExpander.count(yMax - yMin, sprite.height(), sprite.fixedHeight(), unitsPerPixel);
        requireFinite(xMin, yMin, xMax, yMax);
        requireFinite(across, up, unitsPerPixel, 0);
        if (sprite.hasSeveralStretches() || sprite.isTrimmed()) {
            mesh.tiles().add(xMin, yMin, xMax, yMax, sprite, unitsPerPixel, across, up, fillCenter, color);
        } else if (sprite.hasBorder()) {
            float scaleX = sprite.borderScaleX(unitsPerPixel, xMax - xMin);
            float scaleY = sprite.borderScaleY(unitsPerPixel, yMax - yMin);
            float left = xMin + sprite.borderLeft() * scaleX;
            float bottom = yMin + sprite.borderBottom() * scaleY;
            float right = xMax - sprite.borderRight() * scaleX;
            float top = yMax - sprite.borderTop() * scaleY;
            mesh.addTiles(xMin, yMin, xMax, yMax, left, bottom, right, top, sprite, across, up, fillCenter, color);
        } else if (fillCenter && samplerCanRepeat(sprite, across, up)) {
            mesh.addQuad(xMin, yMin, xMax, yMax, 0, 0, across, up, color);
        } else if (fillCenter) {
            mesh.addTiles(xMin, yMin, xMax, yMax, xMin, yMin, xMax, yMax, sprite, across, up, true, color);
        }
    }

    private static boolean samplerCanRepeat(Sprite sprite, float across, float up) {
        Texture texture = sprite.texture();
        return texture.wrap() != Texture.Wrap.CLAMP
                && (texture.wrap().repeatsX() || across <= 1)
                && (texture.wrap().repeatsY() || up <= 1)
                && sprite.width() == texture.width()
                && sprite.height() == texture.height();
    }
}
