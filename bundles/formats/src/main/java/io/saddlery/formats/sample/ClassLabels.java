package io.saddlery.formats.sample;

import io.saddlery.api.Matrix;
import io.saddlery.formats.Samples;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** Collects the labels of examples, which must be of exactly two classes. */
final class ClassLabels {
    private final InputFile file;
    private final List<String> names = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();
    private final BitSet isSecondClass = new BitSet();
    private int count;

    ClassLabels(InputFile file) {
        this.file = file;
    }

    /** Gives 1, +1 and 1.0 the same key, and likewise a word in either case. */
    static String toKey(String text, double value) {
        return Double.isNaN(value) ? text.toLowerCase(Locale.ROOT) : Double.toString(value + 0.0);
    }

    /** Adds the next example's label, whose value is NaN if it is not a number. */
    void add(String text, double value, long line, int position) {
        String key = toKey(text, value);
        if (!keys.contains(key)) {
            if (key.isEmpty() || key.equals("nan") || key.equals("?")) {
                throw file.createError(
                        line, "the label in column " + (position + 1) + " is missing; fill it in, or remove the row");
            }
            if (keys.size() == 2) {
                throw file.createError(
                        line,
                        Messages.quote(text) + " in column " + (position + 1) + " is a third class after "
                                + Messages.quote(names.get(0)) + " and " + Messages.quote(names.get(1))
                                + "; keep two classes, or set 'label' to another column");
            }
            keys.add(key);
            names.add(text);
        }
        isSecondClass.set(count++, keys.indexOf(key) == 1);
    }

    int size() {
        return count;
    }

    Samples buildSamples(Matrix features, List<String> featureNames) {
        if (keys.size() < 2) {
            throw file.createError("all " + count + " examples are of one class; two are needed");
        }
        double difference = Numbers.parsePlain(keys.get(0)) - Numbers.parsePlain(keys.get(1));
        boolean isSwapped = Double.isNaN(difference) ? keys.get(0).compareTo(keys.get(1)) > 0 : difference > 0;
        double[] labels = new double[count];
        Arrays.setAll(labels, i -> isSecondClass.get(i) == isSwapped ? -1 : 1);
        return new Samples(
                features, labels, List.copyOf(featureNames), List.copyOf(isSwapped ? names.reversed() : names));
    }
}
