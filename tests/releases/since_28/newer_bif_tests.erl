-module(newer_bif_tests).
-compile([export_all, nowarn_export_all, nowarn_deprecated_catch]).
-include("../../erlang/check.hrl").
-include("../../erlang/messages.hrl").

hibernation_keeps_the_stack_test() ->
    Self = self(),
    Pid = spawn_link(fun() -> Self ! [{N, erlang:hibernate(), next()} || N <- lists:seq(1, 400)] end),
    [begin erlang:yield(), Pid ! -N end || N <- lists:seq(1, 400)],
    expect([{N, ok, -N} || N <- lists:seq(1, 400)]).

the_iterator_gives_every_process_test() ->
    All = fun Next(Iterator) -> case erlang:processes_next(Iterator) of none -> []; {Pid, Rest} -> [Pid | Next(Rest)] end end,
    [] = [self(), whereis(init)] -- All(erlang:processes_iterator()),
    ?fails(badarg, erlang:processes_next(?opaque({bad, []}))).

put_new_replaces_nothing_test() ->
    [ok = persistent_term:put_new(?MODULE, 1) || _ <- "ab"],
    ?fails(badarg, persistent_term:put_new(?MODULE, 2)),
    1 = persistent_term:get(?MODULE),
    persistent_term:erase(?MODULE).

the_debugger_is_not_supported_test() ->
    false = erl_debugger:supported(),
    ?fails(undef, erl_debugger:register(self())),
    ?fails(undef, erl_debugger:stack_frames(self(), 1)).

a_long_atom_and_debug_lines_are_loaded_test() ->
    Long = list_to_atom(lists:duplicate(255, $日)),
    Forms = [{attribute, 1, module, long}, {function, 2, f, 0, [{clause, 2, [], [], [{atom, 3, Long}]}]}],
    {ok, Module, Beam} = compile:forms(Forms, [export_all, beam_debug_info]),
    {module, Module} = code:load_binary(Module, "", Beam),
    {Long, {ok, {Module, Digest}}} = {Module:f(), beam_lib:md5(Beam)},
    Digest = Module:module_info(md5).

each_session_has_its_own_system_monitor_test() ->
    Session = trace:session_create(?MODULE, self(), []),
    ok = trace:system(Session, large_heap, 50_000),
    undefined = erlang:system_monitor(),
    {system, [{large_heap, 50_000}]} = trace:info(Session, system, all),
    Pid = spawn(fun() -> List = lists:seq(1, 100_000), garbage_collect(), timer:sleep(50), length(List) end),
    {monitor, Pid, large_heap, _} = next(),
    true = trace:session_destroy(Session).

keepalive_has_options_of_its_own_test() ->
    Options = [{keepcnt, 5}, {keepidle, 60}, {keepintvl, 7}],
    {ok, Socket} = gen_tcp:listen(0, [{ip, loopback} | Options]),
    {ok, Options} = inet:getopts(Socket, [keepcnt, keepidle, keepintvl]).

a_command_may_raise_its_failure_test() ->
    ?fails({command_failed, _, 127}, os:cmd("no_such_program", #{exception_on_failure => true})),
    "" = os:cmd("true", #{exception_on_failure => true}).

an_aead_context_appends_the_tag_test() ->
    {Key, Nonce} = {<<1:128>>, <<2:96>>},
    {Text, Tag} = crypto:crypto_one_time_aead(aes_128_gcm, Key, Nonce, "plain", "more", true),
    [Seal, Open] = [crypto:crypto_one_time_aead_init(aes_128_gcm, Key, 16, Encrypts) || Encrypts <- [true, false]],
    Sealed = <<Text/binary, Tag/binary>>,
    [Sealed = crypto:crypto_one_time_aead(Seal, Nonce, "plain", "more") || _ <- "ab"],
    <<"plain">> = crypto:crypto_one_time_aead(Open, Nonce, Sealed, "more"),
    error = crypto:crypto_one_time_aead(Open, Nonce, Sealed, "less").

%% The compiler's code for this goes on with the binary as it was before each append.
a_zip_of_maps_builds_a_long_binary_test() ->
    Numbers = lists:seq(1, 3000),
    Pairs = maps:iterator(#{N => N || N <- Numbers}, ordered),
    Expected = << <<(2 * N):32>> || N <- Numbers >>,
    Expected = << <<(A + B):32>> || A := _ <- Pairs && _ := B <- Pairs >>,
    Expected = << <<(A + B):32>> || A := _ <- Pairs && _ := B <- Pairs, A rem 50 > 0 orelse garbage_collect() >>.

an_heir_without_a_gift_gets_no_message_test() ->
    Self = self(),
    {_, Monitor} = spawn_monitor(fun() -> exit(ets:new(estate, [private, {heir, Self}])) end),
    {'DOWN', Monitor, _, _, Table} = next(),
    Self = ets:info(Table, owner),
    {messages, []} = process_info(Self, messages).

a_read_may_select_the_next_test() ->
    {ok, Socket} = socket:open(inet, dgram),
    ok = socket:bind(Socket, #{family => inet, addr => loopback}),
    {ok, Own} = socket:sockname(Socket),
    ok = socket:setopt(Socket, {otp, select_read}, true),
    ok = socket:sendto(Socket, <<"one">>, Own),
    timer:sleep(10),
    {select_read, {{select_info, recv, Handle}, <<"one">>}} = socket:recv(Socket, 0, nowait),
    ok = socket:sendto(Socket, <<"two">>, Own),
    expect({'$socket', Socket, select, Handle}).
