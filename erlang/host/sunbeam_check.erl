%% Finds why an image would not get as far as its job. `sunbeam build` runs this with escript.
%%
%% It is given a file that has init's arguments, parted by zero bytes, and then the path and the contents of each
%% file that a boot might read. It answers with the first reason, or nothing. Fields are as in sunbeam_host.erl.
-module(sunbeam_check).
-export([main/1]).

-define(HOME, "/home").

-spec main([string()]) -> ok.
main([Answer, Question]) ->
    {ok, Input} = file:read_file(Question),
    [Arguments | Fields] = [Field || <<Size:32, Field:Size/binary>> <= Input],
    Flags = flags(string:split(text(Arguments), [0], all)),
    Files = #{text(Path) => Contents || {Path, Contents} <- pairs(Fields)},
    Image = #{flags => Flags, files => Files,
              by_name => maps:groups_from_list(fun({Path, _}) -> filename:basename(Path) end,
                                               fun({_, Contents}) -> Contents end, maps:to_list(Files))},
    try
        lists:foreach(fun(Flag) -> check(Flag, Image) end, [["-boot", "start"] || not is_given("-boot", Flags)] ++ Flags),
        lists:foreach(fun(Name) -> check_settings(Name, Flags) end, [kernel, stdlib])
    catch
        throw:{refused, Reason} -> ok = file:write_file(Answer, [<<(byte_size(Reason)):32>>, Reason])
    end.

-spec refuse(io:format(), [term()]) -> no_return().
refuse(Format, Arguments) ->
    throw({refused, unicode:characters_to_binary(io_lib:format(Format, Arguments))}).

text(Bytes) ->
    case unicode:characters_to_list(Bytes) of
        Text when is_list(Text) -> Text;
        _ -> binary_to_list(Bytes)
    end.

pairs([First, Second | Rest]) -> [{First, Second} | pairs(Rest)];
pairs(_) -> [].

%% Each flag with its values.
flags([]) ->
    [];
flags(["-extra" | _]) ->
    [];
flags(["-S" | Call]) ->
    [["-S" | lists:takewhile(fun is_value/1, Call)]];
flags([Flag | Words]) ->
    {Values, Rest} = lists:splitwith(fun is_value/1, Words),
    [[Flag | Values] | flags(Rest)].

is_value(Word) -> not lists:prefix("-", Word).

is_given(Name, Flags) -> lists:any(fun([Flag | _]) -> Flag =:= Name end, Flags).

check(["-boot", Name], Image) ->
    Steps = boot_steps(Name, read("-boot", [filename:join(In, Name ++ ".boot") || In <- [?HOME, "/otp/bin"]], Image)),
    %% An image leaves zstd out unless it may be loaded.
    _ = [exports("-boot " ++ Name, atom_to_list(Module), Image) || {primLoad, Modules} <- Steps, Module <- Modules -- [zstd]],
    _ = [check_settings(Started, map_get(flags, Image)) || {apply, {application, start_boot, [Started | _]}} <- Steps],
    ok;
check(["-boot" | _], _) ->
    refuse("-boot takes one file", []);
check(["-config" | Names], Image) ->
    lists:foreach(fun(Name) -> check_config(Name, Image) end, Names);
check(["-eval" | Words], _) ->
    check_expressions("-eval", lists:append(lists:join(" ", Words)));
