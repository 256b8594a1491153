%% Compiles the modules of `.exs` files on the host, where that means the same as in the guest.
%%
%% Each top-level form becomes a step for the guest's `sunbeam_scripts`. Only definitions are evaluated here, so what
%% a test helper does is done in the guest alone.
-module(sunbeam_exs).
-export([main/1]).

%% The question has the working directory and the scripts, and then the path and contents of modules and settings.
%% The answer has the path and the steps of each script that could be parsed. Fields are as in sunbeam_host.erl.
-spec main([string()]) -> ok.
main([Answer, Question]) ->
    {ok, Input} = file:read_file(Question),
    [Words | Files] = [Field || <<Size:32, Field:Size/binary>> <= Input],
    [Folder | Scripts] = binary:split(Words, <<0>>, [global]),
    ok = file:set_cwd(Folder),
    {ok, _} = application:ensure_all_started([ex_unit, logger]),
    'Elixir.ExUnit':start([{autorun, false}]),
    _ = 'Elixir.Code':compiler_options([{docs, false}, {debug_info, false}, {infer_signatures, false}]),
    set_up(Files),
    sunbeam_exs_watch:start(),
    Parsed = parse_all(Scripts, []),
    Required = [File || {_, Forms} <- Parsed, {require, File} <- Forms],
    IsShared = fun({File, _}) -> filename:basename(File) =:= ~"test_helper.exs" orelse lists:member(File, Required) end,
    {Shared, Tests} = lists:partition(IsShared, Parsed),
    Fields = lists:append(lists:map(fun compile/1, Shared) ++ in_parallel(fun compile/1, Tests)),
    ok = file:write_file(Answer, [[<<(byte_size(Field)):32>>, Field] || Field <- Fields]).

set_up([~"/etc/mix/config", Encoded | Files]) ->
    ok = application:set_env(element(1, binary_to_term(Encoded)), [{persistent, true}]),
    set_up(Files);
set_up([~"/etc/test/tool", Encoded | Files]) ->
    _ = ['Elixir.Code':compiler_options(Options)
         || #{ex_unit := #{projects := [#{compiler_options := Options} | _]}} <- [binary_to_term(Encoded)]],
    set_up(Files);
set_up([~"module", Beam | Files]) ->
    {ok, {Name, _}} = beam_lib:md5(Beam),
    _ = code:load_binary(Name, "", Beam),
    set_up(Files);
set_up([_, _ | Files]) ->
    set_up(Files);
set_up([]) ->
    _ = [application:load(list_to_atom(filename:basename(File, ".app")))
         || Folder <- code:get_path(), not lists:prefix(code:root_dir(), Folder), File <- filelib:wildcard("*.app", Folder)],
    ok.

%% A file comes after those that it requires. One that does not parse is left for the guest to report.
parse_all(Files, Done) ->
    New = lists:append(in_parallel(fun parse/1, lists:uniq(Files) -- Done)),
    case [File || {_, Forms} <- New, {require, File} <- Forms] of
        [] -> New;
        Required -> lists:uniq(fun({File, _}) -> File end, parse_all(Required, Files ++ Done) ++ New)
    end.

parse(File) ->
    Options = [{file, File}, {emit_warnings, false} | 'Elixir.Code':get_compiler_option(parser_options)],
    try 'Elixir.Code':'string_to_quoted!'('Elixir.File':'read!'(File), Options) of
        Quoted -> [{File, sunbeam_exs_forms:classify(Quoted, File)}]
    catch
        error:_ -> []
    end.

in_parallel(Fun, Items) ->
    Results = 'Elixir.Task':async_stream(Items, Fun, [{timeout, infinity}]),
    [Result || {ok, Result} <- 'Elixir.Enum':to_list(Results)].

compile({File, Forms}) ->
    Start = {[], 'Elixir.Code':env_for_eval([{file, File}]), []},
    {Steps, _} = lists:mapfoldl(fun step/2, Start, lists:enumerate(Forms)),
    [File, term_to_binary(Steps)].

%% The state has the variables, the aliases and imports, and what those have depended on.
step({_, {Kind, Form} = Step}, {_, _, Before} = State) when Kind =:= lexical; Kind =:= assignment ->
    {Seen, {Binding, Environment}} = evaluate(Form, State),
    {case Kind of lexical -> Step; assignment -> {evaluate, Form} end, {Binding, Environment, Before ++ Seen}};
step({Index, {definition, Form}}, {_, _, Before} = State) ->
    {Own, _} = evaluate(Form, State),
    Seen = sunbeam_exs_forms:hazards(Form) ++ Before ++ Own,
    Questions = lists:usort([{Call, Answer} || {question, Call, Answer} <- Seen]),
    Reasons = [Why || {hazard, Why} <- Seen],
    _ = [sunbeam_exs_watch:distrust(Module) || {Questions, Reasons} =/= {[], []}, {call, code, load_binary, [Module | _]} <- Own],
    case Reasons of
        [] ->
            _ = ['Elixir.Code':print_diagnostic(Warning) || {warning, Warning} <- Own],
            {{compiled, Index, Questions, [Call || {call, _, _, _} = Call <- Own]}, State};
        [Why | _] ->
            {{compile, Index, unicode:characters_to_binary(Why)}, State}
    end;
step({_, Step}, State) ->
    {Step, State}.

evaluate(Form, {Binding, Environment, _}) ->
    Evaluate = fun() ->
                       try 'Elixir.Code':eval_quoted_with_env(Form, Binding, Environment) of
                           {_, NewBinding, NewEnvironment} -> {[], {NewBinding, NewEnvironment}}
                       catch
                           _:_ -> {[{hazard, "it does not compile on the host"}], {Binding, Environment}}
                       end
               end,
    {{{Failure, Scope}, Diagnostics}, Seen} = sunbeam_exs_watch:during(fun() -> 'Elixir.Code':with_diagnostics(Evaluate) end),
    %% A helper may define in the guest what is missing here.
    Warnings = [{warning, Warning} || #{message := Text} = Warning <- Diagnostics, string:find(Text, "is undefined") =:= nomatch],
    {Seen ++ Failure ++ Warnings, Scope}.
