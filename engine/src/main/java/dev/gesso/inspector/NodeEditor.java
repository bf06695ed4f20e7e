package dev.gesso.inspector;

import dev.gesso.control.ScrollRect;
import dev.gesso.event.EventTrigger;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.layout.Axis;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows the selected node's name, components and rect, and edits the rect. */
final class NodeEditor {
    static final float HEIGHT = 334;

    private static final float FIELDS_TOP = 68;
    private static final float PITCH = 28;
    private static final float FIRST_COLUMN = Looks.WIDTH - Looks.MARGIN - 2 * NumberField.WIDTH - 4;
    private static final float PRESET_SIZE = PITCH + Looks.CONTROL_HEIGHT;

    private final Choices choices;
    private final ScrollRect view;
    private final Node empty;
    private final Text name;
    private final Text components;
    private final Chip active;
    private final Chip visible;
    private final Chip presetButton;
    private final AnchorIcon presetIcon;
    private final Node lowerRows;
    private final AnchorPresets presets;
    private final Chip raw;
    private final Chip unrotated;
    private final Note note;
    private final RectAccess access;
    private final List<NumberField> fields = new ArrayList<>();
    private final List<UIBehaviour> drivers = new ArrayList<>();
    private final StringBuilder words = new StringBuilder();
    private @Nullable Node shown;

    NodeEditor(Node area, Choices choices) {
        this.choices = choices;
        access = new RectAccess(choices);
        empty = Looks.fill(area, "Empty", 0, 0);
        Looks.text(empty, "Select a node above, or pick one on the screen.", Looks.CENTRED, Looks.FAINT);
        view = Looks.scroller(Looks.fill(area, "View", 0, 0));
        Looks.rule(area, AnchorPreset.TOP_STRETCH);
        Node form = view.content().setHeight(HEIGHT);
        EventTrigger.onKey(form, this::onKey);

        name = Looks.text(Looks.at(form, "Name", Looks.MARGIN, 8, 172, 24), "", Looks.BOLD.withSize(13), Looks.TEXT);
        visible = Chip.labelled(Looks.at(form, "Visible", 192, 8, 56, Looks.CONTROL_HEIGHT), this::flipVisible)
                .fills(Looks.RAISED, Looks.CHOSEN);
        active = Chip.labelled(Looks.at(form, "Active", 252, 8, 56, Looks.CONTROL_HEIGHT), this::flipActive)
                .fills(Looks.RAISED, Looks.CHOSEN);
        Node summary = Looks.at(form, "Components", Looks.MARGIN, 34, Looks.INNER_WIDTH, 30);
        components = Looks.text(summary, "", Looks.PARAGRAPH, Looks.MUTED);
        note = new Note(Looks.at(form, "Note", Looks.MARGIN, top(8) + 6, Looks.INNER_WIDTH, 30), choices);

        Node preset = Looks.at(form, "Anchor presets", Looks.MARGIN, top(0), PRESET_SIZE, PRESET_SIZE);
        presetButton = Chip.on(preset, choices.showsPresets::flip).fills(Looks.RAISED, Looks.CHOSEN);
        presetIcon = AnchorIcon.create(preset, 34);
        pair(form, 0, "Start", RectValue.START);
        pair(form, 1, "End", RectValue.END);

        lowerRows = Looks.fill(form, "Rows", 0, 0);
        pair(lowerRows, 2, caption(2, "Anchor min"), RectValue.ANCHOR_MIN);
        pair(lowerRows, 3, caption(3, "Anchor max"), RectValue.ANCHOR_MAX);
        pair(lowerRows, 4, caption(4, "Pivot"), RectValue.PIVOT);
        pair(lowerRows, 5, caption(5, "Scale"), RectValue.SCALE);
        caption(6, "Pose");
        field(cell(lowerRows, "Angle", 6, 0), RectValue.ROTATION, Axis.HORIZONTAL);
        field(cell(lowerRows, "Z", 6, 1), RectValue.Z, Axis.HORIZONTAL);
        caption(7, "Mode");
        raw = Chip.labelled(cell(lowerRows, "Raw", 7, 0), choices.raw::flip).fills(Looks.RAISED, Looks.CHOSEN);
        unrotated = Chip.labelled(cell(lowerRows, "Unrotated", 7, 1), choices.unrotated::flip)
                .fills(Looks.RAISED, Looks.CHOSEN);
        presets = new AnchorPresets(
                Looks.at(form, "Presets", Looks.MARGIN, top(2) + 4, Looks.INNER_WIDTH, 6 * PITCH - 4), choices, access);
    }

