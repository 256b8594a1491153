%% Cleans, splits, counts and formats text with string, binary and io_lib.
-module(text).
-export([run/1, rounds/0]).

rounds() -> 10.

run(N) -> lists:sum([erlang:crc32(report(ledger(Round rem 3))) rem 1000 || Round <- lists:seq(1, N)]).

ledger(Salt) ->
    Names = {<<"Åsa Öberg"/utf8>>, <<"  carbon paper ">>, <<"INK, blue">>, <<"crème brûlée"/utf8>>, <<"Tape">>},
    iolist_to_binary([[element(1 + (Row + Salt) rem 5, Names), $;, integer_to_binary(Row * 37 rem 1000), ";ok\r\n"]
                      || Row <- lists:seq(1, 40)]).

report(Ledger) ->
    Rows = [row(string:split(Line, ";", all)) || Line <- binary:split(Ledger, <<"\r\n">>, [global, trim])],
    Groups = maps:groups_from_list(fun({Name, _}) -> Name end, fun({_, Amount}) -> Amount end, Rows),
    unicode:characters_to_binary(
      [io_lib:format("~ts ~6b ~.2f~n", [string:pad(string:titlecase(Name), 16), lists:sum(Amounts), mean(Amounts)])
       || {Name, Amounts} <- lists:sort(maps:to_list(Groups))]).

row([Name, Amount, _]) ->
    Words = string:lexemes(string:lowercase(string:trim(Name)), " ,"),
    {unicode:characters_to_binary(lists:join($-, Words)), binary_to_integer(Amount)}.

mean(Numbers) -> lists:sum(Numbers) / length(Numbers).
