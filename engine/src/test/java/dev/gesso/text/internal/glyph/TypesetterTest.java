package dev.gesso.text.internal.glyph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.material.TextEffects;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.GlyphGraphic;
import dev.gesso.scene.Problem;
import dev.gesso.testing.Stage;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextStyle;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** Draws with the least graphic that can, in place of a {@code Text}. */
class TypesetterTest {
    private final Stage stage = new Stage();
    private final Label label =
            stage.screen.createChild("label").setSize(200, 50).add(new Label());
    private final Typesetter typesetter = new Typesetter(stage.ui);

    @Test
    void eachGlyphThatIsNotBlankIsAQuadAndAnUnderlineIsThree() {
        assertThat(draw("a b")).hasSize(2);
        assertThat(draw(StyledText.builder().append("a b", TextStyle.UNDERLINE).build()))
                .hasSize(5);
    }

    @Test
    void aGlyphThatIsDrawnAgainHasTheSamePicture() {
        List<Vector2f> first = draw("a\nb\na");
        assertThat(first.get(0)).isEqualTo(first.get(2)).isNotEqualTo(first.get(1));
        assertThat(draw("b")).containsExactly(first.get(1));
    }

    @Test
    void effectsThatReachTooFarAreWarnedOfOnce() {
        List<Problem> problems = stage.expectProblems();
        label.effects = TextEffects.NONE.withOutline(1000, 0x000000FF);
        draw("a");
        draw("b");
        assertThat(problems)
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).contains("30 ems"));
    }

    @Test
    void theOverhangGrowsByWhatTheBoxLacks() {
        PlacedText text = typesetter.layout.layout("A long line", TextFormat.DEFAULT.withWrap(false), 10, 50);
        assertThat(typesetter.overhang(text, 10, 50)).isEqualTo(text.bounds().xMax() - 10 + text.size());
        assertThat(typesetter.overhang(text, 200, 50)).isEqualTo(text.size());
    }

    /** Returns the first texture coordinates of each quad. */
    private List<Vector2f> draw(CharSequence text) {
        label.text = text;
        label.setVerticesDirty();
        stage.frame();
        return label.corners;
    }

    private final class Label extends GlyphGraphic {
        CharSequence text = "";
        TextEffects effects = TextEffects.NONE;
        List<Vector2f> corners = List.of();

        @Override
        protected void onPopulateMesh(VertexHelper mesh) {
            typesetter.draw(this, mesh, typesetter.layout.layout(text, TextFormat.DEFAULT, 200, 50), effects);
            corners = new ArrayList<>();
            for (int vertex = 0; vertex < mesh.currentVertCount(); vertex += 4) {
                corners.add(new Vector2f(mesh.u(vertex), mesh.v(vertex)));
            }
        }
    }
}
