package dev.gesso.control.internal.look;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Box;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.LayoutProvider;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextFormat;
import org.junit.jupiter.api.Test;

class LookTest {
    private static final int RED = 0xFF0000FF;
    private static final int GREEN = 0x00FF00FF;
    private static final int BLUE = 0x0000FFFF;

    private final Node node = new Stage().screen.createChild("part");
    private final Box box = node.add(new Box());
    private final Look look = Look.of(node);

    @Test
    void aColourFollowsTheThemeUntilTheProgramSetsIt() {
        assertThat(look.paints(box)).isFalse();
        look.setColor(box, RED);
        look.setColor(box, GREEN);
        assertThat(box.color()).isEqualTo(GREEN);
        assertThat(look.ownsColor(box)).isTrue();

        box.setColor(BLUE);
        // Not even a theme that happens to agree wins it back.
        look.setColor(box, BLUE);
        look.setColor(box, RED);

        assertThat(box.color()).isEqualTo(BLUE);
        assertThat(look.ownsColor(box)).isFalse();
        assertThat(look.paints(box)).isTrue();
    }

    @Test
    void theProgramKeepsOnlyThePartOfAStyleThatItChanged() {
        look.setStyle(box, BoxStyle.PLAIN.withCornerRadius(4).withBorder(1, RED));
        box.setStyle(box.style().withBorder(3, BLUE));

        look.setStyle(box, BoxStyle.PLAIN.withCornerRadius(9).withBorder(1, GREEN));

        assertThat(box.style()).isEqualTo(BoxStyle.PLAIN.withCornerRadius(9).withBorder(3, BLUE));
    }

    @Test
    void aNaturalSizeSetsTheAxesThatTheProgramHasLeft() {
        NaturalSize natural = node.add(new NaturalSize());
        natural.take(look, 200, 36);
        node.setWidth(50);

        natural.take(look, 300, 48);

        assertThat(node.width()).isEqualTo(50);
        assertThat(node.height()).isEqualTo(48);
        assertThat(natural.preferredSize(Axis.HORIZONTAL)).isEqualTo(300);
        assertThat(natural.minSize(Axis.HORIZONTAL)).isEqualTo(LayoutProvider.NO_OPINION);
        assertThat(natural.minSize(Axis.VERTICAL)).isEqualTo(48);
    }

    @Test
    void aFirmSizeKeepsAShortTextWholeAndLetsALongOneShrinkToSixEms() {
        Text text = node.createChild("label").add(new Text("OK", TextFormat.DEFAULT.withSize(10)));
        FirmSize firm = node.add(new FirmSize(text));
        float whole = firm.fit(20);
        assertThat(firm.minSize(Axis.HORIZONTAL)).isEqualTo(whole).isEqualTo(text.preferredSize(Axis.HORIZONTAL) + 20);

        text.setText("A name that is much longer than six ems");
        assertThat(firm.minSize(Axis.HORIZONTAL)).isEqualTo(80);

        node.add(new LayoutElement().setPreferredSize(Axis.HORIZONTAL, 5));
        assertThat(firm.minSize(Axis.HORIZONTAL)).isEqualTo(LayoutProvider.NO_OPINION);
    }
}
