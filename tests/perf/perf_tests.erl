%% `sunbeam_perf`, on a machine with the model's counters.
-module(perf_tests).
-compile([export_all, nowarn_export_all]).
-include_lib("stdlib/include/assert.hrl").

-define(assertNear(Expected, Actual, Percent), ?assertEqual(near, nearness(Expected, Actual, Percent))).

%% Workloads

count(0) -> done;
count(N) -> count(N - 1).

fib(N) when N < 2 -> N;
fib(N) -> fib(N - 1) + fib(N - 2).

spin() -> spin().

echo() -> receive {From, Message} -> From ! Message, echo() end.

chat(_, 0) -> ok;
chat(Echo, N) -> Echo ! {self(), N}, receive N -> chat(Echo, N - 1) end.

mixture() ->
    Table = ets:new(table, []),
    _ = [ets:insert(Table, {N, integer_to_list(N)}) || N <- lists:seq(1, 500)],
    Echo = spawn(fun echo/0),
    chat(Echo, 200),
    exit(Echo, kill),
    _ = term_to_binary(lists:sort(ets:tab2list(Table))),
    ets:delete(Table).

%% Helpers

nearness(Expected, Actual, Percent) when abs(Actual - Expected) * 100 =< Expected * Percent -> near;
nearness(Expected, Actual, _) -> {expected, Expected, got, Actual}.

%% Once the compiler is done with Fun, in a fresh process.
warm(Fun, Events, Options) ->
    #{functions := Before} = sunbeam_vm:compiler_statistics(),
    _ = isolated(Fun),
    case sunbeam_vm:compiler_statistics() of
        #{functions := Before} -> frozen(fun() -> isolated(fun() -> found(Fun, Events, Options) end) end);
        #{} -> warm(Fun, Events, Options)
    end.

frozen(Fun) ->
    sunbeam_vm:freeze_compiler(true),
    try Fun() after sunbeam_vm:freeze_compiler(false) end.

isolated(Fun) ->
    {_, Monitor} = spawn_monitor(fun() -> exit({value, Fun()}) end),
    receive {'DOWN', Monitor, _, _, Reason} -> {value, Value} = Reason, Value end.

found(Fun, Events, Options) -> element(2, sunbeam_perf:measure(Fun, Events, Options)).

instructions(Fun, Options) -> map_get(instructions, warm(Fun, [instructions], Options)).

beside(Count, Work, Fun) ->
    Others = [spawn(Work) || _ <- lists:seq(1, Count)],
    try Fun() after [exit(Other, kill) || Other <- Others] end.

%% Tests

