package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.layout.Axis;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import org.junit.jupiter.api.Test;

/** A control with looks of your own ends up the same in whatever order it is given its parts and settings. */
class LateSetupTest {
    private final Stage stage = new Stage();
    private final Node track = stage.screen.createChild("Track").setSize(200, 100);
    private final Node part = track.createChild("Part").snapTo(AnchorPreset.STRETCH);

    @Test
    void aFillIsStretchedAgainAlongTheAxisThatItsSliderHasLeft() {
        Slider slider = track.add(new Slider());
        slider.setFill(part);
        slider.setDirection(Direction.BOTTOM_TO_TOP);
        slider.setValue(0.25f);
        assertSize(200, 25);
    }

    @Test
    void soIsTheHandleOfAScrollbar() {
        Scrollbar bar = track.add(new Scrollbar());
        bar.setHandle(part);
        bar.setDirection(Direction.BOTTOM_TO_TOP);
        assertSize(200, 20);
        assertThat(part.worldCorners()[0]).isEqualTo(track.worldCorners()[0]);
    }

    @Test
    void aFillFollowsTheTypeOfItsImage() {
        Slider slider = track.add(new Slider());
        slider.setFill(part);
        slider.setValue(0.25f);

        Image image = part.add(new Image());
        image.setType(Image.Type.FILLED);
        assertSize(200, 100);
        assertThat(image.fillAmount()).isEqualTo(0.25f);

        image.setType(Image.Type.SIMPLE);
        assertSize(50, 100);
    }

    @Test
    void aScrollbarsHandleFollowsTheTrackThatItIsMovedTo() {
        track.add(new Scrollbar()).setHandle(part);
        Node inner = track.createChild("Inner").setSize(100, 10);

        part.setParent(inner);
        assertSize(20, 10);

        inner.setWidth(50);
        assertSize(10, 10);
    }

    @Test
    void aScrollbarThatIsDestroyedLeavesItsHandleAlone() {
        Scrollbar bar = track.add(new Scrollbar());
        bar.setHandle(part);
        bar.destroy();
        track.setWidth(400);
        assertSize(40, 100);
    }

    @Test
    void aViewsScrollbarThatIsReversedStillShowsThePosition() {
        ScrollRect view = RandomScrollTest.viewWithBars(stage.screen);
        view.content().setHeight(1000);
        view.scrollToStart();
        stage.frame();

        Scrollbar bar = view.scrollbar(Axis.VERTICAL);
        bar.setDirection(Direction.TOP_TO_BOTTOM);
        stage.frame();

        assertThat(bar.value()).isZero();
    }

    @Test
    void aGraphicThatIsAddedToADisabledButtonGetsItsTint() {
        track.add(new Button()).setInteractable(false);
        Image face = track.add(new Image());
        stage.frame();
        assertThat(face.canvasRenderer().color()).isEqualTo(ColorBlock.DEFAULT.disabled());
    }

    @Test
    void soDoesOneThatReplacesItsGraphic() {
        Image old = track.add(new Image());
        track.add(new Button()).setInteractable(false);
        old.destroy();
        assertThat(track.add(new Image()).canvasRenderer().color()).isEqualTo(ColorBlock.DEFAULT.disabled());
    }

    @Test
    void anImageThatReplacesAThemedButtonsBoxShowsItsStates() {
        Button button = Button.create(stage.screen, "Play");
        button.setInteractable(false);
        button.targetGraphic().destroy();
        Image face = button.node().add(new Image());
        assertThat(face.canvasRenderer().color()).isEqualTo(0xFFFFFF73);
    }

    private void assertSize(float width, float height) {
        stage.frame();
        assertThat(new float[] {part.width(), part.height()}).containsExactly(width, height);
    }
}
