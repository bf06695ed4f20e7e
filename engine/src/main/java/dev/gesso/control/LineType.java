package dev.gesso.control;

/** Whether an {@link InputField} wraps, and what Enter does in it. */
public enum LineType {
    /** One line that scrolls sideways. Enter submits. */
    SINGLE_LINE,
    /** Enter submits, and Shift+Enter starts a line. */
    MULTI_LINE_SUBMIT,
    /** Enter starts a line, and Ctrl+Enter submits. */
    MULTI_LINE_NEWLINE
}
