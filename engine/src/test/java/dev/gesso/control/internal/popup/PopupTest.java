package dev.gesso.control.internal.popup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gesso.control.internal.area.Areas;
import dev.gesso.driver.UiDriver;
import dev.gesso.graphic.Image;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** Boxes are measured from the middle of the 1920x1080 screen. */
class PopupTest {
    private final Stage stage = new Stage();
    private final UiDriver player = new UiDriver(stage.ui);
    private final Node opener = stage.addImage("opener").node().setSize(200, 40).setAnchoredPosition(0, 0);

    @Test
    void itOpensBelowItsOpenerAndFollowsIt() {
        Panel panel = open(300);
        assertThat(boxOf(panel.content)).isEqualTo(new Vector4f(-100, -324, 100, -24));

        opener.setAnchoredPosition(50, 100);
        player.step();
        assertThat(boxOf(panel.content)).isEqualTo(new Vector4f(-50, -224, 150, 76));
    }

    @Test
    void inACornerItFlipsAndSlidesOntoTheScreen() {
        opener.setAnchoredPosition(900, -500);

        assertThat(boxOf(open(300).content)).isEqualTo(new Vector4f(760, -476, 960, -176));
    }

    @Test
    void itIsCutToTheRoomThatThereIs() {
        assertThat(boxOf(open(5000).content)).isEqualTo(new Vector4f(-100, -536, 100, -24));
    }

    @Test
    void aClickBesideItGivesTheSelectionBackAndFadesItAway() {
        Panel panel = open(300);
        assertThat(player.events().selected()).isSameAs(panel.node());

        player.click(new Vector2f(10, 10));
        assertThat(panel.isOpen()).isFalse();
        assertThat(player.events().selected()).isSameAs(opener);

        player.settle();
        assertThat(panel.isDestroyed()).isTrue();
    }

    @Test
    void itClosesOnceItsOpenerHasLeftTheScreen() {
        Panel panel = open(300);

        opener.setAnchoredPosition(5000, 0);
        player.step();

        assertThat(panel.isOpen()).isFalse();
    }

    @Test
    void aConstructorThatFailsLeavesNoBlocker() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Popup.open(opener, "popup", layer -> {
                    throw new IllegalStateException(new Panel(layer, 1).toString());
                }));

        assertThat(stage.screen.childCount()).isOne();
    }

    @Test
    void aTooltipsCardGoesAboveItsNodeOrBelowAtTheTopOfTheScreen() {
        TooltipCard card = new TooltipCard(stage.ui, parent -> {
            Node note = parent.createChild("note");
            note.add(new LayoutElement().setPreferredSize(Axis.HORIZONTAL, 100).setPreferredSize(Axis.VERTICAL, 30));
            return note;
        });
        card.placeBy(opener);
        assertThat(boxOf(player.find("note"))).isEqualTo(new Vector4f(-50, 28, 50, 58));

        card.placeBy(opener.setAnchoredPosition(-960, 520));
        assertThat(boxOf(player.find("note"))).isEqualTo(new Vector4f(-952, 462, -852, 492));

        card.destroy();
        assertThat(stage.ui.root().childCount()).isOne();
    }

    private Panel open(float height) {
        Panel panel = Popup.open(opener, "popup", layer -> new Panel(layer, height));
        player.settle();
        return panel;
    }

    private static Vector4f boxOf(Node node) {
        return Areas.of(node.ui()).boxIn(Areas.rootOf(node), node, new Vector4f());
    }

    private final class Panel extends Popup {
        final Node content = frame.createChild("content").add(new Image()).node();

        Panel(Node layer, float height) {
            super(opener, layer, () -> player.events().select(opener));
            setHeights(20, height);
        }
    }
}
