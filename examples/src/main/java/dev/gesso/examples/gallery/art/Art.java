package dev.gesso.examples.gallery.art;

import java.util.List;
import java.util.function.Supplier;

/** Every picture that the gallery can paint. */
public enum Art {
    RUBY(() -> Items.gem(Palette.RED)),
    EMERALD(() -> Items.gem(Palette.GREEN)),
    SAPPHIRE(() -> Items.gem(Palette.BLUE)),
    AMETHYST(() -> Items.gem(Palette.VIOLET)),
    HEALTH_POTION(() -> Items.potion(Palette.RED)),
    MANA_POTION(() -> Items.potion(Palette.BLUE)),
    HEART(Items::heart),
    COIN(Items::coin),
    STAR(Items::medal),
    SWORD(Items::sword),
    SHIELD(Items::shield),
    BOLT(Items::bolt),
    FLAME(Items::flame),
    WIZARD(Portraits::wizard),
    KNIGHT(Portraits::knight),
    RANGER(Portraits::ranger),
    DUSK(Scenery::dusk),
    RIDGES(Scenery::ridges),
    FRAME(Scenery::frame),
    BRICKS(Scenery::bricks),
    BANNER(Scenery::banner),
    // These are white, to be coloured by the graphic.
    STRIPES(Scenery::stripes),
    SPARKLES(Scenery::sparkles),
    LIGHT(Scenery::light),
    DISC(() -> Scenery.white(Shape.circle(0, 0, 0.97))),
    RING(() -> Scenery.white(Shape.circle(0, 0, 0.97).rim(0.16))),
    SPARKLE(() -> Scenery.white(Shape.star(4, 0.8, 0.24).grown(0.04))),
    CREST(() -> Scenery.white(Shape.star(8, 0.88, 0.68).grown(0.09)));

    /** What an inventory might hold. */
    private static final List<Art> LOOT =
            List.of(SWORD, HEALTH_POTION, EMERALD, SHIELD, COIN, AMETHYST, FLAME, MANA_POTION, STAR, HEART, BOLT);

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas have no state.
    private final Supplier<Picture> painter;

    Art(Supplier<Picture> painter) {
        this.painter = painter;
    }

    /** Returns a piece of loot, going round them for any index. */
    public static Art loot(int index) {
        return LOOT.get(Math.floorMod(index, LOOT.size()));
    }

    public Picture picture() {
        return painter.get();
    }
}
