package io.saddlery.shell;

import io.saddlery.api.Key;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.Parameter;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.catalog.RecordSchema;
import io.saddlery.engine.text.Yaml;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What a plug-in declares, in each form that the commands print.
 *
 * @param parameters by path, with those of nested records after their owner
 */
record PluginDescription(PluginEntry plugin, Map<String, Parameter> parameters) {
    private static final int MAX_DEPTH = 4;

    static PluginDescription of(PluginEntry plugin) {
        Map<String, Parameter> parameters = new LinkedHashMap<>();
        flatten("", plugin.parameters(), MAX_DEPTH, parameters);
        return new PluginDescription(plugin, parameters);
    }

    /** An invalid declaration is reported as a problem of that plug-in, and the others are still listed. */
    static List<PluginDescription> describeAll(List<PluginEntry> plugins, Consumer<String> problems) {
        List<PluginDescription> all = new ArrayList<>();
        for (PluginEntry plugin : plugins) {
            try {
                all.add(of(plugin));
            } catch (RuntimeException | LinkageError failure) {
                problems.accept(plugin.bundle() + " " + plugin.version() + ": the " + plugin
                        + " declares its parameters wrongly (" + failure.getMessage()
                        + "); fix them and deploy it again");
            }
        }
        return all;
    }

    private static void flatten(String prefix, List<Parameter> level, int depth, Map<String, Parameter> out) {
        for (Parameter parameter : level) {
            out.put(prefix + parameter.name(), parameter);
            if (depth > 1) {
                flatten(
                        prefix + parameter.name() + ".",
                        parameter
                                .findNestedRecord()
                                .map(record -> RecordSchema.of(record).listParameters())
                                .orElse(List.of()),
                        depth - 1,
                        out);
            }
        }
    }

    private String getSummary() {
        return plugin.descriptor().description();
    }

    private List<String> listRequirements() {
        return plugin.descriptor().needs().stream().map(Key::description).toList();
    }

    private List<String> listTraits() {
        return plugin.descriptor().traits().stream()
                .sorted()
                .map(trait -> trait.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
    }

    /** The kind and, for a learner, which players it controls. */
    private String describeRole() {
        if (plugin.asService(SeatLearnerFactory.class).isPresent()) {
            return plugin.asService(LearnerFactory.class).isPresent()
                    ? "learner for one player or both"
                    : "learner for one player";
        }
        if (plugin.kind() == Kind.FEEDBACK) {
            return "feedback model";
        }
        return plugin.asService(DomainFactory.class).isPresent()
                ? "domain"
                : plugin.kind().toString();
    }

    private String formatRequirements() {
        return (listRequirements().isEmpty() ? "" : "Needs " + String.join("; ", listRequirements()) + ".\n")
                + (listTraits().isEmpty() ? "" : "Traits: " + String.join(", ", listTraits()) + ".\n");
    }

    private static String formatType(Parameter parameter) {
        return parameter.describeType() + (parameter.describeRange().isEmpty() ? "" : ", " + parameter.describeRange());
    }

    private static String formatDefault(Parameter parameter, String format) {
        return parameter
                .getDefaultValue()
                .map(format::formatted)
                .orElse(parameter.isRequired() ? "required" : "optional");
    }

    List<String> toRow() {
        return List.of("  " + plugin.name(), plugin.bundle() + " " + plugin.version(), getSummary());
    }

    String formatText() {
        StringBuilder text = new StringBuilder(TextLayout.formatLines(
                "",
                List.of(
                        plugin.name() + ": " + describeRole() + ", from " + plugin.bundle() + " " + plugin.version(),
                        getSummary())));
        text.append(formatRequirements()).append(parameters.isEmpty() ? "No parameters.\n" : "Parameters:\n");
        parameters.forEach((path, parameter) -> text.append(TextLayout.formatLines(
                "  ",
                List.of(
                        path + " (" + formatType(parameter) + "; " + formatDefault(parameter, "default %s") + ")",
                        "    " + parameter.description()))));
        return text.toString();
    }

    String formatMarkdown() {
        StringBuilder text = new StringBuilder("### " + plugin.name() + "\n\n" + escapeMarkdown(getSummary()) + "\n\nA")
                .append(describeRole().equals("oracle") ? "n " : " ")
                .append(describeRole() + " in `" + plugin.bundle() + "`.\n" + formatRequirements());
        if (!parameters.isEmpty()) {
            text.append("\n| parameter | type | default | meaning |\n| --- | --- | --- | --- |\n");
        }
        parameters.forEach(
                (path, parameter) -> text.append("| `" + path + "` | " + escapeMarkdown(formatType(parameter)) + " | "
                        + formatDefault(parameter, "`%s`") + " | " + escapeMarkdown(parameter.description()) + " |\n"));
        return text.toString();
    }

    private static String escapeMarkdown(String text) {
        return TextLayout.sanitise(text).replaceAll("[|*<]", "\\\\$0");
    }

    Map<String, Object> toJson() {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("name", plugin.name());
        data.put("kind", plugin.kind().toString());
        data.put("role", describeRole());
        data.put("description", getSummary());
        data.put("bundle", plugin.bundle());
        data.put("version", plugin.version());
        data.put("needs", listRequirements());
        data.put("traits", listTraits());
        data.put(
                "parameters",
                parameters.entrySet().stream()
                        .map(entry -> toJson(entry.getKey(), entry.getValue()))
                        .toList());
        return data;
    }

    private static Map<String, Object> toJson(String path, Parameter parameter) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("name", path);
        data.put("type", parameter.describeType());
        data.put("range", parameter.describeRange());
        data.put("required", parameter.isRequired());
        parameter.getDefaultValue().ifPresent(yaml -> data.put("default", Yaml.parseValue(yaml)));
        data.put("description", parameter.description());
        return data;
    }
}
