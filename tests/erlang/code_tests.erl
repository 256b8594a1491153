%% Hot code loading, and the freeing of purged code and replaced literals.
-module(code_tests).
-export([literals_outlive_their_module_test/0, persistent_terms_are_freed_test/0, purge_ends_old_code_test/0,
         funs_of_purged_code_test/0, failed_on_load_test/0, busy_server_is_upgraded_test/0,
         altered_file_is_checked_test/0]).

-include("check.hrl").

compiled(Module, Source) ->
    Forms = [begin
                 {ok, Tokens, _} = erl_scan:string(Text),
                 {ok, Form} = erl_parse:parse_form(Tokens),
                 Form
             end || Text <- ["-module(" ++ atom_to_list(Module) ++ ")." | Source]],
    {ok, Module, Beam} = compile:forms(Forms, [export_all, nowarn_export_all]),
    Beam.

load(Module, Beam) ->
    {module, Module} = code:load_binary(Module, "", Beam).

unload(Module) ->
    true = code:delete(Module),
    code:purge(Module).

constant(Term) ->
    lists:flatten(io_lib:format("constant() -> ~w.", [Term])).

%% Takes whatever memory has just been freed.
scribble() ->
    Table = ets:new(scribbles, []),
    ets:insert(Table, [{Size, erlang:make_tuple(Size, -1)} || Size <- lists:seq(1, 400)]),
    Table.

memory() ->
    [garbage_collect(Pid) || Pid <- processes()],
    erlang:memory(total).

%% Leaves a term in every kind of place, and gives the funs that take it out again.
hoard(Term) ->
    Parent = self(),
    Keeper = fun(Keep) ->
                     Pid = spawn_link(fun() -> Parent ! {self(), Keep()} end),
                     fun() -> Pid ! go, receive {Pid, Kept} -> Kept end end
             end,
    Wait = fun() -> receive go -> ok end end,
    Row = fun(Kind) ->
                  Table = ets:new(rows, [Kind]),
                  ets:insert(Table, [{Term, Term}, {Term, Term, second}, {other, Term}]),
                  fun() -> element(2, lists:last(ets:lookup(Table, Term))) end
          end,
    Specification = ets:match_spec_compile([{'_', [], [{const, Term}]}]),
    Monitor = monitor(process, Watched = spawn(Wait), [{tag, Term}]),
    Timer = erlang:start_timer(300, self(), Term),
    persistent_term:put(Key = {?MODULE, make_ref()}, {Term}),
    [Row(set), Row(ordered_set), Row(bag),
     Keeper(fun() -> Wait(), Term end),
     Keeper(fun() -> Aged = ?opaque([Term]), garbage_collect(), Wait(), hd(Aged) end),
     Keeper(fun() -> put(key, Term), Wait(), get(key) end),
     Keeper(fun() -> self() ! {kept, Term}, Wait(), receive {kept, Kept} -> Kept end end),
     fun() -> hd(ets:match_spec_run([any], Specification)) end,
     fun() -> Watched ! go, receive {Tag, Monitor, process, _, _} -> Tag end end,
     fun() -> receive {timeout, Timer, Message} -> Message end end,
     fun() -> {Kept} = persistent_term:get(Key), persistent_term:erase(Key), Kept end].

