package io.saddlery.oracles.linear;

/** A binary min-heap of int items with double keys. It allocates only in its constructor. */
final class MinHeap {
    private final double[] keys;
    private final int[] items;
    private int size;

    MinHeap(int capacity) {
        keys = new double[capacity];
        items = new int[capacity];
    }

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
    }

    double getMinKey() {
        return keys[0];
    }

    /** The item at {@code index} in heap order; index 0 has the minimum key. */
    int getItem(int index) {
        return items[index];
    }

    void push(double key, int item) {
        int index = size++;
        while (index > 0 && key < keys[(index - 1) / 2]) {
            int parent = (index - 1) / 2;
            setEntry(index, keys[parent], items[parent]);
            index = parent;
        }
        setEntry(index, key, item);
    }

    int pop() {
        int minItem = items[0];
        size--;
        replaceMin(keys[size], items[size]);
        return minItem;
    }

    void replaceMin(double key, int item) {
        int index = 0;
        for (int child = 1; child < size; child = 2 * index + 1) {
            if (child + 1 < size && keys[child + 1] < keys[child]) {
                child++;
            }
            if (key <= keys[child]) {
                break;
            }
            setEntry(index, keys[child], items[child]);
            index = child;
        }
        setEntry(index, key, item);
    }

    private void setEntry(int index, double key, int item) {
        keys[index] = key;
        items[index] = item;
    }
}
