package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.event.Key;
import dev.gesso.event.MouseButton;
import dev.gesso.event.MoveDirection;
import dev.gesso.scene.Node;
import dev.gesso.text.layout.Boundaries;
import dev.gesso.text.layout.TextAnchor;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A player who mashes everything, in a game that keeps changing the field. */
class RandomFieldInputTest extends FieldFixture {
    private static final List<String> TEXTS = List.of(
            "a",
            " ",
            "12",
            "quick brown fox ",
            "\r\n",
            "\t",
            "👍",
            "🏿",
            "\u0301",
            "\uD83D",
            "\u202E",
            "\u00AD",
            "שלום ",
            "مرحبا",
            "日本語。",
            "\0");
    private static final List<Key> KEYS = List.of(
            Key.LEFT,
            Key.RIGHT,
            Key.UP,
            Key.DOWN,
            Key.HOME,
            Key.END,
            Key.PAGE_UP,
            Key.PAGE_DOWN,
            Key.BACKSPACE,
            Key.DELETE,
            Key.ENTER,
            Key.ESCAPE,
            Key.C,
            Key.X,
            Key.V,
            Key.Z,
            Key.Y);

    private final Node panel = Widgets.panel(stage.screen, "Form").setSize(300, 300);
    private String announced = "";

    RandomFieldInputTest() {
        super(3);
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("gesso.seeds", 10));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theFieldStaysSoundAndSettlesInOneUpdate(int seed) {
        Random random = new Random(seed);
        Boundaries boundaries = new Boundaries();
        field.node().setParent(panel);
        field.onValueChanged(text -> announced = text);
        for (int step = 0; step < 300; step++) {
            act(random);
            ui.update(0);
            String text = field.text();
            assertThat(text).as("step %d", step).isEqualTo(announced).doesNotContain("\r", "\0");
            assertThat(text.codePoints()).noneMatch(c -> Character.getType(c) == Character.SURROGATE);
            assertThat(boundaries.floor(text, field.caretPosition())).isEqualTo(field.caretPosition());
            assertThat(stage.frame().layoutRebuilds() == 0 || events.isHeld(field.node()))
                    .as("step %d", step)
                    .isTrue();
            if (field.isEditing() && !events.isHeld(field.node()) && random.nextInt(4) == 0) {
                field.setSelection(field.anchorPosition(), field.caretPosition());
                assertThat(caretIsInView()).as("step %d", step).isTrue();
            }
        }
    }

    /** Each syllable is a different one, so the texts show any that is lost, doubled or in the wrong field. */
    @ParameterizedTest
    @MethodSource("seeds")
    void eachComposedSyllableEndsUpOnceInItsOwnField(int seed) {
        Random random = new Random(seed);
        InputField other = InputField.createMultiLine(stage.screen, "Other", 3);
        other.node().setAnchoredPosition(0, -150);
        List<InputField> fields = List.of(field, other);
        List<List<Integer>> typed = List.of(new ArrayList<>(), new ArrayList<>());
        for (int syllable = '가'; syllable < '가' + 100; syllable++) {
            int chosen = random.nextInt(2);
            InputField edited = fields.get(chosen);
            edited.node().setActive(true);
            edited.setReadOnly(false);
            edited.beginEditing();
            events.composition(Character.toString(syllable), 1);
            typed.get(chosen).add(syllable);
            for (int i = random.nextInt(3); i > 0; i--) {
                interrupt(random, edited, fields.get(1 - chosen));
            }
            boolean interrupted = !events.isComposing();
            if (interrupted && random.nextBoolean()) {
                events.composition("", 0);
            }
            if (!interrupted || random.nextBoolean()) {
                events.text(Character.toString(syllable));
            }
            for (int i = 0; i < 2; i++) {
                assertThat(fields.get(i).text().chars().sorted()).containsExactlyElementsOf(typed.get(i));
            }
        }
    }

    private void interrupt(Random random, InputField edited, InputField other) {
        switch (random.nextInt(9)) {
            case 0 -> other.beginEditing();
            case 1 -> player.tap(Key.TAB);
            case 2 -> player.move(pick(random, List.of(MoveDirection.values())));
            case 3 -> edited.node().setActive(false);
            case 4 -> edited.setReadOnly(true);
            case 5 -> edited.setSelection(0, 0);
            case 6 -> events.releaseAll();
            case 7 -> player.step();
            default -> {
                if (events.isComposing()) {
                    player.click(new Vector2f(random.nextFloat(300, 500), random.nextFloat(100, 350)));
                }
            }
        }
    }

    private void act(Random random) {
        Vector2f at = player.pointOf(field.node(), random.nextFloat(-0.1f, 1.1f), random.nextFloat(-0.1f, 1.1f));
        switch (random.nextInt(24)) {
            case 0, 1 -> field.beginEditing();
            case 2 -> events.mouseDown(MouseButton.LEFT, random.nextInt(2));
            case 3, 4 -> events.mouseUp(MouseButton.LEFT);
            case 5, 6 -> events.mouseMove(at.x, at.y);
            case 7 -> events.scroll(0, random.nextFloat(-2, 2));
            case 8 -> events.composition(pick(random, TEXTS), 1);
            case 9 -> field.insert(pick(random, TEXTS).repeat(20));
            case 10 -> reconfigure(random);
            case 11, 12, 13, 14, 15, 16 -> events.text(pick(random, TEXTS));
            default -> player.tap(pick(random, KEYS), random.nextBoolean() ? 0 : random.nextInt(16));
        }
    }

    private void reconfigure(Random random) {
        switch (random.nextInt(7)) {
            case 0 -> field.setLineType(pick(random, List.of(LineType.values())));
            case 1 -> field.setContentType(random.nextInt(3) == 0 ? ContentType.PASSWORD : ContentType.STANDARD);
            case 2 -> field.setCharacterLimit(random.nextBoolean() ? 0 : 30);
            case 3 -> field.setText(pick(random, TEXTS));
            case 4 ->
                field.setStyle(field.style()
                        .withFormat(field.style().format().withAlignment(pick(random, List.of(TextAnchor.values())))));
            default -> panel.setWidth(random.nextInt(80, 500));
        }
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
