-module(signal_tests).
-compile([export_all, nowarn_export_all]).
-include("check.hrl").
-include("messages.hrl").

selective_receive_keeps_order_test() ->
    [self() ! N || N <- lists:seq(1, 100)],
    Taken = [50, 1, 100, 2, 98, 30],
    [receive N -> ok end || N <- Taken],
    [expect(N) || N <- lists:seq(1, 100) -- Taken],
    expect_nothing().

a_fresh_reference_skips_nothing_it_should_not_test() ->
    self() ! old,
    Outer = make_ref(),
    self() ! {Outer, first},
    Inner = make_ref(),
    self() ! {Inner, second},
    self() ! new,
    receive {Inner, second} -> ok end,
    receive {Outer, first} -> ok end,
    expect(old),
    expect(new).

exit_signals_test() ->
    [begin
         {Pid, Monitor} = started(Traps),
         exit(Pid, Reason),
         Pid ! finish,
         expect({'DOWN', Monitor, process, Pid, Outcome})
     end || {Traps, Reason, Outcome} <- [{false, normal, finish},
                                         {false, {any, "term"}, {any, "term"}},
                                         {false, kill, killed},
                                         {true, kill, killed},
                                         {true, normal, {'EXIT', self(), normal}},
                                         {true, other, {'EXIT', self(), other}}]].

a_signal_to_oneself_cannot_be_caught_test() ->
    [begin
         {Pid, Monitor} = spawn_monitor(fun() -> catch exit(self(), Reason), exit(survived) end),
         expect({'DOWN', Monitor, process, Pid, Outcome})
     end || {Reason, Outcome} <- [{normal, normal}, {kill, killed}, {other, other}]].

a_killed_process_is_dead_at_once_test() ->
    {Pid, Monitor} = started(true),
    exit(Pid, kill),
    false = is_process_alive(Pid),
    expect({'DOWN', Monitor, process, Pid, killed}).

links_test() ->
    process_flag(trap_exit, true),
    [expect({'EXIT', spawn_link(fun() -> exit(Reason) end), Reason}) || Reason <- [normal, kill, {a, [b]}]],
    {Pid, Monitor} = started(false),
    link(Pid),
    link(Pid),
    unlink(Pid),
    Pid ! finish,
    expect({'DOWN', Monitor, process, Pid, finish}),
    expect_nothing(),
    link(Pid),
    expect({'EXIT', Pid, noproc}),
    process_flag(trap_exit, false),
    ?fails(noproc, link(Pid)).

a_long_chain_of_links_falls_test() ->
    process_flag(trap_exit, true),
    First = spawn_link(fun() -> chain(20_000) end),
    expect({'EXIT', First, last_link}).

chain(0) ->
    exit(last_link);
chain(Length) ->
    spawn_link(fun() -> chain(Length - 1) end),
    timer:sleep(infinity).

monitors_test() ->
    {Pid, First} = started(false),
    register(?MODULE, Pid),
    ByName = monitor(process, ?MODULE, [{tag, {gone, "now"}}]),
    Dropped = monitor(process, Pid),
    true = demonitor(Dropped, [info]),
    false = demonitor(Dropped, [info]),
    Pid ! finish,
    Node = node(),
    receive {{gone, "now"}, ByName, process, {?MODULE, Node}, finish} -> ok end,
    expect({'DOWN', First, process, Pid, finish}),
    expect({'DOWN', monitor(process, Pid), process, Pid, noproc}),
    expect({'DOWN', monitor(port, ?MODULE), port, {?MODULE, Node}, noproc}),
    true = demonitor(monitor(process, Pid), [flush]),
    expect_nothing(),
    ?fails(badarg, monitor(?opaque(colour), Pid)),
    ?fails(badarg, monitor(process, Pid, [?opaque(colour)])).

aliases_test() ->
    Alias = alias(),
    true = demonitor(Alias),
    Alias ! one,
    binary_to_term(term_to_binary(Alias)) ! two,
    expect(one),
    expect(two),
    true = unalias(Alias),
    false = unalias(Alias),
    Alias ! lost,
    Once = alias([reply]),
    Once ! three,
    Once ! lost,
    expect(three),
    make_ref() ! lost,
    expect_nothing().

aliases_of_monitors_test() ->
    {Pid, Monitor} = started(false),
    [Tied, Explicit, Once] = [monitor(process, Pid, [{alias, Mode}]) || Mode <- [demonitor, explicit_unalias, reply_demonitor]],
    demonitor(Tied),
    demonitor(Explicit),
    Tied ! lost,
    Explicit ! one,
    Once ! two,
    expect(one),
    expect(two),
    Pid ! finish,
    expect({'DOWN', Monitor, process, Pid, finish}),
    expect_nothing().

bad_destinations_test() ->
    [?fails(badarg, Destination ! lost) || Destination <- [1, "name", {name}, {1, node()}, no_such_name]],
    ?fails(badarg, erlang:send(self(), lost, [?opaque(colour)])),
    noconnect = erlang:send({name, other@node}, lost, [noconnect]).

%% A monitored process that exits with its first message as the reason.
started(Traps) ->
    Self = self(),
    Started = spawn_monitor(fun() -> process_flag(trap_exit, Traps), Self ! ready, exit(next()) end),
    expect(ready),
    Started.

a_killed_process_exits_though_others_of_the_killers_priority_spin_test() ->
    {Victim, Monitor} = spawn_monitor(fun() -> receive never -> ok end end),
    timer:sleep(1),
    process_flag(priority, high),
    Spinner = spawn_opt(fun Spin() -> Spin() end, [{priority, high}]),
    exit(Victim, ended),
    Outcome = receive {'DOWN', Monitor, process, Victim, Reason} -> Reason after 5_000 -> starved end,
    exit(Spinner, kill),
    ended = Outcome.

a_process_remembers_that_it_is_bound_test() ->
    {Pid, Monitor} = spawn_opt(fun() -> exit([process_flag(scheduler, N) || N <- [0, 1, 1]]) end, [{scheduler, 1}, monitor]),
    receive {'DOWN', Monitor, process, Pid, Before} -> [1, 0, 1] = Before end.
