package dev.gesso.inspector;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Stroke;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;

/** The window at the screen's edge: a tool bar, one of two tabs, and a line of figures. */
final class Panel {
    private static final float BAR_HEIGHT = 40;
    private static final float FOOTER_HEIGHT = 28;

    /** The most of the tab's height that the editor takes from the tree. */
    private static final float EDITOR_SHARE = 0.62f;

    final BatchList batches;

    private final Choices choices;
    private final Node node;
    private final Node nodesTab;
    private final Node frameTab;
    private final Node framePage;
    private final Node treeArea;
    private final Node editorArea;
    private final Chip nodesChip;
    private final Chip frameChip;
    private final Chip pickChip;
    private final Chip flashChip;
    private final Node dockIcon;
    private final TreeView tree;
    private final NodeEditor editor;
    private final FrameView frame;
    private final Footer footer;
    private boolean dockedLeft;

    Panel(Node canvas, Choices choices, NodeRows rows, FrameHistory history) {
        this.choices = choices;
        node = canvas.createChild("Panel").setWidth(Looks.WIDTH).snapTo(AnchorPreset.STRETCH_RIGHT);
        Looks.target(node, BoxStyle.PLAIN.withShadow(0, 0, 20, 0x00000080), Looks.SURFACE);

        Node bar = Looks.at(node, "Tools", 0, 0, Looks.WIDTH, BAR_HEIGHT);
        Looks.rule(bar, AnchorPreset.BOTTOM_STRETCH);
        nodesChip = Chip.labelled(tool(bar, "Nodes", 8, 56), () -> choices.showsFrame.set(false));
        frameChip = Chip.labelled(tool(bar, "Frame", 66, 56), () -> choices.showsFrame.set(true));
        nodesChip.fills(Colors.CLEAR, Looks.LINE);
        frameChip.fills(Colors.CLEAR, Looks.LINE);
        pickChip = Chip.labelled(tool(bar, "Pick", 156, 44), choices.picking::flip);
        flashChip = Chip.labelled(tool(bar, "Flash", 202, 48), choices.flashing::flip);
        Looks.box(Looks.at(bar, "Rule", 255, 13, 1, 14), BoxStyle.PLAIN, Looks.LINE);
        dockIcon = dockButton(tool(bar, "Dock", 262, 24));
        closeButton(tool(bar, "Close", 288, 24), canvas);

        nodesTab = Looks.fill(node, "Nodes tab", BAR_HEIGHT, FOOTER_HEIGHT);
        treeArea = Looks.fill(nodesTab, "Tree", 0, 0);
        tree = new TreeView(treeArea, choices, rows);
        editorArea = nodesTab.createChild("Editor").snapTo(AnchorPreset.BOTTOM_STRETCH);
        editor = new NodeEditor(editorArea, choices);

        frameTab = Looks.fill(node, "Frame tab", BAR_HEIGHT, FOOTER_HEIGHT);
        framePage = Looks.scroller(frameTab).content();
        frame = new FrameView(framePage, history);
        batches = new BatchList(Looks.fill(framePage, "Batches", FrameView.HEIGHT, 0), choices);

        footer = new Footer(
                node.createChild("Footer").setHeight(FOOTER_HEIGHT).snapTo(AnchorPreset.BOTTOM_STRETCH), history);
        Looks.box(Looks.fill(node, "Edge", 0, 0), BoxStyle.PLAIN.withBorder(1, Looks.LINE), Colors.CLEAR);
    }

    void refresh() {
        if (dockedLeft != choices.dockedLeft.isOn()) {
            dockedLeft = !dockedLeft;
            node.snapTo(dockedLeft ? AnchorPreset.STRETCH_LEFT : AnchorPreset.STRETCH_RIGHT);
            dockIcon.setAnchoredPosition(dockedLeft ? 4 : -4, 0);
        }
        boolean showsFrame = choices.showsFrame.isOn();
        nodesChip.setLit(!showsFrame);
        frameChip.setLit(showsFrame);
        pickChip.setLit(choices.picking.isOn());
        flashChip.setLit(choices.flashing.isOn());
        nodesTab.setActive(!showsFrame);
        frameTab.setActive(showsFrame);
        if (showsFrame) {
            framePage.setHeight(Math.max(frameTab.height(), FrameView.HEIGHT + BatchList.LEAST_HEIGHT));
            frame.refresh();
            batches.refresh();
        } else {
            float editorHeight = Math.min(NodeEditor.HEIGHT, Math.round(EDITOR_SHARE * Math.max(0, nodesTab.height())));
            if (editorHeight != editorArea.height()) {
                editorArea.setHeight(editorHeight);
                treeArea.setOffsets(0, editorHeight, 0, 0);
            }
            tree.refresh();
            editor.refresh();
        }
        footer.refresh(batches.count());
    }

    private static Node tool(Node bar, String name, float left, float width) {
        return Looks.at(bar, name, left, (BAR_HEIGHT - Looks.CONTROL_HEIGHT) / 2, width, Looks.CONTROL_HEIGHT);
    }

    /** Returns the part of the icon that shows where the panel would go. */
    private Node dockButton(Node button) {
        Looks.box(
                button.createChild("Screen").setSize(14, 12),
                BoxStyle.PLAIN.withCornerRadius(2).withBorder(1, Looks.MUTED),
                Colors.CLEAR);
        Node side = button.createChild("Side").setSize(4, 10).setAnchoredPosition(-4, 0);
        Chip.on(button, choices.dockedLeft::flip).ink(Looks.box(side, BoxStyle.PLAIN, Looks.MUTED));
        return side;
    }

    private static void closeButton(Node button, Node canvas) {
        Chip.on(button, canvas::destroy)
                .ink(Stroke.create(button, 1.5f, Looks.MUTED).place(-4, -4, 4, 4))
                .ink(Stroke.create(button, 1.5f, Looks.MUTED).place(-4, 4, 4, -4));
    }
}
