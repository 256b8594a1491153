%% Run by `sunbeam test --nodes 3`, with short ticks and with overlapping partitions allowed.
-module(cluster_tests).
-export([all_are_connected_test/0, a_cut_parts_two_nodes_only_test/0, a_member_may_halt_test/0]).
-export([a_disk_outlasts_a_power_cut_test/0]).

all_are_connected_test() ->
    ['node1@10.0.0.1', 'node2@10.0.0.2', 'node3@10.0.0.3'] = Members = sunbeam_cluster:members(),
    [Members = lists:sort(erpc:call(Node, erlang, nodes, [[this, visible]])) || Node <- Members],
    {'EXIT', {{not_a_member, x@y}, _}} = catch sunbeam_cluster:cut(node(), x@y).

a_cut_parts_two_nodes_only_test() ->
    [_, B, C] = sunbeam_cluster:members(),
    ok = erpc:call(B, fun() ->
                          monitor_node(C, true),
                          ok = sunbeam_cluster:cut(C, B),
                          receive {nodedown, C} -> ok end
                      end),
    [pong, pong] = [net_adm:ping(Node) || Node <- [B, C]],
    ok = sunbeam_cluster:restore(B, C),
    true = erpc:call(B, fun Retry() -> net_kernel:connect_node(C) orelse Retry() end).

a_disk_outlasts_a_power_cut_test() ->
    [_, B, _] = sunbeam_cluster:members(),
    ok = erpc:call(B, file, write_file, ["kept", "synced", [sync]]),
    ok = erpc:call(B, persistent_term, put, [lost, in_ram]),
    ok = sunbeam_cluster:power_off(B),
    ok = sunbeam_cluster:power_on(B),
    {ok, ~"synced"} = erpc:call(B, file, read_file, ["kept"]),
    none = erpc:call(B, persistent_term, get, [lost, none]),
    {error, enoent} = file:read_file("kept").

a_member_may_halt_test() ->
    [_, B, C] = sunbeam_cluster:members(),
    {badrpc, nodedown} = rpc:call(C, erlang, apply, [fun() -> io:put_chars(user, "last words"), halt(3) end, []]),
    pong = net_adm:ping(B),
    await_silence({10, 0, 0, 3}).

%% A node that halts closes its connections first, and its machine refuses others until they are delivered.
await_silence(Address) ->
    case gen_tcp:connect(Address, 9, [], 3000) of
        {error, econnrefused} -> await_silence(Address);
        {error, Reason} when Reason =:= timeout; Reason =:= ehostunreach -> ok
    end.
