package io.saddlery.shell;

import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.catalog.Plugins;
import io.saddlery.shell.CommandSyntax.Arity;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

final class DescribeCommand extends AbstractCommand {
    private String name = "";

    DescribeCommand() {
        super("describe", "Show a plug-in's bundle, version, parameters and needs.");
    }

    @Override
    void declareArguments(CommandSyntax syntax) {
        syntax.addOperand("NAME", Arity.ONE, "A game, learner, oracle, metric or feedback model.", text -> name = text);
    }

    @Override
    CommandResult execute(CommandContext context) {
        List<PluginDescription> found = context.getPlugins().requireAll(name).stream()
                .map(PluginDescription::of)
                .toList();
        Map<String, Object> data = found.get(0).toJson();
        if (found.size() > 1) {
            data.put(
                    "others",
                    found.stream().skip(1).map(PluginDescription::toJson).toList());
        }
        return CommandResult.of(
                () -> data,
                () -> found.stream().map(PluginDescription::formatText).collect(Collectors.joining("\n")));
    }

    @Override
    List<String> listCompletions(int argument, Plugins plugins) {
        return plugins.all().stream().map(PluginEntry::name).distinct().sorted().toList();
    }
}
