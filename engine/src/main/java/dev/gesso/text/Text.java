package dev.gesso.text;

import dev.gesso.font.FontFamily;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutProvider;
import dev.gesso.material.TextEffects;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.GlyphGraphic;
import dev.gesso.scene.RectTransform;
import dev.gesso.text.internal.glyph.Typesetter;
import dev.gesso.text.layout.Carets;
import dev.gesso.text.layout.Overflow;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.text.layout.ShapedText;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shaped text in any script, sharp at any scale. It batches with images and boxes.
 *
 * <pre>{@code
 * Text score = node.add(new Text("Hello"));
 * score.setFontSize(24);
 * score.setNumber(1250);
 * }</pre>
 *
 * <p>Each glyph is one quad, from left to right and line by line, after any underlines and before any inline sprites. Blank
 * glyphs have none. A mesh effect may move and recolour them, but their texture coordinates say which glyph they are.
 */
public class Text extends GlyphGraphic implements LayoutProvider {
    private static final float UNKNOWN = -1;

    private final ShapedText shaped = new ShapedText();

    /** Whether the text was set as markup or as a {@link StyledText}. */
    private boolean hasStyles;

    /** What {@link #text()} returns if there are styles. For markup, it is made when first asked for. */
    private @Nullable StyledText styled;

    private @Nullable CharSequence view;
    private TextFormat format;
    private TextEffects effects = TextEffects.NONE;
    private @Nullable Typesetter typesetter;

    // A layout asks for these several times, so they are cached, the height with the width that it was measured at.
    private float preferredWidth = UNKNOWN;
    private float preferredHeight = UNKNOWN;
    private float measuredWidth;

    // Clips ask for the overhang at every move, so it is cached, with the size of the rect that it was measured in.
    private float overhang;
    private float overhangWidth = UNKNOWN;
    private float overhangHeight;

    /** Makes an empty text in the default format. */
    public Text() {
        this("");
    }

    /** Makes a text in the default format. See {@link #setText}. */
    public Text(CharSequence text) {
        this(text, TextFormat.DEFAULT);
    }

    /** Makes a text in a format, which other labels may share. See {@link #setText}. */
    public Text(CharSequence text, TextFormat format) {
        this.format = Objects.requireNonNull(format, "format");
        assign(text);
    }

    /** Returns the {@link StyledText} that was set, or else a view of the characters that follows later changes. */
    public final CharSequence text() {
        if (hasStyles) {
            styled = styled == null ? shaped.toStyledText() : styled;
            return styled;
        }
        view = view == null ? new TextView(shaped) : view;
        return view;
    }

    /**
     * Shows a copy of some characters as they are, never as markup, or a {@link StyledText} with its styles. Setting equal text
     * dirties nothing, and text that is no longer than any before allocates nothing.
     *
     * @throws IllegalArgumentException if it is longer than {@link TextLayout#MAX_LENGTH}; the old text then stays
     */
    public final void setText(CharSequence text) {
        assign(text);
    }

    /** Shows text with the tags that {@link StyledText#parseMarkup} reads. Never pass what a player typed. */
    public final void setMarkup(CharSequence markup) {
        edited(edit().setMarkup(markup), true, null);
    }

    /** Shows a whole number, without making a string. */
    public final void setNumber(long number) {
        edited(edit().setNumber(number), false, null);
    }

    /** Shows a number rounded to so many decimals, from 0 to 9, after a point, without making a string. */
    public final void setNumber(double number, int decimals) {
        edited(edit().setNumber(number, decimals), false, null);
    }

    /** Returns the family, size, style, alignment, spacing, wrapping, overflow and best fit. */
    public final TextFormat format() {
        return format;
    }

    /** Sets the whole format. Labels that share one stay smaller than those that use the setters below. */
    public final void setFormat(TextFormat newFormat) {
        if (!Objects.equals(Objects.requireNonNull(newFormat, "format"), format)) {
            format = newFormat;
            changed();
        }
    }

    /** Returns the fonts. */
    public final FontFamily fontFamily() {
        return format.family();
    }

    /** Sets the fonts, at first {@link FontFamily#standard()}. */
    public final void setFontFamily(FontFamily family) {
        setFormat(format.withFamily(family));
    }

    /** Returns the height of an em in UI units. Best fit may draw another, which {@link PlacedText#size()} gives. */
    public final float fontSize() {
        return format.size();
    }

    /** Sets the height of an em in UI units, up to {@link TextFormat#MAX_SIZE}. To animate a size, scale the node. */
    public final void setFontSize(float size) {
        setFormat(format.withSize(size));
    }

    /** Returns whether all the text is bold. */
    public final boolean isBold() {
        return format.bold();
    }

    /** Sets whether all the text is bold, or as at first only the spans that ask for it. */
    public final void setBold(boolean bold) {
        setFormat(format.withBold(bold));
    }

    /** Returns whether all the text is italic. */
    public final boolean isItalic() {
        return format.italic();
    }

    /** Sets whether all the text is italic, or as at first only the spans that ask for it. */
    public final void setItalic(boolean italic) {
        setFormat(format.withItalic(italic));
    }

    /** Returns where the lines lie in the rect. */
    public final TextAnchor alignment() {
        return format.alignment();
    }

    /** Sets where the lines lie in the rect, at first its upper left. */
    public final void setAlignment(TextAnchor alignment) {
        setFormat(format.withAlignment(alignment));
    }

    /** Returns the multiple of the distance between baselines that the fonts ask for, at first 1. */
    public final float lineSpacing() {
        return format.lineSpacing();
    }

