package dev.gesso.material;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.asset.Asset;
import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShaderFileTest {
    @ParameterizedTest
    @CsvSource({"UTF-8, ''", "UTF-8, \uFEFF", "windows-1252, ''"})
    void aCommentMayBeInAnyEncoding(String charset, String mark) {
        byte[] file = (mark + "float a; // © René\nfloat b;").getBytes(Charset.forName(charset));

        assertThat(MaterialShader.load(Asset.bytes("a.glsl", file)).source())
                .startsWith("float a; // ")
                .endsWith("\nfloat b;");
    }
}
