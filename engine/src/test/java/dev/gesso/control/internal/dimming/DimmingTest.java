package dev.gesso.control.internal.dimming;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.look.Look;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Dimmer;
import dev.gesso.scene.MeshModifier;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DimmingTest {
    private final Node control = new Stage().screen.createChild("control");
    private final Image label = control.createChild("label").add(new Image());
    private final Node track = control.createChild("track");
    private final Box knob = track.createChild("knob").add(new Box());
    private final Dimming dimming = new Dimming(control);

    @BeforeEach
    void paintTheKnobWhiteOnBlack() {
        Runnable paint = () -> Look.of(track).setColor(knob, dimming.muted(Colors.WHITE));
        paint.run();
        dimming.setSurface(Colors.BLACK);
        dimming.setLayers(track, paint);
    }

    @Test
    void plainChildrenFadeAndLayeredOnesAreMuted() {
        dimming.setDim(true);

        assertThat(label.canvasRenderer().inheritedAlpha()).isEqualTo(0.45f);
        assertThat(knob.canvasRenderer().inheritedAlpha()).isOne();
        assertThat(knob.color()).isEqualTo(0x737373FF);
    }

    @Test
    void whatJoinsMeanwhileFadesToo() {
        dimming.setDim(true);

        Image icon = control.createChild("icon").add(new Image());
        Image picture = knob.node().createChild("picture").add(new Image());

        assertThat(icon.canvasRenderer().inheritedAlpha()).isEqualTo(0.45f);
        assertThat(picture.canvasRenderer().inheritedAlpha()).isEqualTo(0.45f);
    }

    @Test
    void aBoxThatTheProgramRecoloursIsMutedInItsMesh() {
        dimming.setDim(true);

        knob.setColor(0xFF0000FF);

        assertThat(knob.color()).isEqualTo(0xFF0000FF);
        assertThat(knob.node().component(MeshModifier.class)).isNotNull();
        assertThat(knob.node().component(Dimmer.class)).isNull();
    }

    @Test
    void enablingLeavesNoComponentBehind() {
        dimming.setDim(true);
        dimming.setDim(false);

        assertThat(knob.color()).isEqualTo(Colors.WHITE);
        assertThat(control.firstComponent()).isNull();
        assertThat(label.nextComponent()).isNull();
        assertThat(knob.nextComponent()).isNull();
    }
}
