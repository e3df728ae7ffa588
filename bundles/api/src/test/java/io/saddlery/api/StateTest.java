package io.saddlery.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StateTest {
    private static final class Fields implements Stateful {
        final int[] integers = new int[2];
        final Strategy strategy = new Strategy(2);
        long count;
        boolean flag;

        @Override
        public void persist(State state) {
            state.array("integers", integers);
            state.part("strategy", strategy);
            count = state.count("count", count);
            flag = state.contains("flag") && state.flag("flag", flag);
        }
    }

    @Test
    void restoresACopyOfEveryField() {
        Fields original = new Fields();
        original.integers[1] = Integer.MIN_VALUE;
        original.count = 1L << 53;
        original.flag = true;
        original.strategy.clear();
        original.strategy.add(new double[] {4, 0}, 0.25);
        original.strategy.add(new double[] {0, 4}, 0.75);
        Map<String, double[]> saved = State.save(original).orElseThrow();
        original.strategy.set(new double[2]);
        Fields restored = new Fields();
        State.restore(restored, saved);

        assertThat(restored.integers).containsExactly(0, Integer.MIN_VALUE);
        assertThat(restored.count).isEqualTo(1L << 53);
        assertThat(restored.flag).isTrue();
        assertThat(restored.strategy.size()).isEqualTo(2);
        assertThat(restored.strategy.mean()).containsExactly(1, 3);
    }

    @Test
    void acceptsAMissingEntryOnlyIfTheOwnerTestsForIt() {
        Map<String, double[]> saved = new HashMap<>(State.save(new Fields()).orElseThrow());
        saved.remove("flag");
        State.restore(new Fields(), saved);
        saved.remove("strategy/weights");

        assertThatThrownBy(() -> State.restore(new Fields(), saved))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("strategy/weights");
    }

    @Test
    void rejectsAnArrayOfAnotherLength() {
        Map<String, double[]> saved = new HashMap<>(State.save(new Fields()).orElseThrow());
        saved.put("integers", new double[3]);

        assertThatThrownBy(() -> State.restore(new Fields(), saved)).isInstanceOf(BadInput.class);
    }

    @Test
    void savesNothingIfAPartHasNoPersistMethod() {
        Stateful owner = new Stateful() {
            @Override
            public void persist(State state) {
                state.part("fields", new Fields());
                state.part("opaque", new Stateful() {});
            }
        };

        assertThat(State.save(owner)).isEmpty();
    }
}
