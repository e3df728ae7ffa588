package io.saddlery.shell;

import io.saddlery.engine.catalog.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

final class ReferenceCommand extends AbstractCommand {
    ReferenceCommand() {
        super("reference", "Print the reference of every deployed plug-in, as Markdown.");
    }

    @Override
    CommandResult execute(CommandContext context) {
        StringBuilder page = new StringBuilder("""
                # Reference

                Every game, learner, oracle, metric and feedback model, from its own declaration. `saddle reference` prints this page, and
                `saddle describe NAME` one entry of it. Oracles that are domains are named as a game's `x` and `y`; the
                others are chosen automatically.
                """);
        List<String> warnings = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            List<PluginDescription> all = PluginDescription.describeAll(
                    context.getPlugins().listByKind(kind), problem -> warnings.add("warning: " + problem));
            page.append("\n## " + kind.name().charAt(0) + kind.getListName().substring(1) + "\n");
            all.forEach(description -> page.append('\n').append(description.formatMarkdown()));
        }
        return CommandResult.of(() -> Map.of("markdown", page.toString()), page::toString)
                .withExitCode(ExitCodes.DONE, warnings);
    }
}
