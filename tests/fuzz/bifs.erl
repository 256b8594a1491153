%% Calls every BIF with random arguments, each time in a process of its own. A finding is a fault or a hang.
-module(bifs).
-export([main/1]).
-import(random_terms, [term/1, pick/1]).

%% In milliseconds.
-define(PATIENCE, 120_000).

-define(MODULES, [binary, code, erl_ddll, erts_debug, ets, file, io, lists, maps, math, net_kernel, os, re, string, unicode,
                  error_logger, sunbeam_vm | erlang:pre_loaded()]).

%% init:reboot/0 has no argument to spoil, and would start the run again.
main([Lists | Only]) ->
    ok = logger:set_primary_config(level, none),
    All = [{Module, Name, Arity} || Module <- ?MODULES, {Name, Arity} <- Module:module_info(exports),
                                    sunbeam_vm:implements(Module, Name, Arity), {Module, Name} =/= {init, reboot},
                                    Only =:= [] orelse Only =:= [atom_to_list(Name)]],
    [code:ensure_loaded(Module) || Module <- [rand, timer, random_terms, ram_file, erl_erts_errors]],
    Persistent = persistent_term:get(),
    [begin
         [call(Bif, Seed) || Seed <- lists:seq(1, list_to_integer(Lists))],
         tidy(Persistent)
     end
     || Bif <- lists:usort(All)],
    erlang:display_string(stdout, "\n" ++ integer_to_list(length(All)) ++ " BIFs survived\n"),
    halt().

call({Module, Name, Arity} = Bif, Seed) ->
    Bystander = spawn(fun() -> timer:sleep(infinity) end),
    {Pid, Monitor} = spawn_monitor(fun() ->
                                       rand:seed(exsss, {Seed, erlang:phash2(Bif), 0}),
                                       Leaves = leaves(Bystander),
                                       Arguments = harmless(Module, Name, [argument(Leaves) || _ <- lists:seq(1, Arity)]),
                                       Result = (catch apply(Module, Name, Arguments)),
                                       undo(Module, Name, Arguments, Result),
                                       garbage_collect()
                                   end),
    await(Pid, Monitor, erlang:monotonic_time(millisecond) + ?PATIENCE) orelse begin erlang:display({hang, Bif, Seed}), halt(1) end,
    exit(Bystander, kill).

%% One that waits for something is stopped.
await(Pid, Monitor, Deadline) ->
    erlang:yield(),
    lists:member(process_info(Pid, status), [{status, waiting}, {status, suspended}]) andalso exit(Pid, kill),
    receive {'DOWN', Monitor, _, _, _} -> true
    after 0 -> erlang:monotonic_time(millisecond) < Deadline andalso await(Pid, Monitor, Deadline)
    end.

argument(Leaves) ->
    case rand:uniform(8) of
        1 -> [{pick(words()), term(Leaves)}];
        2 -> [pick(words())];
        3 -> pick(words());
        _ -> term(Leaves)
    end.

%% None names a process or a module that the node needs.
leaves(Bystander) ->
    Table = ets:new(fuzzed, [pick({set, ordered_set, bag, duplicate_bag}), named_table]),
    ets:insert(Table, [{1, 2}, {a, <<"b">>, 3}]),
    {self(), Bystander, Table, ets:whereis(Table), make_ref(), atomics:new(3, []), open_port({spawn, "ram_file_drv"}, []),
     fun() -> ok end, fun(X) -> X end, fun erlang:abs/1, a, [{'_', [], ['$_']}], {1, 2}, {2, 1}, term_to_binary({a, 1}),
     {{2000, 1, 1}, {0, 0, 0}}, zlib:open(), prim_buffer:new(), binary:compile_pattern([<<"a">>, <<"ab">>])}.

words() ->
    {infinity, undefined, latin1, utf8, unicode, utf16, big, little, all, global, scope, capture, binary, list, flush, info,
     process, port, time_offset, second, native, compressed, decimals, scientific, safe, link, monitor, priority, high, low,
     trap_exit, min_heap_size, max_heap_size, fullsweep_after, memory, size, keypos, heir, name, messages, backtrace, call, send,
     procs, local, http, line, read, write, positive, monotonic, async, abs, alias, reply, type, major, error, exit, throw}.

%% These do as they should by ending the node or the run, so they get only arguments to refuse.
harmless(erlang, halt, [Status, Options]) -> [Status, [refused | Options]];
harmless(erts_internal, halt, [Status, Options]) -> [Status, [refused | Options]];
harmless(erts_internal, spawn_system_process, [Module, Function, Arguments]) -> [Module, {Function}, Arguments];
harmless(sunbeam_vm, send_file, [Name, Contents]) -> [{Name}, Contents];
harmless(_, _, Arguments) -> Arguments.

%% What would change every later process.
undo(erlang, system_flag, [Flag, _], Old) -> catch erlang:system_flag(Flag, Old);
undo(sunbeam_vm, Name, _, _) when Name =:= collect_eagerly; Name =:= freeze_compiler -> sunbeam_vm:Name(false);
undo(_, _, _, _) -> ok.

tidy(Persistent) ->
    [persistent_term:put(Key, Value) || {Key, Value} <- Persistent],
    erlang:trace(all, false, [all]),
    erlang:system_monitor(undefined).
