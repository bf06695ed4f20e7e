package dev.gesso.benchmark.gesso;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_HEIGHT;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_WIDTH;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Panels;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.text.Text;
import java.util.function.IntConsumer;

/** The {@link Panels}. */
public final class PanelField implements IntConsumer, Panels.Editor {
    private final Inputs inputs;
    private final Panels panels;
    private final Typist typist;
    private final Node[] nodes;
    private final Graphic[] graphics;
    private final CanvasRenderer[] renderers;

    public PanelField(Node screen, Inputs inputs) {
        Sprites sprites = new Sprites();
        this.inputs = inputs;
        panels = new Panels(inputs);
        typist = new Typist(inputs.words(), false);
        nodes = new Node[inputs.size()];
        graphics = new Graphic[inputs.size()];
        renderers = new CanvasRenderer[inputs.size()];
        Node panel = screen;
        for (int i = 0; i < nodes.length; i++) {
            if (i % GROUP_SIZE == 0) {
                panel = GraphicField.createChild(screen, "panel")
                        .setSizeDelta(Panels.WIDTH, Panels.HEIGHT)
                        .setAnchoredPosition(panels.panelX(i), panels.panelY(i));
                panel.add(new RectMask2D());
            }
            nodes[i] = GraphicField.createChild(panel, "item");
            if (Panels.isLabel(i)) {
                graphics[i] = nodes[i].setSizeDelta(LABEL_WIDTH, LABEL_HEIGHT).add(new Text());
                retype(i);
            } else {
                graphics[i] = sprites.addGraphic(nodes[i].setSizeDelta(IMAGE_SIZE, IMAGE_SIZE), Panels.imageKind(i), i);
            }
            renderers[i] = graphics[i].canvasRenderer();
            move(i, i);
        }
    }

    @Override
    public void accept(int frame) {
        panels.change(frame, this);
    }

    @Override
    public void move(int index, int key) {
        nodes[index].setAnchoredPosition(panels.x(key), panels.y(key));
    }

    @Override
    public void fade(int index, int key) {
        renderers[index].setAlpha(inputs.alpha(key));
    }

    @Override
    public void resize(int index, int key) {
        nodes[index].setSizeDelta(inputs.width(key), inputs.height(key));
    }

    @Override
    public void retype(int index) {
        typist.retype((Text) graphics[index]);
    }
}
