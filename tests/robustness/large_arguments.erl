%% Calls every BIF and operator with very large or heavily shared arguments, in a nearly full machine, beside a
%% server that owns a large table and a timer. Prints the calls that made the timer late. Needs `--count`.
-module(large_arguments).
-export([main/1]).

-define(MODULES, [binary, code, erl_ddll, erts_debug, ets, file, io, lists, maps, math, net_kernel, os, re, string, unicode,
                  error_logger, erlang, erts_internal, atomics, counters, persistent_term, prim_buffer, prim_file, zlib]).
%% These do as they should by ending the node, or by changing what the rest of the run relies on.
-define(LEFT_OUT, [halt, spawn_system_process, system_monitor, erase_persistent_terms, display, display_string]).

%% Lists is how many argument lists each BIF gets, and a call is killed after Patience milliseconds.
main([Lists, Patience | Only]) ->
    ok = logger:set_primary_config(level, none),
    All = [{Module, Name, Arity} || Module <- ?MODULES, {Name, Arity} <- Module:module_info(exports),
                                    sunbeam_vm:implements(Module, Name, Arity), not lists:member(Name, ?LEFT_OUT)],
    [code:ensure_loaded(Module) || Module <- [rand, timer, erl_erts_errors, erl_stdlib_errors, large_operations]],
    large_terms:prepare(),
    {ok, Server} = punctual_server:start(),
    Ballast = punctual_server:fill_memory(),
    Random = [{{Bif, Seed}, fun() -> call(Bif, Seed) end} || Bif <- lists:usort(All), Seed <- seeds(Bif, list_to_integer(Lists))],
    Calls = [Call || {Name, _} = Call <- large_operations:all() ++ Random, Only =:= [] orelse lists:member(label(Name), Only)],
    Persistent = persistent_term:get(),
    [try_out(Name, Fun, list_to_integer(Patience), Server, Persistent) || {Name, Fun} <- Calls],
    true = punctual_server:is_whole(Server) andalso is_binary(Ballast),
    io:format("~b calls~n", [length(Calls)]).

seeds({_, _, 0}, _) -> [1];
seeds(_, Lists) -> lists:seq(1, Lists).

label({{_, Name, _}, _}) -> label(Name);
label(Name) -> atom_to_list(Name).

try_out(Name, Fun, Patience, Server, Persistent) ->
    {Pid, Monitor} = spawn_monitor(fun() -> catch Fun() end),
    receive {'DOWN', Monitor, _, _, _} -> ok
    after Patience -> exit(Pid, kill), receive {'DOWN', Monitor, _, _, _} -> ok end
    end,
    case punctual_server:worst_delay(Server) of
        Delay when Delay > 5_000_000 -> io:format("late by ~b M: ~w ~w~n", [Delay div 1_000_000, Name, describe(Name)]);
        _ -> ok
    end,
    tidy(Name, Persistent).

tidy({{persistent_term, put, _}, _}, Persistent) -> tidy(persistent_term, Persistent);
tidy(persistent_term, Persistent) ->
    [persistent_term:erase(Key) || {Key, _} <- persistent_term:get(), not lists:keymember(Key, 1, Persistent)];
tidy(_, _) -> ok.

call({Module, Name, _} = Bif, Seed) ->
    apply(Module, Name, [large_terms:get(Kind) || Kind <- describe({Bif, Seed})]).

%% One argument at least is large.
describe({{_, _, 0}, _}) -> [];
describe({{_, _, Arity} = Bif, Seed}) ->
    {Large, State} = rand:uniform_s(Arity, rand:seed_s(exsss, {Seed, erlang:phash2(Bif), 0})),
    Pick = fun(Place, Before) ->
               Kinds = large_terms:large() ++ [Kind || Place =/= Large, Kind <- large_terms:small()],
               {Nth, After} = rand:uniform_s(length(Kinds), Before),
               {lists:nth(Nth, Kinds), After}
           end,
    element(1, lists:mapfoldl(Pick, State, lists:seq(1, Arity)));
describe(_) -> [].
