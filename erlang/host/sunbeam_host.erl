%% The part of the `sunbeam` command that needs Erlang, run with escript on the build machine.
%%
%% It answers on standard output with rows of fields, each field after its length in four bytes.
%% A list of names is one field, with a line for each.
-module(sunbeam_host).
-export([main/1]).

%% The loader reads none of these.
-define(STRIPPED_CHUNKS, ["Abst", "Dbgi", "Docs", "LocT"]).

-spec main([string()]) -> ok.
main([Command | Arguments]) ->
    true = group_leader(whereis(standard_error), self()),
    ok = io:setopts([{encoding, unicode}]),
    Fields = lists:append(rows(Command, Arguments)),
    ok = file:write_file("/dev/stdout", [[<<(iolist_size(Field)):32>>, Field] || Field <- Fields]).

%% For each application: its name, its folder's name, the applications it needs, its modules.
rows("applications", []) ->
    [[text([Name]), text([filename:basename(filename:dirname(filename:dirname(File)))]),
      text(proplists:get_value(applications, Keys, [])), text(proplists:get_value(modules, Keys))]
     || File <- filelib:wildcard("*/ebin/*.app", code:lib_dir()),
        {ok, [{application, Name, Keys}]} <- [file:consult(filename:join(code:lib_dir(), File))]];
%% For each file that an application needs at run time: its path within the folder, its contents.
rows("files", [Folder]) ->
    Root = filename:join(code:lib_dir(), Folder),
    [[text([File]), stripped(filename:join(Root, File))]
     || File <- filelib:wildcard("{ebin,include}/*.{app,beam,hrl}", Root)];
%% For each .erl or .beam file: the module's name, its code, its exports, the modules it calls, its atoms.
rows("modules", Files) ->
    ok = code:add_pathsz([filename:dirname(File) || File <- Files]),
    Modules = [module(filename:extension(File), File) || File <- Files],
    lists:member(error, Modules) andalso halt(1),
    [[text([Name]), Beam | [text(Names) || Names <- describe(Beam)]] || {Name, Beam} <- Modules].

text(Names) ->
    unicode:characters_to_binary(lists:join("\n", [io_lib:format("~ts", [Name]) || Name <- Names])).

stripped(File) ->
    {ok, Contents} = file:read_file(File),
    case filename:extension(File) of
        ".beam" ->
            {ok, _, Chunks} = beam_lib:all_chunks(Contents),
            {ok, Beam} = beam_lib:build_module(lists:foldl(fun proplists:delete/2, Chunks, ?STRIPPED_CHUNKS)),
            Beam;
        _ ->
            Contents
    end.

module(".beam", File) ->
    case file:read_file(File) of
        {ok, Beam} ->
            {filename:basename(File, ".beam"), Beam};
        {error, Reason} ->
            io:format("~ts: ~ts~n", [File, file:format_error(Reason)]),
            error
    end;
module(".erl", File) ->
    Includes = [{i, filename:join(filename:dirname(File), Folder)} || Folder <- ["include", "../include"]],
    case compile:file(File, [binary, report | Includes]) of
        {ok, Name, Beam} ->
            offer_to_compiler(Name, File, Beam),
            {Name, Beam};
        error ->
            error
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
        {ok, {_, [{_, <<_Size:32, Deflated/binary>>}]}} ->
            <<_Count:32, Table/binary>> = zlib:uncompress(Deflated),
            [binary_to_term(Literal) || <<Size:32, Literal:Size/binary>> <= Table];
        {ok, {_, [{_, missing_chunk}]}} ->
            []
    end.

leaves([Head | Tail]) -> leaves(Head) ++ leaves(Tail);
leaves(Tuple) when is_tuple(Tuple) -> leaves(tuple_to_list(Tuple));
leaves(Map) when is_map(Map) -> leaves(maps:to_list(Map));
leaves(Leaf) -> [Leaf].
