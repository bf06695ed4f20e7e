package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import org.junit.jupiter.api.Test;

class WidgetsTest {
    private final Ui ui = new Ui();
    private final Node screen = ui.createCanvas().node();

    @Test
    void aSizedNodeKeepsItsSizeInARowThatIsTooNarrow() {
        Node row = Widgets.row(screen, "Row", 8).setSize(60, 40);
        Node icon = Widgets.sized(row, "Icon", 24, 16);
        Widgets.label(row, "A name that is far longer than the row");
        ui.update(0);
        assertThat(new float[] {icon.width(), icon.height()}).containsExactly(24, 16);
    }

    @Test
    void aColumnStretchesASizedNodeToItsWidth() {
        Node bar = Widgets.sized(Widgets.column(screen, "Column", 8).setSize(300, 200), "Bar", 50, 8);
        ui.update(0);
        assertThat(new float[] {bar.width(), bar.height()}).containsExactly(300, 8);
    }

    @Test
    void aBadSizeIsRefusedBeforeANodeIsAdded() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Widgets.sized(screen, "Icon", 24, -1))
                .withMessage("A height must be finite and not negative, not -1.0");
        assertThat(screen.childCount()).isZero();
    }
}
