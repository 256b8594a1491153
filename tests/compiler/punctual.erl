%% Prints how many instructions late a 10 ms timer is at worst, while other processes call large functions.
%% Time must follow the instruction count.
-module(punctual).
-export([main/0]).

-define(PERIOD, 10_000_000).
-define(NANOSECONDS_PER_INSTRUCTION, 8).

main() ->
    {ok, Tokens, _} = erl_scan:string("[case X rem 3 of 0 -> {X, <<X:16>>}; _ -> #{a => X} end || X <- lists:seq(1, 900)]."),
    {ok, Expressions} = erl_parse:parse_exprs(Tokens),
    ok = code:ensure_modules_loaded([unicode_util, erl_eval, erl_lint, eval_bits, erl_internal, erl_bits]),
    Ticker = spawn_link(fun() -> tick(0) end),
    Work = [fun() -> upper_cases(150_000, 0) end,
            fun() -> length([N || N <- lists:seq(1, 8000), unicode_util:gc([16#ac00 + N, 16#11a8]) =/= []]) end,
            fun() -> length(element(2, erl_eval:exprs(Expressions, []))) end],
    Results = [receive {'DOWN', Monitor, _, _, Result} -> Result end
               || {_, Monitor} <- [spawn_monitor(fun() -> exit(Fun()) end) || Fun <- Work]],
    Ticker ! {stop, self()},
    IsCompiled = lists:keymember({unicode_util, case_table, 1}, 1, sunbeam_vm:native_code()),
    receive {latest, Late} -> io:format("~w ~w ~w", [Results, IsCompiled, Late div ?NANOSECONDS_PER_INSTRUCTION]) end.

upper_cases(0, Sum) -> Sum;
upper_cases(N, Sum) -> upper_cases(N - 1, Sum + map_get(upper, unicode_util:get_case(16#3b1 + N rem 8))).

tick(Latest) ->
    Due = erlang:monotonic_time(nanosecond) + ?PERIOD,
    receive
        {stop, From} -> From ! {latest, max(Latest, erlang:monotonic_time(nanosecond) - Due)}
    after ?PERIOD div 1_000_000 ->
        tick(max(Latest, erlang:monotonic_time(nanosecond) - Due))
    end.
