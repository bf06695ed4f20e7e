package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.driver.UiDriver;
import dev.gesso.graphic.Image;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** How a disabled control's tint and dimming get on with the fades, groups and children that a program gives it. */
class DisabledLookTest {
    private static final float DIMMED = 0.45f;
    private static final int RED = 0xFF0000FF;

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
    void aTintThatIsReadAndSetBackTakesNothingOfTheStateAlong() {
        CanvasRenderer renderer = face.canvasRenderer();
        List<Runnable> roundTrips = List.of(
                () -> renderer.setColor(renderer.color()),
                () -> renderer.setAlpha(renderer.alpha()),
                () -> {
                    renderer.setColor(Colors.withAlpha(renderer.color(), 0.2f));
                    renderer.setColor(Colors.withAlpha(renderer.color(), 1));
                },
                () -> {
                    float saved = renderer.alpha();
                    face.crossFadeAlpha(0, 0, true);
                    face.crossFadeAlpha(saved, 0.1f, true);
                },
                () -> {
                    int saved = renderer.color();
                    renderer.setColor(RED);
                    face.crossFadeColor(saved, 0.1f, true);
                },
                () -> {
                    int saved = renderer.color();
                    renderer.setColor(RED);
                    plain.setInteractable(true);
                    player.settle();
                    renderer.setColor(saved);
                });
        for (Runnable roundTrip : roundTrips) {
            plain.setInteractable(false);
            player.settle();
            roundTrip.run();
            player.settle();
            plain.setInteractable(true);
            player.settle();
            assertThat(renderer.color())
                    .as("trip %d", roundTrips.indexOf(roundTrip))
                    .isEqualTo(Colors.WHITE);
        }
    }

    @Test
    void aTintOfItsOwnSurvivesBeingReadAndSetBack() {
        face.canvasRenderer().setColor(RED);
        plain.setInteractable(false);
        player.settle();
        face.canvasRenderer().setColor(face.canvasRenderer().color());
        plain.setInteractable(true);
        player.settle();
        assertThat(face.canvasRenderer().color()).isEqualTo(RED);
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
    void aRecolouredFillKeepsItsColourAndLeavesTheKnobOpaque() {
        Slider slider = Slider.create(stage.screen, "Health", 0, 1, 0.5f);
        Graphic fill = slider.fill().graphic();
        slider.setInteractable(false);

        fill.setColor(RED);
        stage.checkedFrame();
        assertThat(alphaOf(slider.targetGraphic())).isEqualTo(1);

        slider.setInteractable(true);
        assertThat(fill.color()).isEqualTo(RED);
    }

    @Test
    void anIconOnADisabledSlidersKnobFadesAlone() {
        Slider slider = Slider.create(stage.screen, "Volume", 0, 1, 1);
        slider.setInteractable(false);

        Image icon = slider.handle().createChild("Icon").add(new Image());
        assertThat(new float[] {alphaOf(slider.targetGraphic()), alphaOf(icon)}).containsExactly(1, DIMMED);

        slider.setInteractable(true);
        assertThat(alphaOf(icon)).isEqualTo(1);
    }

    @Test
    void anImageThatReplacesADisabledSlidersFillFades() {
        Slider slider = Slider.create(stage.screen, "Volume", 0, 1, 1);
        slider.setInteractable(false);
        slider.fill().graphic().destroy();
        assertThat(alphaOf(slider.fill().add(new Image()))).isEqualTo(DIMMED);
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
