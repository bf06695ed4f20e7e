package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.event.CursorShape;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.MoveDirection;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import dev.gesso.scene.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Focus, keys, the clipboard and what a single line accepts. */
class InputFieldTest extends FieldFixture {
    InputFieldTest() {
        super(1);
    }

    @Test
    void settingsCanBeReadBackAndARefusedOneIsNotKept() {
        CharacterValidator noSpaces = (before, character, after) -> character.strip();
        field.setValidator(noSpaces);
        field.setMaskCharacter('#');
        field.setKeepsEditingOnSubmit(true);
        assertThat(field.validator()).isSameAs(noSpaces);
        assertThat(field.maskCharacter()).isEqualTo('#');
        assertThat(field.keepsEditingOnSubmit()).isTrue();

        field.setLineType(LineType.MULTI_LINE_SUBMIT);
        field.setText("a".repeat(20_000));
        assertThatThrownBy(() -> field.setContentType(ContentType.PASSWORD)).hasMessageContaining("16384");
        assertThat(field.contentType()).isEqualTo(ContentType.STANDARD);
        assertThat(field.lineType()).isEqualTo(LineType.MULTI_LINE_SUBMIT);
    }

    @Test
    void aClickSelectsAllAndEnterSubmitsThenEndsEditing() {
        field.setText("old");
        field.onValueChanged(log::add);
        player.click(field.node());
        assertThat(selected()).isEqualTo("old");
        assertThat(events.cursorShape()).isEqualTo(CursorShape.TEXT);
        player.type("Al");
        assertThat(player.tap(Key.ENTER)).isTrue();
        assertThat(log).containsExactly("A", "Al", "submit Al", "end Al");
        assertThat(events.wantsTextInput()).isFalse();
        assertThat(field.isSelected()).isTrue();
        assertThat(field.wasCancelled()).isFalse();
    }

    @Test
    void escapeRestoresTheTextOnceAndUndoBringsTheEditBack() {
        edit("old");
        player.type("er");
        assertThat(player.tap(Key.ESCAPE)).isTrue();
        assertThat(log).containsExactly("end old");
        assertThat(field.wasCancelled()).isTrue();
        assertThat(player.tap(Key.ESCAPE)).as("the second is the game's").isFalse();
        player.tap(Key.ENTER);
        player.tap(Key.Z, CONTROL);
        assertThat(field.text()).isEqualTo("older");
    }

    @Test
    void keysThatTypeOrEditAreConsumedOnlyWhileEditing() {
        edit("abc");
        for (Key key : Key.values()) {
            boolean games = key.name().matches("F\\d+|PAGE_.*");
            if (key != Key.ENTER && key != Key.ESCAPE) {
                assertThat(player.tap(key)).as(key.name()).isEqualTo(!games);
            }
        }
        assertThat(player.tap(Key.Q, CONTROL | KeyEvent.ALT)).as("AltGr").isTrue();
        assertThat(player.tap(Key.S, CONTROL)).isFalse();
        assertThat(player.tap(Key.ENTER, KeyEvent.ALT)).isFalse();
        field.endEditing();
        assertThat(player.tap(Key.W)).isFalse();
    }

    @Test
    void tabMovesOnAndKeepsTheText() {
        InputField next = InputField.create(stage.screen, "Next");
        edit("a");
        player.type("b");
        player.tap(Key.TAB);
        assertThat(log).containsExactly("end ab");
        assertThat(next.isEditing()).isTrue();
    }

    @Test
    void aGamepadGetsInAndOut() {
        Button below = Button.create(stage.screen, "Below");
        below.node().setAnchoredPosition(0, -100);
        below.select();
        player.move(MoveDirection.UP);
        player.type("a");
        player.submit();
        assertThat(field.isEditing()).isFalse();
        player.submit();
        player.type("b");
        assertThat(player.cancel()).isTrue();
        player.submit();
        player.move(MoveDirection.DOWN);
        assertThat(log).containsExactly("submit a", "end a", "end a", "end a");
        assertThat(below.isSelected()).isTrue();
    }

