package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LifecycleTest {
    private final Stage stage = new Stage();
    private final Node panel = stage.screen.createChild("panel");
    private final Node child = panel.createChild("child");
    private final List<String> events = new ArrayList<>();
    private final Listener listener = child.add(new Listener(events::add));

    @Test
    void enableAndDisableFollowBothSwitches() {
        assertHeard("enable");
        panel.setActive(false);
        listener.setEnabled(false);
        panel.setActive(true);
        assertHeard("disable");
        listener.setEnabled(true);
        panel.destroy();
        assertHeard("enable", "disable", "destroy");
    }

    @Test
    void resizeIsHeardOnlyWhenTheRectChanges() {
        events.clear();
        child.setAnchoredPosition(5, 5).setRotationZ(1).setLocalScale(2, 2).setSizeDelta(100, 100);
        child.setAnchorsKeepingRect(AnchorPreset.STRETCH);
        assertHeard();
        panel.setSize(200, 200);
        assertHeard("resize");
        child.setPivot(0, 0);
        assertHeard("resize");
    }

    @Test
    void descendantsHearOfANewParentBeforeAndAfter() {
        events.clear();
        List<String> paths = new ArrayList<>();
        child.add(new Listener(event -> paths.add(child.path())));
        paths.clear();

        panel.setParent(stage.screen.createChild("other"));

        assertHeard("beforeParent", "parent");
        assertThat(paths).containsExactly("/Canvas/panel/child", "/Canvas/other/panel/child");
    }

    @Test
    void canvasChangesAreHeardBelow() {
        events.clear();
        Canvas nested = panel.add(new Canvas());
        nested.setOverrideSorting(true);
        nested.setEnabled(false);
        nested.destroy();
        assertHeard("canvas", "canvas", "canvas", "canvas");
        panel.setParent(stage.ui.createCanvas().node());
        assertHeard("beforeParent", "canvas", "parent");
    }

    @Test
    void anInactiveComponentHearsOnlyOfItsDestruction() {
        child.didApplyAnimationProperties();
        listener.setEnabled(false);
        assertHeard("enable", "animated", "disable");
        child.setSize(1, 1).setParent(stage.screen).didApplyAnimationProperties();
        listener.destroy();
        assertHeard("destroy");
        assertThat(child.component(Listener.class)).isNull();
    }

    @Test
    void aFailingCallbackIsReportedAndStopsNoOther() {
        List<Problem> problems = stage.expectProblems();
        panel.add(new Listener(event -> stage.ui.update(0)));
        problems.clear();
        events.clear();

        panel.setActive(false);

        assertHeard("disable");
        assertThat(problems).singleElement().satisfies(problem -> {
            assertThat(problem.nodePath()).isEqualTo("/Canvas/panel");
            assertThat(problem.message()).contains("Listener", "cannot be called from a component's callback");
        });
    }

    @Test
    void cleanUpMayTouchANodeThatIsBeingDestroyed() {
        Image image = child.add(new Image());
        child.add(new Listener(event -> {
            child.setLocalScale(1, 1).setActive(true);
            image.canvasRenderer().setAlpha(1);
        }));
        panel.destroy();
        assertThat(stage.drawn()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("dev.gesso.scene.RandomEditsTest#seeds")
    void callbacksMayChangeTheTreeInAnyWay(long seed) {
        List<Problem> problems = stage.expectProblems();
        Meddlers meddlers = new Meddlers(seed);
        for (int frame = 0; frame < 30; frame++) {
            for (int edit = 0; edit < 8; edit++) {
                meddlers.budget = 12;
                meddlers.edit();
            }
            meddlers.budget = 0;
            stage.checkedFrame();
        }
        stage.ui.close();

        assertThat(problems).isEmpty();
        assertThat(meddlers.histories).allSatisfy(history -> assertThat(history).matches("(enable disable )*destroy "));
    }

    private void assertHeard(String... expected) {
        assertThat(events).containsExactly(expected);
        events.clear();
    }

    /** Components and dirty callbacks that answer events with further edits, until the budget runs out. */
    private final class Meddlers {
        final List<StringBuilder> histories = new ArrayList<>();
        int budget;

        private final List<Node> nodes = new ArrayList<>();
        private final SplittableRandom random;

        Meddlers(long seed) {
            random = new SplittableRandom(seed);
        }

        void edit() {
            if (budget-- <= 0) {
                return;
            }
            nodes.removeIf(Node::isDestroyed);
            Node other = nodes.isEmpty() || random.nextInt(6) == 0 ? stage.screen : pick();
            try {
                if (nodes.size() < 12) {
                    create(other);
                } else {
                    edit(pick(), other);
                }
            } catch (IllegalStateException | IllegalArgumentException refused) {
                assertThat(refused.getMessage())
                        .containsAnyOf("destroyed", "into itself", "at most one", "follows the");
            }
        }

        private void edit(Node node, Node other) {
            Consumer<UIBehaviour> toggle = component -> component.setEnabled(!component.isEnabled());
            switch (random.nextInt(15)) {
                case 0, 1 -> create(other);
                case 2 -> node.destroy();
                case 3, 4 -> node.setParent(random.nextInt(8) == 0 ? stage.ui.root() : other);
                case 5, 6 -> node.setActive(random.nextInt(3) > 0);
                case 7 -> node.setSizeDelta(random.nextInt(90), random.nextInt(90));
                case 8 -> node.add(new Canvas()).setOverrideSorting(random.nextBoolean());
                case 9 -> node.add(new CanvasGroup()).setAlpha(0.5f);
                case 10 -> node.setAsFirstSibling();
                case 11 -> node.add(new RectMask2D()).setPadding(random.nextInt(60), 0, 0, 0);
                case 12 -> node.add(new Mask()).setInverted(random.nextBoolean());
                default ->
                    node.components(UIBehaviour.class).stream()
                            .skip(random.nextInt(4))
                            .findFirst()
                            .ifPresent(random.nextBoolean() ? toggle : UIBehaviour::destroy);
            }
        }

        private void create(Node parent) {
            Node node = parent.createChild("n").setAnchors(0, 0, 0.5f, 0.5f);
            nodes.add(node);
            Image image = new Image();
            image.registerDirtyLayoutCallback(this::maybeEdit);
            image.registerDirtyVerticesCallback(this::maybeEdit);
            node.add(image);
            StringBuilder history = new StringBuilder();
            node.add(new Listener(event -> {
                if (List.of("enable", "disable", "destroy").contains(event)) {
                    history.append(event).append(' ');
                }
                maybeEdit();
            }));
            histories.add(history);
        }

        private void maybeEdit() {
            if (random.nextInt(3) == 0) {
                edit();
            }
        }

        private Node pick() {
            return nodes.get(random.nextInt(nodes.size()));
        }
    }
}
