package dev.gesso.internal.clip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.internal.image.ShelfPacker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MaskTilesTest {
    private final List<Clip> changed = new ArrayList<>();
    private final MaskTiles tiles = new MaskTiles(changed::add);

    @Test
    void whileThereIsRoomEveryMaskHasATileEvenOutOfSight() {
        Clip clip = add(100, false);
        tiles.allot(true);
        assertThat(List.of(clip.tile.width, tiles.pageSize(), tiles.layerCount()))
                .containsExactly(112, 256, 1);

        tiles.allot(true);
        assertThat(changed).containsExactly(clip);
    }

    @Test
    void theImageGrowsToFitAndShrinksWhenMostOfItIsFree() {
        Clip small = add(100, true);
        Clip large = add(900, true);
        tiles.allot(false);
        assertThat(tiles.pageSize()).isEqualTo(1024);

        tiles.remove(large);
        tiles.allot(false);
        assertThat(tiles.pageSize()).isEqualTo(256);
        assertThat(small.tile.isPlaced()).isTrue();
    }

    @Test
    void whenAllWouldTakeTooMuchOnlyThoseInSightHaveTiles() {
        Clip seen = add(3000, true);
        Clip unseen = add(3000, false);
        tiles.allot(true);
        assertThat(List.of(seen, unseen))
                .extracting(clip -> clip.tile.isPlaced())
                .containsExactly(true, false);

        seen.sight = box -> false;
        unseen.sight = box -> true;
        tiles.allot(true);
        assertThat(List.of(seen, unseen))
                .extracting(clip -> clip.tile.isPlaced())
                .containsExactly(false, true);
    }

    @Test
    void tilesThatDoNotFitGetCoarserUntilSomeGo() {
        List<Clip> clips = IntStream.range(0, 17).mapToObj(i -> add(4000, true)).toList();
        tiles.allot(true);
        assertThat(clips).allMatch(clip -> clip.tile.isPlaced() && clip.columns.density < 0.5f);

        tiles.remove(clips.get(16));
        tiles.allot(true);
        assertThat(clips.subList(0, 16)).allMatch(clip -> clip.tile.isPlaced() && clip.columns.density == 1);
    }

    @Test
    void aMaskThatGoesBeforeItWasDrawnIsForgotten() {
        tiles.remove(add(100, true));

        assertThat(tiles.hasChanges()).isFalse();
    }

    @Test
    void afterRandomChangesTilesFitTheirMasksAndNoneMovesUnreported() {
        SplittableRandom random = new SplittableRandom(7);
        List<Clip> clips = new ArrayList<>();
        Map<Clip, List<Integer>> places = new HashMap<>();
        for (int round = 0; round < 300; round++) {
            for (int edits = random.nextInt(4); edits > 0; edits--) {
                int size = 1 + random.nextInt(random.nextInt(8) == 0 ? 3000 : 200);
                switch (clips.isEmpty() ? 0 : random.nextInt(3)) {
                    case 0 -> clips.add(add(size, random.nextBoolean()));
                    case 1 -> resize(clips.get(random.nextInt(clips.size())), size);
                    default -> tiles.remove(clips.remove(random.nextInt(clips.size())));
                }
            }
            changed.clear();
            tiles.allot(true);

            changed.forEach(clip -> places.put(clip, placeOf(clip)));
            for (Clip clip : clips) {
                assertThat(placeOf(clip)).isEqualTo(places.get(clip));
                if (clip.sight.reaches(clip.shape)) {
                    assertThat(placeOf(clip)).endsWith(clip.columns.texels, tiles.pageSize());
                }
            }
        }
    }

    private List<Integer> placeOf(Clip clip) {
        ShelfPacker.Tile tile = clip.tile;
        return tile.isPlaced() ? List.of(tile.layer, tile.left, tile.top, tile.width, tiles.pageSize()) : List.of();
    }

    private Clip add(float size, boolean inSight) {
        Clip clip = new Clip(0, 0);
        clip.scale = 1;
        clip.sight = box -> inSight;
        resize(clip, size);
        return clip;
    }

    private void resize(Clip clip, float size) {
        clip.shape.set(0, 0, size, size);
        clip.columns.setShape(0, size, 0, size, 0);
        clip.rows.setShape(0, size, 0, size, 0);
        tiles.set(clip);
    }
}
