package dev.tickler.simulator;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** What the user has asked for, and the dice that turn it into a decision for each request. */
final class FaultScript {
    private static final class Cue {
        final Fault fault;
        int hits;

        Cue(Fault fault) {
            this.fault = fault;
        }

        boolean isSpent() {
            return fault.times() != null && hits >= fault.times();
        }
    }

    private final List<Cue> cues = new ArrayList<>();
    private volatile Behaviour behaviour = Behaviour.DEFAULT;

    // Two dice, so that turning receipts on does not change which sends fail.
    private final Random faultDice = new Random();
    private final Random receiptDice = new Random();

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
        faultDice.setSeed(seeds.nextLong());
        receiptDice.setSeed(seeds.nextLong());
    }

    synchronized void add(Fault fault) {
        cues.add(new Cue(fault));
    }

    synchronized void clearFaults() {
        cues.clear();
    }

    Fault faultForSend(VendorName provider, List<String> addresses) {
        return draw(fault -> !fault.logs() && fault.covers(provider, addresses));
    }

    Fault faultForLookup(VendorName provider, List<String> addresses) {
        return draw(fault -> fault.logs() && fault.covers(provider, addresses));
    }

    /** One delay for each copy of a receipt: none if it is lost, two if it is repeated. */
    synchronized List<Duration> receiptDelays() {
        if (receiptDice.nextDouble() < behaviour.receiptLoss()) {
            return List.of();
        }
        boolean repeated = receiptDice.nextDouble() < behaviour.receiptRepeats();
        return repeated ? List.of(receiptDelay(), receiptDelay()) : List.of(receiptDelay());
    }

    private Duration receiptDelay() {
        return Duration.ofMillis(receiptDice.nextLong(behaviour.receiptLag().toMillis() + 1));
    }

    private synchronized Fault draw(Predicate<Fault> matches) {
        for (Iterator<Cue> remaining = cues.iterator(); remaining.hasNext(); ) {
            Cue cue = remaining.next();
            if (matches.test(cue.fault) && faultDice.nextDouble() < cue.fault.probability()) {
                cue.hits++;
                if (cue.isSpent()) {
                    remaining.remove();
                }
                return cue.fault;
            }
        }
        return Fault.NONE;
    }
}
