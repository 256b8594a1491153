%% A service to upgrade. It keeps counting in a file, and prints each number once that is on the disk.
%% A file that is named after its version tells it how to misbehave.
-module(service).
-export([boot/1, start/2, prep_stop/1, stop/1]).

boot([Version]) ->
    Counted = case file:read_file("count") of {ok, Bytes} -> [N || <<N:32>> <= Bytes]; {error, enoent} -> [] end,
    Counted = lists:seq(1, length(Counted)),
    io:format("~s is up, with ~w~n", [Version, length(Counted)]),
    ok = application:load({application, service, [{mod, {?MODULE, length(Counted)}}]}),
    ok = application:start(service),
    case file:read_file(Version) of
        {ok, <<"halts">>} -> halt(3);
        {ok, <<"hangs">>} -> receive after infinity -> ok end;
        {ok, <<"crashes">>} -> exit(whereis(counter), kill);
        {ok, <<"declares">>} -> spawn(fun declare/0);
        {error, enoent} -> ok
    end.

declare() ->
    "\n" = io:get_line(""),
    ok = sunbeam_upgrade:healthy(),
    io:format("declared~n").

start(normal, Last) ->
    Counter = spawn_link(fun() -> {ok, File} = file:open("count", [read, write, raw]), count(File, Last) end),
    register(counter, Counter),
    {ok, Counter}.

count(File, Last) ->
    ok = file:pwrite(File, 4 * Last, <<(Last + 1):32>>),
    ok = file:sync(File),
    io:format("counted ~w~n", [Last + 1]),
    receive after 100 -> count(File, Last + 1) end.

prep_stop(State) ->
    io:format("stopping~n"),
    State.

stop(_) -> ok.
