%% A key whose characters are the bytes of an integer, from its low end, after their count.
-module(packed_key).
-behaviour(key).
-export([new/1, equals/2]).

new(String) -> {length(String), binary:decode_unsigned(list_to_binary(String), little)}.

equals({Length, Bytes}, Query) -> Length =:= tuple_size(Query) andalso same(1, Bytes, Query).

same(_, 0, _) -> true;
same(Index, Bytes, Query) -> Bytes band 255 =:= element(Index, Query) andalso same(Index + 1, Bytes bsr 8, Query).
