package dev.gesso.text.layout;

import static org.assertj.core.api.Assertions.within;

import dev.gesso.font.Font;
import dev.gesso.testing.InstalledFonts;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;

/** What the layout tests share. */
public abstract class LayoutFixture {
    static final Offset<Float> CLOSE = within(0.01f);
    static final float WIDE = 2000;
    static final float HEIGHT = 500;
    static final TextFormat FORMAT = TextFormat.DEFAULT.withSize(20).withFamily(InstalledFonts.worldFamily());
    public static final Font INTER = FORMAT.family().fonts(false, false).get(0).font();
    static final String FAMILY_EMOJI = "👨\u200D👩\u200D👧";

    final TextLayout layout = new TextLayout();

    public static String randomText(Random random, List<String> parts, int count) {
        return random.ints(count, 0, parts.size()).mapToObj(parts::get).collect(Collectors.joining());
    }

    List<Glyph> glyphs(CharSequence text) {
        return glyphs(text, FORMAT, WIDE);
    }

    List<Glyph> glyphs(CharSequence text, TextFormat format, float width) {
        return Glyph.of(layout.layout(text, format, width, HEIGHT));
    }

    List<Integer> ids(CharSequence text) {
        return Glyph.ids(glyphs(text));
    }

    float width(CharSequence text) {
        return layout.preferredWidth(text, FORMAT);
    }

    List<String> lines(String text, float width) {
        Carets carets = layout.carets(text, FORMAT, width, HEIGHT);
        return IntStream.range(0, carets.lineCount())
                .mapToObj(line -> text.substring(carets.lineStart(line), carets.lineEnd(line)))
                .toList();
    }
}
