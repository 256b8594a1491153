%% Calls a large function for the first time with less and less memory taken, and prints the outcomes.
-module(crowded).
-export([main/0]).

main() ->
    ok = logger:set_primary_config(level, none),
    {module, _} = code:ensure_loaded(unicode_util),
    Outcomes = squeeze(fill(0)),
    io:format("~w", [Outcomes]).

%% Files belong to no process, so there is nobody to end in the caller's place.
fill(Count) ->
    case prim_file:write_file(name(Count), binary:copy(<<Count>>, 256 bsl 10)) of
        ok -> fill(Count + 1);
        {error, enospc} -> Count
    end.

squeeze(0) ->
    [];
squeeze(Files) ->
    {_, Monitor} = spawn_monitor(fun() -> exit(map_get(category, unicode_util:lookup(16#3b1))) end),
    receive
        {'DOWN', Monitor, _, _, enomem} -> ok = prim_file:delete(name(Files - 1)), [enomem | squeeze(Files - 1)];
        {'DOWN', Monitor, _, _, Value} ->
            [Value, lists:keymember({unicode_util, unicode_table, 1}, 1, sunbeam_vm:native_code())]
    end.

name(Count) -> "/tmp/" ++ integer_to_list(Count).
