package dev.gesso.control;

import dev.gesso.driver.UiDriver;
import dev.gesso.event.Key;
import dev.gesso.event.MoveDirection;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutGroup;
import dev.gesso.layout.Padding;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import dev.gesso.testing.TreeState;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Controls that have lived through other themes, and have been disabled and hidden, equal those that only knew the last. */
class RandomThemeTest {
    /** No theme has these, so each is plainly the program's own. */
    private static final int OWN_COLOR = 0xC03021FF;

    private static final float OWN_SIZE = 23.5f;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("gesso.seeds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anEditedScreenEqualsANewOne(int seed) {
        Random history = new Random(~seed);
        Theme last = theme(history);

        Screen edited = new Screen(seed);
        for (int step = 0; step < 40; step++) {
            edited.step();
            edited.disturb(history);
        }
        last.applyTo(edited.stage.ui);

        Screen fresh = new Screen(seed);
        last.applyTo(fresh.stage.ui);
        for (int step = 0; step < 40; step++) {
            fresh.step();
        }

        TreeState.assertSame(edited.finish(), fresh.finish());
        edited.stage.checkedFrame();
    }

    @ParameterizedTest
    @ValueSource(strings = {"dropdown", "modal", "tooltip", "ring"})
    void whatIsOpenEqualsWhatIsOpenedAfterwards(String what) {
        Random random = new Random(1);
        Stage edited = open(what, Theme.DARK);
        for (int round = 0; round < 6; round++) {
            Theme theme = theme(random);
            theme.applyTo(edited.ui);
            new UiDriver(edited.ui).settle();
            TreeState.assertSame(shownBy(edited), shownBy(open(what, theme)));
        }
    }

    private static Stage open(String what, Theme theme) {
        Stage stage = new Stage();
        theme.applyTo(stage.ui);
        UiDriver player = new UiDriver(stage.ui);
        Node menu = Widgets.dialog(stage.screen, "Menu");
        Button button = Button.create(menu, "Play");
        Dropdown dropdown = Dropdown.create(menu, "Quality", List.of("Low", "Medium", "High"));
        player.step();
        switch (what) {
            case "dropdown" -> dropdown.show();
            case "modal" -> Widgets.label(Modal.create(stage.screen, "Quit").content(), "Quit? ".repeat(30));
            case "tooltip" -> {
                button.node().add(new Tooltip("Starts a new game"));
                dropdown.select();
                player.move(MoveDirection.UP);
            }
            default -> player.tap(Key.TAB);
        }
        player.step(1);
        player.settle();
        return stage;
    }

    private static List<String> shownBy(Stage stage) {
        return TreeState.of(stage.ui.root());
    }

    private static Theme theme(Random random) {
        return (random.nextBoolean() ? Theme.DARK : Theme.LIGHT)
                .withAccent(random.nextInt() | 0xFF)
                .withCornerRadius(random.nextInt(12))
                .withFont(Theme.DARK.font().withSize(new int[] {8, 12, 15, 22, 36}[random.nextInt(5)]));
    }

    /** The steps that a program takes, which are the same for one seed. */
    private static final class Screen {
        final Stage stage = new Stage();
        final UiDriver player = new UiDriver(stage.ui);
        final Random random;
        final List<Node> parents = new ArrayList<>(List.of(stage.screen));
        final List<Node> made = new ArrayList<>();
        final List<Selectable> controls = new ArrayList<>();
        final List<Selectable> disabled = new ArrayList<>();

        Screen(int seed) {
            random = new Random(seed);
        }

        void step() {
            if (made.isEmpty() || random.nextBoolean()) {
                Node node = make(pick(parents, random));
                made.add(node);
                controls.addAll(node.components(Selectable.class));
            } else {
                customise(pick(made, random));
            }
        }

        /** Does something that must leave no trace. */
        void disturb(Random history) {
            switch (history.nextInt(6)) {
                case 0, 1 -> theme(history).applyTo(stage.ui);
                case 2 -> player.step();
                case 3 -> pick(made, history).setActive(history.nextBoolean());
                default -> {
                    if (!controls.isEmpty()) {
                        pick(controls, history).setInteractable(history.nextBoolean());
                    }
                }
            }
        }

