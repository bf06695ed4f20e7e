package dev.gesso.event;

/** A step of keyboard or gamepad navigation. */
public enum MoveDirection {
    LEFT(-1, 0),
    UP(0, 1),
    RIGHT(1, 0),
    DOWN(0, -1);

    private final int x;
    private final int y;

    MoveDirection(int x, int y) {
        this.x = x;
        this.y = y;
    }

    /** Returns 1 for right, -1 for left, and otherwise 0. */
    public int x() {
        return x;
    }

    /** Returns 1 for up, -1 for down, and otherwise 0. */
    public int y() {
        return y;
    }

    /** Returns whether this is left or right. */
    public boolean isHorizontal() {
        return x != 0;
    }
}
