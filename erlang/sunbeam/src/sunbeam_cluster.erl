%% The guests of `sunbeam test --nodes N`, the links between them, and their power.
-module(sunbeam_cluster).
-export([members/0, cut/2, restore/2, power_off/1, power_on/1]).
-export([form/0]).

%% The discard service. The switch keeps the orders that are broadcast to it.
-define(SWITCH, {{10, 0, 0, 255}, 9}).
-define(BOOT_SECONDS, 120).

%% Every guest's node, whether or not it can be reached. The tests run on the first.
-spec members() -> [node()].
members() ->
    case init:get_argument(sunbeam_nodes) of
        {ok, [Names]} -> [list_to_atom(Name) || Name <- Names];
        error -> []
    end.

%% Loses every frame between two members from now on. As with a cable, nobody is told.
-spec cut(node(), node()) -> ok.
cut(A, B) ->
    order(A, B, ~"cut").

-spec restore(node(), node()) -> ok.
restore(A, B) ->
    order(A, B, ~"restore").

%% Cuts another member's power. It is gone before the caller's next frame leaves, and nobody is told.
-spec power_off(node()) -> ok.
power_off(Node) when Node =/= node() ->
    order(Node, Node, ~"power off").

%% Starts a member that is off, with the disk that it had. Returns when it has booted.
-spec power_on(node()) -> ok.
power_on(Node) when Node =/= node() ->
    _ = disconnect_node(Node),
    order(Node, Node, ~"power on"),
    await(Node, fun() -> has_booted(Node) end, erlang:monotonic_time(second) + ?BOOT_SECONDS).

order(A, B, Verb) ->
    Order = [~"sunbeam switch ", number(A), number(B), Verb],
    {ok, Socket} = gen_udp:open(0, [{broadcast, true}]),
    ok = gen_udp:send(Socket, ?SWITCH, Order),
    gen_udp:close(Socket).

number(Node) ->
    case lists:keyfind(Node, 2, lists:enumerate(members())) of
        {Number, _} -> Number;
        false -> error({not_a_member, Node})
    end.

%% For the test runner: returns when every member has booted and is connected to every other.
-spec form() -> ok.
form() ->
    Members = members(),
    Deadline = erlang:monotonic_time(second) + ?BOOT_SECONDS,
    _ = [await(Node, fun() -> has_booted(Node) end, Deadline) || Node <- Members],
    _ = [await(B, fun() -> rpc:call(A, net_kernel, connect_node, [B]) end, Deadline)
         || A <- Members, B <- Members, A < B],
    lists:foreach(fun(Node) -> ok = erpc:call(Node, global, sync, []) end, Members).

has_booted(Node) ->
    case rpc:call(Node, init, get_status, []) of
        {started, _} -> true;
        _ -> false
    end.

await(Node, IsReady, Deadline) ->
    case {IsReady(), erlang:monotonic_time(second) < Deadline} of
        {true, _} -> ok;
        {_, true} -> timer:sleep(100), await(Node, IsReady, Deadline);
        {_, false} -> sunbeam_job:fail("~ts did not join the cluster in ~w s", [Node, ?BOOT_SECONDS])
    end.
