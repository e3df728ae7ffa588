package io.saddlery.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.game.Operator;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyTest {
    private final List<Long> checkedRounds = new ArrayList<>();

    @Test
    void anUnrestrictedKeyChecksNoRound() {
        Key<String> key = Key.of(String.class, "a name");

        assertThat(key.access()).isEqualTo(Key.Access.UNRESTRICTED);
        assertThat(key.guard("name", checkedRounds::add)).isEqualTo("name");
        assertThat(checkedRounds).isEmpty();
    }

    @Test
    void aGuardedKeyChecksEachRoundThatIsEvaluated() {
        Operator operator = Operator.KEY.guard((round, _, _, fx, _) -> fx[0] = (double) round, checkedRounds::add);
        double[] out = new double[1];
        operator.apply(4, out, out, out, out);

        assertThat(Operator.KEY.access()).isEqualTo(Key.Access.PLAYED_ROUNDS);
        assertThat(checkedRounds).containsExactly(4L);
        assertThat(out).containsExactly(4);
    }

    @Test
    void aRestrictedKeyChecksTheLastPossibleRound() {
        Key<String> key = Key.restricted(String.class, "a name");
        key.guard("name", checkedRounds::add);

        assertThat(key.access()).isEqualTo(Key.Access.ALL_ROUNDS);
        assertThat(checkedRounds).containsExactly(Long.MAX_VALUE);
    }
}
