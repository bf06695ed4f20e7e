package dev.gesso.event;

import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.List;

/** Components that write what they hear into a log, as "node event". */
abstract class Probe extends UIBehaviour {
    private final List<String> log;

    Probe(List<String> log) {
        this.log = log;
    }

    static Node box(Node parent, String name, float x, float y, float size) {
        Node node = parent.createChild(name).setAnchoredPosition(x, y).setSize(size, size);
        node.add(new Image());
        return node;
    }

    void note(String event) {
        log.add(node().name() + " " + event);
    }

    static final class Hovers extends Probe implements PointerEnterHandler, PointerExitHandler {
        Hovers(List<String> log) {
            super(log);
        }

        @Override
        public void onPointerEnter(PointerEvent event) {
            note("enter");
        }

        @Override
        public void onPointerExit(PointerEvent event) {
            note("exit");
        }
    }

    static final class Presses extends Probe implements PointerDownHandler, PointerUpHandler, PointerClickHandler {
        Presses(List<String> log) {
            super(log);
        }

        @Override
        public void onPointerDown(PointerEvent event) {
            note("down");
        }

        @Override
        public void onPointerUp(PointerEvent event) {
            note("up");
        }

        @Override
        public void onPointerClick(PointerEvent event) {
            note("click" + event.clickCount());
        }
    }

    static class Drags extends Probe implements DragHandler {
        Drags(List<String> log) {
            super(log);
        }

        @Override
        public void onInitializePotentialDrag(PointerEvent event) {
            note("potential");
        }

        @Override
        public void onBeginDrag(PointerEvent event) {
            note("begin");
        }

        @Override
        public void onDrag(PointerEvent event) {
            note("drag");
        }

        @Override
        public void onEndDrag(PointerEvent event) {
            note("end");
        }
    }

    static class Focus extends Probe
            implements SelectHandler, DeselectHandler, MoveHandler, SubmitHandler, CancelHandler, TabStop {
        Focus(List<String> log) {
            super(log);
        }

        @Override
        public void onSelect() {
            note("select");
        }

        @Override
        public void onDeselect() {
            note("deselect");
        }

        @Override
        public void onMove(MoveDirection direction) {
            note(direction.name());
        }

        @Override
        public void onSubmit() {
            note("submit");
        }

        @Override
        public void onCancel() {
            note("cancel");
        }

        @Override
        public boolean isTabStop() {
            return true;
        }
    }
}
