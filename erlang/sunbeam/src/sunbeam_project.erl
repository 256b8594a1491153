%% Starts a project's applications, and keeps the machine up while they run.
-module(sunbeam_project).
-export([start/1, serve/1, tool_settings/1]).

%% What the project's tool has said of its tests.
-define(TOOL_SETTINGS, "/etc/test/tool").

%% Called by init before the job or the shell starts. Elixir, if it is named, comes first.
-spec start([string()]) -> ok.
start(["elixir" | Names]) ->
    start_all([elixir]),
    sunbeam_job:guard(fun sunbeam_elixir:configure/0),
    start(Names);
start(Names) ->
    start_all([list_to_atom(Name) || Name <- Names]).

start_all(Applications) ->
    case application:ensure_all_started(Applications) of
        {ok, _} -> ok;
        {error, {Application, Reason}} -> sunbeam_job:fail("cannot start ~tw: ~tp", [Application, Reason])
    end.

%% The job of a project that has no main: it ends when one of the applications does.
-spec serve([string()]) -> ok.
serve(Names) ->
    sunbeam_job:start(fun() -> await([list_to_atom(Name) || Name <- Names]) end).

await(Applications) ->
    [Application || Application <- Applications, {ok, {_, _}} <- [application:get_key(Application, mod)]] =:= []
        andalso sunbeam_job:fail("the project has no main/1, main/0 or application callback; "
                                 "say what to run with --eval", []),
    Running = application:which_applications(),
    Masters = #{monitor(process, Master) => Application
                || Application <- Applications,
                   Master <- [application_controller:get_master(Application)], is_pid(Master)},
    case [Application || Application <- Applications, not lists:keymember(Application, 1, Running)] of
        [Stopped | _] -> sunbeam_job:fail("application ~tw has stopped", [Stopped]);
        [] -> await_any(Masters)
    end.

await_any(Masters) ->
    receive
        {'DOWN', _, process, _, normal} ->
            ok;
        {'DOWN', Monitor, process, _, Reason} ->
            sunbeam_job:fail("application ~tw has stopped: ~tp", [map_get(Monitor, Masters), Reason])
    end.

-spec tool_settings(atom()) -> #{atom() => term()}.
tool_settings(Framework) ->
    case prim_file:read_file(?TOOL_SETTINGS) of
        {ok, Encoded} -> maps:get(Framework, binary_to_term(Encoded), #{});
        {error, enoent} -> #{}
    end.
