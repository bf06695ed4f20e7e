package dev.gesso.examples.gallery.screen;

import dev.gesso.color.Colors;
import dev.gesso.control.ColorBlock;
import dev.gesso.control.Selectable;
import dev.gesso.event.CancelHandler;
import dev.gesso.event.DragHandler;
import dev.gesso.event.DropHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.SubmitHandler;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import org.jspecify.annotations.Nullable;

/** A place for one item. The pointer drags items between slots; a keyboard or gamepad picks up and puts down with submit. */
final class Slot extends Selectable implements DragHandler, DropHandler, SubmitHandler, CancelHandler {
    static final int SIZE = 68;
    static final int ICON = 50;

    private static final ColorBlock TINTS =
            new ColorBlock(0xC4C4CCFF, Colors.WHITE, 0xB0B0B8FF, Colors.WHITE, 0x808080FF, 0.1f);

    private final InventoryScreen inventory;
    private final Item.@Nullable Kind accepted;
    private final Box frame;
    private final Image icon;
    private final Text count;
    private @Nullable Item item;

    /** Fills a node with a slot for one kind of item, or with null for any. */
    Slot(InventoryScreen inventory, Node node, Item.@Nullable Kind accepted) {
        this.inventory = inventory;
        this.accepted = accepted;
        frame = node.add(new Box());
        icon = node.createChild("Icon").setSize(ICON, ICON).add(new Image());
        count = Props.outlined(Kit.stretched(node, "Count").setOffsets(6, 3, -7, 0), "", 13, TextAnchor.LOWER_RIGHT);
        setTransition(TINTS);
    }

    @Nullable Item item() {
        return item;
    }

    boolean accepts(@Nullable Item other) {
        return other == null || accepted == null || other.kind() == accepted;
    }

    void setItem(@Nullable Item newItem) {
        item = newItem;
        icon.setEnabled(item != null);
        count.setText(item != null && item.count() > 1 ? Integer.toString(item.count()) : "");
        if (item == null) {
            frame.setStyle(Kit.SLOT);
            frame.setColor(0x161A2BFF);
        } else {
            int color = item.rarity().color;
            icon.setSprite(inventory.spriteOf(item));
            frame.setStyle(Kit.SLOT
                    .withBorder(1.5f, Colors.withAlpha(color, 0.7f))
                    .withVerticalGradient(0x1B2036FF, Colors.lerp(0x1B2036FF, color, 0.3f)));
            frame.setColor(Colors.WHITE);
        }
    }

    void setLifted(boolean lifted) {
        icon.crossFadeAlpha(lifted ? 0.25f : 1, 0.1f, true);
    }

    @Override
    public boolean acceptsDrag(PointerEvent event) {
        // There is one icon to carry, so a second finger waits its turn.
        return takes(event) && item != null && events().dragged() == null;
    }

    @Override
    public void onBeginDrag(PointerEvent event) {
        inventory.pickUp(this);
    }

    @Override
    public void onDrag(PointerEvent event) {
        inventory.carryTo(event.x(), event.y());
    }

    @Override
    public void onDrop(PointerEvent event) {
        inventory.putDown(this);
    }

    @Override
    public void onEndDrag(PointerEvent event) {
        inventory.putBack();
    }

    @Override
    public void onSubmit() {
        if (inventory.isCarrying()) {
            inventory.putDown(this);
        } else {
            inventory.pickUp(this);
        }
    }

    @Override
    public void onCancel() {
        inventory.putBack();
    }

    @Override
    public void onSelect() {
        super.onSelect();
        inventory.focus(this);
    }

    @Override
    public void onPointerEnter(PointerEvent event) {
        super.onPointerEnter(event);
        inventory.describe(item);
    }
}
