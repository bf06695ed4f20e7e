package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.event.Key;
import dev.gesso.event.MoveDirection;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Navigation crosses any number of items whose rows have no control to select. */
class VirtualGapTest extends ScrollFixture {
    private static final Set<Integer> AFFORDABLE = Set.of(0, 9, 3000);

    private final VirtualList shop = VirtualList.create(screen, "Shop", content -> {
        Button buy = Button.create(content, "Buy");
        return index -> buy.setInteractable(AFFORDABLE.contains(index));
    });
    private final Button close = Button.create(screen, "Close");

    @BeforeEach
    void selectTheFirstItem() {
        close.node().setAnchoredPosition(0, -200);
        shop.setItemCount(3500);
        shop.selectItem(0);
        player.step();
    }

    @Test
    void arrowsGoToTheNextItemThatHasAControlAndLeaveOnlyAfterTheLast() {
        assertThat(itemAfter(MoveDirection.DOWN)).isEqualTo(9);
        assertThat(itemAfter(MoveDirection.DOWN)).isEqualTo(3000);
        assertInViewWithItsRing(shop, selected());
        assertThat(itemAfter(MoveDirection.UP)).isEqualTo(9);
        assertThat(itemAfter(MoveDirection.DOWN)).isEqualTo(3000);

        player.move(MoveDirection.DOWN);
        assertThat(close.isSelected()).isTrue();
        assertThat(shop.content().childCount()).as("rows").isLessThan(20);
    }

    @Test
    void soDoesTab() {
        player.tap(Key.TAB);
        player.tap(Key.TAB);
        assertThat(shop.indexOf(selected())).isEqualTo(3000);
    }

    private int itemAfter(MoveDirection direction) {
        player.move(direction);
        return shop.indexOf(selected());
    }
}
