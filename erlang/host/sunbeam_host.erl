%% The part of the `sunbeam` command that needs Erlang, run with escript on the build machine.
%%
%% It answers in a file, with rows of fields, each field after its length in four bytes.
%% A list of names is one field, with a line for each.
-module(sunbeam_host).
-export([main/1]).

%% Elixir's compiler is loaded only for .ex files.
-dialyzer({no_unknown, elixir_modules/3}).

%% Statuses after the user has been told what is wrong.
-define(DOES_NOT_COMPILE, 1).
-define(BAD_CONFIGURATION, 2).

-spec main([string()]) -> ok.
main([Answer, Command | Arguments]) ->
    ok = io:setopts([{encoding, unicode}]),
    Fields = lists:append(rows(Command, Arguments)),
    ok = file:write_file(Answer, [[<<(iolist_size(Field)):32>>, Field] || Field <- Fields]).

%% As for "applications", of all those in a folder, and then the applications that each may call.
rows("library", [Folder]) ->
    [Row ++ [text([hd(string:split(Other, "-")) || Other <- proplists:get_value(runtime_dependencies, Keys, [])])]
     || Name <- filelib:wildcard("*/ebin/*.app", Folder), File <- [filename:join(Folder, Name)],
        {application, _, Keys} <- consult(File), Row <- rows("applications", [File])];
%% For each .app file: the application's name, its folder, the applications it needs, its modules.
rows("applications", Files) ->
    [[text([Name]), text([filename:dirname(filename:dirname(File))]),
      text(proplists:get_value(applications, Keys, []) ++ proplists:get_value(included_applications, Keys, [])),
      text(proplists:get_value(modules, Keys, []))]
     || File <- Files, {application, Name, Keys} <- consult(File)];
%% For each file that an application needs at run time: its path within the folder, its contents.
rows("files", [Folder]) ->
    Files = filelib:wildcard("{ebin,include}/*.{app,beam,hrl}", Folder)
        ++ filelib:wildcard("priv/*.{css,js,jpg}", Folder),
    [[text([File]), Contents] || File <- Files, {ok, Contents} <- [file:read_file(filename:join(Folder, File))]];
%% For each module in the files: its file, its name, its code, its exports, the modules it calls, its atoms,
%% and the files that it was made from.
rows("modules", [Purpose, Elixir | Files]) ->
    ok = code:add_pathsz(lists:uniq([filename:dirname(File) || File <- Files])),
    {ElixirFiles, Others} = lists:partition(fun(File) -> filename:extension(File) =:= ".ex" end, Files),
    Erlang = [module(filename:extension(File), File, compiler_options(Purpose)) || File <- Others],
    lists:member(error, Erlang) andalso halt(?DOES_NOT_COMPILE),
    ByFile = maps:groups_from_list(fun({File, _, _}) -> File end,
                                   Erlang ++ elixir_modules(ElixirFiles, Elixir, Erlang)),
    [[text([File]), text([Name]), Beam | [text(Names) || Names <- describe(Beam) ++ [made_from(File, Purpose)]]]
     || File <- lists:uniq(Files), {_, Name, Beam} <- maps:get(File, ByFile, [])];
%% One row: the sys.config that the files amount to, and its sources.
rows("settings", [Folder | Files]) ->
    ok = file:set_cwd(Folder),
    [[text([io_lib:format("~tp.", [merge_settings(lists:flatmap(fun settings/1, Files))])]), sources()]];
%% One row: the release's name, version and boot script, its applications' folders, its sys.config, its vm.args,
%% and the sources of those two.
rows("release", [Folder]) ->
    ok = file:set_cwd(Folder),
    {Name, Version, Applications} = release(),
    Here = fun(Pattern) -> [filename:join(["releases", Version, File])
                            || File <- filelib:wildcard(Pattern, filename:join("releases", Version))] end,
    Boot = case Here("start.boot") ++ Here(Name ++ ".boot") of
               [File | _] -> filename:basename(File, ".boot");
               [] -> bad_configuration(filename:join("releases", Version), "there is no start.boot")
           end,
    Settings = merge_settings(lists:append([settings(File) || File <- last(Here("sys.config{,.src}"))])),
    Arguments = [expand_variables(Text) || File <- last(Here("vm.args{,.src}")), {ok, Text} <- [file:read_file(source(File))]],
    Folders = [[atom_to_list(element(1, Application)), $-, element(2, Application)] || Application <- Applications],
    [[text([Name]), text([Version]), text([Boot]), text(Folders), text([io_lib:format("~tp.", [Settings])]),
      Arguments, sources()]].

