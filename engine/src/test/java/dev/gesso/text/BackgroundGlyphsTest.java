package dev.gesso.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.font.FontFamily;
import dev.gesso.frame.DrawFormat;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.Problem;
import dev.gesso.testing.Han;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.testing.Stage;
import dev.gesso.testing.TestFont;
import dev.gesso.testing.Triangle;
import dev.gesso.text.layout.TextFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A UI that is not exact. Pictures come only at the start of an update, so the frame that asks for them never depends on time. */
@Timeout(120)
class BackgroundGlyphsTest {
    private static final TextFormat FORMAT = TextFormat.DEFAULT.withFamily(InstalledFonts.worldFamily());
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz 0123456789.,!?";

    private final Stage stage = new Stage();
    private final Text text = addText(stage);

    @BeforeEach
    void makeInexact() {
        stage.ui.setExact(false);
    }

    @AfterEach
    void close() {
        stage.ui.close();
    }

    @Test
    void theFirstFrameHasEveryPicture() {
        Consumer<Text> edit = show(Han.characters(0, 300) + "\uD83D\uDE00", 20);
        edit.accept(text);
        stage.frame();

        assertFinished(edit);
    }

    @Test
    void aFewSmallGlyphsAreDrawnAtOnce() {
        Consumer<Text> edit = show("Critical hit 9120", 20).andThen(BackgroundGlyphsTest::outline);
        showLater(edit);

        assertFinished(edit);
    }

    @ParameterizedTest
    @CsvSource({"16, 0", "20, 2", "36, 3", "90, 0"})
    void aNewScreenInSeveralStylesLacksNoLetter(float size, float outline) {
        Consumer<Text> edit = label -> {
            label.setMarkup("%1$s <b>%1$s</b> <i>%1$s <b>%1$s</b></i>".formatted(ALPHABET));
            label.setFontSize(size);
            label.setEffects(TextEffects.NONE.withOutline(outline, 0xFF));
        };
        showLater(edit);

        assertThat(stage.gpu.triangles()).hasSameSizeAs(exact(edit).gpu.triangles());
        settle();
        assertFinished(edit);
    }

    @Test
    void lettersThatWerePlainBeforeHaveTheirOutlinesAtOnce() {
        show(ALPHABET, 16).accept(text);
        showLater(show(ALPHABET, 20).andThen(BackgroundGlyphsTest::outline));

        // A vertex's u is less by twice the kind of its picture, and only a field can be outlined.
        assertThat(stage.gpu.triangles())
                .isNotEmpty()
                .allMatch(triangle -> triangle.corners().get(0).u() < 1 - 2 * DrawFormat.GLYPH_FIELD);
    }

    @Test
    void thePlainLettersOfAColourFontAreDrawnAtOnce() {
        TestFont made = new TestFont();
        made.map('a', made.rect(0, 0, 500, 500));
        made.map(' ', made.blank());
        made.map('b', made.blank());
        FontFamily family = FontFamily.of(made.sbix("png ", 0xFF0000).load());
        Consumer<Text> edit = show("a a", 20).andThen(label -> label.setFontFamily(family));
        showLater(edit);

        assertFinished(edit);
        text.setText("ab");
        assertThat(stage.drawn()).hasSize(2);
        settle();
        assertThat(stage.gpu.triangles()).hasSize(4);
    }

    @Test
    void aGlyphThatFailsInTheBackgroundIsDrawnAndReportedByItsLabel() {
        TestFont made = new TestFont();
        StringBuilder letters = new StringBuilder();
        for (char letter = '\u4E00'; letters.length() < 200; letter++) {
            made.map(letter, made.rect(0, 0, 500, 500));
            letters.append(letter);
        }
        made.svg(made.map('a', made.blank()));
        List<Problem> problems = stage.expectProblems();
        text.setFontFamily(FontFamily.of(made.load()));
        showLater(show(letters + "a", 16));

        assertThat(problems).isEmpty();
        settle();
        assertThat(stage.gpu.triangles()).hasSize(2 * 201);
        assertThat(problems)
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("label", "shows a box");
    }

    @Test
    void aLabelMayBeDestroyedOrHiddenWhileItWaits() {
        Consumer<Text> edit = show(Han.characters(0, 400), 16);
        Text doomed = addText(stage);
        showLater(edit.andThen(label -> edit.accept(doomed)));
        doomed.node().destroy();
        text.node().setVisible(false);
        settle();
        text.node().setVisible(true);
        settle();

        assertFinished(edit);
    }

