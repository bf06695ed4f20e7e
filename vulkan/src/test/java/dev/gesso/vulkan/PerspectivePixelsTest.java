package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Billboard;
import dev.gesso.scene.Camera;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.RenderMode;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The camera is at the origin, and a unit at a distance of 64 is a pixel. */
class PerspectivePixelsTest extends RendererTest {
    private static final int SIZE = 128;
    private static final TextFormat CENTERED = TextFormat.DEFAULT
            .withAlignment(TextAnchor.MIDDLE_CENTER)
            .withWrap(false)
            .withSize(20);

    private final Camera camera = new Camera().setProjection(projection(1, 5000));
    private final RenderMode.WorldSpace inWorld = RenderMode.worldSpace(camera);

    @Test
    void whatIsFlatOnAScreenSpaceCanvasOrAScreenSizedBillboardLooksAsInAnOverlay() {
        easel.text(3.3f, 90.6f, 100, 30, "Hinted", CENTERED.withSize(12));
        Node round = easel.shape(10.5f, 10, 60, 60, BoxStyle.PLAIN.withCornerRadius(20), RED)
                .node();
        round.add(new Mask());
        Node window = Easel.child(round, 20.25f, -9, 60, 50);
        window.add(new RectMask2D());
        Easel.cover(window, GREEN);
        try (TestEngine engine = engine()) {
            Shot overlay = engine.render(easel.ui);
            camera.setView(new Matrix4f().translation(0, 0, -300).rotateXYZ(1, 2, 3));

            easel.canvas.setRenderMode(RenderMode.screenSpace(camera, 7));
            assertThat(engine.render(easel.ui).differences(overlay, 0)).isZero();

            easel.canvas.setRenderMode(inWorld.withBillboard(Billboard.SCREEN_SIZED));
            assertThat(engine.render(easel.ui).differences(overlay, 1)).isZero();
        }
    }

    @Test
    void aTexturedFloorIsInPerspectiveAndEndsAtTheNearPlane() {
        camera.setProjection(projection(30, 5000));
        Node floor = place(0, -20, 0, 160, 320).setLocalRotation(new Quaternionf().rotationX(-1.5f));
        Texture checks = Texture.generate(4, 8, (x, y) -> (x + y) % 2 == 0 ? RED : BLUE);
        floor.add(new RawImage(checks.withFilter(Texture.Filter.NEAREST)));

        assertShows(floor, at -> {
            int cell = (int) Math.floor(at.x / 40) + (int) Math.floor(at.y / 40);
            return Math.abs(at.x) > 80 || at.y > 160 ? CLEAR : cell % 2 == 0 ? BLUE : RED;
        });
    }

    @Test
    void clipsAndMasksFollowAWallThatRunsPastTheCamera() {
        Node wall = place(-15, 0, -40, 200, 40).setLocalRotation(new Quaternionf().rotationY(1.2f));
        wall.add(new RectMask2D());
        Easel.cover(wall, RED);
        Node disc = wall.createChild("disc").setSize(50, 50).setAnchoredPosition(5, 10);
        disc.add(new Box(BoxStyle.PLAIN.withCornerRadius(25)));
        disc.add(new Mask());
        Easel.cover(disc, GREEN);

        assertShows(
                wall,
                at -> Math.abs(at.x) > 100 || Math.abs(at.y) > 20 ? CLEAR : at.distance(5, 10) < 25 ? GREEN : RED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"OFF", "WORLD_SIZED", "SCREEN_SIZED"})
    void nothingBehindTheCameraIsDrawn(Billboard billboard) {
        Node plate = place(0, 0, 40, 60, 30);
        easel.canvas.setRenderMode(inWorld.withBillboard(billboard));
        plate.add(new Box(BoxStyle.PLAIN));
        plate.createChild("name").add(new Text("Ogre", CENTERED));
        try (TestEngine engine = engine()) {
            assertThat(engine.render(easel.ui).area()).isZero();
            plate.setLocalPosition(0, 0, -64);
            assertThat(engine.render(easel.ui).area()).isCloseTo(60 * 30, withinPercentage(0.1));
        }
    }

    @Test
    void slantedTextIsTheFlatTextSeenInPerspective() {
        Node sign = place(0, 0, -32, 60, 30);
        sign.add(new Text("Sage", CENTERED)).setColor(WHITE);
        Shot flat = render(options -> options.size = 2 * SIZE);
        try (TestEngine engine = engine()) {
            Shot slanted = engine.render(sign.setLocalRotation(new Quaternionf().rotationYXZ(0.6f, -0.4f, 0.2f))
                    .ui());

            double error = 0;
            Vector2f at = new Vector2f();
            for (int i = 0; i < SIZE * SIZE; i++) {
                int x = i % SIZE;
                int y = i / SIZE;
                boolean onSign = sign.screenToLocal(x + 0.5f, y + 0.5f, at) && at.length() < 30;
                double expected = onSign ? alphaAt(flat, SIZE + 4 * at.x, SIZE + 4 * at.y) : 0;
                error += Math.abs(expected - (slanted.at(x, y) & 0xFF)) / 255;
            }
            assertThat(slanted.area()).isGreaterThan(500);
            assertThat(error).isLessThan(0.06 * slanted.area());
        }
    }

