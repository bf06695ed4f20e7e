package dev.gesso.control.internal.virtual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.internal.virtual.Lines.Shape;
import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.MoveDirection;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** 1,000 items of 20 units, in a view of 100. Every fiftieth item counts as a control. */
class RecyclerTest {
    private final Stage stage = new Stage();
    private final EventSystem events = EventSystem.of(stage.ui);
    private final Node view = stage.screen.createChild("View").setSize(100, 100);
    private final List<Integer> bound = new ArrayList<>();
    private final Recycler recycler = new Recycler(
            view.add(new UIBehaviour() {}),
            view.createChild("Content"),
            new Shape(0, 20, 1, true, null, false),
            this::createRow,
            node -> Recycler.itemAt(node) % 50 == 0);

    @BeforeEach
    void fill() {
        recycler.onEnable();
        recycler.splice(0, 0, 1000);
        stage.frame();
    }

    @Test
    void scrollingBindsOnlyWhatComesIntoView() {
        scrollTo(40);
        scrollTo(10_000);
        assertThat(bound).containsExactly(0, 1, 2, 3, 4, 5, 6, 500, 501, 502, 503, 504);
        assertThat(recycler.content.childCount()).isEqualTo(5);
        assertThat(recycler.firstVisibleIndex()).isEqualTo(500);
        assertThat(recycler.lastVisibleIndex()).isEqualTo(504);
    }

    @Test
    void anEditAboveTheViewLeavesItsRowsWhereTheyAre() {
        scrollTo(2000);
        Node row = rowOf(101);
        float top = row.worldCorners()[1].y;
        recycler.splice(10, 5, 12);
        stage.frame();
        assertThat(recycler.y.position()).isEqualTo(2140);
        assertThat(recycler.indexOf(row)).isEqualTo(108);
        assertThat(row.worldCorners()[1].y).isEqualTo(top);
    }

    @Test
    void measuredRowsReplaceTheirEstimates() {
        recycler.reshape(new Shape(0, 20, 1, true, null, true), 0);
        stage.frame();
        assertThat(recycler.lastVisibleIndex()).isEqualTo(3);
        assertThat(rowOf(3).height()).isEqualTo(30);
        assertThat(recycler.y.content()).isEqualTo(5 * 30 + 995 * 20);
    }

    @Test
    void theSelectionReachesItemsWithNoRowAndKeepsItsOwn() {
        recycler.select(301);
        stage.frame();
        assertThat(recycler.focus.index()).isEqualTo(300);
        scrollTo(0);
        assertThat(events.selected()).isSameAs(rowOf(300));

        assertThat(recycler.rowOf(350)).isNull();
        Recycler.prepareMove(rowOf(300), MoveDirection.DOWN);
        assertThat(recycler.indexOf(rowOf(350))).isEqualTo(350);

        assertThat(recycler.focus.onKey(new KeyEvent(Key.PAGE_UP, 0, false))).isTrue();
        assertThat(recycler.focus.index()).isEqualTo(296);
    }

    private IntConsumer createRow(Node content) {
        content.createChild("Row").add(new LayoutElement().setPreferredSize(Axis.VERTICAL, 30));
        return bound::add;
    }

    private void scrollTo(double position) {
        recycler.goTo(Axis.VERTICAL, position, false);
        stage.frame();
    }

    private Node rowOf(int item) {
        return Objects.requireNonNull(recycler.rowOf(item), "The item has no row");
    }
}
