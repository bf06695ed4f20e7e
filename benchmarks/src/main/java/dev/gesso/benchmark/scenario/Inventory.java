package dev.gesso.benchmark.scenario;

/** A grid of items, down from the screen's top-left corner. Each has a frame, an icon and a count. */
public final class Inventory {
    public static final int CELL = 40;

    /** From an item's lower-left corner, along both axes. */
    public static final int ICON_OFFSET = 12;

    /** An item takes the place of so many images. */
    private static final int IMAGES_PER_ITEM = 20;

    private static final int MAX_STACK = 99;

    private final Inputs inputs;

    public Inventory(Inputs inputs) {
        this.inputs = inputs;
    }

    public int items() {
        return Math.max(1, inputs.size() / IMAGES_PER_ITEM);
    }

    /** Returns the place of the item that a frame takes out. The new one goes at the end. */
    public int lost(int frame) {
        return (int) (inputs.amount(frame) * items());
    }

    /** Returns the count on an item. Those that a frame adds are numbered after the first ones. */
    public int stack(int item) {
        return 1 + Integer.remainderUnsigned(item, MAX_STACK);
    }
}