        List<String> finish() {
            made.forEach(node -> node.setActive(true));
            controls.forEach(control -> control.setInteractable(!disabled.contains(control)));
            for (Node node : made) {
                node.components(ScrollView.class).forEach(ScrollView::scrollToStart);
            }
            player.settle();
            // Which rows a virtual view keeps beyond those in view depends on its past.
            return TreeState.of(stage.screen).stream()
                    .filter(line -> !line.matches(".*/Item \\d*[1-9]\\d*.*"))
                    .toList();
        }

        private Node make(Node parent) {
            return switch (random.nextInt(15)) {
                case 0 -> Button.create(parent, "Play").node();
                case 1 -> Button.createPrimary(parent, "Apply").node();
                case 2 ->
                    Toggle.create(parent, "Subtitles", random.nextBoolean()).node();
                case 3 ->
                    Toggle.createSwitch(parent, "V-sync", random.nextBoolean()).node();
                case 4 -> tab(parent);
                case 5 -> Slider.create(parent, "Volume", 0, 1, 0.5f).node();
                case 6 ->
                    Dropdown.create(parent, "Quality", List.of("Low", "High")).node();
                case 7 -> InputField.create(parent, "Name").node();
                case 8 -> InputField.createMultiLine(parent, "Notes", 3).node();
                case 9 -> Widgets.heading(parent, "Options").node();
                case 10 -> Widgets.label(parent, "A line of text").node();
                case 11 -> list(parent);
                case 12 -> {
                    ScrollRect view =
                            ScrollRect.create(parent, "View", random.nextBoolean() ? Axis.VERTICAL : Axis.HORIZONTAL);
                    parents.add(view.content());
                    yield view.node();
                }
                default -> {
                    Node dialog = Widgets.dialog(stage.screen, "Dialog");
                    parents.add(dialog);
                    yield dialog;
                }
            };
        }

        private Node tab(Node parent) {
            Node page = stage.screen.createChild("Page");
            Toggle tab = Toggle.createTab(parent, "Video", stage.screen.add(new ToggleGroup()), page);
            tab.setOn(true);
            return tab.node();
        }

        private Node list(Node parent) {
            VirtualList list = VirtualList.create(parent, "List", content -> {
                Button row = Button.create(content, "");
                return index -> row.node().setName("Item " + index);
            });
            list.setItemCount(1 + random.nextInt(12));
            return list.node();
        }

        private void customise(Node node) {
            Selectable control = node.component(Selectable.class);
            switch (random.nextInt(9)) {
                case 0 -> node.setHeight(2 * OWN_SIZE);
                case 1 -> Widgets.fixHeight(node, 3 * OWN_SIZE);
                case 2 -> {
                    if (control != null) {
                        disabled.add(control);
                    }
                }
                case 3 -> {
                    if (control != null && control.targetGraphic() != null) {
                        control.targetGraphic().setColor(OWN_COLOR);
                    } else if (node.graphic() != null) {
                        node.graphic().setColor(OWN_COLOR);
                    }
                }
                case 4 -> {
                    if (node.graphic() instanceof Box box) {
                        box.setStyle(box.style().withCornerRadius(OWN_SIZE));
                    }
                }
                case 5 -> node.components(LayoutGroup.class).forEach(group -> group.setPadding(Padding.all(2.5f)));
                case 6 -> {
                    if (control instanceof Button) {
                        Node icon = Widgets.sized(node, "Icon", 16, 16);
                        icon.add(new Image());
                        icon.add(new CanvasGroup()).setAlpha(0.5f);
                    }
                }
                default -> resizeText(node, control);
            }
        }

        private void resizeText(Node node, Selectable control) {
            if (control instanceof InputField field) {
                field.setStyle(field.style().withFormat(field.style().format().withSize(OWN_SIZE)));
            } else if (node.graphic() instanceof Text text) {
                text.setFontSize(OWN_SIZE);
                node.setSize(201, 41);
            } else {
                node.components(VirtualList.class).forEach(list -> list.setRowHeight(OWN_SIZE));
            }
        }

        private static <T> T pick(List<T> from, Random random) {
            return from.get(random.nextInt(from.size()));
        }
    }
}
