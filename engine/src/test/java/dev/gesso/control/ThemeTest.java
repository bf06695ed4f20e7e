package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.color.Colors;
import dev.gesso.driver.UiDriver;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class ThemeTest {
    private final Stage stage = new Stage();
    private final Node panel = Widgets.dialog(stage.screen, "panel");
    private final UiDriver player = new UiDriver(stage.ui);

    @Test
    void oneCallRecoloursWhatIsShownAndWhatIsHidden() {
        Button primary = Button.createPrimary(panel, "Apply");
        Slider hidden = Slider.create(panel, "Volume", 0, 1, 1);
        hidden.node().setActive(false);
        Theme.LIGHT.withAccent(0xFFC857FF).applyTo(stage.ui);
        assertThat(shown(primary.targetGraphic())).isEqualTo(0xFFC857FF);
        assertThat(Theme.isDark(primary.label().color()))
                .as("text on gold is dark")
                .isTrue();
        assertThat(hidden.fill().graphic().color()).isEqualTo(0xFFC857FF);
        assertThat(panel.graphic().color()).isEqualTo(Theme.LIGHT.surface());
    }

    @Test
    void aButtonIsLitUnderThePointerButNotForHavingBeenClicked() {
        Button button = Button.create(panel, "Play");
        float rest = Colors.green(Theme.DARK.control());
        player.click(button.node());
        player.settle();
        assertThat(Colors.green(shown(button.targetGraphic()))).isGreaterThan(rest + 0.04f);
        player.moveTo(new Vector2f(1, 1));
        player.settle();
        assertThat(Colors.green(shown(button.targetGraphic()))).isCloseTo(rest, within(0.005f));
    }

    @Test
    void aDisabledButtonFadesWithItsLabelAndLeavesItsNodeFreeForAGroup() {
        Button button = Button.create(panel, "Play");
        button.setInteractable(false);
        button.node().add(new CanvasGroup());
        assertThat(button.label().canvasRenderer().inheritedAlpha()).isEqualTo(0.45f);
        button.setInteractable(true);
        assertThat(button.label().canvasRenderer().inheritedAlpha()).isEqualTo(1);
    }

    @Test
    void whatIsSetBeforeTheFirstFrameDoesNotFadeIn() {
        Button.create(panel, "Apply").setInteractable(false);
        Toggle.createSwitch(panel, "V-sync", false).setOn(true);
        assertThat(stage.ui.isAnimating()).isFalse();
    }

    @Test
    void aButtonInAGroupFollowsItsText() {
        Button button = Button.create(Widgets.row(panel, "row", 0), "Go");
        player.step();
        float before = button.node().width();
        button.label().setText("<b>Go somewhere else</b>");
        player.step();
        assertThat(button.node().width()).isGreaterThan(before + 100);
        assertThat(player.showsText("<b>Go somewhere else</b>")).isTrue();
    }

    @Test
    void aWholeFormIsOneBatchAndCostsNothingAtRest() {
        Widgets.heading(panel, "Settings");
        Toggle.createSwitch(panel, "V-sync", true);
        Slider.create(panel, "Volume", 0, 1, 0.5f);
        Button.create(panel, "Apply").select();
        player.hover(player.find("Volume"));
        player.settle();
        assertThat(stage.checkedFrame().batches()).isEqualTo(1);
        assertThat(stage.ui.needsFrame()).isFalse();
        assertThat(stage.frame().uploadedBytes()).isZero();
    }

    @Test
    void aLongNameInARowWrapsAndLeavesThePriceAndTheButtonWhole() {
        Node row = Widgets.row(stage.screen, "row", 8).setWidth(300);
        Widgets.label(row, "The very long and storied greatsword of the northern kings");
        Node price = Widgets.hint(row, "120 g").node();
        Node buy = Button.create(row, "Buy").node();
        List<Float> natural = List.of(price.width(), buy.width());

        player.step();

        assertThat(List.of(price.width(), buy.width())).isEqualTo(natural);
        assertThat(buy.worldCorners()[2].x).isLessThanOrEqualTo(row.worldCorners()[2].x);
    }

    @Test
    void otherSurfaceAndTextColoursReachPanelsAndLabels() {
        Text label = Widgets.label(panel, "Gold");
        Theme.DARK.withColors(0x302010FF, 0xFFF0D0FF).applyTo(stage.ui);
        assertThat(new int[] {panel.graphic().color(), label.color()}).containsExactly(0x302010FF, 0xFFF0D0FF);
    }

    @Test
    void aButtonTakesAWidthThatIsChosenForItHoweverNarrow() {
        Button chosen = Button.create(Widgets.row(panel, "row", 8), "Inventory");
        chosen.node().add(new LayoutElement().setPreferredSize(Axis.HORIZONTAL, 60));

        player.step();

        assertThat(chosen.node().width()).isEqualTo(60);
        assertThat(chosen.label().node().width()).isLessThan(60);
    }

    private static int shown(Graphic graphic) {
        return Colors.multiply(graphic.color(), graphic.canvasRenderer().color());
    }
}
