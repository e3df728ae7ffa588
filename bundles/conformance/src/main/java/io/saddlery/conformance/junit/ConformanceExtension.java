package io.saddlery.conformance.junit;

import io.saddlery.conformance.Conformance;
import io.saddlery.conformance.Finding;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.PluginEntry;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/** Turns each finding of a {@link ConformanceTest} into a test of its own. */
public final class ConformanceExtension implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return context.getRequiredTestMethod().isAnnotationPresent(ConformanceTest.class);
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        ConformanceTest test = context.getRequiredTestMethod().getAnnotation(ConformanceTest.class);
        Saddlery saddlery = Saddlery.onClasspath();
        PluginEntry plugin = saddlery.catalog().plugins().all().stream()
                .filter(deployed -> test.value().isInstance(deployed.plugin()))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(test.value().getName()
                        + " is not registered; it needs @Component, a build by bnd, and a unique name"));
        return new Conformance(
                        saddlery, Stream.of(test.examples()).map(Path::of).toList())
                .check(plugin).stream().map(Invocation::new);
    }

    private record Invocation(Finding finding) implements TestTemplateInvocationContext, ParameterResolver {
        @Override
        public String getDisplayName(int index) {
            return finding.check();
        }

        @Override
        public List<Extension> getAdditionalExtensions() {
            return List.of(this);
        }

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Finding.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            Assumptions.assumeFalse(finding.verdict() == Finding.Verdict.SKIPPED, finding.detail());
            return finding;
        }
    }
}
