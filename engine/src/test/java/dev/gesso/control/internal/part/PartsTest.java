package dev.gesso.control.internal.part;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gesso.graphic.Image;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.layout.Padding;
import dev.gesso.layout.VerticalLayoutGroup;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class PartsTest {
    private final Image control = new Stage().addImage("control");

    @Test
    void aMissingPartIsNamedWithItsControl() {
        assertThat(Parts.require(control, "text", "label")).isEqualTo("text");
        assertThatIllegalStateException()
                .isThrownBy(() -> Parts.require(control, null, "label"))
                .withMessageStartingWith("Image on /Canvas/control has no label");
    }

    @Test
    void aCoverFillsAParentThatHasAGroup() {
        Node parent = control.node().setSize(80, 30);
        parent.add(new VerticalLayoutGroup()).setPadding(Padding.all(5));

        Node cover = Parts.cover(parent, "cover");
        LayoutRebuilder.forceRebuildLayoutImmediate(parent.ui());

        assertThat(cover).returns(80f, Node::width).returns(30f, Node::height);
    }

    @Test
    void aHoldRefusesASecondThreadAndIsNothingBeforeTheControlHasANode() {
        assertThat(Parts.holdUi(new Image())).isNull();

        try (var held = Parts.holdUi(control)) {
            Throwable refusal = CompletableFuture.runAsync(
                            () -> Parts.holdUi(control), task -> new Thread(task).start())
                    .handle((nothing, failure) -> failure)
                    .join();
            assertThat(refusal).hasCauseInstanceOf(IllegalStateException.class);
        }
    }
}
