package io.saddlery.games.tree;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Creates a game from a Gambit extensive-form file. */
@Component
public final class TreeFileFactory implements GameFactory<TreeFileFactory.Parameters> {
    public record Parameters(
            @Param("A Gambit .efg file of a two-player constant-sum game with perfect recall.")
            Path file,

            @Param(
                    "A JSON file of information sets to hold fixed, in the shape of an answer's behavior. By default none is fixed.")
            Optional<Path> fix) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("tree", "A game tree from a file; x is player 1.", Parameters.class);
    }

    @Override
    public List<String> fileExtensions() {
        return List.of(".efg", ".efg.gz");
    }

    @Override
    public List<String> fileSignatures() {
        return List.of("efg 2", "efg\t2", "efg\n2", "efg\r\n2", "efg  ");
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        return TreeGame.create(context.shared(parameters, TreeModel.class, () -> readModel(parameters)), context);
    }

    private static TreeModel readModel(Parameters parameters) {
        SequenceForm form = EfgReader.read(parameters.file());
        return new TreeModel(
                form,
                parameters.fix().map(path -> BehaviorReader.read(path, form)).orElse(Map.of()));
    }
}
