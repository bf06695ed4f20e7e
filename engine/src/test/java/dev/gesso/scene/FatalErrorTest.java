package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.control.Toggle;
import dev.gesso.graphic.Image;
import dev.gesso.testing.Painter;
import dev.gesso.testing.Stage;
import java.util.List;
import org.junit.jupiter.api.Test;

class FatalErrorTest {
    private final Stage stage = new Stage();
    private final Ui ui = stage.ui;
    private final List<Problem> problems = stage.expectProblems();
    private final OutOfMemoryError error = new OutOfMemoryError("made up");

    @Test
    void fromARebuildItComesOutOfTheUpdateWhichStillFinishes() {
        stage.addImage("before");
        Node node = stage.screen.createChild("painter");
        node.add(new Painter(mesh -> fail()));
        stage.addImage("after");

        assertReachesTheCaller(() -> ui.update(0));

        assertThat(stage.gpu.capture(ui).triangles()).hasSize(4);
    }

    @Test
    void fromALifecycleCallbackItComesOutOfTheCallThatCausedIt() {
        Node panel = stage.screen.createChild("panel").setActive(false);
        panel.add(new UIBehaviour() {
            @Override
            protected void onEnable() {
                fail();
            }
        });
        panel.createChild("image").add(new Image());

        assertReachesTheCaller(() -> panel.setActive(true));

        assertThat(stage.drawn()).hasSize(2);
    }

    @Test
    void fromAListenerItComesOutOfTheSetter() {
        Toggle toggle = Toggle.create(stage.screen, "", false);
        toggle.onValueChanged(on -> fail());

        assertReachesTheCaller(() -> toggle.setOn(true));
    }

    @Test
    void fromATweenOrATaskItComesOutOfTheUpdate() {
        ui.tweens().value(0, 1, 1, value -> fail());
        assertReachesTheCaller(() -> ui.update(0));

        ui.post(this::fail);
        assertReachesTheCaller(() -> ui.update(0));
    }

    @Test
    void reportedByAProgramItIsThrownBack() {
        assertReachesTheCaller(() -> ui.reportProblem(stage.canvas, "failed", error));
    }

    private void assertReachesTheCaller(Runnable call) {
        assertThatThrownBy(call::run).isSameAs(error);
        assertThat(problems).isEmpty();
        ui.update(0);
    }

    private void fail() {
        throw error;
    }
}
