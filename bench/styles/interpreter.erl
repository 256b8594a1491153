%% Runs one small program twice: by walking its tree, and after turning the tree into closures.
-module(interpreter).
-export([run/1, rounds/0]).

rounds() -> 10.

run(N) ->
    Compiled = compile(program()),
    lists:sum([walk(program(), #{}) + Compiled(#{}) || _ <- lists:seq(1, N)]).

program() ->
    Call = fun(Less) -> {call, fib, {'-', n, Less}} end,
    {letrec, fib, n, {'if', {'<', n, 2}, n, {'+', Call(1), Call(2)}}, {call, fib, 14}}.

walk(Number, _) when is_integer(Number) -> Number;
walk(Name, Scope) when is_atom(Name) -> map_get(Name, Scope);
walk({'if', Test, Then, Else}, Scope) ->
    case walk(Test, Scope) of true -> walk(Then, Scope); false -> walk(Else, Scope) end;
walk({letrec, Name, Parameter, Body, In}, Scope) -> walk(In, Scope#{Name => {Parameter, Body}});
walk({call, Name, Argument}, Scope) ->
    #{Name := {Parameter, Body}} = Scope,
    walk(Body, Scope#{Parameter => walk(Argument, Scope)});
walk({Operator, Left, Right}, Scope) -> erlang:Operator(walk(Left, Scope), walk(Right, Scope)).

compile(Number) when is_integer(Number) -> fun(_) -> Number end;
compile(Name) when is_atom(Name) -> fun(#{Name := Value}) -> Value end;
compile({'if', Test, Then, Else}) ->
    [IsTrue, Yes, No] = [compile(Part) || Part <- [Test, Then, Else]],
    fun(Scope) -> case IsTrue(Scope) of true -> Yes(Scope); false -> No(Scope) end end;
compile({letrec, Name, Parameter, Body, In}) ->
    {Code, Rest} = {compile(Body), compile(In)},
    fun(Scope) -> Rest(Scope#{Name => fun(Value, Caller) -> Code(Caller#{Parameter => Value}) end}) end;
compile({call, Name, Argument}) ->
    Value = compile(Argument),
    fun(#{Name := Function} = Scope) -> Function(Value(Scope), Scope) end;
compile({Operator, Left, Right}) -> operation(Operator, compile(Left), compile(Right)).

operation('+', Left, Right) -> fun(Scope) -> Left(Scope) + Right(Scope) end;
operation('-', Left, Right) -> fun(Scope) -> Left(Scope) - Right(Scope) end;
operation('<', Left, Right) -> fun(Scope) -> Left(Scope) < Right(Scope) end.
