package dev.gesso.control.internal.navigation;

import static dev.gesso.event.MoveDirection.DOWN;
import static dev.gesso.event.MoveDirection.LEFT;
import static dev.gesso.event.MoveDirection.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.internal.part.Chain;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.testing.Stage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The controls here are plain images, 40 units square. */
class NeighbourSearchTest {
    private final Stage stage = new Stage();
    private final Set<Image> skipped = new HashSet<>();
    private final Map<Image, Chain.Link<Image>> links = new HashMap<>();
    private final NeighbourSearch<Image> search =
            new NeighbourSearch<>(stage.ui, control -> !skipped.contains(control));

    @Test
    void straightAheadBeatsAsFarButToOneSide() {
        Image origin = add(stage.screen, 0, 0);
        Image diagonal = add(stage.screen, 100, 100);
        Image ahead = add(stage.screen, 140, 0);
        assertThat(search.find(origin, RIGHT, false)).isSameAs(ahead);

        skipped.add(ahead);
        assertThat(search.find(origin, RIGHT, false)).isSameAs(diagonal);
    }

    @Test
    void wrappingTakesTheFarthestBehind() {
        Image origin = add(stage.screen, 0, 0);
        add(stage.screen, 100, 0);
        Image last = add(stage.screen, 200, 0);

        assertThat(search.find(origin, LEFT, false)).isNull();
        assertThat(search.find(origin, LEFT, true)).isSameAs(last);
    }

    @Test
    void aCoveredControlIsPassedBy() {
        Image origin = add(stage.screen, 0, 0);
        add(stage.screen, 100, 0);
        Image cover = add(stage.screen, 100, 0);
        search.enabled.remove(links.get(cover));
        Image beyond = add(stage.screen, 200, 0);

        assertThat(search.find(origin, RIGHT, false)).isSameAs(beyond);
    }

    @Test
    void aClipIsNotLeftEarly() {
        Node clip = stage.screen.createChild("clip").setSize(40, 600);
        clip.add(new RectMask2D());
        Image origin = add(clip, 0, 0);
        Image inside = add(clip, 0, -250);
        Image outside = add(stage.screen, 50, -80);
        assertThat(search.find(origin, DOWN, false)).isSameAs(inside);

        clip.component(RectMask2D.class).setEnabled(false);
        assertThat(search.find(origin, DOWN, false)).isSameAs(outside);
    }

    private Image add(Node parent, float x, float y) {
        Image control = parent.createChild(x + "," + y)
                .setSize(40, 40)
                .setAnchoredPosition(x, y)
                .add(new Image());
        search.enabled.add(links.computeIfAbsent(control, Chain.Link::new));
        return control;
    }
}
