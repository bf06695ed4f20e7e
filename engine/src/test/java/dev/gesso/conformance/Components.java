package dev.gesso.conformance;

import dev.gesso.effect.Outline;
import dev.gesso.effect.PositionAsUV1;
import dev.gesso.effect.Shadow;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;

/** Makes the components that cases describe. What a case leaves out keeps Gesso's default, which is tested thereby. */
final class Components {
    private Components() {}

    static UIBehaviour create(Case spec) {
        String type = spec.get("component").text();
        UIBehaviour component = switch (type) {
            case "Image" -> image(spec);
            case "RawImage" -> rawImage(spec);
            case "Shadow" -> configure(new Shadow(), spec);
            case "Outline" -> configure(new Outline(), spec);
            case "PositionAsUV1" -> new PositionAsUV1();
            default -> LayoutComponents.create(type, spec);
        };
        spec.ifGiven("enabled", value -> component.setEnabled(value.flag()));
        return component;
    }

    private static Image image(Case spec) {
        Image image = new Image();
        spec.ifGiven("color", value -> image.setColor(value.color()));
        spec.ifGiven("sprite", value -> image.setSprite(sprite(value)));
        spec.ifGiven("type", value -> image.setType(value.constant(Image.Type.class)));
        spec.ifGiven("preserveAspect", value -> image.setPreserveAspect(value.flag()));
        spec.ifGiven("fillCenter", value -> image.setFillCenter(value.flag()));
        spec.ifGiven("pixelsPerUnitMultiplier", value -> image.setPixelsPerUnitMultiplier(value.number()));
        spec.ifGiven("fillMethod", value -> image.setFillMethod(value.constant(Image.FillMethod.class)));
        spec.ifGiven("fillOrigin", value -> image.setFillOrigin(value.constant(Image.FillOrigin.class)));
        spec.ifGiven("fillClockwise", value -> image.setFillClockwise(value.flag()));
        spec.ifGiven("fillAmount", value -> image.setFillAmount(value.number()));
        return image;
    }

    private static RawImage rawImage(Case spec) {
        RawImage image = new RawImage();
        spec.ifGiven("color", value -> image.setColor(value.color()));
        spec.ifGiven("texture", value -> image.setTexture(texture(value)));
        spec.ifGiven("uvRect", rect -> image.setUvRect(rect.at(0), rect.at(1), rect.at(2), rect.at(3)));
        return image;
    }

    private static Shadow configure(Shadow effect, Case spec) {
        spec.ifGiven("effectColor", value -> effect.setEffectColor(value.color()));
        spec.ifGiven("effectDistance", value -> effect.setEffectDistance(value.at(0), value.at(1)));
        spec.ifGiven("useGraphicAlpha", value -> effect.setUseGraphicAlpha(value.flag()));
        return effect;
    }

    private static Sprite sprite(Case spec) {
        Case rect = spec.get("rect");
        Sprite sprite = Sprite.of(texture(spec), rect.at(0), rect.at(1), rect.at(2), rect.at(3));
        if (spec.json().has("border")) {
            Case border = spec.get("border");
            sprite = sprite.withBorder(border.at(0), border.at(1), border.at(2), border.at(3));
        }
        return spec.json().has("pixelsPerUnit")
                ? sprite.withPixelsPerUnit(spec.get("pixelsPerUnit").number())
                : sprite;
    }

    private static Texture texture(Case spec) {
        Case size = spec.get("textureSize");
        Texture texture = Texture.generate((int) size.at(0), (int) size.at(1), (x, y) -> -1);
        return spec.json().has("wrapMode")
                ? texture.withWrap(spec.get("wrapMode").constant(Texture.Wrap.class))
                : texture;
    }
}
