package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.Theme;
import dev.gesso.event.EventTrigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ComponentListsTest {
    private final Ui ui = new Ui();
    private final Node node = ui.createCanvas().node().createChild("node");

    @Test
    void aListKeepsItsOrderAsItGrowsLongAndEmptiesAgain() {
        Random random = new Random(1);
        List<UIBehaviour> expected = new ArrayList<>();
        for (int step = 0; step < 2000; step++) {
            boolean growing = step / 200 % 2 == 0;
            if (expected.isEmpty() || random.nextInt(10) < (growing ? 7 : 2)) {
                expected.add(node.add(new UIBehaviour() {}));
            } else {
                expected.remove(random.nextInt(expected.size())).destroy();
            }
            assertThat(node.components(UIBehaviour.class)).isEqualTo(expected);
        }
    }

    @Test
    void componentsOfALongListMayDestroyEachOtherAsTheirNodeGoes() {
        List<UIBehaviour> all = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            int victim = i * 7 % 100;
            all.add(node.add(new UIBehaviour() {
                @Override
                protected void onDisable() {
                    all.get(victim).destroy();
                }
            }));
        }

        node.destroy();

        assertThat(all).allMatch(UIBehaviour::isDestroyed);
        assertThat(node.firstComponent()).isNull();
    }

    /** Each such message visits all the node's components, which would make adding many of them quadratic. */
    @Test
    void triggersAndThemeBindingsLeaveTheLayoutAlone() {
        int[] marks = {0};
        node.add(new UIBehaviour() {
            @Override
            protected void onLayoutDirty() {
                marks[0]++;
            }
        });
        marks[0] = 0;

        EventTrigger.onClick(node, event -> {}).cancel();
        Theme.bind(node, theme -> {});
        assertThat(marks[0]).isZero();

        node.add(new UIBehaviour() {});
        assertThat(marks[0]).isOne();
    }
}