    @Test
    void aTitleIsDrawnFromCoarseFieldsUntilItsOwnHaveCome() {
        Consumer<Text> edit = show("Victory", 240).andThen(BackgroundGlyphsTest::outline);
        showLater(edit);

        assertThat(stage.gpu.glyphPictures()).allMatch(picture -> picture.remaining() < 40 * 40);
        assertInTheSamePlaces(exact(edit), 240 / 32f);
        assertThat(stage.ui.needsFrame()).isTrue();
        settle();
        assertFinished(edit);
    }

    @Test
    void aPageOfNewGlyphsFillsInOverSomeFrames() {
        Consumer<Text> edit = show(Han.characters(0, 600), 16);
        showLater(edit);

        assertThat(stage.gpu.triangles()).hasSize(2 * 150);
        settle();
        assertFinished(edit);
    }

    @Test
    void aNewSizeScalesThePicturesOfTheLast() {
        show(Han.characters(0, 300), 20).andThen(label -> label.setWrap(false)).accept(text);
        Consumer<Text> edit = show(Han.characters(0, 300), 24).andThen(label -> label.setWrap(false));
        showLater(edit);

        assertInTheSamePlaces(exact(edit), 2);
        settle();
        assertFinished(edit);
    }

    @Test
    void anExactUpdateFinishesWhatWasLeft() {
        Consumer<Text> edit = show("\uD83D\uDE00" + Han.characters(0, 80), 120).andThen(BackgroundGlyphsTest::outline);
        showLater(edit);
        stage.ui.setExact(true);
        stage.frame();

        assertFinished(edit);
    }

    @Test
    void closingEndsTheThread() {
        List<Thread> before = glyphThreads();
        showLater(show(Han.characters(0, 100), 240));
        stage.ui.close();

        assertThat(glyphThreads()).isSubsetOf(before);
    }

    @Test
    void afterRandomEditsThroughASmallAtlasItEndsAsAnExactUiDoes() {
        stage.ui.setGlyphBudget(1);
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 6; round++) {
            Consumer<Text> edit = label -> {};
            for (int step = 0; step < 6; step++) {
                String characters = Han.characters(random.nextInt(200), random.nextInt(60)) + " a\uD83D\uDE00";
                TextEffects effects = TextEffects.NONE.withOutline(random.nextInt(2), 0xFF);
                edit = show(characters, random.nextInt(10, 130)).andThen(label -> label.setEffects(effects));
                edit.accept(text);
                text.setEnabled(step == 5 || random.nextInt(4) > 0);
                stage.frame();
            }
            settle();
            assertFinished(edit);
        }
    }

    private void showLater(Consumer<Text> edit) {
        stage.frame();
        edit.accept(text);
        stage.frame();
    }

    private void settle() {
        while (stage.ui.needsFrame()) {
            LockSupport.parkNanos(1_000_000);
            stage.frame();
        }
    }

    private void assertFinished(Consumer<Text> edit) {
        Stage exact = exact(edit);
        assertThat(stage.ui.needsFrame()).isFalse();
        assertThat(stage.gpu.glyphPictures()).isEqualTo(exact.gpu.glyphPictures());
        assertInTheSamePlaces(exact, 0.01f);
    }

    private void assertInTheSamePlaces(Stage other, float pixels) {
        List<Triangle> actual = stage.gpu.triangles();
        List<Triangle> expected = other.gpu.triangles();
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < actual.size(); i += 2) {
            List<Triangle.Corner> own = actual.get(i).corners();
            List<Triangle.Corner> wanted = expected.get(i).corners();
            // These are opposite corners of a quad, whose middle does not depend on a field's margin.
            assertThat((own.get(0).x() + own.get(2).x()) / 2)
                    .isCloseTo((wanted.get(0).x() + wanted.get(2).x()) / 2, within(pixels));
            assertThat((own.get(0).y() + own.get(2).y()) / 2)
                    .isCloseTo((wanted.get(0).y() + wanted.get(2).y()) / 2, within(pixels));
        }
    }

    private static Stage exact(Consumer<Text> edit) {
        Stage exact = new Stage();
        edit.accept(addText(exact));
        exact.frame();
        return exact;
    }

    private static Text addText(Stage to) {
        return to.screen.createChild("label").setSize(1800, 1000).add(new Text("", FORMAT));
    }

    private static Consumer<Text> show(String characters, float size) {
        return label -> {
            label.setText(characters);
            label.setFontSize(size);
        };
    }

    private static void outline(Text label) {
        label.setEffects(TextEffects.NONE.withOutline(2, 0xFF));
    }

    private static List<Thread> glyphThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("Gesso glyphs"))
                .toList();
    }
}
