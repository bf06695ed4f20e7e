package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.driver.UiDriver;
import dev.gesso.graphic.Box;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;

class ThemeChangeTest {
    private static final Theme LARGE = Theme.DARK.withFont(Theme.DARK.font().withSize(36));
    private static final Theme PURPLE = Theme.DARK.withAccent(0x8E4DFFFF);
    private static final int RED = 0xC03020FF;

    private final Stage stage = new Stage();
    private final Node panel = Widgets.dialog(stage.screen, "panel");
    private final UiDriver player = new UiDriver(stage.ui);

    @Test
    void aFieldGrowsWithTheFontInAGroupAndOutOfOne() {
        Node grouped = InputField.create(panel, "Name").node();
        Node loose = InputField.create(stage.screen, "Name").node();
        player.step();

        LARGE.applyTo(stage.ui);
        player.step();

        Node fresh = InputField.create(stage.screen, "Name").node();
        assertThat(grouped.height()).isEqualTo(86);
        assertThat(loose.rect()).isEqualTo(fresh.rect());
    }

    @Test
    void aToggleOutsideAGroupHasRoomForALargeLabel() {
        LARGE.applyTo(stage.ui);
        Toggle toggle = Toggle.create(stage.screen, "Subtitles", true);
        assertThat(toggle.node().height()).isGreaterThanOrEqualTo(toggle.label().preferredHeight());
    }

    @Test
    void aLabelKeepsItsOwnSizeAndColourAndFollowsInTheRest() {
        Text sized = Widgets.label(panel, "Title");
        sized.setFontSize(36);
        Text coloured = Widgets.label(panel, "Warning");
        coloured.setColor(RED);

        PURPLE.applyTo(stage.ui);
        assertThat(sized.format().size()).isEqualTo(36);

        // A theme that happens to agree does not win the size back.
        LARGE.applyTo(stage.ui);
        Theme.LIGHT.withFont(Theme.DARK.font().withSize(20)).applyTo(stage.ui);
        assertThat(sized.format().size()).isEqualTo(36);
        assertThat(sized.color()).isEqualTo(Theme.LIGHT.text());
        assertThat(coloured.format().size()).isEqualTo(20);
        assertThat(coloured.color()).isEqualTo(RED);
    }

    @Test
    void aButtonShowsTheColourThatItWasGivenUnderEveryTheme() {
        Graphic face = Button.createPrimary(panel, "Delete").targetGraphic();
        face.setColor(RED);
        for (Theme theme : new Theme[] {Theme.DARK, PURPLE, Theme.LIGHT}) {
            theme.applyTo(stage.ui);
            assertThat(Colors.multiply(face.color(), face.canvasRenderer().color()))
                    .isEqualTo(RED);
        }
    }

    @Test
    void aFieldKeepsItsOwnCornersWhileItsBorderShowsTheHover() {
        InputField field = InputField.create(panel, "Name");
        Box box = (Box) field.node().graphic();
        box.setStyle(box.style().withCornerRadius(0));
        int resting = box.style().border().color();

        player.hover(field.node());

        assertThat(box.style().corners().topLeft()).isZero();
        assertThat(box.style().border().color()).isNotEqualTo(resting);
    }

    @Test
    void anotherAccentResizesNothing() {
        Button button = Button.create(stage.screen, "Go");
        button.label().setText("Go on");
        float width = button.node().width();
        PURPLE.applyTo(stage.ui);
        assertThat(button.node().width()).isEqualTo(width);
    }

    @Test
    void aThemePassesOverPartsThatHaveBeenDestroyed() {
        Button.create(panel, "Play").label().node().destroy();
        Toggle.create(panel, "Sound", true).label().node().destroy();
        Dropdown dropdown = Dropdown.create(panel, "Quality", List.of("Low"));
        dropdown.node().find("Arrow").destroy();
        dropdown.caption().node().destroy();

        LARGE.applyTo(stage.ui);
        stage.checkedFrame();

        assertThat(dropdown.node().height()).isEqualTo(86);
    }
}
