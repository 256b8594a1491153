%% Tracing, and OTP's tools that are built on it.
-module(trace_tests).
-export([messages_test/0, message_specification_test/0, lives_test/0, turns_and_collections_test/0,
         global_calls_test/0, local_calls_test/0, returns_test/0, hot_code_test/0, bifs_test/0, meta_test/0,
         actions_test/0, counts_and_profiles_test/0, sessions_test/0, bad_arguments_test/0,
         dbg_test/0, cprof_test/0, eprof_test/0, tprof_test/0,
         a_killed_process_unregisters_test/0, messages_count_as_memory_test/0, a_test_changes_nothing_test/0,
         system_profile_test/0,
         saved_calls_test/0, an_action_uses_its_sessions_tracer_test/0]).
-export([double/1, outer/1, count_down/1]).

-include("check.hrl").

double(X) -> 2 * X.
outer(X) -> [double(X)].
count_down(0) -> done;
count_down(N) -> count_down(N - 1).
sum_doubles(0, Sum) -> Sum;
sum_doubles(N, Sum) -> sum_doubles(N - 1, Sum + double(N)).

%% The events of a process that runs Fun with these flags, less `trace` and with `me` for its pid.
events(Flags, Fun) ->
    {Pid, Monitor} = spawn_monitor(fun() -> receive go -> Fun() end end),
    1 = erlang:trace(Pid, true, Flags),
    Pid ! go,
    receive {'DOWN', Monitor, process, Pid, Reason} -> normal = Reason end,
    erlang:trace_pattern({'_', '_', '_'}, false, [local, meta, call_count]),
    erlang:trace_pattern({'_', '_', '_'}, false, [global]),
    Delivered = erlang:trace_delivered(all),
    receive {trace_delivered, all, Delivered} -> gather(Pid) end.

gather(Pid) ->
    receive
        Event when element(1, Event) =:= trace; element(1, Event) =:= trace_ts ->
            [list_to_tuple([case Part of Pid -> me; _ -> Part end || Part <- tl(tuple_to_list(Event))]) | gather(Pid)]
    after 0 -> []
    end.

pattern(Name, Arity, Specification, Kinds) ->
    1 = erlang:trace_pattern({?MODULE, Name, Arity}, Specification, Kinds).

messages_test() ->
    {Dead, Monitor} = spawn_monitor(fun() -> ok end),
    receive {'DOWN', Monitor, _, _, _} -> ok end,
    [{me, 'receive', go}, {me, send, {a, [1]}, me}, {me, 'receive', {a, [1]}},
     {me, send_to_non_existing_process, b, Dead}, {me, send, c, nobody}, {me, 'receive', ring}] =
        events([send, 'receive'], fun() ->
            self() ! {a, [1]},
            receive {a, _} -> Dead ! b end,
            try nobody ! c catch error:badarg -> ok end,
            erlang:send_after(1, self(), ring),
            receive ring -> ok end
        end).

message_specification_test() ->
    erlang:trace_pattern(send, [{['_', {wanted, '$1'}], [], [{message, '$1'}]}], []),
    Events = events([send], fun() -> self() ! other, self() ! {wanted, 7} end),
    erlang:trace_pattern(send, true, []),
    [{me, send, {wanted, 7}, me, 7}] = Events.

lives_test() ->
    Events = events([procs, set_on_first_spawn], fun() ->
        register(traced_parent, self()),
        Child = spawn_link(timer, sleep, [infinity]),
        {flags, [procs]} = erlang:trace_info(Child, flags),
        unlink(Child),
        Monitor = monitor(process, Child),
        exit(Child, enough),
        receive {'DOWN', Monitor, _, _, _} -> ok end
    end),
    {Own, Others} = lists:partition(fun(Event) -> element(1, Event) =:= me end, Events),
    [{me, register, traced_parent}, {me, spawn, Child, {timer, sleep, [infinity]}}, {me, link, Child},
     {me, unlink, Child}, {me, exit, normal}, {me, unregister, traced_parent}] = Own,
    [{Child, spawned, me, {timer, sleep, [infinity]}}, {Child, getting_linked, me},
     {Child, getting_unlinked, me}, {Child, exit, enough}] = Others.

