package dev.tickler.starter.temporal;

import static java.util.stream.Collectors.toMap;

import dev.tickler.workflows.SearchAttributeKeys;
import io.grpc.StatusRuntimeException;
import io.temporal.api.enums.v1.IndexedValueType;
import io.temporal.api.operatorservice.v1.AddSearchAttributesRequest;
import io.temporal.api.operatorservice.v1.ListSearchAttributesRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.common.SearchAttributeKey;
import io.temporal.serviceclient.OperatorServiceStubs;
import io.temporal.serviceclient.OperatorServiceStubsOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Adds Tickler's search attributes to the namespace, because a workflow cannot start with an unknown one. */
final class SearchAttributeRegistration {
    private static final Logger log = LoggerFactory.getLogger(SearchAttributeRegistration.class);

    private final String namespace;
    private final OperatorServiceStubs operator;
    private final Lock lock = new ReentrantLock();
    private volatile boolean done;

    SearchAttributeRegistration(WorkflowClient client) {
        WorkflowServiceStubs service = client.getWorkflowServiceStubs();
        namespace = client.getOptions().getNamespace();
        operator = OperatorServiceStubs.newServiceStubs(OperatorServiceStubsOptions.newBuilder()
                .setChannel(service.getRawChannel())
                .setGrpcMetadataProviders(service.getOptions().getGrpcMetadataProviders())
                .validateAndBuildWithDefaults());
    }

    void ensure() {
        if (done) {
            return;
        }
        lock.lock();
        try {
            done = done || register();
        } finally {
            lock.unlock();
        }
    }

    void reset() {
        done = false;
    }

    /** Returns whether trying again would be pointless. */
    private boolean register() {
        try {
            Set<String> present = operator.blockingStub()
                    .listSearchAttributes(ListSearchAttributesRequest.newBuilder()
                            .setNamespace(namespace)
                            .build())
                    .getCustomAttributesMap()
                    .keySet();
            Map<String, IndexedValueType> missing = SearchAttributeKeys.ALL.stream()
                    .filter(key -> !present.contains(key.getName()))
                    .collect(toMap(SearchAttributeKey::getName, SearchAttributeKey::getValueType));
            if (!missing.isEmpty()) {
                operator.blockingStub()
                        .addSearchAttributes(AddSearchAttributesRequest.newBuilder()
                                .setNamespace(namespace)
                                .putAllSearchAttributes(missing)
                                .build());
            }
            return true;
        } catch (StatusRuntimeException e) {
            // Temporal Cloud lets only its own console add them. If they are missing, each start fails and names one.
            log.debug(
                    "The search attributes were not registered: {}",
                    e.getStatus().getCode());
            return switch (e.getStatus().getCode()) {
                case PERMISSION_DENIED, UNIMPLEMENTED -> true;
                default -> false;
            };
        }
    }
}
