package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.Plugins;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.shell.CommandSyntax.Arity;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class NewCommand extends AbstractCommand {
    private static final List<String> KINDS = List.of("learner", "game", "tree", "oracle", "metric", "feedback");

    private String kind = "";
    private Path directory = Path.of("");

    NewCommand() {
        super("new", "Write a plug-in project: a POM, one source, a test and an experiment.");
    }

    @Override
    void declareArguments(CommandSyntax syntax) {
        syntax.addOperand(
                "KIND",
                Arity.ONE,
                "learner, game, tree (a game tree), oracle, metric or feedback.",
                text -> kind = text);
        syntax.addOperand(
                "NAME",
                Arity.ONE,
                "The plug-in's name, and its new directory.",
                text -> directory = syntax.resolvePath(text));
    }

    @Override
    CommandResult execute(CommandContext context) {
        String name = String.valueOf(directory.toAbsolutePath().normalize().getFileName());
        validate(name, context.getPlugins());
        String type = toClassName(name);
        String packageName = "plugins." + type.toLowerCase(Locale.ROOT);
        String sources = "/java/" + packageName.replace('.', '/') + "/" + type;
        Map<String, String> files = new LinkedHashMap<>();
        files.put("pom.xml", "pom.xml");
        files.put(".mvn/maven.config", "maven.config");
        files.put("src/main" + sources + ".java", kind + ".java");
        files.put("src/test" + sources + "Test.java", "test.java");
        files.put("experiment.yaml", kind + ".yaml");
        Map<String, String> substitutions = Map.of(
                "NAME",
                name,
                "CLASS",
                type,
                "PACKAGE",
                packageName,
                "VERSION",
                context.getVersion(),
                "HOME",
                context.getHome().toString());
        files.forEach((file, template) -> writeTemplate(template, substitutions, directory.resolve(file)));
        return CommandResult.of(
                () -> new TreeMap<>(Map.of("name", name, "folder", directory.toString(), "files", files.keySet())),
                () -> TextLayout.formatLines(directory + "/", files.keySet())
                        + "Build it in that directory with 'mvn package', and copy target/" + name + ".jar to "
                        + context.deployer().listDirectories().stream()
                                .findFirst()
                                .map(Path::toString)
                                .orElse("a deploy directory")
                        + ".\n"
                        + "Or try it with no build: saddle run " + directory.resolve("experiment.yaml") + " --deploy "
                        + directory.resolve("src/main" + sources).getParent() + "\n");
    }

    private void validate(String name, Plugins plugins) {
        if (!KINDS.contains(kind)) {
            throw new BadInput(NameSuggester.describeUnknown("kind", kind, KINDS));
        }
        if (!name.matches("[A-Za-z][\\w-]{0,63}")) {
            throw new BadInput(NameSuggester.quote(name)
                    + " cannot name a plug-in; use letters, digits and hyphens, as in my-" + kind);
        }
        String[] content = directory.toFile().list();
        if (Files.exists(directory) && (content == null || content.length > 0)) {
            throw new BadInput(directory + " already exists; choose another name");
        }
        Kind pluginKind = kind.equals("tree") ? Kind.GAME : Kind.valueOf(kind.toUpperCase(Locale.ROOT));
        if (plugins.find(pluginKind, name).isPresent()) {
            throw new BadInput("the " + kind + " " + name + " is already deployed; choose another name");
        }
    }

    /** It ends in the kind, so that neither it nor its package is a keyword or the name of an imported class. */
    private String toClassName(String name) {
        String camel = Stream.of(
                        (name + (name.toLowerCase(Locale.ROOT).endsWith(kind) ? "" : "-" + kind)).split("[-_]+", -1))
                .map(entry -> Character.toUpperCase(entry.charAt(0)) + entry.substring(1))
                .collect(Collectors.joining());
        return Set.of("Learner", "SeatLearner", "Game", "ZeroSumGame", "GameTree", "LinearOracle", "Metric")
                        .contains(camel)
                ? "My" + camel
                : camel;
    }

    private static void writeTemplate(String template, Map<String, String> substitutions, Path file) {
        try (InputStream in = NewCommand.class.getResourceAsStream("templates/" + template + ".txt")) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            for (Map.Entry<String, String> entry : substitutions.entrySet()) {
                text = text.replace("{{" + entry.getKey() + "}}", entry.getValue());
            }
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        } catch (IOException failure) {
            throw new BadInput(file + " cannot be written (" + failure + "); choose another directory", failure);
        }
    }

    @Override
    List<String> listCompletions(int argument, Plugins plugins) {
        return argument == 0 ? KINDS : List.of();
    }
}