turns_and_collections_test() ->
    Events = events([running, garbage_collection, monotonic_timestamp], fun() -> timer:sleep(1), garbage_collect() end),
    [{out, {timer, sleep, 1}}, {in, {timer, sleep, 1}}] = [{Tag, In} || {me, Tag, {timer, _, _} = In, _} <- Events],
    [gc_major_end, gc_major_start | _] = lists:reverse([Tag || {me, Tag, [{wordsize, _} | _], _} <- Events]),
    Times = [Time || {_, _, _, Time} <- Events],
    Times = lists:sort(Times).

global_calls_test() ->
    pattern(double, 1, true, []),
    {traced, global} = erlang:trace_info({?MODULE, double, 1}, traced),
    [{me, call, {?MODULE, double, [2]}}, {me, call, {?MODULE, double, [3]}}] =
        events([call], fun() -> [outer(?opaque(1)), ?MODULE:double(2), (?opaque(fun ?MODULE:double/1))(3)] end),
    {all, false} = erlang:trace_info({?MODULE, double, 1}, all),
    {traced, undefined} = erlang:trace_info({?MODULE, double, 9}, traced).

local_calls_test() ->
    pattern(double, 1, true, [local]),
    pattern(count_down, 1, [{['$1'], [{'<', '$1', 2}], []}], [local]),
    [{me, call, {?MODULE, double, 1}}, {me, return_to, {?MODULE, outer, 1}},
     {me, call, {?MODULE, count_down, 1}}, {me, call, {?MODULE, count_down, 1}}, {me, return_to, {?MODULE, _, 0}}] =
        events([call, arity, return_to], fun() -> put(key, {outer(?opaque(1)), count_down(?opaque(5))}) end).

returns_test() ->
    pattern(outer, 1, [{'_', [], [{exception_trace}]}], [local]),
    pattern(double, 1, [{'_', [], [{return_trace}, {message, {caller}}]}], [local]),
    [{me, call, {?MODULE, outer, [4]}}, {me, call, {?MODULE, double, [4]}, {?MODULE, outer, 1}},
     {me, return_from, {?MODULE, double, 1}, 8}, {me, return_from, {?MODULE, outer, 1}, [8]},
     {me, call, {?MODULE, outer, [a]}}, {me, call, _, _}, {me, exception_from, {?MODULE, outer, 1}, {error, badarith}}] =
        events([call], fun() -> [8] = outer(?opaque(4)), ?fails(badarith, outer(?opaque(a))) end).

%% By the time that it is traced, `double` has been compiled and inlined.
hot_code_test() ->
    Loop = fun(Times) -> Sum = Times * (Times + 1), Sum = sum_doubles(?opaque(Times), 0) end,
    Loop(20_000),
    pattern(double, 1, true, [call_count]),
    Loop(5_000),
    {call_count, 5_000} = erlang:trace_info({?MODULE, double, 1}, call_count),
    pattern(double, 1, false, [call_count]),
    Loop(20_000),
    {call_count, false} = erlang:trace_info({?MODULE, double, 1}, call_count).

bifs_test() ->
    Reverse = fun() -> "ba" = lists:reverse(?opaque("ab"), ?opaque([])) end,
    [Reverse() || _ <- lists:seq(1, 2_000)],
    1 = erlang:trace_pattern({lists, reverse, 2}, [{'_', [], [{return_trace}]}], []),
    [{me, call, {lists, reverse, ["ab", []]}}, {me, return_from, {lists, reverse, 2}, "ba"}] = events([call], Reverse).

meta_test() ->
    pattern(double, 1, [{'_', [], [{return_trace}]}], [meta]),
    [{me, call, {?MODULE, double, [1]}, {_, _, _}}, {me, return_from, _, 2, {_, _, _}}] =
        events([], fun() -> outer(?opaque(1)) end).

