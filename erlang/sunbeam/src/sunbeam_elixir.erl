%% What the `elixir` and `mix` commands would do for a program.
-module(sunbeam_elixir).
-export([configure/0, arguments/0, format_exception/3]).

%% Elixir is in the image only when it is needed.
-dialyzer(no_unknown).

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
            put_config('Elixir.Config.Reader':merge(Config, runtime_config(Options)));
        {error, enoent} ->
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
