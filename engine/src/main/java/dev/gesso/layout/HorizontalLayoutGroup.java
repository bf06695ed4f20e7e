package dev.gesso.layout;

/** Puts its node's children in a row, from the left. */
public final class HorizontalLayoutGroup extends HorizontalOrVerticalLayoutGroup {
    /** Makes a row that sizes its children, and expands them along both axes. */
    public HorizontalLayoutGroup() {
        super(Axis.HORIZONTAL);
    }
}
