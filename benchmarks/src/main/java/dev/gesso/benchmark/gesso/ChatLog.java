package dev.gesso.benchmark.gesso;

import dev.gesso.benchmark.scenario.Chat;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.control.ScrollRect;
import dev.gesso.layout.ContentSizeFitter;
import dev.gesso.layout.ContentSizeFitter.FitMode;
import dev.gesso.layout.VerticalLayoutGroup;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.text.Text;
import java.util.function.IntConsumer;

/** The {@link Chat}, in a {@link ScrollRect} that sticks to its end. The oldest label is reused for the newest message. */
public final class ChatLog implements IntConsumer {
    private final Typist typist;
    private final Text[] labels;

    public ChatLog(Node screen, Inputs inputs) {
        typist = new Typist(Chat.messages(inputs), false);
        labels = new Text[Chat.length(inputs)];
        Node viewport = GraphicField.createChild(screen, "chat").setSizeDelta(Chat.WIDTH, Chat.HEIGHT);
        viewport.add(new RectMask2D());
        Node content = viewport.createChild("content").snapTo(AnchorPreset.TOP_STRETCH);
        content.add(new VerticalLayoutGroup()).setChildForceExpand(true, false);
        content.add(new ContentSizeFitter(FitMode.UNCONSTRAINED, FitMode.PREFERRED_SIZE));
        for (int i = 0; i < labels.length; i++) {
            labels[i] = content.createChild("message").add(new Text());
            typist.retype(labels[i]);
        }
        ScrollRect view = viewport.add(new ScrollRect(content));
        view.setAxes(false, true);
        view.setStickToEnd(true);
        view.scrollToEnd();
    }

    @Override
    public void accept(int frame) {
        Text oldest = labels[(frame - 1) % labels.length];
        oldest.node().setAsLastSibling();
        typist.retype(oldest);
    }
}
