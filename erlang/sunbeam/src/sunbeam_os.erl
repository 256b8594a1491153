%% What OTP would ask of an operating system.
-module(sunbeam_os).
-export([cmd/2, cmd_or_fail/2, load_cacerts/0]).

%% The command puts the trusted roots there.
-spec load_cacerts() -> ok | {error, term()}.
load_cacerts() ->
    case pubkey_os_cacerts:load(["/etc/ssl/cert.pem"]) of
        {error, enoent} -> {error, no_cacerts_found};
        Result -> Result
    end.

%% Answers `os:cmd/1,2` as a shell does that finds no program. OTP's function turns what this throws into its errors.
-spec cmd(term(), term()) -> string().
cmd(Command, Options) when is_map(Options) ->
    Text = text(Command),
    Said = lists:append([complaint(string:lexemes(Part, " \t")) || Part <- commands(Text)]),
    case maps:get(max_size, Options, infinity) of
        infinity -> Said;
        Most when is_integer(Most), Most >= 0 -> lists:sublist(Said, Most);
        _ -> throw(badopt)
    end;
cmd(_Command, _Options) ->
    throw(badopt).

%% The same, for the releases that have the option `exception_on_failure`.
-spec cmd_or_fail(term(), term()) -> string().
cmd_or_fail(Command, Options) ->
    Said = cmd(Command, Options),
    case {maps:get(exception_on_failure, Options, false), status(text(Command))} of
        {true, Status} when Status =/= 0 -> throw({command_failed, Said, Status});
        {Wanted, _} when is_boolean(Wanted) -> Said;
        _ -> throw(badopt)
    end.

status(Text) ->
    case lists:last([[":"] | [Words || Part <- commands(Text), [_ | _] = Words <- [string:lexemes(Part, " \t")]]]) of
        [Word | _] when Word =:= ":"; Word =:= "true"; Word =:= "cd" -> 0;
        ["false" | _] -> 1;
        ["exit"] -> 0;
        ["exit", Code | _] -> try list_to_integer(Code) band 255 catch error:badarg -> 2 end;
        _ -> 127
    end.

text(Atom) when is_atom(Atom) ->
    text(atom_to_list(Atom));
text(List) ->
    try string:trim(lists:flatten(List), trailing, [0]) of
        Text -> io_lib:char_list(Text) andalso not lists:member(0, Text) orelse throw(badarg), Text
    catch
        error:_ -> throw(badarg)
    end.

%% Each fails, so what follows `&&` is not tried.
commands(Text) ->
    Unquoted = re:replace(Text, ~S/(?<=\s)('[^']*'|"[^"]*")/, "_", [global, unicode]),
    [hd(string:split(Part, "&&")) || Part <- re:split(Unquoted, "[;|\n]+", [unicode, {return, list}])].

complaint([]) ->
    [];
complaint([Word | Words]) ->
    IsSilenced = re:run(lists:append(Words), "2>/dev/null|>/dev/null2>&1", [unicode]) =/= nomatch,
    case {lists:member($=, Word), IsSilenced orelse lists:member(Word, [":", "true", "false", "exit", "cd"])} of
        {true, _} -> complaint(Words);
        {_, true} -> [];
        _ -> "/bin/sh: 1: " ++ string:trim(Word, both, "'\"") ++ ": not found\n"
    end.
