package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gesso.graphic.Image;
import dev.gesso.testing.Garbage;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** Points are given from the screen's centre, where a new node of 100 by 100 is. */
class RaycastTest {
    private final Stage stage = new Stage();
    private final GraphicRaycaster raycaster = GraphicRaycaster.of(stage.ui);
    private final Image back = stage.addImage("back");
    private final Image front = stage.addImage("front");

    @Test
    void whatIsDrawnLastIsHitFirstWithNoUpdate() {
        Image child = back.node().createChild("child").add(new Image());
        assertThat(hitsAt(0, 0)).containsExactly(front, child, back);

        front.node().setAsFirstSibling();
        assertThat(hitsAt(0, 0)).containsExactly(child, back, front);

        back.node().setAnchoredPosition(200, 0);
        child.node().setSize(10, 10);
        assertThat(hitsAt(0, 0)).containsExactly(front);
        assertThat(hitsAt(220, 0)).containsExactly(back);
    }

    @Test
    void canvasesAreHitInTheirSortingOrder() {
        Canvas second = stage.ui.createCanvas();
        Image other = second.node().createChild("other").add(new Image());
        Canvas nested = back.node().add(new Canvas());
        nested.setSortingOrder(5);
        assertThat(hitsAt(0, 0)).containsExactly(other, front, back);

        nested.setOverrideSorting(true);
        second.setSortingOrder(-1);
        assertThat(hitsAt(0, 0)).containsExactly(back, front, other);
    }

    @Test
    void overlaysAreHitFirstAndOtherCanvasesFromNearToFar() {
        Camera camera = squareCamera();
        Image near = inWorld(camera, -540);
        Image far = inWorld(camera, -1080);
        inWorld(camera, 540);
        Canvas plane = stage.ui.createCanvas();
        plane.setRenderMode(RenderMode.screenSpace(camera, 800));
        Image between = plane.node().createChild("between").setSize(80, 80).add(new Image());
        assertThat(hitsAt(20, 0)).containsExactly(front, back, near, between, far);
        assertThat(hitsAt(30, 0)).containsExactly(front, back, near, between);

        camera.setView(new Matrix4f().translation(400, 0, 0));
        assertThat(hitsAt(0, 0)).containsExactly(front, back, between);
        assertThat(hitsAt(200, 0)).containsExactly(far);
        assertThat(hitsAt(400, 0)).containsExactly(near);
    }

    @Test
    void aCanvasInTheWorldIsHitFromTheSideThatReadsProperly() {
        stage.canvas.setEnabled(false);
        Image sign = inWorld(squareCamera(), -540);
        sign.canvas().node().setLocalRotation(new Quaternionf().rotateY(3));
        assertThat(hitsAt(0, 0)).isEmpty();
        sign.canvas().node().setLocalScale(-1, 1);
        assertThat(hitsAt(0, 0)).containsExactly(sign);
    }

    @Test
    void whatIsLiftedTowardsACameraIsHitWhereItShows() {
        stage.canvas.setRenderMode(RenderMode.screenSpace(squareCamera(), 100));
        front.node().setLocalPosition(0, 0, 270);
        assertThat(hitsAt(95, 0)).containsExactly(front);
        assertThat(hitsAt(105, 0)).isEmpty();
    }

    @Test
    void rectsSideBySideShareNoPoint() {
        back.node().setAnchoredPosition(100, 0);
        assertThat(hitsAt(-50, -50)).containsExactly(front);
        assertThat(hitsAt(50, 0)).containsExactly(back);
        assertThat(hitsAt(0, 50)).isEmpty();
    }

    @Test
    void aTurnedAndScaledRectIsHitWhereItShows() {
        stage.canvas.setScaleFactor(2);
        front.node().setRotationZ((float) Math.PI / 4);
        assertThat(hitsAt(135, 0)).containsExactly(front);
        assertThat(hitsAt(90, 90)).containsExactly(back);

        front.node().setLocalScale(0, 1);
        assertThat(hitsAt(0, 0)).containsExactly(back);
    }

    @Test
    void nothingIsHitOffTheScreen() {
        front.node().setSize(9000, 9000);
        assertThat(raycaster.raycast(0, 0)).isSameAs(front);
        assertThat(raycaster.raycast(-1, 0)).isNull();
        assertThat(raycaster.raycast(0, 1080)).isNull();
        assertThat(raycaster.raycast(Float.NaN, 0)).isNull();
    }

