package dev.tickler.store;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.calendar.Channel;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The channels that some worker has a provider for. Until a worker has said which it has, all are assumed. */
@Component
public final class ConfiguredChannels {
    private static final String SETTING = "channels";

    private final InstallationRepository installation;
    private final ReviewQueue reviews;

    ConfiguredChannels(InstallationRepository installation, ReviewQueue reviews) {
        this.installation = installation;
        this.reviews = reviews;
    }

    public Set<Channel> current() {
        return installation.find(SETTING).map(ConfiguredChannels::parse).orElse(Set.of(Channel.values()));
    }

    /** Runs in the caller's transaction, and queues the contracts whose plan or coverage depends on the change. */
    void update(Set<Channel> channels) {
        Set<Channel> before = current();
        if (!before.equals(channels)) {
            installation.set(SETTING, format(channels));
            Stream.of(Channel.values())
                    .filter(channel -> before.contains(channel) != channels.contains(channel))
                    .forEach(reviews::addContractsUsing);
        }
    }

    static String format(Set<Channel> channels) {
        return channels.stream().sorted().map(Channel::toString).collect(joining(","));
    }

    static Set<Channel> parse(String text) {
        return Stream.of(Channel.values())
                .filter(channel -> text.contains(channel.toString()))
                .collect(toSet());
    }
}
