package io.saddlery.formats;

/** How to read a date such as 01/02/2024. */
public enum DateOrder {
    /** Whichever the file's other dates show. */
    AUTO,
    DAY_FIRST,
    MONTH_FIRST
}
