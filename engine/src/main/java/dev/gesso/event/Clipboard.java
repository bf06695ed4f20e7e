package dev.gesso.event;

/** The host's clipboard. Until the host gives one, text is copied within the UI only. */
public interface Clipboard {
    /** Returns the text on the clipboard, or an empty string. */
    String text();

    /** Replaces what is on the clipboard. */
    void setText(String text);

    /** Returns a clipboard that is not the system's. */
    static Clipboard local() {
        return new Clipboard() {
            private String held = "";

            @Override
            public String text() {
                return held;
            }

            @Override
            public void setText(String text) {
                held = text;
            }
        };
    }
}
