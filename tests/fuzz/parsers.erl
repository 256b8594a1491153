%% Feeds damaged input to one of the runtime's parsers. Any exception will do, and so will running out of memory.
%% A finding is a panic, a hang, or a term that then cannot be used.
-module(parsers).
-export([main/1]).
-import(random_terms, [term/1, term/2, pick/1, damage/1]).

%% The number of a batch is its seed.
-define(BATCH, 100).

main([Name, First, Count]) ->
    ok = logger:set_primary_config(level, none),
    Target = list_to_atom(Name),
    Context = prepare(Target),
    Batches = lists:seq(list_to_integer(First) div ?BATCH + 1, (list_to_integer(First) + list_to_integer(Count)) div ?BATCH),
    Accepted = counters:new(1, []),
    [batch(Target, Context, Batch, 1, Accepted) || Batch <- Batches],
    io:format("~w inputs, ~w accepted~n", [?BATCH * length(Batches), counters:get(Accepted, 1)]).

%% If the memory runs out, the batch is made anew from another seed.
batch(Target, Context, Batch, Attempt, Accepted) when Attempt < 100 ->
    Work = fun() ->
               rand:seed(exsss, {Batch, Attempt, 0}),
               process_flag(trap_exit, true),
               [try feed(Target, Context) of Result -> use(Result), counters:add(Accepted, 1, 1) catch error:_ -> ok end
                || _ <- lists:seq(1, ?BATCH)]
           end,
    {_, Monitor} = spawn_monitor(Work),
    receive
        {'DOWN', Monitor, _, _, normal} -> ok;
        {'DOWN', Monitor, _, _, enomem} -> batch(Target, Context, Batch, Attempt + 1, Accepted);
        {'DOWN', Monitor, _, _, Reason} -> error({batch, Batch, Reason})
    end.

use(Term) ->
    Copy = binary_to_term(term_to_binary(Term)),
    Copy == Term orelse error({changed_by_encoding, Term, Copy}),
    erlang:phash2(Term).

prepare(beam) ->
    [{Module, Beam} || Module <- [orddict, base64, pool, log_mf_h], {_, Beam, _} <- [code:get_object_code(Module)]];
prepare(distribution) ->
    register(net_kernel, spawn(fun() -> process_flag(trap_exit, true), drain() end)),
    true = erlang:setnode(fuzzed@here, 7),
    register(sink, spawn(fun() -> process_flag(trap_exit, true), drain() end));
prepare(_) ->
    none.

drain() -> receive _ -> drain() end.

feed(beam, Modules) ->
    {Module, Beam} = pick(Modules),
    is_reference(erlang:prepare_loading(Module, damage(Beam))) orelse error(badfile);
feed(external, _) ->
    Term = term({self(), make_ref(), fun lists:sum/1, fun() -> self() end, é, hd(erlang:ports()), remote_pid()}),
    binary_to_term(damage(term_to_binary(Term, pick({[], [], [{minor_version, 0}], [compressed]}))), pick({[], [safe], [used]}));
feed(packet, _) ->
    Type = pick({1, 2, 4, asn1, cdr, sunrm, fcgi, tpkt, line, http, httph, http_bin, httph_bin, ssl_tls}),
    Options = pick({[], [], [{packet_size, rand:uniform(40)}], [{line_length, rand:uniform(40)}]}),
    {ok, _, _} = erlang:decode_packet(Type, damage(packet()), Options);
