%% The host's side of `sunbeam upgrade'. It calls sunbeam_upgrade on the node, and waits to see which image stays.
-module(sunbeam_upgrader).
-export([main/1]).

-define(PIECE, 262144).
%% In seconds: what a board may take to stop, to test itself and to load an image, twice over.
-define(REBOOTS, 600).

-spec main([string()]) -> no_return().
main([Task, Name, Trial, File]) ->
    ok = io:setopts(standard_error, [{encoding, unicode}]),
    ok = logger:set_primary_config(level, none),
    Node = list_to_atom(Name),
    connect(Node) orelse fail("cannot connect to ~ts: it is down, or its cookie is not this user's", [Node]),
    {ok, Status} = call(Node, status, []),
    {Old, Other} = case Status of #{a := #{state := good}} -> {a, b}; _ -> {b, a} end,
    case Task of
        "show" ->
            show(Status);
        "roll_back" ->
            is_map_key(image, map_get(Other, Status)) orelse fail("slot ~w is empty", [Other]),
            give_trial(Node, Old, list_to_integer(Trial));
        "upgrade" ->
            {ok, Image} = file:read_file(File),
            io:format("Sending ~w bytes to ~ts~n", [byte_size(Image), Node]),
            [ok = call(Node, write, [At, binary:part(Image, At, min(?PIECE, byte_size(Image) - At))])
             || At <- lists:seq(0, byte_size(Image) - 1, ?PIECE)],
            give_trial(Node, Old, list_to_integer(Trial))
    end,
    halt(0).

connect(Node) ->
    net_kernel:connect_node(Node) =:= true.

call(Node, Function, Arguments) ->
    try erpc:call(Node, sunbeam_upgrade, Function, Arguments) of
        {error, Reason} -> fail("~ts: ~ts", [Node, Reason]);
        Answer -> Answer
    catch
        error:{erpc, noconnection} -> fail("the connection to ~ts was lost. It keeps its good image", [Node]);
        error:{exception, undef, _} -> fail("~ts is not a Sunbeam that can be upgraded", [Node])
    end.

give_trial(Node, Old, Seconds) ->
    {ok, Image} = call(Node, try_other, [Seconds]),
    io:format("Rebooting into image ~ts, which has ~w s to be healthy~n", [Image, Seconds]),
    Deadline = erlang:monotonic_time(second) + Seconds + ?REBOOTS,
    %% The node may still answer while it stops. A pid tells one boot from the next.
    Boot = erpc:call(Node, erlang, whereis, [init]),
    erpc:cast(Node, init, reboot, []),
    Status = await_verdict(Node, Boot, Deadline),
    show(Status),
    case Status of
        #{running := Old} -> fail("image ~ts was not kept, and the old one runs again", [Image]);
        _ -> io:format("Image ~ts is healthy, and is kept~n", [Image])
    end.

await_verdict(Node, Boot, Deadline) ->
    erlang:monotonic_time(second) < Deadline orelse
        fail("~ts has not come back. The new image may have another name, cookie or address", [Node]),
    timer:sleep(500),
    Ask = fun(Module, Function, Arguments) -> erpc:call(Node, Module, Function, Arguments, 10_000) end,
    case catch {connect(Node), Ask(erlang, whereis, [init]), Ask(sunbeam_upgrade, status, [])} of
        {true, Init, {ok, #{running := Slot} = Status}}
          when Init =/= Boot, map_get(state, map_get(Slot, Status)) =/= on_trial ->
            Status;
        _ ->
            %% A machine that has been reset does not close its connections.
            _ = erlang:disconnect_node(Node),
            await_verdict(Node, Boot, Deadline)
    end.

show(#{running := Running} = Status) ->
    lists:foreach(fun(Slot) ->
                      #{Slot := #{state := State} = Holds} = Status,
                      io:format("slot ~w: ~ts~ts~ts~n",
                                [Slot, [[Image, ", "] || #{image := Image} <- [Holds]],
                                 string:replace(atom_to_list(State), "_", " "), [", running" || Slot =:= Running]])
                  end, [a, b]).

-spec fail(io:format(), [term()]) -> no_return().
fail(Format, Arguments) ->
    io:format(standard_error, "sunbeam: " ++ Format ++ "~n", Arguments),
    halt(1).
