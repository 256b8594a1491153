%% Keeps five stores busy until its power is cut. Each counts upward, and prints `acknowledged STORE N` when N is safe.
%% At its start it checks that each store is whole, and prints `found STORE N` with the last N in it.
-module(ledger).
-export([main/0]).

-define(STORES, [mnesia, dets, disk_log, appended, replaced]).
%% The tables keep the last so many values.
-define(KEYS, 300).

main() ->
    ok = logger:set_primary_config(level, error),
    Parent = self(),
    Workers = [spawn_link(fun() -> work(Store, Parent) end) || Store <- ?STORES],
    [receive {found, Worker} -> ok end || Worker <- Workers],
    [Worker ! go || Worker <- Workers],
    receive after infinity -> ok end.

work(Store, Parent) ->
    io:format("opening ~w~n", [Store]),
    {Handle, Last} = open(Store),
    io:format("found ~w ~w~n", [Store, Last]),
    Parent ! {found, self()},
    receive go -> count(Store, Handle, Last + 1) end.

count(Store, Handle, N) ->
    ok = store(Store, Handle, N),
    io:format("acknowledged ~w ~w~n", [Store, N]),
    count(Store, Handle, N + 1).

%% Now and then it is larger than a block.
value(N) -> binary:copy(<<N:32>>, case N rem 50 of 0 -> 10_000; Rest -> Rest end).

open(mnesia) ->
    ok = application:set_env(mnesia, dump_log_write_threshold, 40),
    _ = mnesia:create_schema([node()]),
    ok = mnesia:start(),
    _ = mnesia:create_table(rows, [{disc_copies, [node()]}]),
    ok = mnesia:wait_for_tables([rows], infinity),
    {rows, last_of_table([Row || {rows, _, Row} <- ets:tab2list(rows)])};
open(dets) ->
    {ok, Table} = dets:open_file(table, []),
    {Table, last_of_table([Row || {_, Row} <- dets:match_object(Table, '_')])};
open(disk_log) ->
    Log = element(2, disk_log:open([{name, log}, {file, "log"}, {quiet, true}])),
    {Log, last_of_log(Log, start, 0)};
open(appended) ->
    {ok, File} = file:open("appended", [read, append, raw, binary, sync]),
    {ok, Bytes} = file:read_file("appended"),
    Last = byte_size(Bytes) div 100,
    Bytes = << <<N:800>> || N <- lists:seq(1, Last) >>,
    {File, Last};
open(replaced) ->
    case file:read_file("replaced") of
        {ok, <<N:32, Value/binary>>} -> Value = value(N), {"replaced", N};
        {error, enoent} -> {"replaced", 0}
    end.

%% The row after the last may have been in the middle of replacing the oldest.
last_of_table(Rows) ->
    Last = lists:max([0 | [N || {N, _} <- Rows]]),
    [] = [{N, value(N)} || N <- lists:seq(max(1, Last - ?KEYS + 2), Last)] -- Rows,
    Last.

last_of_log(Log, Continuation, Last) ->
    case disk_log:chunk(Log, Continuation) of
        eof -> Last;
        {Next, Terms} -> last_of_log(Log, Next, lists:foldl(fun(N, Before) -> N = Before + 1 end, Last, Terms))
    end.

store(mnesia, Table, N) ->
    {atomic, ok} = mnesia:sync_transaction(fun() -> mnesia:write({Table, N rem ?KEYS, {N, value(N)}}) end),
    mnesia:sync_log();
store(dets, Table, N) ->
    ok = dets:insert(Table, {N rem ?KEYS, {N, value(N)}}),
    dets:sync(Table);
store(disk_log, Log, N) ->
    ok = disk_log:log(Log, N),
    disk_log:sync(Log);
store(appended, File, N) ->
    file:write(File, <<N:800>>);
store(replaced, Name, N) ->
    ok = file:write_file("draft", [<<N:32>>, value(N)]),
    ok = file:rename("draft", Name),
    {ok, Folder} = file:open(".", [directory, raw, read]),
    ok = file:sync(Folder),
    file:close(Folder).
