package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.driver.UiDriver;
import dev.gesso.event.Key;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class TooltipTest {
    private static final String NOTE = "Restores 40 health over ten seconds, and cures poison and frostbite";

    private final Ui ui = new Ui();
    private final Node screen = ui.createCanvas().node();
    private final UiDriver player = new UiDriver(ui);
    private final Button potion = Button.create(screen, "Potion");
    private final Tooltip tooltip = potion.node().add(new Tooltip(NOTE));

    @Test
    void itShowsAfterARestAndGoesWithThePointerThoughAClickSelectedItsNode() {
        player.click(potion.node());
        player.step(0.4f);
        assertThat(tooltip.isShowing()).isFalse();
        player.settle();
        Vector2f onCard = player.centerOf(player.findText(NOTE));

        assertThat(player.moveTo(onCard)).isFalse();
        assertThat(player.showsText(NOTE)).isFalse();
    }

    @Test
    void itShowsForAPlayerWhoNavigatesAndFollowsItsText() {
        player.tap(Key.TAB);
        player.settle();
        tooltip.setText("Empty");
        player.step();
        assertThat(player.showsText("Empty")).isTrue();

        tooltip.setText("");
        player.settle();
        assertThat(tooltip.isShowing()).isFalse();
    }

    @Test
    void itWrapsAndStaysOnTheScreenAtTheCanvassScale() {
        screen.canvas().setScaleFactor(2);
        potion.node().snapTo(AnchorPreset.TOP_RIGHT);
        player.hover(potion.node());
        player.settle();

        Vector3f[] card = player.find("Tooltip/Card").worldCorners();
        assertThat(card[2].x - card[0].x).isEqualTo(560);
        assertThat(card[2].x).isLessThan(1280);
        assertThat(card[2].y).isLessThan(potion.node().worldCorners()[0].y);
    }

    @Test
    void itGoesWithItsNodeOrItsCanvas() {
        player.hover(potion.node());
        player.settle();
        screen.canvas().setEnabled(false);
        player.step();
        assertThat(tooltip.isShowing()).isFalse();

        screen.canvas().setEnabled(true);
        player.settle();
        assertThat(tooltip.isShowing()).isTrue();
        screen.destroy();
        assertThat(ui.root().childCount()).isZero();
    }

    @Test
    void theUiMayBeClosedWhileItShows() {
        player.hover(potion.node());
        player.settle();

        ui.close();

        assertThat(tooltip.isShowing()).isFalse();
    }
}
