import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.spi.ToolProvider;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;

/** Starts an installation's bundles in whichever OSGi framework is on the class path, and runs one command. */
public class AnyFramework {
    public static void main(String[] arguments) throws Exception {
        Framework framework = ServiceLoader.load(FrameworkFactory.class)
                .findFirst()
                .orElseThrow()
                .newFramework(Map.of("org.osgi.framework.storage", "storage"));
        framework.start();
        System.err.println(framework.getSymbolicName());
        BundleContext context = framework.getBundleContext();
        List<Bundle> bundles = new ArrayList<>();
        for (Path jar : Files.list(Path.of(arguments[0], "bundles")).sorted().toList()) {
            if (!jar.getFileName().toString().matches(".*(gogo|jline|console).*")) {
                bundles.add(context.installBundle(jar.toUri().toString()));
            }
        }
        for (Bundle bundle : bundles) {
            bundle.start();
        }
        ToolProvider saddle = context.getService(context.getServiceReference(ToolProvider.class));
        System.exit(saddle.run(System.out, System.err, Arrays.copyOfRange(arguments, 1, arguments.length)));
    }
}