%% The files, by their absolute paths, and the variables, by their names, that settings were read from.
sources() ->
    text([Source || {{source, Source}, _} <- get()]).

source(File) ->
    put({source, filename:absname(File)}, true),
    File.

compiler_options("run") -> [];
compiler_options("image") -> [deterministic];
compiler_options("test") -> [{d, 'TEST'}].

includes(File) ->
    [filename:join(filename:dirname(File), Folder) || Folder <- ["include", "../include"]].

%% Only for an image is it worth reading a source again to find its headers.
made_from(File, Purpose) ->
    Headers = [Header || Purpose =:= "image", filename:extension(File) =:= ".erl",
                         {ok, Forms} <- [epp:parse_file(File, [".", filename:dirname(File) | includes(File)], [])],
                         {attribute, _, file, {Header, _}} <- Forms, filelib:is_regular(Header)],
    [filename:absname(Source) || Source <- lists:uniq([File | Headers])].

%% Of several versions, start_erl.data names the current one.
release() ->
    Current = case file:read_file("releases/start_erl.data") of
                  {ok, Data} -> last(string:lexemes(unicode:characters_to_list(Data), [$\s, $\n, "\r\n"]));
                  {error, _} -> []
              end,
    Files = filelib:wildcard("releases/*/*.rel") ++ filelib:wildcard("releases/*.rel"),
    Found = [{Name, Version, Applications}
             || File <- Files, not lists:member(filename:basename(File, ".rel"), ["start_clean", "no_dot_erlang"]),
                {release, {Name, Version}, _, Applications} <- consult(File), lists:member(Current, [[], [Version]])],
    case lists:usort(Found) of
        [Release] -> Release;
        [] -> bad_configuration("releases", "there is no .rel file of the current version");
        _ -> bad_configuration("releases", "there are several releases, and no start_erl.data to choose one")
    end.

last(List) ->
    lists:sublist(lists:reverse(List), 1).

text(Names) ->
    unicode:characters_to_binary(lists:join("\n", [io_lib:format("~ts", [Name]) || Name <- Names])).

consult(File) ->
    case file:consult(File) of
        {ok, Terms} -> Terms;
        {error, Reason} -> bad_configuration(File, file:format_error(Reason))
    end.

-spec bad_configuration(file:filename(), io_lib:chars()) -> no_return().
bad_configuration(File, Message) ->
    io:format("~ts: ~ts~n", [File, Message]),
    halt(?BAD_CONFIGURATION).

%% The entries of a sys.config, with those of the files that it names.
settings(File) ->
    case terms(source(File), filename:extension(File)) of
        [Entries] when is_list(Entries) ->
            lists:append([case Entry of
                              {_Application, _Keys} -> [Entry];
                              Other -> settings(filename:rootname(Other, ".config") ++ ".config")
                          end || Entry <- Entries]);
        _ ->
            bad_configuration(File, "expected one list of {Application, Settings}")
    end.

terms(File, ".src") ->
    maybe
        {ok, Template} ?= file:read_file(File),
        Encoding = case epp:read_encoding_from_binary(Template) of none -> utf8; Stated -> Stated end,
        Text = unicode:characters_to_binary(Template, Encoding),
        is_binary(Text) orelse bad_configuration(File, "it is not UTF-8, and has no coding comment"),
        {ok, Tokens, _} ?= erl_scan:string(unicode:characters_to_list(expand_variables(Text))),
        {ok, Term} ?= erl_parse:parse_term(Tokens),
        [Term]
    else
        {error, Reason, _} -> bad_configuration(File, file:format_error(Reason));
        {error, Reason} -> bad_configuration(File, file:format_error(Reason))
    end;
terms(File, _) ->
    consult(File).

%% ${NAME} and ${NAME:-DEFAULT}.
expand_variables(Template) ->
    Value = fun(_, [Name | Default]) ->
                    case os:getenv(binary_to_list(Name)) of
                        false -> Default;
                        Set -> put({source, Name}, true), unicode:characters_to_binary(Set)
                    end
            end,
    re:replace(Template, ~S"\$\{(\w+)(?::-([^}]*))?\}", Value, [global]).

