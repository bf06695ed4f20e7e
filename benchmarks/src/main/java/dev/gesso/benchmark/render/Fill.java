package dev.gesso.benchmark.render;

import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BlendMode;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.Ui;
import dev.gesso.texture.Texture;
import java.util.function.Supplier;

/** A way to cover a screen with some layers of one translucent colour. */
public enum Fill {
    /** The baseline, without Gesso. */
    MINIMAL,
    /** Images with no texture. */
    COLOR,
    /** Images whose texture is as large as the baseline's, and has an image of its own. */
    TEXTURE,
    /** Images whose texture is just small enough to lie in the atlas. */
    ATLAS,
    /** {@link #ATLAS}, with a tiny mask in a batch of its own. */
    BESIDE_MASK,
    /** {@link #ATLAS}, under a {@link RectMask2D}. */
    CLIPPED,
    /** {@link #ATLAS}, under two. */
    NESTED,
    /** {@link #ATLAS}, under a {@link Mask}. */
    MASKED,
    /** Rounded boxes with a border. */
    BOX;

    static final int LAYERS = 4;

    private static final int PAINT = 0x4080C080;
    private static final int LARGE = 600;
    private static final int SMALL = 500;

    /** Returns what draws a frame and waits for it. */
    Runnable build(BareHost host) {
        if (this == MINIMAL) {
            MinimalQuads quads = new MinimalQuads(host, LARGE, PAINT);
            return () -> {
                host.beginFrame();
                host.beginPass();
                quads.draw(LAYERS);
                host.finishFrame();
            };
        }
        Ui ui = new Ui();
        host.cleanup.defer(ui::close);
        ui.setScreenSize(host.image.width(), host.image.height());
        cover(ui.createCanvas().node());
        return new SteppedFrame(host, ui, () -> ui.update(0))::runAll;
    }

    private void cover(Node screen) {
        Node parent = screen.createChild("layers").snapTo(AnchorPreset.STRETCH);
        if (this == CLIPPED) {
            parent.add(new RectMask2D());
        } else if (this == NESTED) {
            parent.add(new RectMask2D());
            parent = parent.createChild("inner").snapTo(AnchorPreset.STRETCH);
            parent.add(new RectMask2D());
        } else if (this == MASKED) {
            addMask(parent);
        } else if (this == BESIDE_MASK) {
            Node corner = screen.createChild("corner").setSize(4, 4).snapTo(AnchorPreset.TOP_LEFT);
            addMask(corner).setMaterial(Material.of(BlendMode.ADDITIVE));
            corner.createChild("content").setSize(4, 4).add(new Image()).setMaterial(Material.of(BlendMode.ADDITIVE));
        }
        int size = this == TEXTURE ? LARGE : SMALL;
        Texture texture = Texture.generate(size, size, (x, y) -> PAINT);
        Supplier<Graphic> layer = switch (this) {
            case COLOR -> () -> painted(new Image());
            case BOX -> () -> painted(new Box(BoxStyle.PLAIN.withCornerRadius(8).withBorder(1, PAINT)));
            default -> () -> new RawImage(texture);
        };
        for (int i = 0; i < LAYERS; i++) {
            parent.createChild("layer").snapTo(AnchorPreset.STRETCH).add(layer.get());
        }
    }

    private static Graphic painted(Graphic graphic) {
        graphic.setColor(PAINT);
        return graphic;
    }

    private static Graphic addMask(Node node) {
        node.add(new Mask()).setShowMaskGraphic(false);
        return node.add(new Image());
    }
}
