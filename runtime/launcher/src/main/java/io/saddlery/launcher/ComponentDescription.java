package io.saddlery.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A shipped component that provides a service, and gets its dependencies, if any, through its constructor. */
record ComponentDescription(String className, List<String> serviceNames, Map<String, String> properties) {
    private static final List<String> UNSUPPORTED_ATTRIBUTES =
            List.of(" activate=", " bind=", " cardinality=", " field=", " scope=", " target=");

    /** Parses a description that bnd wrote. */
    static ComponentDescription parseXml(String xml, Map<String, String> extraProperties) {
        String className = findAttributes(xml, "<implementation class=\"").getFirst();
        List<String> serviceNames = findAttributes(xml, "<provide interface=\"");
        if (serviceNames.isEmpty() || UNSUPPORTED_ATTRIBUTES.stream().anyMatch(xml::contains)) {
            throw new IllegalArgumentException("the launcher cannot create " + className
                    + ": it must provide a service, and its description must have none of " + UNSUPPORTED_ATTRIBUTES);
        }
        Map<String, String> properties = new TreeMap<>(extraProperties);
        properties.put("component.name", className);
        List<String> values = findAttributes(xml, " type=\"String\" value=\"");
        for (String name : findAttributes(xml, "<property name=\"")) {
            properties.put(name, values.removeFirst());
        }
        return new ComponentDescription(className, serviceNames, properties);
    }

    private static List<String> findAttributes(String xml, String prefix) {
        List<String> values = new ArrayList<>();
        for (int from = xml.indexOf(prefix); from >= 0; from = xml.indexOf(prefix, from)) {
            from += prefix.length();
            values.add(xml.substring(from, xml.indexOf('"', from)));
        }
        return values;
    }
}
