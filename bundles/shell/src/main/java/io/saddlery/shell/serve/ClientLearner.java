package io.saddlery.shell.serve;

import io.saddlery.api.BadInput;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.PlayerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.numerics.Vectors;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The proxy of one learner instance in the client. Each callback returns the next play, so a round takes only one. */
final class ClientLearner {
    private static final List<String> QUERIES = List.of("project", "minimise-linear", "operator");

    private final CallbackChannel channel;
    private final String name;
    private final long id;
    private final PlayerContext context;
    private final Map<Seat, Player> players = new EnumMap<>(Seat.class);
    private @Nullable Operator operator;

    /** A player's next play, and its oracles, which are looked up when the client first queries them. */
    private static final class Player {
        final SeatContext context;
        double[] play = {};

        @Nullable
        Projection projection;

        @Nullable
        LinearOracle linearOracle;

        Player(SeatContext context) {
            this.context = context;
        }

        int getDimension() {
            return context.domain().dimension();
        }
    }

    ClientLearner(CallbackChannel channel, String name, long id, PlayerContext context, List<SeatContext> seats) {
        this.channel = channel;
        this.name = name;
        this.id = id;
        this.context = context;
        seats.forEach(seat -> players.put(seat.seat(), new Player(seat)));
    }

    void create(Map<String, Object> parameters, List<Long> releasedIds) {
        Map<String, Object> callback = createCallback("create");
        callback.put("parameters", NullValues.restore(parameters));
        callback.put("released", releasedIds);
        context.horizon().ifPresent(horizon -> callback.put("horizon", horizon));
        players.forEach((seat, player) -> callback.put(
                seat.toString(),
                Map.of(
                        "start", ArrayCodec.encode(player.context.start()),
                        "diameter", player.context.domain().diameter(),
                        // 53 bits, which every JSON parser keeps.
                        "seed", player.context.random("client").nextLong() >>> 11)));
        requestPlay(callback);
    }

    void update(long round, long age, Function<Seat, Map<String, Object>> observations) {
        Map<String, Object> callback = createCallback("update");
        callback.put("round", round);
        callback.put("age", age);
        players.keySet().forEach(seat -> callback.put(seat.toString(), observations.apply(seat)));
        requestPlay(callback);
    }

    double[] getPlay(Seat seat) {
        return Objects.requireNonNull(players.get(seat)).play;
    }

    private Map<String, Object> createCallback(String function) {
        return new LinkedHashMap<>(Map.of("plugin", name, "instance", id, "function", function));
    }

    private void requestPlay(Map<String, Object> callback) {
        Map<String, Object> reply = channel.call(callback, this::answerQuery);
        players.forEach(
                (seat, player) -> player.play = ArrayCodec.decode(reply, seat.toString(), player.getDimension()));
    }

    private Map<String, Object> answerQuery(Map<String, Object> query) {
        String function = TreeValues.callAtKey("function", () -> TreeValues.asString(query.get("function")));
        if (!QUERIES.contains(function)) {
            throw new BadInput(NameSuggester.describeUnknown("query", function, QUERIES));
        }
        if (function.equals("operator")) {
            return applyOperator(query);
        }
        Map<String, Object> answer = new LinkedHashMap<>();
        players.forEach((seat, player) -> {
            if (query.containsKey(seat.toString())) {
                double[] vector = decodeFinite(query, seat, player.getDimension());
                answer.put(
                        seat.toString(),
                        ArrayCodec.encode(
                                function.equals("project") ? project(player, vector) : minimiseLinear(player, vector)));
            }
        });
        return answer;
    }

    private static double[] project(Player player, double[] point) {
        if (player.projection == null) {
            player.projection = player.context.oracles().require(Projection.KEY);
        }
        player.projection.project(point);
        return point;
    }

    private static double[] minimiseLinear(Player player, double[] cost) {
        if (player.linearOracle == null) {
            player.linearOracle = player.context.oracles().require(LinearOracle.KEY);
        }
        double[] vertex = new double[cost.length];
        player.linearOracle.minimise(cost, vertex);
        return vertex;
    }

    private Map<String, Object> applyOperator(Map<String, Object> query) {
        if (players.size() < 2) {
            throw new BadInput("only a learner for both players can query the operator");
        }
        if (operator == null) {
            operator = context.game().require(Operator.KEY);
        }
        double[] x = decodeFinite(
                query, Seat.X, Objects.requireNonNull(players.get(Seat.X)).getDimension());
        double[] y = decodeFinite(
                query, Seat.Y, Objects.requireNonNull(players.get(Seat.Y)).getDimension());
        double[] fx = new double[x.length];
        double[] fy = new double[y.length];
        long round = TreeValues.callAtKey("round", () -> TreeValues.asLong(query.get("round")));
        if (round < 1) {
            throw BadInput.at("round", "must be at least 1, not " + round);
        }
        operator.apply(round, x, y, fx, fy);
        return Map.of("x", ArrayCodec.encode(fx), "y", ArrayCodec.encode(fy));
    }

    private static double[] decodeFinite(Map<String, Object> query, Seat seat, int dimension) {
        double[] vector = ArrayCodec.decode(query, seat.toString(), dimension);
        if (!Vectors.allFinite(vector)) {
            throw BadInput.at(seat.toString(), "every coordinate must be finite");
        }
        return vector;
    }
}
