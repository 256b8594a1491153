%% The guest's side of `sunbeam perf`. Each machine makes one pass, and sends the host its part of the report.
-module(sunbeam_perf_job).
-export([run/3]).

-type settings() :: #{events := [atom()], scope := sunbeam_perf:scope(), quiet := boolean(),
                      warm_ups := non_neg_integer(), modules := [module()], wants_code := boolean()}.

%% These share the pass that splits by phase, and leave the totals undisturbed.
-define(WITH_PHASES, [context_switches, collections]).
%% Long enough for what booting has set off to be over, in milliseconds.
-define(SETTLING, 20).

%% Pass counts from 1. Up to `measure`, every pass does just the same.
-spec run(fun(() -> term()), pos_integer(), settings()) -> ok.
run(Fun, Pass, #{events := Given, warm_ups := WarmUps, modules := Modules} = Settings) ->
    _ = code:ensure_modules_loaded([sunbeam_perf | Modules]),
    Passes = passes(Given),
    {Events, WithPhases} = lists:nth(Pass, Passes),
    Options = maps:with([scope, quiet], Settings),
    _ = [isolated(Fun) || _ <- lists:seq(1, WarmUps)],
    receive after ?SETTLING -> ok end,
    {Loaded, Compiled} = cold_work(),
    Result = isolated(fun() -> element(2, sunbeam_perf:measure(Fun, Events, Options#{phases => WithPhases})) end),
    {NowLoaded, NowCompiled} = cold_work(),
    Code = [#{function => function(Function), address => Address,
              words => [Word || <<Word:32>> <= sunbeam_vm:machine_code(Address)]}
            || Pass =:= 1, map_get(wants_code, Settings), {Function, Address, _} <- sunbeam_vm:native_code()],
    Report = (report(Result, WithPhases))#{runs => length(Passes), modules_loaded => NowLoaded - Loaded,
                                           functions_compiled => NowCompiled - Compiled},
    ok = sunbeam_vm:send_file("perf", iolist_to_binary(json:encode(#{report => Report, code => Code}))).

passes(Given) ->
    Available = sunbeam_perf:events(),
    Events = case lists:member(all, Given) of
                 true -> [phases | Available -- [stacks]] ++ Given;
                 false -> Given
             end,
    Usual = [Event || Event <- [cycles, instructions], lists:member(Event, Available)],
    Riders = [Event || Event <- ?WITH_PHASES, lists:member(Event, Events)],
    Groups = try
                 sunbeam_perf:runs([Event || Event <- Events, not lists:member(Event, [all, phases | Usual ++ Riders])])
             catch
                 error:Reason:Stack ->
                     sunbeam_job:fail("~ts", [map_get(reason, sunbeam_perf:format_error(Reason, Stack))])
             end,
    [{Usual, false}] ++ [{Usual ++ Riders, true} || Riders =/= [] orelse lists:member(phases, Events)]
        ++ [{Group, false} || [_ | _] = Group <- Groups].

%% A fresh process has a fresh heap, and leaves no names or tables behind. Its failure is the job's.
isolated(Fun) ->
    Parent = self(),
    {Pid, Monitor} = spawn_monitor(fun() -> Parent ! {self(), sunbeam_job:guard(Fun)} end),
    receive
        {Pid, Value} -> demonitor(Monitor, [flush]), Value;
        {'DOWN', Monitor, process, Pid, Reason} -> exit(Reason)
    end.

cold_work() ->
    {length(erlang:loaded()), map_get(functions, sunbeam_vm:compiler_statistics())}.

report(#{overhead := Overhead} = Result, WithPhases) ->
    Totals = #{events => maps:with(maps:keys(Overhead), Result), overhead => Overhead},
    Details = maps:without([runs, overhead | maps:keys(Overhead)], Result),
    maps:merge(maps:map(fun detail/2, Details), case WithPhases of true -> #{}; false -> Totals end).

detail(stacks, Stacks) ->
    [#{frames => [function(Frame) || Frame <- Stack], counts => Counts} || Stack := Counts <- Stacks];
detail(calls, Calls) ->
    [#{name => function(Function), kind => Kind, count => Count} || {Function, Kind} := Count <- Calls];
detail(bif_calls, Calls) ->
    [#{name => function(Function), count => Count} || Function := Count <- Calls];
detail(opcodes, Opcodes) ->
    [#{name => Opcode, count => Count} || Opcode := Count <- Opcodes];
detail(opcode_pairs, Pairs) ->
    [#{name => text("~s ~s", [First, Second]), count => Count} || {First, Second} := Count <- Pairs];
detail(buckets, Buckets) ->
    [[Limit, Count] || {Limit, Count} <- Buckets];
detail(_, Map) when is_map(Map) ->
    maps:map(fun detail/2, Map);
detail(_, Plain) ->
    Plain.

function({Module, Name, Arity}) -> text("~tw:~tw/~w", [Module, Name, Arity]);
function(Phase) -> text("[~s]", [Phase]).

text(Format, Arguments) -> unicode:characters_to_binary(io_lib:format(Format, Arguments)).
