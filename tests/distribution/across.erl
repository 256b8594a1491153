%% What two connected nodes can do with each other. Each runs all of it against the other.
-module(across).
-export([all/1, terms/0, echo/0, sleep/0]).
-export([init/1, handle_call/3, handle_cast/2]).
-include("../erlang/messages.hrl").

all(Node) ->
    Checks = [fun pings/1, fun every_kind_of_term/1, fun large_messages/1, fun sends/1, fun links/1, fun exits/1,
              fun monitors/1, fun aliases/1, fun spawns/1, fun calls/1, fun output/1, fun global_names/1, fun groups/1],
    Failed = [{Check, Reason} || Check <- Checks, Reason <- [outcome(fun() -> Check(Node), expect_nothing() end)],
                                 Reason =/= passed],
    Failed =:= [] orelse error(lists:flatten(io_lib:format("~0P", [Failed, 30]))),
    length(Checks).

outcome(Fun) ->
    {_, Monitor} = spawn_monitor(fun() -> Fun(), exit(passed) end),
    receive {'DOWN', Monitor, process, _, Reason} -> Reason end.

pings(Node) ->
    pong = net_adm:ping(Node),
    [Node] = nodes(),
    [{Node, #{node_type := visible}}] = nodes(connected, #{node_type => true}).

%% The alias is the newest reference, since other nodes sort it after the plain ones.
terms() ->
    Self = self(),
    [0, 255, -1, 1 bsl 31, -(1 bsl 59), 1 bsl 64, -(1 bsl 3000), 1.5, -0.0, 5.0e-324, '', atom, 'é', '日本語',
     list_to_atom(lists:duplicate(255, $日)), [], "text", [1000 | improper], lists:duplicate(70_000, $x), {},
     erlang:make_tuple(300, []), #{}, #{1 => a, 1.0 => b, Self => c}, maps:from_keys(lists:seq(1, 100), []),
     <<>>, <<1:1>>, <<0:803>>, binary:copy(<<"ab">>, 99), Self, make_ref(), atomics:new(1, []), alias(),
     hd(erlang:ports()), fun lists:sum/1, fun() -> Self end, lists:foldl(fun(_, In) -> {[In]} end, [], lists:seq(1, 5000))].

%% Both nodes must also see the same term: it hashes and sorts alike.
every_kind_of_term(Node) ->
    Terms = terms() ++ erpc:call(Node, ?MODULE, terms, []),
    [Term = erpc:call(Node, erlang, hd, [[Term]]) || Term <- Terms],
    Hashes = fun() -> [erlang:phash2(Term) || Term <- Terms] end,
    [] = [Term || {Term, Here, There} <- lists:zip3(Terms, Hashes(), erpc:call(Node, Hashes)), Here =/= There],
    Sorted = lists:sort(Terms),
    Sorted = erpc:call(Node, lists, sort, [Terms]).

%% Enough at once to be cut into fragments, and to fill the queue.
large_messages(Node) ->
    {Self, Block} = {self(), << <<N:32>> || N <- lists:seq(1, 100_000) >>},
    Senders = [spawn_link(fun() -> Self ! {self(), erpc:call(Node, erlang, hd, [[{N, Block}]]) =:= {N, Block}} end)
               || N <- lists:seq(1, 4)],
    [receive {Sender, IsSame} -> true = IsSame end || Sender <- Senders],
    %% A fun's size counts the binaries that it shares, and a long list is encoded with pauses.
    Mixed = {lists:seq(1, 30_000), fun() -> {Block, binary:part(Block, 1, 999)} end, Block},
    Mixed = erpc:call(Node, erlang, hd, [[Mixed]]).

echo() ->
    receive {From, Message} -> From ! Message end,
    echo().

sleep() ->
    timer:sleep(infinity).

sends(Node) ->
    Echo = spawn_link(Node, ?MODULE, echo, []),
    true = erpc:call(Node, erlang, register, [across_echo, Echo]),
    [element(1 + N rem 2, {Echo, {across_echo, Node}}) ! {self(), N} || N <- lists:seq(1, 200)],
    [expect(N) || N <- lists:seq(1, 200)],
    {nobody, Node} ! lost,
    ok = erlang:send(Echo, {self(), again}, [noconnect, nosuspend]),
    expect(again).

links(Node) ->
    process_flag(trap_exit, true),
    [Linked, Unlinked] = [spawn(Node, ?MODULE, sleep, []) || _ <- [1, 2]],
    [link(Pid) || Pid <- [Linked, Unlinked]],
    unlink(Unlinked),
    {links, [Linked]} = process_info(self(), links),
    true = {links, [self()]} =:= erpc:call(Node, erlang, process_info, [Linked, links]),
    [exit(Pid, {boom, "why"}) || Pid <- [Unlinked, Linked]],
    expect({'EXIT', Linked, {boom, "why"}}),
    link(Linked),
    expect({'EXIT', Linked, noproc}).

exits(Node) ->
    Self = self(),
    {Trapper, Monitor} =
        spawn_monitor(Node, fun() -> process_flag(trap_exit, true), Self ! ready, Self ! next(), sleep() end),
    expect(ready),
    exit(Trapper, normal),
    expect({'EXIT', Self, normal}),
    exit(Trapper, kill),
    expect({'DOWN', Monitor, process, Trapper, killed}).

monitors(Node) ->
    Pid = spawn(Node, ?MODULE, sleep, []),
    true = erpc:call(Node, erlang, register, [across_sleeper, Pid]),
    [ByPid, ByName, Ended] = [monitor(process, Item) || Item <- [Pid, {across_sleeper, Node}, Pid]],
    Tagged = monitor(process, Pid, [{tag, {gone}}]),
    true = demonitor(Ended, [info]),
    {monitors, [_, _, _]} = process_info(self(), monitors),
    {monitored_by, [_, _, _]} = erpc:call(Node, erlang, process_info, [Pid, monitored_by]),
    exit(Pid, done),
    true = lists:sort([next(), next(), next()]) =:= lists:sort([{'DOWN', ByPid, process, Pid, done},
                                                                {'DOWN', ByName, process, {across_sleeper, Node}, done},
                                                                {{gone}, Tagged, process, Pid, done}]),
    [expect({'DOWN', monitor(process, Item), process, Item, noproc}) || Item <- [Pid, {across_sleeper, Node}]].

aliases(Node) ->
    Echo = spawn_link(Node, ?MODULE, echo, []),
    [Lasting, Once, Ended] = [alias(), monitor(process, Echo, [{alias, reply_demonitor}]), alias()],
    unalias(Ended),
    [Echo ! Message || Message <- [{Lasting, 1}, {Once, 2}, {Once, lost}, {Ended, lost}, {Lasting, 3}]],
    [1, 2, 3] = [next(), next(), next()],
    {monitored_by, []} = erpc:call(Node, erlang, process_info, [Echo, monitored_by]).

spawns(Node) ->
    Self = self(),
    Describe = fun() -> exit(process_info(self(), [parent, priority, group_leader])) end,
    Request = spawn_request(Node, Describe, [monitor, {priority, high}, {reply_tag, tag}]),
    {tag, Request, ok, Child} = next(),
    Node = node(Child),
    expect({'DOWN', Request, process, Child, [{parent, Self}, {priority, high}, {group_leader, group_leader()}]}),
    expect({spawn_reply, spawn_request(Node, Describe, [nonsense]), error, badopt}),
    spawn(fun() -> Self ! spawn_link(Node, ?MODULE, sleep, []), exit(parent_is_gone) end),
    Orphan = monitor(process, next()),
    {'DOWN', Orphan, process, _, _} = next().

calls(Node) ->
    {'EXIT', {{exception, badarith, _}, _}} = catch erpc:call(Node, erlang, '/', [1, 0]),
    {'EXIT', {{erpc, timeout}, _}} = catch erpc:call(Node, timer, sleep, [500], 10),
    {[Node], []} = rpc:multicall([Node], erlang, node, []),
    {ok, Server} = erpc:call(Node, gen_server, start, [{local, across_server}, ?MODULE, [], []]),
    [Node, Node] = [gen_server:call(Name, where, infinity) || Name <- [Server, {across_server, Node}]],
    gen_server:stop(Server).

output(Node) ->
    Writer = spawn(Node, fun() -> next(), io:put_chars(<<"hello">>) end),
    group_leader(self(), Writer),
    Writer ! go,
    {io_request, Writer, Tag, {put_chars, unicode, <<"hello">>}} = next(),
    Writer ! {io_reply, Tag, ok}.

global_names(Node) ->
    ok = global:sync(),
    {ok, Server} = erpc:call(Node, gen_server, start, [{global, Node}, ?MODULE, [], []]),
    Server = global:whereis_name(Node),
    no = global:register_name(Node, self()),
    Node = gen_server:call({global, Node}, where, infinity),
    false = global:trans({lock, self()}, fun() -> erpc:call(Node, global, set_lock, [{lock, other}, [node()], 0]) end),
    gen_server:stop(Server),
    eventually(fun() -> global:whereis_name(Node) =:= undefined end).

groups(Node) ->
    [erpc:call(Each, pg, start, [pg]) || Each <- [node(), Node]],
    Member = spawn(Node, ?MODULE, sleep, []),
    ok = erpc:call(Node, pg, join, [Node, Member]),
    eventually(fun() -> pg:get_members(Node) =:= [Member] end),
    exit(Member, kill),
    eventually(fun() -> pg:get_members(Node) =:= [] end).

eventually(Condition) ->
    true = lists:any(fun(_) -> Condition() orelse timer:sleep(100) =/= ok end, lists:seq(1, 600)).

init([]) -> {ok, []}.
handle_call(where, _, State) -> {reply, node(), State}.
handle_cast(_, State) -> {noreply, State}.
