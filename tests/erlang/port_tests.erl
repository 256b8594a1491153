-module(port_tests).
-compile([export_all, nowarn_export_all]).

information_test() ->
    Self = self(),
    Port = open(),
    true = lists:member(Port, erlang:ports()),
    [{name, "2/2"}, {links, [Self]}, {id, _}, {connected, Self}, {input, 0}, {output, 0}, {os_pid, undefined}] =
        erlang:port_info(Port),
    [] = erlang:port_info(Port, registered_name),
    register(port_tests, Port),
    true = port_command(port_tests, []),
    badarg = reason(fun() -> erlang:port_info(Port, colour) end),
    undefined = erlang:port_get_data(Port),
    true = erlang:port_set_data(Port, {some, "data"}),
    {some, "data"} = erlang:port_get_data(Port),
    true = port_close(port_tests),
    undefined = erlang:port_info(Port),
    undefined = whereis(port_tests),
    badarg = reason(fun() -> port_close(Port) end).

messages_test() ->
    Trapping = process_flag(trap_exit, true),
    Port = open(),
    Port ! nonsense,
    expect({'EXIT', Port, badsig}),
    Other = open(),
    Other ! {self(), {connect, self()}},
    expect({Other, connected}),
    Other ! {self(), close},
    expect({Other, closed}),
    expect({'EXIT', Other, normal}),
    unlink(Port),
    exit(Port, kill),
    process_flag(trap_exit, Trapping).

port_dies_with_its_owner_test() ->
    Port = open(),
    Monitor = monitor(port, Port),
    Owner = spawn(fun() -> receive stop -> ok end end),
    true = port_connect(Port, Owner),
    unlink(Port),
    {connected, Owner} = erlang:port_info(Port, connected),
    Owner ! stop,
    expect({'DOWN', Monitor, port, Port, normal}).

refusals_test() ->
    badarg = reason(fun() -> open_port({spawn_driver, "no_such_driver"}, []) end),
    enoent = reason(fun() -> open_port({spawn_executable, "/no/such/program"}, []) end),
    [badarg = reason(fun() -> open_port({spawn_executable, "/no/such/program"}, [Option]) end)
     || Option <- [{env, [name]}, {env, [{"name", value}]}, {args, [self()]}, {args, ["one" | "two"]}]],
    badarg = reason(fun() -> open_port({fd, 2, 2}, [out, {packet, 3}]) end),
    Port = open(),
    notsup = reason(fun() -> port_command(Port, [], [force]) end),
    badarg = reason(fun() -> port_control(Port, 1, []) end),
    badarg = reason(fun() -> erlang:port_call(Port, 1, []) end),
    port_close(Port).

missing_driver_test() ->
    {error, {open_error, _} = Reason} = erl_ddll:load("/no/such/folder", "no_such_driver"),
    [_ | _] = erl_ddll:format_error(Reason),
    {error, not_loaded} = erl_ddll:unload(no_such_driver),
    Monitor = erl_ddll:monitor(driver, {no_such_driver, unloaded}),
    expect({'DOWN', Monitor, driver, no_such_driver, unloaded}).

open() ->
    open_port({fd, 2, 2}, [out]).

expect(Message) ->
    receive
        Message -> ok
    after 5000 -> error({missing, Message})
    end.

reason(Fun) ->
    try Fun() of
        Value -> {returned, Value}
    catch
        error:Reason -> Reason
    end.
