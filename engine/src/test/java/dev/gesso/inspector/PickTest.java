package dev.gesso.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.Button;
import dev.gesso.event.EventTrigger;
import dev.gesso.event.Key;
import dev.gesso.scene.Camera;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.RenderMode;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class PickTest extends InspectorFixture {
    @Test
    void aPickDoesNotReachTheApplicationButTheNextClickDoes() {
        Button button = Button.create(screen, "Fire");
        List<String> heard = new ArrayList<>();
        button.onClick(() -> heard.add("click"));
        EventTrigger.onEnter(button.node(), event -> heard.add("enter"));
        Vector2f point = user.centerOf(button.node());

        tool("Pick");
        user.moveTo(point);
        assertThat(user.press()).isTrue();
        assertThat(heard).isEmpty();
        assertThat(user.release()).isTrue();

        assertThat(inspector.selected()).isSameAs(button.label().node());
        assertThat(heard).doesNotContain("click");
        user.click(point);
        assertThat(heard).contains("click");
    }

    @Test
    void picksWhatIsSeenThoughItTakesNoHits() {
        Node seen = image(screen, "seen").setRotationZ(0.5f);
        Objects.requireNonNull(seen.graphic()).setRaycastTarget(false);
        screen.createChild("empty");
        screen.createChild("blank").add(new Text(""));
        image(screen, "inactive").setActive(false);
        image(screen, "faded").add(new CanvasGroup()).setAlpha(0);
        Node clip = screen.createChild("clip").setAnchoredPosition(200, 0);
        clip.add(new RectMask2D());
        image(clip, "clipped").setAnchoredPosition(-200, 0);

        assertThat(pick(0)).isSameAs(seen);
    }

    @Test
    void theWheelGoesDeeperInDrawOrderAndThenToNodesThatDrawNothing() {
        Canvas front = screen.createChild("popup").add(new Canvas());
        front.setOverrideSorting(true);
        front.setSortingOrder(5);
        Node top = image(front.node(), "top");
        Node back = image(screen, "back");

        assertThat(pick(0)).isSameAs(top);
        assertThat(pick(1)).isSameAs(back);
        assertThat(pick(2)).isSameAs(front.node());
        assertThat(pick(50)).isSameAs(screen);
    }

    @Test
    void picksAndMarksANodeInTheWorld() {
        Camera camera = new Camera();
        camera.set(
                new Matrix4f().lookAt(1, 1, 3, 0, 0, 0, 0, 1, 0),
                new Matrix4f().perspective(1, 16 / 9f, 0.1f, 100, true));
        Canvas sign = ui.createCanvas();
        sign.setRenderMode(RenderMode.worldSpace(camera));
        Node face = image(sign.node().setLocalScale(0.01f), "face");
        ui.setContentScale(1.5f);

        assertThat(pick(0)).isSameAs(face);
        assertThat(user.centerOf(user.find("Selection/Pivot")).distance(user.centerOf(face)))
                .isLessThan(0.01f);

        sign.node().setLocalPosition(2, 2, 6);
        frames(2);
        assertThat(Objects.requireNonNull(ui.root().find("Inspector/Selection/Rect"))
                        .isActiveSelf())
                .isFalse();
    }

    @Test
    void escapeEndsPickingWithNothingPicked() {
        image(screen, "image");
        tool("Pick");

        assertThat(user.tap(Key.ESCAPE)).isTrue();

        user.click(user.centerOf(screen));
        assertThat(inspector.selected()).isNull();
    }

    @Test
    void escapeStillEndsPickingAfterAClickOnThePanel() {
        image(screen, "image");
        tool("Pick");
        tool("Dock");

        assertThat(user.tap(Key.ESCAPE)).isTrue();

        user.click(user.centerOf(screen));
        assertThat(inspector.selected()).isNull();
    }

    @Test
    void aFingerPicks() {
        Node image = image(screen, "image");
        tool("Pick");

        user.events().touchDown(0, 640, 360);
        user.events().touchUp(0);

        assertThat(inspector.selected()).isSameAs(image);
    }

    private @Nullable Node pick(int deeper) {
        tool("Pick");
        user.moveTo(user.centerOf(screen));
        user.scroll(-deeper);
        user.press();
        user.release();
        return inspector.selected();
    }
}
