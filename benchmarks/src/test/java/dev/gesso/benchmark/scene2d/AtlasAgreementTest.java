package dev.gesso.benchmark.scene2d;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.Texture.TextureWrap;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.texture.TextureAtlas;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Has libGDX and Gesso read the same random atlases. Each pixel's colour says which page and place it is from. */
class AtlasAgreementTest {
    private static final int SIDE = 64;
    private static final int PAGES = 6;
    private static final int REGIONS_PER_PAGE = 40;

    private final Random random = new Random(3);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bothReadersSeeTheSameSprites(boolean newForm) throws IOException {
        Path file = writeAtlas(newForm);
        HeadlessGdx.install();
        TextureAtlasData data =
                new TextureAtlasData(new FileHandle(file.toFile()), new FileHandle(folder.toFile()), false);
        var theirs = new com.badlogic.gdx.graphics.g2d.TextureAtlas(data);
        TextureAtlas ours = TextureAtlas.load(file);

        assertThat(data.getRegions().size).isEqualTo(PAGES * REGIONS_PER_PAGE);
        assertThat(ours.pages()).hasSize(data.getPages().size);
        for (TextureAtlasData.Region region : data.getRegions()) {
            int page = data.getPages().indexOf(region.page, true);
            Sprite sprite = ours.sprite(region.name, region.index);
            assertSameSampling(ours.pages().get(page), region.page);
            assertSameMeasures(sprite, region);
            assertThat(corners(sprite))
                    .as("%s %d", region.name, region.index)
                    .containsExactlyInAnyOrderElementsOf(corners(theirs.createSprite(region.name, region.index), page));
        }
        theirs.dispose();
    }

    private static void assertSameSampling(Texture texture, TextureAtlasData.Page page) {
        assertThat(texture.filter() == Texture.Filter.NEAREST).isEqualTo(page.magFilter == TextureFilter.Nearest);
        assertThat(texture.hasMipmaps()).isEqualTo(page.useMipMaps);
        assertThat(texture.wrap() == Texture.Wrap.REPEAT).isEqualTo(page.uWrap == TextureWrap.Repeat);
    }

    private static void assertSameMeasures(Sprite sprite, TextureAtlasData.Region region) {
        assertThat(new float[] {sprite.width(), sprite.height(), sprite.trimLeft(), sprite.trimBottom()})
                .containsExactly(region.originalWidth, region.originalHeight, region.offsetX, region.offsetY);
        int[] split = region.findValue("split") == null ? new int[4] : region.findValue("split");
        assertThat(new float[] {sprite.borderLeft(), sprite.borderRight(), sprite.borderTop(), sprite.borderBottom()})
                .containsExactly(split[0], split[1], split[2], split[3]);
    }

    /** A corner of a sprite drawn at its own size, and the colour of the pixel in that corner. */
    private record Corner(int x, int y, int color) {}

    private static List<Corner> corners(Sprite sprite) {
        VertexHelper mesh = new VertexHelper();
        mesh.addSprite(0, 0, sprite.width(), sprite.height(), sprite, -1);
        Texture texture = sprite.texture();
        List<Corner> corners = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            int opposite = (i + 2) % 4;
            int column = texel(mesh.u(i), mesh.u(opposite), texture.width());
            int row = texel(1 - mesh.v(i), 1 - mesh.v(opposite), texture.height());
            int color = texture.premultipliedPixels().getInt((row * texture.width() + column) * Integer.BYTES);
            corners.add(new Corner(Math.round(mesh.x(i)), Math.round(mesh.y(i)), color));
        }
        return corners;
    }

    private static List<Corner> corners(com.badlogic.gdx.graphics.g2d.Sprite sprite, int page) {
        // Four times x, y, colour, u, v.
        float[] vertices = sprite.getVertices();
        List<Corner> corners = new ArrayList<>();
        for (int at = 0; at < 20; at += 5) {
            int opposite = (at + 10) % 20;
            int column = texel(vertices[at + 3], vertices[opposite + 3], SIDE);
            int row = texel(vertices[at + 4], vertices[opposite + 4], SIDE);
            corners.add(new Corner(
                    Math.round(vertices[at]), Math.round(vertices[at + 1]), rgb(page, column, row) << 8 | 0xFF));
        }
        return corners;
    }

    private static int texel(float edge, float oppositeEdge, int size) {
        return Math.round(edge * size) - (edge > oppositeEdge ? 1 : 0);
    }

    private static int rgb(int page, int column, int row) {
        return page << 16 | column << 8 | row;
    }

    private Path writeAtlas(boolean newForm) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int page = 0; page < PAGES; page++) {
            BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
            for (int i = 0; i < SIDE * SIDE; i++) {
                image.setRGB(i % SIDE, i / SIDE, rgb(page, i % SIDE, i / SIDE));
            }
            ImageIO.write(image, "png", folder.resolve("page" + page + ".png").toFile());
            String filter = List.of("Nearest,Nearest", "Linear,Linear", "MipMapLinearLinear,Linear")
                    .get(page % 3);
            text.append("\npage%d.png\nsize: %d,%d\n".formatted(page, SIDE, SIDE));
            if (!newForm || page > 0) {
                text.append(
                        "format: RGBA8888\nfilter: %s\nrepeat: %s\n".formatted(filter, page % 2 == 0 ? "none" : "xy"));
            }
            for (int i = 0; i < REGIONS_PER_PAGE; i++) {
                text.append("art/frame ").append(i).append('\n').append(randomFields(newForm, PAGES - page));
            }
        }
        return Files.writeString(folder.resolve("random.atlas"), text);
    }

    private String randomFields(boolean newForm, int index) {
        boolean rotated = random.nextBoolean();
        int width = 4 + random.nextInt(20);
        int height = 4 + random.nextInt(20);
        int[] margins = random.ints(4, 0, random.nextBoolean() ? 6 : 1).toArray();
        String xy = random.nextInt(40) + ", " + random.nextInt(40);
        String size = width + ", " + height;
        String offset = margins[0] + ", " + margins[1];
        String orig = (margins[0] + width + margins[2]) + ", " + (margins[1] + height + margins[3]);
        String split = random.nextBoolean() ? "" : "  split: %d, 1, 0, %d\n".formatted(width / 2, height / 2);
        return newForm
                ? "index:%d\nbounds:%s,%s\noffsets:%s,%s\n%s%s"
                        .formatted(index, xy, size, offset, orig, rotated ? "rotate:90\n" : "", split)
                : "  rotate: %s\n  xy: %s\n  size: %s\n%s  orig: %s\n  offset: %s\n  index: %d\n"
                        .formatted(rotated, xy, size, split, orig, offset, index);
    }
}
