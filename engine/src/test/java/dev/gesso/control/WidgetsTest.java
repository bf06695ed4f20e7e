package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.text.Text;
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
    void aColumnStretchesANodeUnlessItsWidthIsFixed() {
        Node column = Widgets.column(screen, "Column", 8).setSize(300, 200);
        Node bar = Widgets.fixHeight(column.createChild("Bar"), 8);
        Node picture = Widgets.sized(column, "Picture", 96, 64);
        ui.update(0);

        assertThat(new float[] {bar.width(), bar.height()}).containsExactly(300, 8);
        assertThat(new float[] {picture.width(), picture.height()}).containsExactly(96, 64);
    }

    @Test
    void aFixedPanelLeavesTheRestToThoseThatGrowInEqualShares() {
        Node row = Widgets.row(screen, "Row", 0).setSize(800, 400);
        Node side = Widgets.fixWidth(Widgets.panel(row, "Side"), 100);
        Widgets.label(side, "A description that is far wider than the panel");
        Node list = Widgets.grow(ScrollRect.create(row, "List").node(), Axis.HORIZONTAL);
        Node slider = Widgets.grow(Slider.create(row, "Amount", 0, 1, 0).node(), Axis.HORIZONTAL);
        Widgets.fixWidth(side, 200);
        ui.update(0);

        assertThat(new float[] {side.width(), list.width(), slider.width()}).containsExactly(200, 300, 300);
    }

    @Test
    void fixedSizesDoNotNarrowTheDialogRoundThem() {
        Node dialog = Widgets.dialog(screen, "Dialog");
        Widgets.sized(dialog, "Crest", 24, 24);
        Widgets.sized(Widgets.row(dialog, "Icons", 0), "Icon", 24, 24);
        Text label = Widgets.label(dialog, "A sentence that is far wider than an icon");
        ui.update(0);

        assertThat(label.node().width()).isGreaterThanOrEqualTo(label.preferredWidth());
    }

    @Test
    void inAColumnThatIsTooShortAListGivesWayAndWrappedTextDoesNot() {
        Node column = Widgets.column(screen, "Column", 0).setSize(120, 100);
        Text label = Widgets.label(column, "A description that takes several lines");
        Node list = ScrollRect.create(column, "List").node();
        ui.update(0);

        assertThat(label.node().height()).isGreaterThanOrEqualTo(label.preferredHeight());
        assertThat(label.node().height() + list.height()).isEqualTo(100);
    }

    @Test
    void aBadSizeIsRefusedBeforeANodeIsAdded() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Widgets.sized(screen, "Icon", 24, -1))
                .withMessage("A height must be finite and not negative, not -1.0");
        assertThat(screen.childCount()).isZero();
    }
}
