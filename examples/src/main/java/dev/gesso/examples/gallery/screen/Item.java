package dev.gesso.examples.gallery.screen;

import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.art.Palette;
import java.util.List;

/** A stack of something that a player can carry. */
record Item(String name, Art art, Kind kind, Rarity rarity, int count, int power, String lore) {
    static final List<Item> STARTING_BAG = List.of(
            gear("Emberfang", Art.SWORD, Kind.WEAPON, Rarity.LEGENDARY, 64)
                    .withLore("Forged in the last hour of daylight. It has not cooled since."),
            supply("Healing Draught", Art.HEALTH_POTION, Rarity.COMMON, 12)
                    .withLore("Restores 500 health. Tastes of cherries and regret."),
            supply("Mana Draught", Art.MANA_POTION, Rarity.COMMON, 5).withLore("Restores 300 mana over ten seconds."),
            gear("Warden's Bulwark", Art.SHIELD, Kind.SHIELD, Rarity.EPIC, 41)
                    .withLore("Every dent in it is someone who got home."),
            gear("Heart of the Grove", Art.EMERALD, Kind.CHARM, Rarity.RARE, 18)
                    .withLore("Warm to the touch, and faintly humming."),
            supply("Old Crowns", Art.COIN, Rarity.COMMON, 248)
                    .withLore("No longer legal tender. Collectors pay double."),
            gear("Seer's Eye", Art.AMETHYST, Kind.CHARM, Rarity.EPIC, 27)
                    .withLore("Shows you yesterday, in remarkable detail."),
            supply("Bottled Storm", Art.BOLT, Rarity.RARE, 3).withLore("Do not shake."),
            supply("Everflame", Art.FLAME, Rarity.RARE, 2).withLore("Lights a camp fire in any weather."),
            gear("Fallen Star", Art.STAR, Kind.CHARM, Rarity.LEGENDARY, 45).withLore("One wish has been used."),
            gear("Tidestone", Art.SAPPHIRE, Kind.CHARM, Rarity.RARE, 15).withLore("Heavier at high water."));

    static final Item OLD_SWORD = gear("Squire's Blade", Art.SWORD, Kind.WEAPON, Rarity.COMMON, 22)
            .withLore("It has been sharp, in its time.");
    static final Item RUBY =
            gear("Dragon's Tear", Art.RUBY, Kind.CHARM, Rarity.EPIC, 30).withLore("Nobody asks what made it cry.");

    enum Kind {
        WEAPON,
        SHIELD,
        CHARM,
        SUPPLY
    }

    enum Rarity {
        COMMON(Palette.STEEL),
        RARE(Palette.BLUE),
        EPIC(Palette.VIOLET),
        LEGENDARY(Palette.GOLD);

        final int color;

        Rarity(int color) {
            this.color = color;
        }
    }

    private static Item gear(String name, Art art, Kind kind, Rarity rarity, int power) {
        return new Item(name, art, kind, rarity, 1, power, "");
    }

    private static Item supply(String name, Art art, Rarity rarity, int count) {
        return new Item(name, art, Kind.SUPPLY, rarity, count, 0, "");
    }

    private Item withLore(String newLore) {
        return new Item(name, art, kind, rarity, count, power, newLore);
    }
}