%% The last value of a key wins.
merge_settings(Settings) ->
    Groups = maps:groups_from_list(fun({Name, _}) -> Name end, fun({_, Keys}) -> Keys end, Settings),
    [{Name, lists:ukeysort(1, lists:reverse(lists:append(Lists)))} || Name := Lists <- Groups].

module(".beam", File, _Options) ->
    case file:read_file(File) of
        {ok, Beam} ->
            {File, filename:basename(File, ".beam"), Beam};
        {error, Reason} ->
            io:format("~ts: ~ts~n", [File, file:format_error(Reason)]),
            error
    end;
module(".erl", File, Options) ->
    Includes = [{i, Folder} || Folder <- includes(File)],
    %% What a later compiler thinks of Sunbeam's own modules is no concern of the user's.
    Report = case filename:basename(File) of "sunbeam_" ++ _ -> report_errors; _ -> report end,
    case compile:file(File, [binary, Report, debug_info | Includes ++ Options]) of
        {ok, Name, Beam} ->
            offer_to_compiler(Name, File, Beam),
            {File, Name, Beam};
        error ->
            error
    end.

elixir_modules([], _Libraries, _Erlang) ->
    [];
elixir_modules(Files, Libraries, Erlang) ->
    ok = code:add_pathsa([filename:join(Libraries, Ebin) || Ebin <- filelib:wildcard("*/ebin", Libraries)]),
    {ok, _} = application:ensure_all_started([elixir, logger]),
    %% Elixir checks the calls that it compiles.
    _ = [code:load_binary(Name, File, Beam) || {File, Name, Beam} <- Erlang, is_atom(Name)],
    Given = #{'Elixir.Path':expand(File) => File || File <- Files},
    Compiled = ets:new(compiled, [public, ordered_set]),
    Keep = fun(Path, Name, Beam) ->
                   ets:insert(Compiled, {ets:info(Compiled, size), {maps:get(Path, Given, hd(Files)), Name, Beam}})
           end,
    Options = [{each_module, Keep}, {return_diagnostics, true}],
    case 'Elixir.Kernel.ParallelCompiler':compile(maps:keys(Given), Options) of
        {ok, _, _} -> [Module || {_, Module} <- ets:tab2list(Compiled)];
        {error, _, _} -> halt(?DOES_NOT_COMPILE)
    end.

%% Later files may use this one as a behaviour or a parse transform.
offer_to_compiler(Name, File, Beam) ->
    {ok, {_, [{exports, Exports}]}} = beam_lib:chunks(Beam, [exports]),
    _ = [code:load_binary(Name, File, Beam)
         || Export <- Exports, Export =:= {behaviour_info, 1} orelse Export =:= {parse_transform, 2}],
    ok.

%% A damaged file goes to the guest all the same: judging it is the loader's job.
describe(Beam) ->
    try
        {ok, {_, [{exports, Exports}, {imports, Imports}, {atoms, Atoms}]}} =
            beam_lib:chunks(Beam, [exports, imports, atoms]),
        Leaves = leaves(literals(Beam)),
        [[io_lib:format("~ts/~w", [Function, Arity]) || {Function, Arity} <- Exports],
         [Module || {Module, _, _} <- Imports]
             ++ [element(2, erlang:fun_info(Fun, module)) || Fun <- Leaves, is_function(Fun)],
         [Atom || {_, Atom} <- Atoms] ++ [Atom || Atom <- Leaves, is_atom(Atom)]]
    catch
        error:_ -> [[], [], []]
    end.

literals(Beam) ->
    case beam_lib:chunks(Beam, ["LitT"], [allow_missing_chunks]) of
        {ok, {_, [{_, <<Inflated:32, Stored/binary>>}]}} ->
            <<_Count:32, Table/binary>> = case Inflated of 0 -> Stored; _ -> zlib:uncompress(Stored) end,
            [binary_to_term(Literal) || <<Size:32, Literal:Size/binary>> <= Table];
        {ok, {_, [{_, missing_chunk}]}} ->
            []
    end.

leaves([Head | Tail]) -> leaves(Head) ++ leaves(Tail);
leaves(Tuple) when is_tuple(Tuple) -> leaves(tuple_to_list(Tuple));
leaves(Map) when is_map(Map) -> leaves(maps:to_list(Map));
leaves(Leaf) -> [Leaf].
