package dev.gesso.demo;

import dev.gesso.benchmark.Scenario;
import dev.gesso.benchmark.scenario.BaseScene;
import dev.gesso.benchmark.scenario.ImageKind;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Words;
import dev.gesso.demo.Spiral.Seed;
import dev.gesso.effect.Outline;
import dev.gesso.graphic.Image;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import java.util.EnumSet;
import java.util.List;

/** The picture: a graphic on each seed of a {@link Spiral}, which follows the {@link Flow} by one scenario's means. */
final class Bloom {
    private static final float DRIFT = 24;
    private static final int OUTLINE_COLOR = 0xFFFFFF30;

    /** How much larger a picture that moves is shown, to keep its edges out of sight. */
    private static final float OVERSCAN = 1.07f;

    private static final TextFormat LABEL =
            TextFormat.DEFAULT.withAlignment(TextAnchor.MIDDLE_CENTER).withWrap(false);
    private static final float FONT_SIZE_PER_SPACING = 0.33f;
    private static final float MIN_FONT_SIZE = 4;

    private final Words words = new Words(Inputs.DEFAULT_SEED);
    private final StringBuilder word = new StringBuilder();
    private final Scenario scenario;
    private final Shapes shapes = new Shapes();
    private final Node screen;
    private final Node parent;
    private final CanvasGroup group;
    private final Node[] nodes;
    private final Graphic[] graphics;
    private List<Seed> seeds = List.of();
    private Flow flow;
    private float fittedWidth;
    private float fittedHeight;
    private double time;

    /** The next seed of a front that spreads from the eye, for the scenarios that change 1% a frame. */
    private int front;

    Bloom(Node screen, Scenario scenario, int count) {
        this.screen = screen;
        this.scenario = scenario;
        flow = new Flow(seeds, scenario);
        parent = screen.createChild("bloom");
        if (scenario == Scenario.MOVE || scenario == Scenario.GROUP) {
            parent.setLocalScale(OVERSCAN, OVERSCAN);
        }
        group = parent.add(new CanvasGroup());
        nodes = new Node[scenario == Scenario.TEXT ? BaseScene.labels(count) : count];
        graphics = new Graphic[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            create(i, Shapes.kindFor(scenario));
        }
    }

    /** Returns the scenarios that it can show. The others are about scenes of their own, or hit tests. */
    static List<Scenario> scenarios() {
        return List.copyOf(EnumSet.range(Scenario.IDLE, Scenario.TEXT));
    }

    /** Returns the number of graphics. */
    int size() {
        return nodes.length;
    }

    /** Works out the picture at a time, and lays it out afresh if the screen has another size. */
    void plan(double seconds) {
        time = seconds;
        float width = Math.max(1, screen.width());
        float height = Math.max(1, screen.height());
        boolean resized = width != fittedWidth || height != fittedHeight;
        if (resized) {
            fittedWidth = width;
            fittedHeight = height;
            seeds = new Spiral(width, height).seeds(nodes.length);
            flow = new Flow(seeds, scenario);
        }
        flow.setTime(seconds);
        for (int i = 0; resized && i < nodes.length; i++) {
            plant(i);
        }
    }

    /** Makes the scenario's changes for the time planned. This is nothing but calls into Gesso. */
    void apply() {
        switch (scenario) {
            case IDLE -> {}
            case SPARSE -> restyleFront();
            case REBUILD, REBUILD_CUSTOM, REBUILD_SLICED, REBUILD_OUTLINE -> restyleAll();
            case MOVE -> moveAll();
            case FADE -> fadeAll();
            case GROUP -> moveParent();
            case CHURN -> replaceFront();
            case TEXT -> retypeAll();
            default -> throw new IllegalStateException("The demo does not show " + scenario);
        }
    }

    private void restyleAll() {
        for (int i = 0; i < nodes.length; i++) {
            restyle(i);
        }
    }

    private void restyleFront() {
        for (int step = 0; step < onePercent(); step++) {
            restyle(advanceFront());
        }
    }

    private void moveAll() {
        for (int i = 0; i < nodes.length; i++) {
            nodes[i].setAnchoredPosition(flow.x[i], flow.y[i]);
        }
    }

    private void fadeAll() {
        for (int i = 0; i < graphics.length; i++) {
            graphics[i].canvasRenderer().setAlpha(flow.alpha[i]);
        }
    }

    private void moveParent() {
        parent.setAnchoredPosition(DRIFT * (float) Math.cos(time), DRIFT * (float) Math.sin(time));
        group.setAlpha(0.75f + 0.25f * (float) Math.cos(1.3 * time));
    }

    private void replaceFront() {
        for (int step = 0; step < onePercent(); step++) {
            int i = advanceFront();
            // Petals and outlines take turns, to show that these are new graphics.
            boolean wasPetal = graphics[i] instanceof Image image && image.type() == Image.Type.SIMPLE;
            nodes[i].destroy();
            create(i, wasPetal ? ImageKind.SLICED : ImageKind.SIMPLE);
            plant(i);
        }
    }

    private void retypeAll() {
        for (int i = 0; i < graphics.length; i++) {
            word.setLength(0);
            ((Text) graphics[i]).setText(word.append(words.chars(), 0, words.next()));
            graphics[i].setColor(flow.color[i]);
        }
    }

    private int onePercent() {
        return Math.max(1, nodes.length / 100);
    }

    private int advanceFront() {
        int seed = front;
        front = (front + 1) % nodes.length;
        return seed;
    }

    private void create(int i, ImageKind kind) {
        nodes[i] = parent.createChild("seed");
        graphics[i] = nodes[i].add(scenario == Scenario.TEXT ? new Text("", LABEL) : shapes.graphic(kind));
        // Otherwise a mouse that rests over the window would add hit tests to the figures.
        graphics[i].setRaycastTarget(false);
        if (kind == ImageKind.OUTLINED) {
            nodes[i].add(new Outline(OUTLINE_COLOR, 0.7f, 0.7f));
        }
    }

    private void plant(int i) {
        Seed seed = seeds.get(i);
        nodes[i].setAnchoredPosition(seed.x(), seed.y());
        if (graphics[i] instanceof Text label) {
            label.setFontSize(Math.max(MIN_FONT_SIZE, Math.round(seed.spacing() * FONT_SIZE_PER_SPACING)));
        } else {
            nodes[i].setRotationZ(Flow.heading(seed));
        }
        restyle(i);
    }

    private void restyle(int i) {
        nodes[i].setSizeDelta(flow.length[i], flow.thickness[i]);
        graphics[i].setColor(flow.color[i]);
    }
}
