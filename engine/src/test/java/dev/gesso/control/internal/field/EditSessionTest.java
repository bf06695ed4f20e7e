package dev.gesso.control.internal.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.editor.InputRules;
import dev.gesso.control.internal.editor.InputRules.Violation;
import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.layout.Padding;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.Stage;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextLayout;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** A session on a bare component, in place of a field. */
class EditSessionTest {
    private static final Appearance WHITE = new Appearance(
            TextFormat.DEFAULT, TextEffects.NONE, Padding.NONE, Colors.WHITE, Colors.WHITE, Colors.WHITE, Colors.WHITE);

    private final Stage stage = new Stage();
    private final List<String> log = new ArrayList<>();
    private final FakeControl control =
            stage.screen.createChild("field").setSize(200, 60).add(new FakeControl());
    private final EditSession session = new EditSession(control, control, WHITE);

    EditSessionTest() {
        session.enable();
        session.setText("old", false);
        session.valueChanged.add(text -> log.add("changed " + text));
        session.submitted.add(text -> log.add("submitted " + text));
        session.ended.add(text -> log.add("ended " + text));
    }

    @Test
    void editingSelectsTheControlAndItsTextAndEndsAtASubmit() {
        assertThat(session.selectAndBegin()).isTrue();
        assertThat(EventSystem.of(stage.ui).selected()).isSameAs(control.node());
        session.type("new");
        assertThat(press(Key.ENTER, 0)).isTrue();

        assertThat(log).containsExactly("editing true", "changed new", "submitted new", "editing false", "ended new");
        assertThat(press(Key.BACKSPACE, 0)).isFalse();
    }

    @Test
    void aControlThatIsNotUsableCannotBeEdited() {
        control.usable = false;
        assertThat(session.selectAndBegin()).isFalse();
        assertThat(log).isEmpty();
    }

    @Test
    void aCancelGoesBackToTheTextOfTheLastSubmit() {
        session.keepsEditingOnSubmit = true;
        session.begin();
        session.type("a");
        session.submit();
        session.type("b");
        log.clear();
        press(Key.ESCAPE, 0);

        assertThat(log).containsExactly("changed a", "editing false", "ended a");
        assertThat(session.wasCancelled()).isTrue();
    }

    @Test
    void theHostHearsOfRefusedInputAfterTheChangeAndTypesLineBreaks() {
        session.setRules(new InputRules(true, true, false, null, 4));
        session.changed();
        session.begin();
        session.paste("abcdef");
        press(Key.ENTER, 0);

        assertThat(log).containsExactly("editing true", "changed abcd", "CHARACTER_LIMIT", "line break");
    }

    @Test
    void aReadOnlyTextCanBeCopiedButNotChanged() {
        session.readOnly = true;
        session.begin();
        press(Key.X, KeyEvent.CONTROL);
        session.type("a");
        session.paste("b");

        assertThat(session.editor.text()).isEqualTo("old");
        assertThat(EventSystem.of(stage.ui).clipboard().text()).isEqualTo("old");
    }

    @Test
    void theCaretLiesAtTheEndsOfTheTextAndMovesWithoutARebuild() {
        session.begin();
        press(Key.HOME, 0);
        stage.frame();
        float start = session.caretRect(new Vector4f()).x;
        press(Key.END, 0);

        assertThat(stage.frame().meshRebuilds()).isZero();
        assertThat(session.caretRect(new Vector4f()).x - start)
                .isCloseTo(new TextLayout().preferredWidth("old", TextFormat.DEFAULT), within(0.01f));
    }

    @Test
    void theSameSelectionAgainRebuildsNothing() {
        session.begin();
        stage.frame();
        session.selectAll();
        assertThat(stage.frame().meshRebuilds()).isZero();
        session.select(0, 1);
        assertThat(stage.frame().meshRebuilds()).isOne();

        session.select(1, 1);
        assertThat(stage.frame().meshRebuilds()).isOne();
    }

    private boolean press(Key key, int modifiers) {
        return session.press(new KeyEvent(key, modifiers, false));
    }

    private final class FakeControl extends UIBehaviour implements EditSession.Host {
        boolean usable = true;

        @Override
        public boolean isUsable() {
            return usable;
        }

        @Override
        public void typeLineBreak() {
            log.add("line break");
        }

        @Override
        public void editingChanged() {
            log.add("editing " + session.isEditing());
        }

        @Override
        public void refused(Violation violation) {
            log.add(violation.name());
        }
    }
}
