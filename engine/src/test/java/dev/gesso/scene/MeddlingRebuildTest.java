package dev.gesso.scene;

import dev.gesso.effect.Outline;
import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Hundreds of scattered meshes are rebuilt in place, while some of them edit the tree from inside the loop. */
class MeddlingRebuildTest {
    private final Stage stage = new Stage();
    private final List<Node> nodes = new ArrayList<>();
    private SplittableRandom random = new SplittableRandom(0);
    private boolean meddling;

    private final class Meddler extends Image {
        @Override
        protected void onPopulateMesh(VertexHelper mesh) {
            super.onPopulateMesh(mesh);
            if (meddling && random.nextInt(40) == 0) {
                edit(random.nextBoolean() && !isDestroyed() ? node() : anyNode());
            }
        }
    }

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("gesso.seeds", 3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void thePictureIsThatOfTheTree(long seed) {
        random = new SplittableRandom(seed);
        for (int i = 0; i < 1000; i++) {
            create();
        }
        for (int frame = 0; frame < 20; frame++) {
            for (int i = 0; i < 700; i++) {
                Graphic graphic = anyNode().graphic();
                if (graphic != null) {
                    graphic.setColor(random.nextInt() | 0xFF);
                }
            }
            meddling = frame % 2 == 1;
            stage.frame();
            meddling = false;
            stage.checkedFrame();
        }
    }

    private Node anyNode() {
        return nodes.get(random.nextInt(nodes.size()));
    }

    private Node create() {
        Node node = stage.screen.createChild("image").setSize(4, 4);
        node.setAnchoredPosition(random.nextInt(200), random.nextInt(200)).add(new Meddler());
        nodes.add(node);
        return node;
    }

    private void edit(Node node) {
        switch (random.nextInt(8)) {
            case 0, 1 -> {
                nodes.remove(node);
                node.destroy();
            }
            case 2 -> create().setSiblingIndex(node.siblingIndex());
            case 3 -> node.setActive(!node.isActiveSelf());
            case 4 -> node.setSize(random.nextInt(-4, 8), 4);
            case 5 -> node.setAsFirstSibling();
            case 6 -> create().add(new Outline());
            default ->
                create().setSiblingIndex(node.siblingIndex())
                        .component(Meddler.class)
                        .setMaterial(Material.of(BlendMode.ADDITIVE));
        }
    }
}
