%% What the disk costs, in instructions and in bytes written: `make disk-bench`. Needs `--count` and an empty `--disk`.
-module(disk_bench).
-export([main/1]).

-define(MB, 1048576).
-define(PERIOD_MS, 10).
-define(INSTRUCTIONS_PER_MS, 125_000).

%% `files N...` prints a table. `large MB` writes a file of that size and reads it back.
-spec main([string()]) -> ok.
main(["files" | Counts]) ->
    ok = logger:set_primary_config(level, warning),
    ok = mnesia:create_schema([node()]),
    ok = mnesia:start(),
    {atomic, ok} = mnesia:create_table(rows, [{disc_copies, [node()]}]),
    ok = file:make_dir("others"),
    io:format("~-20s ~8s ~14s ~14s~n", ["each", "files", "instructions", "bytes written"]),
    lists:foreach(fun(Count) -> report(list_to_integer(Count)) end, Counts);
main(["large", Size]) ->
    Megabytes = list_to_integer(Size),
    {ok, File} = file:open("large", [read, write, raw, binary]),
    Each = fun(Step) -> fun() -> lists:foreach(Step, lists:seq(0, Megabytes - 1)), ok = file:sync(File) end end,
    Filler = rand:bytes(?MB - 8),
    Write = Each(fun(N) -> ok = file:write(File, [<<N:64>>, Filler]) end),
    Read = Each(fun(N) -> {ok, <<N:64, Filler/binary>>} = file:pread(File, N * ?MB, ?MB) end),
    Remove = fun() -> {ok, 0} = file:position(File, 0), ok = file:truncate(File), ok = file:sync(File) end,
    _ = beside_a_timer(fun warm_up/0),
    _ = [begin
             {Late, {Instructions, Bytes}} = beside_a_timer(fun() -> cost(Work) end),
             io:format("~w: ~.2f instructions and ~.3f bytes written a byte; a timer was ~w instructions late~n",
                       [Name, Instructions / (Megabytes * ?MB), Bytes / (Megabytes * ?MB), Late])
         end || {Name, Work} <- [{write, Write}, {read, Read}, {truncate, Remove}]],
    ok.

report(Count) ->
    _ = [ok = file:write_file("others/" ++ integer_to_list(N), <<N:800>>) || N <- lists:seq(1, Count)],
    {ok, File} = file:open("log" ++ integer_to_list(Count), [append, raw]),
    Megabyte = rand:bytes(?MB),
    Transaction = fun(N) -> {atomic, ok} = mnesia:transaction(fun() -> mnesia:write({rows, N, <<N:800>>}) end) end,
    _ = [begin
             Run = fun() -> lists:foreach(Step, lists:seq(1, Rounds)), ok = file:sync(File) end,
             Run(),
             {Instructions, Bytes} = cost(Run),
             io:format("~-20s ~8w ~14w ~14w~n", [Name, Count, Instructions div Rounds, Bytes div Rounds])
         end
         || {Name, Rounds, Step} <-
                [{sequential_megabyte, 16, fun(_) -> ok = file:write(File, Megabyte) end},
                 {synced_append, 100, fun(N) -> ok = file:write(File, <<N:800>>), ok = file:datasync(File) end},
                 {transaction, 400, Transaction},
                 {synced_transaction, 100, fun(N) -> Transaction(N), ok = mnesia:sync_log() end}]],
    ok = file:close(File).

cost(Work) ->
    {Instructions, Bytes} = {sunbeam_vm:instructions(), written()},
    Work(),
    {sunbeam_vm:instructions() - Instructions, written() - Bytes}.

written() ->
    {ok, #{written := Bytes}} = sunbeam_vm:disk_statistics("."),
    Bytes.

%% A process waits while its own code is compiled, so the timer's gets that over first. The compiler paces itself in reductions.
warm_up() ->
    lists:foreach(fun(_) -> timer:sleep(?PERIOD_MS), erlang:bump_reductions(4000) end, lists:seq(1, 2000)).

%% The timer's lateness is in guest time, which counts a wait for the disk as it does instructions.
beside_a_timer(Work) ->
    Parent = self(),
    Watcher = spawn_link(fun() -> watch(Parent, 0) end),
    Result = Work(),
    Watcher ! stop,
    receive {late, Late} -> {Late, Result} end.

watch(Parent, Worst) ->
    Start = erlang:monotonic_time(microsecond),
    timer:sleep(?PERIOD_MS),
    Late = max(Worst, (erlang:monotonic_time(microsecond) - Start - 1000 * ?PERIOD_MS) * ?INSTRUCTIONS_PER_MS div 1000),
    receive stop -> Parent ! {late, Late} after 0 -> watch(Parent, Late) end.