    @Test
    void aChatGoesOnEditingInAnyOfThreeWays() {
        field.onSubmit(text -> field.setText(""));
        List<Runnable> ways = List.of(
                () -> field.setKeepsEditingOnSubmit(true),
                () -> field.onEndEdit(text -> field.beginEditing()),
                () -> field.onSubmit(text -> field.beginEditing()));
        for (Runnable way : ways) {
            field.setKeepsEditingOnSubmit(false);
            way.run();
            field.beginEditing();
            player.type("hi");
            player.tap(Key.ENTER);
            assertThat(field.isEditing()).isTrue();
        }
        assertThat(log).containsExactly("submit hi", "submit hi", "end ", "submit hi");
    }

    @Test
    void escapeAfterASubmitDoesNotBringBackAnOlderText() {
        field.setKeepsEditingOnSubmit(true);
        field.onSubmit(text -> field.setText(""));
        edit("draft");
        player.tap(Key.ENTER);
        player.type("x");
        player.tap(Key.ESCAPE);
        assertThat(field.text()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"T,t", "SPACE,' '", "SYMBOL,/"})
    void theKeyThatOpensAChatIsNotTypedHoweverLongItIsHeld(Key key, String character) {
        assertThat(events.keyDown(key, 0)).isFalse();
        field.beginEditing();
        events.text(character);
        player.step(0.5f);
        events.keyDown(key, 0);
        events.text(character);
        assertThat(events.keyUp(key)).as("the game gets the release").isFalse();
        assertThat(field.text()).isEmpty();
        events.keyDown(key, 0);
        events.text(character);
        assertThat(field.text()).isEqualTo(character);
    }

    @Test
    void theSpaceThatReopensAFieldDoesNotReplaceItsText() {
        edit("kept");
        field.endEditing();
        events.keyDown(Key.SPACE, 0);
        events.text(" ");
        assertThat(field.isEditing()).isTrue();
        assertThat(field.text()).isEqualTo("kept");
    }

    @Test
    void anEnterThatOpensTheFieldAndIsHeldDoesNotSubmit() {
        field.select();
        field.endEditing();
        log.clear();
        events.keyDown(Key.ENTER, 0);
        assertThat(events.keyDown(Key.ENTER, 0)).isTrue();
        assertThat(field.isEditing()).isTrue();
        assertThat(log).isEmpty();
    }

    @Test
    void anEmojiCountsAsOneAndGoesAsOne() {
        field.setCharacterLimit(1);
        edit("");
        player.type("👍🏿");
        assertThat(field.text()).isEqualTo("👍🏿");
        player.type("x");
        assertThat(log).containsExactly("CHARACTER_LIMIT");
        player.tap(Key.BACKSPACE);
        assertThat(field.text()).isEmpty();
    }

    @Test
    void backspaceAndEnterWhileComposingLeaveTheTextAndDoNotSubmit() {
        edit("ab");
        events.composition("にほ", 2);
        assertThat(player.tap(Key.BACKSPACE)).isTrue();
        assertThat(player.tap(Key.ENTER)).isTrue();
        player.submit();
        assertThat(shown()).containsExactly("abにほ");
        assertThat(field.text()).isEqualTo("ab");
        events.text("日本");
        assertThat(shown()).containsExactly("ab日本");
        assertThat(log).isEmpty();
    }

    @Test
    void aCompositionThatIsAbandonedLeavesTheSelectedText() {
        edit("abc");
        field.setSelection(1, 2);
        events.composition("に", 1);
        assertThat(shown()).containsExactly("aにc");
        events.composition("", 0);
        assertThat(selected()).isEqualTo("b");
        events.select(null);
        assertThat(shown()).containsExactly("abc");
    }