    void refresh() {
        Node node = choices.selected();
        drivers.clear();
        for (int i = 0; i < fields.size(); i++) {
            fields.get(i).refresh(node);
            UIBehaviour driver = fields.get(i).driver;
            if (driver != null && !drivers.contains(driver)) {
                drivers.add(driver);
            }
        }
        if (node != shown) {
            shown = node;
            note.clearWarning();
        }
        empty.setActive(node == null);
        view.node().setActive(node != null);
        if (node != null) {
            show(node);
        }
    }

    private void show(Node node) {
        name.setText(Looks.shorten(node.name()));
        components.setText(Components.list(node, words));
        active.setLit(node.isActiveSelf());
        visible.setLit(node.isVisibleSelf());
        boolean anchorsFree = Drivers.of(node, RectValue.ANCHOR_MIN, Axis.HORIZONTAL) == null;
        boolean showsPresets = anchorsFree && choices.showsPresets.isOn();
        presetButton.setInteractable(anchorsFree);
        presetButton.setLit(showsPresets);
        presetIcon.show(node, anchorsFree ? Looks.AMBER : Looks.VIOLET);
        lowerRows.setActive(!showsPresets);
        presets.refresh(showsPresets ? node : null);
        raw.setLit(choices.raw.isOn());
        unrotated.setLit(choices.unrotated.isOn());
        if (drivers.isEmpty()) {
            note.show(hint(), Looks.FAINT);
        } else {
            note.show(describeDrivers(node), Looks.VIOLET);
        }
    }

    private String hint() {
        if (choices.raw.isOn()) {
            return "Raw: new anchors or a new pivot move the rect.";
        }
        return choices.unrotated.isOn()
                ? "Unrotated: the rect is shown, and kept in place, as if it were not turned or scaled."
                : "Drag a label, or press Up or Down, to change a value.";
    }

    private CharSequence describeDrivers(Node node) {
        if (drivers.get(0) instanceof Canvas) {
            return "A root canvas follows the screen.";
        }
        words.setLength(0);
        for (int i = 0; i < drivers.size(); i++) {
            UIBehaviour driver = drivers.get(i);
            words.append(i == 0 ? "Driven by " : " and ").append(Components.nameOf(driver.getClass()));
            if (driver.node() != node) {
                words.append(" on ").append(Looks.shorten(driver.node().name()));
            }
        }
        return words.append('.');
    }

    private void flipActive() {
        Node node = choices.selected();
        if (node != null) {
            node.setActive(!node.isActiveSelf());
            choices.change();
        }
    }

    private void flipVisible() {
        Node node = choices.selected();
        if (node != null) {
            node.setVisible(!node.isVisibleSelf());
            choices.change();
        }
    }

    /** The fields are out of the application's navigation, so they have a Tab order of their own. */
    private boolean onKey(KeyEvent event) {
        for (int i = 0; i < fields.size(); i++) {
            if (!fields.get(i).input.isSelected()) {
                continue;
            }
            if (event.key() == Key.TAB) {
                tabFrom(i, event.has(KeyEvent.SHIFT) ? -1 : 1);
                return true;
            }
            if (event.key() == Key.UP || event.key() == Key.DOWN) {
                fields.get(i).step(event.key() == Key.UP ? 1 : -1, event.modifiers());
                return true;
            }
        }
        return false;
    }

    private void tabFrom(int index, int direction) {
        for (int distance = 1; distance < fields.size(); distance++) {
            NumberField next = fields.get(Math.floorMod(index + direction * distance, fields.size()));
            if (next.driver == null && next.input.beginEditing()) {
                return;
            }
        }
    }

    private String caption(int row, String text) {
        Node node = Looks.at(
                lowerRows, "Caption", Looks.MARGIN, top(row), FIRST_COLUMN - Looks.MARGIN, Looks.CONTROL_HEIGHT);
        Looks.text(node, text, Looks.SMALL, Looks.MUTED);
        return text;
    }

    private void pair(Node parent, int row, String pairName, RectValue value) {
        field(cell(parent, pairName + " X", row, 0), value, Axis.HORIZONTAL);
        field(cell(parent, pairName + " Y", row, 1), value, Axis.VERTICAL);
    }

    private void field(Node cell, RectValue value, Axis axis) {
        fields.add(new NumberField(cell, access, note, value, axis));
    }

    private static Node cell(Node parent, String cellName, int row, int column) {
        float left = FIRST_COLUMN + column * (NumberField.WIDTH + 4);
        return Looks.at(parent, cellName, left, top(row), NumberField.WIDTH, Looks.CONTROL_HEIGHT);
    }

    private static float top(int row) {
        return FIELDS_TOP + row * PITCH;
    }
}
