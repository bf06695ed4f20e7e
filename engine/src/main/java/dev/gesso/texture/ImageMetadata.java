package dev.gesso.texture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads the little that stb_image skips and that changes a picture. What is damaged counts as absent. */
final class ImageMetadata {
    private static final String PNG_SIGNATURE = "\u0089PNG\r\n\u001A\n";
    private static final int PNG_CHUNK_OVERHEAD = 12;

    private static final String JPEG_SIGNATURE = "\u00FF\u00D8";
    private static final byte JPEG_MARKER = (byte) 0xFF;
    private static final byte JPEG_APP1 = (byte) 0xE1;
    private static final byte JPEG_SCAN = (byte) 0xDA;

    private static final String EXIF_PREFIX = "Exif\0\0";
    private static final int TIFF_ENTRY_BYTES = 12;
    private static final int TIFF_LONG = 4;
    private static final int ORIENTATION_TAG = 0x0112;

    private static final int TGA_DESCRIPTOR = 17;
    private static final int TGA_RIGHT_TO_LEFT = 0x10;

    private ImageMetadata() {}

    /** Returns how the pixels lie that stb_image has decoded from a file. */
    static Orientation orientation(byte[] file) {
        // A TGA has no signature, but of the formats that decode, no other has 0 or 1 as its second byte.
        if (file.length > TGA_DESCRIPTOR && (file[1] == 0 || file[1] == 1)) {
            return (file[TGA_DESCRIPTOR] & TGA_RIGHT_TO_LEFT) != 0 ? Orientation.MIRRORED : Orientation.UPRIGHT;
        }
        ByteBuffer exif = has(file, 0, JPEG_SIGNATURE) ? jpegExif(file) : pngChunk(file, "eXIf");
        return switch (exif == null ? 0 : orientationTag(exif)) {
            case 2 -> Orientation.MIRRORED;
            case 3 -> Orientation.HALF_TURNED;
            case 4 -> Orientation.FLIPPED;
            case 5 -> Orientation.TRANSPOSED;
            case 6 -> Orientation.TURNED_LEFT;
            case 7 -> Orientation.TRANSVERSE;
            case 8 -> Orientation.TURNED_RIGHT;
            default -> Orientation.UPRIGHT;
        };
    }

    static boolean isPng(byte[] file) {
        return has(file, 0, PNG_SIGNATURE);
    }

    /** Returns the data of the first chunk of a type, or null if there is none or the file is no PNG. */
    static @Nullable ByteBuffer pngChunk(byte[] file, String type) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int at = isPng(file) ? PNG_SIGNATURE.length() : file.length;
        while (at + PNG_CHUNK_OVERHEAD <= file.length) {
            int length = bytes.getInt(at);
            if (length < 0 || length > file.length - at - PNG_CHUNK_OVERHEAD) {
                return null;
            }
            if (has(file, at + 4, type)) {
                return bytes.slice(at + 8, length);
            }
            at += PNG_CHUNK_OVERHEAD + length;
        }
        return null;
    }

    private static @Nullable ByteBuffer jpegExif(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int at = JPEG_SIGNATURE.length();
        while (at + 4 <= file.length) {
            if (file[at] != JPEG_MARKER || file[at + 1] == JPEG_MARKER) {
                // Padding between segments.
                at++;
                continue;
            }
            int end = at + 2 + bytes.getChar(at + 2);
            int tiff = at + 4 + EXIF_PREFIX.length();
            if (file[at + 1] == JPEG_SCAN || end > file.length) {
                return null;
            }
            if (file[at + 1] == JPEG_APP1 && tiff <= end && has(file, at + 4, EXIF_PREFIX)) {
                return bytes.slice(tiff, end - tiff);
            }
            at = end;
        }
        return null;
    }

    /** EXIF is a TIFF file: a byte order, 42, and the offset of a count of entries, each a tag, type, count and value. */
    private static int orientationTag(ByteBuffer tiff) {
        if (tiff.limit() < 8) {
            return 0;
        }
        tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff.getInt(4);
        if (tiff.getChar(2) != 42 || directory < 0 || directory > tiff.limit() - 2) {
            return 0;
        }
        int entries = Math.min(tiff.getChar(directory), (tiff.limit() - directory - 2) / TIFF_ENTRY_BYTES);
        for (int i = 0; i < entries; i++) {
            int entry = directory + 2 + i * TIFF_ENTRY_BYTES;
            if (tiff.getChar(entry) == ORIENTATION_TAG) {
                return tiff.getChar(entry + 2) == TIFF_LONG ? tiff.getInt(entry + 8) : tiff.getChar(entry + 8);
            }
        }
        return 0;
    }

    private static boolean has(byte[] file, int at, String text) {
        int end = at + text.length();
        return end <= file.length && Arrays.equals(file, at, end, text.getBytes(ISO_8859_1), 0, text.length());
    }
}
