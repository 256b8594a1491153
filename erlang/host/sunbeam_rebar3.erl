%% Providers of rebar3's, so that it is rebar3 that reads its profiles, scripts and overrides.
%%
%% `sunbeam_shell` and `sunbeam_test` compile the project, and describe it in one row of the kind that sunbeam_host.erl
%% writes. `sunbeam_passed` runs the hooks that follow the tests.
-module(sunbeam_rebar3).
-export([init/1, do/1, format_error/1]).

-define(TASKS, [eunit, ct]).
%% Parts of rebar3 that only change what is printed.
-define(FORMATTERS, [eunit_progress, cth_readable_failonly, cth_readable_shell, cth_readable_compact_shell, cth_retry]).

-spec init(State) -> {ok, State}.
init(State) ->
    Add = fun({Name, Profiles}, Before) ->
                  Options = [{name, Name}, {module, ?MODULE}, {bare, true}, {deps, [lock]}, {profiles, Profiles}, {opts, []}],
                  rebar_state:add_provider(Before, providers:create(Options))
          end,
    {ok, lists:foldl(Add, State, [{sunbeam_shell, []}, {sunbeam_test, [test]}, {sunbeam_passed, [test]}])}.

-spec do(State) -> {ok, State}.
do(State) ->
    case os:getenv("SUNBEAM_TASK") of
        "sunbeam_shell" -> describe_shell(compile(State));
        "sunbeam_test" -> describe_tests(compile(for_tests(State)));
        "sunbeam_passed" -> run_hooks(post, State)
    end,
    {ok, State}.

-spec format_error(term()) -> iolist().
format_error(Reason) ->
    io_lib:format("~tp", [Reason]).

compile(State) ->
    {ok, Compiled} = rebar_prv_compile:do(State),
    Compiled.

answer(State, Start, ConfigFiles, Tests) ->
    Own = rebar_state:project_apps(State),
    Lists = [[rebar_app_info:ebin_dir(App) || App <- Own ++ rebar_state:all_deps(State)], names(Own), Start, ConfigFiles],
    Fields = [case Field of [_ | _] -> lines(Field); _ -> Field end || Field <- Lists ++ Tests],
    ok = file:write_file(os:getenv("SUNBEAM_ANSWER"), [[<<(iolist_size(Field)):32>>, Field] || Field <- Fields]).

lines(Names) ->
    unicode:characters_to_binary(lists:join("\n", [io_lib:format("~ts", [Name]) || Name <- Names])).

names(Apps) ->
    [rebar_app_info:name(App) || App <- Apps].

values(Section, Key, State) ->
    proplists:get_all_values(Key, rebar_state:get(State, Section, [])).

%% rebar3 takes a name, or a list of them.
several(Name) when is_atom(Name) -> [atom_to_list(Name)];
several([Character | _] = Name) when is_integer(Character) -> [Name];
several(Names) -> lists:flatmap(fun several/1, Names).

describe_shell(State) ->
    Start = case values(shell, apps, State) of
                [Listed | _] -> [case Entry of {Name, _} -> Name; Name -> Name end
                                 || Entry <- Listed, not is_tuple(Entry) orelse element(2, Entry) =/= load];
                [] -> names(rebar_state:project_apps(State))
            end,
    Named = values(shell, config, State) ++ values(relx, sys_config_src, State) ++ values(relx, sys_config, State),
    answer(State, Start, lists:sublist(Named ++ filelib:wildcard("config/sys.config{,.src}"), 1), lists:duplicate(6, [])).

%% One build serves both frameworks, so it has the options and the folders of both.
for_tests(State) ->
    Folders = [Folder || Folder <- test_folders(State), filelib:is_dir(Folder)],
    {Apps, Outside} = lists:mapfoldl(fun(App, Left) ->
                                             {Options, Rest} = with_tests(rebar_app_info:opts(App), rebar_app_info:dir(App), Left),
                                             forget_cth_readable(rebar_app_info:out_dir(App)),
                                             {rebar_app_info:opts(App, Options), Rest}
                                     end, Folders, rebar_state:project_apps(State)),
    forget_cth_readable(extras(State)),
    {Options, _} = with_tests(rebar_state:opts(State), rebar_state:dir(State), Outside),
    rebar_state:project_apps(rebar_state:opts(State, Options), Apps).

