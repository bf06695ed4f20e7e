package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.font.FontFamily;
import dev.gesso.scene.Node;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import dev.gesso.text.Text;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextDirection;
import dev.gesso.text.layout.TextFormat;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A field's glyphs lie where those of a label with the same format do. */
class FieldAlignmentTest {
    /** The tallest font comes first, since a fallback makes a label's line higher and not a field's. */
    private static final TextFormat FORMAT = TextFormat.DEFAULT
            .withSize(18)
            .withFamily(FontFamily.of(InstalledFonts.font(InstalledFonts.ARABIC))
                    .withFallback(InstalledFonts.font(InstalledFonts.SANS)));

    private static final List<String> WORDS = List.of("مرحبا", "بالعالم", "hello", "12", "ok!");

    private final Stage stage = new Stage();
    private final InputField field = box("field").add(new InputField());
    private final Text label = box("label").add(new Text());

    @ParameterizedTest
    @EnumSource
    void textAndPlaceholderLieAsInALabel(TextAnchor anchor) {
        Random random = new Random(anchor.name().hashCode());
        for (int round = 0; round < Integer.getInteger("gesso.seeds", 24); round++) {
            boolean multiLine = round % 2 == 1;
            StringBuilder text = new StringBuilder(WORDS.get(random.nextInt(WORDS.size())));
            for (int i = random.nextInt(multiLine ? 7 : 3); i > 0; i--) {
                text.append(multiLine && i % 4 == 0 ? '\n' : ' ').append(WORDS.get(random.nextInt(WORDS.size())));
            }
            field.setLineType(multiLine ? LineType.MULTI_LINE_NEWLINE : LineType.SINGLE_LINE);
            boolean asPlaceholder = round / 2 % 2 == 1;
            field.setText(asPlaceholder ? "" : text);
            field.setPlaceholder(text);
            TextDirection direction = List.of(TextDirection.values()).get(random.nextInt(3));
            assertSamePlaces(text, FORMAT.withAlignment(anchor).withDirection(direction));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "hello, SINGLE_LINE, MIDDLE_LEFT",
        "مرحبا, SINGLE_LINE, MIDDLE_RIGHT",
        "hello, MULTI_LINE_NEWLINE, UPPER_LEFT",
        "مرحبا, MULTI_LINE_NEWLINE, UPPER_RIGHT"
    })
    void withNoAlignmentSetTextLiesWhereItStartsAndASingleLineIsCentred(String text, LineType type, TextAnchor place) {
        field.setStyle(FieldStyle.DEFAULT.withFormat(FORMAT));
        field.setLineType(type);
        field.setPlaceholder(text);
        label.setText(text);
        label.setFormat(FORMAT.withAlignment(place));
        assertSamePlaces();
        field.setText(text);
        assertSamePlaces();
    }

    @Test
    void aStyledPlaceholderKeepsItsSpans() {
        StyledText hint = StyledText.parseMarkup("a <size=12>small</size> hint");
        field.setPlaceholder(hint);
        assertSamePlaces(hint, FORMAT.withAlignment(TextAnchor.MIDDLE_LEFT));
        assertThat(field.placeholder()).isEqualTo("a small hint");
    }

    private void assertSamePlaces(CharSequence text, TextFormat format) {
        field.setStyle(FieldStyle.DEFAULT.withFormat(format));
        label.setText(text);
        label.setFormat(format);
        assertSamePlaces();
    }

    private void assertSamePlaces() {
        List<Vector2f> expected = placesWithOnly(label.node());
        List<Vector2f> actual = placesWithOnly(field.node());
        String where = label.text() + " in " + label.format();
        assertThat(actual).as(where).isNotEmpty().hasSameSizeAs(expected);
        for (Vector2f place : expected) {
            Vector2f nearest =
                    actual.stream().min(Comparator.comparing(place::distance)).orElseThrow();
            assertThat(nearest.distance(place)).as(where).isCloseTo(0, within(2.3f));
        }
    }

    private List<Vector2f> placesWithOnly(Node shown) {
        field.node().setActive(shown == field.node());
        label.node().setActive(shown == label.node());
        return stage.drawn().stream()
                .map(Triangle::corners)
                .filter(corners -> corners.get(0).color().w() > 0)
                .map(corners -> new Vector2f(corners.get(0).x(), corners.get(0).y()))
                .toList();
    }

    private Node box(String name) {
        return stage.screen.createChild(name).setSize(220, 200);
    }
}
