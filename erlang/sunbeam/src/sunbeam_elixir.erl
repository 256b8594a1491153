%% What the `elixir` and `mix` commands would do for a program.
-module(sunbeam_elixir).
-export([configure/0, arguments/0, format_exception/3]).

-define(CONFIG, "/etc/mix/config").
-define(RUNTIME_CONFIG, "/etc/mix/runtime.exs").

%% The host has evaluated config.exs. runtime.exs is evaluated here, where the program runs.
-spec configure() -> ok.
configure() ->
    ok = 'Elixir.System':argv(arguments()),
    case file:read_file(?CONFIG) of
        {ok, Encoded} ->
            {Config, Options} = binary_to_term(Encoded),
            put_config(Config),
            start_mix(Options),
            put_config('Elixir.Config.Reader':merge(Config, runtime_config(Options)));
        {error, enoent} ->
            ok
    end.

%% Tests and their helpers may ask Mix for its environment, its shell and the project. It is packed if they do.
start_mix(Options) ->
    case {code:lib_dir(mix), sunbeam_project:tool_settings(mix)} of
        {[_ | _], #{module := Module, config := Project, file := File}} ->
            ok = 'Elixir.Mix':start(),
            ok = 'Elixir.Mix':env(proplists:get_value(env, Options)),
            ok = 'Elixir.Mix':target(proplists:get_value(target, Options)),
            ok = 'Elixir.Mix.ProjectStack':push(Module, Project, File),
            %% Under `mix test` these have run, so running them again does nothing.
            Done = [~"loadconfig", ~"loadpaths", ~"deps.loadpaths", ~"compile", ~"app.config", ~"app.start"],
            lists:foreach(fun(Task) -> 'Elixir.Mix.TasksServer':put({task, Task, Module}) end, Done);
        _ ->
            ok
    end.

runtime_config(Options) ->
    case filelib:is_regular(?RUNTIME_CONFIG) of
        true -> 'Elixir.Config.Reader':'read!'(<<?RUNTIME_CONFIG>>, Options);
        false -> []
    end.

put_config(Config) ->
    ok = application:set_env(Config, [{persistent, true}]).

-spec arguments() -> [binary()].
arguments() ->
    [<<<<Character/utf8>> || Character <- Argument>> || Argument <- init:get_plain_arguments()].

-spec format_exception(error | exit | throw, term(), erlang:stacktrace()) -> unicode:chardata().
format_exception(Class, Reason, Stack) ->
    string:trim('Elixir.Exception':format(Class, Reason, Stack), trailing).
