%% Aims at what the native compiler guesses, leaves out and must put back. Each test first makes its code hot
%% with ordinary values, and then gives it others.
-module(native_tests).
-export([words_like_no_term_test/0, landing_test/0, large_records_test/0, short_binaries_test/0, loose_equality_test/0, nested_messages_test/0,
         arithmetic_test/0, overflow_in_a_loop_test/0, comparison_test/0, type_tests_test/0, floats_test/0,
         virtual_objects_test/0, select_test/0, many_arguments_test/0, many_live_values_test/0, funs_test/0,
         catching_test/0, stack_trace_test/0, deep_recursion_test/0, garbage_on_return_test/0, bits_test/0,
         receive_test/0, preemption_test/0, reload_test/0, maps_and_records_test/0,
         construction_test/0, retired_while_waiting_test/0, order_of_tuples_and_atoms_test/0]).

-include("check.hrl").

-define(SMALL_MAX, (1 bsl 59 - 1)).
-define(SMALL_MIN, (-1 bsl 59)).

-record(point, {x = 0, y = 0, z = 0}).

heat(Fun) -> heat(Fun, 1000).

heat(_, 0) -> ok;
heat(Fun, N) -> _ = Fun(N), heat(Fun, N - 1).

outcome(Fun) ->
    try Fun() catch error:Reason -> {error, Reason} end.

numbers() ->
    Edges = [1 bsl 27, 1 bsl 28, 1 bsl 31, 1 bsl 32, 1 bsl 58, 1 bsl 59, 1 bsl 64],
    [0, 1, -1, 2, 7, -7, 59, 60, 64, 0.0, -0.0, 2.0, -2.5, 1.0e308] ++ [S * E + D || E <- Edges, S <- [1, -1], D <- [0, -1]].

terms() ->
    [0, 5, 5.0, 1 bsl 70, a, true, false, [], [a], "5", {}, {a}, {a, 1}, {a, 1.0}, #{}, #{a => 1}, <<>>, <<"a">>, <<1:3>>,
     binary:copy(<<"a">>, 100), self(), make_ref(), list_to_port("#Port<0.0>"), fun heat/1, fun lists:sum/1].

%% The BIF, called by name, is the oracle for the operator.
agree(Operators, Values) ->
    [begin
         heat(fun(N) -> outcome(fun() -> Fun(N, 3) end) end),
         [{Name, A, B, true} = {Name, A, B, outcome(fun() -> Fun(A, B) end) =:= outcome(fun() -> apply(erlang, ?opaque(Name), [A, B]) end)}
          || A <- Values, B <- Values, not (lists:member(Name, ['bsl', 'bsr']) andalso is_integer(B) andalso abs(B) > 100)]
     end || {Name, Fun} <- Operators].

-define(operator(Op), {list_to_atom(??Op), fun(A, B) -> A Op B end}).

%% 60 is the word that stands for no term, and here it is a size, some data and an offset.
words_like_no_term_test() ->
    Whole = ?opaque(<<0:60, 5:4>>),
    heat(fun(N) ->
             {60, <<_:64, 60:64>>} = {bit_size(?opaque(<<N:59, N:1>>)), ?opaque(<<N:32, N:32, 0:56, 60:8>>)},
             <<_:60, Rest/bits>> = Whole,
             <<5:4>> = ?opaque(Rest)
         end).

arithmetic_test() ->
    agree([?operator(+), ?operator(-), ?operator(*), ?operator(/), ?operator(div), ?operator(rem), ?operator(band),
           ?operator(bor), ?operator(bxor), ?operator(bsl), ?operator(bsr)], [a | numbers()]),
    WithConstants = fun(A) -> {A * 31, A * -8, A div 8, A rem 8, A rem 1000003, A bsl 7, A bsr 3, -A, bnot A, abs(A), 1 - A} end,
    heat(WithConstants),
    [begin
         Expected = [apply(erlang, ?opaque(Name), Arguments)
                     || {Name, Arguments} <- [{'*', [A, 31]}, {'*', [A, -8]}, {'div', [A, 8]}, {'rem', [A, 8]},
                                              {'rem', [A, 1000003]}, {'bsl', [A, 7]}, {'bsr', [A, 3]}, {'-', [A]},
                                              {'bnot', [A]}, {abs, [A]}, {'-', [1, A]}]],
         Expected = tuple_to_list(WithConstants(A))
     end || A <- numbers(), is_integer(A)].

