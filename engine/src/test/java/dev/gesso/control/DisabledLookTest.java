package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.driver.UiDriver;
import dev.gesso.graphic.Image;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** How a disabled control's tint and dimming get on with the fades, groups and children that a program gives it. */
class DisabledLookTest {
    private static final float DIMMED = 0.45f;

    private final Stage stage = new Stage();
    private final UiDriver player = new UiDriver(stage.ui);
    private final Image face = stage.addImage("Face");
    private final Button plain = face.node().add(new Button());

    @BeforeEach
    void showOneFrame() {
        player.step();
    }

    @Test
    void aButtonThatIsDisabledDuringAFadeInEndsWithItsDisabledTint() {
        face.canvasRenderer().setAlpha(0);
        face.crossFadeAlpha(1, 1, true);
        player.step(0.2f);
        plain.setInteractable(false);
        player.step(0.85f);
        assertThat(face.canvasRenderer().color()).isEqualTo(ColorBlock.DEFAULT.disabled());
        stage.checkedFrame();
    }

    @Test
    void aDisabledButtonFadesInOnlyAsFarAsItsTint() {
        plain.setInteractable(false);
        player.settle();
        face.canvasRenderer().setAlpha(0);
        face.crossFadeAlpha(1, 0.3f, true);
        player.settle();
        assertThat(face.canvasRenderer().color()).isEqualTo(ColorBlock.DEFAULT.disabled());

        plain.setInteractable(true);
        player.settle();
        assertThat(face.canvasRenderer().color()).isEqualTo(0xFFFFFFFF);
    }

    @Test
    void aButtonThatWasFadedOutStaysSoInEveryState() {
        face.crossFadeAlpha(0, 0.3f, true);
        player.settle();
        plain.setInteractable(false);
        player.settle();
        assertThat(face.canvasRenderer().color()).isEqualTo(0xC8C8C800);
    }

    @Test
    void aCrossFadeOfTheColourTakesNothingOfTheStateAlong() {
        plain.setInteractable(false);
        player.settle();
        face.crossFadeColor(0xFF0000FF, 0.3f, true, false, true);
        player.settle();
        assertThat(face.canvasRenderer().color()).isEqualTo(0xC8000080);

        plain.setInteractable(true);
        player.settle();
        assertThat(face.canvasRenderer().color()).isEqualTo(0xFF0000FF);
    }

    @Test
    void theIconOfADisabledButtonTakesAGroupOfItsOwn() {
        Button button = Button.create(stage.screen, "Play");
        Image icon = Widgets.sized(button.node(), "Icon", 16, 16).add(new Image());
        button.setInteractable(false);

        CanvasGroup group = icon.node().add(new CanvasGroup());
        group.setAlpha(0.5f);
        assertThat(alphaOf(icon)).isEqualTo(0.5f * DIMMED);
        stage.checkedFrame();

        group.setIgnoreParentGroups(true);
        assertThat(alphaOf(icon)).isEqualTo(0.5f);
        stage.checkedFrame();
    }

    @Test
    void childrenAreDimmedWhileTheyAreInADisabledControl() {
        Button button = Button.create(stage.screen, "Play");
        button.setInteractable(false);

        Image icon = button.node().createChild("Icon").add(new Image());
        assertThat(alphaOf(icon)).isEqualTo(DIMMED);

        icon.node().setParent(stage.screen);
        assertThat(alphaOf(icon)).isEqualTo(1);
        stage.checkedFrame();
    }

    @Test
    void aSliderWithAColourOrAnIconOfItsOwnIsDimmedWithThem() {
        Slider coloured = Slider.create(stage.screen, "Health", 0, 1, 1);
        Slider marked = Slider.create(stage.screen, "Volume", 0, 1, 1);
        coloured.setInteractable(false);
        marked.setInteractable(false);

        Graphic fill = coloured.fill().graphic();
        fill.setColor(0xFF0000FF);
        Image icon = marked.handle().createChild("Icon").add(new Image());
        player.step();
        assertThat(new float[] {alphaOf(fill), alphaOf(icon)}).containsOnly(DIMMED);

        coloured.setInteractable(true);
        assertThat(fill.color()).isEqualTo(0xFF0000FF);
        assertThat(alphaOf(fill)).isEqualTo(1);
    }

    @Test
    void aControlThatIsMadeUnderADisabledGroupIsDimmedOnce() {
        Node locked = stage.screen.createChild("Locked");
        locked.add(new CanvasGroup()).setInteractable(false);
        Toggle madeThere = Toggle.create(locked, "Sound", true);
        Toggle disabledLater = Toggle.create(stage.screen, "Sound", true);
        disabledLater.setInteractable(false);

        assertThat(alphaOf(madeThere.targetGraphic())).isEqualTo(alphaOf(disabledLater.targetGraphic()));
    }

    private static float alphaOf(Graphic graphic) {
        return graphic.canvasRenderer().inheritedAlpha();
    }
}
