package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.intake.EventReader;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.fields.FieldError;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class OpenApiIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final JsonNode description = tickler.api.get("/v1/openapi");
    private final JsonNode event = description.at("/components/schemas/Event");
    private final JsonNode example = event.at("/examples/0");

    @Test
    void describesEveryOperationAndHasNoBrokenReference() {
        assertThat(description.path("paths").valueStream().flatMap(JsonNode::valueStream))
                .hasSizeGreaterThan(25)
                .allSatisfy(operation -> assertThat(operation.has("summary"))
                        .as(operation::toString)
                        .isTrue());
        assertThat(description.findValuesAsString("$ref"))
                .contains("#/components/requestBodies/Event")
                .allSatisfy(ref -> assertThat(description.at(ref.substring(1)).isObject())
                        .as(ref)
                        .isTrue());
        assertThat(description.at("/paths/~1v1~1dead-letters/get/parameters").findValuesAsString("name"))
                .contains("olderThan", "cursor")
                .doesNotContain("caller", "role");
    }

    /** Generated clients use these names, so renaming a Java class or method must not change them. */
    @Test
    void keepsItsOperationIdsAndSchemaNames() {
        assertThat(description.findValuesAsString("operationId")).contains(names("""
                acknowledgeContracts causesDeadLetters countsOverview createKeys discardAllDeadLetters
                discardDeadLetters eraseContracts eraseReplies liftSuppressions listAudit listDeadLetters listKeys
                listReminders listRenewals listReplies listSuppressions listWaiting ofContractProof ofTenantProof
                pauseAllPauses pausePauses postBatchEvents postEvents previewPreview redriveAllDeadLetters
                redriveDeadLetters reinstateContracts resumeAllPauses resumePauses revokeKeys searchContracts
                showContracts showDeadLetters showPauses showSuppressions upcomingOverview waiveContracts"""));
        assertThat(description.at("/components/schemas").propertyNames()).contains(names("""
                Answer AttemptView AuditEntry Backlog ContractSummary ContractView CountedPageReminderItem
                CountedPageRenewalItem Counts Day DeadLetterItem DeadLetterView Event Group Item Key KeyRequest
                NewKey OwnerView PageAuditEntry PageContractSummary PageDeadLetterItem PageGroup PageKey
                PageSmsReply PageSuppression PageWaiting Paused Preview Problem ProviderStatus RecipientView
                Reinstatement ReminderItem ReminderView RenewalCount RenewalCoverage RenewalItem RenewalWithStop
                Result Results SmsReply StopView Suppression Tally Upcoming Waiting WaitingDecision"""));
    }

    @Test
    void theResponseSchemaMatchesARealResponse() {
        tickler.api.post("/v1/events", ((ObjectNode) example.deepCopy()).put("tenantId", "described"));

        JsonNode contract = tickler.api.get("/v1/tenants/described/contracts/C-101");

        JsonNode properties = description.at("/components/schemas/ContractView/properties");
        // Only a renewal that is uncovered or was missed has a reason, and only one that is to come has a coverage.
        assertThat(properties.propertyNames())
                .containsAll(contract.propertyNames())
                .filteredOn(name -> !contract.has(name))
                .isSubsetOf("coverage", "reason");
        assertThat(properties.at("/status/enum")).contains(contract.path("status"));
        assertThat(properties.at("/timeZone/type").asString()).isEqualTo("string");
        tickler.post(SampleEvent.cancel("C-101").with("tenantId", "described"));
    }

    @ParameterizedTest
    @CsvSource({
        "'', ''",
        "/recipients/0, /properties/recipients/items",
        "/owner, /properties/owner",
        "/schedule, /properties/schedule"
    })
    void theEventSchemaMatchesTheFieldsAndLimitsOfEventReader(String pointer, String schemaPointer) {
        JsonNode schema = event.at(schemaPointer);
        String error = problems(pointer, object -> object.put("unheardOf", 1))
                .getFirst()
                .message();
        assertThat(error.replaceFirst(".* here are ", "").split(", ", -1))
                .containsExactlyInAnyOrderElementsOf(schema.path("properties").propertyNames());

        String required = schema.path("required") + " " + schema.at("/then/required") + " \"timeZone\"";
        schema.path("properties").forEachEntry((name, field) -> {
            assertThat(problems(pointer, object -> object.remove(name)).isEmpty())
                    .as(name)
                    .isEqualTo(!required.contains('"' + name + '"'));
            if (field.has("maxLength")) {
                assertLimit(pointer, field.path("maxLength"), (object, n) -> object.put(name, "x".repeat(n)));
            } else if (field.has("maximum")) {
                assertLimit(pointer, field.path("maximum"), (object, n) -> object.put(name, n));
            } else if (field.has("maxItems")) {
                JsonNode item =
                        name.equals("remindAt") ? example.path("occurredAt") : example.at(pointer + "/" + name + "/0");
                assertLimit(
                        pointer,
                        field.path("maxItems"),
                        (object, n) -> object.remove(List.of("daysBefore", "smsDaysBefore"))
                                .putArray(name)
                                .addAll(Collections.nCopies(n, item)));
            }
        });
    }

    private void assertLimit(String pointer, JsonNode limit, BiConsumer<ObjectNode, Integer> fill) {
        assertThat(problems(pointer, object -> fill.accept(object, limit.asInt())))
                .isEmpty();
        assertThat(problems(pointer, object -> fill.accept(object, limit.asInt() + 1)))
                .isNotEmpty();
    }

    private List<FieldError> problems(String pointer, Consumer<ObjectNode> edit) {
        JsonNode edited = example.deepCopy();
        edit.accept((ObjectNode) edited.at(pointer));
        return new EventReader(Tenants.UNCONFIGURED).read(edited, Instant.now()) instanceof EventReader.Invalid invalid
                ? invalid.problems()
                : List.of();
    }

    private static String[] names(String text) {
        return text.split("\\s+");
    }
}
