package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.Selectable.State;
import dev.gesso.driver.UiDriver;
import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.event.MouseButton;
import dev.gesso.layout.Padding;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A monkey uses every control by every means, while their listeners hide, disable, move and destroy them. */
class RandomInputTest {
    private static final int SIZE = 480;
    private static final List<Key> KEYS = List.of(
            Key.TAB,
            Key.ENTER,
            Key.SPACE,
            Key.ESCAPE,
            Key.UP,
            Key.DOWN,
            Key.LEFT,
            Key.RIGHT,
            Key.END,
            Key.PAGE_DOWN,
            Key.BACKSPACE,
            Key.A,
            Key.V,
            Key.Z);

    private final Stage stage = new Stage();
    private final UiDriver player = new UiDriver(stage.ui);
    private final EventSystem events = player.events();
    private final List<Node> parents = new ArrayList<>();
    private final List<Selectable> controls = new ArrayList<>();
    private final List<Modal> modals = new ArrayList<>();
    private Random random;
    private int heard;
    private int depth;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("gesso.seeds", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingFailsAndNothingSticks(int seed) {
        random = new Random(seed);
        stage.ui.setScreenSize(SIZE, SIZE);
        Node panel = Widgets.column(stage.screen, "panel", 4, Padding.all(8)).snapTo(AnchorPreset.STRETCH);
        Node outer = ScrollRect.create(panel, "outer").content();
        parents.addAll(List.of(
                Widgets.row(panel, "row", 4),
                outer,
                ScrollRect.create(outer, "inner").content()));
        parents.forEach(parent -> parent.add(new ToggleGroup()).node().add(new CanvasGroup()));
        VirtualList.create(panel, "list", content -> {
                    Button button = Button.create(content, "");
                    button.onClick(this::meddle);
                    return index -> button.label().setText("Row " + index);
                })
                .setItemCount(200);
        IntStream.range(0, 16).forEach(i -> addControl());

        for (int i = 0; i < 1500; i++) {
            giveInput();
            Node selected = events.selected();
            assertThat(controls).filteredOn(Selectable::isSelected).allMatch(Selectable::isInteractable);
            assertThat(selected == null || selected.isActiveInHierarchy()).isTrue();
        }

        // The listeners meddle no more.
        depth = Integer.MAX_VALUE;
        modals.forEach(Modal::close);
        player.step();
        events.releaseAll();
        events.select(null);
        player.settle();
        assertThat(heard).isGreaterThan(5);
        assertThat(controls).extracting(Selectable::state).isSubsetOf(State.NORMAL, State.DISABLED);
        assertThat(events.wantsPointer() || events.wantsTextInput()).isFalse();
        assertThat(stage.screen.childCount()).as("no list is left open").isEqualTo(1);
        assertThat(stage.ui.root().childCount()).as("nor any tooltip").isEqualTo(1);
        assertThat(events.focusScope()).isNull();
        stage.frame();
        assertThat(stage.ui.needsFrame()).isFalse();
        stage.ui.close();
    }

    private void giveInput() {
        float x = random.nextFloat(-10, SIZE + 10);
        float y = random.nextFloat(-10, SIZE + 10);
        MouseButton button = random.nextInt(6) == 0 ? MouseButton.RIGHT : MouseButton.LEFT;
        int finger = random.nextInt(2);
        switch (random.nextInt(20)) {
            case 0, 1, 2 -> events.mouseMove(x, y);
            case 3, 4, 5 -> events.mouseDown(button, 0);
            case 6, 7, 8 -> events.mouseUp(button);
            case 9 -> events.scroll(0, random.nextInt(-2, 3));
            case 10 -> {
                switch (random.nextInt(5)) {
                    case 0 -> events.touchDown(finger, x, y);
                    case 1 -> events.touchMove(finger, x, y);
                    case 2 -> events.touchCancel(finger);
                    default -> events.touchUp(finger);
                }
            }
            case 11, 12, 13 -> player.tap(pick(KEYS), random.nextInt(4) == 0 ? random.nextInt(4) : 0);
            case 14 -> events.text("é");
            case 15 -> events.composition(random.nextBoolean() ? "か" : "", 0);
            case 16 -> events.navigate(random.nextInt(-1, 2), random.nextInt(-1, 2));
            case 17 -> events.submit();
            case 18 -> meddle();
            default -> stage.frame();
        }
    }

    private void addControl() {
        Node parent = pick(parents);
        Runnable listener = () -> {
            heard++;
            meddle();
        };
        switch (random.nextInt(6)) {
            case 0 -> keep(Button.create(parent, "Button")).onClick(listener);
            case 1 -> keep(Toggle.createSwitch(parent, "Switch", false)).onValueChanged(on -> listener.run());
            case 2 ->
                keep(Toggle.createRadio(parent, "Radio", parent.component(ToggleGroup.class)))
                        .onValueChanged(on -> listener.run());
            case 3 -> keep(Slider.create(parent, "Slider", 0, 9, 4)).onValueChanged(value -> listener.run());
            case 4 ->
                keep(Dropdown.create(parent, "Dropdown", List.of("abcdefghijkl".split("", -1))))
                        .onValueChanged(index -> listener.run());
            default -> {
                InputField field = keep(InputField.create(parent, "Field"));
                field.onValueChanged(text -> listener.run());
                field.onEndEdit(text -> listener.run());
            }
        }
    }

    /** Half the time, the victim is the control that is in use. */
    private void meddle() {
        if (depth > 2 || stage.ui.isClosed()) {
            return;
        }
        depth++;
        Selectable victim = controls.stream()
                .filter(control -> control.isSelected() && random.nextBoolean())
                .findFirst()
                .orElse(pick(controls));
        switch (random.nextInt(14)) {
            case 0 -> {
                controls.remove(victim);
                addControl();
                victim.node().destroy();
            }
            case 1 -> victim.node().setActive(random.nextInt(3) > 0);
            case 2 -> victim.setInteractable(random.nextInt(3) > 0);
            case 3 -> victim.setEnabled(random.nextInt(3) > 0);
            case 4 -> victim.node().setParent(pick(parents));
            case 5 -> pick(parents).component(CanvasGroup.class).setInteractable(random.nextInt(4) > 0);
            case 6 -> pick(controls).select();
            case 7 -> Theme.DARK.withAccent(random.nextInt() | 0xFF).applyTo(stage.ui);
            case 8 -> openModal();
            case 9, 10 -> closeModal();
            default -> {}
        }
        depth--;
    }

    private void openModal() {
        Modal modal = Modal.create(stage.screen, "modal");
        modals.add(modal);
        modal.onCancel(this::closeModal);
        Button.create(modal.content(), "OK").onClick(this::closeModal);
        InputField.create(modal.content(), "Name").onEndEdit(text -> meddle());
    }

    private void closeModal() {
        if (!modals.isEmpty()) {
            modals.remove(random.nextInt(modals.size())).close();
        }
    }

    private <T extends Selectable> T keep(T control) {
        control.node().add(new Tooltip("Tip"));
        controls.add(control);
        return control;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
