%% Runs ExUnit, as one of its formatters.
-module(sunbeam_ex_unit).
-behaviour(gen_server).
-export([run/1]).
-export([init/1, handle_call/3, handle_cast/2]).

-define(WIDTH, 80).

%% Each application of an umbrella has its tests run in its own folder, with its own options.
-spec run(sunbeam_test:plan()) -> ok | term().
run(#{ex_unit := Files} = Plan) ->
    'Elixir.ExUnit':start([{autorun, false}]),
    {ok, Here} = file:get_cwd(),
    Projects = maps:get(projects, sunbeam_project:tool_settings(ex_unit), [#{folder => Here, files => Files}]),
    Defaults = application:get_all_env(ex_unit),
    Verdicts = [run_project(Project, Own, Defaults, Plan)
                || #{files := All} = Project <- Projects, Own <- [[File || File <- Files, lists:member(File, All)]],
                   not lists:all(fun is_helper/1, Own)],
    hd([Verdict || Verdict <- Verdicts, Verdict =/= ok] ++ [ok]).

is_helper(File) ->
    filename:basename(File) =:= ~"test_helper.exs".

run_project(#{folder := Folder} = Project, Files, Defaults, Plan) ->
    {Helpers, Tests} = lists:partition(fun is_helper/1, Files),
    sunbeam_results:expect([#{suite => 'Elixir.Path':relative_to_cwd(File), name => "all", selector => File} || File <- Tests]),
    ok = file:set_cwd(Folder),
    Options = [{seed, binary_to_integer(Seed)} || Seed <- maps:get(seed, Plan, [])] ++ maps:get(options, Project, []),
    configure(Defaults),
    configure(Options),
    Before = test_modules(),
    lists:foreach(fun sunbeam_scripts:require/1, Helpers),
    %% As under `mix test`, the options win over the helper's, but both exclude.
    configure([{exclude, lists:uniq(proplists:get_value(exclude, Options, []) ++ setting(exclude))} | Options]),
    _ = 'Elixir.Code':compiler_options(maps:get(compiler_options, Project, [])),
    lists:foreach(fun sunbeam_scripts:require/1, Tests),
    run_loaded([map_get(tests, Module:'__ex_unit__'()) || Module <- test_modules() -- Before], Plan).

test_modules() ->
    [Module || Module <- erlang:loaded(), erlang:function_exported(Module, '__ex_unit__', 0)].

run_loaded(Modules, Plan) ->
    Filters = [filter(Selector) || Selector <- maps:get(ex_unit_only, Plan, [])],
    Tests = [Test || Siblings <- Modules, Test <- Siblings,
                     Filters =:= [] orelse lists:any(fun(Filter) -> is_selected(Filter, Test, Siblings) end, Filters)],
    sunbeam_results:expect([identity(Test) || Test <- Tests]),
    Ids = 'Elixir.MapSet':new([{Module, Name} || #{module := Module, name := Name} <- Tests]),
    configure([{only_test_ids, Ids} || Filters =/= []]
              ++ [{include, lists:append([Tags || {tags, Tags} <- Filters]) ++ setting(include)},
                  {formatters, [?MODULE | setting(formatters)]}]),
    case 'Elixir.ExUnit':run() of
        #{failures := 0} -> sunbeam_results:expect([]);
        #{} -> failed
    end.

%% A test that is chosen by a tag or a line runs even if the helper excludes it.
filter(<<"/", _/binary>> = Place) ->
    case 'Elixir.ExUnit.Filters':parse_paths([Place]) of
        {[File], []} -> {file, File};
        {_, Options} -> {tags, proplists:get_value(include, Options)}
    end;
filter(<<First, _/binary>> = Selector) when First >= $A, First =< $Z ->
    {name, Selector};
filter(Tag) ->
    {tags, 'Elixir.ExUnit.Filters':parse([Tag])}.

is_selected({file, File}, #{tags := #{file := Its}}, _) ->
    File =:= Its;
is_selected({name, Selector}, Test, _) ->
    #{suite := Suite, selector := Whole} = identity(Test),
    lists:member(Selector, [Suite, Whole, binary:replace(Whole, ~":test ", ~":")]);
is_selected({tags, Include}, #{module := Module, name := Name, tags := Tags}, Siblings) ->
    case 'Elixir.ExUnit.Filters':eval(Include, [test], Tags#{test => Name, module => Module}, Siblings) of
        {excluded, _} -> false;
        _ -> true
    end.

%% The first value of a key counts.
configure(Options) ->
    ok = 'Elixir.ExUnit':configure(lists:ukeysort(1, Options)).

setting(Key) ->
    application:get_env(ex_unit, Key, []).

identity(#{module := Module, name := Name}) ->
    Suite = 'Elixir.Kernel':inspect(Module),
    #{suite => Suite, name => atom_to_binary(Name), selector => <<Suite/binary, ":", (atom_to_binary(Name))/binary>>}.

-spec init(list()) -> {ok, none}.
init(_Options) -> {ok, none}.

-spec handle_call(term(), gen_server:from(), none) -> {reply, ok, none}.
handle_call(_Request, _From, none) -> {reply, ok, none}.

-spec handle_cast(term(), none) -> {noreply, none}.
handle_cast({test_finished, #{time := Time} = Test}, none) ->
    sunbeam_results:record((identity(Test))#{microseconds => Time, outcome => outcome(Test)}),
    {noreply, none};
handle_cast(_Event, none) ->
    {noreply, none}.

outcome(#{state := nil}) ->
    passed;
outcome(#{state := {failed, Failures}} = Test) ->
    {failed, 'Elixir.ExUnit.Formatter':format_test_failure(Test, Failures, 1, ?WIDTH, fun plain/2)};
outcome(#{state := {invalid, #{state := {failed, Failures}} = Module}}) ->
    {failed, 'Elixir.ExUnit.Formatter':format_test_all_failure(Module, Failures, 1, ?WIDTH, fun plain/2)};
outcome(#{state := {_SkippedOrExcluded, Reason}}) ->
    {skipped, Reason}.

plain('diff_enabled?', _) -> false;
plain(_Style, Text) -> Text.
