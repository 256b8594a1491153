%% The calls that the constant-time check compares. The host writes them with one kind of secret, and a guest makes them.
-module(secrets).
-export([write/3, make/1]).

-define(PRIME, <<(1 bsl 768 - 825):768>>).

%% A file of any kind has the same size and cannot be compressed, so that every guest has the same layout of memory.
-spec write(atom(), random | sparse | dense, file:filename()) -> ok.
write(Set, Kind, File) ->
    Calls = calls(Set, Kind),
    ok = file:write_file(File, scramble(term_to_binary([{Function, Arguments} || {_, Function, Arguments} <- Calls]))),
    lists:foreach(fun({Name, _, _}) -> io:format("~w~n", [Name]) end, Calls).

-spec make(file:filename()) -> ok.
make(File) ->
    {ok, Bytes} = file:read_file(File),
    lists:foreach(fun measure/1, binary_to_term(scramble(Bytes))).

scramble(Bytes) ->
    crypto:crypto_one_time(chacha20, <<0:256>>, <<0:128>>, Bytes, true).

%% A process of its own gives each call the same heap, and interrupts wait.
measure({Function, Arguments}) ->
    Call = fun() ->
                   sunbeam_vm:instructions(),
                   try apply(crypto, Function, Arguments) catch error:{error, _, _} when Function =:= private_decrypt -> ok end,
                   sunbeam_vm:instructions()
           end,
    {_, Monitor} = spawn_monitor(fun() -> sunbeam_perf:measure(Call, [instructions], #{quiet => true}) end),
    receive {'DOWN', Monitor, process, _, Reason} -> normal = Reason end.

secret(random, Size) -> crypto:strong_rand_bytes(Size);
secret(sparse, Size) -> <<3:Size/unit:8>>;
secret(dense, Size) -> <<-3:Size/unit:8>>.

%% A call whose result varies in length is compared up to where that is worked out. What it does from there on shifts
%% the clock and the allocator for any later call, so it must be the last of its set.
calls(Set, Kind) ->
    calls(Set, Kind, fun(Size) -> secret(Kind, Size) end).

calls(leaky, _, S) ->
    [{table, crypto_one_time, [rc4, S(16), <<0:128>>, true]}, {branch, mod_pow, [3, S(16), 1 bsl 200]}];
calls(usual, _, S) ->
    Seal = fun(Cipher, Size) -> {Cipher, crypto_one_time_aead, [Cipher, S(Size), <<1:96>>, S(100), S(20), 16, true]} end,
    [{sha256, hash, [sha256, S(100)]},
     {hmac, mac, [hmac, sha512, S(32), S(100)]},
     {cmac, mac, [cmac, aes_128_cbc, S(16), S(40)]},
     {poly1305, mac, [poly1305, S(32), S(100)]},
     {hash_equals, hash_equals, [<<3:256>>, S(32)]},
     Seal(aes_128_gcm, 16), Seal(aes_256_gcm, 32), Seal(aes_192_ccm, 24), Seal(chacha20_poly1305, 32),
     {wrong_gcm_tag, crypto_one_time_aead, [aes_128_gcm, S(16), <<1:96>>, S(100), <<>>, S(16), false]},
     {ed25519, sign, [eddsa, none, S(9), [S(32), ed25519]]},
     agreement(x25519, S(32)), agreement(secp256r1, S(32)),
     {ecdsa_p256, sign, [ecdsa, sha256, S(9), [S(32), secp256r1]]}];
calls(rsa, Kind, S) ->
    {_, Private} = Key = rsa_key(),
    [{pkcs1_signature, sign, [rsa, sha256, S(9), Private]},
     {pss_signature, sign, [rsa, sha256, S(9), Private, [{rsa_padding, rsa_pkcs1_pss_padding}]]},
     decryption(Key, Kind, rsa_pkcs1_padding)];
calls(oaep, Kind, _) ->
    [decryption(rsa_key(), Kind, rsa_pkcs1_oaep_padding)];
calls(curves, _, S) ->
    [{p256_key, generate_key, [ecdh, secp256r1]},
     {ed448, sign, [eddsa, none, S(9), [S(57), ed448]]},
     agreement(x448, S(56)), agreement(secp256k1, S(32)), agreement(secp384r1, S(48)), agreement(sect163k1, S(20)),
     {ecdsa_p521, sign, [ecdsa, sha512, S(9), [S(66), secp521r1]]}];
calls(dsa, _, S) ->
    [{dsa, sign, [dss, sha, S(9), [?PRIME, <<(1 bsl 160 - 47):160>>, <<2>>, S(20)]]}];
calls(diffie_hellman, _, S) ->
    [{diffie_hellman, compute_key, [dh, <<5>>, S(50), [?PRIME, <<2>>]]}];
calls(cbc, Kind, S) ->
    {Key, Text, Padding} = {S(16), S(map_get(Kind, #{random => 33, sparse => 40, dense => 47})), {padding, pkcs_padding}},
    Padded = crypto:crypto_one_time(aes_128_cbc, Key, <<1:128>>, Text, [Padding]),
    [{cbc_padding, crypto_one_time, [aes_128_cbc, Key, <<1:128>>, Padded, [{encrypt, false}, Padding]]}].

agreement(Curve, Private) ->
    {Public, _} = crypto:generate_key(ecdh, Curve, <<7:(bit_size(Private))>>),
    {Curve, compute_key, [ecdh, Public, Private, Curve]}.

%% Two texts of different lengths, and one whose padding is wrong.
decryption({[_, Modulus] = Public, Private}, Kind, Padding) ->
    Encrypt = fun(Text, Used) -> below(Modulus, fun() -> crypto:public_encrypt(rsa, Text, Public, Used) end) end,
    Text = case Kind of
               random -> Encrypt(secret(random, 20), Padding);
               sparse -> Encrypt(<<0>>, Padding);
               dense -> <<5:1024>>
           end,
    {Padding, private_decrypt, [rsa, Text, Private, Padding]}.

%% The lengths of a key's numbers are no secret.
rsa_key() ->
    {Public, Private} = crypto:generate_key(rsa, {1024, 65537}),
    Sizes = [3, 128, 128, 64, 64, 64, 64, 64],
    {Public, [<<(binary:decode_unsigned(Number)):Size/unit:8>> || {Number, Size} <- lists:zip(Private, Sizes)]}.

%% Nor is where a ciphertext first differs from the modulus.
below(<<Top, _/binary>> = Modulus, Encrypt) ->
    case Encrypt() of
        <<First, _/binary>> = Text when First < Top -> Text;
        _ -> below(Modulus, Encrypt)
    end.
