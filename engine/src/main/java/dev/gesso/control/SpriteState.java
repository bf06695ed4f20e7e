package dev.gesso.control;

import dev.gesso.graphic.Image;
import dev.gesso.texture.Sprite;
import org.jspecify.annotations.Nullable;

/** Shows a control's state by overriding the sprite of its target {@link Image}. A null keeps the image's own sprite. */
public record SpriteState(
        @Nullable Sprite highlighted,
        @Nullable Sprite pressed,
        @Nullable Sprite selected,
        @Nullable Sprite disabled) implements Transition {
    @Override
    public void apply(Selectable control, boolean instant) {
        show(
                control,
                switch (control.state()) {
                    case NORMAL -> null;
                    case HIGHLIGHTED -> highlighted;
                    case PRESSED -> pressed;
                    case SELECTED -> selected == null && control.isHovered() ? highlighted : selected;
                    case DISABLED -> disabled;
                });
    }

    @Override
    public void clear(Selectable control) {
        show(control, null);
    }

    private static void show(Selectable control, @Nullable Sprite sprite) {
        if (control.targetGraphic() instanceof Image image) {
            image.setOverrideSprite(sprite);
        }
    }
}
