package dev.gesso.examples.gallery.screen;

import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.art.Palette;
import java.time.LocalTime;
import java.util.List;

/** Who is in the chat, and what they say, round and round. */
final class Conversation {
    static final Member PLAYER = new Member("Maren", Art.WIZARD, Palette.BLUE, "Sunken Vault", false);
    static final List<Member> MEMBERS = List.of(
            PLAYER,
            new Member("Sir Aldous", Art.KNIGHT, Palette.ORANGE, "The Arena", false),
            new Member("Wren", Art.RANGER, Palette.GREEN, "Whispering Wood", false),
            new Member("Old Tamsin", Art.WIZARD, Palette.VIOLET, "Away", true),
            new Member("Brannoch", Art.KNIGHT, Palette.RED, "Away", true));

    private static final List<String> LINES = List.of(
            "Who is in for the Vault tonight?",
            "Me, as long as nobody pulls the whole east wing again.",
            "That was once. And it was a very efficient way to meet the boss.",
            "The plan: Wren takes the left stair and keeps the archers busy, Aldous holds the gate, and everyone else stays out of the purple fire. The purple fire is not a buff.",
            "It looked like a buff",
            "I have 12 draughts and 3 bottled storms if anyone is short.",
            "Emberfang dropped! Forty runs, and it came out of a barrel.",
            "Congratulations! Summoning at the east gate in ten minutes.");
    private static final int[] SPEAKERS = {1, 2, 4, 3, 4, 0, 2, 1};

    record Member(String name, Art face, int color, String status, boolean away) {}

    record Message(Member author, int minute, String text) {
        LocalTime time() {
            return LocalTime.of(21, 50).plusMinutes(minute);
        }
    }

    private Conversation() {}

    static Message line(int index) {
        int turn = Math.floorMod(index - 1, LINES.size());
        return new Message(MEMBERS.get(SPEAKERS[turn]), index, LINES.get(turn));
    }
}
