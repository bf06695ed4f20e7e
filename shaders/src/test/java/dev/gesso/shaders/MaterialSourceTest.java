package dev.gesso.shaders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gesso.shaders.ColorFunction.Variable;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialSourceTest {
    private static final String PASS = "vec4 shade(Surface surface) { return surface.color; }";

    @AutoClose
    private final ShaderCompiler compiler = new ShaderCompiler();

    @ParameterizedTest
    @ValueSource(
            strings = {"color", "uv", "slot", "result", "words", "hash", "distance", "step", "x", "main", "NEAREST"})
    void anyNameCanBeAParameterATextureOrAFunction(String name) {
        String shade = "vec4 shade(Surface s) { return s.color * s.uv.x * %s; }";
        List<ColorFunction> chain = List.of(
                new ColorFunction("parameter", shade.formatted(name), List.of(new Variable("float", name)), List.of()),
                new ColorFunction(
                        "vector", shade.formatted(name + ".y"), List.of(new Variable("vec2", name)), List.of()),
                new ColorFunction("texture", shade.formatted(name + "(s.uv)"), List.of(), List.of(name)),
                plain("function", "float " + name + "(vec2 p) { return p.x; }\n" + shade.formatted(name + "(s.uv)")),
                plain("built-ins", shade.formatted("step(0.5, distance(s.uv, s.rectUv))")));

        assertThat(compile(chain)).isNotEmpty();
    }

    @Test
    void twoShadersMayDeclareTheSameThings() {
        String source = """
                precision highp float;
                #define SCALE(x) ((x) * %s * size)
                const int COUNT = 2, TINY = COUNT + 1;
                const float[COUNT] weights = float[](0.25, max(0.5, 0.75)), more = {1.0, 2.0};
                vec2 offsets[COUNT], last = vec2(size, 1e-3);
                struct Tap { float size, weights[COUNT]; };
                // float commented; layout
                float weigh(Tap tap);
                float weigh(Tap tap) { return tap.size * tap.weights[0]; }
                vec4 shade(Surface surface) {
                    offsets[0] = last;
                    return surface.color * SCALE(weigh(Tap(size, weights))) * more[TINY - 2] * step(0.5, step);
                }
                """;
        List<Variable> parameters = List.of(new Variable("float", "size"), new Variable("float", "step"));

        assertThat(compile(List.of(
                        new ColorFunction("a", source.formatted("2.0"), parameters, List.of()),
                        new ColorFunction("b", source.formatted("3.0"), parameters, List.of()))))
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void errorGivesTheUsersFileLineAndNames(String newline) {
        String name = "C:\\my \"effects\"\\$glöw.glsl";
        String source = String.join(
                newline,
                "/* two",
                "lines */",
                "float helper(vec2 p) { return p.x; } // note",
                "vec4 shade(Surface s) {",
                "    return s.color * helper(1, 2);",
                "}");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> compile(List.of(plain("fine", PASS), plain(name, source))))
                .withMessageStartingWith(name + ":5: error: 'helper'")
                .withMessageNotContaining("gesso");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "void main() {}",
                "float shade(Surface s) { return 1.0; }",
                "vec4 shade(Surface s) {",
                PASS + " /*",
                "vec4 shade(Surface s);"
            })
    void incompleteSourceIsBlamedOnItsFile(String source) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> compile(List.of(plain("fine", PASS), plain("odd.glsl", source))))
                .withMessageContaining("odd.glsl");
    }

    @Test
    void resourceOfTheUsersOwnIsRefused() {
        String source = "\nlayout(binding = 7) uniform sampler2D extra;\n" + PASS;

        assertThatIllegalArgumentException()
                .isThrownBy(() -> compile(List.of(plain("own.glsl", source))))
                .withMessageContainingAll("own.glsl:2", "MaterialShader");
    }

    private byte[] compile(List<ColorFunction> chain) {
        return MaterialSource.compile(chain, compiler);
    }

    private static ColorFunction plain(String name, String source) {
        return new ColorFunction(name, source, List.of(), List.of());
    }
}
