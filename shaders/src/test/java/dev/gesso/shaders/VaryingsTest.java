package dev.gesso.shaders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.DrawFormat;
import org.junit.jupiter.api.Test;

/** An input that the vertex stage has not written is undefined, though a CPU driver may give zeros for it. */
class VaryingsTest {
    private static final int OUTPUTS = 4;

    /** The feature that the renderer adds to those of {@link DrawFormat}. */
    private static final int FEATURE_FORMS = 0x40000000;

    private static final String READS_ALL = """
            #version 450
            #define GESSO_MATERIAL
            #include "fragment.glsl"
            vec4 gessoShadeAll(Surface s) {
                return s.color * s.vertexColor * s.uv1 * s.uv2 * s.uv3 * s.tangent * s.normal.xyzz * gessoValue(0)
                    * sampleMain(s.uv + s.rectUv + uvOffset(s.position + s.rectSize)) * unitsPerPixel();
            }
            """;

    @Test
    void noPlainVariantReadsAnInputThatItsVertexStageMayLeaveUnwritten() {
        assertEveryVariantWritesWhatItReads(Shader.VERTEX.spirv(), Shader.FRAGMENT.spirv());
    }

    @Test
    void norDoesAnyVariantOfAMaterial() {
        try (ShaderCompiler compiler = new ShaderCompiler()) {
            assertEveryVariantWritesWhatItReads(
                    Shader.MATERIAL_VERTEX.spirv(), compiler.compile("material", READS_ALL, Stage.FRAGMENT));
        }
    }

    @Test
    void plainImagesAndTextPassOnlyTheFirstFiveLocations() {
        SpecializedModule vertex = new SpecializedModule(Shader.VERTEX.spirv());

        assertThat(vertex.specialize(1, DrawFormat.FEATURE_ATLAS | DrawFormat.FEATURE_TEXT, 0).mustWrite)
                .isEqualTo(0b11111);
    }

    /** Some features come only with another. */
    private static boolean isPossible(int features) {
        int needingClips = DrawFormat.FEATURE_MASKS | DrawFormat.FEATURE_NESTED_CLIPS;
        return ((features & needingClips) == 0 || (features & DrawFormat.FEATURE_CLIPS) != 0)
                && ((features & DrawFormat.FEATURE_UNDERLAYS) == 0 || (features & DrawFormat.FEATURE_TEXT) != 0);
    }

    private static void assertEveryVariantWritesWhatItReads(byte[] vertexSpirv, byte[] fragmentSpirv) {
        SpecializedModule vertex = new SpecializedModule(vertexSpirv);
        SpecializedModule fragment = new SpecializedModule(fragmentSpirv);
        for (int bits = 0; bits < 4 * DrawFormat.FEATURE_CUTS; bits++) {
            int features = bits < 2 * DrawFormat.FEATURE_CUTS ? bits : bits | FEATURE_FORMS;
            // The last features join by turns, since all their combinations would take too long.
            features |= bits % 17 % 16 * DrawFormat.FEATURE_TILES;
            if (!isPossible(features)) {
                continue;
            }
            for (int slots : new int[] {0, 1, DrawFormat.MAX_TEXTURE_SLOTS}) {
                for (int output = 0; output < OUTPUTS; output++) {
                    int[] constants = {slots, features, output};
                    int read = fragment.specialize(constants).mayRead;
                    int unwritten = read & ~vertex.specialize(constants).mustWrite;
                    if (read == 0 || unwritten != 0) {
                        throw new AssertionError(
                                "With %d slots, features %#x and output %d, locations %#x are read and %#x unwritten"
                                        .formatted(slots, features, output, read, unwritten));
                    }
                }
            }
        }
    }
}
