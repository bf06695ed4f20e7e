package dev.gesso.benchmark.gesso;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.RectTransform;
import dev.gesso.texture.Sprite;

/** A graphic as a user would write it: one sprite over its rect. */
public final class Swatch extends Graphic {
    private final Sprite sprite;

    public Swatch(Sprite sprite) {
        this.sprite = sprite;
    }

    @Override
    public Sprite mainSprite() {
        return sprite;
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        RectTransform rect = rectTransform();
        mesh.addSprite(rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax(), sprite, color());
    }
}
