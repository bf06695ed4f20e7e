package dev.gesso.control.internal.field;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.editor.ShownText;
import dev.gesso.control.internal.field.FieldLines.Line;
import dev.gesso.graphic.Box;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.Padding;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasElement;
import dev.gesso.scene.CanvasUpdate;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Draws a field's content in its text area. It redraws once for all of a frame's changes, after layout has sized it. */
final class FieldView extends UIBehaviour implements CanvasElement {
    /** Room beside the text for the caret and for ink that passes a line's ends. */
    private static final float SIDE_ROOM = 2;

    private static final float SCROLL_MARK_WIDTH = 3;
    private static final float LEAST_SCROLL_MARK = 16;

    /** How wide a selected line break shows, in line heights. */
    private static final float BREAK_WIDTH = 0.3f;

    private final EditSession session;
    private final Node area;
    private final FieldViewport viewport;
    private final RectMask2D clip;
    private final FieldMarks marks;
    private final FieldPlaceholder placeholder;
    private final FieldRows rows;
    private final FieldCaret caret;
    private @Nullable Box scrollMark;

    private boolean stale = true;
    private boolean revealsCaret;

    /** Hosts ask for the caret in every frame, so its x is kept until the next change. It is NaN while unknown. */
    private float caretX = Float.NaN;

    /** The area is the view's own node. The clip is on a child, so that the scroll mark can lie outside it. */
    private FieldView(EditSession session, Node area) {
        this.session = session;
        this.area = area;
        viewport = new FieldViewport(Ruler.of(area.ui()));
        Node clipped = stretched(area, "Clip");
        clip = clipped.add(new RectMask2D());
        marks = stretched(clipped, "Selection").add(new FieldMarks());
        placeholder = stretched(clipped, "Placeholder").add(new FieldPlaceholder());
        rows = new FieldRows(clipped, viewport.lines);
        caret = FieldCaret.create(clipped);
    }

    static FieldView create(EditSession session, Node field) {
        Node area = stretched(field, "Text area");
        area.add(new LayoutElement().setIgnoreLayout(true));
        FieldView view = area.add(new FieldView(session, area));
        view.restyle();
        return view;
    }

    void restyle() {
        Padding padding = session.appearance.padding();
        area.setOffsets(padding.left(), padding.bottom(), -padding.right(), -padding.top());
        clip.setPadding(-SIDE_ROOM, -roomIn(padding.bottom()), -SIDE_ROOM, -roomIn(padding.top()));
        invalidate();
    }

    /** Redraws with the caret in view, after a change of the text, the selection or the state of editing. */
    void followCaret() {
        revealsCaret = true;
        invalidate();
    }

    /** Brings the viewport up to date and returns it. Each key of a frame needs the latest text, so this cannot wait for the redraw. */
    FieldViewport layOut() {
        if (stale) {
            stale = false;
            caretX = Float.NaN;
            boolean multiLine = session.editor.rules().multiLine();
            viewport.update(
                    session.editor.shown(), session.appearance.format(), multiLine, area.width(), area.height());
            if (!session.isEditing()) {
                viewport.rewind();
            } else if (revealsCaret) {
                viewport.revealCaret();
            }
        }
        return viewport;
    }

    /** Keeps the view where it is until the next change, wherever the caret is. */
    void stopFollowingCaret() {
        revealsCaret = false;
    }

    /** Moves the text right and up, within its limits, and returns whether it moved. */
    boolean scroll(float x, double y) {
        boolean moved = layOut().scroll(x, y);
        if (moved) {
            stopFollowingCaret();
            invalidate();
        }
        return moved;
    }

    Vector4f caretRect(Vector4f dest) {
        placeCaret();
        return caret.screenRect(dest);
    }

    @Override
    public void rebuild(CanvasUpdate phase) {
        if (phase == CanvasUpdate.POST_LAYOUT) {
            ShownText shown = layOut().shown;
            drawLines(shown);
            drawPlaceholder(shown.text().isEmpty());
            drawScrollMark();
            if (session.isEditing()) {
                placeCaret();
            }
            caret.setColor(session.appearance.caret());
            caret.restart(session.isEditing() && (shown.composing() || shown.start() == shown.end()));
        }
    }

    @Override
    protected void onEnable() {
        invalidate();
    }

    @Override
    protected void onRectTransformDimensionsChange() {
        invalidate();
    }

    private void invalidate() {
        stale = true;
        if (isActiveAndEnabled()) {
            ui().updateRegistry().registerForLayoutRebuild(this);
        }
    }

