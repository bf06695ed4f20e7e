package dev.gesso.testing;

import dev.gesso.graphic.Image;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.FrameStatistics;
import dev.gesso.scene.Node;
import dev.gesso.scene.Problem;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.List;

/** A 1920x1080 UI with one canvas and a decoder in place of the GPU. A problem that no test takes fails the next frame. */
public final class Stage {
    public final Ui ui = new Ui();
    public final Canvas canvas = ui.createCanvas();
    public final Node screen = canvas.node();
    public final FrameDecoder gpu;

    public Stage() {
        this(1);
    }

    public Stage(int textureSlots) {
        gpu = new FrameDecoder(textureSlots);
        ui.setScreenSize(1920, 1080);
        ui.setExact(true);
        ui.setProblemHandler(problem -> {
            throw new AssertionError(problem.message(), problem.cause());
        });
    }

    /** From now on, collects problems in the returned list. */
    public List<Problem> expectProblems() {
        List<Problem> problems = new ArrayList<>();
        ui.setProblemHandler(problems::add);
        return problems;
    }

    public Image addImage(String name) {
        return screen.createChild(name).add(new Image());
    }

    public static List<Image> addImages(Node parent, int count) {
        List<Image> images = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            images.add(
                    parent.createChild("image").setAnchoredPosition(i % 100, 0).add(new Image()));
        }
        return images;
    }

    /** Updates and uploads. */
    public FrameStatistics frame() {
        ui.update(1 / 60f);
        gpu.capture(ui);
        return ui.statistics();
    }

    /** Runs a frame, and checks what it draws against a naive walk. */
    public FrameStatistics checkedFrame() {
        FrameStatistics statistics = frame();
        Triangle.assertSame(gpu.triangles(), NaiveWalk.triangles(ui));
        return statistics;
    }

    /** Runs a frame, and returns what it draws. */
    public List<Triangle> drawn() {
        frame();
        return gpu.triangles();
    }
}
