package dev.gesso.control.internal.track;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A scrollbar's handle, whose size and position are set as well as its anchors. Those are in units, so it watches its track. */
public final class Thumb extends TrackPart {
    private final Runnable onTrackChanged;
    private final Vector2f scratch = new Vector2f();
    private @Nullable UIBehaviour trackWatcher;
    private float ownSizeDelta;
    private float ownPosition;

    /** Takes what to run when the track comes or changes size, which is to {@link #showAt show} the thumb again. */
    public Thumb(Runnable onTrackChanged) {
        this.onTrackChanged = onTrackChanged;
    }

    /** Both anchors lie at the track's start. With them apart, the length would round differently at each move, and rebuild the mesh. */
    @Override
    public void showAt(Axis axis, float share, float length) {
        anchor(axis, 0, 0);
        Node node = node();
        float start = share * (axis.sizeOf(Objects.requireNonNull(node.parent())) - length);
        node.anchoredPosition(scratch);
        if (axis == Axis.HORIZONTAL) {
            node.setWidth(length).setAnchoredPosition(start - node.xMin(), scratch.y);
        } else {
            node.setHeight(length).setAnchoredPosition(scratch.x, start - node.yMin());
        }
    }

    @Override
    void taken(Axis axis) {
        ownSizeDelta = axis.pick(node().sizeDelta(scratch).x, scratch.y);
        ownPosition = axis.pick(node().anchoredPosition(scratch).x, scratch.y);
    }

    @Override
    void givenBack(Axis axis) {
        Node node = node();
        node.sizeDelta(scratch);
        node.setSizeDelta(axis.pick(ownSizeDelta, scratch.x), axis.pick(scratch.y, ownSizeDelta));
        node.anchoredPosition(scratch);
        node.setAnchoredPosition(axis.pick(ownPosition, scratch.x), axis.pick(scratch.y, ownPosition));
    }

    @Override
    protected void onEnable() {
        watchTrack();
    }

    @Override
    protected void onTransformParentChanged() {
        watchTrack();
    }

    @Override
    protected void onDestroy() {
        Parts.destroy(trackWatcher);
    }

    private void watchTrack() {
        Node track = Objects.requireNonNull(node().parent());
        if (trackWatcher == null || trackWatcher.node() != track) {
            Parts.destroy(trackWatcher);
            trackWatcher = track.add(new TrackWatcher());
        }
    }

    private final class TrackWatcher extends UIBehaviour {
        @Override
        protected void onEnable() {
            onTrackChanged.run();
        }

        @Override
        protected void onRectTransformDimensionsChange() {
            onTrackChanged.run();
        }
    }
}
