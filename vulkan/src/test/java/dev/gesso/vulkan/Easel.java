package dev.gesso.vulkan;

import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.MaterialShader;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.Ui;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.texture.Texture;
import java.util.function.Consumer;

/** A UI with one canvas, and short ways to put things on it. Places are in pixels from the lower left. */
public final class Easel {
    public static final int RED = 0xFF0000FF;
    public static final int GREEN = 0x00FF00FF;
    public static final int BLUE = 0x0000FFFF;
    public static final int MAGENTA = 0xFF00FFFF;

    private final Stage stage = new Stage();

    public final Ui ui = stage.ui;
    public final Canvas canvas = stage.canvas;

    public static Node child(Node parent, float x, float y, float width, float height) {
        return parent.createChild("node").setAnchors(AnchorPreset.BOTTOM_LEFT).setOffsets(x, y, x + width, y + height);
    }

    public static Image box(Node parent, float x, float y, float width, float height, int color) {
        Image image = child(parent, x, y, width, height).add(new Image());
        image.setColor(color);
        return image;
    }

    public static Texture solid(int color) {
        return Texture.generate(2, 2, (x, y) -> color);
    }

    /** Returns a texture with the same pixels that stays out of the atlas, and so takes a slot. */
    public static Texture unpacked(Texture texture) {
        return texture.withWrap(Texture.Wrap.REPEAT);
    }

    /** Adds a child that is larger than any screen here. */
    public static Image cover(Node parent, int color) {
        return box(parent, -400, -400, 1000, 1000, color);
    }

    /** Returns a shader that gives a GLSL expression of the surface {@code s}. */
    public static MaterialShader returning(String expression) {
        return MaterialShader.of("test.glsl", "vec4 shade(Surface s) { return " + expression + "; }");
    }

    public Node node(float x, float y, float width, float height) {
        return child(canvas.node(), x, y, width, height);
    }

    public Image box(float x, float y, float width, float height, int color) {
        return box(canvas.node(), x, y, width, height, color);
    }

    public Box shape(float x, float y, float width, float height, BoxStyle style, int fill) {
        Box shape = node(x, y, width, height).add(new Box(style));
        shape.setColor(fill);
        return shape;
    }

    public Text text(float x, float y, float width, float height, CharSequence content, TextFormat format) {
        return node(x, y, width, height).add(new Text(content, format));
    }

    public RawImage picture(float x, float y, float width, float height, Texture texture) {
        return node(x, y, width, height).add(new RawImage(texture));
    }

    /** Fills 64 by 64 pixels with one of each thing that takes a resource, a feature or a pipeline of its own. */
    public void oneOfEverything() {
        Texture stripes = Texture.generate(8, 8, (x, y) -> x % 2 == 0 ? RED : BLUE);
        picture(0, 0, 16, 16, stripes);
        picture(16, 0, 4, 4, stripes.withMipmaps(true));
        picture(32, 0, 16, 16, unpacked(stripes).withFilter(Texture.Filter.NEAREST));
        shape(48, 0, 16, 16, BoxStyle.PLAIN.withCornerRadius(6), GREEN);
        text(0, 16, 64, 24, "Gesso", TextFormat.DEFAULT);
        Node clip = node(0, 40, 16, 16);
        clip.add(new RectMask2D());
        cover(clip, MAGENTA);
        Node mask =
                shape(20, 40, 20, 20, BoxStyle.PLAIN.withCornerRadius(10), RED).node();
        mask.add(new Mask());
        cover(mask, BLUE);
    }

    /** Adds a graphic whose own space is the screen's. */
    public Graphic mesh(Texture texture, Consumer<VertexHelper> populate) {
        return node(0, 0, 0, 0).add(new Graphic() {
            @Override
            public Texture mainTexture() {
                return texture;
            }

            @Override
            protected void onPopulateMesh(VertexHelper mesh) {
                populate.accept(mesh);
            }
        });
    }
}
