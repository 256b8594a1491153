%% Stand-in for the few `test_server` calls that the conformance suites make.
-module(test_server).
-compile([export_all, nowarn_export_all]).

lookup_config(Key, Config) -> proplists:get_value(Key, Config).
timetrap_scale_factor() -> 1.
timetrap(_) -> make_ref().
timetrap_cancel(_) -> ok.
seconds(N) -> trunc(N * 1000).
minutes(N) -> seconds(N * 60).
sleep(Time) -> ct:sleep(Time).
comment(_) -> ok.
is_cover() -> false.
is_debug() -> false.
is_valgrind() -> false.
is_asan() -> false.
memory_checker() -> none.
is_release_available(_) -> false.

messages_get() -> receive M -> [M | messages_get()] after 0 -> [] end.
temp_name(Stem) -> Stem ++ integer_to_list(erlang:unique_integer([positive])).
do_times(N, Fun) -> lists:foreach(fun(_) -> Fun() end, lists:seq(1, N)).
do_times(N, M, F, A) -> do_times(N, fun() -> apply(M, F, A) end).
timecall(M, F, A) -> {Us, Value} = timer:tc(M, F, A), {Us / 1.0e6, Value}.

m_out_of_n(0, _, _) -> ok;
m_out_of_n(M, N, _) when M > N -> exit({m_out_of_n_failed, M});
m_out_of_n(M, N, Fun) ->
    Left = try Fun() of _ -> M - 1 catch _:_ -> M end,
    m_out_of_n(Left, N - 1, Fun).

%% No other node is ever started.
peer_name(_, _) -> exit({skip, needs_peer}).
start_peer(_, _, _) -> exit({skip, needs_peer}).
start_peer(_, _, _, _, _) -> exit({skip, needs_peer}).
start_node(_, _, _) -> exit({skip, needs_peer}).
