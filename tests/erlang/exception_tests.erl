%% Exceptions, stack traces and calls, as both engines must have them.
-module(exception_tests).
-compile([export_all, nowarn_export_all]).

-include("check.hrl").

trace(Fun) ->
    try Fun() of Value -> error({no_exception, Value}) catch Class:Reason:Trace -> {Class, Reason, Trace} end.

line_of({_, _, _, Location}) -> proplists:get_value(line, Location).

only_one(1) -> ?LINE.

function_clause_shows_arguments_test() ->
    {error, function_clause, [{?MODULE, only_one, [2], _} = Frame | _]} = trace(fun() -> only_one(?opaque(2)) end),
    Line = only_one(1),
    Line = line_of(Frame).

failing_bif_leads_and_keeps_its_caller_test() ->
    {error, badarg, [{erlang, atom_to_list, [1], Location}, {?MODULE, tail_calls_bif, 1, _} | _]} =
        trace(fun() -> tail_calls_bif(?opaque(1)) end),
    [{error_info, #{module := erl_erts_errors}}] = Location.

tail_calls_bif(Term) -> atom_to_list(Term).

arithmetic_shows_operands_test() ->
    {error, badarith, [{erlang, '+', [a, 1], _}, Caller | _]} = trace(fun() -> ?opaque(a) + 1 end), Line = ?LINE,
    Line = line_of(Caller),
    ?fails(badarith, ?opaque(1) div ?opaque(0)),
    ?fails(badarith, float(?opaque(1.0e308)) * 10.0).

reasons_test() ->
    ?fails({badmatch, 2}, 1 = ?opaque(2)),
    ?fails({case_clause, 2}, case ?opaque(2) of 1 -> ok end),
    ?fails({try_clause, 2}, try ?opaque(2) of 1 -> ok after ok end),
    ?fails({badkey, b}, (?opaque(#{a => 1}))#{b := 2}),
    ?fails({badmap, 1}, (?opaque(1))#{b => 2}),
    ?fails({badfun, 1}, (?opaque(1))()),
    ?fails({badarity, {_, [1]}}, (?opaque(fun() -> ok end))(1)),
    ?fails(timeout_value, receive after ?opaque(soon) -> ok end),
    ?fails(badarg, (?opaque(1)):f()).

undefined_function_test() ->
    {error, undef, [{no_such_module, f, [1], []} | _]} = trace(fun() -> (?opaque(no_such_module)):f(1) end),
    {error, undef, [{lists, no_such, [], []} | _]} = trace(?opaque(fun lists:no_such/0)).

catch_wraps_each_class_test() ->
    1 = (catch throw(?opaque(1))),
    {'EXIT', 1} = (catch exit(?opaque(1))),
    {'EXIT', {1, [{?MODULE, _, _, _} | _]}} = (catch error(?opaque(1))).

unmatched_exception_passes_on_unchanged_test() ->
    Inner = fun() -> try raises(?opaque(exit)) catch throw:_ -> caught after put(cleaned, true) end end,
    {exit, reason, _} = trace(Inner),
    true = erase(cleaned),
    {throw, other, [{?MODULE, raises, 1, _} | _]} =
        trace(fun() -> try raises(?opaque(error)) catch error:_:Trace -> erlang:raise(throw, other, Trace) end end).

raises(exit) -> exit(reason);
raises(error) -> error(reason).

raise_checks_its_trace_test() ->
    badarg = erlang:raise(error, reason, ?opaque([not_a_frame])),
    {exit, reason, [{m, f, 0, []}]} = trace(fun() -> erlang:raise(exit, reason, ?opaque([{m, f, 0}])) end).

unwinds_a_deep_stack_test() ->
    {throw, bottom, Trace} = trace(fun() -> descend(100000) end),
    true = length(Trace) =< 8.

descend(0) -> throw(bottom);
descend(N) -> [N | descend(N - 1)].

tail_calls_use_no_stack_test() ->
    Small = fun() -> {stack_size, Words} = process_info(self(), stack_size), true = Words < 200 end,
    through_fun(10000, fun through_fun/3, Small),
    through_apply(10000, Small).

through_fun(0, _, Done) -> Done();
through_fun(N, Self, Done) -> Self(N - 1, Self, Done).

through_apply(0, Done) -> Done();
through_apply(N, Done) when N rem 2 =:= 0 -> apply(?MODULE, through_apply, ?opaque([N - 1, Done]));
through_apply(N, Done) -> (?opaque(?MODULE)):through_apply(N - 1, Done).

%% Each of these sits at the edge of an inline fast path.
arithmetic_edges_test() ->
    Max = ?opaque((1 bsl 59) - 1),
    576460752303423488 = Max + 1,
    -576460752303423489 = -Max - 2,
    576460752303423488 = (-Max - 1) div ?opaque(-1),
    1152921504606846976 = ?opaque(1 bsl 30) * ?opaque(1 bsl 30),
    288230376151711744 = ?opaque(-(1 bsl 29)) * ?opaque(-(1 bsl 29)),
    {-2, -1} = {?opaque(-7) div 3, ?opaque(-7) rem 3},
    {576460752303423488, -1, 4} = {?opaque(1) bsl ?opaque(59), ?opaque(-1) bsr ?opaque(200), ?opaque(1) bsr ?opaque(-2)},
    ?fails(badarg, element(?opaque(0), ?opaque({a}))),
    ?fails(badarg, element(?opaque(2), ?opaque({a}))).

selections_test() ->
    [a, b, d, big, float, other, other, other, other] =
        [select(?opaque(Value)) || Value <- [1, 2, 4, 1 bsl 70, 1.0, 3, 0, 5, true]].

select(1) -> a;
select(2) -> b;
select(4) -> d;
select(1 bsl 70) -> big;
select(1.0) -> float;
select(_) -> other.

applies(Module, Function, Arguments) -> apply(Module, Function, Arguments).
calls(Module, Function, Argument) -> Module:Function(Argument).

%% Often enough to be compiled.
a_tail_call_that_only_raises_keeps_its_caller_test() ->
    [begin
         {Class, x, [{?MODULE, calls, 3, _} | _]} = trace(fun() -> calls(?opaque(erlang), ?opaque(Class), x) end),
         [1] = calls(?opaque(lists), ?opaque(reverse), [1])
     end || Class <- [error, exit, throw], _ <- lists:seq(1, 200)],
    [{error, x, [{?MODULE, applies, 3, _} | _]} = trace(fun() -> applies(?opaque(erlang), ?opaque(Name), ?opaque(Arguments)) end)
     || {Name, Arguments} <- [{error, [x]}, {apply, [erlang, apply, [erlang, error, [x]]]}], _ <- lists:seq(1, 200)].
