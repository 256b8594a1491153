%% Counts the processor's events, and the runtime's, for a call or a running process. See docs/perf.md.
-module(sunbeam_perf).
-moduledoc """
Measures Erlang code with the UltraSPARC's performance counters, or under QEMU with a model of them.

```erlang
{Sorted, #{source := model, instructions := I, cycles := C}} =
    sunbeam_perf:measure(fun() -> lists:sort(List) end, [instructions, cycles]).
```
""".
-export([measure/2, measure/3, start/2, start/3, read/1, stop/1, events/0, source/0, runs/1]).
-export([measure_pass/5, format_error/2]).
-export_type([event/0, source/0, scope/0, options/0, phase/0, call_kind/0, exit/0, histogram/0, result/0, watch/0]).

-doc "One of `events/0`.".
-type event() :: atom().
-type source() :: hardware | model | none.
-doc "Whose work is counted: the process's, that of those it spawns meanwhile too, or all but idling.".
-type scope() :: process | offspring | machine.
-type options() :: #{scope => scope(), quiet => boolean(), phases => boolean(), collect => boolean()}.
-type phase() :: emulator | native | bifs | ets | gc | scheduler | compiler | interrupts.
-type call_kind() :: local | external | 'fun' | apply.
-doc "A site is the index of a BEAM instruction in its function. The line is 0 if it is not known.".
-type exit() :: {mfa(), {Site :: non_neg_integer(), Line :: non_neg_integer()},
                 wrong_guess | unrecorded_path | retired | preemption | collection | rare_case}.
-type count() :: non_neg_integer().
-type counts() :: #{event() => count()}.
-doc "Each bucket has the values up to its limit that the one before has not. Empty ones are left out.".
-type histogram() :: #{count := count(), total := count(), largest := count(),
                       buckets := [{Limit :: count(), count()}]}.
-doc "Besides these keys, each of the processor's events that was asked for has its count.".
-type result() :: #{source := source(),
                    runs := pos_integer(),
                    overhead := counts(),
                    phases => #{phase() => counts()},
                    context_switches => count(),
                    collections => #{major := count(), words_copied := histogram(),
                                     pauses := #{event() => histogram()}},
                    exits => #{exit() => count()},
                    stacks => #{[mfa() | phase()] => counts()},
                    calls => #{{mfa(), call_kind()} => count()},
                    bif_calls => #{mfa() => count()},
                    opcodes => #{atom() => count()},
                    opcode_pairs => #{{atom(), atom()} => count()},
                    messages => histogram(),
                    event() => term()}.

