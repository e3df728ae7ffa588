package io.saddlery.api;

import java.util.List;

/**
 * A table that is saved as a CSV file with a run's results.
 *
 * @param name the prefix of the file's name
 * @param columns the names of the string columns, then of the numeric columns
 * @param labels the string cells of each row
 * @param numbers the numeric cells of each row; not copied
 */
public record ResultTable(String name, List<String> columns, List<List<String>> labels, double[][] numbers) {}
