%% The list of a release's cases that pass on stock OTP and need no operating system.
-module(conformance_list).
-export([read/1, write/1]).

file() ->
    "tests/conformance/cases" ++ conformance_suites:suffix() ++ ".tsv".

%% Each case is {App, Suite, Path}, all strings.
read(WithNetwork) ->
    {ok, Text} = file:read_file(file()),
    [_Header | Lines] = string:tokens(binary_to_list(Text), "\r\n"),
    [{App, Suite, Path} || Line <- Lines,
                           [App, Suite, Path | Notes] <- [string:tokens(Line, "\t")],
                           WithNetwork orelse string:find(Notes, "_inet") =:= nomatch].

write(Cases) ->
    Rows = [[lists:join("\t", tuple_to_list(Case)), "\n"] || Case <- [{"app", "suite", "case"} | Cases]],
    ok = file:write_file(file(), Rows).
