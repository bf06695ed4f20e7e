package dev.gesso.shaders;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gesso.testing.Fuzz;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Generated, enormous and damaged sources compile or are refused by name, and never overflow a stack. */
class UnusualSourceTest {
    private static final String NAME = "odd.glsl";

    @AutoClose
    private static final ShaderCompiler COMPILER = new ShaderCompiler();

    @Test
    void aMacroMayHaveThousandsOfLines() {
        assertThat(compile("#define STEPS \\\n" + "x *= 0.5; \\\n".repeat(5000) + "\n" + shade("STEPS")))
                .isNotEmpty();
    }

    @Test
    void anExpressionMayHaveThousandsOfTerms() {
        assertThat(compile(shade("x = x" + "+x".repeat(20_000) + ";"))).isNotEmpty();
    }

    @Test
    void aConditionMayHaveThousandsOfOperators() {
        assertThat(compile("#if " + "!".repeat(450_000) + "1\n" + shade("") + "\n#endif"))
                .isNotEmpty();
    }

    @Test
    void commentsOfAnyLengthCostNothing() {
        String comments = "/*" + "/* é\n".repeat(200_000) + "*/ //" + "/*".repeat(200_000) + "\n";

        assertThat(compile(comments + shade(""))).isNotEmpty();
    }

    @Test
    void aCommentMaySpanLinesOfAMacro() {
        String macro = "#define HALVE(v) v /* first, \\\n then\n\n more */ *= 0.5\n";

        assertThat(compile(macro + shade("HALVE(x);"))).isNotEmpty();
        assertRefused(macro + shade("nonsense;"), NAME + ":5");
    }

    @Test
    void aCommentThatNeverEndsIsNamed() {
        assertRefused(shade("") + "\n" + "/* ".repeat(20_000), NAME + ":2", "comment");
    }

    @Test
    void whatIsTooLongOrTooDeepIsRefusedWithTheLimit() {
        String doubling = IntStream.range(0, 17)
                .mapToObj(i -> "#define M%s M%2$s+M%2$s\n".formatted(i + 1, i))
                .collect(Collectors.joining());
        String calls = IntStream.range(0, 3000)
                .mapToObj(i -> "float f%s(float x) { return f%s(x); }\n".formatted(i + 1, i))
                .collect(Collectors.joining());

        assertRefused(shade("x++;".repeat(150_000)), NAME, "limit");
        assertRefused("#define M0 x\n" + doubling + shade("x = M17+M17;"), NAME, "limit");
        assertRefused(shade("x = " + "(".repeat(3000) + "x" + ")".repeat(3000) + ";"), NAME + ":1", "limit");
        assertRefused(shade("if (x > 1.0) x--; else ".repeat(1100) + "x++;"), NAME, "limit");
        assertRefused(shade("if (x > 1.0) return s.color;".repeat(1100)), NAME, "limit");
        assertRefused("float f0(float x) { return x; }\n" + calls + shade("x = f3000(x);"), NAME, "limit");
    }

    @Test
    void macrosThatMultiplyAreRefusedBeforeTheyAreExpanded() {
        List<String> doubling = IntStream.range(0, 60)
                .mapToObj(i -> "#define M%s M%2$s+M%2$s\n".formatted(i + 1, i))
                .collect(Collectors.toCollection(ArrayList::new));
        String nested = shade("x = " + "SQUARE(".repeat(60) + "x" + ")".repeat(60) + ";");

        assertRefused(String.join("", doubling) + shade("x = M60;"), NAME, "limit");
        assertRefused(String.join("", doubling) + "#if M60\n#endif\n" + shade(""), NAME, "limit");
        Collections.reverse(doubling);
        assertRefused(String.join("", doubling) + shade("x = M60;"), NAME, "limit");
        assertRefused("#define SQUARE(v) (v * \\\n v)\n" + nested, NAME, "limit");

        assertThat(compile(String.join("", doubling) + shade(""))).isNotEmpty();
        assertThat(compile("#define x x\n#define SQUARE(v) pow(v, 2.0)\n" + nested))
                .isNotEmpty();
    }

    @Test
    void codeInAnotherEncodingIsRefusedWithTheCause() {
        assertRefused(new String(shade("").getBytes(UTF_16), UTF_8), NAME + ":1", "UTF-8");
        assertRefused(new String(shade("").getBytes(UTF_16LE), UTF_8), NAME + ":1", "UTF-8");
        assertThat(compile("// Ren\uFFFD\n" + shade(""))).isNotEmpty();
    }

    @Test
    void aMacroCannotDeclareAResource() {
        assertRefused("#define OWN layout(binding = 7) uniform sampler2D own;\nOWN\n" + shade(""), NAME + ":1");
    }

    @Test
    void anErrorMayQuoteAnyName() {
        assertRefused(shade("gessoFile7; gessoFile99999999999;"), NAME + ":1", "gessoFile7");
    }

    @Test
    void aFileThatIncludesItselfIsRefused() {
        assertRefused("#include \"endless.glsl\"\n" + shade(""), "endless.glsl", "deep");
    }

    @Test
    void aDamagedSourceCompilesOrIsRefusedByName() {
        String source = """
                #define SCALE(v) ((v) * \\
                    weights[1]) // note
                const float[2] weights = float[](0.25, 0.75);
                struct Tap { float size, more[2]; }; /* two
                lines */
                #if 1
                float weigh(Tap tap) { return tap.size; }
                #endif
                """ + shade("for (int i = 0; i < 4; i++) { x += SCALE(weigh(Tap(x, weights))); }");
        Fuzz.Tally tally = Fuzz.text(source)
                .tokens(
                        "/*",
                        "*/",
                        "//",
                        "\\\n",
                        "\n#",
                        "\n#define ",
                        "\n#if 0\n",
                        "\n#line 9\n",
                        "##",
                        "\"",
                        "(",
                        "[",
                        "{",
                        "}",
                        "struct ")
                .refusal(IllegalArgumentException.class, NAME)
                .run(100, UnusualSourceTest::compile);

        assertThat(tally.read()).isPositive();
        assertThat(tally.refused()).isPositive();
    }

    private static String shade(String statements) {
        return "vec4 shade(Surface s) { float x = s.uv.x; " + statements + " return s.color * x; }";
    }

    private static void assertRefused(String source, String... inMessage) {
        assertThatIllegalArgumentException().isThrownBy(() -> compile(source)).withMessageContainingAll(inMessage);
    }

    private static byte[] compile(String source) {
        return MaterialSource.compile(List.of(new ColorFunction(NAME, source, List.of(), List.of())), COMPILER);
    }
}
