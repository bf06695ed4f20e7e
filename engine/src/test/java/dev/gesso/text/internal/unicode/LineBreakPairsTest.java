package dev.gesso.text.internal.unicode;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import dev.gesso.text.internal.unicode.LineBreakPairs.Answer;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LineBreakPairsTest {
    private final UnicodeRules rules = new UnicodeRules();

    @Test
    void everyAnswerIsIcus() {
        // Grouped, so that the few signs come up as often as the many letters.
        List<List<Integer>> groups = List.copyOf(IntStream.rangeClosed(0, Character.MAX_VALUE)
                .filter(c -> LineBreakPairs.knows((char) c) || " \t\u0301\u200D\u200B\u00ADक}".indexOf(c) >= 0)
                .boxed()
                .collect(Collectors.groupingBy(
                        c -> UCharacter.getIntPropertyValue(c, UProperty.LINE_BREAK),
                        TreeMap::new,
                        Collectors.toList()))
                .values());
        Random random = new Random(3);
        for (int round = 0; round < 1000; round++) {
            char[] text = new char[200];
            for (int i = 0; i < text.length; i++) {
                List<Integer> group = groups.get(random.nextInt(groups.size()));
                text[i] = random.nextInt(6) == 0 ? ' ' : (char) (int) group.get(random.nextInt(group.size()));
            }
            byte[] boundaries = new byte[text.length + 1];
            rules.markLineBreaks(text, 0, text.length, boundaries);
            for (int i = 1; i < text.length; i++) {
                Answer answer = LineBreakPairs.before(text, 0, text.length, i);
                if (answer == (boundaries[i] == 0 ? Answer.BREAK : Answer.NO_BREAK)) {
                    String all = new String(text);
                    throw new AssertionError("ICU disagrees with %s after '%s' and before '%s'"
                            .formatted(answer, all.substring(Math.max(0, i - 4), i), text[i]));
                }
            }
        }
    }

    @Test
    void ordinarySentencesNeedNoIcu() {
        for (String sentence : List.of(
                "\"Don't,\" she said (twice): the half-buried tower costs $1,200.50 — or 15% more… Why?",
                "«Победа» откроет новую главу. Ελληνικά, Größe, Việt.",
                "他说：“走吧。”没有人“想到”这个。彼は「ちょっと待って」と言った。한국어 문장입니다.")) {
            assertThat(IntStream.range(1, sentence.length())
                            .mapToObj(i -> LineBreakPairs.before(sentence.toCharArray(), 0, sentence.length(), i)))
                    .as(sentence)
                    .contains(Answer.BREAK)
                    .doesNotContain(Answer.ASK_ICU);
        }
    }
}
