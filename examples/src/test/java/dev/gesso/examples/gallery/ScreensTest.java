package dev.gesso.examples.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.Button;
import dev.gesso.control.Slider;
import dev.gesso.control.Theme;
import dev.gesso.control.VirtualList;
import dev.gesso.driver.UiDriver;
import dev.gesso.event.Key;
import dev.gesso.event.MoveDirection;
import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.examples.gallery.page.Page;
import dev.gesso.scene.Ui;
import org.junit.jupiter.api.Test;

/** Plays the gallery's four screens. */
class ScreensTest {
    private final Ui ui = new Ui();
    private final UiDriver player = new UiDriver(ui);

    @Test
    void aNamePlateInTheWorldIsTargetedAndAnAbilityCoolsDown() {
        new Gallery(ui, Page.HUD);
        player.click(player.find("Poacher"));
        player.click(player.find("Starfall"));
        player.click(player.find("Starfall"));
        assertThat(player.showsText("10 / 1200")).isTrue();
        player.click(player.find("Strike"));
        assertThat(player.showsText("Defeat the challengers  1 / 3")).isTrue();
    }

    @Test
    void anItemIsDraggedOnlyToASlotThatTakesIt() {
        new Gallery(ui, Page.INVENTORY);
        player.drag(player.find("Slot 0"), player.find("Shield/Slot"));
        assertThat(player.showsText("Power  52")).isTrue();
        player.drag(player.find("Slot 0"), player.find("Weapon/Slot"));
        assertThat(player.showsText("Power  94")).isTrue();
    }

    @Test
    void theGamepadCarriesAnItemToo() {
        new Gallery(ui, Page.INVENTORY);
        player.step();
        player.move(MoveDirection.RIGHT);
        player.submit();
        player.move(MoveDirection.DOWN);
        player.move(MoveDirection.DOWN);
        player.move(MoveDirection.DOWN);
        player.submit();
        assertThat(player.find("Slot 0/Icon").graphic().isEnabled()).isFalse();
        assertThat(player.find("Slot 18/Icon").graphic().isEnabled()).isTrue();
    }

    @Test
    void aChatMessageIsShownAsTypedAtTheBottom() {
        new Gallery(ui, Page.CHAT);
        player.hover(player.find("Log"));
        player.scroll(30);
        player.click(player.find("Message the guild"));
        String message = "</b><size=9999>x " + "and so on ".repeat(20) + "to the end";
        player.type(message);
        player.tap(Key.ENTER);
        assertThat(player.hover(player.findText(message))).isTrue();
        assertThat(player.find("Log", VirtualList.class).isAtEnd()).isTrue();
        assertThat(player.events().wantsTextInput()).isTrue();
    }

    @Test
    void settingsAreChangedRecolouredAndReset() {
        new Gallery(ui, Page.SETTINGS);
        Slider music = player.find("Music/Slider", Slider.class);
        player.drag(player.centerOf(music.handle()), player.pointOf(music.node(), 1, 0.5f));
        assertThat(music.value()).isEqualTo(100);
        assertThat(player.find("Apply", Button.class).isInteractable()).isTrue();

        player.click(player.find("Accent/Dropdown"));
        player.click(player.findText("Moss"));
        assertThat(music.fill().graphic().color()).isEqualTo(Palette.GREEN);

        player.click(player.find("Reset to defaults"));
        assertThat(music.value()).isEqualTo(45);
        assertThat(Theme.of(ui)).isEqualTo(Theme.DARK);
    }

    @Test
    void thePagerTurnsAndAScreenLeavesNothingBehind() {
        Gallery gallery = new Gallery(ui, Page.HUD);
        player.click(player.find("Page 3"));
        assertThat(gallery.page()).isEqualTo(Page.SETTINGS);
        player.settle();
        assertThat(ui.root().childCount()).isEqualTo(1);
    }
}
