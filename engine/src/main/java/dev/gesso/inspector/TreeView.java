package dev.gesso.inspector;

import dev.gesso.control.VirtualList;
import dev.gesso.event.EventSystem;
import dev.gesso.event.EventTrigger;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.PointerEvent;
import dev.gesso.graphic.Stroke;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;

/** Shows the {@link NodeRows} in a virtual list, which the pointer and the arrow keys walk. */
final class TreeView {
    private static final float ROW_HEIGHT = 22;
    private static final float INDENT = 12;

    /** In a deeper tree the rows in view shift left together. */
    private static final int MOST_INDENTS = 11;

    private final Choices choices;
    private final NodeRows rows;
    private final VirtualList list;
    private int leftmostDepth = 1;

    TreeView(Node area, Choices choices, NodeRows rows) {
        this.choices = choices;
        this.rows = rows;
        list = Looks.list(area, ROW_HEIGHT, Row::new);
        list.onScrolled(this::rebind);
        EventTrigger.onKey(list.content(), this::onKey);
    }

    void refresh() {
        Node revealed = choices.reveals ? choices.selected() : null;
        choices.reveals = false;
        if (revealed != null) {
            rows.expandAncestors(revealed);
        }
        followRows();
        int index = revealed == null ? -1 : rows.nodes.indexOf(revealed);
        if (index >= 0 && (index < list.firstVisibleIndex() - 1 || index > list.lastVisibleIndex() + 1)) {
            list.scrollTo(index, 0.5f);
        } else if (index >= 0) {
            list.scrollTo(index);
        }
        rebind();
    }

    /** Rows are bound by index, so it is enough to tell the list how many came or went above the view, and how many below. */
    private void followRows() {
        int top = list.position() > 0 ? list.firstVisibleIndex() : -1;
        Node anchor = top < 0 ? null : rows.nodes.get(top);
        if (rows.relist()) {
            int newTop = anchor == null ? -1 : rows.nodes.indexOf(anchor);
            int above = newTop < 0 ? 0 : newTop - top;
            resize(0, above);
            resize(Math.min(list.itemCount(), rows.nodes.size()), rows.nodes.size() - list.itemCount());
        }
    }

    private void resize(int index, int growth) {
        if (growth > 0) {
            list.itemsInserted(index, growth);
        } else if (growth < 0) {
            list.itemsRemoved(index, -growth);
        }
    }

    private void rebind() {
        int deepest = 0;
        for (int i = Math.max(0, list.firstVisibleIndex()); i <= list.lastVisibleIndex(); i++) {
            deepest = Math.max(deepest, rows.nodes.get(i).depth());
        }
        leftmostDepth = Math.max(1, deepest - MOST_INDENTS);
        for (int i = Math.max(0, list.firstVisibleIndex()); i <= list.lastVisibleIndex(); i++) {
            Node node = list.rowOf(i);
            Row row = node == null ? null : node.component(Row.class);
            if (row != null) {
                row.bind(i);
            }
        }
    }

    private boolean onKey(KeyEvent event) {
        Node node = choices.selected();
        int index = rows.nodes.indexOf(node);
        if (node == null || index < 0) {
            return false;
        }
        boolean open = node.childCount() > 0 && rows.isExpanded(node);
        int page = list.lastVisibleIndex() - list.firstVisibleIndex();
        switch (event.key()) {
            case UP -> selectRow(index - 1);
            case DOWN -> selectRow(index + 1);
            case PAGE_UP -> selectRow(index - page);
            case PAGE_DOWN -> selectRow(index + page);
            case HOME -> selectRow(0);
            case END -> selectRow(rows.nodes.size() - 1);
            case RIGHT, LEFT -> {
                boolean expand = event.key() == Key.RIGHT;
                if (expand != open) {
                    fold(node, expand, event.modifiers());
                } else if (open) {
                    selectRow(index + 1);
                } else if (node.depth() > 1) {
                    choices.select(node.parent());
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void selectRow(int index) {
        choices.select(rows.nodes.get(Math.max(0, Math.min(rows.nodes.size() - 1, index))));
    }

    private void fold(Node node, boolean expand, int modifiers) {
        if ((modifiers & KeyEvent.ALT) != 0) {
            rows.setExpandedThroughout(node, expand);
        } else {
            rows.setExpanded(node, expand);
        }
        choices.change();
    }

    private final class Row extends NodeLink {
        private static final float ARROW_WIDTH = 20;
        private static final float KIND_WIDTH = 100;

        private final Node arrow;
        private final Text name;
        private final Text kind;

        Row(Node row) {
            super(row, TreeView.this.choices);
            arrow = Looks.hitArea(row.createChild("Fold").setSize(ARROW_WIDTH, ROW_HEIGHT))
                    .setAnchors(AnchorPreset.MIDDLE_LEFT);
            Stroke.create(arrow, 1.25f, Looks.MUTED).place(-1.5f, 3, 1.5f, 0);
            Stroke.create(arrow, 1.25f, Looks.MUTED).place(-1.5f, -3, 1.5f, 0);
            EventTrigger.onClick(arrow, this::flip);
            name = Looks.text(Looks.at(row, "Name", 0, 0, 0, ROW_HEIGHT), "", Looks.FONT, Looks.TEXT);
            float kindLeft = Looks.WIDTH - Looks.MARGIN - KIND_WIDTH;
            kind = Looks.text(
                    Looks.at(row, "Kind", kindLeft, 0, KIND_WIDTH, ROW_HEIGHT), "", Looks.SMALL_RIGHT, Looks.FAINT);
        }

        @Override
        void bind(int index) {
            Node node = rows.nodes.get(index);
            link(node);
            float left = 4 + INDENT * Math.max(0, Math.min(MOST_INDENTS, node.depth() - leftmostDepth));
            arrow.setActive(node.childCount() > 0)
                    .setAnchoredPosition(left + ARROW_WIDTH / 2, 0)
                    .setRotationZ(rows.isExpanded(node) ? (float) -Math.PI / 2 : 0);
            kind.setText(Components.kindOf(node));
            kind.setColor(node == choices.selected() ? Looks.TEXT : Looks.FAINT);
            float right = Looks.WIDTH - Looks.MARGIN - Math.min(KIND_WIDTH, kind.preferredWidth()) - 8;
            name.node().setAnchoredPosition(left + ARROW_WIDTH, 0).setWidth(right - left - ARROW_WIDTH);
            name.setText(Looks.shorten(node.name()));
            name.setColor(node.isActiveInHierarchy() && node.isVisibleInHierarchy() ? Looks.TEXT : Looks.FAINT);
        }

        @Override
        public void onPointerClick(PointerEvent event) {
            if (!event.isOwner()) {
                return;
            }
            super.onPointerClick(event);
            EventSystem.of(ui()).select(list.content());
            if (event.clickCount() == 2) {
                flip(event);
            }
        }

        private void flip(PointerEvent event) {
            Node node = target();
            if (node != null && event.isOwner()) {
                fold(node, !rows.isExpanded(node), event.modifiers());
            }
        }
    }
}
