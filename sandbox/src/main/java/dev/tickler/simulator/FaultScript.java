package dev.tickler.simulator;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** Holds the scripted faults and the behaviour, and makes the random choices for each request. */
final class FaultScript {
    private static final class ScriptedFault {
        final Fault fault;
        int hits;

        ScriptedFault(Fault fault) {
            this.fault = fault;
        }

        boolean isUsedUp() {
            return fault.times() != null && hits >= fault.times();
        }
    }

    private final List<ScriptedFault> faults = new ArrayList<>();
    private volatile Behaviour behaviour = Behaviour.DEFAULT;

    // There are two generators, so that turning receipts on does not change which sends fail.
    private final Random faultRandom = new Random();
    private final Random receiptRandom = new Random();

    FaultScript() {
        configure(Behaviour.DEFAULT);
    }

    Behaviour behaviour() {
        return behaviour;
    }

    synchronized void configure(Behaviour behaviour) {
        this.behaviour = behaviour;
        // Neighbouring seeds give Random nearly the same first draw, so they are scrambled first.
        var seeds = new SplittableRandom(behaviour.seed());
        faultRandom.setSeed(seeds.nextLong());
        receiptRandom.setSeed(seeds.nextLong());
    }

    synchronized void add(Fault fault) {
        faults.add(new ScriptedFault(fault));
    }

    synchronized void clearFaults() {
        faults.clear();
    }

    Fault faultForSend(VendorName provider, List<String> addresses) {
        return draw(fault -> !fault.logs() && fault.covers(provider, addresses));
    }

    Fault faultForLookup(VendorName provider, List<String> addresses) {
        return draw(fault -> fault.logs() && fault.covers(provider, addresses));
    }

    /** One delay for each copy of a receipt: none if it is lost, two if it is repeated. */
    synchronized List<Duration> receiptDelays() {
        if (receiptRandom.nextDouble() < behaviour.receiptLoss()) {
            return List.of();
        }
        boolean repeated = receiptRandom.nextDouble() < behaviour.receiptRepeats();
        return repeated ? List.of(receiptDelay(), receiptDelay()) : List.of(receiptDelay());
    }

    private Duration receiptDelay() {
        return Duration.ofMillis(receiptRandom.nextLong(behaviour.receiptLag().toMillis() + 1));
    }

    private synchronized Fault draw(Predicate<Fault> matches) {
        for (Iterator<ScriptedFault> remaining = faults.iterator(); remaining.hasNext(); ) {
            ScriptedFault scripted = remaining.next();
            if (matches.test(scripted.fault) && faultRandom.nextDouble() < scripted.fault.probability()) {
                scripted.hits++;
                if (scripted.isUsedUp()) {
                    remaining.remove();
                }
                return scripted.fault;
            }
        }
        return Fault.NONE;
    }
}
