package io.saddlery.formats.table;

/** What a column holds. {@link ColumnClassifier} assigns the role; each kind of table then selects columns by it. */
public enum ColumnRole {
    /** Dates or timestamps, spelled out or as numbers. */
    DATE,
    /** Times of day, which complete a column of dates. */
    TIME,
    /** Row numbers. */
    INDEX,
    /** Text: strategies, classes, or the assets of a long table. */
    LABEL,
    /** Numbers: prices, payoffs or features. */
    NUMBER,
    /** No value in any row. */
    EMPTY
}
