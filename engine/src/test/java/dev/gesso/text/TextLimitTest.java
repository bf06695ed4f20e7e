package dev.gesso.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gesso.control.Button;
import dev.gesso.control.Dropdown;
import dev.gesso.control.InputField;
import dev.gesso.control.Toggle;
import dev.gesso.control.Tooltip;
import dev.gesso.control.Widgets;
import dev.gesso.effect.Gradient;
import dev.gesso.effect.Outline;
import dev.gesso.material.TextEffects;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Problem;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.testing.Stage;
import dev.gesso.text.layout.TextLayout;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TextLimitTest {
    private static final int MOST = TextLayout.MAX_LENGTH;

    private final Stage stage = new Stage();
    private final Text text =
            stage.screen.createChild("label").setSize(400, 100).add(new Text("old"));

    @AfterEach
    void freeTheMeshes() {
        stage.ui.close();
    }

    @Test
    void theLongestTextDrawsWithOutlineAndShadow() {
        text.setText("x".repeat(MOST));
        text.setEffects(TextEffects.NONE.withOutline(1, 0xFF).withShadow(1, 1, 2, 0xFF));
        assertThat(drawnQuads()).isEqualTo(MOST);
    }

    @Test
    void theLongestTextDrawsWithMoreGlyphsThanCharacters() {
        // The Tamil vowel sign is drawn on both sides of its consonant.
        text.setFontFamily(InstalledFonts.worldFamily().withFallback(InstalledFonts.font("NotoSansTamil-Regular.ttf")));
        text.setText("கொ".repeat(MOST / 2));
        assertThat(drawnQuads()).isEqualTo(MOST / 2 * 3);
    }

    @Test
    void theLongestTextTakesAMeshEffectOrIsRefusedByName() {
        text.setText("x".repeat(MOST));
        text.node().add(new Outline());
        assertThat(drawnQuads()).isEqualTo(5 * MOST);

        List<Problem> problems = stage.expectProblems();
        text.node().add(Gradient.vertical(0xFF0000FF, 0x0000FFFF)).setExtent(Gradient.Extent.MESH);
        stage.ui.update(0);
        assertThat(problems).singleElement().asString().contains("at most 1048576 vertices");
    }

    @Test
    void aLongerTextIsRefusedAtTheCallAndChangesNothing() {
        text.setText("x".repeat(MOST - 1000));
        text.setText("x".repeat(MOST));
        text.setText("old");
        Dropdown dropdown = Dropdown.create(stage.screen, "Choice", List.of("old"));
        int nodes = stage.screen.childCount();
        String tooLong = "x".repeat(MOST + 1);
        List<ThrowingCallable> calls = List.of(
                () -> text.setText(tooLong),
                () -> text.setText("x".repeat(350_000)),
                () -> text.setMarkup(tooLong),
                () -> Widgets.label(stage.screen, tooLong),
                () -> Button.create(stage.screen, tooLong),
                () -> Toggle.create(stage.screen, tooLong, true),
                () -> Dropdown.create(stage.screen, "Other", List.of(tooLong)),
                () -> InputField.create(stage.screen, tooLong),
                () -> new Tooltip(tooLong),
                () -> new Tooltip("").setText(tooLong),
                () -> dropdown.setOptions(List.of("new", tooLong)));
        for (ThrowingCallable call : calls) {
            assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining("limit of " + MOST);
        }
        assertThat(text.text()).hasToString("old");
        assertThat(dropdown.options()).containsExactly("old");
        assertThat(stage.screen.childCount()).isEqualTo(nodes);
    }

    @Test
    void aFieldHoldsALongerLineThanALabelCan() {
        InputField field = InputField.createMultiLine(stage.screen, "Notes", 3);
        field.setText("\u200B".repeat(MOST + 1000) + "end");
        field.beginEditing();
        stage.ui.update(0);
        assertThat(field.text()).hasSize(MOST + 1003);
    }

    private int drawnQuads() {
        stage.ui.update(0);
        VertexHelper mesh = new VertexHelper();
        text.canvasRenderer().getMesh(mesh);
        return mesh.currentVertCount() / 4;
    }
}
