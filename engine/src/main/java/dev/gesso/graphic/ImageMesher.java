package dev.gesso.graphic;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.RectTransform;
import dev.gesso.texture.Sprite;

/** Builds the mesh of one {@link Image.Type}. */
enum ImageMesher {
    SIMPLE {
        @Override
        void add(Image image, Sprite sprite, VertexHelper mesh) {
            RectTransform rect = image.rectTransform();
            if (image.preserveAspect()) {
                float x = fitX(rect, sprite);
                float y = fitY(rect, sprite);
                mesh.addSprite(
                        x * rect.xMin(), y * rect.yMin(), x * rect.xMax(), y * rect.yMax(), sprite, image.color());
            } else {
                stretch(image, sprite, mesh);
            }
        }
    },
    SLICED {
        @Override
        void add(Image image, Sprite sprite, VertexHelper mesh) {
            RectTransform rect = image.rectTransform();
            if (sprite.hasBorder()) {
                mesh.addSlicedSprite(
                        rect.xMin(),
                        rect.yMin(),
                        rect.xMax(),
                        rect.yMax(),
                        sprite,
                        image.unitsPerPixel(sprite),
                        image.fillCenter(),
                        image.color());
            } else {
                stretch(image, sprite, mesh);
            }
        }
    },
    TILED {
        @Override
        void add(Image image, Sprite sprite, VertexHelper mesh) {
            RectTransform rect = image.rectTransform();
            mesh.addTiledSprite(
                    rect.xMin(),
                    rect.yMin(),
                    rect.xMax(),
                    rect.yMax(),
                    sprite,
                    image.unitsPerPixel(sprite),
                    image.fillCenter(),
                    image.color());
        }
    },
    FILLED {
        @Override
        void add(Image image, Sprite sprite, VertexHelper mesh) {
            RectTransform rect = image.rectTransform();
            boolean fits = image.preserveAspect();
            float x = fits ? fitX(rect, sprite) : 1;
            float y = fits ? fitY(rect, sprite) : 1;
            mesh.addFilledSprite(
                    x * rect.xMin(),
                    y * rect.yMin(),
                    x * rect.xMax(),
                    y * rect.yMax(),
                    sprite,
                    image.fill(),
                    image.fillAmount(),
                    image.color());
        }
    };

    abstract void add(Image image, Sprite sprite, VertexHelper mesh);

    static void stretch(Image image, Sprite sprite, VertexHelper mesh) {
        RectTransform rect = image.rectTransform();
        mesh.addSprite(rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax(), sprite, image.color());
    }

    private static float fitX(RectTransform rect, Sprite sprite) {
        return fit(rect.width() * sprite.height(), rect.height() * sprite.width());
    }

    private static float fitY(RectTransform rect, Sprite sprite) {
        return fit(rect.height() * sprite.width(), rect.width() * sprite.height());
    }

    /**
     * Returns the scale that shrinks a length to another, if that is less. The pivot is the origin, so scaling a rect's edges shrinks
     * it towards the pivot.
     */
    private static float fit(float length, float limit) {
        // Adding the least number makes nothing divided by nothing 1.
        return Math.min((limit + Float.MIN_NORMAL) / (length + Float.MIN_NORMAL), 1);
    }
}