with_tests(Options, Root, Folders) ->
    Get = fun(Key) -> rebar_opts:get(Options, Key, []) end,
    Own = [{Folder, Path} || Folder <- Folders, {ok, [_ | _] = Path} <- [rebar_file_utils:path_from_ancestor(Folder, Root)]],
    Macros = [{d, Macro} || Macro <- ['EUNIT', 'COMMON_TEST'], not lists:keymember(Macro, 2, Get(erl_opts))],
    Includes = [{i, Folder} || Folder <- several(proplists:get_all_values(include, Get(ct_opts)))],
    Additions = [{erl_opts, Macros ++ Includes ++ lists:uniq(Get(eunit_compile_opts) ++ Get(ct_compile_opts))},
                 {erl_first_files, Get(eunit_first_files) ++ Get(ct_first_files)},
                 {extra_src_dirs, [Path || {_, Path} <- Own] -- ["test" | rebar_dir:src_dirs(Options, ["src"])]}],
    {lists:foldl(fun({Key, More}, Before) -> rebar_opts:set(Before, Key, More ++ Get(Key)) end, Options, Additions),
     Folders -- [Folder || {Folder, _} <- Own]}.

%% `rebar3 ct` leaves modules that call into rebar3 itself, and does not see that they are out of date.
forget_cth_readable(Folder) ->
    _ = [file:delete(File) || Name <- filelib:wildcard("*/*.beam", Folder), File <- [filename:join(Folder, Name)],
                              {ok, {_, [{imports, Imports}]}} <- [beam_lib:chunks(File, [imports])],
                              lists:keymember(cthr, 1, Imports)],
    ok.

extras(State) ->
    filename:join(rebar_dir:base_dir(State), "extras").

%% Those that the options name.
test_folders(State) ->
    Folders = several(values(ct_opts, dir, State)),
    Suites = [filename:join(Folder, Suite) || Suite <- several(values(ct_opts, suite, State)), Folder <- ["." | Folders]],
    Specs = several(values(ct_opts, spec, State)),
    InSpecs = [element(1, Test) || Specs =/= [], {ok, Found} <- [ct_testspec:get_tests(Specs)], {_, Nodes} <- Found,
                                   {_, Tests, _} <- Nodes, Test <- Tests],
    OfEUnit = [case Kind of dir -> Path; file -> filename:dirname(Path) end
               || {Kind, Path} <- rebar_state:get(State, eunit_tests, []), Kind =:= dir orelse Kind =:= file],
    lists:usort([rebar_file_utils:canonical_path(Folder)
                 || Folder <- Folders ++ [filename:dirname(File) || File <- Suites ++ Specs] ++ InSpecs ++ OfEUnit]).

%% Where a source folder's or file's compiled twin is.
built(Path, State) ->
    Roots = [{rebar_app_info:dir(App), rebar_app_info:out_dir(App)} || App <- rebar_state:project_apps(State)],
    hd([filename:join(Out, Inner) || {Root, Out} <- Roots ++ [{rebar_state:dir(State), extras(State)}],
                                     {ok, Inner} <- [rebar_file_utils:path_from_ancestor(Path, Root)]] ++ [Path]).