check(["-run", "sunbeam_job", "eval", File], #{files := Files}) ->
    check_expressions("--eval", text(map_get(File, Files)));
check(["-run", "sunbeam_job", "main", File], #{files := Files} = Image) ->
    Exports = [Export || Module <- string:lexemes(text(map_get(File, Files)), "\n"),
                         Export <- exports("main", Module, Image)],
    [Arity || {main, Arity} <- Exports, Arity =< 1] =/= []
        orelse refuse("no module exports main/1 or main/0; say what to run with --eval, or give --shell", []);
check(["-run", "sunbeam_project", "start" | Names], Image) ->
    lists:foldl(fun(Name, Seen) -> check_application(list_to_atom(Name), "the project", Seen, Image) end, [], Names);
check(["-run", "sunbeam_project", "serve" | Names], Image) ->
    lists:any(fun(Name) -> lists:keymember(mod, 1, resource(Name, "the project", Image)) end, Names)
        orelse refuse("the project has no main/1, main/0 or application callback; say what to run with --eval", []);
check([Flag, Module], Image) when Flag =:= "-s"; Flag =:= "-run"; Flag =:= "-S" ->
    check([Flag, Module, "start"], Image);
check([Flag, Module, Function | Arguments], Image) when Flag =:= "-s"; Flag =:= "-run"; Flag =:= "-S" ->
    Arity = if Arguments =:= [], Flag =/= "-S" -> 0; true -> 1 end,
    %% An archive of code may have the module.
    has_file(".ez", Image)
        orelse lists:member({list_to_atom(Function), Arity}, exports(Flag, Module, Image))
        orelse refuse("~ts calls ~ts:~ts/~w, which is not exported", [Flag, Module, Function, Arity]);
check(["-proto_dist", "inet6_" ++ _ | _], _) ->
    refuse("the guest has no IPv6 for -proto_dist", []);
check(["-proto_dist" | Protocols], Image) ->
    [exports("-proto_dist", Protocol ++ "_dist", Image) || Protocol <- Protocols];
check([Flag, Module | _], Image) when Flag =:= "-epmd_module"; Flag =:= "-user" ->
    exports(Flag, Module, Image);
check(["-sname", Name | _], _) ->
    re:run(Name, ~S"^[0-9A-Za-z_-]+(@[^.@]+)?$", [unicode]) =/= nomatch
        orelse refuse("-sname takes letters, digits, _ and -, and perhaps a host with no dots, not ~ts", [Name]);
check(["-name", Name | _], #{flags := Flags} = Image) ->
    lists:member($@, Name) orelse is_given("-sname", Flags)
        orelse has_file("inetrc", Image) orelse has_file("resolv.conf", Image)
        orelse refuse("the guest has no domain to complete -name ~ts with: give NAME@HOST", [Name]),
    re:run(Name, ~S"^[0-9A-Za-z_-]+(@[^@]+)?$", [unicode]) =/= nomatch
        orelse refuse("-name takes letters, digits, _ and -, and a host, not ~ts", [Name]);
check(_, _) ->
    ok.

has_file(Ending, #{by_name := ByName}) ->
    lists:any(fun(Name) -> lists:suffix(Ending, Name) end, maps:keys(ByName)).

read(Flag, Paths, #{files := Files}) ->
    case [Contents || Path <- Paths, {ok, Contents} <- [maps:find(resolved(Path), Files)]] of
        [Contents | _] -> Contents;
        [] -> refuse("~ts names ~ts, which is not in the image: add it with --file", [Flag, hd(Paths)])
    end.

resolved(Path) ->
    Step = fun("..", [_, _ | _] = Above) -> tl(Above);
              (Part, Above) when Part =:= "."; Part =:= ".." -> Above;
              (Part, Above) -> [Part | Above]
           end,
    filename:join(lists:reverse(lists:foldl(Step, [], filename:split(Path)))).

boot_steps(Name, Bytes) ->
    case catch binary_to_term(Bytes) of
        {script, _, Steps} when is_list(Steps) -> Steps;
        _ -> refuse("~ts.boot is not a boot script", [Name])
    end.

exports(Asker, Module, #{by_name := ByName}) ->
    case maps:find(Module ++ ".beam", ByName) of
        {ok, Beams} ->
            [Export || Beam <- Beams, {ok, {_, [{exports, Exports}]}} <- [beam_lib:chunks(Beam, [exports])],
                       Export <- Exports];
        error ->
            refuse("~ts needs module ~ts, which is not in the image", [Asker, Module])
    end.

check_expressions(Flag, Text) ->
    case parse(fun erl_parse:parse_exprs/1, Text) of
        {ok, _} -> ok;
        {error, Reason} -> refuse("~ts:~ts", [Flag, Reason])
    end.

%% The last full stop is optional.
parse(Parser, Text) ->
    maybe
        {ok, Tokens, End} ?= erl_scan:string(Text, {1, 1}),
        {ok, _} ?= Parser(case lists:reverse(Tokens) of
                              [{dot, _} | _] -> Tokens;
                              _ -> Tokens ++ [{dot, erl_anno:new(End)}]
                          end)
    else
        Failure ->
            {{Line, Column}, Module, Reason} = element(2, Failure),
            {error, io_lib:format("~w:~w: ~ts", [Line, Column, Module:format_error(Reason)])}
    end.

term(File, Bytes) ->
    case parse(fun erl_parse:parse_term/1, text(Bytes)) of
        {ok, Term} -> Term;
        {error, Reason} -> refuse("~ts:~ts", [File, Reason])
    end.

check_config(Name, Image) ->
    File = filename:join(?HOME, filename:rootname(Name, ".config") ++ ".config"),
    IsEntry = fun({Application, Settings}) when is_atom(Application), is_list(Settings) ->
                      lists:all(fun({Key, _}) -> is_atom(Key); (_) -> false end, Settings);
                 (Other) ->
                      io_lib:char_list(Other)
              end,
    Entries = term(File, read("-config", [File], Image)),
    is_list(Entries) andalso lists:all(IsEntry, Entries)
        orelse refuse("~ts is not a list of {Application, Settings}", [File]).

resource(Name, Asker, #{by_name := ByName}) ->
    File = Name ++ ".app",
    case [term(File, Bytes) || Bytes <- maps:get(File, ByName, [])] of
        [{application, _, Keys} | _] -> Keys;
        _ -> refuse("~ts needs application ~ts, which is not in the image", [Asker, Name])
    end.

%% Gives the applications that have been checked.
check_application(Name, Asker, Seen, Image) ->
    case lists:member(Name, Seen) of
        true ->
            Seen;
        false ->
            Text = atom_to_list(Name),
            Keys = resource(Text, Asker, Image),
            check_settings(Name, map_get(flags, Image)),
            _ = [exports(Text, atom_to_list(Module), Image) || {mod, {Module, _}} <- Keys],
            Needs = proplists:get_value(applications, Keys, []) -- proplists:get_value(optional_applications, Keys, []),
            lists:foldl(fun(Need, Done) -> check_application(Need, Text, Done, Image) end, [Name | Seen], Needs)
    end.

%% In `-Application Key Value`, both are terms. The value is not shown, as it may be a secret.
check_settings(Application, Flags) ->
    Flag = [$- | atom_to_list(Application)],
    _ = [refuse("what follows ~ts ~ts is not an Erlang term", [Flag, Key])
         || [Given | Words] <- Flags, Given =:= Flag, {Key, Value} <- pairs(Words), Word <- [Key, Value],
            {error, _} <- [parse(fun erl_parse:parse_term/1, Word)]],
    ok.
