package dev.gesso.layout;

/** Puts its node's children in a column, from the top. */
public final class VerticalLayoutGroup extends HorizontalOrVerticalLayoutGroup {
    public VerticalLayoutGroup() {
        super(Axis.VERTICAL);
    }
}
