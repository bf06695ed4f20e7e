package dev.gesso.examples.gallery.screen;

import dev.gesso.control.Button;
import dev.gesso.control.Widgets;
import dev.gesso.event.EventSystem;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Image;
import dev.gesso.layout.Axis;
import dev.gesso.layout.GridLayoutGroup;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextStyle;
import dev.gesso.texture.Sprite;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A bag and what is worn, between which items are dragged. Equipment slots take only their own kind. */
public final class InventoryScreen {
    private static final int COLUMNS = 6;
    private static final int ROWS = 5;

    private final Kit kit;
    private final List<Slot> worn = new ArrayList<>();
    private final List<Slot> bag = new ArrayList<>();
    private final Text power;
    private final Text load;
    private final Image picture;
    private final Text title;
    private final Text details;
    private final Text lore;

    /** The icon that is being carried. It takes no hits, so a drop finds the slot under it. */
    private final Image carried;

    private @Nullable Slot source;

    private InventoryScreen(Kit kit, Node screen) {
        this.kit = kit;
        Props.backdrop(screen);
        Node panels = Props.panels(screen, 1042, 500);

        Node hero = Widgets.fixWidth(Widgets.panel(panels, "Hero"), 262);
        Widgets.heading(hero, "Maren");
        Widgets.hint(hero, "Level 24 spellblade");
        Props.portrait(kit, Widgets.grow(hero.createChild("Stage"), Axis.VERTICAL), Art.WIZARD, 168, Palette.GOLD);
        Node equipment = Widgets.row(hero, "Worn", 10);
        for (Item.Kind kind : List.of(Item.Kind.WEAPON, Item.Kind.SHIELD, Item.Kind.CHARM)) {
            String name = Kit.capitalized(kind.name());
            Node column = Widgets.column(equipment, name, 4);
            worn.add(slot(Widgets.sized(column, "Slot", Slot.SIZE, Slot.SIZE), kind));
            Widgets.hint(column, name).setAlignment(TextAnchor.MIDDLE_CENTER);
        }
        power = Widgets.label(hero, "");
        power.setAlignment(TextAnchor.MIDDLE_CENTER);

        Node backpack = Widgets.panel(panels, "Bag");
        Node header = Widgets.row(backpack, "Header", 12);
        Widgets.heading(header, "Backpack");
        Widgets.spacer(header);
        load = Widgets.hint(header, "");
        Button.create(header, "Sort").onClick(this::sort);
        buildGrid(backpack.createChild("Slots"));
        Widgets.hint(backpack, "Drag an item, or pick it up and put it down with Enter.");

        Node card = Widgets.fixWidth(Widgets.panel(panels, "Details"), 262);
        Node stage = Widgets.fixHeight(card.createChild("Stage"), 190);
        kit.image(stage, Art.LIGHT, 0, 0, 200, 0xFFC85738);
        picture = kit.image(stage, Art.SWORD, 0, 0, 128);
        Kit.swing(stage, -5, 5, 1.6f, y -> picture.node().setAnchoredPosition(0, y));
        title = Widgets.heading(card, "");
        details = Widgets.label(card, "");
        lore = Widgets.hint(card, "");
        lore.setItalic(true);

        carried = screen.createChild("Carried").setSize(64, 64).setActive(false).add(new Image());
        carried.setRaycastTarget(false);
    }

    public static void build(Kit kit, Node screen) {
        InventoryScreen inventory = new InventoryScreen(kit, screen);
        inventory.stock();
        EventSystem.of(screen.ui()).setFirstSelected(inventory.bag.get(0).node());
    }

    Sprite spriteOf(Item item) {
        return kit.sprite(item.art(), 64);
    }

    boolean isCarrying() {
        return source != null;
    }

    void pickUp(Slot slot) {
        putBack();
        Item item = slot.item();
        if (item != null) {
            source = slot;
            slot.setLifted(true);
            carried.setSprite(spriteOf(item));
            carried.node().setActive(true);
            focus(slot);
        }
    }

    void carryTo(float screenX, float screenY) {
        carried.node().setScreenPosition(screenX, screenY);
    }

    /** Swaps the carried item with a slot's, if each fits the other's place. */
    void putDown(Slot target) {
        Slot from = source;
        putBack();
        if (from != null && target.accepts(from.item()) && from.accepts(target.item())) {
            Item displaced = target.item();
            target.setItem(from.item());
            from.setItem(displaced);
            target.select();
            showTotals();
        }
    }

    void putBack() {
        if (source != null) {
            source.setLifted(false);
            source = null;
            carried.node().setActive(false);
        }
    }

    void focus(Slot slot) {
        describe(slot.item());
        Vector2f corner = new Vector2f();
        if (slot.node().localToScreen(Slot.SIZE / 4f, Slot.SIZE / 4f, corner)) {
            carryTo(corner.x, corner.y);
        }
    }

    void describe(@Nullable Item item) {
        if (item == null) {
            return;
        }
        picture.setSprite(kit.sprite(item.art(), 128));
        title.setText(item.name());
        String kind =
                Kit.capitalized(item.rarity().name()) + " " + item.kind().name().toLowerCase(Locale.ROOT);
        details.setText(StyledText.builder()
                .append(kind, TextStyle.BOLD.withColor(item.rarity().color))
                .append(item.power() > 0 ? "\n+" + item.power() + " power" : "\nStack of " + item.count())
                .build());
        lore.setText(item.lore());
    }

    private void buildGrid(Node node) {
        GridLayoutGroup grid = node.add(new GridLayoutGroup());
        grid.setCellSize(Slot.SIZE, Slot.SIZE);
        grid.setSpacing(8, 8);
        grid.setConstraint(GridLayoutGroup.Constraint.FIXED_COLUMN_COUNT, COLUMNS);
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            bag.add(slot(node.createChild("Slot " + i), null));
        }
    }

    private Slot slot(Node node, Item.@Nullable Kind kind) {
        Slot slot = node.add(new Slot(this, node, kind));
        slot.setItem(null);
        return slot;
    }

    private void stock() {
        for (int i = 0; i < Item.STARTING_BAG.size(); i++) {
            bag.get(i < 8 ? i : 2 * i - 6).setItem(Item.STARTING_BAG.get(i));
        }
        worn.get(0).setItem(Item.OLD_SWORD);
        worn.get(2).setItem(Item.RUBY);
        describe(Item.STARTING_BAG.get(0));
        showTotals();
    }

    private void sort() {
        putBack();
        List<Item> items = new ArrayList<>(itemsIn(bag));
        items.sort(Comparator.comparing(Item::rarity).reversed().thenComparing(Item::name));
        for (int i = 0; i < bag.size(); i++) {
            bag.get(i).setItem(i < items.size() ? items.get(i) : null);
        }
    }

    private void showTotals() {
        int total = itemsIn(worn).stream().mapToInt(Item::power).sum();
        power.setText(StyledText.builder()
                .append("Power  ")
                .append(Integer.toString(total), TextStyle.BOLD.withSize(22).withColor(Palette.GOLD))
                .build());
        load.setText(itemsIn(bag).size() + " / " + bag.size());
    }

    private static List<Item> itemsIn(List<Slot> slots) {
        return slots.stream().map(Slot::item).filter(Objects::nonNull).toList();
    }
}
