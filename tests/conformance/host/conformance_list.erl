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
    Rows = [[lists:join("\t", tuple_to_list(Case)), "\n"] || Case <- [{"app", "suite", "case"} | Cases], not needs_os(Case)],
    ok = file:write_file(file(), Rows).

%% Unix domain sockets and network namespaces, which the survey cannot tell from other sockets.
needs_os({"kernel", Suite, Path}) ->
    re:run(Suite ++ "/" ++ Path, "^(gen_tcp|gen_udp|inet|socket).*(/(t_)?local/|(tcp|udp|seqp)L$|_local$|/simple_netns)") =/= nomatch;
needs_os(_) ->
    false.
