package io.saddlery.engine.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.Param;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BinderTest {
    record Common(
            @Param(value = "A rate.", fallback = "2", min = 0)
            double rate) {}

    record Outer(
            @Param("A count.") int count,
            @Param.Inline Common common,
            @Param(value = "A name.", fallback = "a") String name) {}

    @Test
    void bindsInlineParametersBesideTheOthers() {
        BoundValue<Outer> bound = Binder.PLAIN.bind(Outer.class, Map.of("count", 1L, "rate", 0.5), List.of());
        assertThat(bound.value()).isEqualTo(new Outer(1, new Common(0.5), "a"));
        assertThat(bound.config()).hasToString("{count=1, rate=0.5, name=a}");
        assertThatThrownBy(() -> Binder.PLAIN.bind(Outer.class, Map.of("count", 1L, "rate", -1.0), List.of()))
                .hasMessageContainingAll("rate", "at least 0");
        assertThatThrownBy(() -> Binder.PLAIN.bind(Outer.class, Map.of("count", 1L, "common", 1L), List.of()))
                .hasMessageContaining("common");
    }
}
