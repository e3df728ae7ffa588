package io.saddlery.gogo;

import io.saddlery.shell.Commands;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.attribute.RuntimeVisibleAnnotationsAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.apache.felix.service.command.Descriptor;

/**
 * Creates commands that Felix's {@code help} can describe. It reads only the {@link Descriptor} annotation of a method
 * with the command's name. Generating that method keeps the usage text in one place, and allows the name {@code new}.
 */
final class DescribedCommandFactory {
    private static final ClassDesc SUPERCLASS = ClassDesc.of(GogoCommand.class.getName());
    private static final MethodTypeDesc CONSTRUCTOR =
            MethodTypeDesc.of(ConstantDescs.CD_void, ClassDesc.of(Commands.class.getName()), ConstantDescs.CD_String);

    private DescribedCommandFactory() {}

    static GogoCommand createCommand(Commands commands, String name) throws ReflectiveOperationException {
        // A hidden class can be defined again when the component is reactivated.
        return MethodHandles.lookup()
                .defineHiddenClass(generateSubclass(name), true)
                .lookupClass()
                .asSubclass(GogoCommand.class)
                .getConstructor(Commands.class, String.class)
                .newInstance(commands, name);
    }

    private static byte[] generateSubclass(String name) {
        Annotation descriptor = Annotation.of(
                ClassDesc.of(Descriptor.class.getName()),
                AnnotationElement.ofString("value", Commands.formatUsage(name)));
        return ClassFile.of().build(ClassDesc.of(GogoCommand.class.getName() + "$" + name), type -> {
            type.withSuperclass(SUPERCLASS)
                    .withMethodBody(
                            ConstantDescs.INIT_NAME,
                            CONSTRUCTOR,
                            ClassFile.ACC_PUBLIC,
                            code -> code.aload(0)
                                    .aload(1)
                                    .aload(2)
                                    .invokespecial(SUPERCLASS, ConstantDescs.INIT_NAME, CONSTRUCTOR)
                                    .return_());
            // Gogo's JLine shell and Karaf prefix a Java keyword with an underscore; felix:help does not.
            for (String methodName : List.of(name, "_" + name)) {
                type.withMethod(
                        methodName,
                        ConstantDescs.MTD_void,
                        ClassFile.ACC_PUBLIC,
                        method -> method.with(RuntimeVisibleAnnotationsAttribute.of(descriptor))
                                .withCode(code -> code.return_()));
            }
        });
    }
}
