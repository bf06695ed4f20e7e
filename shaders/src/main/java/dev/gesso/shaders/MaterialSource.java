package dev.gesso.shaders;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The fragment shader of a material: Gesso's own code, then a chain of colour functions, each in a namespace. */
public final class MaterialSource {
    /** Stands for a function's name in {@code #line}, which cannot quote every name. */
    private static final Pattern FILE = Pattern.compile("gessoFile\\d+");

    /** SPIR-V's own limit on branches and loops. */
    private static final int MAX_NESTING = 1023;

    private final List<ColorFunction> chain;
    private final StringBuilder glsl =
            new StringBuilder("#version 450\n#define GESSO_MATERIAL\n#include \"fragment.glsl\"\n");
    private int parameterCount;
    private int textureCount;

    private MaterialSource(List<ColorFunction> chain) {
        this.chain = chain;
    }

    /**
     * Returns the SPIR-V of the fragment shader that runs the functions in order. It goes with
     * {@link Shader#MATERIAL_VERTEX}.
     *
     * @throws IllegalArgumentException if one does not compile; the message gives its name and the line
     */
    public static byte[] compile(List<ColorFunction> chain, ShaderCompiler compiler) {
        return new MaterialSource(chain).compileWith(compiler);
    }

    private byte[] compileWith(ShaderCompiler compiler) {
        StringBuilder calls = new StringBuilder();
        for (int index = 0; index < chain.size(); index++) {
            append(chain.get(index), index);
            calls.append("    surface.color = gessoShade").append(index).append("(surface);\n");
        }
        glsl.append("vec4 gessoShadeAll(Surface surface) {\n").append(calls).append("    return surface.color;\n}\n");
        String allFiles = IntStream.range(0, chain.size())
                .mapToObj(MaterialSource::fileOf)
                .collect(Collectors.joining(" + "));
        try {
            // A graphic is waiting, and the driver optimises anyway. This also keeps the inputs that go unread, whose
            // absence the validation layer would warn of.
            byte[] spirv = compiler.compile(allFiles, glsl.toString(), Stage.FRAGMENT, false);
            if (SpirvNesting.exceeds(spirv, MAX_NESTING)) {
                throw new IllegalArgumentException(
                        "%s: error: branches, loops and calls nest deeper than the limit of %s; each 'else if' and early return is a level"
                                .formatted(allFiles, MAX_NESTING));
            }
            return spirv;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(inUsersWords(String.valueOf(e.getMessage())));
        }
    }

    private void append(ColorFunction function, int index) {
        Namespace names = new Namespace(function, index);
        String firstLine = "#line 1 \"" + fileOf(index) + "\"\n";
        glsl.append(firstLine);
        for (ColorFunction.Variable parameter : function.parameters()) {
            glsl.append("%1$s %2$s = %1$s(gessoValue(%3$s)); "
                    .formatted(parameter.type(), names.qualify(parameter.name()), parameterCount++));
        }
        for (String texture : function.textures()) {
            glsl.append(
                    "vec4 %s(vec2 uv) { return gessoSampleExtra(gessoImages[MAX_TEXTURE_SLOTS + %2$s], %2$s, uv); } "
                            .formatted(names.qualify(texture), textureCount++));
        }
        glsl.append('\n').append(firstLine).append(names.qualifiedSource());
        // Still in the user's file, so that a missing or mistyped shade is reported there.
        glsl.append("\nvec4 gessoShade%s(Surface gessoSurface) { return %s(gessoSurface); }\n"
                .formatted(index, names.qualify("shade")));
        names.macros().forEach(macro -> glsl.append("#undef ").append(macro).append('\n'));
    }

    private String inUsersWords(String message) {
        return FILE.matcher(Namespace.unqualify(message).strip())
                .replaceAll(file -> Matcher.quoteReplacement(nameOf(file.group())));
    }

    private String nameOf(String file) {
        return IntStream.range(0, chain.size())
                .filter(index -> fileOf(index).equals(file))
                .mapToObj(index -> chain.get(index).name())
                .findFirst()
                .orElse(file);
    }

    private static String fileOf(int index) {
        return "gessoFile" + index;
    }
}
