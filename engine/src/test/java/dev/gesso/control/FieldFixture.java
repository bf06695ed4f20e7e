package dev.gesso.control;

import dev.gesso.driver.UiDriver;
import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector4f;

/** A themed field with a log of its events, and a player to use it. */
public abstract class FieldFixture {
    static final int SHIFT = KeyEvent.SHIFT;
    protected static final int CONTROL = KeyEvent.CONTROL;

    private static final Theme WORLD = Theme.DARK.withFont(Theme.DARK.font().withFamily(InstalledFonts.worldFamily()));

    protected final Stage stage = new Stage();
    protected final Ui ui = stage.ui;
    protected final UiDriver player = new UiDriver(ui);
    protected final EventSystem events = player.events();
    final List<String> log = new ArrayList<>();
    protected final InputField field;

    protected FieldFixture(int lines) {
        WORLD.applyTo(ui);
        field = lines == 1
                ? InputField.create(stage.screen, "Name")
                : InputField.createMultiLine(stage.screen, "Notes", lines);
        field.onSubmit(text -> log.add("submit " + text));
        field.onEndEdit(text -> log.add("end " + text));
        field.onRefused(refusal -> log.add(refusal.name()));
    }

    /** Starts editing a text, with the caret at its end. */
    protected void edit(String text) {
        field.setText(text);
        field.beginEditing();
        field.setSelection(field.text().length(), field.text().length());
        player.step();
    }

    protected void paste(String text) {
        events.clipboard().setText(text);
        player.tap(Key.V, CONTROL);
    }

    protected String selected() {
        int anchor = field.anchorPosition();
        int caret = field.caretPosition();
        return field.text().substring(Math.min(anchor, caret), Math.max(anchor, caret));
    }

    Vector4f caretRect() {
        return field.caretRect(new Vector4f());
    }

    /** Returns the pixel of the caret at an index, and leaves the selection as it was. */
    protected Vector2f pointAt(int index) {
        int anchor = field.anchorPosition();
        int caret = field.caretPosition();
        field.setSelection(index, index);
        Vector4f rect = caretRect();
        field.setSelection(anchor, caret);
        return new Vector2f((rect.x + rect.z) / 2, (rect.y + rect.w) / 2);
    }

    protected boolean caretIsInView() {
        Vector2f low = player.pointOf(field.node(), 0, 0);
        Vector2f high = player.pointOf(field.node(), 1, 1);
        Vector4f caret = caretRect();
        return caret.x > low.x && caret.y > low.y && caret.z < high.x && caret.w < high.y;
    }

    protected Node textArea() {
        return player.find(field.node().name() + "/Text area");
    }

    /** Returns the labels of the lines in view, from the top. */
    protected List<Text> rows() {
        List<Text> rows = new ArrayList<>();
        for (Node row = player.find(field.node().name() + "/Text area/Clip/Lines")
                        .firstChild();
                row != null;
                row = row.nextSibling()) {
            if (row.isActiveSelf()) {
                rows.add((Text) row.graphic());
            }
        }
        rows.sort(Comparator.comparing(row -> -row.node().anchoredPosition(new Vector2f()).y));
        return rows;
    }

    protected List<String> shown() {
        return rows().stream().map(row -> row.text().toString()).toList();
    }
}
