package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.Selectable.State;
import dev.gesso.driver.UiDriver;
import dev.gesso.event.EventSystem;
import dev.gesso.event.EventTrigger;
import dev.gesso.event.Key;
import dev.gesso.event.MouseButton;
import dev.gesso.event.PointerEvent;
import dev.gesso.layout.Padding;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A monkey uses every control by every means, while their listeners hide, cover, disable, move and destroy them and resize the screen.
 * No control may obey a second pointer, another button or a player who cannot reach it, and what floats must stay on the screen.
 */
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
    private final Node panel =
            Widgets.column(stage.screen, "panel", 4, Padding.all(8)).snapTo(AnchorPreset.STRETCH);
    private final Canvas canvas = panel.add(new Canvas());
    private final Node cover =
            Widgets.panel(stage.screen, "cover").snapTo(AnchorPreset.STRETCH).setActive(false);
    private final Node window = Widgets.panel(stage.screen, "window").setSize(70, 50);

    /** The pointer that is working each slider. */
    private final Map<Slider, Integer> sliding = new HashMap<>();

    /** The pointer whose input is being given, if any. */
    private Integer pointer;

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
        window.add(new Draggable(window));
        Node outer = ScrollRect.create(panel, "outer").content();
        parents.addAll(List.of(
                Widgets.row(panel, "row", 4),
                outer,
                ScrollRect.create(outer, "inner").content()));
        parents.forEach(parent -> parent.add(new ToggleGroup()).node().add(new CanvasGroup()));
        VirtualList.create(panel, "list", content -> {
                    Button button = Button.create(content, "");
                    button.onClick(() -> assertInReach(button));
                    button.onClick(this::meddle);
                    return index -> button.label().setText("Row " + index);
                })
                .setItemCount(200);
        IntStream.range(0, 16).forEach(i -> addControl());

        for (int i = 0; i < 2000; i++) {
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
        assertThat(stage.screen.childCount()).as("no list is left open").isEqualTo(3);
        assertThat(stage.ui.root().childCount()).as("nor any tooltip").isEqualTo(1);
        assertThat(events.focusScope()).isNull();
        stage.frame();
        assertThat(stage.ui.needsFrame()).isFalse();
        stage.ui.close();
    }

    private void giveInput() {
        float x = random.nextFloat(-10, SIZE + 10);
        float y = random.nextFloat(-10, SIZE + 10);
        if (random.nextBoolean()) {
            Node aim = pick(controls).node();
            Vector2f point = new Vector2f(x, y);
            aim.localToScreen(aim.xMin() + random.nextFloat() * aim.width(), aim.yMin() + aim.height() / 2, point);
            x = point.x;
            y = point.y;
        }
        MouseButton button = random.nextInt(4) == 0 ? pick(List.of(MouseButton.values())) : MouseButton.LEFT;
        int finger = random.nextInt(3);
        int kind = random.nextInt(26);
        pointer = kind <= 8 ? Integer.valueOf(PointerEvent.MOUSE) : kind == 10 || kind > 22 ? finger : null;
        switch (kind) {
            case 0, 1, 2 -> events.mouseMove(x, y);
            case 3, 4, 5 -> events.mouseDown(button, 0);
            case 6, 7, 8 -> events.mouseUp(button);
            case 9 -> events.scroll(0, random.nextInt(-2, 3));
            case 10, 23, 24, 25 -> {
                switch (random.nextInt(8)) {
                    case 0 -> events.touchDown(finger, x, y);
                    case 1, 3 -> events.touchMove(finger, x, y);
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
            case 19 -> dragByAnotherButton(x, y);
            default -> assertAllOnScreen();
        }
    }

    /** The left button is lifted first, since moving the mouse would go on with its drag. */
    private void dragByAnotherButton(float x, float y) {
        pointer = PointerEvent.MOUSE;
        events.mouseUp(MouseButton.LEFT);
        stage.frame();
        events.commitComposition();
        events.mouseMove(x, y);
        List<Object> before = snapshot();
        MouseButton button = random.nextBoolean() ? MouseButton.RIGHT : MouseButton.MIDDLE;
        events.mouseDown(button, 0);
        events.mouseMove(x + random.nextInt(2) * 30, y + random.nextInt(2) * 30);
        events.mouseUp(button);
        assertThat(snapshot()).as("after the %s button", button).isEqualTo(before);
    }

    private List<Object> snapshot() {
        List<Object> state = new ArrayList<>(List.of(heard, modals.size(), window.anchoredPosition(new Vector2f())));
        state.add(events.selected());
        state.add(events.wantsTextInput());
        for (Node parent : parents.subList(1, parents.size())) {
            state.add(parent.componentInParent(ScrollView.class).position());
        }
        for (Selectable control : controls) {
            state.add(control instanceof Dropdown dropdown && dropdown.isOpen());
            state.add(control instanceof InputField field ? field.caretPosition() : 0);
        }
        return state;
    }

    private void assertAllOnScreen() {
        stage.frame();
        List<Node> floating = new ArrayList<>(List.of(window));
        floating.add(stage.ui.root().find("Tooltip/Card"));
        if (controls.stream().anyMatch(control -> control instanceof Dropdown dropdown && dropdown.isOpen())) {
            floating.add(events.selected().find("Frame/Options"));
        }
        floating.removeIf(node -> node == null);
        for (Node node : floating) {
            for (Vector3f corner : node.worldCorners()) {
                assertThat(corner.x).as(node.path()).isBetween(-1f, stage.ui.screenWidth() + 1f);
                assertThat(corner.y).as(node.path()).isBetween(-1f, stage.ui.screenHeight() + 1f);
            }
        }
        if (!modals.isEmpty()) {
            assertThat(events.canReach(events.focusScope().node().find("Content/OK")))
                    .isTrue();
        }
    }

    /** This goes by what the test has put in the way, and asks the event system nothing. */
    private void assertInReach(Selectable control) {
        assertThat(control.isInteractable() && control.node().isShown())
                .as("%s works", control)
                .isTrue();
        assertThat(modals).as("modals over %s", control).isEmpty();
        assertThat(cover.isActiveSelf()).as("%s is covered", control).isFalse();
    }

    private void addSlider(Node parent, Runnable listener) {
        Slider slider = keep(Slider.create(parent, "Slider", 0, 9, 4));
        EventTrigger.onUp(slider.node(), event -> {
            if (event.isPrimary()) {
                sliding.remove(slider, event.pointerId());
            }
        });
        slider.onValueChanged(value -> {
            assertInReach(slider);
            if (pointer != null && events.isPressed(slider.node())) {
                assertThat(sliding.computeIfAbsent(slider, held -> pointer)).isEqualTo(pointer);
            }
            listener.run();
        });
    }

    private void addControl() {
        Node parent = pick(parents);
        Runnable listener = () -> {
            heard++;
            meddle();
        };
        switch (random.nextInt(6)) {
            case 0 -> {
                Button button = keep(Button.create(parent, "Button"));
                button.onClick(() -> assertInReach(button));
                button.onClick(listener);
            }
            case 1 -> keep(Toggle.createSwitch(parent, "Switch", false)).onValueChanged(on -> listener.run());
            case 2 ->
                keep(Toggle.createRadio(parent, "Radio", parent.component(ToggleGroup.class)))
                        .onValueChanged(on -> listener.run());
            case 3 -> addSlider(parent, listener);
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
        switch (random.nextInt(20)) {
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
            case 11 -> canvas.setEnabled(random.nextInt(4) > 0);
            case 12 -> cover.setActive(random.nextInt(4) == 0);
            case 13 -> stage.ui.setScreenSize(random.nextInt(SIZE / 2, SIZE + 1), random.nextInt(SIZE / 2, SIZE + 1));
            case 14 -> stage.ui.setContentScale(random.nextInt(3) == 0 ? 1.5f : 1);
            case 15 -> victim.node().setVisible(random.nextInt(3) > 0);
            case 16 -> pick(parents).setVisible(random.nextInt(3) > 0);
            default -> {
                parents.forEach(parent -> parent.setVisible(true));
                canvas.setEnabled(true);
                cover.setActive(false);
                pick(parents).component(CanvasGroup.class).setInteractable(true);
            }
        }
        depth--;
    }

    private void openModal() {
        Modal modal = Modal.create(stage.screen, "modal");
        modals.add(modal);
        modal.onCancel(this::closeModal);
        Widgets.label(modal.content(), "Line\n".repeat(random.nextInt(3) * 15));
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
