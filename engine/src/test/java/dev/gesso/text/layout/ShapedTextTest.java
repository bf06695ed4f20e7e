package dev.gesso.text.layout;

import static dev.gesso.testing.InstalledFonts.SANS;
import static dev.gesso.testing.InstalledFonts.font;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import dev.gesso.font.internal.Face;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import dev.gesso.text.internal.glyph.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ShapedTextTest extends LayoutFixture {
    private static final String STORY = "Yes, the official (AVATAR) way: 12:30 -> 4/5, half-buried. Truly!";

    private final ShapedText text = new ShapedText();

    @Test
    void aLabelIsShapedOnceForAllItsMeasuresBoxesAndAlignments() {
        Stage stage = new Stage();
        Text label = stage.screen.createChild("label").setSize(200, 90).add(new Text(STORY));
        Shaper shaper = stage.ui.service(Typesetter.class, Typesetter::new).layout.shaper;
        stage.frame();
        assertThat(shaper.shapings).isOne();

        label.node().setWidth(120);
        stage.frame();
        label.setAlignment(TextAnchor.LOWER_RIGHT);
        label.setLineSpacing(2);
        label.setOverflow(Overflow.ELLIPSIS);
        label.setBestFit(8, 30);
        label.setText(STORY);
        label.preferredWidth();
        label.carets();
        stage.frame();
        assertThat(shaper.shapings).isOne();

        label.setBold(true);
        stage.frame();
        assertThat(shaper.shapings).isEqualTo(2);
    }

    @Test
    void aCounterThatStopsKeepsItsGlyphsAgain() {
        for (int i = 0; i < 10; i++) {
            text.setNumber(i);
            width(text);
        }
        width("another");
        assertThat(glyphs(text)).isEqualTo(glyphs("9"));
        long shapings = layout.shaper.shapings;

        glyphs(text, FORMAT, 5);
        assertThat(layout.shaper.shapings).isEqualTo(shapings);
    }

    @Test
    void settersTellWhetherCharactersOrStylesChanged() {
        assertThat(text.setMarkup("<color=red>12</color>")).isTrue();
        assertThat(text.set(StyledText.parseMarkup("<color=#F00>12</color>"))).isFalse();
        assertThat(text.setMarkup("<color=blue>12</color>")).isTrue();
        assertThat(text.toStyledText()).isEqualTo(StyledText.parseMarkup("<color=blue>12</color>"));
        assertThat(text.setNumber(12)).isTrue();
        assertThat(text.set("123".toCharArray(), 2)).isFalse();
        assertThat(text.set(text)).isFalse();
        assertThat(text.set(text.subSequence(1, 2))).isTrue();
        assertThat(text).hasToString("2");
    }

    @Test
    void afterAnyEditsItIsPlacedAsANewTextIs() {
        Random random = new Random(8);
        List<String> parts = List.of(
                "AV", "fi", " ", " ", "1:2", "-", "\n", "\t", "мир", "שלום", "مرحبا", "日本", "😀", "e\u0301", "\u00AD");
        List<String> tags = List.of("<b>%s</b>", "<color=red>%s</color>", "<size=9>%s</size>", "%s");
        TextLayout other = new TextLayout();
        TextFormat format = FORMAT;
        for (int i = 0; i < 3000; i++) {
            String words =
                    randomText(random, parts.subList(0, random.nextBoolean() ? 6 : parts.size()), random.nextInt(6));
            switch (random.nextInt(10)) {
                case 0, 1, 2 -> text.set(words);
                case 3 ->
                    text.setMarkup("ж" + tags.get(random.nextInt(tags.size())).formatted(words));
                case 4 -> text.setNumber(random.nextInt());
                case 5 -> format = format.withSize(10 + random.nextInt(3)).withBold(random.nextBoolean());
                case 6 -> format = format.withLetterSpacing(random.nextInt(2) / 10f);
                case 7 ->
                    format = format.withWrap(random.nextBoolean())
                            .withOverflow(List.of(Overflow.values()).get(random.nextInt(3)));
                case 8 ->
                    format =
                            format.withDirection(List.of(TextDirection.values()).get(random.nextInt(3)));
                default -> other.layout(text, format, 30, 30);
            }
            float width = random.nextInt(120);
            assertThat(Glyph.of(layout.layout(text, format, width, 40)))
                    .as("%s", text)
                    .isEqualTo(Glyph.of(other.layout(text.toStyledText(), format, width, 40)));
        }
    }

    @Test
    void eachWrappedLineIsWhatHarfBuzzMakesOfItAlone() {
        Random random = new Random(9);
        List<String> words = List.of(STORY.split("(?<= )", -1));
        for (Font font : List.of(INTER, font(SANS), font("NotoSerif-Italic.ttf"))) {
            int em = Face.of(font).unitsPerEm;
            TextFormat format = FORMAT.withFamily(FontFamily.of(font)).withSize(em / 2f);
            for (int i = 0; i < 100; i++) {
                String story = randomText(random, words, 12).strip();
                float width = em * random.nextFloat(0.5f, 12);
                Carets carets = layout.carets(story, format, width, 0);
                List<Glyph> expected = new ArrayList<>();
                for (int line = 0; line < carets.lineCount(); line++) {
                    String shown = story.substring(carets.lineStart(line), carets.lineEnd(line))
                            .stripTrailing();
                    List<Glyph> alone = Glyph.shaped(font, shown, "Latn");
                    assertThat(2 * carets.lineWidth(line))
                            .isEqualTo(alone.remove(alone.size() - 1).x());
                    for (Glyph glyph : alone) {
                        expected.add(new Glyph(font, glyph.id(), glyph.x() / 2, carets.baseline(line) + glyph.y() / 2));
                    }
                }
                assertThat(Glyph.of(layout.layout(story, format, width, 0)))
                        .as(story)
                        .isEqualTo(expected);
            }
        }
    }
}
