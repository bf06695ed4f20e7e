package dev.gesso.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.Widgets;
import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.MouseButton;
import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The driver fails on any problem, so this shows that no order of input and edits breaks the inspector or outlasts it. */
class RandomInspectorInputTest extends InspectorFixture {
    private static final List<Key> KEYS =
            List.of(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.TAB, Key.ENTER, Key.ESCAPE, Key.END, Key.PAGE_UP);
    private static final List<String> TEXTS = List.of("0", "-900", "1e6", "x", ".5");
    private static final List<Integer> MODIFIERS = List.of(0, 0, KeyEvent.SHIFT, KeyEvent.ALT);

    private final List<Node> nodes = new ArrayList<>(List.of(screen));

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void survivesRandomInputWhileTheTreeChanges(int seed) {
        Random random = new Random(seed);
        EventSystem events = user.events();
        for (int step = 0; step < 2_500; step++) {
            inspector.show();
            switch (random.nextInt(14)) {
                case 0, 1, 2 -> {
                    events.mouseMove(x(random), random.nextInt(5) == 0 ? 700 : random.nextInt(720));
                    events.mouseDown(MouseButton.LEFT, any(MODIFIERS, random));
                    events.mouseUp(MouseButton.LEFT);
                }
                case 3 -> events.mouseDown(MouseButton.LEFT, 0);
                case 4 -> events.mouseMove(x(random), random.nextInt(720));
                case 5 -> events.scroll(0, random.nextInt(7) - 3);
                case 6, 7 -> user.tap(any(KEYS, random), any(MODIFIERS, random));
                case 8 -> events.text(any(TEXTS, random));
                case 9 -> {
                    events.mouseMove(x(random), random.nextInt(720));
                    Node inspected = inspector.selected();
                    MouseButton other = any(List.of(MouseButton.RIGHT, MouseButton.MIDDLE), random);
                    Node focused = events.selected();
                    events.mouseDown(other, 0);
                    events.mouseUp(other);
                    assertThat(inspector.selected()).isSameAs(inspected);
                    assertThat(events.selected()).isSameAs(focused);
                }
                case 10 -> {
                    events.touchDown(0, x(random), random.nextInt(720));
                    events.touchDown(1, x(random), random.nextInt(720));
                    events.touchMove(random.nextInt(2), x(random), random.nextInt(720));
                    events.touchUp(0);
                    events.touchUp(1);
                }
                default -> edit(random);
            }
            frames(random.nextInt(2));
        }

        inspector.hide();
        user.settle();
        gpu.capture(ui);
        assertThat(ui.root().childCount()).isOne();
        assertThat(ui.needsFrame()).isFalse();
    }

    private void edit(Random random) {
        nodes.removeIf(Node::isDestroyed);
        Node node = any(nodes, random);
        switch (node == screen ? 0 : random.nextInt(7)) {
            case 0, 1 -> nodes.add(image(node, "image"));
            case 2 -> nodes.add(Widgets.column(node, "column", 4));
            case 3 -> node.destroy();
            case 4 -> node.setActive(!node.isActiveSelf());
            default -> inspector.select(node);
        }
    }

    /** Returns a place in the panel, whichever side it is docked on, or in the application. */
    private static float x(Random random) {
        return random.nextInt(320) + any(List.of(0, 480, 960, 960), random);
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
