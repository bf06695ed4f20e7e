package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.testing.Stage;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RectTransformTest {
    private final Stage stage = new Stage();
    private final Node node = stage.screen.createChild("node");
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void anchorsPivotSizeAndPositionGiveTheRect() {
        node.setAnchorMin(0.2f, 0.3f)
                .setAnchorMax(0.6f, 0.9f)
                .setPivot(0.4f, 0.5f)
                .setSizeDelta(100, 300)
                .setAnchoredPosition(60, -200);

        assertWorldRect(node, 404, -26, 868, 948);
        assertThat(node.rect().x()).isCloseTo(-0.4f * 868, within(0.01f));
        assertNear(node.offsetMin(new Vector2f()), 20, -350);
        assertNear(node.offsetMax(new Vector2f()), 120, -50);
    }

    @Test
    void localPositionAlwaysFollowsFromAnchorsAndPivots() {
        Node child = node.createChild("child");
        for (int i = 0; i < 500; i++) {
            scramble(random.nextBoolean() ? node : child);
            Vector2f min = child.anchorMin(new Vector2f());
            Vector2f expected = child.anchorMax(new Vector2f())
                    .sub(min)
                    .mul(child.pivot(new Vector2f()))
                    .add(min)
                    .sub(node.pivot(new Vector2f()))
                    .mul(node.width(), node.height())
                    .add(child.anchoredPosition(new Vector2f()));
            Vector3f local = child.localPosition(new Vector3f());
            assertNear(expected, local.x, local.y);
        }
    }

    @Test
    void keepingTheRectLeavesEveryCornerInPlace() {
        for (int i = 0; i < 300; i++) {
            scramble(node);
            node.setLocalRotation(new Quaternionf().rotateXYZ(unit(), unit(), unit()));
            node.setLocalScale(unit() + 1, -unit());
            Vector3f[] before = node.worldCorners();

            node.setAnchorsKeepingRect(unit(), unit(), unit(), unit()).setPivotKeepingRect(unit(), unit());

            Vector3f[] after = node.worldCorners();
            for (int corner = 0; corner < 4; corner++) {
                assertThat(after[corner].distance(before[corner])).isLessThan(0.02f);
            }
        }
    }

    @Test
    void aNodeCanChangeParentWithoutMovingOnTheScreen() {
        Node other = stage.screen
                .createChild("other")
                .setSize(500, 20)
                .setRotationZ(1)
                .setLocalScale(-2, 2)
                .setAnchoredPosition(9, 9);
        Vector3f[] before =
                node.setAnchors(AnchorPreset.TOP_STRETCH).setRotationZ(0.3f).worldCorners();
        Vector3f[] after = node.setParent(other, true).worldCorners();
        for (int corner = 0; corner < 4; corner++) {
            assertThat(after[corner].distance(before[corner])).isLessThan(0.02f);
        }
        Vector3f corner = node.setPivot(0, 0).setScreenPosition(30, 40).worldCorners()[0];
        assertNear(new Vector2f(corner.x, corner.y), 30, 40);
    }

    @Test
    void rawChangesKeepTheOtherFieldsAndMoveTheRect() {
        node.setAnchors(AnchorPreset.BOTTOM_LEFT);
        assertWorldRect(node, -50, -50, 100, 100);
        node.setPivot(0, 0);
        assertWorldRect(node, 0, 0, 100, 100);
    }

    @Test
    void eachOffsetMovesOneCorner() {
        node.setAnchors(AnchorPreset.STRETCH).setPivot(0.3f, 0.8f).setOffsets(10, 20, -30, -40);
        assertWorldRect(node, 10, 20, 1880, 1020);
        node.setOffsetMin(new Vector2f(0, 0));
        assertWorldRect(node, 0, 0, 1890, 1040);
        node.setOffsetMax(5, 5);
        assertWorldRect(node, 0, 0, 1925, 1085);
    }

    @ParameterizedTest
    @CsvSource({
        "TOP_LEFT, 0, 980, 100, 100",
        "CENTER, 910, 490, 100, 100",
        "BOTTOM_RIGHT, 1820, 0, 100, 100",
        "TOP_STRETCH, 0, 980, 1920, 100",
        "STRETCH_RIGHT, 1820, 0, 100, 1080",
        "STRETCH, 0, 0, 1920, 1080"
    })
    void snappingPutsTheRectFlush(AnchorPreset preset, float x, float y, float width, float height) {
        assertWorldRect(node.setAnchoredPosition(7, 7).snapTo(preset), x, y, width, height);
    }

    @Test
    void sizeIsSetWhateverTheAnchors() {
        assertWorldRect(node.setAnchors(AnchorPreset.STRETCH).setSize(20, 10), 950, 535, 20, 10);
    }

    @Test
    void rotationIsCounterClockwiseAboutThePivotAndAfterScale() {
        node.setPivot(0, 0).setLocalScale(2, 1).setRotationZ((float) Math.PI / 2);

        Vector3f lowerRight = node.worldCorners()[3];
        assertNear(new Vector2f(lowerRight.x, lowerRight.y), 960, 740);
        assertThat(node.rotationZ()).isCloseTo((float) Math.PI / 2, within(1e-6f));
    }

    @Test
    void localPositionCarriesZAndMovesTheAnchoredPosition() {
        node.setAnchors(AnchorPreset.BOTTOM_LEFT).setLocalPosition(10, 20, 30);

        assertThat(node.localPosition(new Vector3f())).isEqualTo(new Vector3f(10, 20, 30));
        assertNear(node.anchoredPosition(new Vector2f()), 970, 560);
        assertThat(node.worldCorners()[0].z).isEqualTo(30);
    }

    @Test
    void stretchedDescendantsFollowTheScreenAtOnce() {
        Node grandchild = node.snapTo(AnchorPreset.STRETCH).createChild("inner").snapTo(AnchorPreset.TOP_STRETCH);
        stage.ui.setScreenSize(800, 600);
        assertWorldRect(grandchild, 0, 500, 800, 100);
    }

    @Test
    void numbersThatAreNotFiniteAreRefusedAndChangeNothing() {
        assertThatThrownBy(() -> node.setSizeDelta(Float.NaN, 1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("sizeDelta", "/Canvas/node", "NaN");
        assertThatThrownBy(() -> node.setAnchoredPosition(0, Float.POSITIVE_INFINITY))
                .hasMessageContaining("Infinity");
        assertThatThrownBy(() -> node.setLocalRotation(new Quaternionf(0, 0, 0, 0)))
                .hasMessageContaining("localRotation");
        assertThatThrownBy(() -> node.setLocalScale(1, 1, Float.NaN)).hasMessageContaining("localScale");
        assertWorldRect(node, 910, 490, 100, 100);
    }

    @Test
    void aRootCanvasCannotBeMoved() {
        assertThatThrownBy(() -> stage.screen.setAnchoredPosition(1, 1)).hasMessageContaining("follows the screen");
    }

    private void scramble(Node target) {
        switch (random.nextInt(6)) {
            case 0 -> target.setAnchors(unit(), unit(), unit(), unit());
            case 1 -> target.setPivot(unit(), unit());
            case 2 -> target.setSizeDelta(300 * unit(), 300 * unit());
            case 3 -> target.setLocalPosition(300 * unit(), 300 * unit(), unit());
            case 4 -> target.setOffsetMax(50 * unit(), 50 * unit());
            default -> target.setAnchoredPosition(300 * unit(), 300 * unit());
        }
    }

    private float unit() {
        return random.nextFloat();
    }

    private static void assertWorldRect(Node node, float x, float y, float width, float height) {
        Vector3f[] corners = node.worldCorners();
        assertNear(new Vector2f(corners[0].x, corners[0].y), x, y);
        assertNear(new Vector2f(corners[1].x, corners[1].y), x, y + height);
        assertNear(new Vector2f(corners[2].x, corners[2].y), x + width, y + height);
        assertNear(new Vector2f(node.width(), node.height()), width, height);
    }

    private static void assertNear(Vector2f actual, float x, float y) {
        assertThat(new float[] {actual.x, actual.y}).containsExactly(new float[] {x, y}, within(0.01f));
    }
}
