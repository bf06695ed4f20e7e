package dev.gesso.control.internal.field;

import dev.gesso.control.internal.editor.TextEditor;
import dev.gesso.event.Control;
import dev.gesso.event.DragHandler;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.ScrollHandler;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ticker;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector2f;

/** What the mouse and fingers do in a field: they place the caret, select and scroll. */
final class FieldPointer extends UIBehaviour implements Control, DragHandler, ScrollHandler, Ticker {
    private static final int LINES_PER_NOTCH = 3;

    /** How far the mouse may slip in a click, or between those of a double click, in pixels at a content scale of 1. */
    private static final float SLIP = 4;

    private static final float FINGER_SLIP = 24;

    /** During a drag past an edge, the scrolling speed in units a second is this times the distance from the edge. */
    private static final float SCROLL_RATE = 12;

    private final EditSession session;
    private final TextEditor editor;
    private final Vector2f point = new Vector2f();
    private final Vector2f lastPress = new Vector2f();

    /** 1 selects by grapheme, 2 by word and 3 by line. */
    private int clicks;

    /** The index at which the press or the drag began. */
    private int origin;

    private boolean selecting;
    private float lastY;

    FieldPointer(EditSession session) {
        this.session = session;
        editor = session.editor;
    }

    /** The press that starts editing may select everything. A drag from it still selects what it covers. */
    void press(PointerEvent event) {
        boolean again = event.clickCount() > 1 && lastPress.distance(event.x(), event.y()) <= slip(event);
        lastPress.set(event.x(), event.y());
        clicks = again ? Math.min(clicks + 1, 3) : 1;
        boolean wasEditing = session.isEditing();
        if (!session.selectAndBegin() || !locate(event)) {
            return;
        }
        boolean extend = wasEditing && clicks == 1 && (event.modifiers() & KeyEvent.SHIFT) != 0;
        // Starting to edit must not scroll the text from under the pointer.
        session.view().stopFollowingCaret();
        origin = extend ? editor.anchor() : indexAt(point.x, point.y);
        if (wasEditing || !session.selectsAllOnFocus) {
            selectTo(point.x, point.y);
        }
    }

    @Override
    public boolean isInteractable() {
        return session.host.isUsable();
    }

    /** A finger's drag is left to any list round the field, unless the text can scroll, or the drag goes sideways during editing. */
    @Override
    public boolean acceptsDrag(PointerEvent event) {
        boolean sideways = Math.abs(event.x() - event.pressX()) > Math.abs(event.y() - event.pressY());
        return event.isOwner()
                && isInteractable()
                && (scrollsBy(event) || (session.isEditing() && (sideways || !event.isTouch())));
    }

    @Override
    public void onInitializePotentialDrag(PointerEvent event) {
        if (!event.isTouch() && session.isEditing()) {
            event.setUseDragThreshold(false);
        }
    }

    @Override
    public void onBeginDrag(PointerEvent event) {
        selecting = event.isTouch() && !scrollsBy(event);
        if (event.isTouch() && session.view().node().screenToLocal(event.pressX(), event.pressY(), point)) {
            clicks = 1;
            origin = editor.isComposing() ? editor.caret() : indexAt(point.x, point.y);
            lastY = point.y;
        }
    }

    @Override
    public void onDrag(PointerEvent event) {
        if (!locate(event)) {
            return;
        }
        selecting |= !event.isTouch() && lastPress.distance(event.x(), event.y()) >= slip(event);
        if (selecting) {
            tick(0);
            ui().tickers().start(this);
        } else if (event.isTouch()) {
            session.view().scroll(0, point.y - lastY);
            lastY = point.y;
        }
    }

    @Override
    public void onEndDrag(PointerEvent event) {
        selecting = false;
    }

    /** Selects up to the pointer. Past an edge, the text scrolls a little in each frame. */
    @Override
    public boolean tick(float seconds) {
        if (!selecting || !session.isEditing() || editor.isComposing()) {
            return false;
        }
        Node area = session.view().node();
        float x = Math.max(0, Math.min(point.x, area.width()));
        float y = Math.min(0, Math.max(point.y, -area.height()));
        float share = Math.min(1, seconds * SCROLL_RATE);
        boolean scrolled = session.view().scroll((x - point.x) * share, (y - point.y) * share);
        if (scrolled || seconds == 0) {
            boolean multiLine = editor.rules().multiLine();
            selectTo(multiLine ? point.x : x, y);
            session.view().stopFollowingCaret();
        }
        return scrolled || (seconds == 0 && (x != point.x || y != point.y));
    }

    @Override
    public boolean onScroll(PointerEvent event) {
        float line = session.view().layOut().lines.lineHeight;
        return isInteractable()
                && session.view().scroll(0, -event.scrollY(session.view().node(), LINES_PER_NOTCH * line));
    }

    @Override
    protected void onDisable() {
        selecting = false;
    }

    private boolean scrollsBy(PointerEvent event) {
        return event.isTouch() && session.view().layOut().scrollRange() > 0;
    }

    /** Finds the pointer in the text area. It returns false if a composition has begun since the press, so that the caret stays. */
    private boolean locate(PointerEvent event) {
        return !editor.isComposing() && event.localPoint(session.view().node(), point);
    }

    private float slip(PointerEvent event) {
        return (event.isTouch() ? FINGER_SLIP : SLIP) * ui().contentScale();
    }

    private int indexAt(float x, float y) {
        FieldViewport viewport = session.view().layOut();
        int line = viewport.lineAt(y);
        return editor.textIndex(clicks == 2 ? viewport.characterAt(line, x) : viewport.aimAt(line, x));
    }

    private void selectTo(float x, float y) {
        int index = indexAt(x, y);
        // A listener may have shortened the text during the drag.
        int from = Math.min(origin, editor.text().length());
        switch (clicks) {
            case 2 -> editor.selectWords(from, index);
            case 3 -> editor.selectLines(from, index);
            default -> editor.select(from, index);
        }
        session.changed();
    }
}
