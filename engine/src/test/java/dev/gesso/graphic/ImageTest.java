package dev.gesso.graphic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageTest {
    private static final Texture ATLAS = Texture.generate(64, 64, (x, y) -> -1);
    private static final Sprite FRAME = Sprite.of(ATLAS, 16, 32, 32, 16).withBorder(4, 2, 8, 6);

    private final Stage stage = new Stage();
    private final Node node = stage.screen.createChild("image").setPivot(0, 0).setAnchors(0, 0, 0, 0);

    @Test
    void aSimpleImageStretchesItsSprite() {
        node.add(new Image(FRAME));
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 100f);
        assertThat(lines(Triangle.Corner::u)).containsExactly(0.25f, 0.75f);
        assertThat(lines(Triangle.Corner::v)).containsExactly(0.5f, 0.75f);
    }

    @Test
    void anAlphaHitTestNeverReadsTheSpritesNeighbour() {
        Texture page = Texture.generate(12, 12, (x, y) -> x / 4 == 1 && y / 4 == 1 ? 0 : -1);
        Image image = node.add(new Image(Sprite.of(page, 4, 4, 4, 4), Image.Type.TILED));
        image.setAlphaHitTestMinimumThreshold(0.5f);
        stage.frame();

        for (int at = 0; at <= 100; at++) {
            assertThat(image.acceptsHit(at, at)).as("at %d", at).isFalse();
        }
    }

    @Test
    void aSlicedImageKeepsItsBorders() {
        Image image = node.add(new Image(FRAME, Image.Type.SLICED));
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 4f, 92f, 100f);
        assertThat(lines(Triangle.Corner::y)).containsExactly(0f, 2f, 94f, 100f);
        assertThat(lines(corner -> corner.u() * 64)).containsExactly(16f, 20f, 40f, 48f);
        assertThat(stage.drawn()).hasSize(18);
        image.setFillCenter(false);
        assertThat(stage.drawn()).hasSize(16);
    }

    @Test
    void bordersThatDoNotFitShrinkInProportionOnThatAxis() {
        node.setSize(6, 100).add(new Image(FRAME, Image.Type.SLICED));
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 2f, 6f);
        assertThat(lines(Triangle.Corner::y)).containsExactly(0f, 2f, 94f, 100f);
        assertThat(lines(corner -> corner.u() * 64)).containsExactly(16f, 20f, 40f, 48f);
    }

    @Test
    void bordersFollowPixelsPerUnit() {
        node.add(new Image(FRAME.withPixelsPerUnit(50), Image.Type.SLICED)).setPixelsPerUnitMultiplier(4);
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 2f, 96f, 100f);
        stage.canvas.setReferencePixelsPerUnit(200);
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 4f, 92f, 100f);
    }

    @Test
    void withoutBordersOrASpriteASlicedImageIsOneQuad() {
        Image image = node.add(new Image(Sprite.of(ATLAS), Image.Type.SLICED));
        image.setFillCenter(false);
        assertThat(stage.drawn()).hasSize(2);
        image.setSprite(null);
        assertThat(stage.drawn()).hasSize(2).allMatch(triangle -> triangle.texture() == Texture.WHITE);
    }

    @Test
    void aRawImageShowsItsUvRect() {
        node.add(new RawImage(ATLAS)).setUvRect(-1, 0.5f, 3, 0.25f);
        assertThat(lines(Triangle.Corner::u)).containsExactly(-1f, 2f);
        assertThat(lines(Triangle.Corner::v)).containsExactly(0.5f, 0.75f);
    }

    @ParameterizedTest
    @CsvSource({"3000, 2000, true", "1e6, 30, true", "1e6, 1e6, false"})
    void tilesGrowToStayWithinTheLimit(float width, float height, boolean fillCenter) {
        Image image = node.setSize(width, height).add(new Image(FRAME, Image.Type.TILED));
        image.setFillCenter(fillCenter);
        assertThat(stage.drawn().size() / 2).isBetween(Image.MAX_TILES * 9 / 10, Image.MAX_TILES);
        assertThat(lines(Triangle.Corner::x)).startsWith(0f, 4f).endsWith(width);
    }

    @Test
    void aCentreOfNoSizeIsStretchedAndPartOfARepeatingTextureIsTiledByQuads() {
        Image image = node.add(new Image(FRAME.withBorder(16, 0, 16, 0), Image.Type.TILED));
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 16f, 84f, 100f);
        image.setSprite(Sprite.of(ATLAS.withWrap(Texture.Wrap.REPEAT), 0, 0, 50, 50));
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 50f, 100f);
    }

    @Test
    void anOverrideSpriteIsShownUntilItIsTakenAway() {
        Image image = node.add(new Image(FRAME));
        image.setOverrideSprite(Sprite.of(ATLAS, 0, 0, 8, 8));
        stage.checkedFrame();
        assertThat(image.mainSprite()).isSameAs(image.overrideSprite());
        assertThat(lines(corner -> corner.u() * 64)).containsExactly(0f, 8f);
        assertThat(dirt(image, () -> image.setSprite(Sprite.of(ATLAS)))).isEmpty();
        image.setOverrideSprite(null);
        stage.checkedFrame();
        assertThat(lines(corner -> corner.u() * 64)).containsExactly(0f, 64f);
    }

    @Test
    void aNewSpriteDirtiesOnlyWhatDiffers() {
        Image image = node.add(new Image(Sprite.of(ATLAS, 0, 0, 8, 8)));
        Sprite whole = Sprite.of(ATLAS);
        assertThat(dirt(image, () -> image.setSprite(Sprite.of(ATLAS, 8, 8, 8, 8))))
                .containsExactly("mesh");
        assertThat(dirt(image, () -> image.setSprite(whole))).containsExactly("layout", "mesh");
        assertThat(dirt(image, () -> image.setOverrideSprite(whole.withFilter(Texture.Filter.NEAREST))))
                .containsExactly("mesh", "material");
    }

    @Test
    void settingsDirtyOnlyTheMeshAndOnlyWhenTheyChange() {
        Image image = node.add(new Image(FRAME));
        List<Runnable> changes = List.of(
                () -> image.setType(Image.Type.FILLED),
                () -> image.setPreserveAspect(true),
                () -> image.setFillCenter(false),
                () -> image.setFillMethod(Image.FillMethod.RADIAL_180),
                () -> image.setFillOrigin(Image.FillOrigin.TOP),
                () -> image.setFillClockwise(false),
                () -> image.setFillAmount(-3),
                () -> image.setPixelsPerUnitMultiplier(2));
        for (Runnable change : changes) {
            assertThat(dirt(image, change)).containsExactly("mesh");
            assertThat(dirt(image, change)).isEmpty();
        }
    }

    @Test
    void aFillMethodResetsTheOriginAndRefusesAForeignOne() {
        Image image = new Image();
        image.setFillOrigin(Image.FillOrigin.RIGHT);
        image.setFillMethod(Image.FillMethod.HORIZONTAL);
        assertThat(image.fillOrigin()).isEqualTo(Image.FillOrigin.LEFT);
        assertThatThrownBy(() -> image.setFillOrigin(Image.FillOrigin.TOP))
                .hasMessageContaining("[LEFT, RIGHT], not TOP");
        assertThatThrownBy(() -> image.setFillAmount(Float.NaN)).hasMessageContaining("NaN");
    }

    @Test
    void straightFillsAndWholeQuartersAreQuads() {
        Image image = node.add(new Image(FRAME, Image.Type.FILLED));
        image.setFillAmount(0.75f);
        stage.frame();
        assertThat(image.canvasRenderer().getMesh(new VertexHelper()).currentVertCount())
                .isEqualTo(12);
        image.setFillMethod(Image.FillMethod.VERTICAL);
        assertThat(stage.drawn()).hasSize(2);
    }

    @Test
    void theNativeSizeIsTheUntrimmedSpritesInUiUnits() {
        Image image = node.setAnchors(0.25f, 0.5f, 1, 1)
                .add(new Image(FRAME.withTrim(1, 2, 3, 4).withPixelsPerUnit(200)));
        image.setPixelsPerUnitMultiplier(7);
        image.setNativeSize();
        assertThat(node.anchorMax(new Vector2f())).isEqualTo(new Vector2f(0.25f, 0.5f));
        assertThat(List.of(node.width(), node.height())).containsExactly(18f, 11f);
    }

    @Test
    void aRawImagesNativeSizeIsThatOfItsUvRect() {
        RawImage image = node.add(new RawImage(ATLAS));
        image.setUvRect(1, 0, -0.5f, 2);
        image.setNativeSize();
        assertThat(List.of(node.width(), node.height())).containsExactly(32f, 128f);
    }

    private static List<String> dirt(Image image, Runnable change) {
        List<String> dirt = new ArrayList<>();
        image.registerDirtyLayoutCallback(() -> dirt.add("layout"));
        image.registerDirtyVerticesCallback(() -> dirt.add("mesh"));
        image.registerDirtyMaterialCallback(() -> dirt.add("material"));
        change.run();
        return List.copyOf(dirt);
    }

    /** Returns the distinct values that the drawn corners have. */
    private List<Float> lines(Function<Triangle.Corner, Float> value) {
        return stage.drawn().stream()
                .flatMap(triangle -> triangle.corners().stream())
                .map(value)
                .distinct()
                .sorted()
                .toList();
    }
}
