package dev.gesso.text.internal.unicode;

import static dev.gesso.text.layout.LayoutFixture.randomText;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.Bidi;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BidiLevelsTest {
    private final UnicodeRules rules = new UnicodeRules();

    @Test
    void everyAnswerOrdersTheTextAsIcusDoes() {
        List<String> parts = "aאאبب112٣+-$%,.:   !()\u0301\u064E\u200C\t\u202B😀\uD835\uDFCE"
                .codePoints()
                .mapToObj(Character::toString)
                .toList();
        Random random = new Random(2);
        int answered = 0;
        for (int i = 0; i < 30_000; i++) {
            char[] text = randomText(random, parts, 1 + random.nextInt(10)).toCharArray();
            int given = i % 3 == 2 ? UnicodeRules.DETECT_LEVEL : i % 3;
            byte[] levels = new byte[text.length];
            int level = BidiLevels.resolve(text, 0, text.length, given, levels);
            if (level != BidiLevels.ASK_ICU) {
                byte[] expected = new byte[text.length];
                assertThat(level).isEqualTo(rules.resolveLevels(text, 0, text.length, given, expected));
                assertThat(describe(text, levels)).isEqualTo(describe(text, expected));
                answered++;
            }
        }
        assertThat(answered).isGreaterThan(10_000);
    }

    @Test
    void ordinaryRightToLeftTextNeedsNoIcu() {
        assertThat(List.of("الصحة 412/1730", "זהב: 12,345 (נדיר)", "می\u200Cخواهم 15% HP", "مَرْحَبًا 😀"))
                .allMatch(text -> BidiLevels.resolve(
                                text.toCharArray(),
                                0,
                                text.length(),
                                UnicodeRules.DETECT_LEVEL,
                                new byte[text.length()])
                        == 1);
    }

    /** Lists the characters from left to right with their directions. A joiner has no place of its own. */
    private static List<String> describe(char[] text, byte[] levels) {
        return IntStream.of(Bidi.reorderVisual(levels))
                .filter(i -> text[i] != '\u200C')
                .mapToObj(i -> i + ":" + text[i] + (levels[i] % 2 == 0 ? ">" : "<"))
                .toList();
    }
}
