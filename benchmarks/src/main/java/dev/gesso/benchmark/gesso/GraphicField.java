package dev.gesso.benchmark.gesso;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;

import dev.gesso.animation.Easing;
import dev.gesso.animation.Tween;
import dev.gesso.benchmark.scenario.BaseScene;
import dev.gesso.benchmark.scenario.ImageKind;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.graphic.Image;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The base scene. Each public method returns a way in which it changes from one numbered frame to the next. */
public final class GraphicField {
    private final Sprites sprites = new Sprites();
    private final Inputs inputs;
    private final ImageKind kind;
    private final Node parent;
    private final Node[] groups;
    private final Node[] nodes;
    private final Graphic[] graphics;

    public GraphicField(Node screen, Inputs inputs, ImageKind kind) {
        this.inputs = inputs;
        this.kind = kind;
        parent = createChild(screen, "field");
        groups = new Node[(inputs.size() + GROUP_SIZE - 1) / GROUP_SIZE];
        nodes = new Node[inputs.size()];
        graphics = new Graphic[inputs.size()];
        Arrays.setAll(groups, group -> createChild(parent, "group"));
        for (int i = 0; i < nodes.length; i++) {
            create(i, 0);
        }
    }

    public IntConsumer idle() {
        return frame -> {};
    }

    public IntConsumer sparse() {
        return frame -> {
            for (int i : inputs.onePercent(frame)) {
                nodes[i].setSizeDelta(inputs.width(i + frame), inputs.height(i + frame));
                graphics[i].setColor(inputs.color(i + frame));
            }
        };
    }

    public IntConsumer rebuild() {
        return frame -> {
            for (int i = 0; i < nodes.length; i++) {
                nodes[i].setSizeDelta(inputs.width(i + frame), inputs.height(i + frame));
                graphics[i].setColor(inputs.color(i + frame));
            }
        };
    }

    public IntConsumer move() {
        return frame -> {
            for (int i = 0; i < nodes.length; i++) {
                nodes[i].setAnchoredPosition(inputs.x(i + frame), inputs.y(i + frame));
            }
        };
    }

    public IntConsumer fade() {
        CanvasRenderer[] renderers =
                Arrays.stream(graphics).map(Graphic::canvasRenderer).toArray(CanvasRenderer[]::new);
        return frame -> {
            for (int i = 0; i < renderers.length; i++) {
                renderers[i].setAlpha(inputs.alpha(i + frame));
            }
        };
    }

    public IntConsumer moveParent() {
        CanvasGroup group = parent.add(new CanvasGroup());
        return frame -> {
            parent.setAnchoredPosition(inputs.driftX(frame), inputs.driftY(frame));
            group.setAlpha(inputs.alpha(frame));
        };
    }

    public IntConsumer blinkParent() {
        return frame -> parent.setVisible(frame % 2 != 0);
    }

    public IntConsumer churn() {
        return frame -> {
            for (int i : inputs.onePercent(frame)) {
                nodes[i].destroy();
                create(i, frame);
            }
        };
    }

    public IntConsumer reorder() {
        return frame -> {
            for (int i : inputs.onePercent(frame)) {
                nodes[i].setSiblingIndex(inputs.place(i + frame, groups[i / GROUP_SIZE].childCount()));
            }
        };
    }

    public IntConsumer spin() {
        centrePivots();
        return frame -> {
            for (int i = 0; i < nodes.length; i++) {
                nodes[i].setRotationZ(inputs.radians(i + frame));
            }
        };
    }

    public IntConsumer scale() {
        centrePivots();
        return frame -> {
            for (int i = 0; i < nodes.length; i++) {
                nodes[i].setLocalScale(inputs.scale(i + frame));
            }
        };
    }

    public IntConsumer particles() {
        centrePivots();
        return frame -> {
            for (int i = 0; i < nodes.length; i++) {
                int key = i + frame;
                nodes[i].setAnchoredPosition(inputs.x(key), inputs.y(key))
                        .setRotationZ(inputs.radians(key))
                        .setSizeDelta(inputs.width(key), inputs.height(key));
                graphics[i].setColor(inputs.color(key));
            }
        };
    }

    public IntConsumer retile() {
        return frame -> {
            for (int i = 0; i < nodes.length; i++) {
                nodes[i].setSizeDelta(inputs.tiledSide(i + frame), inputs.tiledSide(i + frame + 1));
            }
        };
    }

    public IntConsumer fill() {
        Image[] images = Arrays.copyOf(graphics, graphics.length, Image[].class);
        return frame -> {
            for (int i = 0; i < images.length; i++) {
                images[i].setFillAmount(inputs.amount(i + frame));
            }
        };
    }

    public IntConsumer swapSprites() {
        Image[] images = Arrays.copyOf(graphics, graphics.length, Image[].class);
        return frame -> {
            for (int i = 0; i < images.length; i++) {
                images[i].setSprite(sprites.plain(i + frame));
            }
        };
    }

    public IntConsumer tween() {
        for (int i = 0; i < nodes.length; i++) {
            parent.ui()
                    .tweens()
                    .move(nodes[i], inputs.x(i + 1), inputs.y(i + 1), BaseScene.TWEEN_SECONDS)
                    .setEasing(Easing.CUBIC_OUT)
                    .setRepeat(Tween.FOREVER, true);
        }
        return idle();
    }

    private void centrePivots() {
        for (Node node : nodes) {
            node.setPivotKeepingRect(0.5f, 0.5f);
        }
    }

    private void create(int i, int frame) {
        nodes[i] = createChild(groups[i / GROUP_SIZE], "image")
                .setSizeDelta(IMAGE_SIZE, IMAGE_SIZE)
                .setAnchoredPosition(inputs.x(i + frame), inputs.y(i + frame));
        graphics[i] = sprites.addGraphic(nodes[i], kind, i);
    }

    /** Places and sizes a node from its lower-left corner, as scene2d does an actor. */
    static Node createChild(Node parent, String name) {
        return parent.createChild(name).snapTo(AnchorPreset.BOTTOM_LEFT);
    }
}
