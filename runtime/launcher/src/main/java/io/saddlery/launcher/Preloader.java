package io.saddlery.launcher;

import java.time.ZoneId;
import java.util.concurrent.CountDownLatch;

/** Loads, while the container starts, what a command needs and the AOT cache cannot hold. */
final class Preloader extends Thread {
    private final CountDownLatch vectorModuleLoaded = new CountDownLatch(1);

    Preloader() {
        super("preload classes");
        setDaemon(true);
    }

    /** The kernels that a command uses must not depend on timing. */
    void awaitVectorModule() throws InterruptedException {
        vectorModuleLoaded.await();
    }

    @Override
    public void run() {
        try {
            loadVectorModule();
        } finally {
            vectorModuleLoaded.countDown();
        }
        // The name of an output directory needs the time zone database.
        ZoneId _ = ZoneId.systemDefault();
    }

    /** Loads the Vector API into a running JVM, which, unlike {@code --add-modules}, prints no warning. */
    private static void loadVectorModule() {
        // spark-submit adds the module itself, and does not open the internal class below.
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()) {
            return;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
            if (!Boolean.getBoolean("saddlery.plain")) {
                Class.forName("jdk.incubator.vector.DoubleVector");
            }
        } catch (ReflectiveOperationException absent) {
            System.err.println("warning: this Java has no Vector API, so slower scalar loops are used");
        }
    }
}
