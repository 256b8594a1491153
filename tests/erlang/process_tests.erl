-module(process_tests).
-compile([export_all, nowarn_export_all]).
-include("check.hrl").
-include("messages.hrl").

spawn_test() ->
    Self = self(),
    Term = {lists:seq(1, 1000), binary:copy(<<"x">>, 1000), #{a => 1.5}},
    Child = spawn(fun() -> Self ! {self(), Term} end),
    expect({Child, Term}),
    spawn(erlang, send, [Self, Term]),
    expect(Term),
    ?fails(badarg, spawn(?opaque(not_a_fun))),
    ?fails(badarg, spawn(erlang, self, ?opaque([a | b]))),
    ?fails(badarg, spawn_opt(fun idle/0, [?opaque(colour)])),
    ?fails(badarg, spawn_opt(fun idle/0, [{priority, ?opaque(urgent)}])).

spawn_options_test() ->
    Options = [link, {monitor, [{tag, gone}]}, {priority, low}, {fullsweep_after, 3}, {min_heap_size, 233}],
    {Pid, Monitor} = spawn_opt(?MODULE, idle, [], Options),
    Self = self(),
    [{priority, low}, {fullsweep_after, 3}, {links, [Self]}, {monitored_by, [Self]}, {parent, Self},
     {initial_call, {?MODULE, idle, 0}}] =
        process_info(Pid, [priority, fullsweep_after, links, monitored_by, parent, initial_call]),
    Pid ! stop,
    expect({gone, Monitor, process, Pid, normal}).

spawn_request_test() ->
    Request = spawn_request(fun() -> ok end, [monitor, {reply_tag, started}]),
    {started, Request, ok, Pid} = next(),
    expect({'DOWN', Request, process, Pid, normal}),
    false = spawn_request_abandon(Request),
    expect({spawn_reply, spawn_request(fun idle/0, [colour]), error, badopt}).

information_test() ->
    Pid = spawn(fun() -> put(key, [value]), idle() end),
    Pid ! {unread, 1},
    await(Pid, status, waiting),
    [{messages, [{unread, 1}]}, {message_queue_len, 1}, {dictionary, [{key, [value]}]}, {{dictionary, key}, [value]},
     {current_function, {?MODULE, idle, 0}}, {initial_call, {erlang, apply, 2}}, {registered_name, []}] =
        process_info(Pid, [messages, message_queue_len, dictionary, {dictionary, key}, current_function,
                           initial_call, registered_name]),
    [] = process_info(Pid, registered_name),
    register(?MODULE, Pid),
    [{registered_name, ?MODULE}, {current_function, _} | _] = process_info(Pid),
    {status, running} = process_info(self(), status),
    true = lists:member(Pid, processes()),
    stop(Pid),
    undefined = process_info(Pid, status),
    ?fails(badarg, process_info(Pid, ?opaque(colour))).

names_test() ->
    Pid = spawn(fun idle/0),
    true = register(?MODULE, Pid),
    ?fails(badarg, register(?MODULE, self())),
    ?fails(badarg, register(another_name, Pid)),
    ?fails(badarg, register(?opaque(undefined), self())),
    true = lists:member(?MODULE, registered()),
    stop(Pid),
    undefined = whereis(?MODULE),
    ?fails(badarg, ?MODULE ! lost),
    lost = {?MODULE, node()} ! lost,
    ?fails(badarg, unregister(?MODULE)).

dictionary_test() ->
    Keys = [Key || N <- lists:seq(1, 500), Key <- [N, float(N), {N}, integer_to_binary(N)]],
    [undefined = put(Key, [Key]) || Key <- Keys],
    garbage_collect(),
    {Erased, Kept} = lists:split(1000, Keys),
    [[Key] = erase(Key) || Key <- Erased],
    [undefined = get(Key) || Key <- Erased],
    [[Key] = get(Key) || Key <- Kept],
    [{500}] = get_keys([{500}]),
    Expected = maps:from_list([{Key, [Key]} || Key <- Kept]),
    Expected = maps:from_list(erase()),
    [] = get().

flags_test() ->
    false = process_flag(trap_exit, true),
    normal = process_flag(priority, high),
    high = process_flag(priority, normal),
    #{size := 0} = process_flag(max_heap_size, #{size => 1 bsl 20, kill => false}),
    {max_heap_size, #{size := 1 bsl 20, kill := false}} = process_info(self(), max_heap_size),
    ?fails(badarg, process_flag(trap_exit, ?opaque(perhaps))),
    ?fails(badarg, process_flag(?opaque(colour), red)).

heap_limit_test() ->
    Grow = fun Grow(List) -> Grow([List | List]) end,
    {Pid, Monitor} =
        spawn_opt(fun() -> Grow([]) end, [monitor, {max_heap_size, #{size => 10_000, error_logger => false}}]),
    expect({'DOWN', Monitor, process, Pid, killed}).

busy_processes_starve_no_one_test() ->
    Spinner = spawn(fun Spin() -> Spin() end),
    Self = self(),
    spawn_opt(fun() -> Self ! low_priority_ran end, [{priority, low}]),
    expect(low_priority_ran),
    stop(Spinner).

hibernate_test() ->
    Self = self(),
    Pid = spawn(fun() -> put(kept, lists:seq(1, 3)), catch erlang:hibernate(?MODULE, woken, [Self, {a, "b"}]) end),
    await(Pid, current_function, {erlang, hibernate, 3}),
    Pid ! wake,
    expect({wake, {a, "b"}, [1, 2, 3]}).

woken(Parent, Argument) ->
    Parent ! {next(), Argument, get(kept)}.

suspend_test() ->
    Self = self(),
    Pid = spawn(fun() -> Self ! next() end),
    true = erlang:suspend_process(Pid),
    false = erlang:suspend_process(Pid, [unless_suspending]),
    {suspending, [{Pid, 1, 0}]} = process_info(Self, suspending),
    Pid ! echo,
    expect_nothing(),
    {status, suspended} = process_info(Pid, status),
    true = erlang:resume_process(Pid),
    expect(echo),
    ?fails(badarg, erlang:suspend_process(Self)).

the_exit_of_a_suspender_resumes_test() ->
    Pid = spawn(fun idle/0),
    {Suspender, Monitor} = spawn_monitor(fun() -> erlang:suspend_process(Pid) end),
    expect({'DOWN', Monitor, process, Suspender, normal}),
    await(Pid, status, waiting),
    stop(Pid).

messages_survive_collections_test() ->
    Pid = spawn(fun idle/0),
    Messages = [{N, lists:seq(1, N rem 20), binary:copy(<<N>>, N)} || N <- lists:seq(1, 200)],
    [begin Pid ! Message, true = garbage_collect(Pid, [{type, minor}]) end || Message <- Messages],
    true = garbage_collect(Pid),
    {messages, Messages} = process_info(Pid, messages),
    stop(Pid),
    false = garbage_collect(Pid).

identifiers_as_text_test() ->
    Self = self(),
    Self = list_to_pid(pid_to_list(Self)),
    Reference = make_ref(),
    Reference = list_to_ref(ref_to_list(Reference)),
    "#Port<0.5>" = port_to_list(list_to_port("#Port<0.5>")),
    [?fails(badarg, list_to_pid(Text)) || Text <- ["", "<0.1>", "<0.1.0", "<0.a.0>", "<0.1.0.0>"]].

the_node_describes_itself_test() ->
    ?OTP_RELEASE = list_to_integer(erlang:system_info(otp_release)),
    8 = erlang:system_info(wordsize),
    true = erlang:system_info(process_count) > 1,
    ?fails(badarg, erlang:system_info(?opaque(colour))),
    [{total, Total}, {processes, Processes}, {system, System}] = erlang:memory([total, processes, system]),
    Total = Processes + System,
    {Before, _} = statistics(reductions),
    lists:foreach(fun(_) -> ok end, lists:seq(1, 10_000)),
    erlang:yield(),
    true = element(1, statistics(reductions)) >= Before + 10_000.

many_processes_test() ->
    Monitors = [spawn_monitor(fun idle/0) || _ <- lists:seq(1, 20_000)],
    [Pid ! stop || {Pid, _} <- Monitors],
    Sorted = lists:sort(Monitors),
    Sorted = lists:sort([{Pid, Monitor} || _ <- Monitors, {'DOWN', Monitor, process, Pid, normal} <- [next()]]).

idle() ->
    receive stop -> ok end.

stop(Pid) ->
    Monitor = monitor(process, Pid),
    exit(Pid, kill),
    receive {'DOWN', Monitor, process, Pid, _} -> ok end.

await(Pid, Item, Value) ->
    case process_info(Pid, Item) of
        {Item, Value} -> ok;
        {Item, _} -> timer:sleep(1), await(Pid, Item, Value)
    end.

a_system_task_waits_for_its_priority_test() ->
    Other = spawn_link(fun() -> receive stop -> ok end end),
    Old = process_flag(priority, high),
    ok = erts_internal:request_system_task(Other, low, {garbage_collect, patient, major}),
    ok = erts_internal:request_system_task(Other, high, {garbage_collect, urgent, major}),
    expect({garbage_collect, urgent, true}),
    expect({garbage_collect, patient, true}),
    process_flag(priority, Old),
    Other ! stop.
