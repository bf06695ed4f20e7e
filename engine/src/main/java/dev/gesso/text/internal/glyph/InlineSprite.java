package dev.gesso.text.internal.glyph;

import dev.gesso.internal.glyph.GlyphAtlas;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.texture.internal.PixelStore;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** One sprite's pictures in a UI's atlas. They are resampled copies, so they are redrawn in place when it is updated. */
final class InlineSprite implements PixelStore.Listener {
    private record Copy(Glyph glyph, int width, int height, int range, int role) {}

    private final WeakReference<Sprite> source;
    private final GlyphAtlas atlas;
    private final Rasterizer rasterizer;
    private final List<Copy> pictures = new ArrayList<>();
    private final AtomicBoolean stale = new AtomicBoolean();
    private final Runnable redraw = this::redraw;

    InlineSprite(Sprite sprite, GlyphAtlas atlas, Rasterizer rasterizer) {
        source = new WeakReference<>(sprite);
        this.atlas = atlas;
        this.rasterizer = rasterizer;
        PixelStore.of(sprite.texture()).listen(this, true);
    }

    /** Returns the picture of a size in texels. One height must always come with one width. */
    Glyph picture(Sprite sprite, int width, int height, Resolution resolution) {
        for (int i = 0; i < pictures.size(); i++) {
            Copy known = pictures.get(i);
            if (known.height == height && known.range == resolution.range && known.role == resolution.role) {
                assert known.width == width : "One height came with two widths";
                return known.glyph;
            }
        }
        Glyph glyph = new Glyph(gone -> pictures.removeIf(known -> known.glyph == gone));
        glyph.followsTexture = true;
        Copy copy = new Copy(glyph, width, height, resolution.range, resolution.role);
        draw(copy, sprite).addTo(atlas, glyph);
        pictures.add(copy);
        return glyph;
    }

    @Override
    public void updated(int left, int top, int width, int height) {
        Sprite sprite = source.get();
        if (sprite != null && overlaps(sprite, left, top, width, height) && !stale.getAndSet(true)) {
            atlas.redrawLater(redraw);
        }
    }

    private void redraw() {
        // Cleared first, so that an update from another thread meanwhile is not lost.
        stale.set(false);
        Sprite sprite = source.get();
        for (int i = 0; sprite != null && i < pictures.size(); i++) {
            draw(pictures.get(i), sprite).rewrite(atlas, pictures.get(i).glyph);
        }
    }

    private Picture draw(Copy copy, Sprite sprite) {
        return rasterizer.drawSprite(sprite, copy.width, copy.height, copy.range, copy.role);
    }

    private static boolean overlaps(Sprite sprite, int left, int top, int width, int height) {
        Texture texture = sprite.texture();
        int bottom = texture.height() - top - height;
        return left < sprite.u1() * texture.width()
                && left + width > sprite.u0() * texture.width()
                && bottom < sprite.v1() * texture.height()
                && bottom + height > sprite.v0() * texture.height();
    }
}
