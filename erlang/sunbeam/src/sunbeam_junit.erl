%% Test results as JUnit XML.
-module(sunbeam_junit).
-export([report/1]).

-spec report([sunbeam_results:result()]) -> binary().
report(Results) ->
    Suites = maps:groups_from_list(fun(#{suite := Suite}) -> characters(Suite) end, Results),
    Children = [suite(Name, Cases) || {Name, Cases} <- lists:sort(maps:to_list(Suites))],
    iolist_to_binary([~'<?xml version="1.0" encoding="UTF-8"?>\n', tag("testsuites", totals(Results), Children)]).

suite(Name, Cases) ->
    Attributes = [{"name", Name}, {"skipped", count(skipped, Cases)} | totals(Cases)],
    tag("testsuite", Attributes, [test_case(Case) || Case <- Cases]).

totals(Results) ->
    [{"tests", integer_to_list(length(Results))}, {"failures", count(failed, Results)},
     {"errors", count(never_ran, Results)}, {"time", seconds(Results)}].

test_case(#{suite := Suite, name := Name, outcome := Outcome} = Result) ->
    tag("testcase", [{"classname", Suite}, {"name", Name}, {"time", seconds([Result])}], outcome(Outcome)).

outcome(passed) -> [];
outcome({failed, Text}) -> tag("failure", [{"message", first_line(Text)}], escape(Text));
outcome({never_ran, Text}) -> tag("error", [{"message", ["never ran: ", Text]}], []);
outcome({skipped, Text}) -> tag("skipped", [{"message", first_line(Text)}], []).

first_line(Text) ->
    hd(string:split(string:trim(characters(Text)), "\n")).

count(Kind, Results) ->
    integer_to_list(sunbeam_results:count(Kind, Results)).

seconds(Results) ->
    float_to_list(lists:sum([Time || #{microseconds := Time} <- Results]) / 1.0e6, [{decimals, 3}]).

tag(Name, Attributes, Content) ->
    Start = [$<, Name | [[$\s, Key, "=\"", escape(Value), $"] || {Key, Value} <- Attributes]],
    case Content of
        [] -> [Start, "/>\n"];
        _ -> [Start, ">\n", Content, "</", Name, ">\n"]
    end.

escape(Text) ->
    <<<<(escape_character(Character))/binary>> || Character <- characters(Text)>>.

escape_character($<) -> ~"&lt;";
escape_character($>) -> ~"&gt;";
escape_character($&) -> ~"&amp;";
escape_character($") -> ~"&quot;";
%% XML has no way to write these.
escape_character(C) when C < $\s, C =/= $\n, C =/= $\t; C =:= 16#FFFE; C =:= 16#FFFF -> <<16#FFFD/utf8>>;
escape_character(C) -> <<C/utf8>>.

%% Tests can put any bytes in their names and messages.
characters(Text) ->
    case unicode:characters_to_list(Text) of
        Characters when is_list(Characters) -> Characters;
        {_, Start, Rest} -> Start ++ lists:flatten(io_lib:format("~w", [Rest]))
    end.
