package dev.gesso.shaders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShaderCompilerTest {
    private static final int SPIRV_MAGIC = 0x07230203;
    private static final int SPIRV_1_0 = 0x00010000;

    @AutoClose
    private final ShaderCompiler compiler = new ShaderCompiler();

    @ParameterizedTest
    @EnumSource
    void shippedSpirvIsTheCurrentSourceCompiledForVulkan10(Shader shader) {
        ByteBuffer header = ByteBuffer.wrap(shader.spirv()).order(ByteOrder.nativeOrder());

        assertThat(header.getInt()).isEqualTo(SPIRV_MAGIC);
        assertThat(header.getInt()).isEqualTo(SPIRV_1_0);
        assertThat(shader.spirv()).isEqualTo(shader.compile());
    }

    @Test
    void errorAfterAnIncludeGivesTheCallersFileAndLine() {
        String source = "#version 450\n#include \"layout.glsl\"\nvoid main() { nonsense(); }\n";

        assertThatIllegalArgumentException()
                .isThrownBy(() -> compiler.compile("glow.frag", source, Stage.FRAGMENT))
                .withMessageContainingAll("glow.frag:3", "nonsense");
    }

    @Test
    void missingIncludeIsNamed() {
        String source = "#version 450\n#include \"absent.glsl\"\nvoid main() {}\n";

        assertThatIllegalArgumentException()
                .isThrownBy(() -> compiler.compile("glow.frag", source, Stage.FRAGMENT))
                .withMessageContaining("no file named absent.glsl");
    }

    @Test
    void sourceMayBeLargerThanTheMemoryStack() {
        String source = "#version 450\n" + "// padding\n".repeat(20_000) + "void main() {}\n";

        assertThat(compiler.compile("long.frag", source, Stage.FRAGMENT)).isNotEmpty();
    }
}
