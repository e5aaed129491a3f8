package dev.tickler.simulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the handler for a method and a path. */
final class Router implements SimulatorServer.Handler {
    private record Route(String method, Pattern path, SimulatorServer.Handler handler) {}

    private final List<Route> routes = new ArrayList<>();

    /** A {@code *} in the path stands for one segment. */
    Router on(String method, String path, SimulatorServer.Handler handler) {
        routes.add(new Route(method, Pattern.compile(path.replace(".", "\\.").replace("*", "[^/]+")), handler));
        return this;
    }

    @Override
    public Response answer(Request request) throws InterruptedException {
        int status = 404;
        for (Route route : routes) {
            if (route.path().matcher(request.path()).matches()) {
                if (route.method().equals(request.method())) {
                    return route.handler().answer(request);
                }
                status = 405;
            }
        }
        return Response.json(
                status, Map.of("error", "The simulator does not implement " + request.method() + " " + request.path()));
    }
}
