%% A server that owns a large table, and notes how late its 10 ms timer is, collections aside. Needs `--count`.
-module(punctual_server).
-export([start/0, fill_memory/0, worst_delay/1, is_whole/1]).
-export([init/1, handle_call/3, handle_cast/2, handle_info/2]).

-define(PERIOD_MS, 10).
-define(INSTRUCTIONS_PER_US, 125).
-define(ROWS, 5000).
%% In bytes. Blocks of this size are not taken from the reserve.
-define(BLOCK, 2_500_000).
-define(BLOCKS_LEFT_FREE, 6).

%% A process waits while its own code is compiled, so the server is given time for that first.
start() ->
    {ok, Server} = gen_server:start(?MODULE, [], []),
    warm_up(Server, none),
    gen_server:cast(Server, {period, ?PERIOD_MS}),
    {ok, Server}.

%% The compiler's pauses are counted in reductions, so they would not pass while all is idle.
warm_up(Server, Before) ->
    [begin timer:sleep(2), worst_delay(Server), erlang:bump_reductions(4000) end || _ <- lists:seq(1, 1000)],
    case sunbeam_vm:compiler_statistics() of
        #{functions := Before} -> ok;
        #{functions := Now} -> warm_up(Server, Now)
    end.

%% Gives a binary that takes all but a little of what is free.
fill_memory() ->
    [garbage_collect(Pid) || Pid <- processes()],
    Blocks = fun Grab(Held) -> try <<0:?BLOCK/unit:8>> of Block -> Grab([Block | Held]) catch error:system_limit -> Held end end([]),
    Kept = lists:nthtail(?BLOCKS_LEFT_FREE, Blocks),
    put(ballast, Kept),
    hd(Kept).

%% In instructions, since the last call. The answer waits for the timer if that is due.
worst_delay(Server) -> gen_server:call(Server, worst_delay, infinity).

is_whole(Server) -> gen_server:call(Server, size, infinity) =:= ?ROWS.

init([]) ->
    Table = ets:new(?MODULE, [named_table]),
    [ets:insert(Table, {N, erlang:make_tuple(1000, N)}) || N <- lists:seq(1, ?ROWS)],
    erlang:system_monitor(self(), [{long_gc, 1}]),
    put(period, 1),
    {ok, wait(0)}.

wait(Worst) -> {erlang:send_after(get(period), self(), tick), now_us() + 1000 * get(period), Worst}.

now_us() -> erlang:monotonic_time(microsecond).

handle_call(size, _, State) -> {reply, ets:info(?MODULE, size), State};
handle_call(worst_delay, _, {Timer, _, _} = State) ->
    erlang:cancel_timer(Timer) =:= false andalso receive tick -> true end,
    {reply, ?INSTRUCTIONS_PER_US * worst(State), wait(0)}.

handle_cast({period, Period}, State) -> put(period, Period), {noreply, State}.

handle_info(tick, State) ->
    true = ets:member(?MODULE, ?ROWS),
    {noreply, wait(worst(State))};
handle_info({monitor, _, long_gc, Info}, {Timer, Due, Worst}) -> {noreply, {Timer, Due + collection_us(Info), Worst}}.

worst({_, Due, Worst}) -> max(Worst, now_us() - Due - reported_collections()).

reported_collections() -> receive {monitor, _, long_gc, Info} -> collection_us(Info) + reported_collections() after 0 -> 0 end.

collection_us(Info) -> 1000 * proplists:get_value(timeout, Info).