    @Test
    void wordJumpsStopAfterWhitespacePeriodOrComma() {
        edit("one, two.three four");
        List<Integer> stops = new ArrayList<>();
        for (Key key : List.of(Key.LEFT, Key.RIGHT)) {
            for (int i = 0; i < 4; i++) {
                player.tap(key, CONTROL);
                stops.add(field.caretPosition());
            }
        }
        assertThat(stops).containsExactly(15, 9, 5, 0, 5, 9, 15, 19);
        player.tap(Key.BACKSPACE, CONTROL);
        assertThat(field.text()).isEqualTo("one, two.three ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "type=|sword",
                "我们|今天|去|图书|馆",
                "สวัสดี|ครับ",
                "don't |pay |1,000.50",
                "a |= |b/|c-|d",
                "say |(|hi)",
                "good|👍🏿|🇩🇪"
            })
    void jumpsErasingAndUndoGoByUnicodesWords(String divided) {
        String text = divided.replace("|", "");
        List<String> words = List.of(divided.split("\\|"));
        edit("");
        player.type(text);
        player.tap(Key.HOME);
        for (int count = 1; count <= words.size(); count++) {
            player.tap(Key.RIGHT, CONTROL | SHIFT);
            assertThat(selected()).isEqualTo(String.join("", words.subList(0, count)));
        }
        player.tap(Key.END);
        String allButLast = String.join("", words.subList(0, words.size() - 1));
        player.tap(Key.BACKSPACE, CONTROL);
        assertThat(field.text()).isEqualTo(allButLast);
        player.tap(Key.Z, CONTROL);
        player.tap(Key.Z, CONTROL);
        assertThat(field.text()).isEqualTo(allButLast);
        player.tap(Key.HOME);
        player.tap(Key.DELETE, CONTROL);
        assertThat(field.text()).isEqualTo(allButLast.substring(words.get(0).length()));
    }

