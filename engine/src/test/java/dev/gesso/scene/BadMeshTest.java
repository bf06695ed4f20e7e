package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.graphic.Image;
import dev.gesso.mesh.UIVertex;
import dev.gesso.mesh.VertexChannel;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.testing.Painter;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whatever a graphic does while it builds its mesh, its neighbours in the arena and in the frame come out whole. */
class BadMeshTest {
    private static final Consumer<VertexHelper> GOOD = mesh -> mesh.addQuad(0, 0, 5, 5, -1);

    private final Stage stage = new Stage();
    private final Image before = stage.addImage("before");
    private final Painter painter = stage.screen.createChild("painter").add(new Painter(GOOD));
    private final Image after = stage.addImage("after");
    private final List<Problem> problems = stage.expectProblems();

    @BeforeEach
    void settle() {
        stage.checkedFrame();
    }

    @Test
    void badIndices() {
        assertContained("names vertex 4, but the mesh has 4", GOOD.andThen(mesh -> mesh.addTriangle(0, 1, 4)));
        assertContained("names vertex -1", GOOD.andThen(mesh -> mesh.addTriangle(0, -1, 2)));
        assertContained("Index 9", GOOD.andThen(mesh -> mesh.setUIVertex(new UIVertex(), 9)));
    }

    @Test
    void numbersThatAreNotFinite() {
        Sprite sprite = Sprite.of(Texture.WHITE);
        assertContained("NaN", mesh -> mesh.addQuad(0, 0, Float.NaN, 1, -1));
        assertContained("NaN", mesh -> mesh.addVert(0, 0, -1, Float.NaN, 0));
        assertContained("NaN", mesh -> mesh.addSlicedSprite(0, 0, 1, 1, sprite, Float.NaN, true, -1));
        assertContained("Infinity", mesh -> mesh.addSlicedSprite(0, 0, 1 / 0f, 1, sprite, 1, true, -1));
        UIVertex vertex = new UIVertex();
        vertex.normal.y = Float.NEGATIVE_INFINITY;
        assertContained("-Infinity", mesh -> mesh.addVert(vertex));
    }

    @Test
    void exceptionsAndRunawayRecursion() {
        assertContained("boom", GOOD.andThen(mesh -> {
            throw new IllegalStateException("boom");
        }));
        assertContained("StackOverflowError", mesh -> recurse(1));
    }

    @Test
    void aMeshWithoutEnd() {
        assertContained("at most 1048576 vertices", mesh -> {
            while (true) {
                GOOD.accept(mesh);
            }
        });
    }

    @Test
    void reentry() {
        assertContained("cannot be called from", mesh -> stage.ui.update(0));
        assertContained("cannot be called from", mesh -> stage.gpu.capture(stage.ui));
    }

    @Test
    void aMeshThatAnotherThreadFills() {
        assertContained(
                "cannot use this Ui while",
                mesh -> CompletableFuture.runAsync(
                                () -> {
                                    for (int i = 0; i < 1000; i++) {
                                        mesh.addQuad(0, 0, 1, 1, -1);
                                    }
                                },
                                task -> new Thread(task).start())
                        .join());
    }

    @Test
    void aKeptHelperIsDead() {
        List<VertexHelper> kept = new ArrayList<>();
        painter.repaint(GOOD.andThen(kept::add));
        stage.frame();
        assertThatThrownBy(() -> GOOD.accept(kept.get(0))).hasMessageContaining("cannot be kept");
        assertThatThrownBy(() -> kept.get(0).addVert(0, 0, 0, 0, 0)).hasMessageContaining("cannot be kept");
    }

    @Test
    void aGraphicMayDestroyItselfAndReuseItsSlotWhileBuilding() {
        VertexHelper other = new VertexHelper();
        other.addQuad(-50, -50, 50, 50, -1);
        painter.repaint(mesh -> {
            painter.node().destroy();
            stage.addImage("heir").canvasRenderer().setMesh(other);
            mesh.addQuad(1, 2, 3, 4, 0xFF0000FF);
        });
        stage.checkedFrame();
        assertThat(problems).isEmpty();
    }

    @Test
    void theArenaMayGrowWhileAGraphicIsBuilding() {
        VertexHelper large = new VertexHelper();
        for (int i = 0; i < 5000; i++) {
            GOOD.accept(large);
        }
        painter.repaint(
                GOOD.andThen(mesh -> after.canvasRenderer().setMesh(large)).andThen(GOOD));
        assertThat(stage.drawn()).hasSize(2 + 4 + 10_000);
    }

    @Test
    void dataForADisabledChannelIsDroppedWithOneWarning() {
        UIVertex vertex = new UIVertex();
        vertex.uv2.x = 3;
        painter.repaint(GOOD.andThen(mesh -> mesh.setUIVertex(vertex, 0)));
        stage.checkedFrame();
        painter.setVerticesDirty();
        stage.checkedFrame();
        assertThat(problems).singleElement().satisfies(problem -> {
            assertThat(problem.level()).isEqualTo(Level.WARNING);
            assertThat(problem.message()).contains("/Canvas/painter", "setChannelEnabled(VertexChannel.UV2, true)");
        });

        stage.canvas.setChannelEnabled(VertexChannel.UV2, true);
        assertThat(stage.drawn().get(2).corners().get(0).extras()).contains(3f);
    }

    @Test
    void whatTheHandlerThrowsComesOutAfterTheUpdateIsDone() {
        stage.ui.setProblemHandler(problem -> {
            throw new IllegalStateException(problem.nodePath());
        });
        painter.repaint(mesh -> mesh.addTriangle(0, 0, 0));
        after.setVerticesDirty();
        assertThatThrownBy(stage::frame).hasMessage("/Canvas/painter");
        assertThat(stage.ui.statistics().meshRebuilds()).isEqualTo(2);
        assertThat(stage.drawn()).hasSize(4);
    }

    private void assertContained(String cause, Consumer<VertexHelper> paint) {
        List<Triangle> neighbours = new ArrayList<>(stage.gpu.triangles());
        neighbours.subList(2, 4).clear();
        before.setVerticesDirty();
        painter.repaint(paint);
        after.setVerticesDirty();

        Triangle.assertSame(stage.drawn(), neighbours);
        assertThat(problems).singleElement().satisfies(problem -> {
            assertThat(problem.nodePath()).isEqualTo("/Canvas/painter");
            assertThat(problem.message()).contains("Painter on /Canvas/painter", cause);
        });

        problems.clear();
        painter.repaint(GOOD);
        stage.checkedFrame();
    }

    private static int recurse(int depth) {
        return depth == 0 ? 0 : 1 + recurse(depth + 1);
    }
}
