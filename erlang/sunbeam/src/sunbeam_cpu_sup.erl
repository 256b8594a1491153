%% The server behind os_mon's `cpu_sup`, with the scheduler's own figures. Its requests are single characters.
-module(sunbeam_cpu_sup).
-behaviour(gen_server).
-export([start_link/0]).
-export([init/1, handle_call/3, handle_cast/2, handle_info/2]).

%% Load averages decay as Unix's do, from a sample in this many seconds.
-define(PERIOD, 5).
%% `cpu_sup` gives a load of one as this.
-define(UNIT_LOAD, 256).

%% The milliseconds that the processor has worked, and those since boot.
-type times() :: {non_neg_integer(), non_neg_integer()}.
%% Each client's utilisation is that since its last call.
-type state() :: #{loads := #{1 | 5 | 15 => float()}, sampled := times(), clients := #{pid() => times()}}.

-spec start_link() -> gen_server:start_ret().
start_link() ->
    gen_server:start_link({local, cpu_sup}, ?MODULE, [], []).

-spec init([]) -> {ok, state()}.
init([]) ->
    {ok, sample(#{loads => #{1 => 0.0, 5 => 0.0, 15 => 0.0}, sampled => {0, 0}, clients => #{}})}.

-spec handle_call(term(), gen_server:from(), state()) -> {reply, term(), state()} | {stop, normal, ok, state()}.
handle_call({"u", IsDetailed, IsPerCpu}, {Client, _}, #{clients := Clients} = State) ->
    _ = is_map_key(Client, Clients) orelse monitor(process, Client),
    Now = sunbeam_vm:processor_time(),
    Busy = 100 * share(maps:get(Client, Clients, {0, 0}), Now),
    {Used, Unused} = case IsDetailed of true -> {[{user, Busy}], [{idle, 100 - Busy}]}; false -> {Busy, 100 - Busy} end,
    Reply = case {IsPerCpu, IsDetailed} of
                {true, _} -> [{0, Used, Unused, []}];
                {_, true} -> {[0], Used, Unused, []};
                _ -> {all, Used, Unused, []}
            end,
    {reply, Reply, State#{clients := Clients#{Client => Now}}};
handle_call("1", _, State) -> {reply, load(1, State), State};
handle_call("5", _, State) -> {reply, load(5, State), State};
handle_call("f", _, State) -> {reply, load(15, State), State};
%% The runtime is the machine's only program.
handle_call("n", _, State) -> {reply, 1, State};
%% The answer to a ping.
handle_call("p", _, State) -> {reply, 4711, State};
handle_call("q", _, State) -> {stop, normal, ok, State}.

-spec handle_cast(term(), state()) -> {noreply, state()}.
handle_cast(_, State) -> {noreply, State}.

-spec handle_info(term(), state()) -> {noreply, state()}.
handle_info(sample, State) -> {noreply, sample(State)};
handle_info({'DOWN', _, _, Client, _}, #{clients := Clients} = State) -> {noreply, State#{clients := maps:remove(Client, Clients)}};
handle_info(_, State) -> {noreply, State}.

sample(#{loads := Loads, sampled := Before} = State) ->
    _ = erlang:send_after(1000 * ?PERIOD, self(), sample),
    Now = sunbeam_vm:processor_time(),
    Decayed = fun(Minutes, Load) -> Load + (share(Before, Now) - Load) * (1 - math:exp(-?PERIOD / (60 * Minutes))) end,
    State#{loads := maps:map(Decayed, Loads), sampled := Now}.

load(Minutes, #{loads := Loads}) ->
    round(?UNIT_LOAD * map_get(Minutes, Loads)).

share({_, Time}, {_, Time}) -> 1.0;
share({WorkedBefore, Before}, {Worked, Now}) -> max(0.0, min(1.0, (Worked - WorkedBefore) / (Now - Before))).
