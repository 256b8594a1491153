%% Runs a Gleam project's tests as `gleam test` does: by the `main` of its test module, which may set things up.
%%
%% gleeunit would run every test and then halt. So it is stopped where it starts EUnit, by posing as a listener.
-module(sunbeam_gleam).
-export([run/2, start/1]).

-spec run(module(), sunbeam_test:plan()) -> ok | term().
run(Main, Plan) ->
    true = register(?MODULE, self()),
    true = os:putenv("EUNIT", "{report, {" ?MODULE_STRING ", []}}"),
    {_, Monitor} = spawn_monitor(Main, main, []),
    receive
        {?MODULE, set_up} ->
            true = os:unsetenv("EUNIT"),
            sunbeam_eunit:run(Plan);
        {'DOWN', Monitor, process, _, normal} ->
            sunbeam_results:record(#{suite => atom_to_binary(Main), name => "main", outcome => passed});
        {'DOWN', Monitor, process, _, Reason} ->
            Reason
    end.

%% The process stays, since what `main` has started may be linked to it.
-spec start(list()) -> no_return().
start(_Options) ->
    ?MODULE ! {?MODULE, set_up},
    receive after infinity -> exit(normal) end.