    @Test
    void nearTextAndHardMasksHaveEdgesOfOnePixel() {
        Node sign = place(0, 0, -10, 12, 12);
        Text letter = sign.add(new Text("O", CENTERED));
        try (TestEngine engine = engine()) {
            // An O of 128 pixels an em has under 520 pixels of outline.
            Ink ink = Ink.of(engine.render(easel.ui));
            assertThat(ink.height()).isGreaterThan(90);
            assertThat(ink.greys()).isLessThan(520);

            letter.destroy();
            sign.setLocalPosition(0, 0, -6.4f).add(new Box(BoxStyle.PLAIN.withCornerRadius(6)));
            sign.add(new Mask()).setShowMaskGraphic(false);
            Easel.cover(sign, RED);
            assertThat(Ink.of(engine.render(easel.ui)).greys()).isLessThan((long) (1.3 * Math.PI * 120));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 8})
    void farTextKeepsItsWeightAsItDrifts(int shrink) {
        Node sign = place(0, 0, -64, 100, 30);
        sign.add(new Text("Hill Elf", CENTERED));
        assertSteadyWhenShrunk(sign, shrink, 6);
    }

    @Test
    void aFarBoxKeepsItsAreaAsItDrifts() {
        Node bar = place(0, 0, -64, 100, 10);
        bar.add(new Box(BoxStyle.PLAIN));
        assertSteadyWhenShrunk(bar, 16, 2);
    }

    @Test
    void aFarMaskKeepsItsAreaAsItDrifts() {
        Node bar = place(0, 0, -64, 100, 10);
        bar.add(new Image());
        bar.add(new Mask()).setShowMaskGraphic(false);
        Easel.cover(bar, RED);
        assertSteadyWhenShrunk(bar, 6, 5);
    }

    @Test
    void aFarSpriteKeepsItsWeightAsItDrifts() {
        Node icon = place(0, 0, -64, 64, 64);
        // Hairlines, clear of the quad's outline, which is not smoothed.
        icon.add(new RawImage(Texture.generate(64, 64, (x, y) -> x % 8 == 0 && x > 0 ? BLACK : CLEAR)));
        assertSteadyWhenShrunk(icon, 8, 5);
    }

    @Test
    void aSignFarFromTheOriginIsNotDistorted() {
        Node sign = place(0, 0, -2, 60, 30).setLocalScale(0.01f);
        sign.add(new Text("Sage", CENTERED));
        try (TestEngine engine = engine()) {
            Shot atHome = engine.render(easel.ui);
            sign.setLocalPosition(65536, 0, -2);
            camera.setView(new Matrix4f().translation(-65536, 0, 0));

            assertThat(atHome.area()).isPositive();
            assertThat(engine.render(easel.ui).differences(atHome, 1)).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theScenesDepthHidesTheFarHalfOfAWall(boolean reversed) {
        Matrix4f projection = reversed ? projection(Float.POSITIVE_INFINITY, 1) : projection(1, 5000);
        camera.setProjection(projection);
        place(0, 0, -64, 60, 60)
                .setLocalRotation(new Quaternionf().rotationY(0.5f))
                .add(new Image())
                .setColor(RED);
        try (TestEngine engine = engine(options -> {
            options.size = SIZE;
            options.pass = TestEngine.PassKind.DYNAMIC_RENDERING;
            options.clearDepth = projection.m32() / 64 - projection.m22();
        })) {
            engine.render(easel.ui).shows(50, 60, 28, 8, RED);
            easel.canvas.setRenderMode(inWorld.withDepthTest(true));
            engine.render(easel.ui).shows(50, 60, 14, 8, RED).shows(64, 60, 14, 8, CLEAR);
        }
    }

    @Override
    TestEngine engine() {
        return engine(options -> options.size = SIZE);
    }

    private static Matrix4f projection(float near, float far) {
        return new Matrix4f().scaling(1, -1, 1).perspective((float) Math.PI / 2, 1, near, far, true);
    }

    private static double alphaAt(Shot shot, float x, float y) {
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) (x - 0.5f) + corner % 2;
            int row = (int) (y - 0.5f) + corner / 2;
            sum += (shot.at(column, row) & 0xFF) * (1 - Math.abs(x - 0.5f - column)) * (1 - Math.abs(y - 0.5f - row));
        }
        return sum;
    }

    private Node place(float x, float y, float z, float width, float height) {
        easel.canvas.setRenderMode(inWorld);
        return easel.canvas.node().setSize(width, height).setLocalPosition(x, y, z);
    }

    /** Checks every pixel round which a picture of the node's plane has one colour. */
    private void assertShows(Node node, ToIntFunction<Vector2f> picture) {
        Shot shot;
        try (TestEngine engine = engine()) {
            shot = engine.render(easel.ui);
        }
        int checked = 0;
        Vector2f at = new Vector2f();
        for (int i = 0; i < SIZE * SIZE; i++) {
            int x = i % SIZE;
            int y = i / SIZE;
            int[] colors = IntStream.range(0, 9)
                    .map(near ->
                            node.screenToLocal(x + 1.5f * (near % 3) - 1, y + 1.5f * Math.floorDiv(near, 3) - 1, at)
                                    ? picture.applyAsInt(at)
                                    : CLEAR)
                    .distinct()
                    .toArray();
            if (colors.length == 1) {
                shot.shows(x, y, colors[0]);
                checked += colors[0] == CLEAR ? 0 : 1;
            }
        }
        assertThat(checked).isGreaterThan(2000);
    }

    private void assertSteadyWhenShrunk(Node node, int shrink, double percent) {
        try (TestEngine engine = engine()) {
            double expected = engine.render(easel.ui).area() / (shrink * shrink);
            assertThat(expected).isPositive();
            node.setLocalPosition(0, 0, -64f * shrink);
            for (int step = 0; step < 7; step++) {
                camera.setView(new Matrix4f().translation(step * shrink / 7f, step * shrink * 2 / 7f, 0));
                assertThat(engine.render(easel.ui).area()).isCloseTo(expected, withinPercentage(percent));
            }
        }
    }
}
