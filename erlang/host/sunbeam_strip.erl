%% Makes the code of an image smaller, and the same wherever it was compiled. `sunbeam build` runs this with escript.
%%
%% It is given a file that has the names of the chunks to keep after all, and then the path and the contents of each .beam and .app file.
%% It answers with the new contents of each. Fields are as in sunbeam_host.erl.
-module(sunbeam_strip).
-export([main/1]).

-define(UNWANTED, ["Abst", "Dbgi", "Docs", "LocT"]).

-spec main([string()]) -> ok.
main([Answer, Question]) ->
    {ok, Input} = file:read_file(Question),
    [Kept | Files] = [Field || <<Size:32, Field:Size/binary>> <= Input],
    Unwanted = ?UNWANTED -- [binary_to_list(Name) || Name <- binary:split(Kept, <<0>>, [global])],
    ok = file:write_file(Answer, [[<<(byte_size(Field)):32>>, Field] || Field <- strip_all(Files, Unwanted)]).

%% A damaged file stays as it is, for the command to report.
strip_all([Path, Contents | Files], Unwanted) ->
    Stripped = try strip(filename:extension(Path), {Path, Unwanted}, Contents) catch error:_ -> Contents end,
    [Stripped | strip_all(Files, Unwanted)];
strip_all([], _) ->
    [].

%% Mix notes when the configuration was last saved.
strip(<<".app">>, _, Text) ->
    re:replace(Text, ~S"\{config_mtime,\s*\d+\}", "{config_mtime,0}", [{return, binary}]);
strip(<<".beam">>, {Path, Unwanted}, Beam) ->
    {ok, _, All} = beam_lib:all_chunks(Beam),
    Paths = [Name || Name <- source_files(All), short(Name) =/= Name],
    Strip = fun("SunJ", Module) -> strip(<<".beam">>, {Path, Unwanted}, Module); (Id, Data) -> chunk(Id, Data) end,
    Chunks = [{Id, Strip(Id, Data)} || {Id, Data} <- All, not lists:member(Id, Unwanted)],
    case is_otps(Path) orelse Paths =:= [] of
        true -> build(Chunks);
        false -> with_new_digest(Beam, [{Id, literals(Id, Data, Paths)} || {Id, Data} <- Chunks])
    end.

is_otps(Path) ->
    case filename:split(Path) of
        [_, <<"otp">>, <<"lib">>, Application | _] -> filelib:is_dir(filename:join(code:lib_dir(), Application));
        _ -> false
    end.

build(Chunks) ->
    {ok, Beam} = beam_lib:build_module(Chunks),
    Beam.

encode(Term) ->
    term_to_binary(Term, [deterministic]).

%% A path within a project says nothing of the machine.
short(Name) ->
    case filename:pathtype(Name) =:= absolute orelse lists:member(<<"..">>, filename:split(Name)) of
        true -> filename:basename(Name);
        false -> Name
    end.

source_files(Chunks) ->
    [Name || {"Line", Data} <- Chunks, Name <- element(2, split_lines(Data))]
        ++ [unicode:characters_to_binary(Name) || {"CInf", Data} <- Chunks, {source, Name} <- binary_to_term(Data)].

chunk("CInf", Data) ->
    encode([Fact || {version, _} = Fact <- binary_to_term(Data)]);
%% Elixir lists the files that a module was made from.
chunk("Attr", Data) ->
    encode([Attribute || {Name, _} = Attribute <- binary_to_term(Data), Name =/= external_resource]);
chunk("Line", Data) ->
    {Lines, Names} = split_lines(Data),
    iolist_to_binary([Lines | [[<<(byte_size(Short)):16>>, Short] || Name <- Names, Short <- [short(Name)]]]);
chunk(_, Data) ->
    Data.

%% The names of the files follow the last line number.
split_lines(<<0:32, _Flags:32, _Instructions:32, Count:32, _Names:32, Items/binary>> = Data) ->
    Names = skip_lines(Count, Items),
    {binary:part(Data, 0, byte_size(Data) - byte_size(Names)), [Name || <<Size:16, Name:Size/binary>> <= Names]}.

%% Items are encoded as operands are. One that is tagged as an atom changes the file, and is not counted.
skip_lines(0, Rest) ->
    Rest;
skip_lines(Count, <<Length:3, Form:2, Tag:3, Rest/binary>>) ->
    More = case Form of 2#01 -> 1; 2#11 -> Length + 2; _ -> 0 end,
    skip_lines(case Tag of 2 -> Count; _ -> Count - 1 end, binary:part(Rest, More, byte_size(Rest) - More)).

%% ?FILE, which logger's macros use, is a literal.
literals("LitT", <<Inflated:32, Stored/binary>> = Data, Paths) ->
    <<Count:32, Table/binary>> = case Inflated of 0 -> Stored; _ -> zlib:uncompress(Stored) end,
    Old = [Literal || <<Size:32, Literal:Size/binary>> <= Table],
    case [lists:foldl(fun literal/2, Literal, Paths) || Literal <- Old] of
        Old ->
            Data;
        New ->
            Plain = iolist_to_binary([<<Count:32>> | [[<<(byte_size(Literal)):32>>, Literal] || Literal <- New]]),
            <<(byte_size(Plain)):32, (zlib:compress(Plain))/binary>>
    end;
literals(_, Data, _) ->
    Data.

literal(Path, Encoded) ->
    Term = binary_to_term(Encoded),
    case shorten(Term, {Path, unicode:characters_to_list(Path)}) of
        Term -> Encoded;
        Other -> encode(Other)
    end.

shorten([Head | Tail] = List, {_, Path} = Paths) ->
    case after_prefix(Path, List) of
        {ok, Rest} -> filename:basename(Path) ++ shorten(Rest, Paths);
        error -> [shorten(Head, Paths) | shorten(Tail, Paths)]
    end;
shorten(Binary, {Path, _}) when is_binary(Binary) -> binary:replace(Binary, Path, short(Path), [global]);
shorten(Tuple, Paths) when is_tuple(Tuple) -> list_to_tuple([shorten(Term, Paths) || Term <- tuple_to_list(Tuple)]);
shorten(Map, Paths) when is_map(Map) -> #{shorten(Key, Paths) => shorten(Value, Paths) || Key := Value <- Map};
shorten(Other, _) -> Other.

after_prefix([], Rest) -> {ok, Rest};
after_prefix([Same | Prefix], [Same | Rest]) -> after_prefix(Prefix, Rest);
after_prefix(_, _) -> error.

%% The compiler puts the digest of the code and its literals in the default version, and its top bits in each fun.
with_new_digest(Original, Chunks) ->
    [{ok, {_, <<Old:128>>}}, {ok, {_, <<New:128>>}}] = [beam_lib:md5(Beam) || Beam <- [Original, build(Chunks)]],
    build([{Id, digest(Id, Data, Old, New)} || {Id, Data} <- Chunks]).

digest("FunT", <<Count:32, Funs/binary>>, _Old, New) ->
    <<Count:32, <<<<Fun/binary, (New bsr (128 - 27)):32>> || <<Fun:20/binary, _:32>> <= Funs>>/binary>>;
digest("Attr", Data, Old, New) ->
    encode([case Attribute of {vsn, [Old]} -> {vsn, [New]}; _ -> Attribute end || Attribute <- binary_to_term(Data)]);
digest(_, Data, _, _) ->
    Data.
