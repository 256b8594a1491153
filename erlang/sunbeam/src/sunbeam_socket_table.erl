%% The open sockets of module `socket`, by their references. A process, started for the first, closes each when its owner ends.
-module(sunbeam_socket_table).
-export([add/1, with/2, update/1, close/1, all/0, registry/0, count/3, counts/1]).

-include("sunbeam_socket.hrl").

-spec add(#socket{}) -> ok.
add(#socket{ref = Ref, notes = Notes} = Socket) ->
    Keeper = keeper(),
    ets:insert(?MODULE, Socket),
    _ = [registry() ! {'$socket', add, {'$socket', Ref}} || #{use_registry := true} <- [Notes]],
    Keeper ! {watch, Ref},
    ok.

%% A port can also close between two calls, or when its owner is killed for lack of memory.
-spec with(reference(), fun((#socket{}) -> Result)) -> Result | {error, closed}.
with(Ref, Fun) ->
    case find(Ref) of
        [#socket{port = Port} = Socket] ->
            try
                Fun(Socket)
            catch
                error:badarg:Stack ->
                    case erlang:port_info(Port, id) of
                        undefined -> {error, closed};
                        _ -> erlang:raise(error, badarg, Stack)
                    end
            end;
        [] ->
            {error, closed}
    end.

find(Ref) ->
    try ets:lookup(?MODULE, Ref) catch error:badarg -> [] end.

-spec update(#socket{}) -> ok.
update(#socket{ref = Ref, owner = Owner, notes = Notes}) ->
    _ = [?MODULE ! {watch, Ref} || #socket{owner = Old} <- find(Ref),
                                   ets:update_element(?MODULE, Ref, [{#socket.owner, Owner}, {#socket.notes, Notes}]),
                                   Old =/= Owner],
    ok.

-spec close(#socket{}) -> ok.
close(#socket{ref = Ref, port = Port, notes = Notes}) ->
    ets:delete(?MODULE, Ref),
    catch port_close(Port),
    _ = [registry() ! {'$socket', del, {'$socket', Ref}} || #{use_registry := true} <- [Notes]],
    ?MODULE ! {watch, Ref},
    ok.

-spec all() -> [#socket{}].
all() ->
    try ets:tab2list(?MODULE) catch error:badarg -> [] end.

%% OTP's own, which ERTS starts at boot.
-spec registry() -> pid().
registry() ->
    _ = keeper(),
    whereis(socket_registry).

keeper() ->
    case whereis(?MODULE) of
        undefined -> _ = spawn(fun start/0), timer:sleep(1), keeper();
        Pid -> Pid
    end.

%% Of two that start at once, only one gets the table. It belongs to no application, so that it outlives them all.
start() ->
    group_leader(whereis(init), self()),
    try ets:new(?MODULE, [named_table, public, {keypos, #socket.ref}]) of
        _ ->
            Registry = spawn(socket_registry, start, []),
            Registry ! {socket_registry, request, self(), started, number_of},
            receive {socket_registry, reply, Registry, started, _} -> register(?MODULE, self()) end,
            keep(#{})
    catch
        error:badarg -> ok
    end.

keep(Monitors) ->
    receive
        {watch, Ref} ->
            _ = [demonitor(Monitor, [flush]) || #{Ref := Monitor} <- [Monitors]],
            case find(Ref) of
                [#socket{owner = Owner}] -> keep(Monitors#{Ref => monitor(process, Owner, [{tag, Ref}])});
                [] -> keep(maps:remove(Ref, Monitors))
            end;
        {Ref, _Monitor, process, Ended, _} ->
            _ = [close(Socket) || #socket{owner = Owner} = Socket <- find(Ref), Owner =:= Ended],
            keep(Monitors)
    end.

%% Notes how a try to read, write or accept went.
-spec count(#socket{}, read | write | acc, {done, non_neg_integer()} | waits | fails) -> ok.
count(#socket{counters = Counters}, Kind, Outcome) ->
    Base = case Kind of read -> 0; write -> 6; acc -> 12 end,
    counters:add(Counters, Base + 1, 1),
    case Outcome of
        waits -> counters:add(Counters, Base + 2, 1);
        fails -> counters:add(Counters, Base + 3, 1);
        {done, Size} ->
            counters:add(Counters, Base + 4, 1),
            counters:add(Counters, Base + 5, Size),
            counters:put(Counters, Base + 6, max(Size, counters:get(Counters, Base + 6)))
    end.

-spec counts(#socket{}) -> #{atom() => non_neg_integer()}.
counts(#socket{counters = Counters}) ->
    Names = [read_tries, read_waits, read_fails, read_pkg, read_byte, read_pkg_max,
             write_tries, write_waits, write_fails, write_pkg, write_byte, write_pkg_max,
             acc_tries, acc_waits, acc_fails, acc_success],
    #{Name => counters:get(Counters, Index) || {Index, Name} <- lists:enumerate(Names)}.
