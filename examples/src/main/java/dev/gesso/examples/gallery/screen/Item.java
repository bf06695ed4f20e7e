package dev.gesso.examples.gallery.screen;

import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.art.Palette;
import java.util.List;

/** A stack of something that a player can carry. */
record Item(String name, Art art, Kind kind, Rarity rarity, int count, int power, String lore) {
    static final List<Item> STARTING_BAG = List.of(
            new Item(
                    "Emberfang",
                    Art.SWORD,
                    Kind.WEAPON,
                    Rarity.LEGENDARY,
                    1,
                    64,
                    "Forged in the last hour of daylight. It has not cooled since."),
            new Item(
                    "Healing Draught",
                    Art.HEALTH_POTION,
                    Kind.SUPPLY,
                    Rarity.COMMON,
                    12,
                    0,
                    "Restores 500 health. Tastes of cherries and regret."),
            new Item(
                    "Mana Draught",
                    Art.MANA_POTION,
                    Kind.SUPPLY,
                    Rarity.COMMON,
                    5,
                    0,
                    "Restores 300 mana over ten seconds."),
            new Item(
                    "Warden's Bulwark",
                    Art.SHIELD,
                    Kind.SHIELD,
                    Rarity.EPIC,
                    1,
                    41,
                    "Every dent in it is someone who got home."),
            new Item(
                    "Heart of the Grove",
                    Art.EMERALD,
                    Kind.CHARM,
                    Rarity.RARE,
                    1,
                    18,
                    "Warm to the touch, and faintly humming."),
            new Item(
                    "Old Crowns",
                    Art.COIN,
                    Kind.SUPPLY,
                    Rarity.COMMON,
                    248,
                    0,
                    "No longer legal tender. Collectors pay double."),
            new Item(
                    "Seer's Eye",
                    Art.AMETHYST,
                    Kind.CHARM,
                    Rarity.EPIC,
                    1,
                    27,
                    "Shows you yesterday, in remarkable detail."),
            new Item("Bottled Storm", Art.BOLT, Kind.SUPPLY, Rarity.RARE, 3, 0, "Do not shake."),
            new Item("Everflame", Art.FLAME, Kind.SUPPLY, Rarity.RARE, 2, 0, "Lights a camp fire in any weather."),
            new Item("Fallen Star", Art.STAR, Kind.CHARM, Rarity.LEGENDARY, 1, 45, "One wish has been used."),
            new Item("Tidestone", Art.SAPPHIRE, Kind.CHARM, Rarity.RARE, 1, 15, "Heavier at high water."));

    static final Item OLD_SWORD =
            new Item("Squire's Blade", Art.SWORD, Kind.WEAPON, Rarity.COMMON, 1, 22, "It has been sharp, in its time.");
    static final Item RUBY =
            new Item("Dragon's Tear", Art.RUBY, Kind.CHARM, Rarity.EPIC, 1, 30, "Nobody asks what made it cry.");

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
}
