%% Unsupported algorithms are refused as such, and no spoilt argument stops the machine.
-module(misuse).
-export([main/0]).

main() ->
    [notsup = kind_of_error(Call) || Call <- unsupported()],
    rand:seed(exsss, 1),
    Outcomes = [kind_of_error({Function, Spoilt}) || {Function, Arguments} <- sound(), Spoilt <- spoilt(Arguments)],
    true = lists:member(badarg, Outcomes),
    deep_trees_need_no_stack(),
    endless_work_can_be_killed(),
    io:format("survived~n").

kind_of_error({Function, Arguments}) ->
    try apply(crypto, Function, Arguments) of
        _ -> none
    catch
        error:{Kind, _, _} -> Kind;
        error:Kind -> Kind
    end.

unsupported() ->
    NormalBasis = setelement(1, crypto_ec_curves:curve(sect113r1), {characteristic_two_field, 113, onbasis}),
    [{generate_key, [ecdh, NormalBasis]}, {mod_pow, [2, 3, 1 bsl 8192]}, {engine_list, []}].

sound() ->
    {Key, Text} = {<<7:256>>, <<"sixteen bytes...">>},
    {Public, Private} = crypto:generate_key(rsa, {512, 65537}),
    {Point, _} = crypto:generate_key(ecdh, secp256r1, Key),
    Pss = [{rsa_padding, rsa_pkcs1_pss_padding}, {rsa_pss_saltlen, 4}],
    Group = [1 bsl 521 - 1, 3],
    Signature = <<16#30, 6, 2, 1, 1, 2, 1, 1>>,
    Curves = [crypto_ec_curves:curve(Name) || Name <- [secp112r2, sect113r1, sect131r1]],
    [{sign, [ecdsa, sha, Text, [5, Curve]]} || Curve <- Curves] ++
    [{compute_key, [ecdh, <<2, (binary:part(Base, 1, byte_size(Base) div 2))/binary>>, 5, Curve]}
     || {_, _, Base, _, _} = Curve <- Curves] ++
    [{mac, [hmac, sha, Key, Text]}, {mac, [cmac, rc2_cbc, Key, Text]}, {hash_xof, [shake128, Text, 8]},
     {crypto_one_time, [blowfish_cfb64, Key, <<1:64>>, Text, true]}, {crypto_one_time, [rc4, Key, Text, true]},
     {crypto_one_time_aead, [aes_256_ccm, Key, <<1:96>>, Text, Text, 16, true]},
     {sign, [dss, sha, Text, [23, 11, 4, 3]]}, {verify, [dss, sha, Text, Signature, [23, 11, 4, 18]]},
     {generate_key, [srp, {host, [Text, <<2>>, Key, '6']}, Text]},
     {compute_key, [srp, Text, {Text, Text}, {user, [Text, Key, <<2>>, '6']}]},
     {sign, [rsa, sha, Text, Private, [{rsa_padding, rsa_x931_padding}]]},
     {private_decrypt, [rsa, <<5:512>>, Private, rsa_pkcs1_padding]},
     {crypto_one_time, [aes_256_cbc, Key, Text, Text, [{encrypt, false}, {padding, pkcs_padding}]]},
     {crypto_one_time, [chacha20, Key, Text, Text, true]},
     {crypto_one_time_aead, [aes_256_gcm, Key, Text, Text, Text, 16, true]},
     {crypto_one_time_aead, [chacha20_poly1305, Key, <<1:96>>, Text, Text, Text, false]},
     {mod_pow, [3, 5, 7]}, {rand_uniform, [3, 1 bsl 70]},
     {generate_key, [dh, Group, 9]}, {compute_key, [dh, 5, 9, Group]},
     {generate_key, [ecdh, secp256r1, Key]}, {compute_key, [ecdh, Point, Key, secp256r1]},
     {sign, [ecdsa, sha, Text, [Key, secp256r1]]},
     {verify, [ecdsa, sha, Text, Signature, [Point, secp256r1]]},
     {verify, [eddsa, none, Text, <<1:512>>, [Key, ed25519]]},
     {sign, [rsa, sha, Text, lists:sublist(Private, 5), Pss]}, {sign, [rsa, none, Text, lists:sublist(Private, 3)]},
     {verify, [rsa, sha, Text, <<5:512>>, Public, Pss]},
     {public_encrypt, [rsa, Text, Public, rsa_pkcs1_oaep_padding]},
     {private_decrypt, [rsa, <<5:512>>, lists:sublist(Private, 5), rsa_pkcs1_oaep_padding]},
     {public_decrypt, [rsa, <<5:512>>, Public, rsa_pkcs1_padding]}].

%% The term with one part replaced, in every way.
spoilt([Head | Tail]) -> [[Part | Tail] || Part <- spoilt(Head)] ++ [[Head | Rest] || Rest <- spoilt(Tail)];
spoilt([]) -> [];
spoilt(Tuple) when is_tuple(Tuple) -> lists:map(fun list_to_tuple/1, spoilt(tuple_to_list(Tuple)));
spoilt(Atom) when is_atom(Atom) -> [unknown, 1];
spoilt(Number) when is_integer(Number) -> [0, 1, 2, -3, 1 bsl 58, 1 bsl 600, unknown];
spoilt(Bytes) ->
    Size = bit_size(Bytes),
    [<<>>, <<1>>, <<0:Size>>, <<-1:Size>>, rand:bytes(Size div 8), <<Bytes/binary, Bytes/binary, 1>>, <<1:3>>, unknown].

deep_trees_need_no_stack() ->
    Tree = lists:foldl(fun(_, Inner) -> {16, [Inner]} end, {4, <<>>}, lists:seq(1, 20_000)),
    {Tree, <<>>} = asn1rt_nif:decode_ber_tlv(asn1rt_nif:encode_ber_tlv(Tree)).

endless_work_can_be_killed() ->
    {Pid, Monitor} = spawn_monitor(crypto, pbkdf2_hmac, [sha256, <<"a">>, <<"b">>, 1 bsl 30, 32]),
    timer:sleep(50),
    exit(Pid, kill),
    receive {'DOWN', Monitor, process, Pid, Reason} -> killed = Reason end.
