%% The guest's side of `sunbeam perf`. Each machine makes one pass, and sends the host its part of the report.
-module(sunbeam_perf_job).
-export([run/3]).

%% An element of ?KINDS, and the events of the two counters, each by its position.
-type pass() :: {Kind :: 1..5, First :: pos_integer(), Second :: pos_integer()}.
-type settings() :: #{scope := sunbeam_perf:scope(), quiet := boolean(), warm_ups := non_neg_integer() | auto,
                      modules := [module()], wants_code := 0 | 1}.

-define(KINDS, {totals, phases, stacks, opcodes, observed}).
%% Long enough for what booting has set off to be over, in milliseconds.
-define(SETTLING, 20).

%% Up to the measured call, every pass makes just the same calls. One call more of a library function could
%% move its compilation, and all those that wait for it, into or out of the evaluation.
-spec run(fun(() -> term()), pass(), settings()) -> ok.
run(Fun, {KindAt, FirstAt, SecondAt}, #{warm_ups := WarmUps, modules := Modules} = Settings) ->
    _ = code:ensure_modules_loaded([sunbeam_perf | Modules]),
    Events = list_to_tuple([Event || {Event, _, _} <- sunbeam_lab:events()]),
    {Kind, Pair} = {element(KindAt, ?KINDS), {element(FirstAt, Events), element(SecondAt, Events)}},
    sunbeam_perf:source() =:= none andalso (Kind =:= stacks orelse Pair =/= {cycles, instructions})
        andalso sunbeam_job:fail("this machine has no performance counters; under QEMU, give --counters model", []),
    Options = maps:with([scope, quiet], Settings),
    Warmed = warm_up(fun() -> isolated(Fun) end, WarmUps),
    receive after ?SETTLING -> ok end,
    {Loaded, Compiled} = cold_work(),
    {Result, {NowLoaded, NowCompiled}} =
        isolated(fun() -> sunbeam_perf:measure_pass(Fun, Kind, Pair, Options, fun cold_work/0) end),
    Code = [#{function => function(Function), address => Address,
              words => [Word || <<Word:32>> <= sunbeam_vm:machine_code(Address)]}
            || map_get(wants_code, Settings) =:= 1, {Function, Address, _} <- sunbeam_vm:native_code()],
    Report = (report(Result, Kind))#{warm_ups => Warmed, modules_loaded => NowLoaded - Loaded,
                                     functions_compiled => NowCompiled - Compiled},
    ok = sunbeam_vm:send_file("perf", iolist_to_binary(json:encode(#{report => Report, code => Code}))).

warm_up(Run, auto) ->
    Runs = sunbeam_warm_up:until_compiled(Run),
    ok = sunbeam_vm:freeze_compiler(true),
    Runs;
warm_up(Run, Times) ->
    lists:foreach(fun(_) -> Run() end, lists:seq(1, Times)),
    Times.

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

report(#{overhead := Overhead} = Result, Kind) ->
    Totals = #{events => maps:with(maps:keys(Overhead), Result), overhead => Overhead},
    Details = maps:without([runs, overhead | maps:keys(Overhead)], Result),
    maps:merge(maps:map(fun detail/2, Details), case Kind of totals -> Totals; _ -> #{} end).

detail(stacks, Stacks) ->
    [#{frames => [function(Frame) || Frame <- Stack], counts => Counts} || Stack := Counts <- Stacks];
detail(calls, Calls) ->
    [#{name => function(Function), kind => Kind, count => Count} || {Function, Kind} := Count <- Calls];
detail(bif_calls, Calls) ->
    [#{name => function(Function), count => Count} || Function := Count <- Calls];
detail(exits, Exits) ->
    [#{name => text("~ts at ~w~ts", [function(Function), Site, [text(", line ~w", [Line]) || Line > 0]]), kind => Reason, count => Count}
     || {Function, {Site, Line}, Reason} := Count <- Exits];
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
