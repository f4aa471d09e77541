package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Whatever is public stays for ever. japicmp finds what a release had and has lost; this finds what is added by
 * accident.
 */
class ApiTest {
    private static final Path CLASSES = Jvm.classes();

    @Test
    void theExportedMembersAreTheListedOnes() throws IOException, ClassNotFoundException {
        Set<String> members = new TreeSet<>();
        for (ModuleDescriptor.Exports exported : module().exports()) {
            for (String file : CLASSES.resolve(exported.source().replace('.', '/'))
                    .toFile()
                    .list()) {
                if (file.matches("[A-Z].*\\.class")) {
                    describe(Class.forName(exported.source() + "." + file.replace(".class", "")), members);
                }
            }
        }
        Pinned.assertUnchanged("api.txt", members);
    }

    @Test
    void theTwoBoardsShareNoTypeThatUsersCannotName() {
        assertThat(MutableBoard.class.getSuperclass()).isEqualTo(Object.class);
        assertThat(MutableBoard.class.getInterfaces()).containsExactly(Position.class);
    }

    @Test
    void itNeedsTheJdkAlone() throws IOException {
        assertThat(module().requires())
                .filteredOn(required -> !required.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                .extracting(ModuleDescriptor.Requires::name)
                .containsExactly("java.base");
    }

    private static ModuleDescriptor module() throws IOException {
        return ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(CLASSES.resolve("module-info.class"))));
    }

    private static void describe(Class<?> type, Set<String> members) {
        if (!Modifier.isPublic(type.getModifiers())) {
            return;
        }
        members.add(shorten(type.getName()));
        describeMembers(type, type, members);
        // Users can also call the public members that a class inherits from a class that they cannot name.
        for (Class<?> parent = type.getSuperclass(); parent != null; parent = parent.getSuperclass()) {
            if (!Modifier.isPublic(parent.getModifiers())) {
                describeMembers(type, parent, members);
            }
        }
    }

    private static void describeMembers(Class<?> type, Class<?> owner, Set<String> members) {
        Stream.<Member[]>of(owner.getDeclaredFields(), owner.getDeclaredConstructors(), owner.getDeclaredMethods())
                .flatMap(Arrays::stream)
                .filter(member ->
                        (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0 && !member.isSynthetic())
                .map(member -> member instanceof Method method ? method.toGenericString() : member.toString())
                .forEach(text ->
                        members.add(shorten(type.getName()) + ": " + shorten(text.replace(owner.getName() + ".", ""))));
    }

    private static String shorten(String text) {
        return text.replaceAll("\\b(?:[a-z0-9]+\\.)+(?=[A-Z])|public ", "");
    }
}
