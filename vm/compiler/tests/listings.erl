%% Each `%% NAME STAGE COUNT TEXT` line says how many lines of that stage's listing contain TEXT.
-module(listings).
-export([len/2, even/1, bounded/1, distance/2, swapped/2, nested/2, sum/1, name/1, text/1, byte_sum/2, guarded/1,
         fib/1, count/1, mean/2, total/3]).

%% A self tail call is a loop without a frame, and the counter's type is tested before it.
%% len SSA 1 loop
%% len SPARC 0 %i2
%% len machine 1 andcc %l1, 15
len([_ | Rest], Count) -> len(Rest, Count + 1);
len([], Count) -> Count.

%% So are tail calls in a ring.
%% even SSA 1 loop
%% even SSA 0 call(
even(0) -> true;
even(N) -> odd(N - 1).

odd(0) -> false;
odd(N) -> even(N - 1).

%% Ranges rule out overflow.
%% bounded SSA 0 checked(
%% bounded SPARC 0 sdivx
bounded(N) when is_integer(N) -> (N band 255) * 3 div 4 + 1.

%% Only the result is boxed, and three operations share one check.
%% distance SSA 1 allocate(
%% distance SPARC 2 fcmpd
distance(X, Y) when is_float(X), is_float(Y) -> math:sqrt(X * X + Y * Y).

%% A tuple that does not escape is never built.
%% swapped SSA 0 allocate(
swapped(A, B) -> {X, Y} = pair(A, B), X - Y.

pair(A, B) -> {B, A}.

%% Allocations share a check, even across an inlined call.
%% nested SSA 1 reserve(8)
nested(A, B) -> {[A], pair(A, B)}.

%% A known fun is inlined into the loop that calls it, and never made.
%% sum SSA 0 call(
%% sum SSA 0 allocate(
sum(List) -> fold(fun(X, Sum) -> X + Sum end, 0, List).

fold(Fun, Acc, [X | Rest]) -> fold(Fun, Fun(X, Acc), Rest);
fold(_, Acc, []) -> Acc.

%% name SSA 1 switch(
%% name SPARC 8 .word
name(1) -> a; name(2) -> b; name(3) -> c; name(4) -> d; name(5) -> e; name(6) -> f; name(8) -> g.

%% Only the path that calls has a frame: it pushes one, and pops it.
%% text machine 2 add %i2
text(Atom) when is_atom(Atom) -> {atom_to_list(Atom)};
text(Other) -> Other.

%% byte_sum SSA 0 helper(
%% byte_sum machine 1 ldub
byte_sum(<<Byte, Rest/binary>>, Sum) -> byte_sum(Rest, Sum + Byte);
byte_sum(<<>>, Sum) -> Sum.

%% Entering a try takes no instruction, and the handler is not compiled.
%% guarded machine 0 stx
guarded(X) -> try X + 1 catch error:badarith -> {error, X} end.

%% A recursion agrees that its argument and result are small, so only the public entry and the repairs test them.
%% fib SSA 0 call(code
%% fib SSA 1 inner b1
fib(N) when N < 2 -> N;
fib(N) -> fib(N - 1) + fib(N - 2).

%% A pair is returned in registers. It is built for the caller from outside, and where it meets the literal.
%% count SSA 2 word = argument(1)
%% count SSA 2 allocate(
count([X | Rest]) -> {Sum, Length} = count(Rest), {Sum + X, Length + 1};
count([]) -> {0, 0}.

%% So is a float that a loop carries.
%% mean SSA 1 float = phi
%% mean SSA 1 allocate(
mean([X | Rest], Mean) when is_float(X) -> mean(Rest, (Mean + X) * 0.5);
mean([], Mean) -> Mean.

%% The bounds that the guard has tested are not tested again.
%% total SSA 0 guard(compare,le
total(Index, Tuple, Sum) when is_integer(Index), Index > 0, Index =< tuple_size(Tuple) ->
    total(Index + 1, Tuple, Sum + element(Index, Tuple));
total(_, _, Sum) -> Sum.
