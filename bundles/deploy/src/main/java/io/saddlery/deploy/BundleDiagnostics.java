package io.saddlery.deploy;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;

/** Explains why an installed bundle provides no service. */
final class BundleDiagnostics {
    private static final String PACKAGE = BundleRevision.PACKAGE_NAMESPACE;
    private static final Pattern NAME = Pattern.compile("osgi\\.wiring\\.\\w+=([^)]+)");
    private static final Pattern MIN_VERSION = Pattern.compile("version>?=([^)]+)");

    private final FrameworkWiring wiring;
    private final BundleContext context;

    BundleDiagnostics(FrameworkWiring wiring, BundleContext context) {
        this.wiring = wiring;
        this.context = context;
    }

    Optional<String> findProblem(Bundle bundle, @Nullable Throwable startFailure) {
        if (bundle.getState() == Bundle.ACTIVE) {
            return findBrokenComponent(bundle).or(() -> findUnusedBundleProblem(bundle));
        }
        if (startFailure == null) {
            return bundle.getState() == Bundle.INSTALLED ? findUnmetRequirement(bundle) : Optional.empty();
        }
        return findUnmetRequirement(bundle)
                .or(() -> Optional.of(
                        "could not start (" + describeRootCause(startFailure) + "); fix it and deploy it again"));
    }

    static String describeRootCause(Throwable failure) {
        return failure.getCause() != null ? describeRootCause(failure.getCause()) : failure.toString();
    }

    private Optional<String> findUnmetRequirement(Bundle bundle) {
        return bundle.adapt(BundleRevision.class).getDeclaredRequirements(null).stream()
                .filter(BundleDiagnostics::isMandatory)
                .filter(requirement -> wiring.findProviders(requirement).isEmpty())
                .findFirst()
                .map(this::describeRequirement);
    }

    private static boolean isMandatory(BundleRequirement requirement) {
        Map<String, String> directives = requirement.getDirectives();
        return directives
                        .getOrDefault(Constants.RESOLUTION_DIRECTIVE, "mandatory")
                        .equals("mandatory")
                && directives
                        .getOrDefault(Constants.EFFECTIVE_DIRECTIVE, "resolve")
                        .equals("resolve");
    }

    private String describeRequirement(BundleRequirement requirement) {
        String filter = requirement.getDirectives().getOrDefault(Constants.FILTER_DIRECTIVE, "");
        String requested = find(MIN_VERSION, filter);
        if (requirement.getNamespace().equals("osgi.ee")) {
            return "was built for Java " + requested + "; rebuild it for Java "
                    + Runtime.version().feature() + ", or use a later Java";
        }
        if (!requirement.getNamespace().equals(PACKAGE)) {
            return "requires " + filter + ", which nothing provides; deploy the bundle that does";
        }
        String name = find(NAME, filter);
        Optional<Object> exported = findExportedVersion(name);
        if (exported.isEmpty()) {
            return "imports the package " + name
                    + ", which is missing; deploy the bundle that exports it, or embed that library";
        }
        return name.startsWith("io.saddlery.")
                ? "was built for version " + requested + " of the API (" + name + "), and this is version "
                        + exported.get() + "; rebuild it against this installation"
                : "needs version " + requested + " of the package " + name + ", and " + exported.get()
                        + " is deployed; deploy that version too, or embed it";
    }

    private Optional<Object> findExportedVersion(String name) {
        return Stream.of(context.getBundles())
                .flatMap(bundle -> Stream.ofNullable(bundle.adapt(BundleRevision.class)))
                .flatMap(revision -> revision.getDeclaredCapabilities(PACKAGE).stream())
                .map(BundleCapability::getAttributes)
                .filter(export -> name.equals(export.get(PACKAGE)))
                .findFirst()
                .map(export -> export.get(Constants.VERSION_ATTRIBUTE));
    }

    private static String find(Pattern pattern, String filter) {
        Matcher matcher = pattern.matcher(filter);
        return matcher.find() ? matcher.group(1) : "any";
    }

    private Optional<String> findBrokenComponent(Bundle bundle) {
        ServiceReference<ServiceComponentRuntime> runtime = context.getServiceReference(ServiceComponentRuntime.class);
        ServiceComponentRuntime components = runtime == null ? null : context.getService(runtime);
        if (components == null) {
            return Optional.empty();
        }
        for (ComponentDescriptionDTO component : components.getComponentDescriptionDTOs(bundle)) {
            for (ComponentConfigurationDTO state : components.getComponentConfigurationDTOs(component)) {
                if (state.failure != null) {
                    return Optional.of("could not create " + component.implementationClass + " ("
                            + extractLastCause(state.failure) + "); fix it and deploy it again");
                }
                if (state.state == ComponentConfigurationDTO.UNSATISFIED_REFERENCE) {
                    return Optional.of("waits for the service '" + state.unsatisfiedReferences[0].name + "' of "
                            + component.implementationClass + "; deploy the bundle that provides it");
                }
            }
        }
        return Optional.empty();
    }

    /** Declarative Services keep a failure only as the text of its stack trace. */
    private static String extractLastCause(String trace) {
        String[] causes = trace.split("Caused by: ", -1);
        return causes[causes.length - 1].lines().findFirst().orElse("");
    }

    private static Optional<String> findUnusedBundleProblem(Bundle bundle) {
        boolean providesSomething = bundle.getRegisteredServices() != null
                || bundle.getHeaders().get(Constants.EXPORT_PACKAGE) != null
                || bundle.getHeaders().get(Constants.BUNDLE_ACTIVATOR) != null;
        return providesSomething
                ? Optional.empty()
                : Optional.of(
                        "provides no service; put @Component on a public class that implements a factory, or remove the file");
    }
}
