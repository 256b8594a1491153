%% The results of crypto are checked by tests/crypto. This is how its calls behave in a process.
-module(crypto_tests).
-compile([export_all, nowarn_export_all, nowarn_deprecated_function]).

random_bytes_do_not_repeat_test() ->
    ok = crypto:rand_seed(<<"stirred in">>),
    Blocks = [Block || Size <- [16, 16, 64, 48_000], <<Block:16/binary>> <= crypto:strong_rand_bytes(Size)],
    3006 = length(lists:usort(Blocks)).

random_numbers_fill_their_range_test() ->
    Drawn = fun(Draw) -> lists:usort([Draw() || _ <- lists:seq(1, 200)]) end,
    [254, 255, 256] = Drawn(fun() -> crypto:rand_uniform(254, 257) end),
    [-1, 0] = Drawn(fun() -> crypto:rand_uniform(-1, 1) end),
    _ = crypto:rand_seed(),
    [1, 2, 3] = Drawn(fun() -> rand:uniform(3) end).

a_state_is_shared_between_processes_test() ->
    Mac = crypto:mac_init(hmac, sha256, "key"),
    Long = binary:copy(<<"long">>, 15_000),
    {_, Monitor} = spawn_monitor(fun() -> exit(crypto:mac_update(Mac, Long)) end),
    receive {'DOWN', Monitor, _, _, Same} -> Mac = Same end,
    true = crypto:mac_final(Mac) =:= crypto:mac(hmac, sha256, "key", Long).

an_error_names_its_argument_test() ->
    {'EXIT', {{badarg, {_, _}, "Bad key size"}, [{crypto, crypto_init, _, Place} | _]}} =
        catch crypto:crypto_init(aes_128_ecb, <<"short">>, true),
    #{erl_function_arg_num := 2} = proplists:get_value(error_info, Place).

long_calls_take_turns_test() ->
    Keys = [<<Number:256>> || Number <- lists:seq(1, 4)],
    Derive = fun(Key) -> crypto:generate_key(eddsa, ed25519, Key) end,
    Monitors = [element(2, spawn_monitor(fun() -> exit(Derive(Key)) end)) || Key <- Keys],
    Pairs = lists:map(Derive, Keys),
    Pairs = [receive {'DOWN', Monitor, _, _, Pair} -> Pair end || Monitor <- Monitors].

new_montgomery_keys_are_clamped_test() ->
    [{_, <<_:5, 0:3, _:30/binary, 1:2, _:6>>} = crypto:generate_key(ecdh, x25519) || _ <- lists:seq(1, 4)],
    {_, <<_:6, 0:2, _:54/binary, 1:1, _:7>>} = crypto:generate_key(ecdh, x448).
