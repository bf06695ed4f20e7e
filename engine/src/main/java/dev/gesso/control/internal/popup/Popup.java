package dev.gesso.control.internal.popup;

import dev.gesso.control.internal.area.Areas;
import dev.gesso.control.internal.part.Parts;
import dev.gesso.event.CancelHandler;
import dev.gesso.event.DeselectHandler;
import dev.gesso.event.EventSystem;
import dev.gesso.event.EventTrigger;
import dev.gesso.graphic.HitArea;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Job;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.UpdatePhase;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * Content that opens below or above a node, its <em>opener</em>, and has the selection until it closes. It lies on a layer that covers
 * the root canvas, so no view around the opener clips it or hears its input. A click beside it closes it.
 */
public abstract class Popup extends UIBehaviour implements CancelHandler, DeselectHandler {
    private static final int SORTING_ORDER = 30_000;
    private static final float FADE_SECONDS = 0.15f;
    private static final float GAP = 4;

    /** It has the opener's place, size, rotation and scale. The subclass gives it one child, which is the content. */
    protected final Node frame;

    private final Node opener;
    private final BooleanSupplier selectOpener;
    private final CanvasGroup group;
    private final HitArea blocker;
    private float wantedHeight;
    private float leastHeight;

    // Where the opener was on its root canvas when the content was last placed, and how large.
    private final Matrix4x3f placedAt = new Matrix4x3f().zero();
    private final Matrix4x3f nowAt = new Matrix4x3f();
    private final Vector4f placedBox = new Vector4f();
    private final Vector4f box = new Vector4f();

    private boolean openerSeen;
    private boolean open = true;

    /** Takes a function that tries to select the opener, and returns whether it could. */
    @SuppressWarnings("this-escape") // No click comes before it has opened.
    protected Popup(Node opener, Node layer, BooleanSupplier selectOpener) {
        this.opener = opener;
        this.selectOpener = selectOpener;
        blocker = layer.createChild("Blocker").snapTo(AnchorPreset.STRETCH).add(new HitArea());
        EventTrigger.onClick(blocker.node(), event -> {
            if (event.isOwner()) {
                close();
            }
        });
        frame = layer.createChild("Frame");
        group = frame.add(new CanvasGroup());
        group.setAlpha(0);
    }

    /** Adds a layer over the opener's root canvas, has a popup made for that, and fades the popup in. */
    public static <P extends Popup> P open(Node opener, String name, Function<Node, P> constructor) {
        Node layer = Areas.layerOver(opener, name, SORTING_ORDER);
        try {
            P popup = constructor.apply(layer);
            ((Popup) popup).show(layer);
            return popup;
        } catch (RuntimeException failure) {
            // Left behind, the blocker would lock the screen.
            layer.destroy();
            throw failure;
        }
    }

    /** Returns false from when it starts to fade out. */
    public final boolean isOpen() {
        return open && isActiveAndEnabled();
    }

    /** Fades it out and then destroys it. If it has the selection, the opener gets that back. */
    public final void close() {
        if (isOpen()) {
            open = false;
            group.setBlocksRaycasts(false);
            blocker.setRaycastTarget(false);
            ui().tweens().fade(group, 0, FADE_SECONDS).setIgnoreTimeScale(true).onComplete(node()::destroy);
            EventSystem events = EventSystem.of(ui());
            if (events.selected() == node() && !selectOpener.getAsBoolean()) {
                events.select(null);
            }
        }
    }

    @Override
    public final void onCancel() {
        close();
    }

    @Override
    public final void onDeselect() {
        close();
    }

    /** Sets the height that the content has however little room there is, and the one that it has when there is enough. */
    protected final void setHeights(float least, float wanted) {
        leastHeight = least;
        wantedHeight = wanted;
        placedAt.zero();
    }

    /** The screen has been resized, so the opener has probably moved. */
    @Override
    protected final void onRectTransformDimensionsChange() {
        close();
    }

    private void show(Node layer) {
        place();
        layer.add(this);
        ui().tweens().fade(group, 1, FADE_SECONDS).setIgnoreTimeScale(true);
        EventSystem.of(ui()).select(layer);
        new Job(this, UpdatePhase.FOLLOW, this::follow).scheduleInEveryUpdate();
    }

    /** Follows the opener, and closes once that has gone from view. An opener that has not been seen yet may still be sliding in. */
    private void follow() {
        if (isOpen()) {
            // Where there is little room the content lies over the opener, which must not count as hiding it.
            group.setBlocksRaycasts(false);
            boolean seen = EventSystem.of(ui()).canSee(opener);
            group.setBlocksRaycasts(open);
            if ((openerSeen && !seen) || !opener.isVisibleInHierarchy() || Areas.rootOf(opener) != node().parent()) {
                close();
            } else {
                place();
            }
            openerSeen = seen;
        }
    }

    /** Goes below the opener, or above if only that has room, and is moved or cut short to stay on the canvas. */
    private void place() {
        Areas areas = Areas.of(frame.ui());
        Node layer = Objects.requireNonNull(frame.parent());
        Node root = Objects.requireNonNull(layer.parent());
        areas.toAncestor(opener, root, nowAt);
        if (areas.boxIn(root, opener, box).equals(placedBox) && nowAt.equals(placedAt)) {
            return;
        }
        placedAt.set(nowAt);
        placedBox.set(box);
        copyPose(layer);
        if (!areas.boxOfAncestor(layer, frame, box)) {
            box.set(layer.xMin(), layer.yMin(), layer.xMax(), layer.yMax());
        }
        float below = frame.yMin() - box.y - 2 * GAP;
        float above = box.w - frame.yMax() - 2 * GAP;
        boolean flipped = Areas.flips(wantedHeight, below, above);
        float width = Math.min(frame.width(), box.z - box.x);
        float height = Math.max(leastHeight, Math.min(wantedHeight, Math.min(box.w - box.y, flipped ? above : below)));
        float bottom = flipped ? frame.yMax() + GAP : frame.yMin() - GAP - height;
        frame.child(0)
                .setSize(width, height)
                .snapTo(AnchorPreset.CENTER)
                .setAnchoredPosition(
                        Areas.slide(-width / 2, width / 2, box.x, box.z),
                        bottom + height / 2 + Areas.slide(bottom, bottom + height, box.y, box.w));
    }

    /** Gives the frame the opener's pose, by way of a node that is reparented from the opener to the layer without moving. */
    private void copyPose(Node layer) {
        Node probe = Parts.cover(opener, "Probe").setAnchorsKeepingRect(AnchorPreset.CENTER);
        probe.setParent(layer, true);
        frame.setSize(probe.width(), probe.height())
                .setLocalPosition(probe.localPosition(new Vector3f()))
                .setLocalRotation(probe.localRotation(new Quaternionf()))
                .setLocalScale(probe.localScale(new Vector3f()));
        probe.destroy();
    }
}
