package io.saddlery.gogo;

import io.saddlery.shell.Commands;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.felix.service.command.CommandProcessor;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Registers one Gogo service in the scope {@code saddle} for each command. */
@Component(immediate = true)
public final class CommandPublisher {
    /** These take over the standard streams of the process, which belong to the container's own shell. */
    private static final Set<String> EXCLUDED_NAMES = Set.of("shell", "serve");

    private final List<ServiceRegistration<?>> registrations = new ArrayList<>();

    @Activate
    public CommandPublisher(BundleContext context, @Reference Commands commands) throws ReflectiveOperationException {
        for (String name : Commands.listNames()) {
            if (!EXCLUDED_NAMES.contains(name)) {
                Map<String, Object> properties =
                        Map.of(CommandProcessor.COMMAND_SCOPE, "saddle", CommandProcessor.COMMAND_FUNCTION, name);
                registrations.add(context.registerService(
                        Object.class,
                        DescribedCommandFactory.createCommand(commands, name),
                        FrameworkUtil.asDictionary(properties)));
            }
        }
    }

    @Deactivate
    void unregisterCommands() {
        registrations.forEach(ServiceRegistration::unregister);
    }
}
