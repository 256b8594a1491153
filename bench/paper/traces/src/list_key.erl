%% A key whose characters are in a list, after their count.
-module(list_key).
-behaviour(key).
-export([new/1, equals/2]).

new(String) -> {length(String), String}.

equals({Length, Characters}, Query) -> Length =:= tuple_size(Query) andalso same(1, Characters, Query).

same(_, [], _) -> true;
same(Index, [Character | Rest], Query) -> Character =:= element(Index, Query) andalso same(Index + 1, Rest, Query).