actions_test() ->
    pattern(double, 1, [{[1], [], [{enable_trace, send}, {message, false}]}, {[2], [], [{silent, true}]}], []),
    [{me, send, heard, me}] =
        events([call], fun() -> self() ! unheard, ?MODULE:double(1), self() ! heard, ?MODULE:double(2) end),
    {ok, {b, a}, [return_trace], []} =
        erlang:match_spec_test([a, b], [{['$1', '$2'], [], [{return_trace}, {message, {{'$2', '$1'}}}]}], trace),
    {ok, false, [], []} = erlang:match_spec_test([a], [{[b], [], []}], trace),
    {error, [_ | _]} = erlang:match_spec_test([a], [{'_', [{return_trace}], []}], trace).

counts_and_profiles_test() ->
    Me = self(),
    [pattern(Name, 1, true, [call_count, call_time, call_memory]) || Name <- [outer, count_down]],
    erlang:trace(Me, true, [call, {tracer, spawn_link(fun() -> receive after 5_000 -> ok end end)}]),
    ?opaque({[outer(N) || N <- ?opaque([1, 2, 3])], count_down(?opaque(50_000))}),
    pattern(outer, 1, pause, [call_count]),
    ?opaque(outer(?opaque(4))),
    erlang:trace(Me, false, [all]),
    Info = fun(Name, Item) -> element(2, erlang:trace_info({?MODULE, Name, 1}, Item)) end,
    {3, [{Me, 4, 8}], [{Me, 50_001, Seconds, Micros}]} =
        {Info(outer, call_count), Info(outer, call_memory), Info(count_down, call_time)},
    true = Seconds + Micros > 0,
    pattern(outer, 1, restart, [call_count, call_time]),
    {0, []} = {Info(outer, call_count), Info(outer, call_time)},
    erlang:trace_pattern({?MODULE, '_', '_'}, false, [call_count, call_time, call_memory]).

sessions_test() ->
    [{_, Weak} = First, Second] = Sessions = [trace:session_create(Name, self(), []) || Name <- [first, second]],
    Pid = spawn(fun() -> receive From -> ?MODULE:outer(1), From ! done end end),
    [1, 1] = [trace:process(Session, Pid, true, [call]) || Session <- Sessions],
    1 = trace:function(First, {?MODULE, outer, 1}, true, []),
    1 = trace:function(Second, {?MODULE, double, 1}, true, [local]),
    {[Weak], {flags, []}} = {trace:session_info({?MODULE, outer, 1}), erlang:trace_info(Pid, flags)},
    Pid ! self(),
    receive done -> ok end,
    [receive {trace, Pid, call, {?MODULE, Name, [1]}} -> ok end || Name <- [outer, double]],
    [true, true, false] = [trace:session_destroy(Session) || Session <- [First, Second, First]],
    ?fails(badarg, trace:info(First, new, flags)).

bad_arguments_test() ->
    [?fails(badarg, erlang:trace(Who, true, Flags))
     || {Who, Flags} <- [{self(), [nonsense]}, {nobody, [send]}, {self(), [{tracer, 1}]}, {self(), send}]],
    [?fails(badarg, erlang:trace_pattern(What, How, Kinds))
     || {What, How, Kinds} <- [{{'_', f, '_'}, true, []}, {send, pause, []}, {{m, f, 1}, true, [global, meta]},
                               {{m, f, 1}, [{'_', [], [{nonsense}]}], []}, {{m, f, 1}, [{'_', [], []}], [call_count]}]],
    ?fails(badarg, erlang:trace_info(self(), nonsense)).

dbg_test() ->
    {ok, _} = dbg:tracer(process, {fun(Event, Pid) -> Pid ! {seen, Event}, Pid end, self()}),
    {ok, _} = dbg:p(self(), c),
    {ok, _} = dbg:tpl(?MODULE, double, x),
    [6] = outer(?opaque(3)),
    receive {seen, {trace, _, call, {?MODULE, double, [3]}}} -> ok end,
    receive {seen, {trace, _, return_from, {?MODULE, double, 1}, 6}} -> ok end,
    dbg:stop().

cprof_test() ->
    cprof:start(?MODULE),
    count_down(?opaque(1_000)),
    cprof:pause(),
    {?MODULE, _, [{{?MODULE, count_down, 1}, 1_001} | _]} = cprof:analyse(?MODULE),
    cprof:stop().

