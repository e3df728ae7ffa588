package io.saddlery.formats.matrix;

import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.ColumnClassifier;
import io.saddlery.formats.table.ColumnRole;
import io.saddlery.formats.table.HeaderNames;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.Row;
import io.saddlery.formats.table.Sequences;
import java.util.List;
import java.util.Optional;

/** Finds the column of a matrix table that names the rows. It is the first, or the last if that holds text. */
final class LabelDetector {
    static final int NONE = -1;

    private final MatrixLayout layout;
    private final List<String> names;
    private final Column first;
    private final int width;

    private LabelDetector(MatrixLayout layout) {
        this.layout = layout;
        names = layout.names();
        first = layout.sampleColumn(0);
        width = layout.getTopRow().size();
    }

    /** Returns the column's index, or {@link #NONE}. */
    static int findLabelColumn(MatrixLayout layout, Optional<Boolean> hasLabels) {
        if (layout.getTopRow().size() == 1 || hasLabels.equals(Optional.of(false))) {
            return NONE;
        }
        return new LabelDetector(layout)
                .find(hasLabels.isPresent() || layout.table().declaresLabels());
    }

    private int find(boolean isRequired) {
        Column last = layout.sampleColumn(width - 1);
        List<ColumnRole> roles = ColumnClassifier.classify(List.of(first, last));
        if (roles.getFirst() == ColumnRole.EMPTY || isText(first)) {
            return 0;
        }
        if (isText(last) && last.size() > 1) {
            return width - 1;
        }
        if (isRequired || isNamedAsIndex()) {
            return 0;
        }
        if (isSuspicious(roles.getFirst())) {
            throw layout.getTopRow()
                    .createError("the first column, which starts with " + Messages.quote(first.getText(0))
                            + ", may name the rows or hold payoffs; set 'labels' to yes or no");
        }
        return NONE;
    }

    /** The majority decides, so that one mistyped number is reported and does not turn its column into labels. */
    private boolean isText(Column column) {
        int textCount = 0;
        for (Row row : layout.getBody()) {
            textCount += row.isText(column.getPosition()) ? 1 : 0;
        }
        return 2 * textCount > column.size();
    }

    private boolean isNamedAsIndex() {
        if (names.isEmpty()) {
            return false;
        }
        Row header = layout.table().getHead().get(layout.firstRow() - 1);
        boolean isOverNumbers = header.isText(0) && !Double.isNaN(header.parseFormatted(1));
        return HeaderNames.namesIndex(names.getFirst())
                || names.getFirst().contains("\\")
                || (isOverNumbers && header.isMostlyNumbers())
                || (header.isText(0) && first.size() > 1 && MatrixLayout.namesRows(header, layout.getBody()));
    }

    /** Returns whether the first column is more regular than payoffs are likely to be, or is named unlike the others. */
    private boolean isSuspicious(ColumnRole role) {
        double[] values = first.copyValues();
        if (values.length < 2 || first.countDistinct() < values.length || isNamedLikeSecond()) {
            return false;
        }
        boolean isComplete = layout.table().isHeadComplete();
        boolean isSquare = isComplete && values.length == width;
        boolean leavesSquare = isComplete && values.length == width - 1;
        if (!names.isEmpty() && isNamedUnlikeOthers()) {
            return leavesSquare || Sequences.isStrictlyMonotone(values);
        }
        if (!Sequences.isStrictlyMonotone(values) || isSecondColumnArithmetic()) {
            return false;
        }
        boolean isIntegerBesideDecimals =
                HeaderDetector.isBareInteger(layout.getTopRow().getText(0))
                        && first.isIntegral()
                        && layout.getBody().stream().noneMatch(row -> HeaderDetector.isBareInteger(row.getText(1)));
        if (Sequences.isCounting(values)) {
            return isIntegerBesideDecimals || (!isSquare && values.length > (leavesSquare ? 2 : 3));
        }
        boolean isGrid = Sequences.isArithmetic(values) && values.length > 3;
        return role == ColumnRole.DATE
                || (isIntegerBesideDecimals && values.length > 2)
                || (!names.isEmpty() && !isSquare && (isGrid || (leavesSquare && values.length > 2)));
    }

    /** Payoffs such as i − j are regular in every column. */
    private boolean isSecondColumnArithmetic() {
        return first.size() > 2 && Sequences.isArithmetic(layout.sampleColumn(1).copyValues());
    }

    private boolean isNamedLikeSecond() {
        return !names.isEmpty() && toPattern(names.getFirst()).equals(toPattern(names.get(1)));
    }

    private boolean isNamedUnlikeOthers() {
        return width > 2
                && names.stream()
                                .skip(1)
                                .map(LabelDetector::toPattern)
                                .distinct()
                                .count()
                        == 1;
    }

    /** Maps a, b, c to one pattern, and likewise V1, V2, V3. */
    private static String toPattern(String name) {
        return name.replaceAll("-?[\\d.]+", "#").replaceAll("(?<!\\p{L})\\p{L}$", "@");
    }
}
