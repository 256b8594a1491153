%% A key whose characters are in a tuple, as the paper's are in an array.
-module(array_key).
-behaviour(key).
-export([new/1, equals/2]).

new(String) -> list_to_tuple(String).

equals(Key, Query) -> tuple_size(Key) =:= tuple_size(Query) andalso same(1, Key, Query).

same(Index, Key, _) when Index > tuple_size(Key) -> true;
same(Index, Key, Query) -> element(Index, Key) =:= element(Index, Query) andalso same(Index + 1, Key, Query).
