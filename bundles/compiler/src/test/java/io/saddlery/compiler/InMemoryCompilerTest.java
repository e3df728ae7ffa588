package io.saddlery.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.deploy.DeploymentException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class InMemoryCompilerTest {
    private static final Path FILE = Path.of("draft.java");

    @Test
    void compilesJava25WithByteOrderMarkAndAnyFileName() throws Exception {
        String source = "\uFEFFpackage a; import module java.base; public class B { record C(List<String> d) {} }";
        assertThat(InMemoryCompiler.compile(FILE, source, List.of())).containsOnlyKeys("a/B.class", "a/B$C.class");
    }

    @Test
    void reportsLineOfFirstError() {
        assertThatThrownBy(() -> InMemoryCompiler.compile(FILE, "class A {\n int b = c;\n int d = e; }", List.of()))
                .isInstanceOf(DeploymentException.class)
                .hasMessageStartingWith(":2: cannot find symbol")
                .hasMessageContaining("(and 1 more)");
    }
}
