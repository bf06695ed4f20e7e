package dev.gesso.scene.internal.raycast;

import static dev.gesso.frame.DrawFormat.NO_SPACE;

import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** A tree of squares and groups that are only ever moved, with a naive search to compare an index with. */
final class FakeTree implements HitTree {
    private final Elements elements = new Elements();
    private final Spaces spaces = new Spaces();
    private final List<Square> squares = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();
    private final Vector2f point = new Vector2f();
    private final Vector2f local = new Vector2f();

    final HitIndex index = new HitIndex(this, elements, spaces);
    final Group layer = new Group(null, true);

    int hitTests;
    int walks;

    /** Returns what the index finds at a point of a layer. */
    List<Integer> search(Group top, float x, float y, boolean all) {
        point.set(x, y);
        index.update();
        IntList hits = index.search(top.space, all);
        return IntStream.range(0, hits.size()).mapToObj(hits::get).toList();
    }

    /** Tests every square of a layer, from front to back. */
    List<Integer> searchNaively(Group top, float x, float y) {
        point.set(x, y);
        List<Integer> hits = new ArrayList<>();
        top.squares(false).filter(Square::isHit).forEach(square -> hits.add(0, square.element));
        return hits;
    }

    @Override
    public void walk(int space, Visitor visitor) {
        walks++;
        Group top = groups.get(space);
        if (top.isLayer) {
            visit(top.background, visitor);
        }
        top.children.forEach(child -> visit(child, visitor));
    }

    private static void visit(Part part, Visitor visitor) {
        if (part instanceof Square square && square.isTarget) {
            visitor.visitTarget(square.element);
        } else if (part instanceof Group group && !group.isLayer) {
            visit(group.background, visitor);
            if (visitor.visitSpace(group.space, group.parent.clip != null && group.parent.children.size() == 1)) {
                group.children.forEach(child -> visit(child, visitor));
            }
        }
    }

    @Override
    public boolean isHidden(int space) {
        return false;
    }

    @Override
    public boolean isTarget(int element) {
        return squares.get(element).isTarget;
    }

    @Override
    public Bounds watchArea(int element, Bounds dest) {
        Square square = squares.get(element);
        square.watched = true;
        dest.set(0, 0, square.size, square.size);
        return dest;
    }

    @Override
    public Bounds clipOf(int space) {
        return groups.get(space).clip;
    }

    @Override
    public int compareOrder(int element, int other) {
        List<Square> order = layer.squares(true).toList();
        return Integer.compare(order.indexOf(squares.get(element)), order.indexOf(squares.get(other)));
    }

    @Override
    public Vector2fc pointIn(int space) {
        local.set(point);
        for (Group at = groups.get(space); at != null; at = at.parent) {
            local.sub(at.x, at.y);
        }
        return local;
    }

    @Override
    public boolean isHit(int element) {
        hitTests++;
        return squares.get(element).isHit();
    }

    abstract class Part {
        Group parent;
        float x;
        float y;

        /** Writes its record, as the scene does after each change. */
        abstract void write();

        abstract Stream<Square> squares(boolean inAllLayers);

        void moveTo(float newX, float newY) {
            x = newX;
            y = newY;
            write();
        }

        void setParent(Group newParent, int place) {
            parent.children.remove(this);
            parent = newParent;
            parent.children.add(Math.min(place, parent.children.size()), this);
            write();
            squares(true).forEach(square -> index.targetChanged(square.element));
        }
    }

    /** A target, whose position is its lower-left corner. */
    final class Square extends Part {
        final int element = elements.allocate();

        private float size;
        private boolean isTarget;
        private boolean ignoresClips;
        private boolean watched;

        private Square(Group parent) {
            this.parent = parent;
            squares.add(this);
        }

        void resize(float newSize) {
            size = newSize;
            if (watched) {
                index.areaChanged(element, new Bounds(0, 0, size, size));
            }
        }

        void setTarget(boolean target) {
            isTarget = target;
            index.targetChanged(element);
        }

        void setIgnoresClips(boolean ignores) {
            ignoresClips = ignores;
            write();
            index.targetChanged(element);
        }

        @Override
        void write() {
            elements.positions.set(element, x, y);
            elements.bases.set(element, 1, 0, 0, 1, 1);
            elements.setSpace(element, parent.space, parent.background == this);
            elements.setIgnoresClips(element, ignoresClips);
        }

        @Override
        Stream<Square> squares(boolean inAllLayers) {
            return Stream.of(this);
        }

        private boolean isHit() {
            Vector2fc at = pointIn(parent.space);
            if (!isTarget || at.x() < x || at.y() < y || at.x() >= x + size || at.y() >= y + size) {
                return false;
            }
            for (Group group = parent; !ignoresClips && !group.isLayer; group = group.parent) {
                at = pointIn(group.space);
                if (group.clip != null && group.background != this && !group.clip.holds(at.x(), at.y())) {
                    return false;
                }
            }
            return true;
        }
    }

    /** A node with a space, and with a graphic of its own that is no target at first. */
    final class Group extends Part {
        final int space = spaces.allocate();
        final Square background = new Square(this);

        private final List<Part> children = new ArrayList<>();
        private boolean isLayer;
        private Bounds clip;
        private float z;

        private Group(Group parent, boolean isLayer) {
            this.parent = parent;
            this.isLayer = isLayer;
            groups.add(this);
            write();
            background.write();
        }

        Square addSquare(float atX, float atY, float size) {
            Square square = new Square(this);
            children.add(square);
            square.moveTo(atX, atY);
            square.resize(size);
            square.setTarget(true);
            return square;
        }

        Group addGroup() {
            Group group = new Group(this, false);
            children.add(group);
            return group;
        }

        /** Clips the children to a square, or with 0 removes the clip. */
        void setClip(float size) {
            clip = size == 0 ? null : new Bounds();
            if (clip != null) {
                clip.set(0, 0, size, size);
            }
            index.spaceChanged(space);
        }

        /** Takes it out of its parent's plane, which an overlay does not show. */
        void lift(float newZ) {
            z = newZ;
            write();
        }

        void setLayer(boolean sortsAlone) {
            isLayer = sortsAlone;
            setParent(parent, parent.children.indexOf(this));
        }

        boolean isLayer() {
            return isLayer;
        }

        @Override
        void write() {
            spaces.setTransform(space, new Matrix4x3f().translation(x, y, z), parent == null ? NO_SPACE : parent.space);
            spaces.setFlags(space, isLayer, false);
            index.spaceChanged(space);
        }

        @Override
        Stream<Square> squares(boolean inAllLayers) {
            return Stream.concat(
                    Stream.of(background),
                    children.stream()
                            .filter(child -> inAllLayers || !(child instanceof Group group && group.isLayer))
                            .flatMap(child -> child.squares(inAllLayers)));
        }
    }
}