describe_tests(State) ->
    run_hooks(pre, State),
    Defaults = [filename:join(Root, "test") || Root <- [rebar_app_info:dir(App) || App <- rebar_state:project_apps(State)]],
    Extras = [filename:join(rebar_app_info:dir(App), Folder)
              || App <- rebar_state:project_apps(State), Folder <- rebar_dir:extra_src_dirs(rebar_app_info:opts(App))],
    Folders = lists:uniq([built(Folder, State) || Folder <- Defaults ++ Extras ++ ["test" | test_folders(State)]]),
    EUnit = #{tests => [eunit_test(Test, State) || Test <- rebar_state:get(State, eunit_tests, [])],
              options => lists:flatmap(fun eunit_option/1, rebar_state:get(State, eunit_opts, [])),
              environment => environment(eunit_opts, State)},
    CommonTest = #{options => lists:flatmap(fun(Option) -> ct_option(Option, State) end, rebar_state:get(State, ct_opts, [])),
                   environment => environment(ct_opts, State)},
    _ = rebar_state:get(State, cover_enabled, false) andalso os:getenv("SUNBEAM_COVER") =:= false
        andalso name_as_ignored(cover_enabled, "add --cover for that"),
    Frameworks = [eunit || map_get(tests, EUnit) =/= []] ++ [common_test || values(ct_opts, spec, State) =/= []],    Hooks = [Hook || Options <- [rebar_state:opts(State) | [rebar_app_info:opts(App) || App <- rebar_state:project_apps(State)]],
                     Hook <- rebar_opts:get(Options, post_hooks, [])
                         ++ proplists:append_values(post, rebar_opts:get(Options, provider_hooks, [])),
                     Task <- ?TASKS, lists:member(Task, tuple_to_list(Hook))],
    Excluded = [atom_to_binary(Name) || Name <- rebar_state:get(State, cover_excl_mods, [])],
    answer(State, [], [],
           [node_flags(State), Folders, Frameworks, term_to_binary(#{eunit => EUnit, common_test => CommonTest}),
            [filename:join(rebar_dir:base_dir(State), "cover") | Excluded], [hooks || Hooks =/= []]]).

run_hooks(When, State) ->
    rebar_paths:set_paths([deps, plugins], State),
    _ = [rebar_hooks:run_project_and_app_hooks(rebar_dir:get_cwd(), When, Task, rebar_state:providers(State), State)
         || Task <- ?TASKS],
    ok.

node_flags(State) ->
    lists:append([[[$- | atom_to_list(Key)], Value] || {Key, Value} <- rebar_state:get(State, dist_node, []),
                                                       lists:member(Key, [name, sname, setcookie])]).

environment(Section, State) ->
    [Setting || File <- several(values(Section, sys_config, State)),
                Config <- rebar_file_utils:consult_config(State, File), Setting <- Config].

eunit_test({app, Name}, _) -> {application, Name};
eunit_test({Kind, Path}, State) when Kind =:= dir; Kind =:= file -> {Kind, built(Path, State)};
eunit_test(Test, _) -> Test.

eunit_option({sys_config, _}) -> [];
eunit_option({report, {Module, _}} = Option) -> [Option || not is_formatter(Module)];
eunit_option(Option) -> [Option].

ct_option({ct_hooks, Hooks}, _) ->
    [{ct_hooks, [Hook || Hook <- Hooks, not is_formatter(case is_atom(Hook) of true -> Hook; false -> element(1, Hook) end)]}];
ct_option({spec, Specs}, State) ->
    [{spec, [built_spec(Spec, State) || Spec <- several(Specs)]}];
ct_option({dir, Folders}, State) ->
    [{dir, case [built(Folder, State) || Folder <- several(Folders)] of [Only] -> Only; Built -> Built end}];
ct_option({suite, Suites}, State) ->
    IsInFolder = values(ct_opts, dir, State) =/= [],
    [{suite, [case IsInFolder of true -> Suite; false -> built(Suite, State) end || Suite <- several(Suites)]}];
ct_option({Key, _}, _) when Key =:= logdir; Key =:= keep_logs ->
    name_as_ignored(Key, "--logs says where the logs go");
ct_option({Key, _}, _) when Key =:= cover; Key =:= auto_compile ->
    name_as_ignored(Key, "nor does rebar3 obey it");
ct_option({config, Files}, _) ->
    [{config, [filename:absname(File) || File <- several(Files)]}];
ct_option({sys_config, _}, _) ->
    [];
ct_option(Option, _) ->
    [Option].

%% A test specification names its folders from where it lies, so it must lie among the compiled ones.
built_spec(Spec, State) ->
    {Copy, {ok, Text}} = {built(Spec, State), file:read_file(Spec)},
    ok = filelib:ensure_dir(Copy),
    _ = file:read_file(Copy) =:= {ok, Text} orelse file:write_file(Copy, Text),
    Copy.

is_formatter(Module) ->
    lists:member(Module, ?FORMATTERS) andalso name_as_ignored(Module, "it is a part of rebar3") =:= [].

name_as_ignored(Option, Why) ->
    io:format(standard_error, "sunbeam: ~tw in rebar.config is not obeyed: ~ts~n", [Option, Why]),
    [].
