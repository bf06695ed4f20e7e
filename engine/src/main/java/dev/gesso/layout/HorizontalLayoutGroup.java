package dev.gesso.layout;

/** Puts its node's children in a row, from the left. */
public final class HorizontalLayoutGroup extends HorizontalOrVerticalLayoutGroup {
    public HorizontalLayoutGroup() {
        super(Axis.HORIZONTAL);
    }
}