    private void drawLines(ShownText shown) {
        Appearance style = session.appearance;
        // The shadow or outline of a line that is out of view can still be in view.
        float reach = Math.min(style.effects().reach(), Math.max(0, area.height()));
        int first = viewport.lineAt(reach - clip.paddingTop());
        int last = Math.max(first, viewport.lineAt(clip.paddingBottom() - area.height() - reach));
        rows.reserve(first, last - first + 1);
        marks.setColor(shown.composing() ? style.text() : style.selection());
        for (int index = first; index <= last; index++) {
            Line line = viewport.lines.line(index);
            float top = viewport.top(index);
            float width = rows.show(index, line, style, viewport.shift(), top, pixelsPerUnit());
            if (session.isEditing() && shown.start() < shown.end()) {
                mark(shown, line, top, width);
            }
        }
        marks.finish();
    }

    /** Adds the rectangles of one line's part of the selection or composition. */
    private void mark(ShownText shown, Line line, float top, float width) {
        FieldLines lines = viewport.lines;
        float left = lines.left(line, width) + viewport.shift();
        float thickness = Math.max(1, Math.round(lines.glyphHeight / 14 * pixelsPerUnit())) / pixelsPerUnit();
        float yMax = shown.composing() ? top - lines.baseline() - 2 * thickness : top;
        float yMin = shown.composing() ? yMax - thickness : top - lines.lineHeight;
        int from = Math.max(0, shown.start() - line.start());
        int to = Math.min(shown.end(), line.end()) - line.start();
        if (from == 0 && to == line.text().length()) {
            marks.add(left, yMin, left + width, yMax);
        } else if (from < to) {
            lines.measure(line)
                    .selection(from, to, part -> marks.add(left + part.xMin(), yMin, left + part.xMax(), yMax));
        }
        if (!shown.composing() && shown.start() <= line.end() && shown.end() > line.end()) {
            float stub = BREAK_WIDTH * lines.lineHeight;
            float x = line.isRightToLeft() ? left - stub : left + width;
            marks.add(x, yMin, x + stub, yMax);
        }
    }

    private void drawPlaceholder(boolean visible) {
        placeholder.setEnabled(visible && !session.placeholder.isEmpty());
        if (placeholder.isEnabled()) {
            boolean multiLine = session.editor.rules().multiLine();
            placeholder.show(session.placeholder, session.appearance, multiLine, viewport, pixelsPerUnit());
        }
    }

    private void drawScrollMark() {
        double range = viewport.scrollRange();
        if (scrollMark == null && range > 0) {
            Node node = area.createChild("Scroll mark")
                    .snapTo(AnchorPreset.TOP_RIGHT)
                    .setPivot(0.5f, 1);
            scrollMark = node.add(new Box(BoxStyle.PLAIN.withCornerRadius(SCROLL_MARK_WIDTH / 2)));
            scrollMark.setRaycastTarget(false);
        }
        if (scrollMark != null) {
            scrollMark.setEnabled(range > 0);
            float height = Math.max(0, area.height());
            float length =
                    (float) Math.min(height, Math.max(LEAST_SCROLL_MARK, height * height / viewport.lines.height()));
            float y = range > 0 ? (float) (viewport.scrolled / range * (length - height)) : 0;
            scrollMark.setColor(Colors.multiply(session.appearance.placeholder(), 0xFFFFFF90));
            scrollMark
                    .node()
                    .setSize(SCROLL_MARK_WIDTH, Math.round(length))
                    .setAnchoredPosition(session.appearance.padding().right() / 2, y);
        }
    }

    private void placeCaret() {
        FieldLines lines = layOut().lines;
        float y = viewport.top(viewport.caretLine()) - lines.lineHeight / 2;
        if (Float.isNaN(caretX)) {
            caretX = viewport.caretX();
        }
        caret.place(caretX, y, lines.glyphHeight, pixelsPerUnit());
    }

    private float pixelsPerUnit() {
        Canvas canvas = area.canvas();
        return canvas == null ? 1 : canvas.scaleFactor();
    }

    /** Returns how much of some padding the text may scroll into, which keeps it off the border. */
    private static float roomIn(float padding) {
        return Math.max(0, padding - SIDE_ROOM);
    }

    private static Node stretched(Node parent, String name) {
        return parent.createChild(name)
                .setAnchors(AnchorPreset.STRETCH)
                .setPivot(0, 1)
                .setOffsets(0, 0, 0, 0);
    }
}