    @Test
    void onlyTargetsThatAreDrawnAreHit() {
        Canvas canvas = front.node().add(new Canvas());
        List<Switch> switches = List.of(
                front::setRaycastTarget,
                front::setEnabled,
                front.node()::setActive,
                canvas::setEnabled,
                on -> front.canvasRenderer().setCulled(!on),
                on -> front.node().setSize(on ? 100 : -100, 100));
        for (Switch each : switches) {
            each.set(false);
            assertThat(hitsAt(0, 0)).containsExactly(back);
            each.set(true);
            assertThat(hitsAt(0, 0)).containsExactly(front, back);
        }
        front.node().destroy();
        assertThat(hitsAt(0, 0)).containsExactly(back);
        assertThat(front.raycast(960, 540)).isFalse();
    }

    @Test
    void aGraphicsOwnRaycastIgnoresWhatIsInFront() {
        assertThat(back.raycast(960, 540)).isTrue();
        assertThat(back.raycast(860, 540)).isFalse();
    }

    @Test
    void paddingMovesEachEdge() {
        assertThat(hitsAt(-45, 0)).contains(front);
        front.setRaycastPadding(10, -20, -30, 40);
        assertThat(front.raycastPadding(new Vector4f())).isEqualTo(new Vector4f(10, -20, -30, 40));
        assertThat(hitsAt(-45, 0)).containsExactly(back);
        assertThat(hitsAt(0, 15)).containsExactly(back);
        assertThat(hitsAt(75, -65)).containsExactly(front);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> front.setRaycastPadding(0, Float.NaN, 0, 0))
                .withMessageContaining("/Canvas/front");
    }

    @Test
    void aGroupThatBlocksNoRaycastsLetsThemThroughButAFadedOneDoesNot() {
        CanvasGroup group = front.node().add(new CanvasGroup());
        Image child = front.node().createChild("child").add(new Image());
        group.setAlpha(0);
        assertThat(hitsAt(0, 0)).containsExactly(child, front, back);

        group.setBlocksRaycasts(false);
        assertThat(hitsAt(0, 0)).containsExactly(back);

        child.node().add(new CanvasGroup()).setIgnoreParentGroups(true);
        assertThat(hitsAt(0, 0)).containsExactly(child, back);
    }

    @Test
    void aBackFaceIsNotHitButAMirrorImageIs() {
        back.node().setLocalScale(-1, 1);
        front.node().setLocalRotation(new Quaternionf().rotateY(3));
        assertThat(hitsAt(0, 0)).containsExactly(back);

        Image turnedBack = front.node().createChild("reverse").add(new Image());
        turnedBack.node().setLocalRotation(new Quaternionf().rotateY(3)).setLocalScale(1, -1);
        assertThat(hitsAt(0, 0)).containsExactly(turnedBack, back);

        raycaster.setIgnoreReversedGraphics(false);
        assertThat(hitsAt(0, 0)).containsExactly(turnedBack, front, back);
    }

    @Test
    void theAlphaThresholdFollowsTheSpriteAsItIsDrawn() {
        // Opaque in the upper left quarter of a sprite that is part of a larger texture.
        Texture texture = Texture.generate(40, 20, (x, y) -> x >= 20 && x < 30 && y < 10 ? 0xFF : 0x40);
        front.setSprite(Sprite.of(texture, 20, 0, 20, 20).withBorder(10, 0, 0, 10));
        front.setColor(0);
        Image child = front.node().createChild("child").add(new Image());
        assertThat(hitsAt(25, 25)).contains(front);

        front.setAlphaHitTestMinimumThreshold(0.5f);
        assertThat(hitsAt(-25, 25)).contains(front);
        assertThat(hitsAt(25, 25)).containsExactly(child, back);
        assertThat(hitsAt(-25, -25)).containsExactly(child, back);

        front.setType(Image.Type.SLICED);
        assertThat(hitsAt(-25, 25)).containsExactly(child, back);
        assertThat(hitsAt(-45, 45)).contains(front);
        stage.checkedFrame();
        assertThat(hitsAt(-45, 45)).contains(front);
        assertThatIllegalArgumentException().isThrownBy(() -> front.setAlphaHitTestMinimumThreshold(128));
    }

    @Test
    void aFilterSpeaksForItsSubtreeDownToACanvasThatOverridesSorting() {
        front.node().setAnchoredPosition(20, 0);
        Filter filter = front.node().add(new Filter((x, y) -> x > 0));
        Image child =
                front.node().createChild("child").setAnchoredPosition(-20, 0).add(new Image());
        assertThat(hitsAt(25, 0)).containsExactly(child, front, back);
        assertThat(hitsAt(15, 0)).containsExactly(back);

        child.node().add(new Canvas()).setOverrideSorting(true);
        assertThat(hitsAt(15, 0)).containsExactly(child, back);

        filter.setEnabled(false);
        assertThat(hitsAt(15, 0)).containsExactly(child, front, back);
    }

    @Test
    void aFilterThatFailsIsReportedAndRefuses() {
        List<Problem> problems = stage.expectProblems();
        front.node().add(new Filter((x, y) -> raycaster.raycast(x, y) == null));
        assertThat(raycaster.raycast(960, 540)).isSameAs(back);
        assertThat(problems)
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("Filter on /Canvas/front", "from within another");
    }

    @Test
    void aFilterMayDestroyTheTree() {
        Image middle = back.node().createChild("middle").add(new Image());
        middle.node().add(new Filter((x, y) -> {
            front.node().destroy();
            back.node().destroy();
            return true;
        }));
        assertThat(raycaster.raycastAll(960, 540, new ArrayList<>())).isEmpty();
        Image later = stage.addImage("later");
        assertThat(hitsAt(0, 0)).containsExactly(later);
    }

    @Test
    void aFilterMayDestroyTheCanvasesBehindItsOwn() {
        Node popup = stage.ui.createCanvas().node();
        popup.add(new Image());
        popup.add(new Filter((x, y) -> {
            stage.screen.destroy();
            return false;
        }));
        assertThat(hitsAt(0, 0)).isEmpty();
    }

    @Test
    void theIndexLetsGoOfAScreenThatAHiddenOneHasReplaced() {
        WeakReference<Node> old = new WeakReference<>(addScreen());
        assertThat(hitsAt(0, 0)).hasSize(3);

        stage.ui.root().child(1).destroy();
        addScreen().setActive(false);
        stage.frame();

        assertThat(hitsAt(0, 0)).containsExactly(front, back);
        assertThat(Garbage.isCollected(old)).isTrue();
    }

    private Node addScreen() {
        Node screen = stage.ui.createCanvas().node();
        Node group = screen.createChild("group");
        group.add(new CanvasGroup());
        group.add(new Image());
        return screen;
    }

    @Test
    void aCallbackSeesChangesThatOthersHaveNotHeardOfYet() {
        Image child =
                front.node().createChild("child").snapTo(AnchorPreset.STRETCH).add(new Image());
        assertThat(hitsAt(90, 0)).isEmpty();
        List<Graphic> seen = new ArrayList<>();
        front.node().add(new UIBehaviour() {
            @Override
            protected void onRectTransformDimensionsChange() {
                seen.addAll(hitsAt(90, 0));
            }
        });
        front.node().setSize(200, 200);
        assertThat(seen).containsExactly(child, front);
    }

    @Test
    void aTreeOfTheGreatestDepthCanBeHit() {
        Node node = front.node();
        while (node.depth() < Node.MAX_DEPTH) {
            node = node.createChild("deep");
            if (node.depth() % 16 == 0) {
                node.add(new RectMask2D());
            }
        }
        Image deepest = node.add(new Image());
        assertThat(hitsAt(0, 0)).containsExactly(deepest, front, back);
    }

    /** A unit is a pixel at a distance of 540. */
    private static Camera squareCamera() {
        return new Camera().setProjection(new Matrix4f().perspective((float) Math.PI / 2, 16f / 9, 1, 5000, true));
    }

    private Image inWorld(Camera camera, float z) {
        Canvas canvas = stage.ui.createCanvas();
        canvas.setRenderMode(RenderMode.worldSpace(camera));
        return canvas.node().setLocalPosition(0, 0, z).createChild("at " + z).add(new Image());
    }

    private List<Graphic> hitsAt(float x, float y) {
        List<Graphic> hits = raycaster.raycastAll(960 + x, 540 + y, new ArrayList<>());
        assertThat(raycaster.raycast(960 + x, 540 + y)).isSameAs(hits.isEmpty() ? null : hits.get(0));
        return hits;
    }

    private interface Switch {
        void set(boolean on);
    }

    private static final class Filter extends UIBehaviour implements CanvasRaycastFilter {
        private final CanvasRaycastFilter rule;

        Filter(CanvasRaycastFilter rule) {
            this.rule = rule;
        }

        @Override
        public boolean isRaycastLocationValid(float x, float y) {
            return rule.isRaycastLocationValid(x, y);
        }
    }
}
