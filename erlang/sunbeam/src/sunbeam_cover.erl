%% `sunbeam test --cover`: counts the lines that the tests reach.
-module(sunbeam_cover).
-export([start/1, report/2]).

%% Called by init before the project's applications start.
-spec start([file:filename()]) -> ok.
start([File]) ->
    #{cover := Modules} = sunbeam_test:read_plan(File),
    %% Elixir's debug information is read by Elixir.
    _ = application:ensure_all_started(elixir),
    {ok, _} = cover:start(),
    ok = cover:local_only(),
    lists:foreach(fun({ok, _}) -> ok;
                     ({error, Reason}) -> io:format(standard_error, "sunbeam: --cover leaves out ~tp~n", [Reason])
                  end, cover:compile_beam([binary_to_atom(Module) || Module <- Modules, Module =/= ~""])).

%% A project's tool makes its own report of the counts.
-spec report(sunbeam_test:plan(), file:filename()) -> ok.
report(#{cover_by_tool := _}, _Logs) ->
    File = "/tmp/sunbeam.coverdata",
    ok = cover:export(File),
    {ok, Counts} = file:read_file(File),
    ok = sunbeam_vm:send_file("cover", Counts);
report(#{}, Logs) ->
    Folder = filename:join(Logs, "cover"),
    ok = filelib:ensure_path(Folder),
    _ = cover:analyse_to_file([html, {outdir, Folder}]),
    {result, Modules, _} = cover:analyse(coverage, module),
    {Covered, Missed} = lists:unzip([Counts || {_, Counts} <- Modules]),
    lists:foreach(fun({Name, {Yes, No}}) -> io:format("~7.2f%  ~ts~n", [percentage(Yes, No), Name]) end,
                  lists:sort(Modules) ++ [{"Total", {lists:sum(Covered), lists:sum(Missed)}}]).

percentage(0, 0) -> 100.0;
percentage(Yes, No) -> 100 * Yes / (Yes + No).
