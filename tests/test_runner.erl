%% Runs the exported *_test/0 functions of every *_tests module that is compiled beside this one.
%% A test fails by crashing. Arguments narrow the run to the modules or functions that they name.
-module(test_runner).
-export([main/1]).

-define(TIME_LIMIT_MS, 300_000).

main(Wanted) ->
    {ok, Files} = file:list_dir(filename:dirname(code:which(?MODULE))),
    Modules = [list_to_atom(filename:rootname(File)) || File <- lists:sort(Files), lists:suffix("_tests.beam", File)],
    Results = [run(Module, Function)
               || Module <- Modules,
                  {Function, 0} <- lists:sort(Module:module_info(exports)),
                  lists:suffix("_test", atom_to_list(Function)),
                  Wanted =:= [] orelse is_named(Module, Wanted) orelse is_named(Function, Wanted)],
    Failures = length([failed || failed <- Results]),
    io:format("~w tests, ~w failed~n", [length(Results), Failures]),
    halt(if Failures =:= 0, Results =/= [] -> 0; true -> 1 end).

is_named(Name, Wanted) ->
    lists:member(atom_to_list(Name), Wanted).

%% The name comes first, so that a test which stops the machine is known.
run(Module, Function) ->
    io:format("~w:~w ", [Module, Function]),
    Runner = self(),
    {Pid, Monitor} = spawn_monitor(fun() -> Runner ! {self(), outcome(Module, Function)} end),
    Outcome = receive
                  {Pid, Sent} -> Sent;
                  {'DOWN', Monitor, process, Pid, Reason} -> {exit, Reason}
              after ?TIME_LIMIT_MS ->
                  exit(Pid, kill),
                  timeout
              end,
    await_end(Pid, Monitor),
    case Outcome of
        passed -> io:format("ok~n"), passed;
        _ -> io:format("FAILED~n    ~tP~n", [Outcome, 60]), failed
    end.

outcome(Module, Function) ->
    try Module:Function() of
        _ -> passed
    catch
        Class:Reason:Stack -> {Class, Reason, Stack}
    end.

%% A test's registered names and tables must be gone before the next one starts.
await_end(Pid, Monitor) ->
    demonitor(Monitor, [flush]),
    Last = monitor(process, Pid),
    receive {'DOWN', Last, process, Pid, _} -> ok end.
