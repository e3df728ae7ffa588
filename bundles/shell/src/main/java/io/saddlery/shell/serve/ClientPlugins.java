package io.saddlery.shell.serve;

import io.saddlery.api.BadInput;
import io.saddlery.api.Plugin;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import java.util.List;
import java.util.Map;

/** Creates the plug-ins that a request declares, whose code runs in the client. */
public final class ClientPlugins {
    private static final List<String> KINDS = List.of("game", "learner", "joint-learner");

    private ClientPlugins() {}

    /** Returns the engine with the request's {@code plugins} added. */
    public static Saddlery addTo(Saddlery engine, Request request) {
        Object declarations = request.getParameters().getOrDefault("plugins", List.of());
        List<Plugin<?>> plugins = TreeValues.callAtKey(
                "plugins",
                () -> TreeValues.asList(
                        declarations,
                        declaration -> createPlugin(TreeValues.asMap(declaration), engine, request.getCallbacks())));
        return plugins.isEmpty() ? engine : engine.with(plugins.toArray(Plugin<?>[]::new));
    }

    private static Plugin<?> createPlugin(Map<String, Object> declaration, Saddlery engine, CallbackChannel channel) {
        NameSuggester.checkKeys(declaration.keySet(), List.of("kind", "name", "parameters", "bandit"));
        String kind = TreeValues.callAtKey("kind", () -> TreeValues.asString(declaration.get("kind")));
        String name = TreeValues.callAtKey("name", () -> TreeValues.asString(declaration.get("name")));
        // The catalog would use the deployed plug-in in its place.
        if (engine.catalog()
                .plugins()
                .find(kind.equals("game") ? Kind.GAME : Kind.LEARNER, name)
                .isPresent()) {
            throw new BadInput(
                    "a deployed " + kind + " is already named " + NameSuggester.quote(name) + "; rename yours");
        }
        List<String> parameterNames =
                TreeValues.asList(declaration.getOrDefault("parameters", List.of()), TreeValues::asString);
        boolean isBandit = TreeValues.asBoolean(declaration.getOrDefault("bandit", false));
        return switch (kind) {
            case "game" -> new ClientGameFactory(name, channel);
            case "learner" -> new ClientLearnerFactory.OnePlayer(name, parameterNames, isBandit, channel);
            case "joint-learner" -> new ClientLearnerFactory.TwoPlayers(name, parameterNames, isBandit, channel);
            default -> throw new BadInput(NameSuggester.describeUnknown("kind", kind, KINDS));
        };
    }
}
