package dev.gesso.inspector;

import dev.gesso.control.FieldStyle;
import dev.gesso.control.InputField;
import dev.gesso.control.Navigation;
import dev.gesso.event.Control;
import dev.gesso.event.CursorProvider;
import dev.gesso.event.CursorShape;
import dev.gesso.event.DragHandler;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.PointerClickHandler;
import dev.gesso.event.PointerDownHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.graphic.Box;
import dev.gesso.layout.Axis;
import dev.gesso.layout.Padding;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.text.Text;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A field for one of a rect's values. It can be typed in, stepped by the arrow keys, or dragged by its label. */
final class NumberField {
    static final float WIDTH = 112;

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final float LABEL_WIDTH = 52;
    private static final float LARGE_STEPS = 10;
    private static final BoxStyle AT_REST = Looks.ROUNDED.withBorder(1, Looks.RAISED);
    private static final BoxStyle HOVERED = Looks.ROUNDED.withBorder(1, Looks.FAINT);
    private static final BoxStyle EDITING = Looks.ROUNDED.withBorder(1, Looks.ACCENT);
    private static final BoxStyle REFUSED = Looks.ROUNDED.withBorder(1, Looks.RED);
    private static final FieldStyle FREE = FieldStyle.DEFAULT
            .withFormat(Looks.FONT)
            .withPadding(new Padding(LABEL_WIDTH, 0, 4, 0))
            .withColors(Looks.TEXT, Looks.FAINT, Looks.TEXT, Looks.CHOSEN);
    private static final FieldStyle DRIVEN = FREE.withColors(Looks.MUTED, Looks.FAINT, Looks.TEXT, Looks.CHOSEN);

    final InputField input = new InputField();

    /** What sets the value, as of the last refresh. */
    @Nullable UIBehaviour driver;

    private final RectAccess access;
    private final Note note;
    private final RectValue value;
    private final Axis axis;
    private final Box box;
    private final Text label;
    private @Nullable Node target;
    private float shown = Float.NaN;
    private String shownText = "";

    /** What was typed last, until the next refresh has checked that nothing overwrote it. */
    private float typed = Float.NaN;

    NumberField(Node node, RectAccess access, Note note, RectValue value, Axis axis) {
        this.access = access;
        this.note = note;
        this.value = value;
        this.axis = axis;
        box = Looks.target(node, AT_REST, Looks.WELL);
        input.setStyle(FREE);
        input.setCharacterLimit(48);
        input.setNavigation(Navigation.NONE);
        input.setShowsFocusRing(false);
        input.setTransition((control, instant) -> paint());
        input.onEndEdit(text -> commit());
        node.add(input);
        Node grip = Looks.hitArea(Looks.at(node, "Grip", 0, 0, LABEL_WIDTH - 2, Looks.CONTROL_HEIGHT));
        grip.add(new Grip());
        label = Looks.text(Looks.fill(grip, "Label", 0, 0).setOffsets(7, 0, 0, 0), "", Looks.SMALL, Looks.MUTED);
    }

    /** Shows a node's value, but leaves alone what is being typed for it. */
    void refresh(@Nullable Node node) {
        if (node != target) {
            input.endEditing();
            target = node;
            typed = Float.NaN;
        }
        UIBehaviour newDriver = node == null ? null : Drivers.of(node, value, axis);
        if (newDriver != driver) {
            driver = newDriver;
            input.setReadOnly(driver != null);
            input.setStyle(driver == null ? FREE : DRIVEN);
        }
        if (node != null && !input.isEditing()) {
            label.setText(access.label(node, value, axis));
            show(access.get(node, value, axis));
            if (Math.abs(typed - shown) > 0.01f + 1e-5f * Math.abs(typed) && value != RectValue.ROTATION) {
                note.warn(this, "Something has set " + name() + " to " + shownText + " since.");
            }
            typed = Float.NaN;
        }
        paint();
    }

    /** Takes Up and Down while the field is being edited. */
    void step(int sign, int modifiers) {
        commit();
        nudge(sign, modifiers);
        input.selectAll();
    }

    private void commit() {
        String text = input.text();
        if (!text.equals(shownText) && !(input.wasCancelled() && !input.isEditing())) {
            String plain = text.strip().replace(',', '.').replace('−', '-');
            float number = NUMBER.matcher(plain).matches() ? Float.parseFloat(plain) : Float.NaN;
            if (Float.isNaN(number)) {
                refuse(plain.isEmpty() ? "That needs a number" : "“" + text.strip() + "” is not a number");
            } else if (Math.abs(number) > value.limit) {
                refuse("That is not within ±" + Looks.format(value.limit, 0));
            } else if (write(number)) {
                typed = number;
            }
        }
        input.setTextWithoutNotify(shownText);
    }

    private void refuse(String why) {
        note.warn(this, why + ", so " + name() + " stays " + shownText + ".");
    }

    private void nudge(float steps, int modifiers) {
        if (target != null && !target.isDestroyed()) {
            float step = value.step * ((modifiers & KeyEvent.SHIFT) != 0 ? LARGE_STEPS : 1);
            double precision = Math.pow(10, value.decimals());
            double number = Math.rint(precision * (access.get(target, value, axis) + steps * step)) / precision;
            write((float) Math.max(-value.limit, Math.min(value.limit, number)));
        }
    }

    private boolean write(float number) {
        Node node = target;
        if (node == null || node.isDestroyed() || Drivers.of(node, value, axis) != null) {
            return false;
        }
        note.clearWarning();
        access.set(node, value, axis, number);
        show(number);
        return true;
    }

    private void show(float number) {
        if (number != shown) {
            shown = number;
            shownText = Looks.format(number, value.decimals());
            input.setTextWithoutNotify(shownText);
        }
    }

    private String name() {
        return label.text().length() == 1 ? input.node().name() : label.text().toString();
    }

    private void paint() {
        boolean free = driver == null;
        box.setColor(free ? Looks.WELL : Looks.SURFACE);
        box.setStyle(
                input.isEditing()
                        ? EDITING
                        : note.blames(this) ? REFUSED : input.isHovered() && free ? HOVERED : AT_REST);
        if (label != null) {
            label.setColor(free ? Looks.MUTED : Looks.VIOLET);
        }
    }

    /** Takes the press as well, so that a drag does not start editing. */
    private final class Grip extends UIBehaviour
            implements Control, DragHandler, PointerDownHandler, PointerClickHandler, CursorProvider {
        private float travel;

        @Override
        public void onPointerDown(PointerEvent event) {
            if (event.isOwner()) {
                input.endEditing();
                travel = 0;
            }
        }

        @Override
        public void onPointerClick(PointerEvent event) {
            if (event.isOwner() && !event.isDragging()) {
                input.beginEditing();
            }
        }

        @Override
        public boolean acceptsDrag(PointerEvent event) {
            return event.isOwner();
        }

        @Override
        public void onDrag(PointerEvent event) {
            travel += event.deltaX() / ui().contentScale();
            int steps = (int) travel;
            travel -= steps;
            if (steps != 0) {
                nudge(steps, event.modifiers());
            }
        }

        @Override
        public CursorShape cursorShape() {
            return driver == null ? CursorShape.RESIZE_HORIZONTAL : CursorShape.ARROW;
        }
    }
}
