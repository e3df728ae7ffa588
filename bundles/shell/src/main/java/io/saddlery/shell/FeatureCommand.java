package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.deploy.Deployer;
import io.saddlery.deploy.DeploymentException;
import io.saddlery.deploy.FeatureDescriptor;
import io.saddlery.engine.catalog.Plugins;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.shell.CommandSyntax.Arity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

final class FeatureCommand extends AbstractCommand {
    private static final List<String> ACTIONS = List.of("install", "uninstall");

    private String action = "";
    private String target = "";

    FeatureCommand() {
        super("feature", "Install a .kar file in the deploy directory, or uninstall its feature.");
    }

    @Override
    void declareArguments(CommandSyntax syntax) {
        syntax.addOperand("ACTION", Arity.ONE, "install or uninstall.", text -> action = text);
        syntax.addOperand(
                "FILE|NAME", Arity.ONE, "The file to install, or the feature to uninstall.", text -> target = text);
    }

    @Override
    CommandResult execute(CommandContext context) {
        try {
            return switch (action) {
                case "install" -> installFile(context.getWorkingDirectory().resolve(target), context.deployer());
                case "uninstall" -> uninstallFeature(context);
                default -> throw new BadInput(NameSuggester.describeUnknown("action", action, ACTIONS));
            };
        } catch (IOException failure) {
            throw new BadInput(
                    "the deploy directory cannot be changed (" + failure + "); choose a writable one with --deploy",
                    failure);
        } finally {
            context.deployer().run();
        }
    }

    private static CommandResult installFile(Path file, Deployer deployer) throws IOException {
        List<String> names = readFeatureNames(file);
        List<Path> directories = deployer.listDirectories();
        if (directories.isEmpty()) {
            throw new BadInput("this container has no deploy directory; name one with --deploy");
        }
        Set<Path> replacedFiles = deployer.findOtherVersions(file);
        for (Deployer.DeployedFeature deployed : deployer.listFeatures()) {
            String name = deployed.descriptor().name();
            if (replacedFiles.contains(deployed.file()) && !names.contains(name)) {
                throw new BadInput(file + " would replace " + deployed.file() + " and remove its feature "
                        + NameSuggester.quote(name) + "; uninstall that feature first");
            }
        }
        // A feature that cannot start must not replace a version that works.
        Optional<String> problem = deployer.callWithTemporaryDeployment(file, Deployer.DeploymentStatus::problem);
        if (problem.isPresent()) {
            throw new BadInput("nothing was installed, because " + problem.get());
        }
        Path installed = Files.createDirectories(directories.getFirst()).resolve(String.valueOf(file.getFileName()));
        Path partial = installed.resolveSibling(installed.getFileName() + ".part");
        Files.copy(file, partial, StandardCopyOption.REPLACE_EXISTING);
        Files.move(partial, installed, StandardCopyOption.ATOMIC_MOVE);
        for (Path replaced : replacedFiles) {
            if (!Files.isSameFile(replaced, installed)) {
                Files.delete(replaced);
            }
        }
        return createResult("installed", names, installed);
    }

    private static List<String> readFeatureNames(Path file) {
        if (!Files.isRegularFile(file) || !Deployer.isFeatureArchive(file)) {
            throw new BadInput(file + " is not a .kar file; check the path");
        }
        try {
            return FeatureDescriptor.readAll(file).stream()
                    .map(FeatureDescriptor::name)
                    .toList();
        } catch (DeploymentException failure) {
            throw new BadInput(file + " " + failure.getMessage(), failure);
        }
    }

    private CommandResult uninstallFeature(CommandContext context) throws IOException {
        List<Feature> features = Feature.readAll(context);
        Feature feature = features.reversed().stream()
                .filter(candidate -> candidate.name().equals(target))
                .findFirst()
                .orElseThrow(() -> new BadInput(NameSuggester.describeUnknown(
                        "feature", target, features.stream().map(Feature::name).toList())));
        Path file = feature.file()
                .orElseThrow(() -> new BadInput("the feature " + target
                        + " is part of the installation; choose the features to start with --features"));
        Files.delete(file);
        return createResult(
                "uninstalled",
                features.stream()
                        .filter(other -> other.file().equals(feature.file()))
                        .map(Feature::name)
                        .toList(),
                file);
    }

    private static CommandResult createResult(String outcome, List<String> names, Path file) {
        return CommandResult.of(
                () -> new TreeMap<>(Map.of(outcome, names, "file", file.toString())),
                () -> TextLayout.sanitise(outcome + " " + String.join(", ", names) + ": " + file) + "\n");
    }

    @Override
    List<String> listCompletions(int argumentIndex, Plugins plugins) {
        return argumentIndex == 0 ? ACTIONS : List.of();
    }
}
