package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.VerticalGroup;
import dev.gesso.benchmark.scenario.Chat;
import dev.gesso.benchmark.scenario.Inputs;
import java.util.function.IntConsumer;

/** The {@link Chat}, in a {@link ScrollPane} that culls it. The oldest label is reused for the newest message. */
public final class ChatActors implements IntConsumer {
    private final Typist typist;
    private final VerticalGroup content = new VerticalGroup().grow();
    private final ScrollPane pane = new ScrollPane(content);

    public ChatActors(Group screen, Inputs inputs) {
        typist = new Typist(Chat.messages(inputs));
        Drawables drawables = new Drawables();
        content.setTransform(false);
        for (int i = 0; i < Chat.length(inputs); i++) {
            Label label = drawables.label();
            label.setWrap(true);
            label.setWidth(Chat.WIDTH);
            typist.retype(label);
            content.addActor(label);
        }
        pane.setScrollingDisabled(true, false);
        pane.setSize(Chat.WIDTH, Chat.HEIGHT);
        screen.addActor(pane);
    }

    @Override
    public void accept(int frame) {
        Label oldest = (Label) content.getChild(0);
        oldest.toFront();
        typist.retype(oldest);
        pane.validate();
        pane.setScrollPercentY(1);
        pane.updateVisualScroll();
    }
}
