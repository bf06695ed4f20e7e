package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.event.Key;
import dev.gesso.event.MoveDirection;
import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Forms mix controls that span a row with those at its end, so their centres do not line up. */
class FormNavigationTest extends ScrollFixture {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void upAndDownStopAtEveryRow(boolean scrolls) {
        Node form = scrolls
                ? ScrollRect.create(Widgets.panel(screen, "panel").setSize(640, 300), "form")
                        .content()
                : Widgets.panel(screen, "form").setSize(640, 600);
        List<Node> rows = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            rows.add(Slider.create(rowEnd(form), "slider", 0, 1, 0).node());
            rows.add(Toggle.createSwitch(form, "switch", false).node());
            rows.add(Button.create(rowEnd(form), "Bind").node());
            rows.add(Dropdown.create(rowEnd(form), "dropdown", List.of("a")).node());
        }
        player.tap(Key.TAB);

        assertThat(walk(MoveDirection.DOWN, rows.size())).isEqualTo(rows);
        Collections.reverse(rows);
        assertThat(walk(MoveDirection.UP, rows.size())).isEqualTo(rows);
    }

    @ParameterizedTest
    @ValueSource(strings = {"column", "scrolled", "virtual"})
    void rowsWhoseControlsAlternateBetweenLeftAndRightAreAllVisited(String kind) {
        Node panel = Widgets.panel(screen, "panel").setSize(640, kind.equals("column") ? 900 : 300);
        int count = 12;
        if (kind.equals("virtual")) {
            VirtualList list = VirtualList.create(panel, "form", content -> {
                Node row = Widgets.row(content, "row", 8);
                Node left = Toggle.create(row, "on", false).node();
                Widgets.spacer(row);
                Node right = Dropdown.create(row, "dropdown", List.of("a")).node();
                return index -> {
                    row.setName("row " + index);
                    left.setActive(index % 2 == 0);
                    right.setActive(index % 2 == 1);
                };
            });
            list.setItemCount(count);
        } else {
            Node form = kind.equals("column")
                    ? panel
                    : ScrollRect.create(panel, "form").content();
            for (int i = 0; i < count; i += 2) {
                Toggle.create(Widgets.row(form, "row " + i, 8), "on", false);
                Dropdown.create(rowEnd(form).setName("row " + (i + 1)), "dropdown", List.of("a"));
            }
        }
        Node done = Button.create(panel, "Done").node();
        player.step();
        player.events().select(player.find("row 0/on"));

        for (int i = 0; i < count; i++) {
            assertThat(selected().parent().name()).isEqualTo("row " + i);
            player.move(MoveDirection.DOWN);
        }
        assertThat(selected()).isSameAs(done);
        for (int i = count - 1; i >= 0; i--) {
            player.move(MoveDirection.UP);
            assertThat(selected().parent().name()).isEqualTo("row " + i);
        }
    }

    @Test
    void downKeepsToItsColumnPastAGapThoughTheNextColumnHasAControlThere() {
        Node columns = Widgets.row(screen, "columns", 40).setSize(600, 300);
        Node left = Widgets.column(columns, "left", 8);
        Button.create(left, "Top").select();
        Widgets.sized(left, "gap", 10, 80);
        Button bottom = Button.create(left, "Bottom");
        Button.create(Widgets.column(Widgets.sized(columns, "far", 400, 36), "right", 8), "Middle");
        player.step();

        player.move(MoveDirection.DOWN);

        assertThat(selected()).isSameAs(bottom.node());
    }

    @Test
    void ofARowThatIsInTheWayItTakesTheNearestControl() {
        Node form = Widgets.column(screen, "form", 8).setWidth(900);
        Node first = Button.create(rowEnd(form), "First").node();
        Node middle = Widgets.row(form, "middle", 8);
        List<Button> buttons = List.of(Button.create(middle, "Left"), Button.create(middle, "Right"));
        Button.create(form, "Wide");
        player.events().select(first);
        player.step();

        player.move(MoveDirection.DOWN);

        assertThat(selected()).isSameAs(buttons.get(1).node());
    }

    private List<Node> walk(MoveDirection direction, int stops) {
        List<Node> visited = new ArrayList<>();
        for (int i = 0; i < stops; i++) {
            visited.add(selected());
            player.move(direction);
        }
        return visited;
    }

    private static Node rowEnd(Node form) {
        Node row = Widgets.row(form, "row", 8);
        Widgets.spacer(row);
        return row;
    }
}
