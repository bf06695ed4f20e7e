package dev.gesso.inspector;

import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.Overflow;

/** The line of mean figures that shows under both tabs. */
final class Footer {
    private static final float NUMBER_WIDTH = 38;

    private final Node area;
    private final FrameHistory history;
    private final Text rate;
    private final Text update;
    private final Text meshes;
    private final Text batches;
    private final Text batchesUnit;

    Footer(Node area, FrameHistory history) {
        this.area = area;
        this.history = history;
        Looks.rule(area, AnchorPreset.TOP_STRETCH);
        rate = number("Rate", 32);
        unit(rate, "fps");
        update = number("Update", 92);
        unit(update, "ms update");
        meshes = number("Meshes", 192);
        unit(meshes, "rebuilt");
        batches = number("Batches", 263);
        batchesUnit = unit(batches, "");
    }

    void refresh(float batchCount) {
        show(rate, 1000 / history.frame.mean());
        FrameView.show(update, history.update.mean(), 2);
        show(meshes, history.meshes.mean());
        FrameView.show(batches, batchCount, 0);
        batchesUnit.setText(batchCount == 1 ? "batch" : "batches");
    }

    private static void show(Text text, float figure) {
        FrameView.show(text, figure, figure > 0 && figure < 10 ? 1 : 0);
    }

    private Text number(String name, float right) {
        Node node = Looks.at(area, name, right - NUMBER_WIDTH, 0, NUMBER_WIDTH, area.height());
        return Looks.text(node, "", Looks.SMALL_RIGHT.withOverflow(Overflow.VISIBLE), Looks.TEXT);
    }

    private Text unit(Text number, String unit) {
        Node node = Looks.at(number.node(), "Unit", NUMBER_WIDTH + 4, 0, 64, area.height());
        return Looks.text(node, unit, Looks.SMALL, Looks.FAINT);
    }
}