eprof_test() ->
    {ok, done} = eprof:profile([], fun() -> count_down(?opaque(1_000)) end, {?MODULE, '_', '_'}),
    Calls = lists:last(tuple_to_list(eprof:dump_data())),
    {1_001, _} = proplists:get_value({?MODULE, count_down, 1}, Calls),
    eprof:stop().

tprof_test() ->
    {[2], {call_memory, Calls}} = tprof:profile(?MODULE, outer, [1], #{type => call_memory, report => return}),
    {?MODULE, outer, 1, [{_, 1, 2}]} = lists:keyfind(outer, 2, Calls).

a_killed_process_unregisters_test() ->
    Pid = spawn(fun() -> receive never -> ok end end),
    register(?MODULE, Pid),
    erlang:trace(Pid, true, [procs]),
    exit(Pid, kill),
    [receive {trace, Pid, Tag, Detail} -> Event = {Tag, Detail} end || Event <- [{exit, killed}, {unregister, ?MODULE}]].

take_message() -> receive Message -> Message end.

messages_count_as_memory_test() ->
    Function = {?MODULE, take_message, 0},
    {Pid, Monitor} = spawn_monitor(fun() -> receive go -> take_message() end end),
    1 = erlang:trace_pattern(Function, true, [call_memory]),
    erlang:trace(Pid, true, [call]),
    Pid ! go,
    Pid ! lists:seq(1, ?opaque(5)),
    receive {'DOWN', Monitor, process, Pid, normal} -> ok end,
    {call_memory, [{Pid, 1, 10}]} = erlang:trace_info(Function, call_memory),
    erlang:trace_pattern(Function, false, [call_memory]).

a_test_changes_nothing_test() ->
    Word = erlang:system_info(trace_control_word),
    Body = [{set_tcw, Word + 1}, {set_seq_token, label, 1}, {message, '$1'}],
    {ok, a, [], []} = erlang:match_spec_test([a], [{{'$1'}, [], Body}], trace),
    {Word, []} = {erlang:system_info(trace_control_word), seq_trace:get_token()},
    ?fails(badarg, erlang:trace_pattern(send, [{['_', '_'], [], [{caller}]}], [])).

system_profile_test() ->
    Me = self(),
    {Pid, Monitor} = spawn_monitor(fun() -> take_message(), take_message() end),
    timer:sleep(10),
    undefined = erlang:system_profile(Me, [runnable_procs, monotonic_timestamp]),
    [begin Pid ! Message, timer:sleep(10) end || Message <- [one, two]],
    receive {'DOWN', Monitor, process, Pid, normal} -> ok end,
    [receive {profile, Pid, Its, _, Time} when is_integer(Time) -> Activity = Its end || Activity <- [active, inactive, active, inactive]],
    {Me, [runnable_procs]} = erlang:system_profile(undefined, []).

saved_calls_test() ->
    {Pid, Monitor} = spawn_monitor(fun() ->
        0 = process_flag(save_calls, 5),
        _ = ?MODULE:double(?opaque(1)),
        erlang:send(self(), hello, []),
        receive hello -> ok end,
        receive after 1 -> ok end,
        exit(process_info(self(), last_calls))
    end),
    {last_calls, Calls} = receive {'DOWN', Monitor, process, Pid, Reason} -> Reason end,
    [{erlang, send, 3}, send, 'receive', timeout, {erlang, process_info, 2}] = Calls,
    {last_calls, false} = process_info(self(), last_calls),
    {module, _} = code:ensure_loaded(orddict),
    0 = process_flag(save_calls, 3),
    %% ERTS starts with the next turn.
    erlang:yield(),
    [] = orddict:new(),
    {last_calls, Later} = process_info(self(), last_calls),
    true = lists:member({orddict, new, 0}, Later),
    3 = process_flag(save_calls, 0).

an_action_uses_its_sessions_tracer_test() ->
    Tracer = spawn_link(fun() -> receive stop -> ok end end),
    Session = trace:session_create(acting, Tracer, []),
    1 = trace:function(Session, {?MODULE, double, 1}, [{'_', [], [{trace, [], [send]}]}], [meta]),
    2 = ?MODULE:double(1),
    {flags, [send]} = trace:info(Session, self(), flags),
    true = trace:session_destroy(Session),
    Tracer ! stop.
