package dev.gesso.text.internal.unicode;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Bidi;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UnicodeRulesTest {
    private final UnicodeRules rules = new UnicodeRules();

    @Test
    void marksGraphemesAndLineBreaksInARangeOnly() {
        char[] text = "xxe\u0301 👍🏿 ab-cd".toCharArray();
        byte[] boundaries = new byte[text.length + 1];
        rules.markGraphemes(text, 2, text.length, boundaries);
        rules.markLineBreaks(text, 2, text.length, boundaries);

        assertThat(marked(boundaries, UnicodeRules.GRAPHEME)).containsExactly(2, 4, 5, 9, 10, 11, 12, 13, 14, 15);
        assertThat(marked(boundaries, UnicodeRules.LINE_BREAK)).containsExactly(2, 5, 10, 13, 15);
    }

    @Test
    void theFirstStrongLetterDecidesAParagraphsLevelUnlessOneIsGiven() {
        byte[] levels = new byte[5];
        assertThat(rules.resolveLevels("plain".toCharArray(), 0, 5, UnicodeRules.DETECT_LEVEL, levels))
                .isZero();
        assertThat(levels).containsOnly(0);

        char[] mixed = "אב cd".toCharArray();
        assertThat(rules.resolveLevels(mixed, 0, 5, UnicodeRules.DETECT_LEVEL, levels))
                .isOne();
        assertThat(levels).containsExactly(1, 1, 1, 2, 2);
        assertThat(rules.resolveLevels(mixed, 0, 5, 0, levels)).isZero();
        assertThat(levels).containsExactly(1, 1, 0, 0, 0);
        assertThat(rules.resolveLevels(mixed, 0, 0, 1, levels)).isOne();
    }

    @Test
    void aVariationSelectorOverridesHowAnEmojiIsShown() {
        assertThat(isEmoji("❤")).isFalse();
        assertThat(isEmoji("❤\uFE0F")).isTrue();
        assertThat(isEmoji("⌚")).isTrue();
        assertThat(isEmoji("⌚\uFE0E")).isFalse();
    }

    @Test
    void icuAgreesThatSimpleCharactersNeedNothingFromIt() {
        int[] simple =
                IntStream.range(0, 0x10000).filter(SimpleCharacters::contains).toArray();
        char[] text = new String(simple, 0, simple.length).toCharArray();
        byte[] boundaries = new byte[text.length + 1];
        rules.markGraphemes(text, 0, text.length, boundaries);
        assertThat(boundaries).containsOnly(UnicodeRules.GRAPHEME);
        assertThat(Bidi.requiresBidi(text, 0, text.length)).isFalse();
        assertThat(IntStream.of(simple).filter(c -> UCharacter.hasBinaryProperty(c, UProperty.EMOJI_PRESENTATION)))
                .isEmpty();
    }

    @Test
    void icuAgreesThatRightToLeftLettersStandAlone() {
        StringBuilder letters = new StringBuilder();
        IntStream.range(0x530, 0x1000)
                .filter(c -> SimpleCharacters.standsAlone((char) c))
                .forEach(letters::appendCodePoint);
        byte[] boundaries = new byte[letters.length() + 1];
        rules.markGraphemes(letters.toString().toCharArray(), 0, letters.length(), boundaries);
        assertThat(boundaries).hasSizeGreaterThan(100).containsOnly(UnicodeRules.GRAPHEME);
    }

    private boolean isEmoji(String grapheme) {
        return rules.isEmoji(grapheme.toCharArray(), 0, grapheme.length());
    }

    private static IntStream marked(byte[] boundaries, byte bit) {
        return IntStream.range(0, boundaries.length).filter(i -> (boundaries[i] & bit) != 0);
    }
}
