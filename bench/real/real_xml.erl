%% xmerl parses a catalogue, searches it with XPath, and writes it out again.
-module(real_xml).
-export([run/1, rounds/0]).
rounds() -> 2.
run(N) -> lists:sum([one() || _ <- lists:seq(1, N)]).
one() ->
    Books = [["<book id=\"b", integer_to_list(I), "\" lang=\"", element(I rem 3 + 1, {"en", "sv", "fr"}), "\">"
              "<title>Volume ", integer_to_list(I), " &amp; notes</title><price>", integer_to_list(I * 37 rem 90), "</price></book>\n"]
             || I <- lists:seq(1, 40)],
    {Root, []} = xmerl_scan:string(lists:flatten(["<?xml version=\"1.0\"?><catalogue>", Books, "</catalogue>"]), [{xmlbase, "/"}]),
    Titles = xmerl_xpath:string("//book[@lang='sv' and price > 30]/title", Root),
    erlang:phash2([lists:flatten(xmerl:export_simple_content(Part, xmerl_xml)) || Part <- [Titles, [Root]]]).
