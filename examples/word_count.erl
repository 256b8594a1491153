%% Prints the commonest words of standard input:
%%     sunbeam run examples/word_count.erl -- 5 < README.md
-module(word_count).
-export([main/1]).

-spec main([string()]) -> ok.
main([]) ->
    main(["10"]);
main([Limit]) ->
    Ranking = lists:sort([{-Count, Word} || Word := Count <- count(#{})]),
    lists:foreach(fun({Rank, Word}) -> io:format("~7w ~ts~n", [-Rank, Word]) end,
                  lists:sublist(Ranking, list_to_integer(Limit))).

count(Counts) ->
    case io:get_line("") of
        eof -> Counts;
        Line -> count(lists:foldl(fun add/2, Counts, string:lexemes(Line, [$\s, $\t, $\n, "\r\n"])))
    end.

add(Word, Counts) ->
    maps:update_with(string:lowercase(Word), fun(Count) -> Count + 1 end, 1, Counts).
