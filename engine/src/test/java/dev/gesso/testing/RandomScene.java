package dev.gesso.testing;

import dev.gesso.effect.Gradient;
import dev.gesso.effect.Outline;
import dev.gesso.effect.Shadow;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BlendMode;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.material.Parameter;
import dev.gesso.mesh.VertexChannel;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Mask;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.Problem;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.RenderMode;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import dev.gesso.text.Text;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.joml.Quaternionf;

/** A UI that takes seeded random edits of every kind that the public API offers. */
public final class RandomScene {
    public static final int WIDTH = 320;
    public static final int HEIGHT = 240;

    static final MaterialShader STRIPES =
            MaterialShader.of("stripes", """
            vec4 shade(Surface surface) {
                return surface.color * pattern(surface.rectUv) * (0.6 + 0.4 * sin(surface.position.x / period));
            }
            """).withFloat("period", 3).withTexture("pattern");
    static final Parameter PERIOD = STRIPES.parameter("period");

    private final Ui ui = new Ui();
    private final SplittableRandom random;
    private final RandomTexts texts;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Sprite> sprites = new ArrayList<>();
    private final Set<Graphic> culled = new HashSet<>();

    /** Null while all canvases are plain overlays. */
    private RandomCameras cameras;

    private int maxNodes = 500;

    public RandomScene(long seed) {
        random = new SplittableRandom(seed);
        ui.setProblemHandler(RandomScene::failOnError);
        ui.setScreenSize(WIDTH, HEIGHT);
        for (int i = 0; i < 4; i++) {
            int tone = random.nextInt();
            Texture texture =
                    Texture.generate(32, 32, (x, y) -> ((tone & 0xFF00) | (x << 27) | (y << 19)) + 255 - x * 2);
            sprites.add(Sprite.of(
                    switch (i) {
                        case 0 -> texture.withWrap(Texture.Wrap.REPEAT);
                        case 1 -> texture.withMipmaps(true);
                        case 2 -> texture.withFilter(Texture.Filter.NEAREST);
                        default -> texture;
                    }));
            sprites.add(Sprite.of(texture, 2, 4, 20, 16).withBorder(3, 4, 5, 2));
            sprites.add(Sprite.of(texture, 16, 0, 16, 32).withBorder(4, 0, 4, 8).withPixelsPerUnit(50));
        }
        Texture strip = sprites.get(0).texture().withWrap(Texture.Wrap.REPEAT_X);
        sprites.add(Sprite.of(strip).withStretches(new float[] {0, 12, 16, 30}, new float[] {4, 28}));
        texts = new RandomTexts(random, sprites.get(1));
        ui.setGlyphBudget(1);
        ui.setExact(true);
        nodes.add(ui.createCanvas().node());
        createChildren(nodes.get(0), 20);
    }

    /** Has the edits also move cameras, put canvases in the world, and change their modes. */
    public RandomScene withCameras() {
        cameras = new RandomCameras(random);
        return this;
    }

    /** Sets the size at which the edits stop adding children. */
    public RandomScene withMaxNodes(int count) {
        maxNodes = count;
        return this;
    }

    public Ui ui() {
        return ui;
    }

    /** Returns a new UI that was built directly in this one's present state. It has not been updated. */
    public Ui freshCopy() {
        return new SceneCopy(culled).of(ui);
    }

    /** Returns what the UI should draw, once it has been updated. */
    public List<Triangle> expectedTriangles() {
        return NaiveWalk.triangles(ui, culled::contains);
    }

