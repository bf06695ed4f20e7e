package dev.gesso.benchmark.gesso;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The base scene, and the ways in which it changes from one numbered frame to the next. */
final class GraphicField {
    interface GraphicMaker {
        Graphic addTo(Node node, int index);
    }

    private final Inputs inputs;
    private final GraphicMaker maker;
    private final Node parent;
    private final Node[] groups;
    private final Node[] nodes;
    private final Graphic[] graphics;

    GraphicField(Node screen, Inputs inputs, GraphicMaker maker) {
        this.inputs = inputs;
        this.maker = maker;
        parent = createChild(screen, "field");
        groups = new Node[(inputs.size() + GROUP_SIZE - 1) / GROUP_SIZE];
        nodes = new Node[inputs.size()];
        graphics = new Graphic[inputs.size()];
        Arrays.setAll(groups, group -> createChild(parent, "group"));
        for (int i = 0; i < nodes.length; i++) {
            create(i, 0);
        }
    }

    void idle(int frame) {}

    void sparse(int frame) {
        for (int i : inputs.onePercent(frame)) {
            nodes[i].setSizeDelta(inputs.width(i + frame), inputs.height(i + frame));
            graphics[i].setColor(inputs.color(i + frame));
        }
    }

    void rebuild(int frame) {
        for (int i = 0; i < nodes.length; i++) {
            nodes[i].setSizeDelta(inputs.width(i + frame), inputs.height(i + frame));
            graphics[i].setColor(inputs.color(i + frame));
        }
    }

    void move(int frame) {
        for (int i = 0; i < nodes.length; i++) {
            nodes[i].setAnchoredPosition(inputs.x(i + frame), inputs.y(i + frame));
        }
    }

    IntConsumer fader() {
        CanvasRenderer[] renderers =
                Arrays.stream(graphics).map(Graphic::canvasRenderer).toArray(CanvasRenderer[]::new);
        return frame -> {
            for (int i = 0; i < renderers.length; i++) {
                renderers[i].setAlpha(inputs.alpha(i + frame));
            }
        };
    }

    IntConsumer parentMover() {
        CanvasGroup group = parent.add(new CanvasGroup());
        return frame -> {
            parent.setAnchoredPosition(inputs.driftX(frame), inputs.driftY(frame));
            group.setAlpha(inputs.alpha(frame));
        };
    }

    void churn(int frame) {
        for (int i : inputs.onePercent(frame)) {
            nodes[i].destroy();
            create(i, frame);
        }
    }

    /** Every change at once. The loop is its own, so that warming up leaves the timed loops' profiles empty. */
    void medley(int frame) {
        for (int i = 0; i < nodes.length; i++) {
            int key = i + frame;
            if (key % GROUP_SIZE == 0) {
                nodes[i].destroy();
                create(i, frame);
            }
            nodes[i].setSizeDelta(inputs.width(key), inputs.height(key));
            nodes[i].setAnchoredPosition(inputs.x(key), inputs.y(key));
            graphics[i].setColor(inputs.color(key));
            graphics[i].canvasRenderer().setAlpha(inputs.alpha(key));
        }
    }

    private void create(int i, int frame) {
        nodes[i] = createChild(groups[i / GROUP_SIZE], "image")
                .setSizeDelta(IMAGE_SIZE, IMAGE_SIZE)
                .setAnchoredPosition(inputs.x(i + frame), inputs.y(i + frame));
        graphics[i] = maker.addTo(nodes[i], i);
    }

    /** Places and sizes a node from its lower-left corner, as scene2d does an actor. */
    static Node createChild(Node parent, String name) {
        return parent.createChild(name).snapTo(AnchorPreset.BOTTOM_LEFT);
    }
}
