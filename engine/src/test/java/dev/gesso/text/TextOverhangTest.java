package dev.gesso.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.font.FontFamily;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextStyle;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A clip culls a text only when none of its ink is inside. */
class TextOverhangTest {
    private static final String TALL = "a" + "\u0301".repeat(40);
    private static final List<String> PARTS = List.of(
            "fj ",
            "\n",
            TALL,
            "q" + "\u0323".repeat(30),
            "\u2E3B",
            "\uFDFD",
            "بِّ",
            "👍",
            "\u0489",
            "\u035C",
            "\uA9C5");

    private final Stage stage = new Stage();
    private final Node parent = stage.screen.createChild("parent");
    private final Text text = parent.createChild("label")
            .setSize(100, 30)
            .add(new Text("", TextFormat.DEFAULT.withFamily(InstalledFonts.worldFamily())));

    @Test
    void aStackOfMarksThatReachesIntoAClipIsDrawn() {
        parent.add(new RectMask2D());
        text.setFontFamily(FontFamily.of(InstalledFonts.font(InstalledFonts.SANS)));
        text.node().setAnchoredPosition(0, -110);
        text.setText("a");
        assertThat(stage.drawn()).isEmpty();

        text.setText(TALL);
        assertThat(stage.drawn()).isNotEmpty();
    }

    @Test
    void noQuadOfARandomTextPassesItsOverhang() {
        Sprite wide = Sprite.of(Texture.generate(16, 2, (x, y) -> -1));
        for (int seed = 0; seed < Integer.getInteger("gesso.seeds", 150); seed++) {
            Random random = new Random(seed);
            StyledText.Builder builder = StyledText.builder();
            for (int i = random.nextInt(4); i >= 0; i--) {
                TextStyle style = TextStyle.UNDERLINE.withSize(random.nextBoolean() ? 10 : 60);
                if (random.nextInt(8) == 0) {
                    builder.append(wide, style);
                } else {
                    builder.append(PARTS.get(random.nextInt(PARTS.size())), style);
                }
            }
            text.setText(builder.build());
            text.setItalic(random.nextBoolean());
            text.setLineSpacing(random.nextInt(2));
            text.setLetterSpacing(-random.nextInt(2));
            text.setAlignment(List.of(TextAnchor.values()).get(random.nextInt(9)));
            text.setEffects(random.nextInt(4) == 0 ? TextEffects.NONE.withOutline(2, 0xFF) : TextEffects.NONE);
            for (Triangle triangle : stage.drawn()) {
                triangle.corners()
                        .forEach(corner -> assertThat(
                                        Math.max(Math.abs(corner.x() - 960) - 50, Math.abs(corner.y() - 540) - 15))
                                .as(text.text().toString())
                                .isLessThanOrEqualTo(text.overhang()));
            }
        }
    }
}
