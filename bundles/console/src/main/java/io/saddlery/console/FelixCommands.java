package io.saddlery.console;

import java.util.ArrayList;
import java.util.List;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Function;
import org.osgi.framework.Bundle;

/** Calls Felix's own commands, with the arguments that they do not default or convert themselves. */
final class FelixCommands {
    private FelixCommands() {}

    /** Felix's {@code start}, unlike its {@code stop}, accepts a bundle's id but not its symbolic name. */
    static Object startBundles(CommandSession session, List<Object> arguments, Bundle[] bundles) throws Exception {
        List<Object> converted = new ArrayList<>(arguments);
        for (Bundle bundle : bundles) {
            converted.replaceAll(argument -> String.valueOf(argument).equals(bundle.getSymbolicName())
                    ? Long.toString(bundle.getBundleId())
                    : argument);
        }
        return execute(session, "start", converted);
    }

    /** Felix's {@code log [COUNT] LEVEL}, with the default level {@code warn}. */
    static Object formatLog(CommandSession session, List<Object> arguments) throws Exception {
        List<Object> completed = new ArrayList<>(arguments);
        if (arguments.stream().allMatch(argument -> String.valueOf(argument).matches("\\d+"))) {
            completed.add("warn");
        }
        String entries = String.valueOf(execute(session, "log", completed));
        return entries.isBlank() ? "no log entries of level " + completed.getLast() + " or above" : entries;
    }

    static Object execute(CommandSession session, String name, List<Object> arguments) throws Exception {
        return ((Function) session.get("felix:" + name)).execute(session, arguments);
    }
}
