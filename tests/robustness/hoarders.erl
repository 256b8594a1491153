%% Each hoarder runs under a supervisor until it fails, while a gen_server beside it is called all the time.
-module(hoarders).
-export([main/1, start_hoarder/2, recurse/1]).
-export([init/1, handle_call/3, handle_cast/2, log/2]).

main(Kinds) ->
    register(main, self()),
    ok = logger:remove_handler(default),
    ok = logger:add_handler(watch, ?MODULE, #{}),
    {ok, Server} = gen_server:start_link(?MODULE, server, []),
    Caller = spawn_link(fun() -> call_on(Server, 0) end),
    [io:format("~s: ~w~n", [Kind, outcome(list_to_atom(Kind), Caller)]) || Kind <- Kinds].

outcome(Kind, Caller) ->
    Before = calls(Caller),
    {ok, Supervisor} = supervisor:start_link(?MODULE, {Kind, atomics:new(1, [])}),
    Hoarder = receive {started, Pid} -> Pid end,
    Monitor = monitor(process, Hoarder),
    Hoarder ! go,
    Reason = receive {'DOWN', Monitor, _, _, {Error, _}} -> Error; {'DOWN', Monitor, _, _, Other} -> Other end,
    receive restarted -> ok end,
    Reason =:= enomem andalso await_report(pid_to_list(Hoarder) ++ " (hoarder) was killed for lack of memory"),
    ok = gen_server:stop(Supervisor),
    _ = [file:delete(Name) || Name <- filelib:wildcard("hoard*")],
    true = calls(Caller) > Before,
    %% It raises if it gets to the last of the reserve within one turn.
    case {Kind, Reason} of {bit_syntax, system_limit} -> enomem; _ -> Reason end.

await_report(Words) ->
    receive {logged, Text} -> string:find(Text, Words) =/= nomatch orelse await_report(Words) end.

log(#{msg := {Format, Arguments}}, _) when is_list(Format) -> main ! {logged, io_lib:format(Format, Arguments)};
log(_, _) -> ok.

start_hoarder(Kind, Starts) ->
    {ok, spawn_link(fun() ->
                        case atomics:add_get(Starts, 1, 1) of
                            1 -> register(hoarder, self()), main ! {started, self()}, receive go -> hoard(Kind) end;
                            _ -> main ! restarted, timer:sleep(infinity)
                        end
                    end)}.

hoard(list) -> fold(fun(N, List) -> [N | List] end, []);
hoard(recursion) -> ?MODULE:recurse(0);
hoard(binary) -> fold(fun(N, Binary) -> <<Binary/binary, N:8000>> end, <<>>);
hoard(binaries) -> fold(fun(_, List) -> [block() | List] end, []);
hoard(bit_syntax) -> fold(fun(N, List) -> main ! noise, [<<N:800000>>, <<N:80000>> | List] end, []);
hoard(mailbox) ->
    Self = self(),
    spawn(fun() -> flood(Self, 0) end),
    timer:sleep(infinity);
hoard(table) -> Table = ets:new(rows, []), each(fun(N) -> ets:insert(Table, {N, lists:seq(1, 50)}) end);
hoard(table_of_binaries) -> Table = ets:new(rows, []), each(fun(N) -> ets:insert(Table, {N, block()}) end);
hoard(public_table) ->
    Table = ets:new(rows, [public]),
    spawn(fun() -> catch each(fun(N) -> ets:insert(Table, {N, N}) end) end),
    timer:sleep(infinity);
hoard(tables) -> each(fun(_) -> ets:new(table, []) end);
hoard(dictionary) -> each(fun(N) -> put(N, atomics:new(200, [])) end);
hoard(file) ->
    {ok, File} = file:open("hoard", [write, raw]),
    each(fun(N) -> succeed(file:write(File, <<N:80000>>)) end);
hoard(files) -> each(fun(N) -> succeed(file:write_file("hoard" ++ integer_to_list(N), <<N:80000>>)) end);
hoard(spawning) -> each(fun(_) -> spawn_link(fun() -> timer:sleep(infinity) end) end);
hoard(timers) -> each(fun(N) -> erlang:send_after(1_000_000, self(), <<N:80000>>) end);
hoard(funs) -> each(fun(N) -> erlang:make_fun(list_to_atom([N div 200]), list_to_atom([N rem 200]), 0) end);
hoard(sessions) ->
    fold(fun(_, Sessions) ->
             Session = trace:session_create(hoard, self(), []),
             trace:function(Session, {lists, '_', '_'}, true, [call_count]),
             [Session | Sessions]
         end, []);
hoard(atoms) -> each(fun(N) -> binary_to_atom(<<(integer_to_binary(N))/binary, 0:1600>>) end).

block() -> binary:copy(<<1>>, 10_000).

succeed(ok) -> ok;
succeed({error, Reason}) -> exit(Reason).

each(Step) -> fold(fun(N, _) -> Step(N) end, none).

fold(Step, First) -> fold(Step, First, 0).
fold(Step, Hoard, N) -> fold(Step, Step(N, Hoard), N + 1).

recurse(-1) -> 0;
recurse(N) -> 1 + recurse(N + 1).

flood(Pid, N) -> Pid ! {N, lists:seq(1, 20)}, is_process_alive(Pid) andalso flood(Pid, N + 1).

calls(Caller) -> Caller ! {count, self()}, receive {calls, Count} -> Count end.

%% The server allocates too.
call_on(Server, Count) ->
    500500 = gen_server:call(Server, 1000, infinity),
    receive {count, From} -> From ! {calls, Count} after 1 -> ok end,
    call_on(Server, Count + 1).

init(server) -> {ok, none};
init({Kind, Starts}) -> {ok, {#{}, [#{id => hoarder, start => {?MODULE, start_hoarder, [Kind, Starts]}}]}}.

handle_call(N, _, _) -> List = lists:seq(1, N), {reply, lists:sum(List), List}.

handle_cast(_, State) -> {noreply, State}.
