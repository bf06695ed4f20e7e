package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.driver.UiDriver;
import dev.gesso.event.Key;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ToggleTest {
    private final Ui ui = new Ui();
    private final Node panel = Widgets.dialog(ui.createCanvas().node(), "panel");
    private final UiDriver player = new UiDriver(ui);
    private final ToggleGroup group = panel.add(new ToggleGroup());
    private final List<String> heard = new ArrayList<>();

    @Test
    void thePageOfATabThatIsDestroyedMakesWayForTheNext() {
        Node video = panel.createChild("Video page");
        Node sound = panel.createChild("Sound page");
        Toggle first = Toggle.createTab(panel, "Video", group, video);
        Toggle.createTab(panel, "Sound", group, sound);
        player.step();

        first.node().destroy();
        player.step();

        assertThat(new boolean[] {video.isActiveSelf(), sound.isActiveSelf()}).containsExactly(false, true);
    }

    @Test
    void aClickOnTheLabelOrASubmitFlipsItAndTheMarkFades() {
        Toggle toggle = listen(Toggle.create(panel, "Subtitles", false));
        player.click(player.findText("Subtitles"));
        player.step(2 / 60f);
        assertThat(player.find("On").graphic().canvasRenderer().alpha()).isCloseTo(0.5f, within(0.01f));
        player.tap(Key.SPACE);
        assertThat(toggle.isOn()).isFalse();
        assertThat(heard).containsExactly("Subtitles true", "Subtitles false");
    }

    @Test
    void aSwitchsKnobCrossesOver() {
        Toggle toggle = Toggle.createSwitch(panel, "V-sync", true);
        float middle = player.centerOf(player.find("Frame")).x;
        assertThat(player.centerOf(player.find("Knob")).x).isEqualTo(middle + 9);
        player.click(toggle.node());
        player.settle();
        assertThat(player.centerOf(player.find("Knob")).x).isEqualTo(middle - 9);
    }

    @Test
    void theOthersTurnOffAndNotifyFirst() {
        radio("a").setOnWithoutNotify(true);
        player.click(radio("b").node());
        assertThat(heard).containsExactly("a false", "b true");
    }

    @Test
    void clickingTheActiveOneLeavesItOnYetNotifiesUnlessAllMayBeOff() {
        Toggle a = radio("a");
        a.setOnWithoutNotify(true);
        player.click(a.node());
        group.setAllowSwitchOff(true);
        player.click(a.node());
        assertThat(heard).containsExactly("a true", "a false");
        assertThat(group.activeToggle()).isNull();
    }

    @Test
    void aGroupWithNoneOnTurnsItsFirstOnAlsoWhenTheActiveOneIsDestroyed() {
        Toggle a = radio("a");
        Toggle b = radio("b");
        player.step();
        assertThat(group.activeToggle()).isSameAs(a);
        a.node().destroy();
        player.step();
        assertThat(group.toggles()).containsExactly(b);
        assertThat(heard).containsExactly("a true", "b true");
    }

    @Test
    void aHiddenMemberStillTurnsOff() {
        Toggle a = radio("a");
        a.setOn(true);
        a.node().setActive(false);
        radio("b").setOn(true);
        assertThat(a.isOn()).isFalse();
    }

    @Test
    void aListenerThatChoosesAnotherHasTheLastWord() {
        Toggle a = radio("a");
        Toggle b = radio("b");
        Toggle c = radio("c");
        a.setOn(true);
        a.onValueChanged(on -> c.setOn(true));
        b.setOn(true);
        assertThat(group.toggles()).filteredOn(Toggle::isOn).containsExactly(c);
    }

    @Test
    void aTabsPageIsActiveWhileItIsOn() {
        Node bar = Widgets.row(panel, "Tabs", 4);
        ToggleGroup tabs = bar.add(new ToggleGroup());
        List<Node> pages = List.of(panel.createChild("one"), panel.createChild("two"));
        Toggle video = Toggle.createTab(bar, "Video", tabs, pages.get(0));
        Toggle.createTab(bar, "Sound", tabs, pages.get(1));
        player.step();
        assertThat(pages).extracting(Node::isActiveSelf).containsExactly(true, false);

        player.click(player.findText("Sound"));
        assertThat(pages).extracting(Node::isActiveSelf).containsExactly(false, true);

        video.setOnWithoutNotify(true);
        assertThat(pages).extracting(Node::isActiveSelf).containsExactly(true, false);
    }

    private Toggle radio(String name) {
        return listen(Toggle.createRadio(panel, name, group));
    }

    private Toggle listen(Toggle toggle) {
        toggle.onValueChanged(on -> heard.add(toggle.node().name() + " " + on));
        return toggle;
    }
}
