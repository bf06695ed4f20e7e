package dev.gesso.control;

import dev.gesso.control.internal.placement.Placement;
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
import dev.gesso.scene.Job;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.UpdatePhase;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;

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
    private final HitArea blocker;

    /** A stand-in for the dropdown, with its place, turn and scale. */
    private final Node frame;

    private final VirtualList list;
    private float wantedHeight;
    private float leastHeight;

    // Where the dropdown was on its root canvas when the list was last placed, and how large.
    private final Matrix4x3f placedAt = new Matrix4x3f().zero();
    private final Matrix4x3f nowAt = new Matrix4x3f();
    private final Vector4f placedBox = new Vector4f();
    private final Vector4f box = new Vector4f();

    private boolean dropdownSeen;
    private int highlighted;
    private boolean open = true;

    private DropdownPopup(Dropdown dropdown, DropdownTemplate template, Node node) {
        this.dropdown = dropdown;
        options = dropdown.options();
        highlighted = dropdown.value();
        blocker = node.createChild("Blocker").snapTo(AnchorPreset.STRETCH).add(new HitArea());
        EventTrigger.onClick(blocker.node(), event -> {
            if (event.isOwner()) {
                close();
            }
        });
        frame = node.createChild("Frame");
        group = frame.add(new CanvasGroup());
        group.setAlpha(0);

        list = VirtualList.create(frame, "Options", content -> createRow(content, template));
        list.setSpacing(0);
        template.styleList(list);
        list.setItemCount(options.size());
        Themed.bindSizes(node, (theme, look) -> fitRows(template));
        place();
    }

    static DropdownPopup open(Dropdown dropdown, DropdownTemplate template) {
        Node node = Placement.layerOver(dropdown.node(), "Dropdown list", SORTING_ORDER);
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
        new Job(popup, UpdatePhase.FOLLOW, popup::keepInView).scheduleInEveryUpdate();
        return popup;
    }

    boolean isOpen() {
        return open && isActiveAndEnabled();
    }

    void close() {
        if (isOpen()) {
            open = false;
            group.setBlocksRaycasts(false);
            blocker.setRaycastTarget(false);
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

    /** Follows the dropdown, and closes once that has gone from view. One that was opened unseen may be on its way in. */
    private void keepInView() {
        if (isOpen()) {
            // Where there is little room, the list itself lies over the dropdown.
            group.setBlocksRaycasts(false);
            boolean seen = EventSystem.of(ui()).canSee(dropdown.node());
            group.setBlocksRaycasts(open);
            if ((dropdownSeen && !seen) || Placement.rootOf(dropdown.node()) != node().parent()) {
                close();
            } else {
                place();
            }
            dropdownSeen = seen;
        }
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
        if (index >= 0 && event.isOwner()) {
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

    /** Sizes the rows, and has the list placed afresh. */
    private void fitRows(DropdownTemplate template) {
        float itemHeight = template.itemHeight(dropdown);
        list.setRowHeight(itemHeight);
        float rows = Math.min(MOST_ROWS, options.size());
        float edges =
                list.node().height() - list.viewport().height() + list.padding().total(Axis.VERTICAL);
        wantedHeight = rows * (itemHeight + list.spacing()) - list.spacing() + edges;
        leastHeight = itemHeight + edges;
        placedAt.zero();
        list.scrollTo(highlighted, 0.5f);
    }

    private IntConsumer createRow(Node content, DropdownTemplate template) {
        DropdownTemplate.Item item = template.createItem(content.createChild("Option"));
        return index -> item.show(options.get(index), index == dropdown.value(), index == highlighted);
    }

    /** Goes below the dropdown, or above if only that has room, and is moved or cut short to stay on the canvas. */
    private void place() {
        Placement placement = Placement.of(frame.ui());
        Node layer = Objects.requireNonNull(frame.parent());
        Node root = Objects.requireNonNull(layer.parent());
        placement.toAncestor(dropdown.node(), root, nowAt);
        if (nowAt.equals(placedAt)
                && placement.boxIn(root, dropdown.node(), box).equals(placedBox)) {
            return;
        }
        placedAt.set(nowAt);
        placement.boxIn(root, dropdown.node(), placedBox);
        copyPose(layer);
        if (!placement.boxOfAncestor(layer, frame, box)) {
            box.set(layer.xMin(), layer.yMin(), layer.xMax(), layer.yMax());
        }
        float below = frame.yMin() - box.y - 2 * GAP;
        float above = box.w - frame.yMax() - 2 * GAP;
        boolean flipped = Placement.flips(wantedHeight, below, above);
        float width = Math.min(frame.width(), box.z - box.x);
        float height = Math.max(leastHeight, Math.min(wantedHeight, Math.min(box.w - box.y, flipped ? above : below)));
        float bottom = flipped ? frame.yMax() + GAP : frame.yMin() - GAP - height;
        list.node()
                .setSize(width, height)
                .snapTo(AnchorPreset.CENTER)
                .setAnchoredPosition(
                        Placement.slide(-width / 2, width / 2, box.x, box.z),
                        bottom + height / 2 + Placement.slide(bottom, bottom + height, box.y, box.w));
    }

    /** A node that is moved in place from the dropdown to the layer comes out with the pose that the frame needs. */
    private void copyPose(Node layer) {
        Node probe = dropdown.node().createChild("Probe");
        probe.add(new LayoutElement().setIgnoreLayout(true));
        probe.snapTo(AnchorPreset.STRETCH)
                .setAnchorsKeepingRect(AnchorPreset.CENTER)
                .setParent(layer, true);
        frame.setSize(probe.width(), probe.height())
                .setLocalPosition(probe.localPosition(new Vector3f()))
                .setLocalRotation(probe.localRotation(new Quaternionf()))
                .setLocalScale(probe.localScale(new Vector3f()));
        probe.destroy();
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
