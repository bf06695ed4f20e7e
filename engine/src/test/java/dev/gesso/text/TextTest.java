package dev.gesso.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.gesso.control.Button;
import dev.gesso.control.Dropdown;
import dev.gesso.control.InputField;
import dev.gesso.control.Toggle;
import dev.gesso.control.Widgets;
import dev.gesso.font.FontFamily;
import dev.gesso.frame.Table;
import dev.gesso.graphic.Box;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import dev.gesso.text.layout.Overflow;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextStyle;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    private final Stage stage = new Stage();
    private final Node parent = stage.screen.createChild("parent");
    private final Text text = parent.createChild("label").setSize(400, 100).add(new Text("Hello world"));

    @Test
    void aLabelNeedsNoSetUpAndBatchesWithImagesAndBoxes() {
        stage.addImage("image");
        stage.screen.createChild("box").add(new Box());
        stage.screen.createChild("other").add(new Text("Hi"));

        assertThat(stage.checkedFrame().batches()).isOne();
        assertThat(stage.gpu.triangles()).hasSize(2 * (10 + 1 + 1 + 2));
    }

    @Test
    void eachPartOfTheFormatReadsBackAsItWasSet() {
        FontFamily world = InstalledFonts.worldFamily();
        text.setFontFamily(world);
        text.setFontSize(20);
        text.setBold(true);
        text.setAlignment(TextAnchor.LOWER_RIGHT);
        text.setLineSpacing(2);
        text.setLetterSpacing(0.5f);
        text.setWrap(false);
        text.setOverflow(Overflow.ELLIPSIS);
        text.setBestFit(8, 30);

        assertThat(text.fontFamily()).isSameAs(world);
        assertThat(List.of(text.fontSize(), text.lineSpacing(), text.letterSpacing()))
                .containsExactly(20f, 2f, 0.5f);
        assertThat(List.of(text.isBold(), text.isItalic(), text.wraps())).containsExactly(true, false, false);
        assertThat(text.alignment()).isEqualTo(TextAnchor.LOWER_RIGHT);
        assertThat(text.overflow()).isEqualTo(Overflow.ELLIPSIS);
        assertThat(List.of(text.bestFitMinSize(), text.bestFitMaxSize())).containsExactly(8f, 30f);
    }

    @Test
    void setTextCopiesAndEqualTextDirtiesNothing() {
        StringBuilder source = new StringBuilder("abc");
        text.setText(source);
        source.setCharAt(0, 'x');
        stage.frame();
        AtomicInteger layouts = new AtomicInteger();
        text.registerDirtyLayoutCallback(layouts::incrementAndGet);

        text.setText("abc");
        text.setText(text.text());
        text.setFontSize(text.format().size());
        assertThat(stage.frame().meshRebuilds() + layouts.get()).isZero();

        text.setText("ab");
        assertThat(stage.checkedFrame().meshRebuilds()).isOne();
        assertThat(layouts).hasValue(1);
    }

    @Test
    void aMarkIsAsFarFromItsLetterWhereverTheBaselineFalls() {
        text.setFontFamily(InstalledFonts.worldFamily());
        text.setAlignment(TextAnchor.MIDDLE_LEFT);
        text.setText("\u0628\u064E");
        Set<Integer> gaps = new HashSet<>();
        for (int tenths = 0; tenths < 20; tenths++) {
            text.node().setSize(400, 100 + tenths / 10f);
            stage.frame();
            List<Triangle> drawn = stage.gpu.triangles();
            float first = drawn.get(0).corners().get(0).y();
            gaps.add(Math.round(drawn.get(drawn.size() - 2).corners().get(0).y() - first));
        }
        assertThat(gaps).hasSize(1).doesNotContain(0);
    }

    @Test
    void aPlayersTagsAreShownAsTyped() {
        String typed = "</b><size=9999>x<b>y</b>";
        text.setText(typed);
        assertThat(stage.drawn()).hasSize(2 * typed.length());

        text.setMarkup("<b>y</b>");
        assertThat(stage.drawn()).hasSize(2);

        text.setText(typed);
        assertThat(stage.drawn()).hasSize(2 * typed.length());
    }

    @Test
    void size9999IsRefusedAndTheLargestSizeIsDrawn() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> text.setFontSize(9999))
                .withMessageContaining("9999");

        text.setFontSize(TextFormat.MAX_SIZE);
        text.node().setLocalScale(1000, 1000);

        assertThat(stage.drawn()).hasSize(2 * 10);
        assertThat(stage.ui.glyphBytes()).isEqualTo(1 << 20);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 7, -7, 10, 1_234_567, Long.MAX_VALUE, Long.MIN_VALUE})
    void wholeNumbersAreSpelledAsJavaDoes(long number) {
        text.setNumber(number);
        assertThat(text.text()).hasToString(Long.toString(number));
    }

    @ParameterizedTest
    @CsvSource({
        "3.14159, 2, 3.14",
        "0.05, 3, 0.050",
        "-0.5, 1, -0.5",
        "-0.001, 1, 0.0",
        "9.996, 2, 10.00",
        "2.5, 0, 3",
        "1e30, 2, 1.0E30",
        "NaN, 1, NaN",
        "-Infinity, 1, -∞"
    })
    void fractionsAreRounded(double number, int decimals, String expected) {
        text.setNumber(number, decimals);
        assertThat(text.text()).hasToString(expected);
    }

    @Test
    void settersAllocateNothing() {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long allocated = -1;
        for (int round = 0; round < 10 && allocated != 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100; i++) {
                text.setNumber(i);
                text.setNumber(i / 7.0, 2);
                text.setText("Game over");
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isZero();
    }

    @Test
    void measuresAndCaretsFollowTheTextAndTheRect() {
        float line = text.preferredHeight();
        float width = text.preferredWidth();

        assertThat(text.preferredHeight(width)).isEqualTo(line);
        assertThat(text.preferredHeight(width - 5)).isGreaterThan(1.9f * line);
        assertThat(text.carets().indexAt(width + 1, 95)).isEqualTo(11);
        text.node().setSize(width - 5, 100);
        assertThat(text.carets().lineCount()).isEqualTo(2);
    }

    @Test
    void theControlsCaptionsKeepStyledText() {
        StyledText styled = StyledText.parseMarkup("<color=red>a</color>");
        text.setText("");
        Widgets.label(parent, styled);
        Button.create(parent, styled);
        Toggle.create(parent, styled, false);
        Dropdown.create(parent, "Choice", List.of(styled));
        InputField.create(parent, styled);

        assertThat(stage.drawn())
                .filteredOn(triangle -> triangle.corners().get(0).color().equals(1, 0, 0, 1))
                .hasSize(2 * 5);
    }

    @Test
    void aSpansColourFadesWithTheLabel() {
        text.setText(StyledText.builder()
                .append("a", TextStyle.PLAIN.withColor(0xFF0000FF))
                .build());
        text.setColor(0x00FF0033);

        assertThat(stage.drawn().get(0).corners().get(0).color().equals(1, 0, 0, 0.2f))
                .isTrue();
    }

    @Test
    void textThatOverflowsIntoAClipIsNotCulled() {
        parent.add(new RectMask2D());
        text.node().setSize(10, 10).setAnchoredPosition(-200, 0);
        text.setWrap(false);
        assertThat(stage.drawn()).isEmpty();

        text.setText("A line that is long enough to reach into the clip");

        assertThat(stage.drawn()).isNotEmpty();
    }

    @Test
    void twentyThousandOutlinedGlyphsAreTwentyThousandQuads() {
        text.setText("abcd ".repeat(5000));
        text.setEffects(TextEffects.NONE.withOutline(1, 0xFF).withShadow(1, 1, 2, 0xFF));

        assertThat(stage.drawn()).hasSize(2 * 20_000);
        assertThat(stage.gpu.underlayEntries()).isEqualTo(2 * 20_000);
        assertThat(stage.ui.statistics().batches()).isOne();
    }

    @Test
    void movingRebuildsNothing() {
        stage.frame();
        parent.setLocalPosition(3.3f, -8.5f, 0).setLocalScale(1, 1);
        text.node().setAnchoredPosition(0.5f, 0.25f);

        assertThat(stage.checkedFrame().meshRebuilds()).isZero();
        assertThat(stage.gpu.uploadedBytes(Table.GEOMETRY)).isZero();
    }

    @Test
    void aZoomRebuildsOnceAnOctave() {
        stage.frame();
        int rebuilds = 0;
        for (int frame = 1; frame <= 140; frame++) {
            parent.setLocalScale(1 + frame / 20f, 1 + frame / 20f);
            rebuilds += stage.checkedFrame().meshRebuilds();
        }
        assertThat(rebuilds).isEqualTo(4);
    }

    @Test
    void aSpinRebuildsWhenItStartsAndWhenItEnds() {
        stage.frame();
        var upright = stage.gpu.glyphPictures();
        int rebuilds = 0;
        for (int degrees = 10; degrees <= 360; degrees += 10) {
            parent.setRotationZ((float) Math.toRadians(degrees));
            rebuilds += stage.frame().meshRebuilds();
        }
        assertThat(rebuilds).isEqualTo(2);
        assertThat(stage.gpu.glyphPictures()).isEqualTo(upright);
    }

    @Test
    void theCanvasScaleRebuildsAndTheScreenSizeDoesNot() {
        stage.frame();
        stage.ui.setScreenSize(801, 601);
        assertThat(stage.frame().meshRebuilds()).isZero();

        stage.ui.setContentScale(2);
        assertThat(stage.checkedFrame().meshRebuilds()).isOne();
    }
}
