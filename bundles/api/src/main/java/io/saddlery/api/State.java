package io.saddlery.api;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Named arrays of numbers, into which a {@link Stateful} is saved or from which it is restored. The same calls do both,
 * so saving and restoring cannot diverge.
 */
public final class State {
    private final Map<String, double[]> arrays;
    private final String prefix;
    private final boolean restoring;
    private final AtomicBoolean complete;

    private State(Map<String, double[]> arrays, String prefix, boolean restoring, AtomicBoolean complete) {
        this.arrays = arrays;
        this.prefix = prefix;
        this.restoring = restoring;
        this.complete = complete;
    }

    /**
     * Saves an object.
     *
     * @param owner the object, which is left unchanged
     * @return copies of its arrays by name, or empty if some part of it cannot be saved
     */
    public static Optional<Map<String, double[]>> save(Stateful owner) {
        State state = new State(new LinkedHashMap<>(), "", false, new AtomicBoolean(true));
        owner.persist(state);
        return state.complete.get() ? Optional.of(state.arrays) : Optional.empty();
    }

    /**
     * Restores an object.
     *
     * @param owner a new object, created with the same parameters as the saved one
     * @param saved a result of {@link #save}; read-only
     * @throws BadInput if the saved state does not fit the object
     */
    public static void restore(Stateful owner, Map<String, double[]> saved) {
        State state = new State(saved, "", true, new AtomicBoolean(true));
        owner.persist(state);
        if (!state.complete.get()) {
            throw new BadInput("the saved state was written by a plug-in that can no longer restore it; start afresh");
        }
    }

    /** {@return true when restoring, and false when saving} */
    public boolean isRestoring() {
        return restoring;
    }

    /**
     * Tests for an array that older saved states lack, so that {@link Stateful#persist} can migrate them.
     *
     * @param name the name of an array or number
     * @return true when saving; when restoring, whether the saved state has that name
     */
    public boolean contains(String name) {
        return !restoring || arrays.containsKey(prefix + name);
    }

    /** Declares that the state cannot be saved, so that the run is resumed by replay. */
    public void markIncomplete() {
        complete.set(false);
    }

    /**
     * Saves or restores a nested object.
     *
     * @param name the prefix of its entries; it is part of the stored format
     * @param part the nested object
     */
    public void part(String name, Stateful part) {
        part.persist(new State(arrays, prefix + name + "/", restoring, complete));
    }

    /**
     * Saves or restores an array whose length varies.
     *
     * @param name the name of the entry; it is part of the stored format
     * @param values the array to save; ignored when restoring
     * @param length the number of leading values to save
     * @return {@code values} when saving; a new array of the saved length when restoring
     * @throws BadInput when restoring, if the entry is missing
     * @throws IllegalStateException when saving, if the name is already in use
     */
    public double[] variableLengthArray(String name, double[] values, int length) {
        if (!restoring) {
            if (arrays.put(prefix + name, Arrays.copyOf(values, length)) != null) {
                throw new IllegalStateException(prefix + name + " is saved twice");
            }
            return values;
        }
        double[] saved = arrays.get(prefix + name);
        if (saved == null) {
            throw createMismatchError(name);
        }
        return saved.clone();
    }

    /**
     * Saves a copy of an array, or overwrites the array when restoring.
     *
     * @param name the name of the entry; it is part of the stored format
     * @param values the array
     * @throws BadInput when restoring, if the entry is missing or has another length
     */
    public void array(String name, double[] values) {
        double[] saved = variableLengthArray(name, values, values.length);
        if (saved.length != values.length) {
            throw createMismatchError(name);
        }
        System.arraycopy(saved, 0, values, 0, values.length);
    }

    /**
     * Saves a copy of an array, or overwrites the array when restoring.
     *
     * @param name the name of the entry; it is part of the stored format
     * @param values the array
     * @throws BadInput when restoring, if the entry is missing or has another length
     */
    public void array(String name, int[] values) {
        double[] doubles = Arrays.stream(values).asDoubleStream().toArray();
        array(name, doubles);
        Arrays.setAll(values, i -> (int) doubles[i]);
    }

    /**
     * Saves a copy of each row, or overwrites each row when restoring.
     *
     * @param name the name of the entry; it is part of the stored format
     * @param rows the rows
     * @throws BadInput when restoring, if the entry is missing or has another length
     */
    public void array(String name, double[][] rows) {
        for (int i = 0; i < rows.length; i++) {
            array(name + "/" + i, rows[i]);
        }
    }

    /**
     * Saves or restores a number. Assign the result to the field.
     *
     * @param name the name of the entry; it is part of the stored format
     * @param value the current value
     * @return {@code value} when saving, and the saved value when restoring
     * @throws BadInput when restoring, if the entry is missing or has another length
     */
    public double number(String name, double value) {
        double[] box = {value};
        array(name, box);
        return box[0];
    }

    /**
     * Saves or restores an integer. Assign the result to the field.
     *
     * @param name the name of the entry; it is part of the stored format
     * @param value the current value, which is stored exactly up to 2⁵³ in magnitude
     * @return {@code value} when saving, and the saved value when restoring
     * @throws BadInput when restoring, if the entry is missing or has another length
     */
    public long count(String name, long value) {
        return (long) number(name, (double) value);
    }

    /**
     * Saves or restores an integer. Assign the result to the field.
     *
     * @param name the name of the entry; it is part of the stored format
     * @param value the current value
     * @return {@code value} when saving, and the saved value when restoring
     * @throws BadInput when restoring, if the entry is missing or has another length
     */
    public int count(String name, int value) {
        return (int) number(name, value);
    }

    /**
     * Saves or restores a boolean. Assign the result to the field.
     *
     * @param name the name of the entry; it is part of the stored format
     * @param value the current value
     * @return {@code value} when saving, and the saved value when restoring
     * @throws BadInput when restoring, if the entry is missing or has another length
     */
    public boolean flag(String name, boolean value) {
        return number(name, value ? 1 : 0) != 0;
    }

    private BadInput createMismatchError(String name) {
        return new BadInput("the saved state does not fit this experiment at " + prefix + name
                + "; use the experiment that wrote it, or start afresh");
    }
}
