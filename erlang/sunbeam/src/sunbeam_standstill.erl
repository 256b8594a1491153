%% Finds out that a test run will never end.
-module(sunbeam_standstill).
-export([await/2]).

%% In seconds. Data may be on its way between two sockets, so one look is not enough.
-define(STILL, 5).
-define(IDLE_AFTER_A_KILL, 20).
%% Less work than this in a second, in milliseconds, is that of timers.
-define(IDLE_WORK, 100).
%% These wake now and then for their own sake, and nothing waits for that.
-define(HOUSEKEEPERS, [sunbeam_patience, erl_prim_loader, inet_db, ssl_manager, ssl_pem_cache, cpu_sup, disksup, memsup]).
-define(PROCESSES_SHOWN, 5).

%% Waits for the end of a monitored process. If the guest `Listens`, others can reach its sockets.
-spec await(reference(), boolean()) -> {ended, term()} | {stuck, unicode:chardata()}.
await(Monitor, Listens) ->
    await(Monitor, Listens, work(), 0, 0).

await(_, _, _, ?STILL, _) ->
    {stuck, ["every process is waiting, and no timer or input can wake one.", newest_processes()]};
await(_, _, _, _, ?IDLE_AFTER_A_KILL) ->
    {stuck, ["a process was killed for lack of memory, and the rest are waiting.", newest_processes()]};
await(Monitor, Listens, Before, Still, Idle) ->
    receive
        {'DOWN', Monitor, process, _, Reason} -> {ended, Reason}
    after 1000 ->
        Now = work(),
        IsIdle = Now - Before < ?IDLE_WORK andalso statistics(run_queue) =:= 0,
        IsStill = IsIdle andalso not has_timer() andalso not may_get_input(Listens),
        HasKilled = IsIdle andalso map_get(kills, sunbeam_vm:memory_statistics()) > 0,
        await(Monitor, Listens, work(), streak(IsStill, Still), streak(HasKilled, Idle))
    end.

streak(true, Seconds) -> Seconds + 1;
streak(false, _) -> 0.

work() ->
    element(1, sunbeam_vm:processor_time()).

has_timer() ->
    Ignored = [self() | ?HOUSEKEEPERS ++ [whereis(Name) || Name <- ?HOUSEKEEPERS]],
    IsIgnored = fun(It) -> lists:member(It, Ignored) orelse is_pid(It) andalso erts_internal:is_system_process(It) end,
    not lists:all(IsIgnored, sunbeam_vm:timer_receivers()).

may_get_input(Listens) ->
    IsOpenToOthers = fun(Port) ->
                             case inet:peername(Port) of
                                 {ok, {{127, _, _, _}, _}} -> Listens;
                                 {ok, _} -> true;
                                 {error, _} -> Listens orelse not is_listening(Port)
                             end
                     end,
    lists:any(IsOpenToOthers, [Port || Port <- erlang:ports(), {name, [_, _, _ | "_inet"]} <- [erlang:port_info(Port, name)]])
        orelse lists:any(fun(Pid) -> reads_input(process_info(Pid, current_function)) end, processes()).

is_listening(Port) ->
    case prim_inet:getstatus(Port) of
        {ok, States} -> lists:member(listen, States);
        {error, _} -> false
    end.

reads_input({current_function, {io, _, _}}) -> true;
reads_input(_) -> false.

newest_processes() ->
    Newest = lists:sublist(lists:reverse(lists:sort(processes() -- [self()])), ?PROCESSES_SHOWN),
    [" The newest are:" | [io_lib:format("~n  ~w~ts", [Pid, [frame(Frame) || Frame <- lists:sublist(Stack, 3)]])
                           || Pid <- Newest, {_, Stack} <- [process_info(Pid, current_stacktrace)]]].

frame({Module, Function, Arity, Place}) ->
    io_lib:format("~n    in ~tw:~tw/~w~ts", [Module, Function, Arity, [io_lib:format(", line ~w", [Line]) || {line, Line} <- Place]]).
