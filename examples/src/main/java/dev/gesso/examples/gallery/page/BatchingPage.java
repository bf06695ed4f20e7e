package dev.gesso.examples.gallery.page;

import static dev.gesso.examples.gallery.art.Palette.MUTED;
import static dev.gesso.examples.gallery.art.Palette.PAPER;
import static dev.gesso.examples.gallery.art.Palette.accent;
import static dev.gesso.examples.gallery.art.Palette.lighter;
import static dev.gesso.examples.gallery.kit.Kit.box;
import static dev.gesso.examples.gallery.kit.Kit.forever;
import static dev.gesso.examples.gallery.kit.Kit.panel;
import static dev.gesso.examples.gallery.kit.Kit.place;
import static dev.gesso.examples.gallery.kit.Kit.rounded;

import dev.gesso.color.Colors;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Box;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.scene.Node;
import java.util.Random;

/**
 * An inventory whose blend mode changes 2,000 times in tree order. The cells do not overlap, so all the backgrounds are
 * drawn first and all the icons second. The two small cards show what each of those draws holds.
 */
final class BatchingPage {
    private static final int COLUMNS = 40;
    private static final int ROWS = 25;
    private static final int PITCH = 20;
    private static final Material MULTIPLY = Material.of(BlendMode.MULTIPLY);

    private BatchingPage() {}

    static void build(Kit kit) {
        Node inventory = kit.card("1,000 cells", 0, 0, 3, 2);
        Node firstDraw = kit.card("First draw", 3, 0);
        Node secondDraw = kit.card("Second draw", 3, 1);
        Random random = new Random(3);
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                float x = (column - (COLUMNS - 1) / 2f) * PITCH;
                float y = ((ROWS - 1) / 2f - row) * PITCH;
                Box cell = box(place(inventory, x, y, PITCH - 2, PITCH - 2), rounded(4), rarity(column, row));
                kit.image(cell.node(), Art.loot(random.nextInt()), 0, 0, PITCH - 4)
                        .setMaterial(MULTIPLY);
                forever(cell.crossFadeColor(lighter(MUTED, 0.25f), 1.6f, false)).setDelay(0.06f * (column + row));
            }
        }
        for (int i = 0; i < 9; i++) {
            float x = (i % 3 - 1) * 72;
            float y = (1 - Math.floorDiv(i, 3)) * 72;
            panel(firstDraw, x, y, 64, 64, rounded(12), rarity(7 * i, 0));
            // Multiplying needs something light to darken.
            Node paper = panel(secondDraw, x, y, 64, 64, rounded(12), PAPER);
            kit.image(paper, Art.loot(i), 0, 0, 48).setMaterial(MULTIPLY);
        }
    }

    /** Runs through the accents from one corner to the other. */
    private static int rarity(int column, int row) {
        float along = 5f * (column + row) / (COLUMNS + ROWS);
        return lighter(Colors.lerp(accent((int) along), accent((int) along + 1), along % 1), 0.35f);
    }
}
