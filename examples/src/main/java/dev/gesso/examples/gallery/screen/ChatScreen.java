package dev.gesso.examples.gallery.screen;

import dev.gesso.color.Colors;
import dev.gesso.control.Button;
import dev.gesso.control.InputField;
import dev.gesso.control.Theme;
import dev.gesso.control.VirtualList;
import dev.gesso.control.Widgets;
import dev.gesso.event.EventSystem;
import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.examples.gallery.screen.Conversation.Member;
import dev.gesso.examples.gallery.screen.Conversation.Message;
import dev.gesso.graphic.Box;
import dev.gesso.layout.Axis;
import dev.gesso.layout.HorizontalLayoutGroup;
import dev.gesso.layout.Padding;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A guild chat with a long history. Messages wrap, the list stays at the newest, and what a player types is never markup. */
public final class ChatScreen {
    private static final int HISTORY = 10_000;
    private static final int AVATAR = 38;

    private final Kit kit;
    private final List<Message> messages = new ArrayList<>();
    private final VirtualList log;
    private final InputField draft;

    private ChatScreen(Kit kit, Node screen) {
        this.kit = kit;
        for (int i = 0; i < HISTORY; i++) {
            messages.add(Conversation.line(i));
        }
        Props.backdrop(screen);
        Node panels = Props.panels(screen, 1000, 590);
        Node chat = Widgets.grow(Widgets.panel(panels, "Chat"), Axis.HORIZONTAL);
        Node header = Widgets.row(chat, "Header", 12);
        Widgets.heading(header, "Dusk Wardens");
        Widgets.spacer(header);
        Widgets.hint(header, "Raid tonight at 21:00");

        log = VirtualList.create(chat, "Log", this::createRow);
        log.setMeasuredRowHeights(54);
        log.setStickToEnd(true);
        log.setItemCount(messages.size());
        log.scrollToEnd();

        Node composer = Widgets.row(chat, "Composer", 10);
        draft = InputField.create(composer, "Message the guild");
        Widgets.grow(draft.node(), Axis.HORIZONTAL);
        draft.setCharacterLimit(400);
        draft.setKeepsEditingOnSubmit(true);
        draft.onSubmit(text -> send());
        Button.createPrimary(composer, "Send").onClick(this::send);
        EventSystem.of(screen.ui()).setFirstSelected(draft.node());

        roster(Widgets.fixWidth(Widgets.panel(panels, "Members"), 240));
    }

    public static void build(Kit kit, Node screen) {
        ChatScreen chat = new ChatScreen(kit, screen);
        chat.receiveSoon(screen, 1);
    }

    private void send() {
        if (!draft.text().isBlank()) {
            append(new Message(
                    Conversation.PLAYER, messages.size(), draft.text().strip()));
            log.scrollToEnd();
        }
        draft.setText("");
        draft.beginEditing();
    }

    private void receiveSoon(Node screen, float seconds) {
        screen.ui().runAfter(screen, seconds, () -> {
            append(Conversation.line(messages.size()));
            receiveSoon(screen, 5);
        });
    }

    private void append(Message message) {
        messages.add(message);
        log.itemsInserted(messages.size() - 1, 1);
    }

    private IntConsumer createRow(Node content) {
        Node row = content.createChild("Message");
        HorizontalLayoutGroup group = row.add(new HorizontalLayoutGroup());
        group.setChildForceExpand(false, false);
        group.setPadding(new Padding(10, 6, 10, 6));
        group.setSpacing(12);
        Box avatar = avatar(row, Conversation.PLAYER);
        Node words = Widgets.grow(Widgets.column(row, "Words", 3), Axis.HORIZONTAL);
        Text author = Widgets.hint(words, "");
        Text body = Widgets.label(words, "");
        return index -> {
            Message message = messages.get(index);
            Member member = message.author();
            avatar.setTexture(kit.sprite(member.face(), AVATAR).texture());
            avatar.setStyle(avatar.style().withBorder(1.5f, member.color()));
            author.setText(StyledText.builder()
                    .append(member.name(), TextStyle.BOLD.withSize(14).withColor(member.color()))
                    .append("   " + message.time())
                    .build());
            body.setText(message.text());
        };
    }

    private void roster(Node panel) {
        Widgets.heading(panel, "Members");
        for (Member member : Conversation.MEMBERS) {
            Node row = Widgets.row(panel, member.name(), 12);
            Node light = Props.pinned(avatar(row, member).node(), "Status", AnchorPreset.BOTTOM_RIGHT, 2, -2, 14, 14);
            int status = member.away() ? Palette.GOLD : Palette.GREEN;
            Kit.box(light, Kit.PILL.withBorder(2.5f, Theme.of(panel.ui()).surface()), status);
            Node words = Widgets.column(row, "Words", 1);
            Widgets.label(words, member.name()).setColor(Colors.lerp(member.color(), Palette.PAPER, 0.5f));
            Widgets.hint(words, member.status());
        }
    }

    private Box avatar(Node row, Member member) {
        Box avatar = Props.portrait(kit, row, member.face(), AVATAR, member.color());
        Widgets.fixHeight(Widgets.fixWidth(avatar.node(), AVATAR), AVATAR);
        return avatar;
    }
}
