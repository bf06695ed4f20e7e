package dev.gesso.font.internal;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Sfnt_Table;
import static org.lwjgl.util.freetype.FreeType.FT_New_Memory_Face;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Face;

/** Has FreeType unpack a WOFF file, since HarfBuzz reads only the font inside. */
final class Woff {
    private static final int HEADER_BYTES = 44;
    private static final int LENGTH_FIELD = 8;
    private static final int UNPACKED_LENGTH_FIELD = 16;

    // Real fonts unpack to less than five times their size.
    private static final int MAX_GROWTH = 32;
    private static final int ALWAYS_ALLOWED_BYTES = 8 << 20;
    private static final int MAX_BYTES = 256 << 20;

    private static final int WHOLE_FONT = 0;

    private Woff() {}

    static ByteBuffer unpack(FontFile file) {
        file.requireBytes(HEADER_BYTES, "its header");
        file.requireBytes(file.unsigned(LENGTH_FIELD), "its data");
        // FreeType refuses tables that add up to more than the header says, before it unpacks any.
        long size = file.unsigned(UNPACKED_LENGTH_FIELD);
        long limit = Math.min(MAX_BYTES, Math.max(ALWAYS_ALLOWED_BYTES, (long) MAX_GROWTH * file.bytes.capacity()));
        if (size > limit) {
            throw file.failure("it would unpack to %d bytes, and the limit for its size is %d".formatted(size, limit));
        }
        try (MemoryStack stack = stackPush()) {
            PointerBuffer handle = stack.callocPointer(1);
            file.check(FT_Init_FreeType(handle));
            long library = handle.get(0);
            try {
                file.check(FT_New_Memory_Face(library, file.bytes, 0, handle));
                ByteBuffer font = ByteBuffer.allocateDirect((int) size);
                file.check(FT_Load_Sfnt_Table(FT_Face.create(handle.get(0)), WHOLE_FONT, 0, font, stack.clongs(size)));
                return font;
            } finally {
                FT_Done_FreeType(library);
                Reference.reachabilityFence(file);
            }
        }
    }
}
