%% Random values of the shapes that programs have.
-module(training_data).
-export([pick/1, times/2, word/0, sentence/0, key/1, pairs/2, term/1]).

-spec pick([T]) -> T.
pick(List) -> lists:nth(rand:uniform(length(List)), List).

-spec times(non_neg_integer(), fun(() -> T)) -> [T].
times(Count, Make) -> [Make() || _ <- lists:seq(1, Count)].

-spec word() -> string().
word() -> pick(string:lexemes("north South harbour tide 42 rope Anchor sail mast knot 7.5 keel stern bow deck-hand", " ")).

-spec sentence() -> string().
sentence() -> lists:append(lists:join(" ", times(rand:uniform(12), fun word/0))) ++ pick([".", "!\n", "?", " é"]).

%% The kind depends on N, so that one collection has keys of one kind.
-spec key(integer()) -> term().
key(N) when N rem 4 =:= 0 -> rand:uniform(500);
key(N) when N rem 4 =:= 1 -> list_to_atom(string:lowercase(word() ++ word()));
key(N) when N rem 4 =:= 2 -> list_to_binary([word(), integer_to_list(rand:uniform(30))]);
key(_) -> {pick([user, order, item]), rand:uniform(200)}.

-spec pairs(integer(), non_neg_integer()) -> [{term(), integer()}].
pairs(N, Count) -> times(Count, fun() -> {key(N), rand:uniform(1000)} end).

-spec term(non_neg_integer()) -> term().
term(0) ->
    pick([ok, undefined, true, 'Quoted atom', rand:uniform(100000), -3, rand:uniform() * 100, word(), [], self(),
          list_to_binary(word()), <<1, 200, 3>>, make_ref(), key(1)]);
term(Depth) ->
    Children = times(rand:uniform(5), fun() -> term(rand:uniform(Depth) - 1) end),
    Tagged = [{key(1), Child} || Child <- Children],
    pick([Children, list_to_tuple([key(1) | Children]), list_to_tuple(Children), Tagged, maps:from_list(Tagged)]).
