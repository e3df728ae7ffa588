package io.saddlery.api.game;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import io.saddlery.api.Plugin;
import java.util.List;

/**
 * The service that creates one kind of game.
 *
 * @param <P> the record that declares the parameters
 */
public interface GameFactory<P extends Record> extends Plugin<P> {
    /**
     * Creates a game. It is called at least once for each run, so read files through {@link Context#shared}.
     *
     * @param parameters the validated parameters
     * @param context the services of the run
     * @return a game whose rounds depend only on the parameters, the context's random streams and the play
     * @throws BadInput if the parameters are invalid or a required capability is missing
     */
    Game create(P parameters, GameContext context);

    /**
     * Declares the files that {@code solve FILE} reads as this game. The command passes the path as the parameter
     * {@code file}, and the path of {@code --fix} as the parameter {@code fix}.
     *
     * @return the endings of their names in lower case, such as ".efg"; by default none
     */
    default List<String> fileExtensions() {
        return List.of();
    }

    /**
     * Declares how {@code solve} recognises this game's files on standard input or a pipe, where they have no name.
     *
     * @return the ways in which they can start, in lower case and of at most 20 characters; by default none
     */
    default List<String> fileSignatures() {
        return List.of();
    }
}
