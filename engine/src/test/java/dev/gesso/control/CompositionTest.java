package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gesso.event.Key;
import dev.gesso.event.MouseButton;
import dev.gesso.event.MoveDirection;
import dev.gesso.event.TextInputHandler;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an input method is composing ends up in the field once, however it is interrupted. */
class CompositionTest extends FieldFixture {
    private final InputField next = InputField.create(stage.screen, "Next");
    private final Button save = Button.create(stage.screen, "Save");

    CompositionTest() {
        super(1);
        next.node().setAnchoredPosition(0, -60);
        save.node().setAnchoredPosition(0, -120);
    }

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
    enum Interruption {
        CLICK_ON_A_BUTTON(test -> test.player.click(test.save.node())),
        CLICK_IN_THE_FIELD(test -> test.player.click(test.player.pointOf(test.field.node(), 0.01f, 0.5f))),
        CLICK_IN_ANOTHER_FIELD(test -> test.player.click(test.next.node())),
        TOUCH(test -> test.events.touchDown(0, 1, 1)),
        TAB(test -> test.player.tap(Key.TAB)),
        STICK(test -> test.player.move(MoveDirection.DOWN)),
        SELECT_BY_CODE(test -> test.next.beginEditing()),
        END_EDITING(test -> test.field.endEditing()),
        SET_SELECTION(test -> test.field.setSelection(0, 0)),
        SELECT_ALL(test -> test.field.selectAll()),
        MODAL(test -> InputField.create(Modal.create(test.stage.screen, "Ask").content(), "Why")),
        DEACTIVATE(test -> test.field.node().setActive(false)),
        DISABLE(test -> test.field.setEnabled(false)),
        DESTROY(test -> test.field.node().destroy()),
        NOT_INTERACTABLE(test -> test.field.setInteractable(false)),
        HIDE_THE_CANVAS(test -> test.field.node().canvas().setEnabled(false)),
        READ_ONLY(test -> test.field.setReadOnly(true)),
        NEW_RULES(test -> test.field.setContentType(ContentType.PASSWORD)),
        WINDOW_FOCUS_LOST(test -> test.events.releaseAll());

        final Consumer<CompositionTest> action;

        Interruption(Consumer<CompositionTest> action) {
            this.action = action;
        }
    }

    enum Host {
        SILENT,
        CLEARS,
        COMMITS,
        CLEARS_AND_COMMITS
    }

    static Stream<Arguments> interruptions() {
        return Arrays.stream(Interruption.values())
                .flatMap(interruption -> Arrays.stream(Host.values()).map(host -> Arguments.of(interruption, host)));
    }

