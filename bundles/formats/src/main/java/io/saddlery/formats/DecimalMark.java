package io.saddlery.formats;

/** What stands before the decimals in a table's numbers. The other mark may group thousands. */
public enum DecimalMark {
    /** Whichever the file's own numbers show. */
    AUTO,
    POINT,
    COMMA
}
