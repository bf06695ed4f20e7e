package dev.gesso.layout;

/** Puts its node's children in a column, from the top. */
public final class VerticalLayoutGroup extends HorizontalOrVerticalLayoutGroup {
    /** Makes a column that sizes its children, and expands them along both axes. */
    public VerticalLayoutGroup() {
        super(Axis.VERTICAL);
    }
}
