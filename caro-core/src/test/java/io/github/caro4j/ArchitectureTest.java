package io.github.caro4j;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arrows of docs/contributing/architecture.md. */
class ArchitectureTest {
    private static final String ROOT = "io.github.caro4j";
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath(Jvm.classes());

    /** "game" is the root package. A name that ends in two dots takes in the packages below it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            internal.bits           |
            internal.text           |
            game                    | internal.bits internal.text
            internal.notation       | game internal.text
            opening                 | game internal.text internal.notation
            picture                 | game internal.text
            format.internal.tree    | game internal.. opening
            room                    | game internal.bits internal.text opening
            format..                | game internal.. opening room
            engine                  | game internal.bits opening engine.internal..
            engine.internal         |
            engine.internal.pattern | game internal.bits engine.internal
            engine.internal.tactics | game engine.internal engine.internal.pattern
            engine.internal.proof   | game engine.internal engine.internal.pattern engine.internal.tactics
            engine.internal.eval    | game internal.text engine.internal.pattern engine.internal.tactics
            engine.internal.search  | game engine.internal..
            engine.internal.player  | game engine.internal..
            study                   | game internal.text opening engine
            text                    | game internal.text opening engine study
            gomocup..               | game internal.text opening engine
            """)
    void aPackageUsesOnlyWhatItsArrowsAllow(String user, String used) {
        Stream<String> allowed =
                Stream.of((user + " " + Objects.toString(used, "")).split(" ")).map(ArchitectureTest::name);
        ArchRuleDefinition.classes()
                .that()
                .resideInAPackage(name(user))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(
                                allowed,
                                Stream.of(
                                        "java..",
                                        "org.jspecify..",
                                        "org.teavm.extension.spi.resources",
                                        "com.fasterxml.jackson.annotation"))
                        .toArray(String[]::new))
                .check(CLASSES);
    }

    private static String name(String shortName) {
        return shortName.equals("game") ? ROOT : ROOT + "." + shortName;
    }

    @Test
    void noFormatUsesAnother() {
        for (JavaClass format : CLASSES.that(JavaClass.Predicates.implement(ROOT + ".format.RecordFormat"))) {
            assertThat(format.getDirectDependenciesFromSelf())
                    .noneMatch(
                            dependency -> dependency.getTargetClass().getName().matches(".*\\.(?!Record)\\w+Format"));
        }
    }

    @Test
    void theApiShowsOnlyTypesThatUsersCanName() {
        List<JavaMember> members = CLASSES.stream()
                .filter(ArchitectureTest::isVisible)
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> !Collections.disjoint(member.getModifiers(), Set.of(PUBLIC, PROTECTED)))
                .toList();
        assertThat(members).hasSizeGreaterThan(500);
        for (JavaMember member : members) {
            assertThat(member.getAllInvolvedRawTypes()).as(member.getFullName()).allMatch(ArchitectureTest::isVisible);
        }
    }

    private static boolean isVisible(JavaClass type) {
        return type.isPrimitive()
                || (type.getModifiers().contains(PUBLIC)
                        && type.getPackageName().matches("java\\..*|io\\.github\\.caro4j(?!.*internal).*")
                        && type.getEnclosingClass()
                                .map(ArchitectureTest::isVisible)
                                .orElse(true));
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("io.github.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theSearchKnowsTheEvaluationByItsInterfaceAlone() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage("..search")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.eval\\.(?!Evaluator$).*")
                .check(CLASSES);
    }
}
