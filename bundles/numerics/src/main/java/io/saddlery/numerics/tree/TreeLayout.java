package io.saddlery.numerics.tree;

import io.saddlery.api.tree.Treeplex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Arranges a treeplex for vector kernels. Information sets of equal height and action count form segments, which are
 * stored action by action, so that each lane of a vector holds one set. The index of a sequence in this order is its
 * slot. A forced move shares the slot of its parent sequence. Immutable.
 */
public final class TreeLayout {
    /** The slot of the empty sequence. */
    public static final int ROOT_SLOT = 0;

    /** The parent of the sets that pad a segment. Its probability and loss are always 0. */
    public static final int ZERO_SLOT = 1;

    static final int LANES = 4;

    /** Keeps a segment in the first-level cache. It is no power of two, which would map all actions to one cache set. */
    static final int MAX_WIDTH = 168;

    /** Action a of set i, for i below {@code width}, has the slot {@code firstSlot + a * width + i}. */
    record Segment(int firstSlot, int firstSet, int width, int actionCount) {}

    /** Parents precede their children. */
    final Segment[] segments;

    final int[] parentSlots;
    private final Treeplex treeplex;
    private final int[] slots;
    private final int slotCount;

    public TreeLayout(Treeplex treeplex) {
        this.treeplex = treeplex;
        slots = new int[treeplex.sequenceCount()];
        List<Segment> allSegments = new ArrayList<>();
        List<List<Integer>> members = new ArrayList<>();
        int nextSlot = LANES;
        int nextSet = 0;
        for (List<Integer> group : groupSets(treeplex)) {
            int actionCount = treeplex.actionCount(group.getFirst());
            for (int from = 0; from < group.size(); from += MAX_WIDTH) {
                List<Integer> sets = group.subList(from, Math.min(group.size(), from + MAX_WIDTH));
                int width = Math.ceilDiv(sets.size(), LANES) * LANES;
                for (int i = 0; i < sets.size(); i++) {
                    for (int action = 0; action < actionCount; action++) {
                        slots[treeplex.starts()[sets.get(i)] + action] = nextSlot + action * width + i;
                    }
                }
                allSegments.add(new Segment(nextSlot, nextSet, width, actionCount));
                members.add(sets);
                nextSlot += width * actionCount;
                nextSet += width;
            }
        }
        for (int set = 0; set < treeplex.setCount(); set++) {
            if (treeplex.actionCount(set) == 1) {
                slots[treeplex.starts()[set]] = slots[treeplex.parents()[set]];
            }
        }
        slotCount = nextSlot;
        segments = allSegments.toArray(Segment[]::new);
        parentSlots = new int[nextSet];
        Arrays.fill(parentSlots, ZERO_SLOT);
        for (int k = 0; k < segments.length; k++) {
            int index = segments[k].firstSet();
            for (int set : members.get(k)) {
                parentSlots[index++] = slots[treeplex.parents()[set]];
            }
        }
    }

    /** Groups the sets that have a choice by height and action count, in descending order of height. */
    private static Collection<List<Integer>> groupSets(Treeplex treeplex) {
        int[] heights = new int[treeplex.sequenceCount()];
        Map<Long, List<Integer>> groups = new TreeMap<>(Comparator.reverseOrder());
        for (int set = treeplex.setCount() - 1; set >= 0; set--) {
            int height = 0;
            for (int i = treeplex.starts()[set]; i < treeplex.starts()[set + 1]; i++) {
                height = Math.max(height, heights[i]);
            }
            if (treeplex.actionCount(set) > 1) {
                height++;
                groups.computeIfAbsent((long) height << 32 | treeplex.actionCount(set), _ -> new ArrayList<>())
                        .add(set);
            }
            int parent = treeplex.parents()[set];
            heights[parent] = Math.max(heights[parent], height);
        }
        groups.values().forEach(Collections::reverse);
        return groups.values();
    }

    public Treeplex getTreeplex() {
        return treeplex;
    }

    public int getSlotCount() {
        return slotCount;
    }

    public int getSlot(int sequence) {
        return slots[sequence];
    }

    /** Reorders a realisation plan from slots to sequences. */
    public void copyToSequences(double[] bySlot, double[] bySequence) {
        for (int i = 0; i < slots.length; i++) {
            bySequence[i] = bySlot[slots[i]];
        }
    }

    /** Reorders losses from sequences to slots. */
    public void sumIntoSlots(double[] bySequence, double[] bySlot) {
        Arrays.fill(bySlot, 0);
        for (int i = 0; i < slots.length; i++) {
            bySlot[slots[i]] += bySequence[i];
        }
    }

    /** Returns the minimum loss of any plan. It overwrites {@code losses}, which is indexed by slot. */
    public double computeMinimum(double[] losses) {
        for (int k = segments.length - 1; k >= 0; k--) {
            Segment segment = segments[k];
            TreeKernelDispatch.get().minimiseActions(segment, losses);
            addToParents(segment, losses);
        }
        return losses[ROOT_SLOT];
    }

    /** Adds the value of each set, which a kernel has left in the slot of its first action, to its parent's loss. */
    void addToParents(Segment segment, double[] losses) {
        int firstSet = segment.firstSet();
        int firstSlot = segment.firstSlot();
        for (int i = 0; i < segment.width(); i++) {
            losses[parentSlots[firstSet + i]] += losses[firstSlot + i];
        }
    }
}
