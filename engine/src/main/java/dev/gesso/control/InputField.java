package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireTextLength;

import dev.gesso.control.internal.editor.InputRules;
import dev.gesso.control.internal.editor.InputRules.Violation;
import dev.gesso.control.internal.editor.TextEditor;
import dev.gesso.control.internal.field.EditSession;
import dev.gesso.control.internal.part.Parts;
import dev.gesso.event.CursorProvider;
import dev.gesso.event.CursorShape;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.KeyHandler;
import dev.gesso.event.Listeners;
import dev.gesso.event.PointerClickHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.SubmitHandler;
import dev.gesso.event.Subscription;
import dev.gesso.event.TextInputHandler;
import dev.gesso.scene.Node;
import dev.gesso.text.layout.StyledText;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * A control in which the player edits plain text.
 *
 * <pre>{@code
 * InputField name = InputField.create(form, "Your name");
 * name.setCharacterLimit(20);
 * name.onSubmit(player::rename);
 * }</pre>
 *
 * <p>Editing begins when the field is selected or clicked, and ends on a submit, a cancel or the loss of the selection. Indices
 * count UTF-16 characters, and one inside a grapheme stands for that grapheme's start.
 */
@SuppressWarnings("this-escape") // The session only stores the reference while it is made.
public class InputField extends Selectable
        implements PointerClickHandler, SubmitHandler, KeyHandler, TextInputHandler, CursorProvider {
    private final EditSession session = new EditSession(this, new SessionHost(), FieldStyle.DEFAULT.appearance());
    private final TextEditor editor = session.editor;
    private final Listeners<Consumer<Refusal>> refused = new Listeners<>();

    private FieldStyle style = FieldStyle.DEFAULT;
    private LineType lineType = LineType.SINGLE_LINE;
    private ContentType contentType = ContentType.STANDARD;
    private CharacterValidator validator = CharacterValidator.ANY;

    /** Makes a field that draws its text, caret and selection on the node. Give the node a graphic, to take the clicks. */
    public InputField() {}

    /** Adds a themed field of one line, named for its placeholder. */
    public static InputField create(Node parent, CharSequence placeholder) {
        return ThemedField.create(parent, placeholder, 1);
    }

    /** Adds a themed field that shows so many lines. Enter starts a line in it, and a click does not select all. */
    public static InputField createMultiLine(Node parent, CharSequence placeholder, int lines) {
        InputField field = ThemedField.create(parent, placeholder, lines);
        field.setLineType(LineType.MULTI_LINE_NEWLINE);
        field.setSelectsAllOnFocus(false);
        return field;
    }

    // The text

    /** Returns the text, without anything that is still being composed. */
    public final String text() {
        return editor.text();
    }

    /**
     * Sets as much of a text as the content type, the validator and the character limit allow. If that is a change, the caret goes
     * to the end and the undo history is dropped. A composition goes on at the caret.
     *
     * @throws IllegalArgumentException if it is longer than {@link #maxLength()}
     */
    public final void setText(CharSequence text) {
        session.setText(text.toString(), true);
    }

    /** Does as {@link #setText}, but tells no listener. */
    public final void setTextWithoutNotify(CharSequence text) {
        session.setText(text.toString(), false);
    }

    /** Replaces the selection as a paste does, in one step that can be undone. */
    public final void insert(CharSequence text) {
        session.paste(text.toString());
    }

    /** Returns the most UTF-16 characters that the field holds: 16,384 in a single line, and otherwise 1,000,000. */
    public final int maxLength() {
        return editor.rules().maxLength();
    }

    /** Returns the caret's index, from 0 to the text's length. */
    public final int caretPosition() {
        return editor.caret();
    }

    /** Returns the end of the selection that the caret is not at. */
    public final int anchorPosition() {
        return editor.anchor();
    }

    /** Selects a range, or with two equal indices places the caret. Do so after {@link #beginEditing}, which may select all. */
    public final void setSelection(int anchor, int caret) {
        session.select(anchor, caret);
    }

    /** Selects the whole text, and leaves the caret at its end. */
    public final void selectAll() {
        session.selectAll();
    }

    // Settings. Those that restrict the text apply to what is there too, and throw if it is then too long.

    /** Returns whether the text wraps, and what Enter does; at first a single line. */
    public final LineType lineType() {
        return lineType;
    }

    /** Sets whether the text wraps, and what Enter does. A password is a single line whatever this says. */
    public final void setLineType(LineType type) {
        restrict(Objects.requireNonNull(type, "lineType"), contentType, validator, characterLimit());
    }

    /** Returns which characters the field takes. */
    public final ContentType contentType() {
        return contentType;
    }

    /** Sets which characters the field takes, at first all, and drops the others from its text. */
    public final void setContentType(ContentType type) {
        restrict(lineType, Objects.requireNonNull(type, "contentType"), validator, characterLimit());
    }

    /** Returns your own check of each character, at first {@link CharacterValidator#ANY}. */
    public final CharacterValidator validator() {
        return validator;
    }

    /** Sets a check of your own, which gets each character that the content type has let through. */
    public final void setValidator(CharacterValidator validator) {
        restrict(lineType, contentType, Objects.requireNonNull(validator, "validator"), characterLimit());
    }

    /** Returns the most graphemes that the text may have, or 0 for no limit. */
    public final int characterLimit() {
        return editor.rules().characterLimit();
    }

    /** Sets the most graphemes that the text may have, or with 0 no limit. */
    public final void setCharacterLimit(int limit) {
        restrict(lineType, contentType, validator, limit);
    }

    /** Returns whether the player can only select and copy. */
    public final boolean isReadOnly() {
        return session.readOnly;
    }

    /** Sets whether the player can only select and copy. */
    public final void setReadOnly(boolean onlyRead) {
        if (onlyRead) {
            session.commitComposition();
        }
        session.readOnly = onlyRead;
        session.changed();
    }

    /** Returns the characters of the hint that shows while the field is empty. */
    public final String placeholder() {
        return session.placeholder.toString();
    }

    /** Sets the hint that shows while the field is empty. A {@link StyledText} keeps its styles and sprites. */
    public final void setPlaceholder(CharSequence hint) {
        requireTextLength(hint.length());
        session.placeholder = hint instanceof StyledText ? hint : hint.toString();
        session.changed();
    }

    /** Returns how the text, caret and selection look. */
    public final FieldStyle style() {
        return style;
    }

    /** Sets how the text, caret and selection look. In a themed field a new theme replaces the font, padding and colours. */
    public final void setStyle(FieldStyle newStyle) {
        style = Objects.requireNonNull(newStyle, "style");
        session.setAppearance(style.appearance());
    }

    /** Returns what shows for each character of a password. */
    public final char maskCharacter() {
        return editor.mask;
    }

    /** Sets what shows for each character of a password, at first {@code *}. */
    public final void setMaskCharacter(char mask) {
        if (Character.isSurrogate(mask) || Character.isISOControl(mask) || Character.isWhitespace(mask)) {
            throw new IllegalArgumentException("U+%04X cannot mask the text of %s".formatted((int) mask, this));
        }
        editor.mask = mask;
        session.changed();
    }

    /** Returns whether all the text is selected when editing begins. */
    public final boolean selectsAllOnFocus() {
        return session.selectsAllOnFocus;
    }

    /** Sets whether all the text is selected when editing begins, as it is at first. */
    public final void setSelectsAllOnFocus(boolean selectsAll) {
        session.selectsAllOnFocus = selectsAll;
    }

    /** Returns whether editing goes on after a submit. */
    public final boolean keepsEditingOnSubmit() {
        return session.keepsEditingOnSubmit;
    }

    /** Sets whether editing goes on after a submit, as in a chat. At first it ends. */
    public final void setKeepsEditingOnSubmit(boolean keeps) {
        session.keepsEditingOnSubmit = keeps;
    }

    // Listeners

    /** Listens for each change of the text, by the player or by a setter. */
    public final Subscription onValueChanged(Consumer<String> listener) {
        return session.valueChanged.add(listener);
    }

    /** Listens for Enter and the gamepad's confirm button. A listener that calls {@link #beginEditing} keeps the field open. */
    public final Subscription onSubmit(Consumer<String> listener) {
        return session.submitted.add(listener);
    }

    /** Listens for the end of editing, for whatever reason; see {@link #wasCancelled}. */
    public final Subscription onEndEdit(Consumer<String> listener) {
        return session.ended.add(listener);
    }

    /** Listens for typed or pasted text that was not all taken. */
    public final Subscription onRefused(Consumer<Refusal> listener) {
        return refused.add(listener);
    }

    // Editing

    /** Returns whether the field has the keyboard. It can be selected without that. */
    public final boolean isEditing() {
        return session.isEditing();
    }

    /** Returns whether the last editing ended by Escape or the gamepad's back button. */
    public final boolean wasCancelled() {
        return session.wasCancelled();
    }

    /** Selects the field and gives it the keyboard, if it is enabled and interactable, and returns whether it has that now. */
    public final boolean beginEditing() {
        return session.selectAndBegin();
    }

    /** Keeps the text and gives up the keyboard. The field stays selected. */
    public final void endEditing() {
        session.end();
    }

    @Override
    public boolean wantsText() {
        return isEditing() && !isReadOnly();
    }

    @Override
    public void onText(String text) {
        session.type(text);
    }

    /** Types the text, and calls the {@link #onEndEdit} listeners again, since the text that they were given lacked it. */
    @Override
    public boolean onLateText(String text) {
        if (isReadOnly()) {
            return false;
        }
        String before = text();
        onText(text);
        if (!isEditing() && !isDestroyed() && !text().equals(before)) {
            session.announce(session.ended);
        }
        return true;
    }

    @Override
    public void onComposition(String text, int caret) {
        editor.compose(text, caret);
        session.changed();
    }

    @Override
    public Vector4f caretRect(Vector4f dest) {
        return session.caretRect(dest);
    }

    @Override
    public boolean onKey(KeyEvent event) {
        return session.press(event);
    }

    @Override
    public void onSubmit() {
        if (!isEditing()) {
            beginEditing();
        } else if (!editor.isComposing()) {
            session.submit();
        }
    }

    @Override
    public void onSelect() {
        super.onSelect();
        if (isUsable()) {
            session.begin();
        }
    }

    @Override
    public void onDeselect() {
        endEditing();
        super.onDeselect();
    }

    /** A touch is ignored until it becomes a click, since it may be the start of a scroll. */
    @Override
    public void onPointerDown(PointerEvent event) {
        if (!event.isTouch()) {
            if (takes(event)) {
                session.press(event);
            }
            super.onPointerDown(event);
        }
    }

    @Override
    public void onPointerClick(PointerEvent event) {
        if (event.isTouch() && takes(event) && !event.isDragging()) {
            session.press(event);
        }
    }

    @Override
    public CursorShape cursorShape() {
        return isInteractable() ? CursorShape.TEXT : CursorShape.ARROW;
    }

    @Override
    protected void onEnable() {
        session.enable();
        super.onEnable();
    }

    @Override
    protected void onDisable() {
        session.disable();
        super.onDisable();
    }

    @Override
    protected void onDestroy() {
        session.destroy();
    }

    private void restrict(LineType lines, ContentType content, CharacterValidator check, int limit) {
        try (var held = Parts.holdUi(this)) {
            if (lines != lineType || content != contentType || !check.equals(validator) || limit != characterLimit()) {
                boolean multiLine = lines != LineType.SINGLE_LINE && !content.isSecret();
                boolean enterStartsLine = lines == LineType.MULTI_LINE_NEWLINE;
                session.setRules(
                        new InputRules(multiLine, enterStartsLine, content.isSecret(), filter(content, check), limit));
                lineType = lines;
                contentType = content;
                validator = check;
                session.changed();
            }
        }
    }

    private static InputRules.@Nullable Filter filter(ContentType content, CharacterValidator check) {
        if (content == ContentType.STANDARD && check == CharacterValidator.ANY) {
            return null;
        }
        return (before, character, after) -> {
            String kept = content.validate(before, character, after);
            return kept.isEmpty() ? kept : check.validate(before, kept, after);
        };
    }

    private final class SessionHost implements EditSession.Host {
        @Override
        public boolean isUsable() {
            return InputField.this.isUsable();
        }

        @Override
        public void typeLineBreak() {
            onText("\n");
        }

        @Override
        public void editingChanged() {
            transition().apply(InputField.this, false);
        }

        @Override
        public void refused(Violation violation) {
            Refusal refusal = switch (violation) {
                case FILTER -> Refusal.INVALID;
                case CHARACTER_LIMIT -> Refusal.CHARACTER_LIMIT;
                case MAX_LENGTH -> Refusal.TOO_LONG;
            };
            refused.emit(InputField.this, (listener, field) -> listener.accept(refusal));
        }
    }
}
