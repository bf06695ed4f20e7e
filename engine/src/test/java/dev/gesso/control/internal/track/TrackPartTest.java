package dev.gesso.control.internal.track;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class TrackPartTest {
    private final Stage stage = new Stage();
    private final Node track = stage.screen.createChild("Track").setSize(200, 100);
    private final Node node =
            track.createChild("Part").setAnchors(0.25f, 0, 0.75f, 1).setSizeDelta(4, 6);

    @Test
    void turningGivesBackTheFirstAxisUnlessTheProgramHasSetIt() {
        TrackPart part = node.add(new TrackPart());
        part.anchor(Axis.HORIZONTAL, 0, 0.5f);
        assertThat(anchors()).containsExactly(0f, 0f, 0.5f, 1f);
        part.anchor(Axis.VERTICAL, 0.5f, 0.5f);
        assertThat(anchors()).containsExactly(0.25f, 0.5f, 0.75f, 0.5f);

        node.setAnchors(0, 0.125f, 1, 0.25f);
        part.letGo();
        assertThat(anchors()).containsExactly(0f, 0.125f, 1f, 0.25f);
    }

    @Test
    void aThumbIsPlacedInUnitsAndGetsItsOwnSizeBack() {
        Thumb thumb = node.add(new Thumb(() -> {}));
        thumb.showAt(Axis.HORIZONTAL, 0.2f, 50);
        assertThat(node.width()).isEqualTo(50);
        assertThat(node.worldCorners()[0].x - track.worldCorners()[0].x).isEqualTo(30);
        thumb.letGo();
        assertThat(node.width()).isEqualTo(104);
    }

    @Test
    void aThumbWatchesWhicheverNodeIsItsTrack() {
        List<Float> widths = new ArrayList<>();
        Node other = stage.screen.createChild("Other").setSize(70, 10);
        Thumb thumb = node.add(new Thumb(() -> widths.add(node.width())));
        track.setWidth(400);
        node.setParent(other);
        track.setWidth(500);
        thumb.destroy();
        other.setWidth(80);
        assertThat(widths).hasSize(3).startsWith(104f, 204f);
    }

    private List<Float> anchors() {
        Vector2f min = node.anchorMin(new Vector2f());
        Vector2f max = node.anchorMax(new Vector2f());
        return List.of(min.x, min.y, max.x, max.y);
    }
}
