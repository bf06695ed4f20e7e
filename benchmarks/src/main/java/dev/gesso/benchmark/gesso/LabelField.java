package dev.gesso.benchmark.gesso;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.POPUP_FRAMES;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Labels;
import dev.gesso.color.Colors;
import dev.gesso.font.FontFamily;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.Overflow;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The {@link Labels}. Each public method returns a way in which they change from one numbered frame to the next. */
public final class LabelField {
    private final Inputs inputs;
    private final Labels kind;
    private final Text[] labels;
    private final Typist typist;

    public LabelField(Node screen, Inputs inputs, Labels kind) {
        this.inputs = inputs;
        this.kind = kind;
        labels = new Text[kind.count(inputs)];
        typist = new Typist(kind.strings(inputs, "<color=#FFD040>%s</color>"), kind == Labels.STYLED);
        TextFormat format = switch (kind) {
            case SERIF -> TextFormat.DEFAULT.withFamily(FontFamily.of(SerifFont.load()));
            case ELLIPSIS -> TextFormat.DEFAULT.withWrap(false).withOverflow(Overflow.ELLIPSIS);
            case DAMAGE -> TextFormat.DEFAULT.withAlignment(TextAnchor.MIDDLE_CENTER);
            default -> TextFormat.DEFAULT;
        };
        Node group = screen;
        for (int i = 0; i < labels.length; i++) {
            group = i % GROUP_SIZE == 0 ? GraphicField.createChild(screen, "group") : group;
            labels[i] = GraphicField.createChild(group, "label")
                    .setSizeDelta(kind.width(), kind.height())
                    .setAnchoredPosition(inputs.x(i), inputs.y(i))
                    .add(new Text("", format));
            if (kind == Labels.DAMAGE) {
                labels[i].setEffects(TextEffects.NONE.withOutline(1.5f, Colors.BLACK));
            }
            typist.retype(labels[i]);
        }
    }

    public IntConsumer retype() {
        return frame -> {
            for (Text label : labels) {
                typist.retype(label);
            }
        };
    }

    public IntConsumer count() {
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].setNumber(inputs.score(i, frame));
            }
        };
    }

    public IntConsumer reveal() {
        String[] lines =
                Arrays.stream(labels).map(label -> label.text().toString()).toArray(String[]::new);
        StringBuilder shown = new StringBuilder();
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                shown.setLength(0);
                labels[i].setText(shown.append(lines[i], 0, inputs.revealed(i, frame, lines[i].length())));
            }
        };
    }

    public IntConsumer recolor() {
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].setColor(inputs.color(i + frame));
            }
        };
    }

    public IntConsumer rewrap() {
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].node().setWidth(kind.width() * inputs.scale(i + frame));
            }
        };
    }

    public IntConsumer move() {
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].node().setAnchoredPosition(inputs.x(i + frame), inputs.y(i + frame));
            }
        };
    }

    public IntConsumer fade() {
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].canvasRenderer().setAlpha(inputs.alpha(i + frame));
            }
        };
    }

    public IntConsumer scale() {
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].node().setLocalScale(inputs.scale(i + frame));
            }
        };
    }

    public IntConsumer popUp() {
        return move().andThen(fade()).andThen(frame -> {
            for (int i = frame % POPUP_FRAMES; i < labels.length; i += POPUP_FRAMES) {
                typist.retype(labels[i]);
            }
        });
    }
}
