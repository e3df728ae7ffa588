package io.saddlery.engine.catalog;

import io.saddlery.api.Plugin;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.Filter;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.util.tracker.ServiceTracker;

/** A catalog that tracks the OSGi service registry. */
@Component(service = Catalog.class, immediate = true)
public final class ServiceCatalog extends Catalog {
    private final ServiceTracker<Object, Plugin<?>> tracker;

    @Activate
    public ServiceCatalog(BundleContext context) throws InvalidSyntaxException {
        tracker = new PluginTracker(context);
        tracker.open(/* trackAllServices= */ true);
    }

    @Deactivate
    void closeTracker() {
        tracker.close();
    }

    private static Filter createFilter(BundleContext context) throws InvalidSyntaxException {
        StringBuilder filter = new StringBuilder("(|");
        for (Kind kind : Kind.values()) {
            for (Class<?> service : kind.getServices()) {
                filter.append("(objectClass=").append(service.getName()).append(')');
            }
        }
        return context.createFilter(filter.append(')').toString());
    }

    /** The launcher registers plug-ins on behalf of bundles that it has not installed, and names those in properties. */
    private void addService(Plugin<?> plugin, ServiceReference<?> reference, Bundle bundle) {
        Object name = reference.getProperty(Constants.BUNDLE_SYMBOLICNAME);
        Object version = reference.getProperty(Constants.BUNDLE_VERSION);
        // Shipped bundles have other locations, and their version identifies their code.
        String location = bundle.getLocation();
        add(
                plugin,
                String.valueOf(name != null ? name : bundle.getSymbolicName()),
                String.valueOf(version != null ? version : bundle.getVersion()),
                location.startsWith("file:///") ? Optional.of(Path.of(URI.create(location))) : Optional.empty(),
                (Long) Objects.requireNonNull(reference.getProperty(Constants.SERVICE_ID)));
    }

    private final class PluginTracker extends ServiceTracker<Object, Plugin<?>> {
        PluginTracker(BundleContext context) throws InvalidSyntaxException {
            super(context, createFilter(context), null);
        }

        @Override
        public @Nullable Plugin<?> addingService(ServiceReference<Object> reference) {
            Bundle bundle = reference.getBundle();
            if (bundle != null && context.getService(reference) instanceof Plugin<?> plugin) {
                addService(plugin, reference, bundle);
                return plugin;
            }
            return null;
        }

        @Override
        public void removedService(ServiceReference<Object> reference, Plugin<?> plugin) {
            ServiceCatalog.this.remove(plugin);
            context.ungetService(reference);
        }
    }
}