count_up(0, Sum, _) -> Sum;
count_up(N, Sum, Step) -> count_up(N - 1, Sum + Step, Step).

overflow_in_a_loop_test() ->
    5000 = count_up(5000, ?opaque(0), 1),
    ?SMALL_MAX + 2000 = count_up(5000, ?opaque(?SMALL_MAX - 3000), 1),
    ?SMALL_MIN - 2000 = count_up(5000, ?opaque(?SMALL_MIN + 3000), -1),
    2500.0 = count_up(5000, 0, ?opaque(0.5)).

comparison_test() ->
    agree([?operator(<), ?operator(=<), ?operator(>), ?operator(>=), ?operator(==), ?operator(/=), ?operator(=:=),
           ?operator(=/=), ?operator(and), ?operator(or), {min, fun(A, B) -> min(A, B) end}, {max, fun(A, B) -> max(A, B) end},
           {element, fun(A, B) -> element(A, B) end}, {is_map_key, fun(A, B) -> is_map_key(A, B) end},
           {map_get, fun(A, B) -> map_get(A, B) end}, {is_function, fun(A, B) -> is_function(A, B) end}],
          [1, 2, -1 | terms()]).

-define(unary(Name), {Name, fun(A) -> Name(A) end}).

type_tests_test() ->
    [begin
         heat(fun(N) -> outcome(fun() -> Fun(N) end) end),
         [{Name, A, true} = {Name, A, outcome(fun() -> Fun(A) end) =:= outcome(fun() -> apply(erlang, ?opaque(Name), [A]) end)}
          || _ <- lists:seq(1, 30), A <- terms()]
     end || {Name, Fun} <- [?unary(is_atom), ?unary(is_binary), ?unary(is_bitstring), ?unary(is_boolean), ?unary(is_float),
                            ?unary(is_function), ?unary(is_integer), ?unary(is_list), ?unary(is_map), ?unary(is_number),
                            ?unary(is_pid), ?unary(is_port), ?unary(is_reference), ?unary(is_tuple), ?unary(hd), ?unary(tl),
                            ?unary(length), ?unary(tuple_size), ?unary(byte_size), ?unary(bit_size), ?unary(map_size),
                            ?unary(float), ?unary(abs), ?unary(trunc)]].

norm(X, Y) when is_float(X) -> math:sqrt(X * X + Y * Y) / (X - Y).

hidden_overflow(X) when is_float(X) -> 1.0 / (X * X).

floats_test() ->
    heat(fun(N) -> {norm(float(N), 0.5), hidden_overflow(float(N))} end),
    -5.0 = norm(?opaque(3.0), ?opaque(4.0)),
    -5.0 = norm(?opaque(3.0), ?opaque(4)),
    ?fails(badarith, norm(?opaque(1.0e200), 1.0)),
    ?fails(badarith, norm(?opaque(2.0), 2.0)),
    ?fails(badarith, norm(?opaque(2.0), ?opaque(a))),
    ?fails(badarith, hidden_overflow(?opaque(1.0e200))).

wrap(A, B) -> {pair, [A | {B, A * 1.5}], fun() -> B end}.

unwrap(A, B) ->
    Wrapped = wrap(A, B),
    Sum = A + B,
    {pair, [First | {_, Float}], Fun} = Wrapped,
    {Sum, First, Float + 1, Fun()}.

virtual_objects_test() ->
    heat(fun(N) -> unwrap(N, ?opaque(N)) end),
    {?SMALL_MAX + 2, 2, 4.0, ?SMALL_MAX} = unwrap(?opaque(2), ?opaque(?SMALL_MAX)).

classify(Key) ->
    case Key of
        1 -> a; 2 -> b; 3 -> a; 4 -> c; 6 -> d; 7 -> e; 8 -> f; 10 -> g; 11 -> b; -2 -> h; 1000 -> i; 1 bsl 80 -> j;
        one -> k; two -> l; three -> m; four -> n; five -> o; six -> p;
        {} -> q; {_} -> r; {_, _} -> s; {_, _, _} -> t; {_, _, _, _} -> u; {_, _, _, _, _, _} -> v;
        _ -> other
    end.

