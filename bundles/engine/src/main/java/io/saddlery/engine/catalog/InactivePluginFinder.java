package io.saddlery.engine.catalog;

import java.util.Optional;
import java.util.Set;

/** Searches for a plug-in that is not in the catalog, such as one whose bundle is unresolved. */
@FunctionalInterface
public interface InactivePluginFinder {
    /**
     * Returns a clause that says where the plug-in is and how to activate it.
     *
     * @param name the plug-in's name, or the name of a file whose extension a game declares
     */
    Optional<String> describeInactive(Set<Kind> kinds, String name);
}
