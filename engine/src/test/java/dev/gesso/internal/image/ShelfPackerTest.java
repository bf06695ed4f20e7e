package dev.gesso.internal.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ShelfPackerTest {
    private static final int SIZE = 64;

    private final ShelfPacker packer = new ShelfPacker(SIZE, 4);

    @Test
    void rectanglesOfAboutOneHeightShareAShelf() {
        assertThat(List.of(place(10, 15), place(10, 16), place(10, 20)))
                .extracting(tile -> tile.left + "," + tile.top)
                .containsExactly("0,0", "10,0", "0,16");
    }

    @Test
    void theLayerCountDoublesUpToTheLimit() {
        List<Integer> counts = new ArrayList<>();
        while (packer.place(new ShelfPacker.Tile(), SIZE, SIZE)) {
            counts.add(packer.layerCount());
        }

        assertThat(counts).containsExactly(1, 2, 4, 4);
    }

    @Test
    void freedNeighboursJoin() {
        ShelfPacker.Tile first = place(20, 8);
        ShelfPacker.Tile second = place(20, 8);
        place(20, 8);
        packer.remove(second);
        packer.remove(first);

        assertThat(place(40, 8)).extracting(tile -> tile.left, tile -> tile.top).containsExactly(0, 0);
    }

    @Test
    void randomTilesNeverOverlapAndLeaveNothingBehind() {
        SplittableRandom random = new SplittableRandom(1);
        List<ShelfPacker.Tile> tiles = new ArrayList<>();
        BitSet taken = new BitSet();
        int refusals = 0;
        for (int step = 0; step < 5000; step++) {
            ShelfPacker.Tile tile = new ShelfPacker.Tile();
            if (!tiles.isEmpty() && random.nextInt(5) < 2) {
                tile = tiles.remove(random.nextInt(tiles.size()));
                taken.andNot(texels(tile));
                packer.remove(tile);
            } else if (packer.place(tile, 1 + random.nextInt(30), 1 + random.nextInt(30))) {
                assertThat(Math.max(tile.left + tile.width, tile.top + tile.height))
                        .isLessThanOrEqualTo(SIZE);
                assertThat(taken.intersects(texels(tile))).isFalse();
                taken.or(texels(tile));
                tiles.add(tile);
            } else {
                refusals++;
            }
        }
        tiles.forEach(packer::remove);

        assertThat(refusals).as("the packer was full at times").isPositive();
        assertThat(packer.layerCount()).isZero();
        assertThat(place(SIZE, SIZE).layer).isZero();
    }

    private ShelfPacker.Tile place(int width, int height) {
        ShelfPacker.Tile tile = new ShelfPacker.Tile();
        assertThat(packer.place(tile, width, height)).isTrue();
        return tile;
    }

    private static BitSet texels(ShelfPacker.Tile tile) {
        BitSet texels = new BitSet();
        for (int row = tile.top; row < tile.top + tile.height; row++) {
            int first = (tile.layer * SIZE + row) * SIZE + tile.left;
            texels.set(first, first + tile.width);
        }
        return texels;
    }
}
