package dev.gesso.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.Garbage;
import dev.gesso.testing.Stage;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a group remembers of its children never outlives them, and never hides a change. */
class GroupChildrenTest {
    private final Stage stage = new Stage();
    private final Node top = stage.screen.createChild("top").setSize(400, 300);

    @ParameterizedTest
    @ValueSource(ints = {3, 20})
    void aGroupThatIsOffKeepsNoDestroyedChild(int count) {
        fill(new VerticalLayoutGroup(), count);
        top.setActive(false);
        WeakReference<Node> gone = new WeakReference<>(top.child(1));

        top.child(1).destroy();
        stage.frame();

        assertThat(Garbage.isCollected(gone)).isTrue();
        top.setActive(true);
        stage.frame();
        assertThat(top.child(1).height()).isEqualTo(300f / (count - 1));
    }

    @Test
    void norDoesOneThatACallbackSwitchedOffInMidLayout() {
        LayoutGroup group = fill(new VerticalLayoutGroup(), 3);
        top.child(0).add(new UIBehaviour() {
            @Override
            protected void onRectTransformDimensionsChange() {
                group.setEnabled(false);
            }
        });
        top.setHeight(600);
        stage.frame();
        WeakReference<Node> gone = new WeakReference<>(top.child(1));

        top.child(1).destroy();
        stage.frame();

        assertThat(group.isEnabled()).isFalse();
        assertThat(Garbage.isCollected(gone)).isTrue();
    }

    @Test
    void aDraggedRowGoesBackIntoItsColumnWhenItIsReordered() {
        fill(new VerticalLayoutGroup(), 5);
        Node dragged = top.child(1).setAnchoredPosition(-7, -7);

        dragged.setSiblingIndex(2);
        stage.frame();

        assertThat(dragged.anchoredX()).isEqualTo(200);
        assertThat(dragged.anchoredY()).isEqualTo(-150);
    }

    @Test
    void aDraggedCellGoesBackWhenASiblingGoes() {
        fill(new GridLayoutGroup(), 5);
        Node dragged = top.child(1).setAnchoredPosition(-7, -7);

        top.child(3).destroy();
        stage.frame();

        assertThat(dragged.anchoredX()).isEqualTo(150);
        assertThat(dragged.anchoredY()).isEqualTo(-50);
    }

    @Test
    void aChildIsLeftOutByAnElementThatWasAddedDisabled() {
        fill(new VerticalLayoutGroup(), 3);
        LayoutElement ignoring = new LayoutElement().setIgnoreLayout(true);
        ignoring.setEnabled(false);

        top.child(0).add(ignoring);
        stage.frame();

        assertThat(top.child(1).height()).isEqualTo(150);
    }

    private LayoutGroup fill(LayoutGroup group, int count) {
        top.add(group);
        for (int i = 0; i < count; i++) {
            top.createChild("child");
        }
        stage.frame();
        return group;
    }
}