    /** Sets the multiple of the distance between baselines that the fonts ask for. */
    public final void setLineSpacing(float lineSpacing) {
        setFormat(format.withLineSpacing(lineSpacing));
    }

    /** Returns the ems that are added to each letter, at first 0. */
    public final float letterSpacing() {
        return format.letterSpacing();
    }

    /** Sets the ems that are added to each letter. */
    public final void setLetterSpacing(float letterSpacing) {
        setFormat(format.withLetterSpacing(letterSpacing));
    }

    /** Returns whether lines break at the rect's width, as they do at first. */
    public final boolean wraps() {
        return format.wrap();
    }

    /** Sets whether lines break at the rect's width. */
    public final void setWrap(boolean wrap) {
        setFormat(format.withWrap(wrap));
    }

    /** Returns what becomes of text that does not fit the rect. */
    public final Overflow overflow() {
        return format.overflow();
    }

    /** Sets what becomes of text that does not fit the rect. At first it is visible. */
    public final void setOverflow(Overflow overflow) {
        setFormat(format.withOverflow(overflow));
    }

    /** Returns the least size that best fit may choose, or 0 if that is off. */
    public final float bestFitMinSize() {
        return format.minSize();
    }

    /** Returns the greatest size that best fit may choose, or 0 if that is off. */
    public final float bestFitMaxSize() {
        return format.maxSize();
    }

    /** Has the size be the largest in a range that fits the rect. Two zeros turn that off. */
    public final void setBestFit(float minSize, float maxSize) {
        setFormat(format.withBestFit(minSize, maxSize));
    }

    /** Returns the outline and the shadow, at first {@link TextEffects#NONE}. */
    public final TextEffects effects() {
        return effects;
    }

    /** Sets the outline and the shadow. Before the shadow's offset they reach at most 30 ems; more is cut, with a warning. */
    public final void setEffects(TextEffects newEffects) {
        if (!newEffects.equals(effects)) {
            effects = newEffects;
            overhangWidth = UNKNOWN;
            setVerticesDirty();
        }
    }

    /** Returns the width that the text needs in order not to wrap. Like the measures below, it needs a node. */
    public final float preferredWidth() {
        typesetter().threads.check();
        if (preferredWidth == UNKNOWN) {
            preferredWidth = typesetter().layout.preferredWidth(shaped, format);
        }
        return preferredWidth;
    }

    /** Returns the height that the text needs at the rect's width. */
    public final float preferredHeight() {
        return preferredHeight(boxWidth());
    }

    /** Returns the height that the text needs at some width. */
    public final float preferredHeight(float width) {
        typesetter().threads.check();
        // All widths at which nothing wraps give the same height.
        float limit =
                preferredWidth != UNKNOWN && width > preferredWidth && Float.isFinite(width) ? preferredWidth : width;
        if (preferredHeight == UNKNOWN || limit != measuredWidth) {
            preferredHeight = typesetter().layout.preferredHeight(shaped, format, limit);
            measuredWidth = limit;
        }
        return preferredHeight;
    }

    /** Returns where the glyphs lie, in units from the rect's lower-left corner. It stays as it is when the text changes. */
    public final PlacedText layOut() {
        return layOut(new PlacedText());
    }

    /** Does as {@link #layOut()} over an earlier result, which spares the garbage of a new one, and returns that. */
    public final PlacedText layOut(PlacedText dest) {
        return typesetter().layout.layout(shaped, format, boxWidth(), boxHeight(), dest);
    }

    /** Returns where the carets between graphemes are now, measured as by {@link #layOut()}. */
    public final Carets carets() {
        return typesetter().layout.carets(shaped, format, boxWidth(), boxHeight());
    }

    @Override
    public float preferredSize(Axis axis) {
        return axis == Axis.HORIZONTAL ? preferredWidth() : preferredHeight();
    }

    @Override
    public float overhang() {
        RectTransform rect = rectTransform();
        if (rect.width() != overhangWidth || rect.height() != overhangHeight) {
            Typesetter shared = typesetter();
            try (var held = shared.threads.hold()) {
                overhang = shared.overhang(layOut(shared.scratch), rect.width(), rect.height()) + effects.reach();
            }
            overhangWidth = rect.width();
            overhangHeight = rect.height();
        }
        return overhang;
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        Typesetter shared = typesetter();
        shared.draw(this, mesh, layOut(shared.scratch), effects);
    }

    private void assign(CharSequence text) {
        StyledText given = text instanceof StyledText newStyled ? newStyled : null;
        edited(edit().set(text), given != null || text instanceof ShapedText, given);
    }

    /** Returns the text for a change, which is refused while another thread is using the UI. */
    private ShapedText edit() {
        if (typesetter != null) {
            typesetter.threads.check();
        }
        return shaped;
    }

    private void edited(boolean differs, boolean withStyles, @Nullable StyledText given) {
        hasStyles = withStyles;
        styled = given;
        if (differs) {
            changed();
        }
    }

    private void changed() {
        preferredWidth = UNKNOWN;
        preferredHeight = UNKNOWN;
        overhangWidth = UNKNOWN;
        setVerticesDirty();
        setLayoutDirty();
    }

    private float boxWidth() {
        return rectTransform().width() > 0 ? rectTransform().width() : 0;
    }

    private float boxHeight() {
        return rectTransform().height() > 0 ? rectTransform().height() : 0;
    }

    private Typesetter typesetter() {
        if (typesetter == null) {
            typesetter = ui().service(Typesetter.class, Typesetter::new);
        }
        return typesetter;
    }
}
