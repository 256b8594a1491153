%% Appends to a file and syncs it, while other processes use up all memory again and again.
-module(crowded).
-export([main/0]).

main() ->
    ok = logger:set_primary_config(level, none),
    {ok, File} = file:open("log", [append, raw]),
    {_, Hogs} = spawn_monitor(fun() -> [hog(Size) || _ <- lists:seq(1, 4), Size <- [10, 1000, 100_000]] end),
    Count = append(File, Hogs, 0),
    ok = file:sync(File),
    {ok, Bytes} = file:read_file("log"),
    io:write(Bytes =:= << <<N:8000>> || N <- lists:seq(1, Count) >>).

hog(Size) ->
    {_, Monitor} = spawn_monitor(fun() -> grow(Size, []) end),
    receive {'DOWN', Monitor, process, _, _} -> ok end.

grow(Size, Held) -> grow(Size, [binary:copy(<<0>>, Size) | Held]).

append(File, Hogs, Count) ->
    receive
        {'DOWN', Hogs, process, _, normal} -> Count
    after 0 ->
        Outcome = try file:write(File, <<(Count + 1):8000>>) catch error:system_limit -> {error, enomem} end,
        true = lists:member(file:sync(File), [ok, {error, enomem}]),
        append(File, Hogs, case Outcome of ok -> Count + 1; {error, enomem} -> Count end)
    end.
