%% Runs under JAM. It loads `other`, which has the same loops, from a binary, and that gives it to another engine.
-module(across_engines).
-export([main/1, bounce/4, sum/3, spin/1]).

main([Other]) ->
    {ok, Beam} = file:read_file(Other),
    {module, other} = code:load_binary(other, "other", Beam),
    [io:format("~w ", [begin true = Check(), element(2, erlang:fun_info(Check, name)) end])
     || Check <- [fun exceptions/0, fun stack_traces/0, fun collection/0, fun tail_calls/0, fun preemption/0,
                  fun tracing/0, fun reload/0]].

%% The two modules call each other N deep.
bounce(0, _, _, Fun) -> Fun();
bounce(N, Next, After, Fun) -> [N | Next:bounce(N - 1, After, Next, Fun)].

sum(0, _, Sum) -> {Sum, element(2, process_info(self(), stack_size))};
sum(N, {Next, After}, Sum) -> Next:sum(N - 1, {After, Next}, Sum + N).

spin({Next, After}) -> Next:spin({After, Next}).

exceptions() ->
    Throw = fun() -> bounce(5, other, ?MODULE, fun() -> throw(ball) end) end,
    {ball, [2, 1 | ball]} =:= {catch Throw(), bounce(2, other, ?MODULE, fun() -> other:caught(Throw) end)}.

stack_traces() ->
    try bounce(3, other, ?MODULE, fun() -> error(deep) end)
    catch error:deep:Stack -> [?MODULE, other, ?MODULE] =:= [Module || {Module, bounce, 4, [_, {line, _}]} <- Stack]
    end.

collection() ->
    Kept = lists:seq(1, 1000),
    Churn = fun() -> _ = [lists:seq(1, 100) || _ <- Kept], garbage_collect(), Kept end,
    bounce(20_000, other, ?MODULE, Churn) =:= lists:seq(20_000, 1, -1) ++ lists:seq(1, 1000).

tail_calls() ->
    {5_000_050_000, Words} = sum(100_000, {other, ?MODULE}, 0),
    Words < 100.

preemption() ->
    Spinners = [spawn(fun() -> spin(Modules) end) || Modules <- [{other, ?MODULE}, {?MODULE, ?MODULE}]],
    timer:sleep(20),
    lists:all(fun(Pid) -> {reductions, Count} = process_info(Pid, reductions), exit(Pid, kill) andalso Count > 0 end, Spinners).

tracing() ->Traced = spawn(fun() -> receive go -> other:sum(1, {?MODULE, other}, 0) end end),
    1 = erlang:trace_pattern({?MODULE, sum, 3}, [{'_', [], [{return_trace}]}], [local]),
    1 = erlang:trace(Traced, true, [call]),
    Traced ! go,
    receive {trace, Traced, call, {?MODULE, sum, [0, _, 1]}} -> ok end,
    receive {trace, Traced, return_from, {?MODULE, sum, 3}, {Sum, _}} -> Sum =:= 1 end.

%% A process waits in JAM's version of a module while another engine's replaces it.
reload() ->
    Pid = spawn(versioned, loop, []),
    1 = ask(Pid, version),
    {ok, Beam} = file:read_file("versioned"),
    {module, versioned} = code:load_binary(versioned, "versioned", Beam),
    {1, true} = {ask(Pid, version), erlang:check_process_code(Pid, versioned)},
    Pid ! upgrade,
    2 =:= ask(Pid, version) andalso code:soft_purge(versioned) andalso 2 =:= ask(Pid, version).

ask(Pid, Question) ->
    Pid ! {self(), Question},
    receive {Pid, Answer} -> Answer end.