feed(match_specification, _) ->
    Row = {1, <<"a">>, [2.0], #{a => 1}},
    Head = pick({{'$1', '$2', '$3', '_'}, '$1', ['$1', '$2'], {'$1', '$2', ['$3'], #{a => '$4'}}, expression(2)}),
    Specification = [{Head, pick({[], [], [expression(2)]}), [expression(3) || _ <- lists:seq(1, rand:uniform(2))]}],
    {ok, _, _, _} = pick({erlang:match_spec_test(Row, Specification, table), erlang:match_spec_test([1, 2], Specification, trace)}),
    Table = ets:new(rows, [pick({set, ordered_set, bag})]),
    ets:insert(Table, Row),
    try {ets:select(Table, Specification), ets:select_count(Table, Specification)} after ets:delete(Table) end;
feed(distribution, _) ->
    Packets = [pick({Packet, damage(Packet)}) || Packet <- signal()],
    {_, Monitor} = spawn_monitor(fun() -> carry(Packets) end),
    {carried, _} = receive {'DOWN', Monitor, _, _, Reason} -> Reason end.

packet() ->
    pick({<<"GET http://a:80/b?c HTTP/1.1\r\n">>, <<"HTTP/1.1 200 OK\r\n">>, <<"Content-Length: 5\r\n more\r\n\r\n">>,
          <<0, 0, 0, 3, "abcd">>, <<48, 130, 0, 2, 1, 2>>, <<"GIOP", 1, 0, 0, 0, 0, 0, 0, 1, 9>>, <<3, 0, 0, 6, 1, 2>>,
          <<1, 1, 0, 1, 0, 2, 1, 0, 1, 2, 3>>, <<22, 3, 1, 0, 2, 1, 2>>, <<128, 4, 1, 3, 1, 0>>, rand:bytes(12)}).

expression(0) ->
    term({'$1', '$1', '$2', '$3', '$_', '$$', '_', '$100000000', a}, 0);
expression(Depth) ->
    Function = pick({'+', '-', '*', 'div', 'rem', 'bsl', 'band', '==', '<', 'and', 'andalso', 'orelse', 'not', abs, element, hd,
                     tl, length, size, bit_size, binary_part, map_get, is_map_key, map_size, is_record, is_function, float,
                     round, min, const, self, node, message, return_trace, get_tcw, caller, is_seq_trace}),
    Some = [expression(rand:uniform(Depth) - 1) || _ <- lists:seq(1, pick({0, 1, 1, 2, 2, 2, 3}))],
    pick({list_to_tuple([Function | Some]), list_to_tuple([Function | Some]), {list_to_tuple(Some)}, Some, #{a => Some}}).

remote_pid() -> binary_to_term(<<131, 88, 119, 10, "peer@there", 1:32, 0:32, 9:32>>).

remote_reference() -> binary_to_term(<<131, 90, 1:16, 119, 10, "peer@there", 9:32, (rand:uniform(4)):32>>).

signal() ->
    {From, To, Reference} = {remote_pid(), spawn(fun() -> receive _ -> ok after 1 -> ok end end), remote_reference()},
    Any = fun() -> term({From, To, Reference, sink, make_ref()}, 1) end,
    Control = pick({{1, From, To}, {2, '', To}, {3, From, To, Any()}, {6, From, '', sink}, {7, From, To}, {8, From, To, Any()},
                    {19, From, To, Reference}, {20, From, To, Reference}, {21, From, To, make_ref(), Any()},
                    {29, Reference, From, From, {erlang, abs, 1}, pick({[], [link], [monitor], Any()})},
                    {31, make_ref(), To, 3, From}, {33, From, make_ref()}, {35, 1, From, To}, {36, 1, From, To}}),
    Spoilt = pick({Control, setelement(rand:uniform(tuple_size(Control)), Control, Any())}),
    [<<131, Head/binary>>, <<131, Tail/binary>>] = [term_to_binary(Term) || Term <- [Spoilt, [Any()]]],
    pick({[<<$p, 131, Head/binary, 131, Tail/binary>>], [<<131, 68, 0, Head/binary, Tail/binary>>],
          [<<131, 69, 1:64, 2:64, 0, Head/binary>>, <<131, 70, 1:64, 1:64, Tail/binary>>]}).

%% A bad packet ends the connection and its carrier. So each input has a carrier of its own.
carry(Packets) ->
    _ = erts_internal:new_connection(peer@there),
    Flags = element(2, erts_internal:get_dflags()),
    {ok, Handle} = erts_internal:create_dist_channel(peer@there, self(), {Flags, 9}),
    [erlang:dist_ctrl_put_data(Handle, Packet) || Packet <- Packets],
    erlang:yield(),
    exit({carried, erlang:dist_ctrl_get_data(Handle)}).