select_test() ->
    Cases = [{1, a}, {2, b}, {3, a}, {4, c}, {5, other}, {6, d}, {7, e}, {8, f}, {9, other}, {10, g}, {11, b}, {12, other},
             {0, other}, {-2, h}, {1000, i}, {1 bsl 80, j}, {1.0, other}, {one, k}, {two, l}, {three, m}, {four, n},
             {five, o}, {six, p}, {seven, other}, {{}, q}, {{1}, r}, {{1, 2}, s}, {{1, 2, 3}, t}, {{1, 2, 3, 4}, u},
             {{1, 2, 3, 4, 5}, other}, {{1, 2, 3, 4, 5, 6}, v}, {[], other}],
    heat(fun(_) -> [Class = classify(Key) || {Key, Class} <- ?opaque(Cases)] end).

rotate(0, A, B, C, D, E, F, G, H, I, J, K) -> [A, B, C, D, E, F, G, H, I, J, K];
rotate(N, A, B, C, D, E, F, G, H, I, J, K) when N rem 5 =:= 0 -> lists:reverse(lists:reverse(rotate(N - 1, B, C, D, E, F, G, H, I, J, K, A)));
rotate(N, A, B, C, D, E, F, G, H, I, J, K) -> rotate(N - 1, B, C, D, E, F, G, H, I, J, K, A).

many_arguments_test() ->
    [{3}, {4}, {5}, {6}, {7}, {8}, {9}, {10}, {11}, {1}, {2}] =
        apply(fun rotate/12, [11 * 500 + 2 | [{N} || N <- lists:seq(1, ?opaque(11))]]).

spread(Tuple) ->
    {A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X} = Tuple,
    {A1, B1, C1, D1, E1, F1, G1, H1, I1, J1, K1, L1} = {A + B, B + C, C + D, D + E, E + F, F + G, G + H, H + I, I + J, J + K, K + L, L + M},
    Copy = lists:duplicate(20, [A1]),
    {length(Copy), [X, W, V, U, T, S, R, Q, P, O, N, M, L, K, J, I, H, G, F, E, D, C, B, A], A1 + B1 + C1 + D1 + E1 + F1 + G1 + H1 + I1 + J1 + K1 + L1}.

many_live_values_test() ->
    [heat(fun(_) ->
              List = [Base + N || N <- lists:seq(1, 24)],
              Expected = {20, lists:reverse(List), 24 * Base + 168},
              Expected = spread(list_to_tuple(List))
          end) || Base <- [0, 1 bsl 58, 1 bsl 70]].

funs_test() ->
    [A, B, C, D, E, F, G, H, I] = ?opaque(lists:seq(1, 9)),
    Funs = [fun(X) -> X end, fun(X) -> X + A end, fun(X) -> [X, A, B, C, D, E, F, G, H, I] end, fun erlang:abs/1, fun lists:flatten/1],
    Call = fun(Fun, X) -> {Fun(X)} end,
    heat(fun(N) -> Next = N + 1, [{N}, {Next}, {[N, 1, 2, 3, 4, 5, 6, 7, 8, 9]}, {N}] = [Call(Fun, N) || Fun <- lists:droplast(Funs)] end),
    {[1]} = Call(lists:last(Funs), [[1]]),
    ?fails({badfun, a}, Call(?opaque(a), 1)),
    ?fails({badarity, {_, [1]}}, Call(?opaque(fun() -> ok end), 1)),
    ?fails(undef, Call(?opaque(fun no_such_module:f/1), 1)).

risky(N) when N rem 3 =:= 0 -> throw({thrown, N});
risky(N) when N rem 3 =:= 1 -> binary_to_atom(N);
risky(N) -> N.

descend(0, N) -> risky(N);
descend(Depth, N) -> hd([descend(Depth - 1, N) | ?opaque([])]).

guarded(N) ->
    Kept = [N],
    Inner = try descend(N rem 4, N) catch throw:{thrown, N} -> caught after put(last, N) end,
    {Inner, Kept}.

catching_test() ->
    heat(fun(N) ->
             case {N rem 3, catch guarded(N), get(last)} of
                 {0, {caught, [N]}, N} -> ok;
                 {1, {'EXIT', {badarg, _}}, N} -> ok;
                 {2, {N, [N]}, N} -> ok
             end
         end).

outer(X) -> {middle(X)}.
middle(X) -> [inner(X)].
inner(X) -> atom_to_list(X).

stack_trace_test() ->
    Line = ?LINE - 5,
    heat(fun(_) -> outer(?opaque(a)) end),
    {'EXIT', {badarg, [{erlang, atom_to_list, [1], _} | Frames]}} = (catch outer(?opaque(1))),
    [{inner, 2}, {middle, 1}, {outer, 0} | _] = [{Name, proplists:get_value(line, Place, 0) - Line} || {_, Name, _, Place} <- Frames].