    @ParameterizedTest
    @MethodSource("interruptions")
    void anInterruptedSyllableIsKeptOnce(Interruption interruption, Host host) {
        composeSecondSyllable();
        interruption.action.accept(this);
        player.step();
        assertThat(field.text()).isEqualTo("한글");
        if (host == Host.CLEARS || host == Host.CLEARS_AND_COMMITS) {
            events.composition("", 0);
        }
        if (host == Host.COMMITS || host == Host.CLEARS_AND_COMMITS) {
            events.text("글");
        }
        player.step();
        assertThat(field.text()).isEqualTo("한글");
        assertThat(log).isSubsetOf("end 한글");
        Node selected = events.selected();
        if (selected != null && selected != field.node() && events.wantsTextInput()) {
            assertThat(selected.component(InputField.class).text()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theSaveListenerSeesTheWholeText(boolean commitsDuringThePress) {
        save.onClick(() -> log.add("save " + field.text()));
        composeSecondSyllable();
        player.moveTo(player.pointOf(save.node(), 0.5f, 0.5f));
        events.mouseDown(MouseButton.LEFT, 0);
        if (commitsDuringThePress) {
            events.text("글");
        }
        events.mouseUp(MouseButton.LEFT);
        assertThat(log).containsExactly("end 한글", "save 한글");
    }

    @Test
    void aCommitThatWasNeverShownReachesTheFieldThatAPressHasJustLeft() {
        save.onClick(() -> log.add("save " + field.text()));
        edit("한");
        player.moveTo(player.pointOf(save.node(), 0.5f, 0.5f));
        events.mouseDown(MouseButton.LEFT, 0);
        player.step();
        assertThat(events.text("글")).isTrue();
        events.mouseUp(MouseButton.LEFT);
        assertThat(log).containsExactly("end 한", "end 한글", "save 한글");
        assertThat(events.selected()).isSameAs(save.node());
    }

    @ParameterizedTest
    @ValueSource(strings = {"key", "wait", "ascii", "shown", "read-only", "destroyed"})
    void otherTextAfterAPressStaysOutOfTheFieldThatItLeft(String reason) {
        edit("");
        events.composition(reason.equals("shown") ? "ほ" : "", 0);
        player.click(save.node());
        String text = field.text();
        switch (reason) {
            case "key" -> events.keyDown(Key.W, 0);
            case "wait" -> ui.update(0.3f);
            case "read-only" -> field.setReadOnly(true);
            case "destroyed" -> field.node().destroy();
            default -> {}
        }
        assertThat(events.text(reason.equals("ascii") ? "w" : "ц")).isFalse();
        assertThat(field.text()).isEqualTo(text);
    }

    @Test
    void askingWhereTheCaretIsLeavesNoGarbage() {
        edit("한글");
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Vector4f rect = caretRect();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 1000; frame++) {
            events.caretRect(rect);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(8000);
    }

    @Test
    void aClickInTheFieldPlacesTheCaretToo() {
        composeSecondSyllable();
        Interruption.CLICK_IN_THE_FIELD.action.accept(this);
        player.type("x");
        assertThat(field.text()).isEqualTo("x한글");
    }

    @Test
    void aLateCommitIsDroppedInPiecesAndWhatFollowsItIsTyped() {
        edit("");
        events.composition("にほん", 3);
        next.beginEditing();
        events.text("に");
        events.text("ほん!");
        events.text("にほん");
        assertThat(field.text()).isEqualTo("にほん");
        assertThat(next.text()).isEqualTo("!にほん");
    }

    @Test
    void theSameSyllableComposedAgainIsTyped() {
        composeSecondSyllable();
        next.beginEditing();
        events.composition("글", 1);
        events.text("글");
        assertThat(next.text()).isEqualTo("글");
    }

    @Test
    void theSameTextIsTypedAfterAKeyOrAnotherPress() {
        edit("");
        events.composition("a", 1);
        next.beginEditing();
        events.keyDown(Key.A, 0);
        events.text("a");
        events.composition("글", 1);
        player.click(save.node());
        player.click(field.node());
        events.text("글");
        assertThat(next.text()).isEqualTo("a글");
        assertThat(field.text()).isEqualTo("글");
    }

    @Test
    void anInterruptedCompositionMeetsTheRules() {
        field.setCharacterLimit(2);
        field.setValidator((before, character, after) -> character.equals("ほ") ? "" : character);
        edit("");
        events.composition("にほんご", 4);
        next.beginEditing();
        events.text("にほんご");
        assertThat(log).containsExactly("CHARACTER_LIMIT", "end にん");
        assertThat(next.text()).isEmpty();
    }

    @Test
    void aGameThatKeepsSettingTheFieldDoesNotInterrupt() {
        composeSecondSyllable();
        field.setText("한");
        field.setSelection(1, 1);
        field.setCharacterLimit(0);
        field.setReadOnly(false);
        field.beginEditing();
        field.setText("새 ");
        events.text("그");
        assertThat(field.text()).isEqualTo("새 그");
    }

    @Test
    void tabCommitsEvenIfItLeadsNowhere() {
        events.setSendNavigationEvents(false);
        composeSecondSyllable();
        player.tap(Key.TAB);
        assertThat(field.text()).isEqualTo("한글");
    }

    @Test
    void anInsertionFollowsTheComposition() {
        composeSecondSyllable();
        field.insert("!");
        events.text("글");
        assertThat(field.text()).isEqualTo("한글!");
    }

    @Test
    void aCancelledCompositionComesBackByUndo() {
        composeSecondSyllable();
        events.cancel();
        assertThat(field.text()).isEmpty();
        field.beginEditing();
        events.text("글");
        player.tap(Key.Z, CONTROL);
        assertThat(field.text()).isEqualTo("한글");
    }

    @Test
    void aListenerMayShortenTheTextAsItIsCommitted() {
        composeSecondSyllable();
        field.onValueChanged(text -> field.setTextWithoutNotify(""));
        field.setSelection(0, 1);
        assertThat(field.caretPosition()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHandlerOfTheUsersOwnGetsItsComposition(boolean deactivated) {
        Node console = stage.screen.createChild("Console");
        console.add(new Console());
        events.select(console);
        events.composition("글", 1);
        if (deactivated) {
            console.setActive(false);
            player.step();
        }
        next.beginEditing();
        events.text("글");
        assertThat(log).containsExactly("글");
        assertThat(next.text()).isEmpty();
    }

    @Test
    void aCommitIsNotTakenForTheKeyThatOpenedTheField() {
        events.keyDown(Key.T, 0);
        field.beginEditing();
        events.composition("글", 1);
        events.text("글");
        assertThat(field.text()).isEqualTo("글");
    }

    @Test
    void aSurrogatePairThatComesInHalvesIsOneCharacter() {
        edit("");
        "a👍b\uD83Dc".chars().forEach(half -> events.text(String.valueOf((char) half)));
        assertThat(field.text()).isEqualTo("a👍b\uFFFDc");
    }

    private void composeSecondSyllable() {
        edit("");
        events.composition("한", 1);
        events.text("한");
        events.composition("글", 1);
    }

    private final class Console extends UIBehaviour implements TextInputHandler {
        @Override
        public boolean wantsText() {
            return true;
        }

        @Override
        public void onText(String text) {
            log.add(text);
        }

        @Override
        public void onComposition(String text, int caret) {}

        @Override
        public Vector4f caretRect(Vector4f dest) {
            return dest;
        }
    }
}
