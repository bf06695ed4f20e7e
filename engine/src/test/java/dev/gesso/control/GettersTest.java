package dev.gesso.control;

import static dev.gesso.layout.Axis.HORIZONTAL;
import static dev.gesso.layout.Axis.VERTICAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gesso.control.ScrollView.MovementType;
import dev.gesso.control.ScrollView.ScrollbarVisibility;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Each getter returns the default that its Javadoc names, and then what its setter was given. */
class GettersTest {
    private static final RowAdapter EMPTY_ROWS = content -> {
        content.createChild("Row");
        return index -> {};
    };

    private final Stage stage = new Stage();
    private final Node node = stage.screen.createChild("Control");

    @Test
    void scrollView() {
        ScrollRect view = node.add(new ScrollRect(node.createChild("Content")));

        check(view::movementType, MovementType.ELASTIC, view::setMovementType, MovementType.CLAMPED);
        check(view::movementType, MovementType.CLAMPED, view::setMovementType, MovementType.UNRESTRICTED);
        check(view::elasticity, 0.1f, view::setElasticity, 0.3f);
        check(view::hasInertia, true, view::setInertia, false);
        check(view::decelerationRate, 0.135f, view::setDecelerationRate, 0.5f);
        check(view::scrollSensitivity, 60f, view::setScrollSensitivity, 20f);
        check(view::revealMargin, 4f, view::setRevealMargin, 9f);
        check(view::sticksToEnd, false, view::setStickToEnd, true);
        check(() -> view.scrolls(HORIZONTAL), true, across -> view.setAxes(across, true), false);

        view.setScrollbarVisibility(VERTICAL, ScrollbarVisibility.PERMANENT, 3);
        assertThat(view.scrollbarVisibility(VERTICAL)).isEqualTo(ScrollbarVisibility.PERMANENT);
        assertThat(view.scrollbarSpacing(VERTICAL)).isEqualTo(3);
        assertThat(view.scrollbarVisibility(HORIZONTAL)).isEqualTo(ScrollbarVisibility.AUTO_HIDE);
        assertThat(view.scrollbarSpacing(HORIZONTAL)).isZero();
    }

    @Test
    void virtualList() {
        VirtualList list = VirtualList.create(node, "List", EMPTY_ROWS);
        IntToDoubleFunction heights = index -> 10;

        check(list::rowHeight, Theme.DARK.controlHeight(), list::setRowHeight, 25f);
        check(list::rowHeights, null, list::setRowHeights, heights);
        assertThat(list.hasMeasuredRowHeights()).isFalse();

        check(list::rowHeight, 25f, list::setMeasuredRowHeights, 18f);
        assertThat(list.hasMeasuredRowHeights()).isTrue();
        assertThat(list.rowHeights()).isNull();
    }

    @Test
    void virtualGrid() {
        VirtualGrid grid = node.add(new VirtualGrid(node.createChild("Content"), EMPTY_ROWS));

        check(grid::cellWidth, 64f, width -> grid.setCellSize(width, 64), 30f);
        check(grid::cellHeight, 64f, height -> grid.setCellSize(30, height), 40f);
        check(grid::columnCount, 0, grid::setColumnCount, 3);
        check(grid::stretchesCells, false, grid::setStretchCells, true);
        check(grid::spacing, 0f, grid::setSpacing, 2f);
        assertThat(List.of(grid.cellWidth(), grid.cellHeight())).containsExactly(30f, 40f);
    }

    @Test
    void inputField() {
        InputField field = node.add(new InputField());

        check(field::lineType, LineType.SINGLE_LINE, field::setLineType, LineType.MULTI_LINE_SUBMIT);
        check(field::contentType, ContentType.STANDARD, field::setContentType, ContentType.NAME);
        check(field::validator, CharacterValidator.ANY, field::setValidator, ContentType.EMAIL);
        check(field::characterLimit, 0, field::setCharacterLimit, 7);
        check(field::placeholder, "", field::setPlaceholder, "Name");
        check(field::maskCharacter, '*', field::setMaskCharacter, '#');
        check(field::selectsAllOnFocus, true, field::setSelectsAllOnFocus, false);
        check(field::keepsEditingOnSubmit, false, field::setKeepsEditingOnSubmit, true);
    }

    @Test
    void aPlaceholderThatIsTooLongLeavesNoNode() {
        assertThatIllegalArgumentException().isThrownBy(() -> InputField.create(node, "a".repeat(1 << 19)));
        assertThat(node.childCount()).isZero();
    }

    @Test
    void slider() {
        Slider slider = node.add(new Slider());

        check(slider::maxValue, 1f, max -> slider.setRange(0, max), 10f);
        check(slider::minValue, 0f, min -> slider.setRange(min, 10), 2f);
        check(slider::wholeNumbers, false, slider::setWholeNumbers, true);
        check(slider::normalizedValue, 0f, slider::setNormalizedValue, 0.5f);
        check(slider::fill, null, slider::setFill, node.createChild("Fill"));
        check(slider::handle, null, slider::setHandle, node.createChild("Handle"));
        assertThat(slider.value()).isEqualTo(6);

        node.child(1).destroy();
        assertThat(slider.handle()).isNull();
    }

    @Test
    void scrollbar() {
        Scrollbar bar = node.add(new Scrollbar());

        check(bar::size, 0.2f, bar::setSize, 0.5f);
        check(bar::minHandleLength, 0f, bar::setMinHandleLength, 12f);
        check(bar::numberOfSteps, 0, bar::setNumberOfSteps, 5);
        check(bar::direction, Direction.LEFT_TO_RIGHT, bar::setDirection, Direction.TOP_TO_BOTTOM);
    }

    @Test
    void toggle() {
        Toggle toggle = node.add(new Toggle());
        ToggleGroup group = stage.screen.add(new ToggleGroup());
        Image mark = node.createChild("Mark").add(new Image());

        check(toggle::showsFocusRing, true, toggle::setShowsFocusRing, false);
        check(toggle::focusRingTarget, null, toggle::setFocusRingTarget, mark.node());
        check(toggle::marks, List.of(), marks -> toggle.setMarks(mark), List.of(mark));
        check(toggle::group, null, toggle::setGroup, group);
        check(group::allowSwitchOff, false, group::setAllowSwitchOff, true);

        mark.node().destroy();
        assertThat(toggle.focusRingTarget()).isNull();
    }

    @Test
    void dropdown() {
        Dropdown dropdown = node.add(new Dropdown());

        check(dropdown::caption, null, dropdown::setCaption, Widgets.label(node, ""));
        check(dropdown::options, List.of(), dropdown::setOptions, List.<CharSequence>of("a", "b"));
        assertThat(dropdown.template()).isSameAs(ThemedDropdown.TEMPLATE);
    }

    @Test
    void tooltip() {
        Tooltip tooltip = node.add(new Tooltip("Old"));

        check(tooltip::text, "Old", tooltip::setText, "New");
    }

    private static <V> void check(Supplier<@Nullable V> getter, @Nullable V first, Consumer<V> setter, V other) {
        assertThat(getter.get()).isEqualTo(first);
        setter.accept(other);
        assertThat(getter.get()).isEqualTo(other);
    }
}