-record(run, {counters :: sunbeam_lab:run(), events :: [event()]}).
-record(watch, {id :: sunbeam_lab:id(), run :: #run{}, options :: options()}).
-opaque watch() :: #watch{}.

-define(USUAL_PAIR, {cycles, instructions}).
-define(STEPPED, [calls, bif_calls, opcodes, opcode_pairs, messages]).
-define(SOFTWARE, [context_switches, collections, exits, stacks | ?STEPPED]).
-define(DEFAULTS, #{scope => process, quiet => false, phases => false, collect => true}).

-doc "Where the processor's events come from. With `none`, only the runtime's can be counted.".
-spec source() -> source().
source() -> sunbeam_lab:source().

-doc "The events that can be counted on this machine: the processor's, then the runtime's.".
-spec events() -> [event()].
events() ->
    case [Event || {Event, _, true} <- sunbeam_lab:events()] of
        [] -> ?SOFTWARE -- [collections, stacks];
        Available -> Available ++ ?SOFTWARE
    end.

-doc #{equiv => measure(Fun, Events, #{})}.
-spec measure(fun(() -> Result), [event()]) -> {Result, result()}.
measure(Fun, Events) -> measure(Fun, Events, #{}).

-doc """
Calls `Fun` in this process, and counts `Events` from its entry to its return.

There are two counters, so `Fun` may be called several times: `runs` says how often, and the value is the
first call's. `overhead` is what has been subtracted from each count for the measuring itself.
Unless `collect` is false, the process is collected before each call, so that all start alike.
An exception passes through, and ends the measurement. Measurements nest.
""".
-spec measure(fun(() -> Result), [event()], options()) -> {Result, result()}.
measure(Fun, Events, Options) ->
    is_function(Fun, 0) orelse refuse(badarg),
    Checked = options(Options),
    Runs = shared_with(sunbeam_lab:enclosing(self()), plan(Events)),
    [{Value, _} | _] = Outcomes = [run(Fun, Run, Checked) || Run <- Runs],
    {Value, merge([Found || {_, Found} <- Outcomes])}.

-doc "`Events`, in the groups that one call can count.".
-spec runs([event()]) -> [[event()], ...].
runs(Events) -> [Group || #run{events = Group} <- plan(Events)].

-doc #{equiv => start(Pid, Events, #{})}.
-spec start(pid(), [event()]) -> watch().
start(Pid, Events) -> start(Pid, Events, #{}).

-doc """
Starts counting for a running process, until `stop/1` or the caller's exit.

The events must fit in one run, and `stacks` is not among them. The counts outlast `Pid`.
""".
-spec start(pid(), [event()], options()) -> watch().
start(Pid, Events, Options) ->
    is_pid(Pid) andalso is_process_alive(Pid) orelse refuse(badarg),
    Checked = options(Options),
    Run = case {shared_with(sunbeam_lab:enclosing(Pid), plan(Events)), plan(Events)} of
              {_, [#run{events = [stacks]}]} -> refuse({needs_runs, [[stacks]]});
              {[Shared], _} -> Shared;
              {_, [Own]} -> Own;
              _ -> refuse({needs_runs, runs(Events)})
          end,
    Id = open(Pid, Run, Checked, []),
    %% The scheduler starts to tell processes apart at its next switch.
    erlang:yield(),
    #watch{id = Id, run = Run, options = Checked}.

-doc "The counts since `start/3`.".
-spec read(watch()) -> result().
read(#watch{id = Id, run = Run, options = Options}) ->
    merge([found(sunbeam_lab:read(Id), #{}, Run, Options)]).

-doc "Gives the counts for the last time.".
-spec stop(watch()) -> result().
stop(#watch{id = Id} = Watch) ->
    try read(Watch) after sunbeam_lab:close(Id) end.

%% For `sunbeam perf`: all that one call can count. What comes before the call is the same for every kind.
%% Probe is called straight after it.
-doc false.
-spec measure_pass(fun(() -> term()), totals | phases | stacks | opcodes | observed, {event(), event()}, options(),
                   fun(() -> Probed)) -> {result(), Probed}.
measure_pass(Fun, Kind, Pair, Options, Probe) ->
    {Counters, Flags, FlagsWhenEmpty} = case Kind of
                                            totals -> {Pair, [], []};
                                            phases -> {Pair, [phases, context_switches, collections, exits], [phases]};
                                            observed -> {Pair, [collections, exits], []};
                                            stacks -> {Pair, [stacks], []};
                                            opcodes -> {opcodes, [], []}
                                        end,
    #{scope := Scope, quiet := Quiet} = Checked = options(Options#{phases => Kind =:= phases}),
    Open = fun(Run, More) -> open({Scope, self()}, Run, [call | [quiet || Quiet] ++ More]) end,
    Empty = cost_of_calling(fun() -> Open(Pair, FlagsWhenEmpty) end),
    {_, Reading} = call(Fun, Open(Counters, Flags), true),
    Probed = Probe(),
    Events = case Kind of
                 opcodes -> ?STEPPED;
                 _ -> [Event || Event <- tuple_to_list(Pair) ++ Flags, lists:member(Event, events())]
             end,
    {merge([found(Reading, Empty, #run{counters = Counters, events = Events}, Checked)]), Probed}.

%% Planning

plan(Events) when length(Events) >= 0 ->
    Wiring = maps:from_list([{Event, Counter} || {Event, Counter, _} <- sunbeam_lab:events()]),
    Known = [Event || {Event, _, _} <- sunbeam_lab:events()] ++ ?SOFTWARE,
    _ = [refuse({unknown_event, Event, Known}) || Event <- Events, not lists:member(Event, Known)],
    Wanted = [Event || Event <- Known, lists:member(Event, Events)],
    _ = [refuse({unavailable_event, Event, events()}) || Event <- Wanted -- events()],
    WiredTo = fun(Counter) -> [Event || Event <- Wanted, maps:get(Event, Wiring, none) =:= Counter] end,
    Only = fun(Some) -> [Event || Event <- Wanted, lists:member(Event, Some)] end,
    Riders = Only([context_switches, collections, exits]),
    Paired = case {Riders, pairs(WiredTo(first), WiredTo(second), WiredTo(either))} of
                 {[], Pairs} -> Pairs;
                 _ -> [#run{counters = ?USUAL_PAIR, events = WiredTo(either) ++ Riders}
                       | pairs(WiredTo(first), WiredTo(second), [])]
             end,
    Apart = [#run{counters = ?USUAL_PAIR, events = Only([stacks])}, #run{counters = opcodes, events = Only(?STEPPED)}],
    case Paired ++ [Run || #run{events = [_ | _]} = Run <- Apart] of
        [] -> [#run{counters = ?USUAL_PAIR, events = []}];
        Runs -> Runs
    end;
plan(_) ->
    refuse(badarg).

%% Events that suit either counter fill the gaps, or else have the first run.
pairs(Firsts, Seconds, Eithers) when length(Eithers) > abs(length(Firsts) - length(Seconds)) ->
    [#run{counters = ?USUAL_PAIR, events = Eithers} | pairs(Firsts, Seconds, [])];
pairs(Firsts, Seconds, Eithers) ->
    Padded = case length(Firsts) < length(Seconds) of
                 true -> lists:zip(Firsts ++ Eithers, Seconds, {pad, {none, none}});
                 false -> lists:zip(Firsts, Seconds ++ Eithers, {pad, {none, none}})
             end,
    [case Pair of
         {none, Second} -> #run{counters = {cycles, Second}, events = [Second]};
         {First, none} -> #run{counters = {First, instructions}, events = [First]};
         {First, Second} -> #run{counters = Pair, events = [First, Second]}
     end || Pair <- Padded].

%% An enclosing measurement sees only the runs that count its own events, so there must be exactly one.
shared_with(none, Runs) ->
    Runs;
shared_with(Counters, Runs) ->
    Fits = fun(#run{events = [stacks]}) -> false;
              (#run{counters = Own, events = Events}) ->
                   Own =:= Counters orelse is_tuple(Counters) andalso Events -- tuple_to_list(Counters) =:= []
           end,
    {Fitting, Others} = lists:partition(Fits, Runs),
    [#run{counters = Counters, events = lists:append([Events || #run{events = Events} <- Fitting])} | Others].

options(Options) when is_map(Options) ->
    _ = [refuse({bad_option, Key, Value}) || Key := Value <- Options, not is_option(Key, Value)],
    maps:merge(?DEFAULTS, Options);
options(_) ->
    refuse(badarg).

is_option(scope, Scope) -> lists:member(Scope, [process, offspring, machine]);
is_option(Key, Value) -> is_map_key(Key, ?DEFAULTS) andalso is_boolean(Value).

%% Running

run(Fun, #run{counters = Counters, events = Events} = Run, #{collect := Collects} = Options) ->
    Empty = case Counters of
                opcodes -> #{};
                _ -> cost_of_calling(fun() -> open(self(), Run#run{events = Events -- [stacks]}, Options, [call]) end)
            end,
    {Value, Reading} = call(Fun, open(self(), Run, Options, [call]), Collects),
    {Value, found(Reading, Empty, Run, Options)}.

%% What an empty fun counts, once its path is in the caches.
cost_of_calling(Open) ->
    _ = call(fun empty/0, Open(), false),
    {ok, #{phases := Phases}} = call(fun empty/0, Open(), false),
    maps:from_list(Phases).

empty() -> ok.

call(Fun, Id, Collects) ->
    try
        %% Finding nothing new, the second also takes the nursery back to its smallest size.
        _ = Collects andalso garbage_collect() andalso garbage_collect(),
        Value = sunbeam_lab:call(Fun),
        {Value, sunbeam_lab:read(Id)}
    after
        sunbeam_lab:close(Id)
    end.

open(Pid, #run{counters = Counters, events = Events}, #{scope := Scope} = Options, Flags) ->
    Chosen = [Flag || Flag := true <- Options, Flag =:= quiet orelse Flag =:= phases andalso Counters =/= opcodes],
    Recorded = [Event || Event <- Events, lists:member(Event, [context_switches, collections, exits, stacks])],
    open({Scope, Pid}, Counters, Flags ++ Chosen ++ Recorded).

open(Subject, Counters, Flags) ->
    case sunbeam_lab:open(Subject, Counters, Flags) of
        busy -> refuse(busy);
        Id -> Id
    end.

%% Results

found(#{opcode_pairs := Pairs} = Reading, _, #run{events = Events}, _) ->
    maps:with(Events, Reading#{opcodes => sum([{Opcode, Count} || {{_, Opcode}, Count} <- Pairs]),
                               opcode_pairs => sum([Pair || {{Before, _}, _} = Pair <- Pairs, Before =/= none]),
                               calls => sum(maps:get(calls, Reading, [])),
                               bif_calls => sum(maps:get(bif_calls, Reading, []))});
found(#{phases := Phases, overhead := Probes} = Reading, Empty, #run{counters = Pair, events = Events}, Options) ->
    Counted = fun(Counts) -> named(Pair, Counts, Events) end,
    Net = [{Phase, [max(0, A - B) || {A, B} <- lists:zip(Counts, maps:get(Phase, Empty, [0, 0]))]}
           || {Phase, Counts} <- Phases],
    {Total, Raw} = {total(Net), total([{probes, Probes} | Phases])},
    Overhead = [max(0, A - B) || {A, B} <- lists:zip(Raw, Total)],
    ByPhase = [{phases, #{Phase => Counted(Counts) || {Phase, Counts} <- Net}} || map_get(phases, Options)],
    Recorded = [{Event, recorded(Event, Record, Pair)} || Event := Record <- maps:with(Events, Reading)],
    maps:merge(Counted(Total), maps:from_list([{overhead, Counted(Overhead)} | ByPhase ++ Recorded])).

recorded(collections, {Major, Copied, Pauses}, Pair) ->
    #{major => Major, words_copied => Copied, pauses => named(Pair, Pauses, events())};
recorded(stacks, Samples, Pair) ->
    %% A sample of Erlang code may be of either engine, and a BIF is named.
    Grouped = maps:groups_from_list(fun({[], Phase, _}) -> [Phase];
                                       ({Functions, gc, _}) -> Functions ++ [gc];
                                       ({Functions, _, _}) -> Functions
                                    end, fun({_, Phase, Counts}) -> {Phase, Counts} end, Samples),
    Available = events(),
    #{Stack => named(Pair, [max(0, Count) || Count <- total(Parts)], Available)
      || Stack := Parts <- Grouped, lists:max(total(Parts)) > 0};
recorded(exits, Exits, _) ->
    maps:from_list(Exits);
recorded(context_switches, Count, _) ->
    Count.

named(Pair, Values, Wanted) ->
    maps:with(Wanted, maps:from_list(lists:zip(tuple_to_list(Pair), Values))).

total(Parts) ->
    lists:foldl(fun({_, [A, B]}, [SumA, SumB]) -> [SumA + A, SumB + B] end, [0, 0], Parts).

sum(Counts) ->
    #{Key => lists:sum(Own) || Key := Own <- maps:groups_from_list(fun({Key, _}) -> Key end, fun({_, N}) -> N end, Counts)}.

%% Only maps can share a key, since no event is in two runs.
merge(Found) ->
    lists:foldl(fun join/2, #{source => source(), runs => length(Found), overhead => #{}}, Found).

join(A, B) -> maps:merge_with(fun(_, InA, InB) -> join(InA, InB) end, A, B).

%% Errors

-spec refuse(term()) -> no_return().
refuse(Reason) -> erlang:error(Reason, none, [{error_info, #{}}]).

-doc false.
-spec format_error(term(), erlang:stacktrace()) -> #{reason => unicode:chardata()}.
format_error(Reason, _Stack) ->
    List = fun(Events) -> lists:join(", ", [atom_to_list(Event) || Event <- Events]) end,
    case Reason of
        {unknown_event, Event, Known} ->
            #{reason => io_lib:format("unknown event ~tp; the events are ~ts", [Event, List(Known)])};
        {unavailable_event, Event, Available} ->
            #{reason => io_lib:format("this machine cannot count ~w, only ~ts; under QEMU, give --counters model",
                                      [Event, List(Available)])};
        busy ->
            #{reason => "another measurement is using the counters for other events"};
        _ ->
            #{}
    end.
