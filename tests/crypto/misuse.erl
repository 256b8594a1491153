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
    Key = <<1:128>>,
    [{hash, [ripemd160, <<>>]}, {hash_xof, [shake128, <<>>, 8]}, {mac, [cmac, aes_128_cbc, Key, <<>>]},
     {crypto_init, [des_cbc, <<1:64>>, <<1:64>>, true]}, {cipher_info, [aes_128_ccm]},
     {crypto_one_time_aead, [aes_ccm, Key, <<1:96>>, <<>>, <<>>, true]},
     {generate_key, [ecdh, secp521r1]}, {generate_key, [eddh, x448]}, {sign, [dss, sha, <<>>, [1, 2, 3, 4]]},
     {generate_key, [srp, {host, [Key, Key, Key, '6']}]}, {mod_pow, [2, 3, 1 bsl 8192]}, {engine_list, []}].

sound() ->
    {Key, Text} = {<<7:256>>, <<"sixteen bytes...">>},
    {Public, Private} = crypto:generate_key(rsa, {512, 65537}),
    {Point, _} = crypto:generate_key(ecdh, secp256r1, Key),
    Pss = [{rsa_padding, rsa_pkcs1_pss_padding}, {rsa_pss_saltlen, 4}],
    Group = [1 bsl 521 - 1, 3],
    [{mac, [hmac, sha, Key, Text]},
     {crypto_one_time, [aes_256_cbc, Key, Text, Text, [{encrypt, false}, {padding, pkcs_padding}]]},
     {crypto_one_time, [chacha20, Key, Text, Text, true]},
     {crypto_one_time_aead, [aes_256_gcm, Key, Text, Text, Text, 16, true]},
     {crypto_one_time_aead, [chacha20_poly1305, Key, <<1:96>>, Text, Text, Text, false]},
     {mod_pow, [3, 5, 7]}, {rand_uniform, [3, 1 bsl 70]},
     {generate_key, [dh, Group, 9]}, {compute_key, [dh, 5, 9, Group]},
     {generate_key, [ecdh, secp256r1, Key]}, {compute_key, [ecdh, Point, Key, secp256r1]},
     {sign, [ecdsa, none, Text, [Key, secp256r1]]},
     {verify, [ecdsa, none, Text, <<16#30, 6, 2, 1, 1, 2, 1, 1>>, [Point, secp256r1]]},
     {verify, [eddsa, none, Text, <<1:512>>, [Key, ed25519]]},
     {sign, [rsa, sha, Text, lists:sublist(Private, 5), Pss]}, {sign, [rsa, none, Text, lists:sublist(Private, 3)]},
     {verify, [rsa, sha, Text, <<5:512>>, Public, Pss]},
     {public_encrypt, [rsa, Text, Public, rsa_pkcs1_oaep_padding]},
     {private_decrypt, [rsa, <<5:512>>, lists:sublist(Private, 5), rsa_pkcs1_oaep_padding]},
     {public_decrypt, [rsa, <<5:512>>, Public, rsa_pkcs1_padding]}].

%% The term with one part replaced, in every way.
spoilt([Head | Tail]) -> [[Part | Tail] || Part <- spoilt(Head)] ++ [[Head | Rest] || Rest <- spoilt(Tail)];
spoilt([]) -> [];
spoilt({Key, Value}) -> [{Key, Part} || Part <- spoilt(Value)];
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
