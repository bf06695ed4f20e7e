package dev.gesso.control;

import dev.gesso.control.internal.popup.Popup;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.KeyHandler;
import dev.gesso.event.MoveDirection;
import dev.gesso.event.MoveHandler;
import dev.gesso.event.PointerClickHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.PointerMoveHandler;
import dev.gesso.event.SubmitHandler;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import java.util.List;
import java.util.function.IntConsumer;

/** A dropdown's open list. Its rows are recycled, so it holds the selection itself and moves a highlight among them. */
final class DropdownPopup extends Popup
        implements MoveHandler, SubmitHandler, KeyHandler, PointerMoveHandler, PointerClickHandler {
    /** The half row that is cut off shows that there are more. */
    private static final float MOST_ROWS = 8.5f;

    private final Dropdown dropdown;
    /** The dropdown may get others while this fades out. */
    private final List<CharSequence> options;

    private final VirtualList list;
    private int highlighted;

    DropdownPopup(Dropdown dropdown, Node layer) {
        super(dropdown.node(), layer, () -> dropdown.isNavigable() && dropdown.select());
        this.dropdown = dropdown;
        options = dropdown.options();
        highlighted = dropdown.value();
        DropdownTemplate template = dropdown.template();
        list = VirtualList.create(frame, "Options", content -> createRow(content, template));
        list.setSpacing(0);
        template.styleList(list);
        list.setItemCount(options.size());
        Themed.bindSizes(layer, (theme, look) -> fitRows(template));
    }

    void refresh() {
        list.itemsChanged(0, list.itemCount());
    }

    @Override
    public void onPointerMove(PointerEvent event) {
        int index = indexUnder(event);
        if (index >= 0) {
            highlight(index);
        }
    }

    @Override
    public void onPointerClick(PointerEvent event) {
        int index = indexUnder(event);
        if (index >= 0 && event.isOwner()) {
            choose(index);
        }
    }

    @Override
    public void onMove(MoveDirection direction) {
        goTo(highlighted - direction.y());
    }

    @Override
    public void onSubmit() {
        choose(highlighted);
    }

    @Override
    public boolean onKey(KeyEvent event) {
        int page = (int) MOST_ROWS;
        switch (event.key()) {
            case HOME -> goTo(0);
            case END -> goTo(list.itemCount() - 1);
            case PAGE_UP -> goTo(highlighted - page);
            case PAGE_DOWN -> goTo(highlighted + page);
            // Tab then goes on from the dropdown.
            case TAB -> {
                close();
                return false;
            }
            default -> {
                return !event.isShortcut() && goToInitial(event.key());
            }
        }
        return true;
    }

    /** Sizes the rows, and has the list placed afresh. */
    private void fitRows(DropdownTemplate template) {
        float itemHeight = template.itemHeight(dropdown);
        list.setRowHeight(itemHeight);
        float rows = Math.min(MOST_ROWS, options.size());
        float edges =
                list.node().height() - list.viewport().height() + list.padding().total(Axis.VERTICAL);
        setHeights(itemHeight + edges, rows * (itemHeight + list.spacing()) - list.spacing() + edges);
        list.scrollTo(highlighted, 0.5f);
    }

    private IntConsumer createRow(Node content, DropdownTemplate template) {
        DropdownTemplate.Item item = template.createItem(content.createChild("Option"));
        return index -> item.show(options.get(index), index == dropdown.value(), index == highlighted);
    }

    private int indexUnder(PointerEvent event) {
        return isOpen() && event.hit() != null ? list.indexOf(event.hit().node()) : -1;
    }

    private void choose(int index) {
        close();
        dropdown.setValue(index);
    }

    /** Goes to the next option that starts with a key's letter or digit. */
    private boolean goToInitial(Key key) {
        if (!key.typesText() || key == Key.SPACE || key == Key.SYMBOL) {
            return false;
        }
        char initial = key.name().charAt(key.name().length() - 1);
        for (int step = 1; step <= list.itemCount(); step++) {
            int index = (highlighted + step) % list.itemCount();
            CharSequence option = options.get(index);
            if (!option.isEmpty() && Character.toUpperCase(option.charAt(0)) == initial) {
                goTo(index);
                break;
            }
        }
        return true;
    }

    private void goTo(int index) {
        highlight(Math.max(0, Math.min(list.itemCount() - 1, index)));
        list.scrollTo(highlighted);
    }

    private void highlight(int index) {
        int before = highlighted;
        highlighted = index;
        if (index != before) {
            list.itemsChanged(before, 1);
            list.itemsChanged(index, 1);
        }
    }
}
