package dev.gesso.benchmark.scenario;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Paragraphs of words drawn at random from a passage, which gives them its share of short words, capitals and punctuation. */
final class Prose implements Strings {
    static final String ENGLISH = """
            The caravan left Westhaven before sunrise, carrying twelve barrels of salted fish, a locked chest and one
            reluctant wizard. Nobody expected trouble until the northern bridge, where travellers often vanish without
            leaving footprints. Your first task is simple: follow the river, question every ferryman, and bring back
            whatever remains of their cargo. "Don't trust the miller," whispered an old woman selling candles beside
            the fountain. She offered fifty silver coins for news about her youngest daughter, although payment would
            have to wait until harvest. Beyond those hills stands a ruined tower, half-buried under snow and guarded
            by creatures that fear nothing except fire. Heavy armour reduces damage from arrows, but makes climbing
            difficult; lighter equipment lets you dodge, swim or escape quickly. Each potion restores health over
            several seconds, while enchanted weapons slowly lose their power unless repaired at a village forge. Why
            did the captain abandon his flagship during such perfect weather? Perhaps these letters explain everything.
            Gather mushrooms, feathers and iron ore along the way, because merchants rarely visit this valley after
            autumn. When darkness falls, find shelter, light a torch and listen carefully for distant drums. Victory
            will unlock another chapter, three companions and the official title of Warden. Good luck, stranger!
            """;

    static final String RUSSIAN = """
            Караван вышел из города до рассвета и увез двенадцать бочек рыбы, запертый сундук и одного хмурого мага.
            Никто не ждал беды до северного моста, где путники часто исчезают без следа. Первое задание простое: иди
            вдоль реки, расспроси каждого лодочника и верни остатки груза. Не верь мельнику, шепнула старуха у фонтана.
            Она обещала сорок серебряных монет за вести о младшей дочери, но платить будет после жатвы. За холмами стоит
            разрушенная башня, которую охраняют твари, не боящиеся ничего, кроме огня. Тяжелая броня спасает от стрел,
            зато мешает плавать и бегать. Зелье лечит за несколько секунд, а оружие теряет силу, если его не чинить в
            кузнице. Почему капитан бросил корабль в такую ясную погоду? Возможно, эти письма все объяснят. Собирай
            грибы, перья и руду, ведь осенью торговцы редко бывают в долине. Когда стемнеет, найди укрытие и зажги
            факел. Победа откроет новую главу. Удачи, странник!
            """;

    private final SplittableRandom random;
    private final char[][] vocabulary;
    private final int words;
    private final char[] text;

    Prose(long seed, String passage, int words) {
        this.words = words;
        random = new SplittableRandom(seed);
        vocabulary = Arrays.stream(passage.strip().split("\\s+", -1))
                .map(word -> (word + " ").toCharArray())
                .toArray(char[][]::new);
        int longest =
                Arrays.stream(vocabulary).mapToInt(word -> word.length).max().orElseThrow();
        text = new char[words * longest];
    }

    @Override
    public char[] chars() {
        return text;
    }

    @Override
    public int next() {
        int length = 0;
        for (int i = 0; i < words; i++) {
            char[] word = vocabulary[((random.nextInt() >>> 16) * vocabulary.length) >> 16];
            System.arraycopy(word, 0, text, length, word.length);
            length += word.length;
        }
        // The last word has no space after it.
        return length - 1;
    }
}
