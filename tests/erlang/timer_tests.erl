-module(timer_tests).
-compile([export_all, nowarn_export_all]).
-include("check.hrl").
-include("messages.hrl").

-define(HOUR, 3_600_000).

%% The time is in an X register, which another process overwrites.
a_message_does_not_end_a_sleep_test() ->
    Sleepers = [spawn_monitor(timer, sleep, [Time]) || Time <- [infinity, ?HOUR]],
    Disturb = fun(Leftover) -> [Pid ! wake || {Pid, _} <- Sleepers], spawn(erlang, is_atom, [Leftover]) end,
    [begin spawn(fun() -> ?opaque(Leftover) end), Disturb(Leftover), timer:sleep(1) end || Leftover <- [0, 1, wrong, 0]],
    [begin exit(Pid, stop), receive {'DOWN', Monitor, _, _, Reason} -> stop = Reason end end || {Pid, Monitor} <- Sleepers].

a_timeout_is_never_early_test() ->
    [true = lasting(fun() -> timer:sleep(Time) end) >= Time || Time <- [1, 30, 5]].

an_earlier_timeout_does_not_end_a_later_receive_test() ->
    erlang:send_after(1, self(), soon),
    receive soon -> ok after 40 -> expect(soon) end,
    true = lasting(fun() -> timer:sleep(80) end) >= 80.

a_short_timeout_may_follow_a_long_one_test() ->
    erlang:send_after(1, self(), soon),
    receive soon -> ok after ?HOUR -> error(late) end,
    expect_nothing().

other_messages_do_not_restart_a_timeout_test() ->
    Self = self(),
    Pest = spawn_link(fun Pester() -> Self ! noise, timer:sleep(2), Pester() end),
    timed_out = receive never -> ok after 30 -> timed_out end,
    unlink(Pest),
    exit(Pest, kill).

bad_timeouts_test() ->
    self() ! kept,
    [?fails(timeout_value, receive never -> ok after Time -> ok end) || Time <- [-1, 1.0, soon, 1 bsl 32]],
    expect(kept).

timers_fire_in_order_test() ->
    Start = erlang:monotonic_time(millisecond) + 200,
    [erlang:send_after(Start + 10 * N, self(), {tick, N}, [{abs, true}]) || N <- [3, 1, 4, 2]],
    [expect({tick, N}) || N <- [1, 2, 3, 4]],
    Timer = erlang:start_timer(0, self(), "now"),
    expect({timeout, Timer, "now"}),
    false = erlang:read_timer(Timer).

a_name_is_looked_up_when_the_timer_fires_test() ->
    erlang:send_after(200, ?MODULE, found),
    register(?MODULE, self()),
    expect(found).

cancel_test() ->
    Timer = erlang:send_after(?HOUR, self(), late),
    Left = erlang:read_timer(Timer),
    true = Left > ?HOUR div 2 andalso Left =< ?HOUR + 1,
    true = erlang:cancel_timer(Timer) =< Left,
    false = erlang:cancel_timer(Timer),
    ok = erlang:cancel_timer(Timer, [{info, false}]),
    ok = erlang:cancel_timer(Timer, [{async, true}]),
    expect({cancel_timer, Timer, false}),
    ?fails(badarg, erlang:cancel_timer(?opaque(timer))),
    ?fails(badarg, erlang:send_after(?opaque(-1), self(), never)),
    ?fails(badarg, erlang:send_after(1, ?opaque("name"), never)).

a_timer_dies_with_its_process_test() ->
    {Pid, Monitor} = spawn_monitor(fun next/0),
    Timer = erlang:send_after(?HOUR, Pid, late),
    Pid ! finish,
    expect({'DOWN', Monitor, process, Pid, normal}),
    timer:sleep(10),
    false = erlang:read_timer(Timer).

many_timers_test() ->
    Late = [erlang:send_after(?HOUR, self(), late) || _ <- lists:seq(1, 20_000)],
    [true = is_integer(erlang:cancel_timer(Timer)) || Timer <- Late],
    Numbers = lists:seq(1, 20_000),
    [erlang:send_after(N rem 50, self(), N) || N <- Numbers],
    Numbers = lists:sort([next() || _ <- Numbers]).

clocks_test() ->
    Before = erlang:system_time(second),
    {Mega, Seconds, _} = erlang:timestamp(),
    Calendar = erlang:universaltime_to_posixtime(erlang:universaltime()),
    [true = abs(Time - Before) < 60 || Time <- [Mega * 1_000_000 + Seconds, Calendar, os:system_time(1)]],
    true = erlang:unique_integer([monotonic]) < erlang:unique_integer([monotonic]),
    [?fails(badarg, erlang:monotonic_time(Unit)) || Unit <- [0, -1, fortnight]].

calendar_test() ->
    [begin
         Time = erlang:posixtime_to_universaltime(Seconds),
         Seconds = erlang:universaltime_to_posixtime(Time)
     end || {Seconds, Time} <- [{0, {{1970, 1, 1}, {0, 0, 0}}},
                                {-1, {{1969, 12, 31}, {23, 59, 59}}},
                                {951_782_400, {{2000, 2, 29}, {0, 0, 0}}},
                                {1 bsl 32, {{2106, 2, 7}, {6, 28, 16}}}]],
    ?fails(badarg, erlang:universaltime_to_posixtime(?opaque({{2100, 2, 29}, {0, 0, 0}}))).

lasting(Fun) ->
    element(1, timer:tc(Fun, millisecond)).
