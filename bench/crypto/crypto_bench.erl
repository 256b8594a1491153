%% What cryptography costs in instructions and modelled cycles: `make crypto-bench`.
-module(crypto_bench).
-export([main/1, prepare/1]).

-define(BYTES, 16384).
-define(BULK, [sha256, sha512, chacha20_poly1305, aes_128_gcm, aes_256_gcm, aes_256_cbc]).
-define(SINGLE, [x25519, ed25519_sign, p256_agree, p256_sign, p256_verify, p384_sign, rsa_sign, rsa_verify,
                 handshake_p256, handshake_x25519]).

-spec main([string()]) -> ok.
main([]) ->
    lists:foreach(fun report/1, ?BULK ++ ?SINGLE);
main(Names) ->
    lists:foreach(fun report/1, lists:map(fun list_to_atom/1, Names)).

%% The median of five calls, after enough others to load and compile the code.
report(Name) ->
    Work = prepare(Name),
    _ = [Work() || _ <- lists:seq(1, warm_ups(Name))],
    Measured = [sunbeam_perf:measure(Work, [instructions, cycles], #{scope => machine}) || _ <- lists:seq(1, 5)],
    {Cycles, Instructions} = lists:nth(3, lists:sort([{C, I} || {_, #{cycles := C, instructions := I}} <- Measured])),
    {Divisor, Unit} = case lists:member(Name, ?BULK) of
                          true -> {?BYTES, "a byte"};
                          false -> {1.0e6, "million"}
                      end,
    io:format("~-18s ~7.2f instructions ~7.2f modelled cycles, ~s~n", [Name, Instructions / Divisor, Cycles / Divisor, Unit]).

warm_ups(Name) when Name =:= handshake_p256; Name =:= handshake_x25519 -> 5;
warm_ups(_) -> 1.

-spec prepare(atom()) -> fun(() -> term()).
prepare(Hash) when Hash =:= sha256; Hash =:= sha512 ->
    Text = rand:bytes(?BYTES),
    fun() -> crypto:hash(Hash, Text) end;
prepare(aes_256_cbc) ->
    Text = rand:bytes(?BYTES),
    fun() -> crypto:crypto_one_time(aes_256_cbc, <<1:256>>, <<2:128>>, Text, true) end;
prepare(Cipher) when Cipher =:= chacha20_poly1305; Cipher =:= aes_128_gcm; Cipher =:= aes_256_gcm ->
    {Key, Text} = {rand:bytes(map_get(key_length, crypto:cipher_info(Cipher))), rand:bytes(?BYTES)},
    fun() -> crypto:crypto_one_time_aead(Cipher, Key, <<2:96>>, Text, <<3:40>>, true) end;
prepare(x25519) -> agreement(x25519);
prepare(p256_agree) -> agreement(secp256r1);
prepare(ed25519_sign) -> signing(eddsa, keys(eddsa, ed25519));
prepare(p256_sign) -> signing(ecdsa, keys(ecdh, secp256r1));
prepare(p256_verify) -> verifying(ecdsa, keys(ecdh, secp256r1));
prepare(p384_sign) -> signing(ecdsa, keys(ecdh, secp384r1));
prepare(rsa_sign) -> signing(rsa, crypto:generate_key(rsa, {2048, 65537}));
prepare(rsa_verify) -> verifying(rsa, crypto:generate_key(rsa, {2048, 65537}));
prepare(handshake_p256) -> handshake(secp256r1);
prepare(handshake_x25519) -> handshake(x25519).

keys(Kind, Curve) ->
    {Public, Private} = crypto:generate_key(Kind, Curve),
    {[Public, Curve], [Private, Curve]}.

agreement(Curve) ->
    {Public, Private} = crypto:generate_key(ecdh, Curve),
    fun() -> crypto:compute_key(ecdh, Public, Private, Curve) end.

signing(Kind, {_, Private}) ->
    fun() -> crypto:sign(Kind, sha256, <<"text">>, Private) end.

verifying(Kind, {Public, _} = Keys) ->
    Signature = (signing(Kind, Keys))(),
    fun() -> true = crypto:verify(Kind, sha256, <<"text">>, Signature, Public) end.

%% Both ends of TLS 1.3 over the loopback. The client checks a P-256 certificate against its root.
handshake(Group) ->
    {ok, _} = application:ensure_all_started(ssl),
    Key = [{key, {namedCurve, secp256r1}}, {digest, sha256}],
    Chain = #{root => Key, intermediates => [], peer => Key},
    #{server_config := Server, client_config := Client} =
        public_key:pkix_test_data(#{server_chain => Chain, client_chain => Chain}),
    Common = [{supported_groups, [Group]}, {active, false}],
    {ok, Listener} = ssl:listen(0, [{ip, loopback} | Common ++ Server]),
    {ok, {Address, Port}} = ssl:sockname(Listener),
    Checks = [{verify, verify_peer}, {server_name_indication, disable}, lists:keyfind(cacerts, 1, Client)],
    fun() ->
            {_, Monitor} = spawn_monitor(fun() ->
                                                 {ok, Socket} = ssl:transport_accept(Listener),
                                                 {ok, _} = ssl:handshake(Socket)
                                         end),
            {ok, Socket} = ssl:connect(Address, Port, Common ++ Checks),
            receive {'DOWN', Monitor, process, _, Reason} -> normal = Reason end,
            ssl:close(Socket)
    end.
