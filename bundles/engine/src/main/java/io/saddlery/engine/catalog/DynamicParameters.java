package io.saddlery.engine.catalog;

import java.util.Map;

/** The parameters of a plug-in whose keys are known only at run time. The plug-in validates them itself. */
public record DynamicParameters(Map<String, Object> values) {
    /** A plug-in that takes dynamic parameters. */
    public interface Owner {
        /** Returns whether a path such as {@code learners.step} applies to this plug-in. */
        boolean hasParameter(String name);
    }
}