    @Test
    void cutsCopiesPastesAndUndoes() {
        edit("");
        player.type("one two");
        player.tap(Key.LEFT, CONTROL | SHIFT);
        player.tap(Key.X, CONTROL);
        player.tap(Key.HOME);
        player.tap(Key.INSERT, SHIFT);
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            texts.add(field.text());
            player.tap(Key.Z, KeyEvent.SUPER);
        }
        assertThat(texts).containsExactly("twoone ", "one ", "one two", "one ");
        assertThat(field.text()).isEmpty();
        player.tap(Key.Y, CONTROL);
        player.tap(Key.Z, CONTROL | SHIFT);
        assertThat(field.text()).isEqualTo("one two");
    }

    @Test
    void pastedTextIsCleanedAndNeverMarkup() {
        edit("");
        paste("\uFEFF<b>a</b>\r\nb\tc\0\u001B\uD83D<size=9999>\r\n");
        assertThat(shown()).containsExactly("<b>a</b> b c\uFFFD<size=9999>");
        field.selectAll();
        paste("\0\n");
        assertThat(selected()).as("nothing replaces nothing").startsWith("<b>");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "INTEGER|-1-2.x３|-123",
                "DECIMAL|-1,5.2e|-1,52",
                "ALPHANUMERIC|a_é B9|aB9",
                "NAME|-Zoë  O'Neil3-किशोर|Zoë O'Neil-किशोर",
                "EMAIL|a+b c@d@e.f,|a+bc@de.f",
                "PIN|-12a.3|123"
            })
    void typedPastedAndAssignedTextAreValidatedAlike(ContentType type, String input, String expected) {
        field.setContentType(type);
        for (Runnable way :
                List.<Runnable>of(() -> player.type(input), () -> paste(input), () -> field.setText(input))) {
            edit("");
            way.run();
            assertThat(field.text()).isEqualTo(expected);
        }
        assertThat(log).containsOnly("INVALID");
    }

    @Test
    void nothingGoesBeforeAMinus() {
        field.setContentType(ContentType.INTEGER);
        edit("-5");
        player.tap(Key.HOME);
        player.type("1-");
        assertThat(field.text()).isEqualTo("-5");
    }

    @Test
    void aValidatorReplacesCharactersAndOneThatThrowsLosesNothing() {
        field.setValidator((before, character, after) -> {
            if (character.equals("!")) {
                throw new IllegalStateException("broken");
            }
            return character.toUpperCase(Locale.ROOT);
        });
        edit("ab");
        List<Problem> problems = stage.expectProblems();
        field.selectAll();
        paste("c!");
        assertThat(field.text()).isEqualTo("AB");
        assertThat(problems).hasSize(1);
    }

    @Test
    void aPasswordIsMaskedByGraphemeAndGivesNothingAway() {
        field.setContentType(ContentType.PASSWORD);
        edit("");
        player.type("my 👍🏿 key");
        assertThat(shown()).containsExactly("********");
        player.tap(Key.LEFT, CONTROL | SHIFT);
        assertThat(field.caretPosition()).isZero();
        player.tap(Key.C, CONTROL);
        assertThat(events.clipboard().text()).isEmpty();
        player.tap(Key.DELETE, SHIFT);
        assertThat(events.clipboard().text()).isEmpty();
        player.tap(Key.Z, CONTROL);
        player.tap(Key.Z, CONTROL);
        assertThat(field.text()).as("undo does not stop at words").isEmpty();
        events.composition("key", 3);
        assertThat(shown()).containsExactly("***");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> field.setText("key".repeat(9000)))
                .withMessageNotContaining("key");
    }

    @Test
    void anErasedPasswordCannotBeUndoneIntoTheOpen() {
        field.setContentType(ContentType.PASSWORD);
        edit("key");
        player.tap(Key.BACKSPACE, CONTROL);
        field.setContentType(ContentType.STANDARD);
        player.tap(Key.Z, CONTROL);
        assertThat(field.text()).isEmpty();
        player.tap(Key.ESCAPE);
        assertThat(field.text()).isEmpty();
    }

    @Test
    void aReadOnlyFieldSelectsAndCopies() {
        field.setReadOnly(true);
        field.setText("code");
        player.click(field.node());
        assertThat(events.text("x")).isFalse();
        for (Key key : List.of(Key.BACKSPACE, Key.V, Key.Z, Key.X)) {
            player.tap(key, CONTROL);
        }
        assertThat(field.text()).isEqualTo("code");
        assertThat(events.clipboard().text()).isEqualTo("code");
    }

    @Test
    void textPastTheLengthLimitIsRefusedWholeAndNothingIsLost() {
        String tooLong = "x".repeat(field.maxLength() + 1);
        edit("keep");
        field.selectAll();
        paste(tooLong);
        assertThat(log).containsExactly("TOO_LONG");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> field.setText(tooLong))
                .withMessageContainingAll("/Name", "16384", "16385");
        assertThat(selected()).isEqualTo("keep");

        field.setLineType(LineType.MULTI_LINE_NEWLINE);
        field.setText(tooLong);
        assertThatIllegalArgumentException().isThrownBy(() -> field.setLineType(LineType.SINGLE_LINE));
        assertThat(field.lineType()).isEqualTo(LineType.MULTI_LINE_NEWLINE);
        assertThat(field.text()).isEqualTo(tooLong);
    }

    @Test
    void aCharacterLimitCutsAPasteOfAnySize() {
        field.setCharacterLimit(3);
        field.setContentType(ContentType.INTEGER);
        edit("1");
        paste("2".repeat(2_000_000));
        assertThat(field.text()).isEqualTo("122");
        assertThat(log).containsExactly("CHARACTER_LIMIT");
    }

    @Test
    void aSetterNotifiesOfAChangeOnlyAndAListenerMayRewriteIt() {
        field.onValueChanged(text -> field.setText(text.strip()));
        field.onValueChanged(log::add);
        field.setTextWithoutNotify("a");
        field.setText("a");
        field.setText(" b ");
        assertThat(log).containsOnly("b");
    }

    @Test
    void editingEndsOnceHoweverTheFieldGoes() {
        edit("a");
        field.setInteractable(false);
        assertThat(field.beginEditing()).isFalse();
        field.setInteractable(true);
        edit("b");
        field.node().setActive(false).setActive(true);
        edit("c");
        field.onValueChanged(text -> field.node().destroy());
        player.type("d");
        assertThat(log).containsExactly("end a", "end b", "end cd");
        assertThat(player.tap(Key.W)).isFalse();
    }

    @Test
    void theBehaviourAloneWorksOnAnyGraphicAndLeavesNothingBehind() {
        InputField bare = new InputField();
        bare.setText("a");
        Node node = stage.screen.createChild("Bare").setAnchoredPosition(0, 200);
        Image image = node.add(new Image());
        node.add(bare);
        player.click(node);
        player.type("typed");
        assertThat(player.showsText("typed")).isTrue();
        bare.destroy();
        stage.checkedFrame();
        assertThat(node.childCount()).isZero();
        assertThat(node.components(Object.class)).containsExactly(image);
    }
}
