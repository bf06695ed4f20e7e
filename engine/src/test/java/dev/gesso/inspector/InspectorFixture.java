package dev.gesso.inspector;

import dev.gesso.control.VirtualList;
import dev.gesso.driver.UiDriver;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.testing.FrameDecoder;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A UI with an open inspector, a driver, and a decoder in place of the GPU. */
abstract class InspectorFixture {
    final Ui ui = new Ui();
    final Node screen = ui.createCanvas().node();
    final UiDriver user = new UiDriver(ui);
    final FrameDecoder gpu = new FrameDecoder();
    final Inspector inspector = Inspector.of(ui);

    InspectorFixture() {
        inspector.show();
    }

    final Node image(Node parent, String name) {
        return parent.createChild(name).add(new Image()).node();
    }

    final void frames(int count) {
        frames(count, () -> {});
    }

    final void frames(int count, Runnable beforeEach) {
        for (int i = 0; i < count; i++) {
            beforeEach.run();
            user.step();
            gpu.capture(ui);
        }
    }

    final void tool(String name) {
        user.click(user.find("Tools/" + name));
    }

    final String text(String path) {
        return user.find(path, Text.class).text().toString();
    }

    /** Returns one part of each of a list's rows that are in view. */
    final List<String> column(String listPath, String part) {
        VirtualList list = user.find(listPath, VirtualList.class);
        List<String> texts = new ArrayList<>();
        for (int i = Math.max(0, list.firstVisibleIndex()); i <= list.lastVisibleIndex(); i++) {
            Node cell =
                    Objects.requireNonNull(Objects.requireNonNull(list.rowOf(i)).find(part));
            texts.add(Objects.requireNonNull(cell.component(Text.class)).text().toString());
        }
        return texts;
    }
}