build(0) -> [];
build(N) -> Item = {N, N * 0.5}, [Item | build(N - 1)].

deep_recursion_test() ->
    {5000050000, 2500025000.0} = lists:foldr(fun({N, F}, {Ns, Fs}) -> {Ns + N, Fs + F} end, {0, 0.0}, build(?opaque(100000))).

factorial(0) -> 1;
factorial(N) -> N * factorial(N - 1).

garbage_on_return_test() ->
    Big = factorial(?opaque(6000)),
    {total_heap_size, Words} = process_info(self(), total_heap_size),
    6000 = Big div factorial(5999),
    %% ERTS keeps such garbage until the recursion has ended.
    true = Words < 2_500_000 orelse code:which(sunbeam_vm) =:= non_existing.

fields(<<A:3, B:13/signed, C:32/little-signed, 5:4, D:52, E:64, Size:4, F:Size/binary, G/utf8, H:32/float, "a long marker", Rest/bits>>) ->
    {A, B, C, D, E, F, G, H, Rest};
fields(_) -> other.

bits_test() ->
    Check = fun(Offset, G) ->
                Whole = <<0:Offset, 6:3, -77:13, -123456:32/little, 5:4, (1 bsl 51 + 9):52, -1:64, 2:4, "hi", G/utf8, 1.5:32/float, "a long marker", 1:2>>,
                <<_:Offset, Bits/bits>> = ?opaque(Whole),
                {6, -77, -123456, 1 bsl 51 + 9, 1 bsl 64 - 1, <<"hi">>, G, 1.5, <<1:2>>} = fields(Bits),
                <<Short:100/bits, _/bits>> = Bits,
                other = fields(Short)
            end,
    heat(fun(_) -> Check(0, $a) end),
    heat(fun(N) -> Check(N rem 16, N * 37) end).

echo(Count) ->
    receive
        {From, Tag, Value} -> From ! {Tag, Value}, echo(Count + 1);
        {From, stop} -> From ! {count, Count}
    end.

receive_test() ->
    Echo = spawn_link(fun() -> echo(0) end),
    self() ! unrelated,
    heat(fun(N) ->
             Tag = make_ref(),
             Echo ! {self(), Tag, [N]},
             receive {Tag, [N]} -> ok after 60000 -> error(timeout) end,
             receive never -> error(never) after N div 995 -> ok end
         end),
    Echo ! {self(), stop},
    receive {count, 1000} -> ok end,
    receive unrelated -> ok end.

spin(N) -> spin(N band 255 + 1).

preemption_test() ->
    Spinner = spawn(fun() -> spin(0) end),
    [erlang:yield() || _ <- lists:seq(1, 20)],
    {current_function, {?MODULE, spin, 1}} = process_info(Spinner, current_function),
    exit(Spinner, kill).

load_version(Value) ->
    Forms = [{attribute, 1, module, native_tests_version}, {attribute, 1, export, [{value, 0}]},
             {function, 1, value, 0, [{clause, 1, [], [], [{integer, 1, Value}]}]}],
    {ok, Module, Beam} = compile:forms(Forms),
    code:purge(Module),
    {module, Module} = code:load_binary(Module, "generated", Beam).

%% Each frame reads the version before and after the calls under it.
versions(0, Action) -> Action(), [];
versions(N, Action) ->
    Before = native_tests_version:value(),
    Rest = versions(N - 1, Action),
    [{Before, native_tests_version:value()} | Rest].

reload_test() ->
    load_version(1),
    [{1, 1}] = lists:usort(versions(2000, fun() -> ok end)),
    [{1, 2}] = lists:usort(versions(2000, fun() -> load_version(2) end)),
    [{2, 2}] = lists:usort(versions(2000, fun() -> ok end)).

