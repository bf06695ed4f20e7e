package dev.gesso.control;

import static dev.gesso.event.MoveDirection.DOWN;
import static dev.gesso.event.MoveDirection.LEFT;
import static dev.gesso.event.MoveDirection.RIGHT;
import static dev.gesso.event.MoveDirection.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.control.Selectable.State;
import dev.gesso.driver.UiDriver;
import dev.gesso.event.Key;
import dev.gesso.event.MouseButton;
import dev.gesso.event.MoveDirection;
import dev.gesso.event.RevealHandler;
import dev.gesso.graphic.Image;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class SelectableTest {
    private final Ui ui = new Ui();
    private final Node panel = ui.createCanvas().node().createChild("panel");
    private final UiDriver player = new UiDriver(ui);
    private final Button button = button(panel, 0, 0);
    private int clicks;

    @Test
    void pressedOutranksSelectedAndSurvivesLeavingTheRect() {
        player.hover(button.node());
        assertThat(button.state()).isEqualTo(State.HIGHLIGHTED);
        player.press();
        player.moveTo(new Vector2f(5, 5));
        assertThat(button.state()).isEqualTo(State.PRESSED);
        player.release();
        assertThat(button.state()).isEqualTo(State.SELECTED);
        assertThat(clicks).isZero();
    }

    @Test
    void theTintFadesOnRealTimeWithoutARebuild() {
        ui.setTimeScale(0);
        player.hover(button.node());
        player.settle();
        player.events().mouseDown(MouseButton.LEFT, 0);
        ui.update(0.05f);
        assertThat(ui.statistics().meshRebuilds()).isZero();
        assertThat(tint() >>> 24).isBetween(222, 223);
        player.settle();
        assertThat(tint()).isEqualTo(ColorBlock.DEFAULT.pressed());
    }

    @Test
    void theTintIsInstantOnEnableAndGoneOnDisable() {
        button.setEnabled(false);
        button.setInteractable(false);
        assertThat(tint()).isEqualTo(Colors.WHITE);
        button.setEnabled(true);
        assertThat(tint()).isEqualTo(ColorBlock.DEFAULT.disabled());
    }

    @Test
    void spriteSwapOverridesTheSprite() {
        Sprite lit = Sprite.of(Texture.WHITE);
        Image image = (Image) button.targetGraphic();
        button.setTransition(new SpriteState(lit, null, null, null));
        player.hover(button.node());
        assertThat(image.overrideSprite()).isSameAs(lit);
        button.setTransition(Transition.NONE);
        assertThat(image.overrideSprite()).isNull();
    }

    @Test
    void aButtonFiresOnTheLeftButtonAndOnSubmitWhichShowsAsAPress() {
        player.click(button.node());
        player.events().mouseDown(MouseButton.RIGHT, 0);
        player.events().mouseUp(MouseButton.RIGHT);
        assertThat(clicks).isEqualTo(1);
        player.submit();
        assertThat(clicks).isEqualTo(2);
        assertThat(button.state()).isEqualTo(State.PRESSED);
        player.step(0.12f);
        assertThat(button.state()).isEqualTo(State.SELECTED);
    }

    @Test
    void aGroupThatIsNotInteractableDeselectsAndStillStopsHits() {
        button.select();
        CanvasGroup group = panel.add(new CanvasGroup());
        group.setInteractable(false);
        assertThat(player.events().selected()).isNull();
        assertThat(player.click(button.node())).isTrue();
        player.settle();
        assertThat(clicks).isZero();
        assertThat(tint()).isEqualTo(ColorBlock.DEFAULT.disabled());

        button.node().add(new CanvasGroup()).setIgnoreParentGroups(true);
        player.click(button.node());
        assertThat(clicks).isEqualTo(1);
    }

    @Test
    void keysAreTheGamesOnceTheFocusedButtonsParentIsRemoved() {
        button.select();
        panel.destroy();
        assertThat(player.tap(Key.SPACE)).isFalse();
        assertThat(player.tap(Key.W)).isFalse();
        assertThat(clicks).isZero();
    }

    @Test
    void aButtonMayDestroyItselfWhenItFires() {
        button.onClick(panel::destroy);
        button.select();
        assertThat(player.submit()).isTrue();
        player.settle();
        assertThat(clicks).isEqualTo(1);
    }

    @Test
    void theFocusRingShowsForNavigationAndNotForThePointer() {
        player.click(button.node());
        assertThat(button.node().childCount()).isZero();
        player.tap(Key.DOWN);
        assertThat(player.find("Focus ring").parent()).isSameAs(button.node());
        player.click(button.node());
        assertThat(button.node().childCount()).isZero();
    }

    @Test
    void navigationPrefersWhatIsNearAndStraightAhead() {
        Button ahead = button(panel, 200, 0);
        Button diagonal = button(panel, 120, 150);
        button(panel, 100, 0).setInteractable(false);
        button(panel, 130, 0).setNavigation(Navigation.NONE);
        assertThat(button.findSelectable(RIGHT)).isSameAs(ahead);
        assertThat(button.findSelectable(UP)).isSameAs(diagonal);
        assertThat(button.findSelectable(LEFT)).isNull();
    }

    @Test
    void aNamedNeighbourWinsAndOneAxisCanWrapAround() {
        Button second = button(panel, 0, -50);
        Button third = button(panel, 0, -100);
        button(panel, 200, -100).setNavigation(Navigation.NONE);
        third.setNavigation(Navigation.VERTICAL.withWrapAround(true));
        assertThat(third.findSelectable(DOWN)).isSameAs(button);
        assertThat(third.findSelectable(UP)).isSameAs(second);

        button.setNavigation(Navigation.EXPLICIT.with(LEFT, third));
        button.select();
        player.move(DOWN);
        assertThat(button.isSelected()).isTrue();
        player.move(LEFT);
        assertThat(third.isSelected()).isTrue();
    }

    @Test
    void navigationStaysInAClippedListAndDoesNotEnterItsHiddenPart() {
        Node view = panel.createChild("view").setAnchoredPosition(0, 90);
        view.add(new RectMask2D());
        Button visible = button(view, 0, -20);
        Button hidden = button(view, 0, -115);
        Button footer = button(panel, 0, -60);
        assertThat(visible.findSelectable(DOWN)).as("nothing scrolls the list").isSameAs(button);

        final class Scrolls extends UIBehaviour implements RevealHandler {
            @Override
            public void onReveal(Node descendant) {}
        }
        view.add(new Scrolls());
        assertThat(visible.findSelectable(DOWN)).isSameAs(hidden);
        assertThat(footer.findSelectable(UP)).isSameAs(button);
    }

    @Test
    void aControlWithoutNavigationIsClickedButNotSelected() {
        button.setNavigation(Navigation.NONE);
        player.click(button.node());
        assertThat(clicks).isEqualTo(1);
        assertThat(player.tap(Key.SPACE)).isFalse();
        assertThat(player.tap(Key.TAB)).isFalse();
    }

    @Test
    void aControlUnderADisabledCanvasLosesTheSelectionAndIsNoTabStop() {
        button.select();
        panel.canvas().setEnabled(false);

        assertThat(player.submit()).isFalse();
        assertThat(player.tap(Key.TAB)).isFalse();
        assertThat(clicks).isZero();
    }

    @Test
    void navigationGoesOnFromAButtonThatDisabledItself() {
        Button below = button(panel, 0, -50);
        Button last = button(panel, 0, -100);
        button.onClick(() -> button.setInteractable(false));
        button.select();
        player.submit();
        assertThat(player.events().selected()).isNull();

        assertThat(player.move(UP)).isFalse();
        assertThat(player.move(DOWN)).isTrue();
        assertThat(below.isSelected()).isTrue();

        button.setInteractable(true);
        below.setInteractable(false);
        player.tap(Key.TAB);
        assertThat(last.isSelected()).isTrue();
    }

    @Test
    void theArrowsAreTheGamesOnceAWholeMenuIsDisabled() {
        button(panel.parent(), 0, -50);
        button.select();
        panel.add(new CanvasGroup()).setInteractable(false);

        assertThat(player.move(DOWN)).isFalse();
    }

    @Test
    void aClickedButtonWithNoSelectedSpriteStillLightsUpUnderThePointer() {
        Sprite lit = Sprite.of(Texture.WHITE);
        Image image = (Image) button.targetGraphic();
        button.setTransition(new SpriteState(lit, null, null, null));

        player.click(button.node());
        assertThat(image.overrideSprite()).isSameAs(lit);
        player.moveTo(new Vector2f(5, 5));
        assertThat(image.overrideSprite()).isNull();
    }

    @Test
    void aMenuThatIsHiddenStraightAfterASubmitComesBackUnpressed() {
        button.select();
        player.submit();
        panel.setActive(false);
        player.step(1);
        panel.setActive(true);

        assertThat(button.state()).isEqualTo(State.NORMAL);
    }

    @Test
    void horizontalNavigationLeadsOnlySideways() {
        Button beside = button(panel, 200, 0);
        button(panel, 0, 200);
        button.setNavigation(Navigation.HORIZONTAL);
        assertThat(button.findSelectable(MoveDirection.RIGHT)).isSameAs(beside);
        assertThat(button.findSelectable(MoveDirection.UP)).isNull();
    }

    @Test
    void navigationEntersAColumnOffToOneSideAtItsNearEnd() {
        Button top = button(panel, 200, -50);
        for (int row = 2; row < 6; row++) {
            button(panel, 200, -50 * row);
        }

        assertThat(button.findSelectable(DOWN)).isSameAs(top);
    }

    private int tint() {
        return button.targetGraphic().canvasRenderer().color();
    }

    private Button button(Node parent, float x, float y) {
        Node node = parent.createChild("button").setAnchoredPosition(x, y).setSize(80, 40);
        node.add(new Image());
        Button made = node.add(new Button());
        made.onClick(() -> clicks++);
        return made;
    }
}
