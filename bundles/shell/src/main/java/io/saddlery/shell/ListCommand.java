package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.Plugins;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.shell.CommandSyntax.Arity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

final class ListCommand extends AbstractCommand {
    private static final String FEATURES = "features";
    private static final List<String> CHOICES =
            List.of("games", "learners", "oracles", "metrics", "feedback", FEATURES);

    private @Nullable String requestedKind;

    ListCommand() {
        super("list", "Show what is deployed now, and what could not be.");
    }

    @Override
    void declareArguments(CommandSyntax syntax) {
        syntax.addOperand(
                "KIND",
                Arity.AT_MOST_ONE,
                "games, learners, oracles, metrics, feedback or features.",
                text -> requestedKind = text);
    }

    @Override
    CommandResult execute(CommandContext context) {
        if (requestedKind != null && !CHOICES.contains(requestedKind)) {
            throw new BadInput(NameSuggester.describeUnknown("kind", requestedKind, CHOICES));
        }
        Map<String, Object> data = new LinkedHashMap<>();
        StringBuilder text = new StringBuilder();
        List<String> problems = context.listProblems();
        Plugins plugins = context.getPlugins();
        for (Kind kind : Kind.values()) {
            if (requestedKind == null || requestedKind.equals(kind.getListName())) {
                List<PluginDescription> described =
                        PluginDescription.describeAll(plugins.listByKind(kind), problems::add);
                data.put(
                        kind.getListName(),
                        described.stream().map(PluginDescription::toJson).toList());
                text.append(kind.getListName() + "\n")
                        .append(TextLayout.formatColumns(
                                described.stream().map(PluginDescription::toRow).toList()));
            }
        }
        if (FEATURES.equals(requestedKind)) {
            List<Feature> all = Feature.readAll(context);
            data.put(FEATURES, all.stream().map(Feature::toJson).toList());
            text.append("features\n")
                    .append(TextLayout.formatColumns(
                            all.stream().map(Feature::toRow).toList()));
        }
        data.put("problems", problems);
        text.append(problems.isEmpty() ? "" : "problems\n" + TextLayout.formatLines("  ", problems));
        return CommandResult.of(() -> data, text::toString);
    }

    @Override
    List<String> listCompletions(int argument, Plugins plugins) {
        return CHOICES;
    }

    @Override
    boolean listsProblems() {
        return true;
    }
}
