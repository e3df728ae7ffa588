package io.saddlery.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TextLayoutTest {
    @Test
    void alignsColumnsAndRemovesControlCharacters() {
        assertThat(TextLayout.formatColumns(List.of(List.of("a\u001b[2J", "1"), List.of("b", "2\n3"))))
                .isEqualTo("a [2J  1\nb      2 3\n");
    }
}
