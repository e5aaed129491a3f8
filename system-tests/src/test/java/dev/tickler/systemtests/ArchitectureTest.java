package dev.tickler.systemtests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Date;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses TICKLER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("dev.tickler");
    private static final String WORKFLOWS = "dev.tickler.workflows..";
    private static final String DOMAIN = "dev.tickler.domain..";

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            domain     > domain
            simulator  > simulator
            sandbox    > sandbox
            intake     > domain
            workflows  > domain
            store      > domain
            messages   > domain intake
            platform   > domain intake messages store
            activities > domain intake messages store platform workflows
            worker     > domain intake messages store platform workflows activities
            starter    > domain intake messages store platform workflows
            """)
    void modulesUseOnlyTheirAllowedDependencies(String module, String mayUse) {
        Set<String> used = TICKLER.stream()
                .filter(type -> moduleOf(type.getName()).equals(module))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(dependency -> dependency.getTargetClass().getName())
                .filter(name -> name.startsWith("dev.tickler."))
                .map(ArchitectureTest::moduleOf)
                .collect(toSet());

        assertThat(used).isNotEmpty().isSubsetOf((module + " " + mayUse).split(" ", -1));
    }

    @Test
    void packagesHaveNoCycles() {
        SlicesRuleDefinition.slices()
                .matching("dev.tickler.(**)")
                .should()
                .beFreeOfCycles()
                .check(TICKLER);
    }

    @Test
    void controllersReachTheStoreOnlyThroughServices() {
        fields().that()
                .areDeclaredInClassesThat()
                .areMetaAnnotatedWith("org.springframework.stereotype.Controller")
                .should()
                .notHaveRawType(JavaClass.Predicates.resideInAPackage("dev.tickler.store.."))
                .check(TICKLER);
    }

    @Test
    void theDomainNeedsOnlyTheJdkAndUnicodeTables() {
        classes()
                .that()
                .resideInAPackage(DOMAIN)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(DOMAIN, "java..", "org.jspecify..", "com.ibm.icu.text")
                .check(TICKLER);
    }

    /** This reads the source, since comments count too. A number of five digits would be one of Twilio's errors. */
    @Test
    void theDomainUsesNoVendorsWords() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../core/domain/src/main/java"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Files.readString(file))
                            .as("%s", file)
                            .doesNotContainPattern(
                                    "(?i)sendgrid|twilio|stripe|sqs|spamreport|optouttype|\\b[23]\\d{4}\\b"));
        }
    }

    @Test
    void workflowsCannotDoIoOrStartThreads() {
        classes()
                .that()
                .resideInAPackage(WORKFLOWS)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        WORKFLOWS,
                        DOMAIN,
                        "io.temporal.workflow",
                        "io.temporal.activity",
                        "io.temporal.common",
                        "io.temporal.common.converter",
                        "io.temporal.api.common.v1",
                        "io.temporal.failure",
                        "java.lang",
                        "java.lang.invoke",
                        "java.lang.runtime",
                        "java.time",
                        "java.util",
                        "java.util.function",
                        "java.util.stream",
                        "org.jspecify..",
                        "com.fasterxml.jackson.annotation")
                .check(TICKLER);
    }

    /** A new time-zone database or calendar rule would change their answers, and so break a replay. */
    @Test
    void workflowsLeaveTheCalendarToActivities() {
        noClasses()
                .that()
                .resideInAPackage(WORKFLOWS)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java.time.Zone.*|dev.tickler.domain.plan.*|dev.tickler.domain.calendar.(?!Channel).*|java.util.(Hash|IdentityHash).*")
                .check(TICKLER);
    }

    @Test
    void workflowsAndTheDomainUseNoClockOrRandomness() {
        noClasses()
                .that()
                .resideInAnyPackage(WORKFLOWS, DOMAIN)
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "reads the clock or a random source",
                        (JavaMethodCall call) -> call.getTargetOwner().getName().startsWith("java.")
                                && call.getName().matches("now|random|randomUUID|systemDefault")))
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Thread.class, Random.class, Clock.class, Date.class)
                .check(TICKLER);
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAPackage(WORKFLOWS)
                .should()
                .beFinal()
                .check(TICKLER);
    }

    /** Histories outlive releases, so a payload must still be read when it has a field that the code no longer has. */
    @Test
    void payloadsTolerateUnknownFields() {
        classes()
                .that()
                .resideInAPackage(WORKFLOWS)
                .and()
                .areRecords()
                .should()
                .beAnnotatedWith(JsonIgnoreProperties.class)
                .check(TICKLER);
    }

    private static String moduleOf(String className) {
        return className.split("\\.", -1)[2];
    }
}
