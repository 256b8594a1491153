%% Loads `.exs` files as `Code.require_file/1` does, with the modules that the host has compiled.
%%
%% A file is a list of steps, one for each of its top-level forms. `erlang/host/exs` makes them.
-module(sunbeam_scripts).
-export([require/1]).

%% Has the steps of each file under that file's own path.
-define(STEPS, "/etc/test/scripts").

-record(script, {file :: binary(),
                 %% The aliases and imports that no form has needed yet, last first.
                 pending = [] :: [term()],
                 binding = [] :: list(),
                 environment = none :: none | map()}).

-spec require(binary()) -> ok.
require(File) ->
    _ = case prim_file:read_file(<<?STEPS, File/binary>>) of
            {ok, Steps} -> elixir_code_server:call({acquire, File}) =:= proceed andalso run(File, binary_to_term(Steps));
            {error, _} -> 'Elixir.Code':require_file(File)
        end,
    ok.

run(File, Steps) ->
    #script{} = lists:foldl(fun step/2, #script{file = File}, Steps),
    elixir_code_server:cast({required, File}).

step({require, File}, Script) ->
    require(File),
    Script;
step({lexical, Form}, #script{pending = Pending} = Script) ->
    Script#script{pending = [Form | Pending]};
step({call, Module, Function, Arguments}, Script) ->
    _ = apply(Module, Function, Arguments),
    Script;
step({evaluate, Form}, Script) ->
    evaluate(Form, Script);
step({compiled, Index, Questions, Calls}, Script) ->
    case [Question || {{Module, Function, Arguments} = Question, Answer} <- Questions,
                      (catch apply(Module, Function, Arguments)) =/= Answer] of
        [] -> lists:foldl(fun step/2, Script, Calls);
        [{Module, Function, Arguments} | _] ->
            step({compile, Index, io_lib:format("~tw:~tw~tw differs on the host", [Module, Function, Arguments])}, Script)
    end;
step({compile, Index, Why}, #script{file = File} = Script) ->
    Options = [{file, File} | 'Elixir.Code':get_compiler_option(parser_options)],
    {_, Place, _} = Form = case 'Elixir.Code':'string_to_quoted!'('Elixir.File':'read!'(File), Options) of
                               {'__block__', _, Forms} -> lists:nth(Index, Forms);
                               Only -> Only
                           end,
    io:format(standard_error, "sunbeam: ~ts:~w is compiled in the guest, since ~ts~n",
              ['Elixir.Path':relative_to_cwd(File), proplists:get_value(line, Place), Why]),
    evaluate(Form, Script).

evaluate(Form, #script{file = File, environment = none} = Script) ->
    evaluate(Form, Script#script{environment = 'Elixir.Code':env_for_eval([{file, File}])});
evaluate(Form, #script{pending = Pending, binding = Before, environment = Old} = Script) ->
    {_, Binding, New} = 'Elixir.Code':eval_quoted_with_env({'__block__', [], lists:reverse([Form | Pending])}, Before, Old),
    Script#script{pending = [], binding = Binding, environment = New}.
