package dev.gesso.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.driver.UiDriver;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class SelectionTest {
    private final Ui ui = new Ui();
    private final Node panel = Probe.box(ui.createCanvas().node(), "panel", 0, 0, 400);
    private final UiDriver player = new UiDriver(ui);
    private final EventSystem events = player.events();
    private final List<String> log = new ArrayList<>();
    private final Node a = stop("a", -100);
    private final Node b = stop("b", 0);
    private final Node c = stop("c", 100);

    @Test
    void deselectComesFirstAndSelectingFromInsideIsRefused() {
        a.add(new Probe.Focus(new ArrayList<>()) {
            @Override
            public void onDeselect() {
                log.add("allowed " + events.select(c));
            }
        });
        events.select(a);
        assertThat(events.select(b)).isTrue();
        assertThat(log).containsExactly("a select", "a deselect", "allowed false", "b select");
    }

    @Test
    void aPressClearsTheSelectionUnlessItBelongsToIt() {
        Node icon = Probe.box(a, "icon", 0, 0, 20);
        events.select(a);
        player.click(icon);
        assertThat(events.selected()).isSameAs(a);
        player.click(new Vector2f(5, 5));
        assertThat(events.selected()).isNull();
    }

    @Test
    void keysNavigateTheSelectedNodeAlone() {
        panel.add(new Probe.Focus(log));
        assertThat(player.tap(Key.DOWN)).isFalse();
        events.select(a);
        List.of(Key.DOWN, Key.ENTER, Key.SPACE, Key.ESCAPE)
                .forEach(key -> assertThat(player.tap(key)).isTrue());
        assertThat(player.tap(Key.W)).isFalse();
        assertThat(player.tap(Key.ENTER, KeyEvent.ALT)).isFalse();
        assertThat(log).containsExactly("a select", "a DOWN", "a submit", "a submit", "a cancel");
    }

    @Test
    void aHeldKeyRepeatsMovesButNotSubmits() {
        events.select(a);
        for (Key key : List.of(Key.LEFT, Key.LEFT, Key.ENTER, Key.ENTER)) {
            assertThat(events.keyDown(key, 0)).isTrue();
        }
        assertThat(log).containsExactly("a select", "a LEFT", "a LEFT", "a submit");
    }

    @Test
    void theGameGetsTheReleaseOfAKeyWhosePressItGot() {
        assertThat(events.keyDown(Key.LEFT, 0)).isFalse();
        events.select(a);
        events.keyDown(Key.LEFT, 0);
        assertThat(events.keyUp(Key.LEFT)).isFalse();

        assertThat(events.keyDown(Key.LEFT, 0)).isTrue();
        events.select(null);
        assertThat(events.keyUp(Key.LEFT)).isTrue();
    }

    @Test
    void keysBubbleBeforeTheyNavigate() {
        EventTrigger.onKey(panel, event -> event.key() == Key.ESCAPE && log.add("panel closes"));
        events.select(a);
        player.tap(Key.ESCAPE);
        player.tap(Key.UP);
        assertThat(log).containsExactly("a select", "panel closes", "a UP");
    }

    @Test
    void theStickHasADeadZoneAndRepeatsAfterHalfASecond() {
        events.select(a);
        log.clear();
        assertThat(events.navigate(0.4f, 0.4f)).isFalse();
        assertThat(events.navigate(0.5f, -0.6f)).isTrue();
        player.step(0.48f);
        assertThat(log).containsExactly("a DOWN");
        player.step(1.02f);
        assertThat(log).hasSize(12).containsOnly("a DOWN");
        events.navigate(0, 0);
        player.settle();
        assertThat(log).hasSize(12);
    }

    @Test
    void tabGoesRoundInTreeOrderAndSkipsWhatIsOff() {
        b.setActive(false);
        List<Node> visited = new ArrayList<>();
        for (int modifiers : new int[] {0, 0, 0, KeyEvent.SHIFT, KeyEvent.SHIFT}) {
            player.tap(Key.TAB, modifiers);
            visited.add(events.selected());
        }
        assertThat(visited).containsExactly(a, c, a, c, a);
    }

    @Test
    void theFirstMoveSelectsTheFirstSelected() {
        events.setFirstSelected(b);
        assertThat(player.move(MoveDirection.DOWN)).isTrue();
        assertThat(log).containsExactly("b select");
    }

    @Test
    void navigationCanBeLeftToTheGame() {
        events.select(a);
        events.setSendNavigationEvents(false);
        assertThat(List.of(player.tap(Key.SPACE), player.tap(Key.TAB), player.move(MoveDirection.UP), player.submit()))
                .containsOnly(false);
        assertThat(log).containsExactly("a select");
    }

    @Test
    void aStickThatTremblesAtAThresholdMovesOnce() {
        events.select(a);
        log.clear();
        for (int i = 0; i < 10; i++) {
            events.navigate(0, i % 2 == 0 ? -0.61f : -0.58f);
        }
        for (int i = 0; i < 10; i++) {
            events.navigate(i % 2 == 0 ? 0.72f : 0.68f, -0.7f);
        }
        assertThat(log).containsExactly("a DOWN");

        events.navigate(0.9f, -0.4f);
        events.navigate(0.3f, 0);
        events.navigate(0.9f, 0);
        assertThat(log).containsExactly("a DOWN", "a RIGHT", "a RIGHT");
    }

    @Test
    void aKeyThatTheUiLetGoOfKeepsItsReleaseFromTheGame() {
        events.select(a);
        events.keyDown(Key.ENTER, 0);
        events.releaseAll();
        assertThat(events.keyUp(Key.ENTER)).isTrue();

        events.keyDown(Key.ENTER, 0);
        events.releaseAll();
        assertThat(events.keyDown(Key.ENTER, KeyEvent.ALT)).isFalse();
        assertThat(events.keyUp(Key.ENTER)).isFalse();
    }

    private Node stop(String name, float x) {
        Node node = Probe.box(panel, name, x, 0, 80);
        node.add(new Probe.Focus(log));
        return node;
    }
}
