-module(training_text).
-export([run/1]).

-import(training_data, [pick/1, times/2, word/0, sentence/0, term/1]).

-spec run(integer()) -> term().
run(_Round) ->
    times(8, fun() -> [strings(sentence()), strings(unicode:characters_to_binary(sentence())), formats(), logs(), encodings(), names()] end).

strings(Text) ->
    [string:uppercase(Text), string:lowercase(Text), string:trim(Text), string:length(Text), string:split(Text, " ", all), string:lexemes(Text, " ,"),
     string:find(Text, "a"), string:prefix(Text, "no"), string:slice(Text, 2, 9), string:pad(Text, 30), string:replace(Text, "a", "A", all),
     string:equal(Text, Text), string:to_integer(Text), string:tokens(unicode:characters_to_list(Text), " ."), string:to_lower(word()),
     re:run(Text, "(\\d+)\\.?", [unicode, {capture, all, list}]), re:run(Text, "[aeiou]\\w", [global, unicode, {capture, first, pick([binary, index])}]),
     re:split(Text, " +", [unicode, {return, pick([list, binary])}]), re:replace(Text, "o(.)", pick(["0&", "\\1"]), [global, unicode])].

formats() ->
    [io_lib:format("~p~n", [term(Depth)]) || Depth <- [0, 1, 2, 3, 4]]
        ++ [io_lib:format("~w and ~tp: ~P", [term(2), term(2), term(3), 8]), io_lib:format("~0p", [term(2)]), io_lib:format("~ts~n", [sentence()]),
            io_lib:format("~-12s|~6b|~8.2f|~4..0w|~.16B|~s ~s", [word(), rand:uniform(999), rand:uniform() * 50, 7, 48879, name, <<"bytes">>]),
            io_lib:format("~p", [term(3)], [{chars_limit, 200}]), io_lib:fread("~d ~s", "12 knots")].

logs() ->
    Events = [{string, sentence()}, {"~s has ~w left: ~p", [word(), rand:uniform(9), term(2)]}, {report, #{event => term(1), took => 1.5}}],
    [logger_formatter:format(#{level => pick([notice, error]), msg => Event, meta => #{time => logger:timestamp(), pid => self()}}, Style)
     || Event <- Events, Style <- [#{}, #{legacy_header => true, single_line => false}]]
        ++ [logger:debug("not shown: ~p", [Events])].

encodings() ->
    Row = fun() -> #{name => list_to_binary(word()), note => unicode:characters_to_binary(sentence()), stock => rand:uniform(5000),
                     price => rand:uniform() * 9, tags => [new, null, true], size => #{}} end,
    Json = iolist_to_binary(json:encode(#{<<"rows">> => times(4, Row)})),
    [json:decode(Json), base64:decode(base64:encode(Json)), binary:decode_hex(binary:encode_hex(binary:part(Json, 0, 40))),
     binary:replace(Json, <<",">>, <<";">>, [global]), binary:split(Json, <<":">>, [global, trim])].

names() ->
    Seconds = 1_500_000_000 + rand:uniform(300_000_000),
    Join = pick([fun list_to_binary/1, fun lists:flatten/1]),
    Uri = uri_string:parse(Join(["http://shop.test:8080/a/", word(), "?q=1&page=2#top"])),
    Path = filename:join(["/srv", word(), word() ++ ".txt"]),
    [calendar:rfc3339_to_system_time(calendar:system_time_to_rfc3339(Seconds)),
     calendar:datetime_to_gregorian_seconds(calendar:system_time_to_universal_time(Seconds, second)),
     uri_string:recompose(Uri), uri_string:dissect_query(maps:get(query, Uri)),
     filename:basename(Path, ".txt"), filename:dirname(Path), filename:extension(Path), filename:split(Path), filename:absname(Path)].
