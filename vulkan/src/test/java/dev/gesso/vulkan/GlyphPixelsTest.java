package dev.gesso.vulkan;

import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import org.junit.jupiter.api.AfterEach;

/** What the tests of font formats share: a text in which a made font's em covers the lower left 100 by 100 pixels. */
abstract class GlyphPixelsTest extends RendererTest {
    final Text text =
            easel.text(0, 0, 100, 100, "", TextFormat.DEFAULT.withSize(100).withWrap(false));

    private TestEngine engine;

    @AfterEach
    void closeEngine() {
        if (engine != null) {
            engine.close();
        }
    }

    Shot shoot(Font font, String characters) {
        text.setFontFamily(FontFamily.of(font));
        text.setText(characters);
        return shoot();
    }

    Shot shoot() {
        engine = engine == null ? engine(options -> options.size = 128) : engine;
        return engine.render(easel.ui);
    }
}
