package dev.gesso.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.animation.Tween;
import dev.gesso.control.Button;
import dev.gesso.control.Widgets;
import dev.gesso.graphic.Image;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class UiDriverTest {
    private final Ui ui = new Ui();
    private final Node screen = ui.createCanvas().node();
    private final Node menu = Widgets.dialog(screen, "Menu");
    private final Button play = Button.create(menu, "Play");
    private final UiDriver player = new UiDriver(ui);

    @Test
    void findsByTheEndOfAPathAndByText() {
        Button.create(menu, "Replay");
        assertThat(player.find("Play", Button.class)).isSameAs(play);
        assertThat(player.find("/Canvas/Menu/Play")).isSameAs(play.node());
        assertThat(player.findText("Play")).isSameAs(play.label().node());
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void settlesOnceATweenHasClosedTheUi() {
        ui.tweens().value(0, 1, 1, value -> {}).setRepeat(Tween.FOREVER, false);
        ui.tweens().move(menu, 1, 1, 0.1f).onComplete(ui::close);
        player.settle();
        assertThat(ui.isClosed()).isTrue();
        assertThat(ui.needsFrame()).isFalse();
    }

    @Test
    void findsBelowANodeWhatSeveralRowsHave() {
        Button.create(Widgets.row(menu, "Ware", 8), "Buy");
        Node second = Widgets.row(menu, "Ware", 8);
        Button buy = Button.create(second, "Buy");
        assertThat(player.find(second, "Buy")).isSameAs(buy.node());
        assertThat(player.findText(second, "Buy")).isSameAs(buy.label().node());
        assertThatThrownBy(() -> player.find(second, "Play")).hasMessageContaining("[Buy, Label]");
    }

    @Test
    void saysWhatThereIsWhenItFindsNoneOrSeveral() {
        Button.create(menu, "Quit");
        assertThatThrownBy(() -> player.findText("Start")).hasMessageContainingAll("\"Start\"", "[Play, Quit]");
        assertThatThrownBy(() -> player.find("Label")).hasMessageContainingAll("Play/Label", "Quit/Label");
        menu.setActive(false);
        assertThat(player.showsText("Play")).isFalse();
        assertThatThrownBy(() -> player.find("Play")).hasMessageContainingAll("/Canvas/Menu/Play", "is not active");
    }

    @Test
    void refusesToClickWhatIsCovered() {
        screen.createChild("Veil").snapTo(AnchorPreset.STRETCH).add(new Image());
        assertThatThrownBy(() -> player.click(play.node()))
                .hasMessageContainingAll("Menu/Play", "Image on /Canvas/Veil");
    }

    @Test
    void refusesToTypeIntoNothing() {
        assertThatThrownBy(() -> player.type("x")).hasMessageContaining("No text is being edited");
    }

    @Test
    void aListenersFailureFailsTheTest() {
        play.onClick(() -> {
            throw new IllegalStateException("no save file");
        });
        assertThatThrownBy(() -> player.click(play.node())).hasRootCauseMessage("no save file");
    }

    @Test
    void settlingEndsWithTheLastTweenOrGivesUp() {
        ui.tweens().rotate(menu, 1, 2);
        player.settle();
        assertThat(menu.rotationZ()).isEqualTo(1);
        assertThat(ui.time()).isBetween(1.99, 2.05);
        ui.tweens().rotate(menu, 2, 1).setRepeat(Tween.FOREVER, true);
        assertThatThrownBy(player::settle).hasMessageContaining("still moving");
    }
}