step(#{count := Count, point := Point} = State, Key) ->
    State#{count := Count + 1, point := setelement(4, Point#point{x = Count}, Key), Key => true}.

maps_and_records_test() ->
    Final = lists:foldl(fun(Key, State) -> step(State, Key rem 50) end, #{count => 0, point => #point{}}, lists:seq(1, 2001)),
    #{count := 2001, point := #point{x = 2000, y = 0, z = 1}, 49 := true} = Final,
    52 = map_size(Final),
    ?fails(function_clause, step(?opaque(#{count => 0}), a)),
    ?fails({badrecord, a}, step(?opaque(#{count => 0, point => a}), a)).

packed(A, B) -> <<A:3, B:13, "ab", A:32/little, B:64, A/utf8, B:7>>.

appended(Acc, A, B) -> <<Acc/binary, A, B:24/little, "!", B:64>>.

mixed(A, Bits) -> <<A:4, 1:1, Bits/bits, A:12, A:16/little>>.

%% Sizes that are known only at run time keep these from being built in line.
construction_test() ->
    [S3, S4, S7, S8, S12, S13, S16, S24, S32, S64] = ?opaque([3, 4, 7, 8, 12, 13, 16, 24, 32, 64]),
    Check = fun(A, B, Acc) ->
                Packed = <<A:S3, B:S13, "ab", A:S32/little, B:S64, (unicode:characters_to_binary([A]))/binary, B:S7>>,
                Packed = packed(A, B),
                Mixed = <<A:S4, 1:1, Packed/bits, A:S12, A:S16/little>>,
                Mixed = mixed(A, Packed),
                Longer = appended(Acc, A, B),
                Sibling = appended(Acc, A + 1, B),
                Longer = iolist_to_binary([Acc, <<A:S8, B:S24/little, "!", B:S64>>]),
                Sibling = iolist_to_binary([Acc, <<(A + 1):S8, B:S24/little, "!", B:S64>>]),
                Longer
            end,
    lists:foldl(fun(N, Acc) -> Check(N rem 128, (N - 500) * 987654321987, Acc) end, <<>>, lists:seq(1, 1000)),
    Check(1000, -1 bsl 70, <<"a">>),
    ?fails(badarg, appended(?opaque(<<1:3>>), 1, 1)),
    ?fails(badarg, packed(?opaque(a), 1)),
    Words = lists:seq(1, 3000),
    Words = [Word || <<Word:16>> <= << <<Word:16>> || Word <- ?opaque(Words) >>].

waiter() -> receive stop -> exit({stopped, self()}); again -> waiter() end.

%% The waiter's code is retired, and it wakes to a full heap, with this process's list left in X0.
retired_while_waiting_test() ->
    {Waiter, Monitor} = spawn_monitor(fun waiter/0),
    heat(fun(_) -> Waiter ! again, erlang:yield() end),
    [1 = erlang:trace_pattern({?MODULE, waiter, 0}, IsOn, [local]) || IsOn <- [true, false]],
    true = garbage_collect(Waiter),
    Waiter ! stop,
    Mine = lists:seq(1, 10),
    Bytes = term_to_binary(Mine),
    receive {'DOWN', Monitor, _, _, Reason} -> {stopped, Waiter} = Reason end,
    Mine = binary_to_term(Bytes).

%% Each group is below the next, and its members are equal without being the same object.
order_of_tuples_and_atoms_test() ->
    Copy = fun(Term) -> binary_to_term(term_to_binary(Term)) end,
    Groups = [[?SMALL_MIN], [1, 1.0], [?SMALL_MAX], [''], [a], ['a\0'], [abcdefgh], [abcdefghi], [abcdefgi], ['\x{e9}'],
              ['\x{100}'], [{}], [{?SMALL_MIN}], [{?SMALL_MAX}], [{abcdefgh}], [{abcdefgi}], [{1, z}, {1.0, z}], [{a, 2}],
              [{{}, 1}], [{{}, 2}], [{{m, 1}, {m, 2}}, {{m, 1.0}, {m, 2}}], [{{m, 1}, {m, 3}}], [{{m, 1}, {m, {1}}}],
              [{{m, 1}, {m, {2}}}], [{{m, 1}, {m, 1, 1}}], [{{n, 0}, 0}], [{[], 0}], [{"a", 0}], [{"a", 1}], [{<<"a">>, 0}],
              [{<<"a">>, 1}], [{0, 0, 0, 0, 0, 0, 1}], [{0, 0, 0, 0, 0, 0, 2}], [{0, 0, 0, 0, 0, 0, 0, 1}],
              [{0, 0, 0, 0, 0, 0, 0, 2}], [#{}], [[]], [[a]], [<<>>]],
    Ranked = [{Rank, Term} || {Rank, Group} <- lists:enumerate(Groups), Member <- Group, Term <- [Member, Copy(Member)]],
    Order = ?opaque(fun(A, B) -> {A < B, A == B, A >= B} end),
    [{A, B, true} = {A, B, Order(A, B) =:= {I < J, I =:= J, I >= J}} || {I, A} <- Ranked, {J, B} <- Ranked].

raise(none, N) -> N;
raise(Class, N) -> erlang:raise(Class, {reason, N}, [{raised, here, N, []}]).

forever(N) -> throw(N).

%% Handlers that run often are native code too, and what lived across the call must be there.
landing_test() ->
    heat(fun(N) ->
             {Class, Kept} = {element(N rem 4 + 1, {none, throw, error, exit}), {N, N * 0.5}},
             Outcome = try [raise(Class, N)] catch C:R:Trace -> {C, R, Trace, Kept} end,
             Caught = (catch [raise(Class, N)]),
             case Class of
                 none -> {[N], [N]} = {Outcome, Caught};
                 _ -> {Class, {reason, N}, [{raised, here, N, []}], Kept} = Outcome
             end,
             true = Class =/= throw orelse Caught =:= {reason, N},
             true = Class =/= exit orelse Caught =:= {'EXIT', {reason, N}},
             {N, Kept} = try try forever(N) after put(last, Kept) end catch Thrown -> {Thrown, get(last)} end
         end, 4000).

-record(wide, {a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t}).

widen(Wide, N) -> Wide#wide{a = N, k = {N}, t = Wide#wide.s}.

large_records_test() ->
    Wide = list_to_tuple([wide | [[Field] || Field <- lists:seq(2, 21)]]),
    heat(fun(N) ->
             Expected = lists:foldl(fun({At, New}, Old) -> setelement(At, Old, New) end, Wide, [{2, N}, {12, {N}}, {21, [20]}]),
             Expected = widen(widen(?opaque(Wide), 0), N)
         end, 3000).

%% Up to 64 whole bytes are joined in one pass.
short_binaries_test() ->
    Bytes = list_to_binary(lists:seq(1, 100)),
    Join = fun(A, B, C) -> <<A/binary, ", ", B/binary, C/utf8, C>> end,
    [begin
         {A, B} = {binary:part(Bytes, 3, First), binary:copy(binary:part(Bytes, 1, Second))},
         Expected = iolist_to_binary([A, ", ", B, unicode:characters_to_binary([C]), C rem 256]),
         Expected = Join(A, B, C),
         <<_:3, Skewed:Second/binary, _:5>> = <<0:3, B/binary, 0:5>>,
         Expected = Join(A, Skewed, C)
     end || First <- lists:seq(0, 70), Second <- [0, 1, 7, 8, 9, 30, 60], C <- [$x, 16#7f, 16#80, 16#20ac]],
    [?fails(badarg, Join(A, B, C)) || {A, B, C} <- [{<<1:3>>, <<>>, 0}, {<<>>, a, 0}, {<<>>, <<>>, -1}, {<<>>, <<>>, 1.0}]].

%% Each group is `==' within itself alone.
loose_equality_test() ->
    Groups = [[1, 1.0], [1 bsl 64, float(1 bsl 64)], [a], [[]], [self()], [{}], [{1}, {1.0}], [{1, 1}], [#{a => 1}, #{a => 1.0}],
              [[1], [1.0]], [[2]], [[a]], [[{1}], [{1.0}]], [[[1]], [[1.0]]], [[1, 2], [1.0, 2.0]], [<<1>>], [[<<1>>]]],
    Ranked = [{Rank, binary_to_term(term_to_binary(Term))} || {Rank, Group} <- lists:enumerate(Groups), Term <- Group ++ Group],
    Equal = ?opaque(fun(A, B) -> A == B end),
    [{A, B, true} = {A, B, Equal(A, B) =:= (I =:= J)} || {I, A} <- Ranked, {J, B} <- Ranked].

%% A shallow term is copied by recursion, which gives up at some depth, or for want of room.
nested_messages_test() ->
    Table = ets:new(?MODULE, []),
    Leaves = [a, 1.5, 1 bsl 70, <<"short">>, binary:copy(<<"long">>, 40), make_ref(), fun heat/1, "text"],
    Wrappers = [fun(X) -> {X, 1} end, fun(X) -> [0, X | X] end, fun(X) -> #{key => X} end, fun(X) -> fun() -> X end end],
    [begin
         Term = lists:foldl(fun(_, Inner) -> Wrap(Inner) end, Leaf, lists:seq(1, Depth)),
         true = ets:insert(Table, {key, Term}),
         {Pid, Monitor} = spawn_monitor(fun() -> receive Message -> exit(Message) end end),
         Pid ! ets:lookup_element(Table, key, 2),
         receive {'DOWN', Monitor, _, _, Echo} -> Term = Echo end
     end || Leaf <- Leaves, Wrap <- Wrappers, Depth <- lists:seq(0, 8)].
