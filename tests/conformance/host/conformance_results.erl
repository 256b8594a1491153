%% The results under each engine: a file that only grows, in which a case's last row counts.
-module(conformance_results).
-export([read/1, add/3, print/3]).

-define(FORMAT_VERSION, "1").
-define(STATUSES, ["ok", "failed", "skipped", "hung", "crashed", "not run"]).

file(Engine) ->
    "target/conformance/" ++ Engine ++ ".tsv".

read(Engine) ->
    Text = case file:read_file(file(Engine)) of
               {ok, Bytes} -> binary_to_list(Bytes);
               {error, enoent} -> ""
           end,
    #{{App, Suite, Path} => #{build => Build, status => Status, why => lists:append(Why)}
      || Line <- string:tokens(Text, "\n"),
         [?FORMAT_VERSION, Build, App, Suite, Path, Status, _Ms | Why] <- [string:tokens(Line, "\t")]}.

add(Engine, {App, Suite, Path} = Case, #{build := Build, status := Status, ms := Ms, why := Why}) ->
    io:format("~s ~s ~s ms~n", [name(Case), Status, Ms]),
    Row = lists:join("\t", [?FORMAT_VERSION, Build, App, Suite, Path, Status, Ms, Why]),
    ok = file:write_file(file(Engine), [Row, "\n"], [append]).

name({App, Suite, Path}) ->
    lists:join("/", [App, Suite, Path]).

%% Prints the cases that did not pass, then a table by suite. True if all passed.
print(Cases, Recorded, Build) ->
    Missing = #{status => "not run", build => Build},
    Results = [{Case, maps:get(Case, Recorded, Missing)} || Case <- Cases],
    [io:format("~n~s ~s~n    ~s~n", [name(Case), Status, Why])
     || {Case, #{status := Status, why := Why}} <- Results, Status =/= "ok"],
    Status = fun({_, Result}) -> map_get(status, Result) end,
    BySuite = maps:groups_from_list(fun({{App, Suite, _}, _}) -> App ++ "/" ++ Suite end, Status, Results),
    All = lists:map(Status, Results),
    io:nl(),
    row("suite", ["cases" | ?STATUSES]),
    [row(Name, counts(Statuses)) || {Name, Statuses} <- lists:sort(maps:to_list(BySuite)) ++ [{"total", All}]],
    Stale = length([Case || {Case, #{build := Other}} <- Results, Other =/= Build]),
    Stale > 0 andalso io:format("~w of these results come from an earlier build.~n", [Stale]),
    lists:usort(All) =:= ["ok"].

counts(Statuses) ->
    Counts = [length([S || S <- Statuses, S =:= Status]) || Status <- ?STATUSES],
    [integer_to_list(Count) || Count <- [length(Statuses) | Counts]].

row(Name, Cells) ->
    io:format("~-36s~s~n", [Name, [string:pad(Cell, 9, leading) || Cell <- Cells]]).
