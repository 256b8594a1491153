%% Tells, for each encrypted key in the working directory, whether it signs and whether its certificate verifies.
-module(key_files).
-export([main/0]).

-include_lib("public_key/include/public_key.hrl").

-spec main() -> ok.
main() ->
    lists:foreach(fun(File) -> io:format("~s ~w~n", [File, outcome(filename:rootname(File))]) end, filelib:wildcard("*.key")).

outcome(Name) ->
    try
        Private = public_key:pem_entry_decode(entry(Name ++ ".key"), "secret"),
        {'Certificate', Certificate, _} = entry(Name ++ ".crt"),
        {ok, {{Algorithm, Key, Parameters}, _}} = public_key:pkix_path_validation(Certificate, [Certificate], [{verify_fun, {fun judge/3, []}}]),
        {Hash, Public} = verifying(Algorithm, Key, Parameters),
        {public_key:verify(<<"text">>, Hash, public_key:sign(<<"text">>, Hash, Private), Public),
         public_key:pkix_verify(Certificate, Public)}
    catch
        error:_ -> refused
    end.

judge(_, {bad_cert, invalid_signature}, _) -> {fail, invalid_signature};
judge(_, _, State) -> {valid, State}.

entry(File) ->
    {ok, Text} = file:read_file(File),
    [Entry] = public_key:pem_decode(Text),
    Entry.

verifying(Curve, Key, _) when Curve =:= ?'id-Ed25519'; Curve =:= ?'id-Ed448' -> {none, {Key, {namedCurve, Curve}}};
verifying(_, #'RSAPublicKey'{} = Key, _) -> {sha256, Key};
verifying(_, Key, Parameters) -> {sha256, {Key, Parameters}}.