    public void edit(int count) {
        culled.removeIf(Graphic::isDestroyed);
        for (int i = 0; i < count; i++) {
            nodes.removeIf(Node::isDestroyed);
            // The first canvas stays, so that the scene never goes blank for good.
            Node node = nodes.size() == 1 ? create(nodes.get(0)) : nodes.get(random.nextInt(1, nodes.size()));
            if (cameras != null && random.nextInt(6) == 0) {
                editWorld(node);
                continue;
            }
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> editTree(node);
                case 3, 4, 5 -> editRect(node);
                case 6, 7 -> editGraphic(node);
                case 8 -> editComponents(node);
                case 9, 10 ->
                    editMasks(
                            node.childCount() == 0 && node.parent() != nodes.get(0) && node.parent() != ui.root()
                                    ? node.parent()
                                    : node);
                default -> editCanvas(node.canvas() == null ? nodes.get(0).canvas() : node.canvas());
            }
        }
    }

    /** Warnings are expected: doodles write channels that may be disabled. */
    static void failOnError(Problem problem) {
        if (problem.cause() != null) {
            throw new AssertionError(problem.message(), problem.cause());
        }
    }

    private void editWorld(Node node) {
        Canvas canvas = node.canvas() == null ? nodes.get(0).canvas() : node.canvas();
        switch (random.nextInt(6)) {
            case 0 -> {
                Node plate = create(ui.root());
                plate.add(new Canvas()).setRenderMode(cameras.worldSpace());
                createChildren(plate, 4);
            }
            case 1 -> editRect(canvas.rootCanvas().node());
            default -> cameras.edit(random.nextInt(4) == 0 ? canvas : canvas.rootCanvas());
        }
    }

    private void editTree(Node node) {
        Node other = pick(nodes);
        switch (random.nextInt(17)) {
            case 0, 1, 2 -> createChildren(other, 1);
            case 3 -> createChildren(other, random.nextInt(4) == 0 ? random.nextInt(150) : 3);
            case 4, 5 -> node.destroy();
            case 6, 7, 8 -> {
                if (!other.isChildOf(node)) {
                    node.setParent(random.nextInt(12) == 0 ? ui.root() : other);
                }
            }
            case 9, 10 -> node.setSiblingIndex(random.nextInt(node.parent().childCount()));
            case 11 -> node.setActive(!node.isActiveSelf());
            case 12 -> nodes.forEach(each -> each.setActive(true).setVisible(true));
            case 13 -> node.setVisible(!node.isVisibleSelf());
            case 14 -> {
                // The root and the first canvas are shown again at once.
                Node parent = node.parent();
                parent.setVisible(!parent.isVisibleSelf());
                ui.root().setVisible(true);
                nodes.get(0).setVisible(true);
            }
            case 15 -> nodes.forEach(each -> each.setVisible(each.isVisibleSelf() || random.nextBoolean()));
            default -> {
                for (int i = node.parent().childCount() - 1; i >= 0; i--) {
                    if (random.nextInt(3) == 0 && node.parent() != null && node.parent() != ui.root()) {
                        node.parent().child(i).destroy();
                    }
                }
            }
        }
    }

    private void createChildren(Node parent, int count) {
        for (int i = 0; i < count && nodes.size() < maxNodes; i++) {
            create(parent);
        }
    }

    private Node create(Node parent) {
        Node node = parent.createChild("n" + random.nextInt(1000))
                .setSizeDelta(between(8, 70), between(8, 70))
                .setAnchoredPosition(between(-110, 110), between(-80, 80));
        nodes.add(node);
        if (random.nextInt(6) > 0) {
            addGraphic(node);
        }
        return node;
    }

    private void addGraphic(Node node) {
        Graphic graphic = switch (random.nextInt(8)) {
            case 0 -> new Image();
            case 4 -> texts.create();
            case 3 -> new Box(boxStyle());
            case 1 -> new RawImage(pick(sprites).texture());
            case 2 -> new Doodle(pick(sprites), random.nextLong());
            default -> new Image(pick(sprites), random.nextBoolean() ? Image.Type.SLICED : Image.Type.SIMPLE);
        };
        node.add(graphic).setColor(random.nextInt() | 0x80);
    }

    private void editRect(Node node) {
        Canvas own = node.component(Canvas.class);
        if (own != null && own.isRootCanvas() && !(own.renderMode() instanceof RenderMode.WorldSpace)) {
            return;
        }
        switch (random.nextInt(14)) {
            case 0, 1 -> node.setAnchoredPosition(between(-100, 100), between(-80, 80));
            case 2, 3 -> node.setSizeDelta(between(-10, 90), between(-10, 90));
            case 4 -> node.setAnchors(between(0, 0.6f), between(0, 0.6f), between(0.4f, 1), between(0.4f, 1));
            case 5 -> node.setAnchorsKeepingRect(pick(AnchorPreset.values()));
            case 6 -> node.setPivot(between(0, 1), between(0, 1));
            case 7 -> node.setPivotKeepingRect(between(0, 1), between(0, 1));
            case 8 -> node.setOffsetMin(between(-40, 10), between(-40, 10));
            case 9 -> node.setRotationZ(between(-3, 3));
            case 10 -> node.setLocalScale(between(0.6f, 1.4f), between(-1.2f, 1.4f), Math.round(between(0.6f, 2)));
            case 11 ->
                node.setLocalRotation(new Quaternionf().rotateXYZ(between(-1, 1), between(-1, 1), between(-1, 1)));
            case 12 -> node.setLocalPosition(between(-60, 60), between(-60, 60), random.nextInt(2) * between(-30, 30));
            default -> node.snapTo(pick(AnchorPreset.values()));
        }
    }

    private void editGraphic(Node node) {
        Graphic graphic = node.graphic();
        if (graphic == null) {
            addGraphic(node);
            return;
        }
        switch (random.nextInt(14)) {
            case 0 -> graphic.setColor(random.nextInt());
            case 1 -> graphic.canvasRenderer().setColor(random.nextInt() | 0x80);
            case 2 -> graphic.canvasRenderer().setAlpha(between(0, 1.2f));
            case 3 -> graphic.canvasRenderer().setCulled(!culled.remove(graphic) && culled.add(graphic));
            case 4 -> graphic.setMaterial(random.nextBoolean() ? null : Material.of(pick(BlendMode.values())));
            case 5 ->
                graphic.setMaterial(Material.of(STRIPES)
                        .withFloat(PERIOD, between(1, 9))
                        .withTexture("pattern", pick(sprites).texture()));
            case 6 -> graphic.canvasRenderer().setFloat(PERIOD, between(1, 9));
            case 7 -> graphic.canvasRenderer().resetParameter(PERIOD);
            case 8 -> {
                int color = random.nextInt();
                pick(sprites).texture().update(random.nextInt(24), random.nextInt(24), 8, 5, (x, y) -> color);
            }
            default -> editShape(graphic);
        }
    }

    private void editShape(Graphic graphic) {
        if (graphic instanceof Doodle doodle) {
            doodle.setSeed(random.nextLong());
        } else if (graphic instanceof Text text) {
            texts.edit(text);
        } else if (graphic instanceof Box box) {
            box.setStyle(boxStyle());
            box.setTexture(random.nextInt(4) == 0 ? pick(sprites).texture() : null);
        } else if (graphic instanceof RawImage raw) {
            raw.setTexture(random.nextInt(4) == 0 ? null : pick(sprites).texture());
            raw.setUvRect(between(-1, 1), between(-1, 1), between(0, 2), between(0, 2));
        } else if (graphic instanceof Image image) {
            switch (random.nextInt(8)) {
                case 0 -> image.setType(pick(Image.Type.values()));
                case 6 -> image.setFillAmount(between(-0.3f, 1.1f));
                case 1 -> image.setFillCenter(!image.fillCenter());
                case 2 -> image.setPixelsPerUnitMultiplier(between(0.3f, 1.5f));
                case 3 -> image.setPreserveAspect(!image.preserveAspect());
                case 4 -> image.setOverrideSprite(random.nextBoolean() ? null : pick(sprites));
                case 5 -> {
                    image.setType(Image.Type.FILLED);
                    image.setFillMethod(pick(Image.FillMethod.values()));
                    image.setFillOrigin(pick(image.fillMethod().origins()));
                    image.setFillClockwise(random.nextBoolean());
                    image.setFillAmount(between(-0.1f, 1.1f));
                }
                default -> image.setSprite(random.nextInt(6) == 0 ? null : pick(sprites));
            }
        }
    }

    private void editComponents(Node node) {
        List<UIBehaviour> components = node.components(UIBehaviour.class);
        CanvasGroup group = node.componentInParent(CanvasGroup.class);
        int choice = random.nextInt(10);
        if (choice == 0) {
            int color = random.nextInt();
            node.add(
                    switch (random.nextInt(5)) {
                        case 2 ->
                            color % 3 == 0
                                    ? Gradient.corners(color, random.nextInt(), random.nextInt(), ~color)
                                    : Gradient.linear(between(-3, 3), color, random.nextInt());
                        case 0 -> new Shadow(color, between(-9, 9), between(-9, 9));
                        case 1 -> new Outline(color, between(-3, 3), between(-3, 3));
                        default -> new Modifiers.Squeeze(between(-9, 9));
                    });
        } else if (choice == 1) {
            node.add(new Modifiers.Blend(pick(BlendMode.values())));
        } else if (choice <= 3 && node.component(Canvas.class) == null) {
            editCanvas(node.add(new Canvas()));
        } else if (choice <= 5 && node.component(CanvasGroup.class) == null) {
            node.add(new CanvasGroup()).setAlpha(between(0.3f, 1));
        } else if (choice <= 7 && group != null) {
            group.setAlpha(between(0.3f, 1));
            group.setIgnoreParentGroups(random.nextInt(3) == 0);
        } else if (!components.isEmpty()) {
            UIBehaviour component = pick(components);
            if (random.nextBoolean()) {
                component.destroy();
            } else {
                component.setEnabled(!component.isEnabled());
            }
        }
    }

    private BoxStyle boxStyle() {
        BoxStyle style = BoxStyle.PLAIN
                .withCornerRadii(between(0, 30), between(0, 9), 0, 99)
                .withBorder(between(0, 5), random.nextInt());
        return switch (random.nextInt(4)) {
            case 0 -> style.withLinearGradient(between(-3, 3), random.nextInt(), random.nextInt());
            case 1 -> style.withRadialGradient(random.nextInt(), random.nextInt());
            case 2 -> style.withShadow(between(-6, 6), between(-6, 6), between(0, 8), random.nextInt());
            default -> style;
        };
    }

    private void editMasks(Node node) {
        RectMask2D clip = node.component(RectMask2D.class);
        Mask mask = node.component(Mask.class);
        int choice = random.nextInt(8);
        if (choice < 4) {
            clip = clip == null ? node.add(new RectMask2D()) : clip;
            clip.setPadding(between(-70, 10), between(-70, 10), between(-70, 10), between(-70, 10));
            clip.setSoftness(random.nextInt(3) * 4, random.nextInt(2) * 5);
            clip.setCornerRadius(random.nextInt(3) * 20);
        } else if (choice < 7) {
            mask = mask == null ? node.add(new Mask()) : mask;
            mask.setSoft(random.nextBoolean());
            mask.setInverted(random.nextBoolean());
            mask.setShowMaskGraphic(random.nextBoolean());
        } else if (node.graphic() instanceof MaskableGraphic graphic) {
            graphic.setMaskable(!graphic.isMaskable());
        }
    }

    private void editCanvas(Canvas canvas) {
        switch (random.nextInt(9)) {
            case 0, 1 -> canvas.setSortingOrder(random.nextInt(-1, 2));
            case 2, 3 -> canvas.setOverrideSorting(!canvas.overrideSorting());
            case 4 -> canvas.setChannelEnabled(pick(VertexChannel.values()), random.nextInt(3) > 0);
            case 5 -> canvas.setScaleFactor(between(0.7f, 1.5f));
            case 6 -> canvas.setReferencePixelsPerUnit(random.nextBoolean() ? 100 : 150);
            case 7 -> ui.setContentScale(between(0.7f, 1.5f));
            default -> {
                if (canvas.node() != nodes.get(0)) {
                    canvas.setEnabled(!canvas.isEnabled());
                }
            }
        }
    }

    private float between(float min, float max) {
        return random.nextFloat(min, max);
    }

    private <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    private <T> T pick(T[] values) {
        return pick(random, values);
    }

    static <T> T pick(SplittableRandom random, T[] values) {
        return values[random.nextInt(values.length)];
    }
}
