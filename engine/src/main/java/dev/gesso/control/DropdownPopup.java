package dev.gesso.control;

import dev.gesso.event.CancelHandler;
import dev.gesso.event.DeselectHandler;
import dev.gesso.event.EventSystem;
import dev.gesso.event.EventTrigger;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.KeyHandler;
import dev.gesso.event.MoveDirection;
import dev.gesso.event.MoveHandler;
import dev.gesso.event.PointerClickHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.PointerMoveHandler;
import dev.gesso.event.SubmitHandler;
import dev.gesso.graphic.HitArea;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * A dropdown's open list, over a blocker that covers the canvas. It hangs from the root canvas, so that no view around the dropdown
 * clips it or hears its input. It holds the selection itself and moves a highlight, since its rows are recycled.
 */
final class DropdownPopup extends UIBehaviour
        implements MoveHandler,
                SubmitHandler,
                CancelHandler,
                DeselectHandler,
                KeyHandler,
                PointerMoveHandler,
                PointerClickHandler {
    private static final int SORTING_ORDER = 30_000;
    private static final float FADE_SECONDS = 0.15f;
    private static final float GAP = 4;

    /** Half a row shows that there are more. */
    private static final float MOST_ROWS = 8.5f;

    private final Dropdown dropdown;
    /** The dropdown may get others while this fades out. */
    private final List<CharSequence> options;

    private final CanvasGroup group;
    private final VirtualList list;
    private int highlighted;
    private boolean open = true;

    private DropdownPopup(Dropdown dropdown, DropdownTemplate template, Node node) {
        this.dropdown = dropdown;
        options = dropdown.options();
        highlighted = dropdown.value();
        group = node.add(new CanvasGroup());
        group.setAlpha(0);
        Node blocker = node.createChild("Blocker").snapTo(AnchorPreset.STRETCH);
        blocker.add(new HitArea());
        EventTrigger.onClick(blocker, event -> close());
        // A stand-in for the dropdown, which brings its place, turn and scale along.
        Node frame = dropdown.node().createChild("Frame");
        frame.add(new LayoutElement().setIgnoreLayout(true));
        frame.snapTo(AnchorPreset.STRETCH)
                .setAnchorsKeepingRect(AnchorPreset.CENTER)
                .setParent(node, true);

        list = VirtualList.create(frame, "Options", content -> createRow(content, template));
        list.setSpacing(0);
        template.styleList(list);
        float itemHeight = template.itemHeight(dropdown);
        list.setRowHeight(itemHeight);
        list.setItemCount(options.size());
        float rows = Math.min(MOST_ROWS, options.size());
        float edges =
                list.node().height() - list.viewport().height() + list.padding().total(Axis.VERTICAL);
        place(frame, node, rows * (itemHeight + list.spacing()) - list.spacing() + edges, itemHeight + edges);
        list.scrollTo(highlighted, 0.5f);
    }

    static DropdownPopup open(Dropdown dropdown, DropdownTemplate template) {
        Node node = Parts.layerOver(dropdown.node(), "Dropdown list", SORTING_ORDER);
        DropdownPopup popup;
        try {
            popup = node.add(new DropdownPopup(dropdown, template, node));
        } catch (RuntimeException failure) {
            // Left behind, the blocker would lock the screen.
            node.destroy();
            throw failure;
        }
        node.ui().tweens().fade(popup.group, 1, FADE_SECONDS).setIgnoreTimeScale(true);
        EventSystem.of(node.ui()).select(node);
        return popup;
    }

    boolean isOpen() {
        return open && isActiveAndEnabled();
    }

    void close() {
        if (isOpen()) {
            open = false;
            group.setBlocksRaycasts(false);
            ui().tweens().fade(group, 0, FADE_SECONDS).setIgnoreTimeScale(true).onComplete(node()::destroy);
            EventSystem events = EventSystem.of(ui());
            if (events.selected() == node() && !(dropdown.isNavigable() && dropdown.select())) {
                events.select(null);
            }
        }
    }

    void refresh() {
        list.itemsChanged(0, list.itemCount());
    }

    @Override
    public void onPointerMove(PointerEvent event) {
        int index = indexUnder(event);
        if (index >= 0) {
            highlight(index);
        }
    }

    @Override
    public void onPointerClick(PointerEvent event) {
        int index = indexUnder(event);
        if (index >= 0 && event.isPrimary()) {
            choose(index);
        }
    }

    @Override
    public void onMove(MoveDirection direction) {
        goTo(highlighted - direction.y());
    }

    @Override
    public void onSubmit() {
        choose(highlighted);
    }

    @Override
    public void onCancel() {
        close();
    }

    @Override
    public void onDeselect() {
        close();
    }

    @Override
    public boolean onKey(KeyEvent event) {
        int page = (int) MOST_ROWS;
        switch (event.key()) {
            case HOME -> goTo(0);
            case END -> goTo(list.itemCount() - 1);
            case PAGE_UP -> goTo(highlighted - page);
            case PAGE_DOWN -> goTo(highlighted + page);
            // Tab then goes on from the dropdown.
            case TAB -> {
                close();
                return false;
            }
            default -> {
                return !event.isShortcut() && goToInitial(event.key());
            }
        }
        return true;
    }

    /** The dropdown has probably moved. */
    @Override
    protected void onRectTransformDimensionsChange() {
        close();
    }

    private IntConsumer createRow(Node content, DropdownTemplate template) {
        DropdownTemplate.Item item = template.createItem(content.createChild("Option"));
        return index -> item.show(options.get(index), index == dropdown.value(), index == highlighted);
    }

    /** Goes below the dropdown, or above if only that has room, and is moved or cut short to stay on the canvas. */
    private void place(Node frame, Node screen, float wanted, float least) {
        Matrix4x3f toFrame = frame.worldToLocal(new Matrix4x3f()).mul(screen.localToWorld(new Matrix4x3f()));
        Vector3f min = new Vector3f(screen.xMin(), screen.yMin(), 0);
        Vector3f max = new Vector3f(screen.xMax(), screen.yMax(), 0);
        if (toFrame.isFinite()) {
            toFrame.transformAab(min, max, min, max);
        }
        float below = frame.yMin() - min.y - 2 * GAP;
        float above = max.y - frame.yMax() - 2 * GAP;
        boolean flipped = below < wanted && above > below;
        float height = Math.max(least, Math.min(wanted, flipped ? above : below));
        float shift = Math.max(min.x - frame.xMin(), Math.min(0, max.x - frame.xMax()));
        list.node()
                .setSize(frame.width(), height)
                .snapTo(flipped ? AnchorPreset.TOP_CENTER : AnchorPreset.BOTTOM_CENTER)
                .setAnchoredPosition(shift, (flipped ? 1 : -1) * (height + GAP));
    }

    private int indexUnder(PointerEvent event) {
        return isOpen() && event.hit() != null ? list.indexOf(event.hit().node()) : -1;
    }

    private void choose(int index) {
        close();
        dropdown.setValue(index);
    }

    /** Goes to the next option that starts with a key's letter or digit. */
    private boolean goToInitial(Key key) {
        if (!key.typesText() || key == Key.SPACE || key == Key.SYMBOL) {
            return false;
        }
        char initial = key.name().charAt(key.name().length() - 1);
        for (int step = 1; step <= list.itemCount(); step++) {
            int index = (highlighted + step) % list.itemCount();
            CharSequence option = options.get(index);
            if (!option.isEmpty() && Character.toUpperCase(option.charAt(0)) == initial) {
                goTo(index);
                break;
            }
        }
        return true;
    }

    private void goTo(int index) {
        highlight(Math.max(0, Math.min(list.itemCount() - 1, index)));
        list.scrollTo(highlighted);
    }

    private void highlight(int index) {
        int before = highlighted;
        highlighted = index;
        if (index != before) {
            list.itemsChanged(before, 1);
            list.itemsChanged(index, 1);
        }
    }
}
