package dev.gesso.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.gesso.control.Button;
import dev.gesso.control.InputField;
import dev.gesso.control.Theme;
import dev.gesso.event.Key;
import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.testing.Garbage;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import dev.gesso.text.layout.TextFormat;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class InspectorTest extends InspectorFixture {
    @Test
    void hiddenItLeavesNothingBehind() {
        Node image = image(screen, "image");
        inspector.select(image);
        inspector.setFlashesRebuilds(true);
        frames(10);

        tool("Close");
        frames(2);

        assertThat(inspector.isShown()).isFalse();
        assertThat(ui.root().childCount()).isOne();
        assertThat(gpu.triangles()).hasSize(2);
        assertThat(ui.needsFrame()).isFalse();

        inspector.toggle();
        assertThat(text("Content/Name")).isEqualTo("image");
    }

    @Test
    void closedItHoldsOnToNoNodeThatHasBeenDestroyed() {
        WeakReference<Node> inspected = new WeakReference<>(screen.createChild("inspected"));
        inspector.select(screen.child(0));
        tool("Close");

        screen.child(0).destroy();
        frames(2);

        assertThat(Garbage.isCollected(inspected)).isTrue();
    }

    @Test
    void anIdleApplicationIsNotShownAsAnimating() {
        tool("Frame");
        frames(60);

        frames(20, () -> {
            assertThat(ui.isAnimating()).isFalse();
            assertThat(ui.statistics().tweenNanos()).isZero();
        });
    }

    @Test
    void aGroupOnTheRootNeitherFadesNorLocksIt() {
        CanvasGroup group = ui.root().add(new CanvasGroup());
        group.setAlpha(0);
        group.setInteractable(false);
        group.setBlocksRaycasts(false);

        tool("Flash");

        assertThat(inspector.flashesRebuilds()).isTrue();
        assertThat(group.interactable()).isFalse();
        assertThat(user.find("Panel", Graphic.class).canvasRenderer().inheritedAlpha())
                .isOne();
    }

    @Test
    void onAShortScreenTheBatchesCanBeScrolledTo() {
        Node image = image(screen, "image");
        ui.setScreenSize(640, 360);
        tool("Frame");
        frames(10);

        user.hover(user.find("Frame, ms mean"));
        user.scroll(-30);
        frames(60);
        user.click(user.findText("Canvas / image"));

        assertThat(inspector.selected()).isSameAs(image);
    }

    @Test
    void aHostThatSleepsGetsTheLastChangeShownAndThenSleeps() {
        Node image = image(screen, "image");
        inspector.select(image);
        inspector.setFlashesRebuilds(true);
        InputField width = user.find("End X", InputField.class);
        frames(1);
        image.setWidth(33);

        for (int i = 0; i < 100 && ui.needsFrame(); i++) {
            frames(1);
        }

        assertThat(ui.needsFrame()).isFalse();
        assertThat(width.text()).isEqualTo("33");
        assertThat(flashQuads()).isZero();
    }

    @Test
    void aChoiceFromCodeWakesAHostThatSleeps() {
        frames(20);
        for (int i = 0; i < 100 && ui.needsFrame(); i++) {
            frames(1);
        }
        assertThat(ui.needsFrame()).isFalse();

        inspector.select(screen);

        assertThat(ui.needsFrame()).isTrue();
    }

    @Test
    void theFiguresAreTheApplicationsAlone() {
        List<Image> images = Stage.addImages(screen, 10);
        Runnable recolour = () -> images.subList(0, 3).forEach(image -> image.setColor(image.color() ^ 0x100));
        inspector.hide();
        frames(3, recolour);
        int bytes = ui.statistics().uploadedBytes();
        inspector.show();
        inspector.setFlashesRebuilds(true);
        tool("Frame");
        frames(20, recolour);

        frames(2 * FrameHistory.FRAMES, () -> {
            assertThat(ui.statistics().meshRebuilds()).isEqualTo(3);
            assertThat(ui.statistics().materialRebuilds()).isZero();
            recolour.run();
        });

        assertThat(text("Meshes rebuilt mean")).isEqualTo("3.0");
        assertThat(text("Meshes rebuilt peak")).isEqualTo("3");
        assertThat(text("Materials updated peak")).isEqualTo("0");
        assertThat(text("Upload, KiB peak")).isEqualTo(String.format(Locale.ROOT, "%.2f", bytes / 1024f));
        assertThat(text("Frame, ms mean")).isEqualTo("16.7");
        assertThat(text("Footer/Batches")).isEqualTo("1");
    }

    @Test
    void aSlowFrameShowsAsThePeak() {
        tool("Frame");
        frames(20);
        ui.update(0.25f);
        frames(20);

        assertThat(text("Frame, ms peak")).isEqualTo("250.0");
    }

    @Test
    void flashesWhatRebuiltAndNotWhatMovedOrItself() {
        Node resized = image(screen, "resized");
        Node moved = image(screen, "moved");
        frames(2);
        tool("Flash");
        tool("Frame");
        frames(10);
        assertThat(flashQuads()).isZero();

        resized.setSize(40, 20);
        moved.setAnchoredPosition(200, 0);
        frames(3);

        assertThat(flashQuads()).isEqualTo(5);
        assertThat(flashMesh().bounds(new Vector4f())).isEqualTo(new Vector4f(619, 349, 661, 371));
        frames(40);
        assertThat(flashQuads()).isZero();
    }

    @Test
    void flashesAreLimitedAndGoWithTheirGraphics() {
        Node many = screen.createChild("many");
        Stage.addImages(many, 2 * Flashes.MOST);
        inspector.setFlashesRebuilds(true);
        frames(1);
        assertThat(flashQuads()).isEqualTo(5 * Flashes.MOST);

        many.destroy();
        frames(3);
        assertThat(flashQuads()).isZero();
    }

    @Test
    void listsWhyEachBatchBrokeAndSelectsItsFirstGraphic() {
        image(screen, "plain");
        Node glow = image(screen, "glow");
        Objects.requireNonNull(glow.graphic()).setMaterial(Material.of(BlendMode.MULTIPLY));
        tool("Frame");
        frames(20);

        assertThat(column("Batches/List", "Reason")).containsExactly("The first", "Blend mode: multiply");
        assertThat(column("Batches/List", "Path")).containsExactly("Canvas / plain", "Canvas / glow");
        user.click(user.findText("Canvas / glow"));
        assertThat(inspector.selected()).isSameAs(glow);

        glow.destroy();
        frames(20);
        assertThat(column("Batches/List", "Reason")).containsExactly("The first");
    }

    @Test
    void looksTheSameInAnyTheme() {
        Node node = screen.createChild("node");
        inspector.select(node);
        List<Triangle> dark = pictureWhileEditing();

        inspector.hide();
        Theme.LIGHT
                .withCornerRadius(0)
                .withFont(TextFormat.DEFAULT.withSize(30))
                .applyTo(ui);
        inspector.show();

        Triangle.assertSame(pictureWhileEditing(), dark);
    }

    @Test
    void theApplicationsNavigationNeverEntersIt() {
        Button only = Button.create(screen, "Only");
        inspector.select(only.node());
        user.step();
        only.select();

        user.tap(Key.TAB);
        user.tap(Key.RIGHT);

        assertThat(only.isSelected()).isTrue();
    }

    @Test
    void docksOnEitherSideAndSurvivesAnyScreen() {
        inspector.select(image(screen, "image"));
        tool("Dock");
        assertThat(user.pointOf(user.find("Panel"), 0, 0).x).isZero();

        for (int size : new int[] {0, 30, 300, 720}) {
            ui.setScreenSize(size, size);
            frames(8);
        }
        assertThat(column("Tree", "Name")).containsExactly("Canvas", "image");
    }

    @Test
    void refusesToInspectWhatIsNotTheApplications() {
        for (Node node :
                List.of(ui.root(), user.find("Panel"), new Ui().createCanvas().node())) {
            assertThatIllegalArgumentException().isThrownBy(() -> inspector.select(node));
        }
    }

    @Test
    void watchingASteadyApplicationMakesNoGarbage() {
        Image image = image(screen, "image").component(Image.class);
        inspector.select(Objects.requireNonNull(image).node());
        inspector.setFlashesRebuilds(true);
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long allocated = -1;
        for (int round = 0; round < 200 && allocated != 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                image.setColor(image.color() ^ 0x100);
                user.step();
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isZero();
    }

    private List<Triangle> pictureWhileEditing() {
        user.click(user.find("Start X"));
        user.tap(Key.TAB);
        user.find("Footer").setActive(false);
        frames(8);
        return gpu.triangles();
    }

    private int flashQuads() {
        return flashMesh().currentIndexCount() / 6;
    }

    private VertexHelper flashMesh() {
        Node node = Objects.requireNonNull(ui.root().find("Inspector/Flashes"));
        return Objects.requireNonNull(node.graphic()).canvasRenderer().getMesh(new VertexHelper());
    }
}
