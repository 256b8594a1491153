%% Prints the instructions of one operation on files beside N others, and beside ten times as many.
%% Needs `sunbeam run --count`, and files called packed_500 and packed_5000 with a hundred bytes for each N.
-module(file_costs).
-export([main/0]).

main() ->
    [begin
         [_Warm, Few, Many] = [cost(Prepare, N) || N <- [500, 500, 5_000]],
         io:format("~w ~w ~w~n", [Name, Few, Many])
     end || {Name, Prepare} <- cases()].

%% Each is run in a new folder, and gives the operation, which takes a name.
cases() ->
    [{create, fun(_) -> fun create/1 end},
     {delete, fun(N) -> fill(N), fun prim_file:delete/1 end},
     {rename, fun(N) -> fill(N), fun(Name) -> ok = prim_file:rename(Name, <<"-", Name/binary>>) end end},
     {keep_open, fun(_) -> fun(Name) -> {ok, File} = prim_file:open(Name, [write]), put(Name, File) end end},
     {list_emptied,
      fun(N) -> fill(N), [prim_file:delete(Name) || Name <- names(N)], fun(_) -> {ok, []} = prim_file:list_dir(".") end end},
     {get_cwd, fun(N) -> fill(N), enter("last"), fun(_) -> {ok, _} = prim_file:get_cwd() end end},
     {append, fun(_) -> fun append/1 end},
     {reopen_packed, fun(N) -> Path = "/home/packed_" ++ integer_to_list(N), fun(_) -> peek(Path) end end}].

cost(Prepare, N) ->
    enter("/tmp/" ++ integer_to_list(erlang:unique_integer([positive]))),
    {_, Monitor} = spawn_monitor(fun() ->
                                         {Operation, Names} = {Prepare(N), names(N)},
                                         Before = sunbeam_vm:instructions(),
                                         lists:foreach(Operation, Names),
                                         exit({cost, (sunbeam_vm:instructions() - Before) div N})
                                 end),
    receive {'DOWN', Monitor, process, _, Reason} -> {cost, Cost} = Reason, timer:sleep(1), Cost end.

names(N) -> [integer_to_binary(erlang:phash2(K) * 10_000 + K) || K <- lists:seq(1, N)].

enter(Folder) -> ok = prim_file:make_dir(Folder), ok = prim_file:set_cwd(Folder).

fill(N) -> lists:foreach(fun create/1, names(N)).

create(Name) -> ok = prim_file:write_file(Name, <<>>).

append(Bytes) ->
    {ok, File} = prim_file:open("log", [append]),
    ok = prim_file:write(File, Bytes),
    ok = prim_file:close(File).

peek(Path) ->
    {ok, File} = prim_file:open(Path, [read, binary]),
    {ok, <<_>>} = prim_file:pread(File, 0, 1),
    ok = prim_file:close(File).
