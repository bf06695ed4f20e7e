package dev.gesso.examples.custom;

import dev.gesso.asset.Asset;
import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.material.Parameter;
import dev.gesso.scene.Node;

/** A material that fills a graphic with liquid, up to a wavy surface. */
public final class Liquid {
    private static final MaterialShader SHADER = MaterialShader.load(Asset.resource(Liquid.class, "liquid.glsl"))
            .withFloat("level", 0.5f)
            .withFloat("phase", 0);

    public static final Material MATERIAL = Material.of(SHADER);
    public static final Parameter LEVEL = SHADER.parameter("level");
    public static final Parameter PHASE = SHADER.parameter("phase");

    private Liquid() {}

    /** Makes a node a ball of liquid, half full. */
    public static Box addOrb(Node node, int color) {
        Box orb = node.add(new Box(BoxStyle.PLAIN.withCornerRadius(1000)));
        orb.setColor(color);
        orb.setMaterial(MATERIAL);
        return orb;
    }
}
