%% Each case gives a 64 MB node more than it can hold, beside an idle cache. Prints what came of it, and fails
%% if the cache, the logger or `user` is gone afterwards.
-module(bystanders).
-export([main/1, id/1, log/2, init/1, start_child/0, descend/2]).

-define(MB, (1 bsl 20)).

main(Cases) ->
    register(main, self()),
    ok = logger:update_handler_config(default, level, none),
    ok = logger:add_handler(watch, ?MODULE, #{}),
    Bystanders = [start_cache() | [whereis(Name) || Name <- [logger, logger_proxy, user, code_server]]],
    [begin
         io:format("~s: ~w~n", [Case, outcome(fun() -> run(list_to_atom(Case)) end)]),
         [] = [Pid || Pid <- Bystanders, not is_process_alive(Pid)]
     end || Case <- Cases].

id(Term) -> Term.

log(#{msg := {"Error in process" ++ _, [_, Reason]}}, _) -> catch watcher ! {crashed, Reason};
log(_, _) -> ok.

start_cache() ->
    Cache = spawn(fun() ->
                      Table = ets:new(cache, []),
                      [ets:insert(Table, {N, erlang:make_tuple(1000, N)}) || N <- lists:seq(1, 1200)],
                      main ! ready,
                      timer:sleep(infinity)
                  end),
    receive ready -> Cache end.

outcome(Fun) ->
    {_, Monitor} = spawn_monitor(fun() -> exit(try Fun() catch error:Reason -> Reason end) end),
    receive {'DOWN', Monitor, _, _, Reason} -> Reason end.

%% Small as it is, and 256 MB when copied.
square() -> lists:duplicate(4000, lists:seq(1, 4000)).

megabytes(Count) -> <<0:(Count * ?MB)/unit:8>>.

%% It never waits, so its heap keeps room to grow.
hold(Parent, List) ->
    garbage_collect(),
    Parent ! self(),
    (fun Spin() -> erlang:yield(), ?MODULE:id(List), Spin() end)().

run(row) -> ets:insert(ets:new(own, []), {key, square()});
run(message) -> whereis(user) ! square();
run(spawn) -> Square = square(), spawn(fun() -> Square end);
run(persistent_term) -> persistent_term:put(key, erlang:make_tuple(4_000_000, row));
run(exit_signal) -> exit(whereis(user), square());
run(lookup) ->
    Table = ets:new(own, [duplicate_bag]),
    [ets:insert(Table, {key, erlang:make_tuple(100, N)}) || N <- lists:seq(1, 35_000)],
    length(ets:lookup(Table, key));
run(zlib_streams) -> keep(fun() -> Stream = zlib:open(), zlib:deflateInit(Stream), Stream end);
run(ram_files) -> keep(fun() -> case file:open(megabytes(1), [ram]) of {ok, File} -> File; {error, Reason} -> exit(Reason) end end);
run(monitors) -> repeat(fun() -> monitor(process, main, [{tag, lists:seq(1, 100)}]) end);
run(garbage) ->
    Idle = spawn_link(fun Loop() -> receive {From, Binary} -> From ! byte_size(Binary), Loop() end end),
    Self = self(),
    sent = outcome(fun() -> Idle ! {Self, megabytes(25)}, sent end),
    receive Size -> {Size div ?MB, byte_size(megabytes(25)) div ?MB, is_process_alive(Idle)} end;
run(spare_room) ->
    Self = self(),
    Busy = spawn(fun() -> hold(Self, lists:seq(1, 250_000)) end),
    receive Busy -> outcome(fun() -> keep(fun() -> megabytes(1) end) end) end,
    {memory, Bytes} = process_info(Busy, memory),
    exit(Busy, kill),
    Bytes div ?MB;
run(wide_match) ->
    Bits = ?MODULE:id(8 * 20 * ?MB),
    <<Number:Bits>> = ?MODULE:id(megabytes(20)),
    Number;
run(append) -> append(<<>>, megabytes(1)) > 25 * ?MB;
run(supervisor) ->
    {ok, Supervisor} = supervisor:start_link(?MODULE, []),
    [{_, Child, _, _}] = supervisor:which_children(Supervisor),
    Monitor = monitor(process, Child),
    Child ! go,
    receive {'DOWN', Monitor, _, _, Reason} -> {Reason, proplists:get_value(specs, supervisor:count_children(Supervisor))} end;
run(crash_reports) ->
    register(watcher, self()),
    [begin
         spawn(fun() -> ok = ?MODULE:id(Make()) end),
         receive {crashed, {{badmatch, Shown}, [{?MODULE, _, _, _}]}} -> lists:suffix("|'...']", lists:flatten(io_lib:write(Shown))) end
     end || Make <- [fun square/0, fun() -> megabytes(2) end]];
run(print) -> io:format("~s~n", [megabytes(6)]);
run(deep_purge) ->
    Code = "-module(old). -export([run/1]). run(Parent) -> {old, bystanders:descend(1_000_000, Parent)}. ",
    {ok, Tokens, _} = erl_scan:string(Code),
    {ok, old, Beam} = compile:forms(forms(Tokens)),
    {module, old} = code:load_binary(old, "", Beam),
    Self = self(),
    Pid = spawn_link(fun() -> Self ! old:run(Self) end),
    receive bottom -> true = code:delete(old) end,
    Answers = {erlang:check_process_code(Pid, old), code:soft_purge(old)},
    Pid ! return,
    receive Result -> {Answers, Result} end;
run(abandoned_calls) ->
    Big = binary:decode_unsigned(binary:copy(<<"abcdefgh">>, 60_000)),
    Shared = fun() -> lists:foldl(fun(_, Inner) -> {Inner, Inner} end, a, lists:seq(1, 40)) end,
    Calls = [fun() -> integer_to_binary(Big) end, fun() -> Big rem (Big bsr 2_000_000) end, fun() -> erlang:phash2(Shared()) end],
    Before = erlang:memory(total),
    [kill_during(Call) || Call <- Calls, _ <- lists:seq(1, 5)],
    erlang:memory(total) - Before < ?MB.

kill_during(Call) ->
    {Pid, Monitor} = spawn_monitor(fun() -> repeat(fun() -> ?MODULE:id(Call()) end) end),
    timer:sleep(20),
    exit(Pid, kill),
    receive {'DOWN', Monitor, _, _, killed} -> ok end.

forms([]) -> [];
forms(Tokens) ->
    {Before, [Dot | After]} = lists:splitwith(fun(Token) -> element(1, Token) =/= dot end, Tokens),
    {ok, Form} = erl_parse:parse_form(Before ++ [Dot]),
    [Form | forms(After)].

%% Neighbouring frames differ, so that no list of them is short.
descend(0, Parent) -> Parent ! bottom, receive return -> 0 end;
descend(N, Parent) when N band 1 =:= 0 -> 1 + descend(N - 1, Parent);
descend(N, Parent) -> descend(N - 1, Parent) - 1.

append(Binary, More) ->
    try <<Binary/binary, More/binary>> of Longer -> append(Longer, More) catch error:system_limit -> byte_size(Binary) end.

keep(Make) -> keep(Make, []).
keep(Make, Kept) -> keep(Make, [Make() | Kept]).

repeat(Step) -> Step(), repeat(Step).

init([]) -> {ok, {#{}, [#{id => child, start => {?MODULE, start_child, []}}]}}.

start_child() -> {ok, spawn_link(fun() -> receive go -> exit({bad, square()}) end end)}.
