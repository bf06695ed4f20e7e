package dev.gesso.inspector;

import dev.gesso.event.EventTrigger;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The four by four usual anchors, of which a click applies one to the selected node. */
final class AnchorPresets {
    private static final float CELL = 38;
    private static final float PITCH = 42;

    private record Rule(String name, float min, float max) {
        boolean holds(RectAccess access, Node node, Axis axis) {
            return access.get(node, RectValue.ANCHOR_MIN, axis) == min
                    && access.get(node, RectValue.ANCHOR_MAX, axis) == max;
        }
    }

    private record Cell(Chip chip, Rule across, Rule down) {}

    private static final Rule STRETCH = new Rule("stretch", 0, 1);
    private static final List<Rule> COLUMNS =
            List.of(new Rule("left", 0, 0), new Rule("center", 0.5f, 0.5f), new Rule("right", 1, 1), STRETCH);
    private static final List<Rule> ROWS =
            List.of(new Rule("top", 1, 1), new Rule("middle", 0.5f, 0.5f), new Rule("bottom", 0, 0), STRETCH);

    private final Node area;
    private final RectAccess access;
    private final List<Cell> cells = new ArrayList<>();

    AnchorPresets(Node area, Choices choices, RectAccess access) {
        this.area = area;
        this.access = access;
        for (int row = 0; row < ROWS.size(); row++) {
            for (int column = 0; column < COLUMNS.size(); column++) {
                addCell(choices, column * PITCH, row * PITCH, COLUMNS.get(column), ROWS.get(row));
            }
        }
        float left = COLUMNS.size() * PITCH + 10;
        Node help = Looks.at(area, "Help", left, 2, area.width() - left - 8, area.height());
        Looks.text(help, "", Looks.PARAGRAPH, Looks.MUTED)
                .setMarkup("<b>Click</b> sets the anchors.\n\n<b>Shift</b> also sets the pivot.\n\n"
                        + "<b>Alt</b> also moves the rect there.");
    }

    /** Shows which preset a node has, or with null hides them all. */
    void refresh(@Nullable Node node) {
        area.setActive(node != null);
        for (int i = 0; node != null && i < cells.size(); i++) {
            Cell cell = cells.get(i);
            cell.chip.setLit(
                    cell.across.holds(access, node, Axis.HORIZONTAL) && cell.down.holds(access, node, Axis.VERTICAL));
        }
    }

    private void addCell(Choices choices, float left, float top, Rule across, Rule down) {
        Node node = Looks.at(area, down.name + " " + across.name, left, top, CELL, CELL);
        // A button's own listeners are not told which modifiers are held.
        cells.add(new Cell(Chip.on(node, choices::change).fills(Looks.WELL, Looks.CHOSEN), across, down));
        EventTrigger.onClick(node, event -> {
            Node selected = choices.selected();
            if (event.isOwner()
                    && selected != null
                    && Drivers.of(selected, RectValue.ANCHOR_MIN, Axis.HORIZONTAL) == null) {
                access.applyPreset(selected, Axis.HORIZONTAL, across.min, across.max, event.modifiers());
                access.applyPreset(selected, Axis.VERTICAL, down.min, down.max, event.modifiers());
            }
        });
        AnchorIcon.create(node, 24).show(across.min, down.min, across.max, down.max, Looks.AMBER);
    }
}