an_empty_fun_costs_little_test() ->
    {ok, #{source := model, runs := 1, instructions := Net, overhead := #{instructions := Overhead}}} =
        sunbeam_perf:measure(fun() -> ok end, [instructions]),
    ?assert(Net + Overhead < 100, {Net, Overhead}),
    ?assert(Net < 20, Net).

counts_are_those_of_the_plugin_test() ->
    Work = fun() -> fib(22) end,
    Measured = instructions(Work, #{}),
    Before = sunbeam_vm:instructions(),
    Work(),
    ?assertNear(sunbeam_vm:instructions() - Before, Measured, 1).

busy_neighbours_change_nothing_test() ->
    Work = fun() -> count(420_000) end,
    Alone = instructions(Work, #{}),
    Measure = fun() -> found(Work, [instructions, context_switches], #{}) end,
    #{instructions := Crowded, context_switches := Switches} = frozen(fun() -> beside(100, fun spin/0, Measure) end),
    ?assert(Switches >= 100, Switches),
    ?assertNear(Alone, Crowded, 0.1).

earlier_garbage_changes_nothing_test() ->
    Work = fun() -> length(lists:seq(1, 20_000)) end,
    After = fun(Garbage) -> _ = lists:seq(1, Garbage), map_get(instructions, found(Work, [instructions], #{})) end,
    _ = instructions(Work, #{}),
    frozen(fun() -> ?assertNear(After(1), After(30_000), 0.1) end).

phases_add_up_to_an_undisturbed_total_test() ->
    #{phases := Phases} = warm(fun mixture/0, [instructions], #{scope => machine, phases => true}),
    Counts = #{Phase => Count || Phase := #{instructions := Count} <- Phases},
    ?assertNear(instructions(fun mixture/0, #{scope => machine}), lists:sum(maps:values(Counts)), 1),
    [?assert(map_get(Phase, Counts) > 1000, Counts) || Phase <- [bifs, ets, gc, scheduler]].

each_kind_of_work_has_its_phase_test() ->
    Share = fun(Phases, #{instructions := Total, phases := Found}) ->
                    100 * lists:sum([map_get(instructions, map_get(Phase, Found)) || Phase <- Phases]) div Total
            end,
    Of = fun(Work) -> warm(Work, [instructions], #{phases => true}) end,
    Engine = case sunbeam_vm:native_code() of [] -> emulator; _ -> native end,
    ?assert(Share([Engine], Of(fun() -> fib(20) end)) > 90),
    Bytes = binary:copy(<<"abc">>, 100_000),
    ?assert(Share([bifs], Of(fun() -> erlang:md5(Bytes) end)) > 95),
    ?assert(Share([gc], Of(fun() -> [garbage_collect() || _ <- "abcdefgh"] end)) > 50),
    ?assert(Share([compiler], found(fun() -> calendar:iso_week_number({2000, 1, 1}) end, [instructions],
                                    #{phases => true})) > 0).

offspring_count_by_option_test() ->
    Work = fun() -> fib(20) end,
    Own = instructions(Work, #{}),
    Family = fun() -> isolated(fun() -> isolated(Work) end), isolated(Work) end,
    ?assert(instructions(Family, #{}) < Own div 10),
    ?assertNear(2 * Own, beside(3, fun spin/0, fun() -> instructions(Family, #{scope => offspring}) end), 10).

interrupts_are_the_machines_test() ->
    Work = fun() -> erlang:send_after(1, nobody, tick), count(200_000) end,
    Interrupts = fun(Options) ->
                         #{phases := #{interrupts := #{instructions := Count}}} =
                             found(Work, [instructions], Options#{phases => true}),
                         Count
                 end,
    ?assert(Interrupts(#{scope => machine}) > 0),
    ?assertEqual(0, Interrupts(#{scope => machine, quiet => true})),
    ?assertEqual(0, Interrupts(#{})).

quiet_mode_holds_others_back_until_it_waits_test() ->
    Turns = counters:new(1, []),
    Turn = fun Again() -> counters:add(Turns, 1, 1), erlang:yield(), Again() end,
    Passed = fun(Work, Quiet) ->
                     Counting = fun() -> Before = counters:get(Turns, 1), Work(), counters:get(Turns, 1) - Before end,
                     element(1, sunbeam_perf:measure(Counting, [instructions], #{quiet => Quiet}))
             end,
    beside(5, Turn, fun() ->
        ?assertEqual(0, Passed(fun() -> count(50_000) end, true)),
        ?assert(Passed(fun() -> count(50_000) end, false) > 50),
        ?assert(Passed(fun() -> timer:sleep(2), sys:get_state(logger) end, true) > 0)
    end).

more_events_take_more_runs_test() ->
    Events = [instructions, cycles, dc_reads, dc_read_hits, load_use_stalls],
    Work = fun() -> put(runs, [x | get(runs)]), fib(12), length(get(runs)) end,
    put(runs, []),
    {1, #{runs := 3, instructions := I, cycles := C, dc_reads := Reads}} = sunbeam_perf:measure(Work, Events),
    ?assertEqual([x, x, x], get(runs)),
    ?assert(C > I div 4 andalso I > Reads andalso Reads > 0, {C, I, Reads}),
    ?assertEqual([[dc_reads, cycles]], sunbeam_perf:runs([cycles, dc_reads, cycles])).

measurements_nest_test() ->
    Work = fun() -> fib(23) end,
    Own = instructions(Work, #{}),
    [begin
         {{_, #{runs := Runs} = Inner}, #{instructions := Outer}} =
             sunbeam_perf:measure(fun() -> sunbeam_perf:measure(Work, Events) end, [instructions]),
         ?assertEqual(Events, [Event || Event <- Events, is_map_key(Event, Inner)]),
         ?assertNear(Own, maps:get(instructions, Inner, Own), 1),
         ?assert(Outer > Own andalso Outer < 2 * Own, {Own, Outer})
     end || {Events, Runs} <- [{[instructions], 1}, {[dc_reads, dc_read_hits], 2}]].

processes_count_different_events_at_once_test() ->
    Work = fun() -> fib(22) end,
    Alone = [map_get(Event, warm(Work, [Event], #{})) || Event <- [dc_reads, dc_writes]],
    Monitors = frozen(fun() ->
        [receive {'DOWN', Monitor, _, _, Count} -> Count end
         || {_, Monitor} <- [spawn_monitor(fun() -> exit(map_get(Event, found(Work, [Event], #{}))) end)
                             || Event <- [dc_reads, dc_writes]]]
    end),
    [?assertNear(A, B, 1) || {A, B} <- lists:zip(Alone, Monitors)].

a_failed_fun_leaves_the_counters_usable_test() ->
    %% Counting opcodes retires all native code, and this loop compiles to the same code again.
    Work = fun() -> count(100_000) end,
    Before = instructions(Work, #{}),
    Everything = #{phases => true, quiet => true, scope => machine},
    [begin
         ?assertException(Class, boom, found(fun() -> erlang:raise(Class, boom, []) end, [Event], Everything)),
         {_, Monitor} = spawn_monitor(fun() -> found(fun() -> exit(self(), kill) end, [Event], Everything) end),
         receive {'DOWN', Monitor, _, _, Reason} -> ?assertEqual(killed, Reason) end
     end || {Class, Event} <- [{error, instructions}, {exit, stacks}, {throw, opcodes}]],
    Self = self(),
    Victim = spawn(fun() -> found(fun() -> Self ! inside, timer:sleep(infinity) end, [instructions], Everything) end),
    receive inside -> exit(Victim, kill) end,
    ?assertNear(Before, instructions(Work, #{}), 1).

bad_arguments_are_named_test() ->
    Fun = fun() -> ok end,
    ?assertError({unknown_event, flops, [cycles, instructions | _]}, sunbeam_perf:measure(Fun, [flops])),
    ?assertError({bad_option, scope, all}, sunbeam_perf:measure(Fun, [cycles], #{scope => all})),
    ?assertError(badarg, sunbeam_perf:measure(Fun, cycles)),
    ?assertError(badarg, sunbeam_perf:measure(fun lists:sum/1, [cycles])),
    ?assertError({needs_runs, _}, sunbeam_perf:start(self(), [instructions, opcodes])).

a_running_process_is_watched_test() ->
    Echo = spawn(fun echo/0),
    chat(Echo, 1000),
    Watch = sunbeam_perf:start(Echo, [instructions, context_switches]),
    fib(15),
    ?assertMatch(#{instructions := 0}, sunbeam_perf:read(Watch)),
    ?assertError(busy, sunbeam_perf:start(Echo, [opcodes])),
    chat(Echo, 10),
    #{instructions := Ten, context_switches := 10} = sunbeam_perf:read(Watch),
    chat(Echo, 90),
    exit(Echo, kill),
    ?assertNear(10 * Ten, map_get(instructions, sunbeam_perf:stop(Watch)), 20),
    ?assertError(badarg, sunbeam_perf:read(Watch)).

calls_opcodes_and_messages_are_exact_test() ->
    Echo = spawn(fun echo/0),
    Work = fun() -> ?MODULE:fib(10), apply(?MODULE, get(name), [7]), (get(work))(3), chat(Echo, 5) end,
    put(name, count),
    put(work, fun count/1),
    fib(20),
    #{runs := 1, calls := Calls, bif_calls := Bifs, opcodes := Opcodes, opcode_pairs := Pairs, messages := Messages} =
        found(Work, [calls, bif_calls, opcodes, opcode_pairs, messages], #{}),
    exit(Echo, kill),
    ?assertEqual(#{{fib, external} => 1, {fib, local} => 176, {count, apply} => 1, {count, 'fun'} => 1,
                   {count, local} => 10, {chat, local} => 6},
                 #{{Name, Kind} => Count || {{?MODULE, Name, _}, Kind} := Count <- Calls}),
    ?assertMatch(#{{erlang, send, 2} := 5, {erlang, '+', 2} := 88}, Bifs),
    ?assertMatch(#{send := 5, remove_message := 5}, Opcodes),
    ?assertEqual(lists:sum(maps:values(Opcodes)) - 1, lists:sum(maps:values(Pairs))),
    ?assertEqual(#{count => 5, total => 15, largest => 3, buckets => [{3, 5}]}, Messages).

collections_are_recorded_test() ->
    Work = fun() -> Kept = lists:seq(1, 1000), garbage_collect(), length(Kept) end,
    #{collections := #{major := Major, words_copied := Copied, pauses := #{instructions := Pauses}},
      phases := #{gc := #{instructions := Collecting}}} = warm(Work, [collections, instructions], #{phases => true}),
    ?assert(Major >= 1),
    ?assertMatch(#{largest := Words} when Words >= 2000 andalso Words < 2400, Copied),
    ?assertEqual(map_get(count, Copied), map_get(count, Pauses)),
    ?assertNear(Collecting, map_get(total, Pauses), 1).

stacks_share_out_the_counts_test() ->
    Bytes = binary:copy(<<"abc">>, 10_000),
    Parts = [{{?MODULE, fib, 1}, fun() -> fib(21) end},
             {{?MODULE, count, 1}, fun() -> count(100_000) end},
             {{erlang, md5, 1}, fun() -> erlang:md5(Bytes) end}],
    #{stacks := Stacks} = warm(fun() -> [Part() || {_, Part} <- Parts] end, [stacks], #{}),
    [?assertNear(instructions(Part, #{}),
                 lists:sum([Count || Stack := #{instructions := Count} <- Stacks, lists:last(Stack) =:= Function]), 25)
     || {Function, Part} <- Parts].
