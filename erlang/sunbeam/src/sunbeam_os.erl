%% What OTP would ask of an operating system.
-module(sunbeam_os).
-export([cmd/2, load_cacerts/0]).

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
