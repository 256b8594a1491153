%% As many kinds of instruction as will fit a small module.
-module(victim).
-export([terms/2, choose/1, floats/2, errors/1, messages/1, match/2, build/4, closures/2]).

-record(point, {x, y}).

terms([Head | Tail], #point{x = X} = Point) when is_atom(X); X >= hd(Tail) ->
    {Point#point{y = Head}, [X | tl(Tail)], {a, 1.5, "text", 1 bsl 70}, X + (1 bsl 80), self()};
terms(#{a := A, b := _} = Map, Key) when is_map_key(Key, Map), is_function(A, 2) ->
    Map#{a := Key, Key => binary_part(A, 1, Key)};
terms(Tuple, Index) when is_tuple(Tuple), is_integer(Index), Index /= 3 ->
    setelement(1, setelement(2, Tuple, Index band 7), element(Index, Tuple)).

choose(1) -> one;
choose(2) -> two;
choose(1 bsl 64) -> big;
choose(a) -> 1;
choose({_}) -> single;
choose({_, _, X}) when is_pid(X); is_port(X); is_reference(X); is_boolean(X); is_number(X) -> triple;
choose(X) -> if is_list(X) -> length(X) end.

floats(A, B) when is_float(A) -> -(A * B + A) / (B - 2.0).

errors(Fun) ->
    try Fun() of
        ok -> catch Fun(1);
        {ok, Value} -> {_, _} = case Value of a -> Fun(); b -> Value#point.x end
    catch
        throw:Reason:Trace -> erlang:raise(exit, Reason, Trace);
        error:_:Trace -> Trace
    after
        Fun:name(1)
    end.

messages(Pid) ->
    Reference = make_ref(),
    Pid ! Reference,
    receive {Reference, _} -> receive stop -> ok end after 10 -> Pid:name() end.

match(<<"a long header", X:16/little, Y:X/binary, Rest/bits>>, _) -> match(Rest, Y);
match(<<1, F/float, A/utf8, B/utf16, _/utf32>>, _) -> {F, A, B};
match(<<X:3/signed, Y:2/binary, _/binary>>, 0) -> {X, Y};
match(Bits, Size) -> <<_:Size, X:Size>> = Bits, X.

build(Prefix, Integer, Size, Character) ->
    [<<Prefix/binary, Integer:Size/little, "text">>,
     <<Integer:Size/unit:8, Prefix:1/binary, Integer:32/float>>,
     <<1:3, Character/utf8, Character/utf16-little, Character/utf32, Prefix/bits>>,
     <<<<(Byte + 1)>> || <<Byte>> <= Prefix>>].

closures(A, B) -> lists:map(fun(X) -> closures(B, A) ++ X end, [fun choose/1]).
