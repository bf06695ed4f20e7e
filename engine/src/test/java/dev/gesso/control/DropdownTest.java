package dev.gesso.control;

import static dev.gesso.event.MoveDirection.DOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.driver.UiDriver;
import dev.gesso.event.Key;
import dev.gesso.event.MouseButton;
import dev.gesso.layout.Axis;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DropdownTest {
    private final Ui ui = new Ui();
    private final Node screen = ui.createCanvas().node();
    private final UiDriver player = new UiDriver(ui);
    private final Node panel = screen.createChild("panel").snapTo(AnchorPreset.STRETCH);
    private final Dropdown dropdown = Dropdown.create(panel, "Quality", List.of("Low", "Medium", "High"));
    private final List<Integer> heard = new ArrayList<>();

    @BeforeEach
    void listen() {
        dropdown.onValueChanged(heard::add);
    }

    @Test
    void choosingClosesItReselectsItAndNotifiesOnlyOfAChange() {
        for (int i = 0; i < 2; i++) {
            player.click(dropdown.node());
            player.click(player.find("Options", VirtualList.class).rowOf(2));
            assertThat(dropdown.isOpen()).isFalse();
            assertThat(dropdown.isSelected()).isTrue();
            player.settle();
        }
        assertThat(heard).containsExactly(2);
        assertThat(dropdown.caption().text().toString()).isEqualTo("High");
        assertThat(screen.childCount()).isEqualTo(1);
    }

    @Test
    void theGamepadStartsOnTheCurrentOptionAndCanBackOut() {
        dropdown.setValueWithoutNotify(1);
        dropdown.select();
        player.submit();
        player.move(DOWN);
        player.cancel();
        assertThat(heard).isEmpty();
        player.submit();
        player.move(DOWN);
        player.move(DOWN);
        player.submit();
        assertThat(heard).containsExactly(2);
        assertThat(dropdown.isSelected()).isTrue();
    }

    @Test
    void aClickOutsideClosesItAndReachesNothingElse() {
        Button behind = Button.create(panel, "Quit");
        behind.node().setAnchoredPosition(400, 0);
        behind.onClick(() -> heard.add(99));
        player.click(dropdown.node());
        assertThat(player.click(player.centerOf(behind.node()))).isTrue();
        assertThat(dropdown.isOpen()).isFalse();
        assertThat(dropdown.isSelected()).isTrue();
        assertThat(heard).isEmpty();
    }

    @Test
    void tabClosesItAndGoesOn() {
        Button next = Button.create(panel, "Next");
        dropdown.show();
        player.tap(Key.TAB);
        assertThat(dropdown.isOpen()).isFalse();
        assertThat(next.isSelected()).isTrue();
    }

    @Test
    void theListFitsItsOptionsAndFlipsAndShiftsToStayOnTheCanvas() {
        dropdown.show();
        VirtualList list = player.find("Options", VirtualList.class);
        assertThat(list.maxPosition(Axis.VERTICAL)).isZero();
        assertThat(player.pointOf(list.node(), 0, 1).y).isEqualTo(360 - 18 - 4);
        dropdown.hide();
        player.settle();

        dropdown.node()
                .snapTo(AnchorPreset.BOTTOM_RIGHT)
                .setAnchoredPosition(50, 10)
                .setLocalScale(2, 2);
        dropdown.show();
        Node options = player.find("Options");
        assertThat(player.pointOf(options, 1, 0).x).isCloseTo(1280, within(0.01f));
        assertThat(player.pointOf(options, 0, 0).x).isCloseTo(880, within(0.01f));
        assertThat(player.pointOf(options, 1, 0).y).isCloseTo(10 + 2 * (36 + 4), within(0.01f));
    }

    @Test
    void thousandsOfOptionsOpenWithAFewRowsAtTheCurrentOne() {
        dropdown.setOptions(IntStream.range(0, 5000)
                .mapToObj(i -> (i == 4000 ? "zone " : "Server ") + i)
                .toList());
        dropdown.setValue(2500);
        player.click(dropdown.node());
        assertThat(player.showsText("Server 2501")).isTrue();
        assertThat(player.find("Content").childCount()).isLessThan(20);

        player.click(player.find("Scrollbar"));
        assertThat(dropdown.isOpen()).isTrue();
        player.tap(Key.Z);
        player.tap(Key.PAGE_DOWN);
        assertThat(player.showsText("Server 4008")).isTrue();
        player.tap(Key.ENTER);
        assertThat(dropdown.value()).isEqualTo(4008);
    }

    @Test
    void theListEscapesAScrollViewAndDoesNotScrollIt() {
        ScrollRect view = ScrollRect.create(panel, "View");
        view.node().setHeight(70);
        dropdown.node().setParent(view.content());
        IntStream.range(0, 9).forEach(i -> Button.create(view.content(), "Filler"));
        player.click(dropdown.node());
        player.hover(player.findText("High"));
        player.scroll(-3);
        player.settle();
        assertThat(view.position()).isZero();
        player.click(player.findText("High"));
        assertThat(heard).containsExactly(2);
    }

    @Test
    void itClosesWhenItIsDisabledHiddenOrGivenOtherOptions() {
        List<Runnable> causes = List.of(
                () -> dropdown.setOptions(List.of("One")),
                () -> ui.setScreenSize(800, 600),
                () -> panel.setActive(false).setActive(true),
                () -> panel.add(new CanvasGroup()).setInteractable(false));
        for (Runnable cause : causes) {
            player.click(dropdown.node());
            assertThat(dropdown.isOpen()).isTrue();
            cause.run();
            player.settle();
            assertThat(screen.childCount()).isEqualTo(1);
        }
    }

    @Test
    void withNoOptionsItHasNoValueAndStaysShut() {
        dropdown.setOptions(List.of());
        player.click(dropdown.node());
        assertThat(dropdown.isOpen()).isFalse();
        assertThat(heard).containsExactly(-1);
        assertThatThrownBy(() -> dropdown.setValue(0)).hasMessageContainingAll("Quality", "0 options");
    }

    @Test
    void aTemplateMakesTheRows() {
        dropdown.setTemplate(new DropdownTemplate() {
            @Override
            public float itemHeight(Dropdown owner) {
                return 50;
            }

            @Override
            public void styleList(VirtualList list) {
                list.node().setName("Levels");
            }

            @Override
            public Item createItem(Node row) {
                Text text = row.add(new Text());
                return (option, chosen, highlighted) -> text.setText((chosen ? "> " : "") + option);
            }
        });
        player.click(dropdown.node());

        assertThat(player.findText(player.find("Levels"), "> Low").height()).isEqualTo(50);
        player.click(player.findText("High"));
        assertThat(heard).containsExactly(2);
    }

    @Test
    void theRightButtonDoesNotOpenIt() {
        player.hover(dropdown.node());
        player.events().mouseDown(MouseButton.RIGHT, 0);
        player.events().mouseUp(MouseButton.RIGHT);

        assertThat(dropdown.isOpen()).isFalse();
    }
}
