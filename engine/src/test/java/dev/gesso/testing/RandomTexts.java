package dev.gesso.testing;

import dev.gesso.material.TextEffects;
import dev.gesso.text.Text;
import dev.gesso.text.layout.Overflow;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextStyle;
import dev.gesso.texture.Sprite;
import java.util.SplittableRandom;

/** Makes and edits a {@link RandomScene}'s texts. */
final class RandomTexts {
    private static final String CHARACTERS = "AVfgijW07é.  \n";

    private final SplittableRandom random;
    private final Sprite icon;

    RandomTexts(SplittableRandom random, Sprite icon) {
        this.random = random;
        this.icon = icon;
    }

    Text create() {
        Text text = new Text(word());
        edit(text);
        return text;
    }

    void edit(Text text) {
        switch (random.nextInt(9)) {
            case 0 -> text.setNumber(random.nextInt(-99, 999));
            case 1 -> text.setFontSize(random.nextFloat(6, 70));
            case 2 -> text.setAlignment(RandomScene.pick(random, TextAnchor.values()));
            case 3 -> text.setOverflow(RandomScene.pick(random, Overflow.values()));
            case 4, 5 -> text.setEffects(effects());
            case 6 ->
                text.setText(StyledText.builder()
                        .append(word(), TextStyle.UNDERLINE.withColor(random.nextInt()))
                        .append(icon)
                        .append(word(), TextStyle.BOLD.withSize(random.nextInt(8, 60)))
                        .build());
            default -> text.setText(word());
        }
    }

    private TextEffects effects() {
        TextEffects effects = TextEffects.NONE.withOutline(random.nextInt(3), random.nextInt());
        return random.nextBoolean()
                ? effects
                : effects.withShadow(
                        random.nextInt(-9, 9), random.nextInt(-9, 9), random.nextInt(3) * 2, random.nextInt());
    }

    private String word() {
        StringBuilder word = new StringBuilder();
        random.ints(random.nextInt(6), 0, CHARACTERS.length()).forEach(index -> word.append(CHARACTERS.charAt(index)));
        return word.toString();
    }
}
