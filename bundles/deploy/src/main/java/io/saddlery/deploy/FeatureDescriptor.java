package io.saddlery.deploy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * One feature of a Karaf archive (KAR), which is a zip file with a features XML file and its bundles in a Maven
 * repository layout.
 *
 * @param bundleEntries the names of the zip entries that hold its bundles
 */
public record FeatureDescriptor(String name, String version, String description, List<String> bundleEntries) {
    private static final String REPOSITORY = "repository/";
    private static final Pattern MAVEN_URL = Pattern.compile("mvn:([^/]+)/([^/]+)/([^/]+)(?:/([^/]*)(?:/([^/]+))?)?");

    /** Returns the features that the archive installs, of which there is at least one. */
    public static List<FeatureDescriptor> readAll(Path archive) throws DeploymentException {
        List<FeatureDescriptor> features = new ArrayList<>();
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().startsWith(REPOSITORY) && entry.getName().endsWith(".xml")) {
                    for (Element feature : listChildren(parseXml(zip, entry), "feature")) {
                        if (List.of("", "auto").contains(feature.getAttribute("install"))) {
                            features.add(readFeature(feature, zip));
                        }
                    }
                }
            }
        } catch (ZipException failure) {
            throw new DeploymentException("is not a complete archive; finish copying it, or build it again", failure);
        } catch (IOException failure) {
            throw new DeploymentException("cannot be read (" + failure + "); check it and copy it again", failure);
        }
        if (features.isEmpty()) {
            throw new DeploymentException(
                    "declares no feature to install; add a features XML file under " + REPOSITORY);
        }
        return features;
    }

    private static FeatureDescriptor readFeature(Element feature, ZipFile zip) throws DeploymentException {
        String name = feature.getAttribute("name");
        if (name.isBlank()) {
            throw new DeploymentException("has a <feature> without the attribute 'name'; add it");
        }
        List<String> entries = new ArrayList<>();
        for (Element bundle : listChildren(feature, "bundle")) {
            String url = bundle.getTextContent().strip();
            String entry = toEntryName(url);
            if (zip.getEntry(entry) != null) {
                entries.add(entry);
            } else if (!Boolean.parseBoolean(bundle.getAttribute("dependency"))) {
                throw new DeploymentException("names the bundle " + url + " but has no entry " + entry
                        + "; add it, as nothing is downloaded");
            }
        }
        return new FeatureDescriptor(
                name, feature.getAttribute("version"), feature.getAttribute("description"), List.copyOf(entries));
    }

    private static String toEntryName(String url) throws DeploymentException {
        Matcher coordinates = MAVEN_URL.matcher(url);
        if (!coordinates.matches()) {
            throw new DeploymentException(
                    "names the bundle '" + url + "'; use the form mvn:GROUP/ARTIFACT/VERSION, and include the jar");
        }
        String artifact = coordinates.group(2);
        String version = coordinates.group(3);
        String classifier = coordinates.group(5) == null ? "" : "-" + coordinates.group(5);
        return REPOSITORY + coordinates.group(1).replace('.', '/') + "/" + artifact + "/" + version + "/" + artifact
                + "-" + version + classifier + ".jar";
    }

    private static Element parseXml(ZipFile zip, ZipEntry entry) throws DeploymentException, IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            // An external entity could read any file or URL.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            // The default handler would also print the error.
            parser.setErrorHandler(new DefaultHandler());
            return parser.parse(in).getDocumentElement();
        } catch (SAXException | ParserConfigurationException failure) {
            String line = failure instanceof SAXParseException located ? ":" + located.getLineNumber() : "";
            throw new DeploymentException(
                    "has invalid XML in " + entry.getName() + line + " (" + failure.getMessage() + "); fix it",
                    failure);
        }
    }

    private static List<Element> listChildren(Element parent, String localName) {
        List<Element> children = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child && localName.equals(child.getLocalName())) {
                children.add(child);
            }
        }
        return children;
    }
}
