package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.driver.UiDriver;
import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Controls join an update through its phases, and never through the tree or the order in which they were first used. */
class UpdateOrderTest extends ScrollFixture {
    /** Each makes some of a UI's services, by using them on a node that is then destroyed. */
    private static final List<Consumer<Node>> FIRST_USES = List.of(
            node -> EventSystem.of(node.ui()),
            node -> LayoutRebuilder.forceRebuildLayoutImmediate(node.ui()),
            node -> ScrollRect.create(node, "View"),
            node -> Modal.create(node, "Dialog").node().destroy(),
            node -> Button.create(ScrollRect.create(node, "View").content(), "Row")
                    .select());

    @Test
    void theRootHasNoComponentsAfterEveryControlHasBeenUsed() {
        Node menu = Widgets.dialog(screen, "Menu");
        menu.add(new Draggable(menu));
        ToggleGroup group = menu.add(new ToggleGroup());
        Dropdown dropdown = Dropdown.create(menu, "Quality", List.of("Low", "High"));
        List<Selectable> controls = List.of(
                Button.create(menu, "Play"),
                Toggle.createSwitch(menu, "Subtitles", true),
                Toggle.createRadio(menu, "Story", group),
                Slider.create(menu, "Volume", 0, 1, 1),
                InputField.create(menu, "Name"),
                Button.create(ScrollRect.create(menu, "View").content(), "Row"),
                dropdown);
        for (Selectable control : controls) {
            Tooltip tooltip = control.node().add(new Tooltip("Hint"));
            player.step();
            player.hover(control.node());
            player.step(0.6f);
            assertThat(tooltip.isShowing()).as("%s", tooltip).isTrue();
            player.click(control.node());
        }
        player.events().navigate(0, -1);
        player.step(1);
        player.events().navigate(0, 0);
        player.submit();
        Modal.create(screen, "Dialog");
        player.settle();

        assertThat(ui.root().firstComponent()).isNull();
    }

    @Test
    void framesAreTheSameInWhateverOrderTheServicesWereMade() {
        List<String> expected = play(FIRST_USES, 0);
        for (int seed = 0; seed < 12; seed++) {
            List<Consumer<Node>> uses = new ArrayList<>(FIRST_USES);
            Collections.shuffle(uses, new Random(seed));
            assertThat(play(uses, seed % uses.size())).as("seed %d", seed).isEqualTo(expected);
        }
    }

    /** Scrolls rows under a resting mouse, and shrinks the view round the selection. Returns what an observer sees and what is drawn. */
    private static List<String> play(List<Consumer<Node>> firstUses, int observerPlace) {
        Stage stage = new Stage();
        List<String> log = new ArrayList<>();
        List<Button> rows = new ArrayList<>();
        for (int i = 0; i < firstUses.size(); i++) {
            if (i == observerPlace) {
                stage.ui.addObserver(
                        () -> log.add(rows.stream().map(Button::state).toList().toString()));
            }
            Node scratch = stage.screen.createChild("Scratch");
            firstUses.get(i).accept(scratch);
            scratch.destroy();
        }
        ScrollRect view = ScrollRect.create(stage.screen, "View");
        view.node().setSize(300, 400);
        IntStream.range(0, 30).forEach(row -> rows.add(Button.create(view.content(), "Row")));
        UiDriver player = new UiDriver(stage.ui);
        player.step();
        rows.get(0).select();
        for (int i = 0; i < 8; i++) {
            player.tap(Key.DOWN);
        }
        player.hover(view.viewport());
        for (int height = 400; height > 100; height -= 60) {
            view.node().setSize(300, height);
            stage.frame();
            assertInViewWithItsRing(view, rows.get(8).node());
            log.add(topIn(view, rows.get(8).node()) + " "
                    + stage.gpu.triangles().size());
        }
        view.scrollToEnd();
        player.step(0.5f);
        assertThat(log).anyMatch(line -> line.contains("HIGHLIGHTED"));
        return log;
    }
}
