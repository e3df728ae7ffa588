package io.saddlery.launcher;

import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceFactory;
import org.osgi.framework.ServiceRegistration;

/**
 * A component of a bundle on the class path, which lasts until the process ends. The launcher registers these itself, as
 * Declarative Services takes 30 ms to start and a millisecond for each of over a hundred.
 */
final class ClassPathComponent implements ServiceFactory<Object> {
    private final ComponentDescription description;
    private final Constructor<?> constructor;
    private @Nullable Object instance;

    ClassPathComponent(ComponentDescription description) throws ReflectiveOperationException {
        this.description = description;
        constructor = Class.forName(description.className()).getConstructors()[0];
        if (!hasParameters()) {
            instance = constructor.newInstance();
        }
    }

    boolean hasParameters() {
        return constructor.getParameterCount() > 0;
    }

    void register(BundleContext context) {
        context.registerService(
                description.serviceNames().toArray(new String[0]),
                Objects.requireNonNullElse(instance, this),
                FrameworkUtil.asDictionary(description.properties()));
    }

    /** Creates the component on first use, after the services that it needs. */
    @Override
    public synchronized Object getService(Bundle user, ServiceRegistration<Object> registration) {
        if (instance == null) {
            BundleContext context = registration.getReference().getBundle().getBundleContext();
            List<Object> arguments = new ArrayList<>();
            for (Class<?> type : constructor.getParameterTypes()) {
                arguments.add(
                        type == BundleContext.class ? context : context.getService(context.getServiceReference(type)));
            }
            try {
                instance = constructor.newInstance(arguments.toArray());
            } catch (ReflectiveOperationException failure) {
                throw new IllegalStateException(constructor.getName() + " could not be created", failure);
            }
        }
        return instance;
    }

    @Override
    public void ungetService(Bundle user, ServiceRegistration<Object> registration, Object service) {}
}
