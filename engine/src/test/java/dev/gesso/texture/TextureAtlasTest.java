package dev.gesso.texture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.asset.Asset;
import dev.gesso.testing.Fuzz;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextureAtlasTest {
    private static final String OLD_FORM = """

            a.png
            size: 4,3
            format: RGBA8888
            filter: Nearest,Nearest
            repeat: none
            icons/épée
              rotate: true
              xy: 1, 0
              size: 3, 2
              split: 1, 2, 0, 3
              orig: 5, 4
              offset: 2, 0
              index: -1
            walk
              rotate: false
              xy: 0, 1
              size: 1, 2
              orig: 1, 2
              offset: 0, 0
              index: 10

            b.png
            format: RGBA8888
            filter: MipMapLinearLinear,Linear
            repeat: x
            walk
              rotate: false
              xy: 0, 0
              size: 2, 1
              orig: 0, 0
              offset: 0, 0
              index: 2
            """;

    private static final String NEW_FORM = """
            a.png
            size:4,3
            icons/épée
            bounds:1,0,3,2
            offsets:2,0,5,4
            rotate:90
            split:1,2,0,3
            pad:-1,-1,0,0
            walk
            index:10
            bounds:0,1,1,2
            origin:0.5,7

            b.png
            filter:MipMap,Linear
            repeat:x
            walk
            index:2
            bounds:0,0,2,1
            """;

    private final Map<String, byte[]> files =
            new HashMap<>(Map.of("ui/a.png", Images.png("1234", "5678", "9abc"), "ui/b.png", Images.png("de")));

    @ParameterizedTest
    @ValueSource(strings = {OLD_FORM, NEW_FORM})
    void bothFormsLoadHoweverTheyWereSaved(String text) {
        assertContents(load(text));
        assertContents(load("\uFEFF" + text.replace("\n", "\r\n")));
        assertContents(load("version: 2\n" + text.replace("\n", " \t\n\n").strip()));
    }

    @ParameterizedTest
    @CsvSource({"false, 123/567", "90, 951/a62", "180, 765/321", "270, 26a/159"})
    void turnedRegionsStandUpright(String rotate, String rows) {
        String region = "\nbounds: 0, 0, 3, 2\nrotate: " + rotate;
        TextureAtlas atlas = load("a.png\none" + region + "\nalias" + region);
        assertThat(Images.rows(atlas.sprite("one"))).containsExactly(rows.split("/", -1));
        assertThat(atlas.sprite("alias").texture()).isSameAs(atlas.sprite("one").texture());
    }

    @Test
    void aSplitOfTheFullSizeMeansThatTheAxisStretchesWhole() {
        TextureAtlas atlas = load("a.png\nbar\nbounds: 0,0,4,3\nsplit: 1,2,0,3\npole\nbounds: 0,0,4,3\nsplit: 0,4,1,1");
        assertThat(Images.borders(atlas.sprite("bar"))).containsExactly(1f, 0f, 2f, 0f);
        assertThat(Images.borders(atlas.sprite("pole"))).containsExactly(0f, 1f, 0f, 1f);
    }

    @Test
    void aPremultipliedPageIsNotMultipliedAgain() {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0x80804020);
        files.put("ui/a.png", Images.encode(image, "png"));
        assertThat(load("a.png\npma: true").pages().get(0).premultipliedAt(0, 0))
                .isEqualTo(0x80402080);
        assertThat(load("a.png").pages().get(0).premultipliedAt(0, 0)).isEqualTo(0x40201080);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.png;r;bounds: 0,0,1                  | line 3 | bounds must be 4 whole numbers, not "0,0,1"
            a.png;r;xy: 0,x;size: 1,1              | line 3 | xy must be 2 whole numbers
            a.png;r;xy: 0,99999999999;size: 1,1    | line 3 | xy must be 2 whole numbers
            a.png;r;xy: 0,0                        | line 2 | it has no size
            a.png;b.png;size: 2,1                  | line 2 | put a blank line before it
            a.png;r;bounds: 0,0,4,1;rotate: true   | line 2 | 1x4 at (0, 0) is empty or reaches outside
            a.png;r;bounds: 0,0,1,1;rotate: 45     | line 4 | rotate must be one of
            a.png;r;bounds: 0,0,2,2;offsets: 1,0,2,2 | line 2 | does not fit its original size
            a.png;r;bounds: 0,0,2,2;split: 2,1,0,0 | line 2 | do not fit
            a.png;r;bounds: 0,0,1,1;bounds: 1,1,1,1 | line 4 | given twice
            a.png;filter: Cubic,Cubic              | line 2 | not "Cubic,Cubic"
            a.png;;gone.png                        | line 3 | Cannot read ui/gone.png
            skin.atlas                             | line 1 | Cannot decode the image
            r;bounds: 0,0,1,1                      | line 1 | before any page
            ;                                      | atlas  | names no page
            """)
    void aBrokenFileIsNamedWithTheLineAndTheCause(String lines, String place, String cause) {
        assertThatThrownBy(() -> load(lines.replace(';', '\n'))).hasMessageContainingAll("ui/skin.atlas", place, cause);
    }

    @Test
    void otherMistakesAreNamed() {
        assertThatThrownBy(() -> load(NEW_FORM).sprite("run")).hasMessage("ui/skin.atlas has no region \"run\"");
        assertThatThrownBy(() -> load(NEW_FORM).sprite("walk", 3)).hasMessageContaining("index 3");
        assertThatThrownBy(() -> TextureAtlas.load(Asset.bytes("a.png", files.get("ui/a.png"))))
                .hasMessageContainingAll("a.png", "not UTF-8 text");
        assertThatThrownBy(() -> TextureAtlas.load(Asset.bytes("skin", NEW_FORM.getBytes(UTF_8))))
                .hasMessageContaining("Asset.in");
    }

    @ParameterizedTest
    @CsvSource({"none, false, false", "x, true, false", "y, false, true", "xy, true, true"})
    void aPageRepeatsOnlyAlongTheAxesThatItNames(String repeat, boolean inX, boolean inY) {
        files.put("ui/a.png", Images.png("..", "1."));
        Texture page = load("a.png\nrepeat: " + repeat).pages().get(0);

        assertThat(page.alphaAt(1.25f, 0.25f)).isEqualTo(inX ? 1 : 0);
        assertThat(page.alphaAt(0.25f, 1.25f)).isEqualTo(inY ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({"windows-1252, é, line 3", "UTF-16, é, line 1", "UTF-16LE, é, line 3", "UTF-16LE, e, line 1"})
    void anotherEncodingIsRefusedWithTheLine(String charset, char letter, String line) {
        byte[] file = NEW_FORM.replace('é', letter).getBytes(Charset.forName(charset));

        assertThatThrownBy(() -> load(file))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("ui/skin.atlas", "not UTF-8", line);
    }

    @Test
    void aTurnedRegionFollowsUpdatesOfItsPage() {
        TextureAtlas atlas = load(NEW_FORM);
        atlas.pages().get(0).update(2, 1, 2, 2, (x, y) -> 0xEEEEEEFF);

        assertThat(Images.rows(atlas.sprite("icons/épée"))).containsExactly(".....", ".....", "..a62", "..ee3");
    }

    @Test
    void aDamagedFileLoadsOrIsRefusedByName() {
        Fuzz.Tally tally = Fuzz.text(OLD_FORM, NEW_FORM)
                .tokens(
                        ":",
                        ",",
                        "-",
                        "\n\n",
                        "\nrotate: 270\n",
                        "\nsplit: 0,0,0,0\n",
                        "\noffsets: 1,1,9,9\n",
                        "\na.png\n")
                .refusal(IllegalArgumentException.class, "ui/skin.atlas")
                .refusal(UncheckedIOException.class, "ui/skin.atlas")
                .run(400, text -> {
                    TextureAtlas atlas = load(text);
                    for (String name : atlas.names()) {
                        Sprite sprite = atlas.sprite(name);
                        assertThat(List.of(sprite.u0(), sprite.innerU0(), sprite.innerU1(), sprite.u1(), 1f))
                                .isSorted();
                        assertThat(List.of(sprite.v0(), sprite.innerV0(), sprite.innerV1(), sprite.v1(), 1f))
                                .isSorted();
                    }
                });

        assertThat(tally.read()).isPositive();
        assertThat(tally.refused()).isPositive();
    }

    private static void assertContents(TextureAtlas atlas) {
        assertThat(atlas.names()).containsExactly("icons/épée", "walk");
        Sprite sword = atlas.sprite("icons/épée");
        assertThat(Images.rows(sword)).containsExactly(".....", ".....", "..a62", "..b73");
        assertThat(Images.borders(sword)).containsExactly(1f, 3f, 2f, 0f);
        assertThat(sword.texture().filter()).isEqualTo(Texture.Filter.NEAREST);
        assertThat(atlas.sprites("walk")).containsExactly(atlas.sprite("walk"), atlas.sprite("walk", 10));
        assertThat(Images.rows(atlas.sprite("walk", 2))).containsExactly("de");
        assertThat(Images.rows(atlas.sprite("walk", 10))).containsExactly("5", "9");
        assertThat(atlas.pages())
                .map(page -> page.filter() + " " + page.wrap() + " " + page.hasMipmaps())
                .containsExactly("NEAREST CLAMP false", "LINEAR REPEAT_X true");
    }

    private TextureAtlas load(String text) {
        return load(text.getBytes(UTF_8));
    }

    private TextureAtlas load(byte[] file) {
        files.put("ui/skin.atlas", file);
        return TextureAtlas.load(Asset.in(
                path -> files.containsKey(path) ? new ByteArrayInputStream(files.get(path)) : null, "ui/skin.atlas"));
    }
}
