%% Compares Sunbeam's tables with an installed OTP. That OTP runs `write/1`, and the guest `main/1` on the file.
-module(tables).
-export([write/1, main/1]).

%% Also prints the release, and each opcode that the compiler may emit, with its number and arity.
write([File]) ->
    Beams = [Beam || Application <- [erts, kernel, stdlib, crypto, asn1],
                     Beam <- filelib:wildcard(filename:join(code:lib_dir(Application), "ebin/*.beam"))],
    ok = file:write_file(File, term_to_binary(erlang:system_info(snifs) ++ lists:flatmap(fun nifs/1, Beams))),
    io:format("~s~n", [erlang:system_info(otp_release)]),
    [io:format("~w ~s ~w~n", [Number, Name, Arity]) || Number <- lists:seq(1, 255), {Name, Arity} <- opcode(Number)],
    halt().

opcode(Number) ->
    try
        {Name, Arity} = beam_opcodes:opname(Number),
        Number = beam_opcodes:opcode(Name, Arity),
        [{Name, Arity}]
    catch
        error:badarg -> []
    end.

nifs(Beam) ->
    {ok, {Module, [{abstract_code, {_, Forms}}]}} = beam_lib:chunks(Beam, [abstract_code]),
    [{Module, Name, Arity} || {attribute, _, nifs, Nifs} <- Forms, {Name, Arity} <- Nifs].

main([File]) ->
    {ok, Bytes} = file:read_file(File),
    [io:format("missing ~w:~w/~w~n", [Module, Name, Arity])
     || {Module, Name, Arity} <- lists:usort(binary_to_term(Bytes)),
        not sunbeam_vm:implements(Module, Name, Arity), not is_left_out(Module, Name),
        not (Module =:= prim_socket andalso is_unsupported_socket_call(Name, Arity))],
    %% Naming them puts them in the image.
    _ = [code:which(Module) || Module <- [crypto, zstd]],
    io:put_chars("compared\n").

%% What docs/differences.md lists, and what only ERTS's own processes or no module of OTP calls.
is_left_out(erts_internal, Name) -> lists:member(Name, [ets_super_user, ets_raw_first, ets_raw_next, ets_lookup_binary_info]);
is_left_out(code, Name) -> lists:member(Name, [get_coverage, get_coverage_mode, reset_coverage, set_coverage_mode]);
is_left_out(Module, _) when Module =:= erts_literal_area_collector; Module =:= erts_trace_cleaner -> true;
is_left_out(Module, Name) -> lists:member({Module, Name}, [{asn1rt_nif, encode_per_complete}, {crypto, hash_info}]).

%% SCTP, changes to an interface, and the closing of a file that was being sent.
is_unsupported_socket_call(Name, Arity) ->
    lists:member(Name, [nif_peeloff, nif_peernames, nif_socknames])
        orelse lists:member({Name, Arity}, [{nif_bind, 3}, {nif_ioctl, 4}, {nif_sendfile, 1}]).
