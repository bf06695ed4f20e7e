package dev.gesso.examples.gallery.art;

import java.util.List;

/** Every picture that the gallery can paint. */
public enum Art {
    RUBY,
    EMERALD,
    SAPPHIRE,
    AMETHYST,
    HEALTH_POTION,
    MANA_POTION,
    HEART,
    COIN,
    STAR,
    SWORD,
    SHIELD,
    BOLT,
    FLAME,
    WIZARD,
    KNIGHT,
    RANGER,
    DUSK,
    RIDGES,
    FRAME,
    BRICKS,
    BANNER,
    // These are white, to be coloured by the graphic.
    STRIPES,
    SPARKLES,
    LIGHT,
    DISC,
    RING,
    SPARKLE,
    CREST;

    /** What an inventory might hold. */
    private static final List<Art> LOOT =
            List.of(SWORD, HEALTH_POTION, EMERALD, SHIELD, COIN, AMETHYST, FLAME, MANA_POTION, STAR, HEART, BOLT);

    /** Returns a piece of loot, going round them for any index. */
    public static Art loot(int index) {
        return LOOT.get(Math.floorMod(index, LOOT.size()));
    }

    public Picture picture() {
        return switch (this) {
            case RUBY -> Items.gem(Palette.RED);
            case EMERALD -> Items.gem(Palette.GREEN);
            case SAPPHIRE -> Items.gem(Palette.BLUE);
            case AMETHYST -> Items.gem(Palette.VIOLET);
            case HEALTH_POTION -> Items.potion(Palette.RED);
            case MANA_POTION -> Items.potion(Palette.BLUE);
            case HEART -> Items.heart();
            case COIN -> Items.coin();
            case STAR -> Items.medal();
            case SWORD -> Items.sword();
            case SHIELD -> Items.shield();
            case BOLT -> Items.bolt();
            case FLAME -> Items.flame();
            case WIZARD -> Portraits.wizard();
            case KNIGHT -> Portraits.knight();
            case RANGER -> Portraits.ranger();
            case DUSK -> Scenery.dusk();
            case RIDGES -> Scenery.ridges();
            case FRAME -> Scenery.frame();
            case BRICKS -> Scenery.bricks();
            case BANNER -> Scenery.banner();
            case STRIPES -> Scenery.stripes();
            case SPARKLES -> Scenery.sparkles();
            case LIGHT -> Scenery.light();
            case DISC -> Scenery.white(Shape.circle(0, 0, 0.97));
            case RING -> Scenery.white(Shape.circle(0, 0, 0.97).rim(0.16));
            case SPARKLE -> Scenery.white(Shape.star(4, 0.8, 0.24).grown(0.04));
            case CREST -> Scenery.white(Shape.star(8, 0.88, 0.68).grown(0.09));
        };
    }
}