sample() ->
    {lists:seq(1, 40), #{a => 1.5, 1 bsl 80 => <<"short">>}, binary:copy(<<"long">>, 50), fun lists:sort/1}.

literals_outlive_their_module_test() ->
    load(holder, compiled(holder, [constant(sample()), "big() -> 1 bsl 200."])),
    Hoards = hoard(holder:constant()),
    {[_ | Tail], _, <<_, Slice/binary>>, _} = holder:constant(),
    Big = holder:big(),
    false = unload(holder),
    scribble(),
    {[_ | Tail], _, <<_, Slice/binary>>, _} = Sample = sample(),
    Big = ?opaque(1) bsl 200,
    [Sample = Take() || Take <- Hoards].

persistent_terms_are_freed_test() ->
    persistent_term:put(?MODULE, {sample(), Counter = atomics:new(1, [])}),
    {Stored, StoredCounter} = persistent_term:get(?MODULE),
    Hoards = hoard(Stored),
    Before = memory(),
    [persistent_term:put(?MODULE, erlang:make_tuple(20_000, N)) || N <- lists:seq(1, 100)],
    persistent_term:erase(?MODULE),
    scribble(),
    Sample = sample(),
    [Sample = Take() || Take <- Hoards],
    {1, 2} = {atomics:add_get(Counter, 1, 1), atomics:add_get(StoredCounter, 1, 1)},
    eventually(fun() -> memory() < Before + 4_000_000 end, 100).

%% ERTS frees in the background.
eventually(Holds, Tries) when Tries > 0 ->
    Holds() orelse begin timer:sleep(50), eventually(Holds, Tries - 1) end.

purge_ends_old_code_test() ->
    Beam = compiled(sleeper, ["sleep(Pid) -> Pid ! asleep, receive _ -> ok end."]),
    load(sleeper, Beam),
    {Pid, Monitor} = spawn_monitor(sleeper, sleep, [self()]),
    receive asleep -> ok end,
    false = check_process_code(Pid, sleeper),
    load(sleeper, Beam),
    {true, false, true} = {check_process_code(Pid, sleeper), code:soft_purge(sleeper), code:purge(sleeper)},
    receive {'DOWN', Monitor, process, Pid, killed} -> ok end,
    false = unload(sleeper).

funs_of_purged_code_test() ->
    [First, Second] = [compiled(maker, ["make() -> fun() -> " ++ Value ++ " end."]) || Value <- ["1", "2"]],
    load(maker, First),
    Fun = maker:make(),
    {Digest, Name} = {erlang:fun_info(Fun, new_uniq), erlang:fun_info(Fun, name)},
    load(maker, Second),
    1 = Fun(),
    false = code:purge(maker),
    scribble(),
    ?fails({badfun, Fun}, Fun()),
    {Digest, {name, []}} = {erlang:fun_info(Fun, new_uniq), erlang:fun_info(Fun, name)},
    load(maker, First),
    {1, Name} = {Fun(), erlang:fun_info(Fun, name)},
    code:purge(maker),
    unload(maker).

failed_on_load_test() ->
    Beam = compiled(doomed, ["-on_load(start/0).",
                             "start() -> Me = self(), "
                             "register(straggler, spawn(fun() -> Me ! up, receive _ -> ok end end)), "
                             "receive up -> no end."]),
    #{level := Level} = logger:get_primary_config(),
    logger:set_primary_config(level, none),
    {error, on_load_failure} = code:load_binary(doomed, "", Beam),
    eventually(fun() -> whereis(straggler) =:= undefined end, 100),
    timer:sleep(100),
    logger:set_primary_config(level, Level),
    false = code:is_loaded(doomed).

server_version(Number) ->
    compiled(upgraded, [constant({Number, lists:seq(1, 500)}),
                        "init(Count) -> {ok, {Count, constant()}}.",
                        "handle_call(Step, _, {Count, {_, [1 | _]}}) -> "
                        "Add = fun(N) -> N + Step end, {reply, Add(Count), {Add(Count), constant()}}."]).

keep_calling(Server, Count) ->
    Next = Count + 1,
    Next = gen_server:call(Server, 1, infinity),
    receive {stop, Pid} -> Pid ! {calls, Next} after 0 -> keep_calling(Server, Next) end.

upgrade(Versions, Times) ->
    [begin
         eventually(fun() -> code:soft_purge(upgraded) end, 100),
         load(upgraded, element(1 + N rem 2, Versions))
     end || N <- lists:seq(1, Times)].

busy_server_is_upgraded_test() ->
    Versions = {server_version(1), server_version(2)},
    upgrade(Versions, 1),
    {ok, Server} = gen_server:start_link(upgraded, 0, []),
    Client = spawn_link(fun() -> keep_calling(Server, 0) end),
    upgrade(Versions, 10),
    AfterTen = memory(),
    upgrade(Versions, 990),
    eventually(fun() -> memory() < AfterTen + 1_000_000 end, 100),
    Client ! {stop, self()},
    Calls = receive {calls, Count} -> Count end,
    true = Calls > 1000,
    Calls = gen_server:call(Server, 0),
    gen_server:stop(Server).

%% A file of the image was checked when it was packed, which says nothing of a copy.
altered_file_is_checked_test() ->
    {_, Beam, _} = code:get_object_code(gb_trees),
    {Chunk, _} = binary:match(Beam, <<"Code">>),
    <<Headers:(Chunk + 28)/binary, _FirstOpcode, Rest/binary>> = Beam,
    Level = maps:get(level, logger:get_primary_config()),
    ok = logger:set_primary_config(level, none),
    Outcomes = [erlang:prepare_loading(gb_trees, File) || File <- [Beam, <<Headers/binary, 255, Rest/binary>>]],
    %% The report goes through this process.
    _ = sys:get_state(logger_proxy),
    ok = logger:set_primary_config(level, Level),
    [Prepared, {error, badfile}] = Outcomes,
    true = is_reference(Prepared).
