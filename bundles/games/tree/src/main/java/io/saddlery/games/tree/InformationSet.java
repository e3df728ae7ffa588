package io.saddlery.games.tree;

import java.util.List;

/**
 * The description of an information set.
 *
 * @param number its number in the file; in a generated tree, its position in prefix order, from 1
 */
record InformationSet(long number, String label, List<String> actions) {}
