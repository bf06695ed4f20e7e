package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.material.BoxStyle;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import org.junit.jupiter.api.Test;

/** What a mask hides takes no hits. The window is 100 by 100, and points are given from its centre. */
class MaskRaycastTest {
    /** From left to right: clear, faint, and opaque twice. */
    private static final Sprite STRIPES =
            Sprite.of(Texture.fromPixels(4, 1, new int[] {0, 0xFFFFFF40, 0xFFFFFFFF, 0xFFFFFFFF}));

    private final Stage stage = new Stage();
    private final Node window = stage.screen.createChild("window");
    private final Image content =
            window.createChild("content").setSize(400, 400).add(new Image());

    @Test
    void aRectMaskMayBePaddedRoundedAndTurned() {
        RectMask2D clip = window.add(new RectMask2D());
        assertThat(isHit(45, 45)).isTrue();
        assertThat(isHit(55, 0)).isFalse();

        clip.setPadding(10, 0, -10, 0);
        assertThat(isHit(55, 0)).isTrue();
        assertThat(isHit(-45, 0)).isFalse();

        clip.setCornerRadius(30);
        assertThat(isHit(55, 45)).isFalse();
        assertThat(isHit(30, 45)).isTrue();

        window.setRotationZ((float) Math.PI / 2);
        assertThat(isHit(0, 55)).isTrue();
        assertThat(isHit(55, 0)).isFalse();

        clip.setEnabled(false);
        assertThat(isHit(150, 150)).isTrue();
    }

    @Test
    void whatIgnoresAMaskIsHitOutsideIt() {
        window.add(new RectMask2D());
        assertThat(isHit(150, 0)).isFalse();
        content.setMaskable(false);
        assertThat(isHit(150, 0)).isTrue();
        content.setMaskable(true);
        assertThat(isHit(150, 0)).isFalse();
        content.node().add(new Canvas()).setOverrideSorting(true);
        assertThat(isHit(150, 0)).isTrue();
    }

    @Test
    void whatHasScrolledIntoViewIsHitBeforeTheNextUpdate() {
        window.add(new RectMask2D());
        content.node().setAnchoredPosition(0, 1000);
        stage.frame();
        assertThat(content.canvasRenderer().isCulled()).isTrue();
        content.node().setAnchoredPosition(0, 0);
        assertThat(isHit(0, 0)).isTrue();
    }

    @Test
    void aRowThatMovesAwayFromTheRestOfItsListIsHit() {
        window.add(new RectMask2D());
        content.node().setSize(10, 10).add(new CanvasGroup());
        Image row = content.node().createChild("row").setSize(10, 10).add(new Image());
        Stage.addImages(stage.screen, 10).forEach(other -> other.node().setAnchoredPosition(500, 0));
        assertThat(hitAt(0, 0)).isSameAs(row);
        row.node().setAnchoredPosition(30, 30);
        assertThat(hitAt(30, 30)).isSameAs(row);
    }

    @Test
    void aMaskLetsHitsThroughWhereItsSpriteHasAlpha() {
        Image shape = window.add(new Image(STRIPES));
        window.add(new Mask()).setShowMaskGraphic(false);
        assertThat(hitAt(-40, 0)).isSameAs(shape);
        assertThat(isHit(-10, 0)).isTrue();
        assertThat(isHit(60, 0)).isFalse();

        shape.setAlphaHitTestMinimumThreshold(0.5f);
        assertThat(hitAt(-10, 0)).isNull();
        shape.setRaycastTarget(false);
        assertThat(isHit(-10, 0)).isTrue();

        shape.setEnabled(false);
        assertThat(isHit(60, 0)).isTrue();
    }

    @Test
    void anInvertedMaskTakesNoHitsInItsHole() {
        window.add(new Image(STRIPES));
        Mask mask = window.add(new Mask());
        mask.setInverted(true);
        assertThat(isHit(-40, 0)).isTrue();
        assertThat(isHit(-10, 0)).isFalse();
        assertThat(isHit(60, 0)).isTrue();

        mask.setSoft(true);
        assertThat(isHit(-10, 0)).isTrue();
        assertThat(isHit(10, 0)).isFalse();
    }

    @Test
    void aMaskFollowsItsMeshBeforeAndAfterAnUpdate() {
        Image shape = window.add(new Image(Sprite.of(Texture.WHITE), Image.Type.FILLED));
        window.add(new Mask());
        stage.frame();
        shape.setFillAmount(0.25f);
        for (int round = 0; round < 2; round++) {
            assertThat(isHit(-20, -20)).isTrue();
            assertThat(isHit(20, -20)).isFalse();
            stage.checkedFrame();
        }
    }

    @Test
    void aBoxMasksByItsOutline() {
        window.add(new Box(BoxStyle.PLAIN.withCornerRadii(50, 0, 0, 0).withShadow(0, 0, 30, 0xFF)));
        window.add(new Mask());
        assertThat(isHit(-45, 45)).isFalse();
        assertThat(isHit(45, 45)).isTrue();
        assertThat(isHit(-45, -45)).isTrue();
        assertThat(isHit(55, 0)).isFalse();
    }

    @Test
    void aTextMasksByItsGlyphsBoxes() {
        Text text = window.add(new Text());
        text.setText("H");
        window.add(new Mask());
        assertThat(isHit(-45, 40)).isTrue();
        assertThat(isHit(0, 0)).isFalse();
    }

    @Test
    void twelveMasksInAScrollViewLeaveTheirIntersection() {
        window.add(new RectMask2D());
        Node inner = window.createChild("scrolled").setAnchoredPosition(0, 30);
        for (int depth = 0; depth < 12; depth++) {
            inner = inner.createChild("mask").setAnchoredPosition(5, 0);
            inner.add(new Image()).setRaycastTarget(false);
            inner.add(depth % 2 == 0 ? new Mask() : new RectMask2D());
        }
        content.node().setParent(inner);
        for (int x = -69; x < 120; x += 2) {
            for (int y = -69; y < 100; y += 2) {
                assertThat(isHit(x, y)).isEqualTo(x > 10 && x < 50 && y > -20 && y < 50);
            }
        }
    }

    private boolean isHit(float x, float y) {
        return hitAt(x, y) == content;
    }

    private Graphic hitAt(float x, float y) {
        return GraphicRaycaster.of(stage.ui).raycast(960 + x, 540 + y);
    }
}
