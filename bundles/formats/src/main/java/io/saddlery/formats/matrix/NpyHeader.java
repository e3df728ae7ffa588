package io.saddlery.formats.matrix;

import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The header of a NumPy .npy file, versions 1 to 3.
 *
 * @param kind NumPy's code for the type: f, i, u, b, or S and U for strings
 * @param offset where the entries start
 */
record NpyHeader(long[] shape, char kind, int itemBytes, ByteOrder order, boolean isColumnMajor, int offset) {
    static final String FIX = "; save the matrix again with numpy.save";

    private static final int MAX_BYTES = 10_000;

    long countEntries() {
        long count = 1;
        for (long length : shape) {
            count *= length;
        }
        return count;
    }

    /** Reads the header, and checks it against the file's size. */
    static NpyHeader read(InputFile file) {
        ByteBuffer start;
        try (InputStream in = file.open()) {
            start = ByteBuffer.wrap(in.readNBytes(MAX_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException failure) {
            throw file.createReadError(failure);
        }
        if (start.limit() < 12 || !file.hasSignature("\u0093numpy") || start.get(6) < 1 || start.get(6) > 3) {
            throw file.createError("this is not a NumPy file of version 1, 2 or 3" + FIX);
        }
        int from = start.get(6) == 1 ? 10 : 12;
        long length = from == 10 ? start.getChar(8) : Integer.toUnsignedLong(start.getInt(8));
        if (from + length > start.limit()) {
            throw file.createError("the header declares " + length + " bytes, more than the file or the limit of "
                    + MAX_BYTES + " allows" + FIX);
        }
        String text = new String(start.array(), from, (int) length, StandardCharsets.ISO_8859_1);
        return parse(file, text.replace('"', '\'').replace(" ", ""), from + (int) length);
    }

    private static NpyHeader parse(InputFile file, String text, int offset) {
        String type = findField(
                file,
                text,
                "'descr':'([<>](?:f[248]|[iu][248]|U3)|[<>|](?:[iub]1|S3))'",
                "real numbers, integers or booleans");
        String lengths =
                findField(file, text, "'shape':\\(([\\dL,]*)\\)", "a shape").replace("L", "");
        String order = findField(file, text, "'fortran_order':(True|False)[,}]", "the order of the entries");
        List<String> dimensions = new ArrayList<>(List.of(lengths.split(",", -1)));
        dimensions.removeAll(List.of(""));
        int itemBytes = (type.charAt(2) - '0') * (type.charAt(1) == 'U' ? 4 : 1);
        double bytes = itemBytes;
        long[] shape = new long[dimensions.size()];
        for (int i = 0; i < shape.length; i++) {
            double length = Double.parseDouble(dimensions.get(i));
            shape[i] = (long) length;
            bytes *= length;
        }
        double actualBytes = (double) (file.getSize() - offset);
        if (file.isSizeExact() && bytes != actualBytes) {
            throw file.createError("the header declares " + Messages.abridge(String.join(" x ", dimensions))
                    + " entries, which need " + Messages.formatBytes(bytes) + ", but the file holds "
                    + Messages.formatBytes(actualBytes) + FIX);
        }
        ByteOrder byteOrder = type.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        return new NpyHeader(shape, type.charAt(1), itemBytes, byteOrder, order.equals("True"), offset);
    }

    private static String findField(InputFile file, String text, String pattern, String expected) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        if (!matcher.find()) {
            int key = text.indexOf(pattern.substring(0, pattern.indexOf(':')));
            throw file.createError("the header does not declare " + expected + " at "
                    + Messages.quote(text.substring(Math.max(key, 0)).strip()) + FIX);
        }
        return matcher.group(1);
    }
}
