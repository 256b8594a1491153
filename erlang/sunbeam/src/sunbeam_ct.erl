%% Runs Common Test, as one of its hooks.
-module(sunbeam_ct).
-export([run/2]).
-export([init/2, post_groups/2, post_all/3, pre_init_per_testcase/4, post_end_per_testcase/5, on_tc_fail/4, on_tc_skip/4]).

-type name() :: Case :: atom() | {Case :: atom(), Group :: atom()}.
%% The latest run of each case. It has passed if it has ended, unless a later call says otherwise.
-type cases() :: #{{module(), name()} => {Number :: integer(), Started :: integer(), sunbeam_results:result()}}.

-define(SELECTION, [spec, dir, suite, group, testcase]).

-spec run(sunbeam_test:plan(), file:filename()) -> ok | term().
run(#{common_test := Names} = Plan, Logs) ->
    persistent_term:put(?MODULE, Plan),
    Given = maps:get(options, sunbeam_project:tool_settings(common_test), []),
    {Selection, Options} = lists:partition(fun(Option) -> lists:member(key(Option), ?SELECTION) end, Given),
    Files = [filename:rootname(code:which(binary_to_atom(Name))) || Name <- Names, Name =/= ~""],
    Suites = case {Plan, [Key || {Key, _} <- Selection] -- [group, testcase]} of
                 {#{common_test_only := _}, _} -> [{suite, Files}];
                 {_, []} -> [{suite, Files} | Selection];
                 _ -> Selection
             end,
    sunbeam_results:expect([#{suite => Name, name => "all", selector => Name} || Selection =:= [], Name <- Names, Name =/= ~""]),
    Hooks = proplists:get_value(ct_hooks, Options, []) ++ [?MODULE],
    verdict(ct:run_test([{logdir, Logs}, {auto_compile, false}, {ct_hooks, Hooks} | Suites]
                        ++ proplists:delete(ct_hooks, Options))).

key({Key, _}) -> Key;
key(Flag) -> Flag.

%% There is a list if the options repeat the run, though its specification does not say so.
-dialyzer({no_match, verdict/1}).
verdict({_Passed, 0, {_SkippedOnPurpose, 0}}) -> sunbeam_results:expect([]);
verdict([_ | _] = Runs) -> hd([Verdict || Run <- Runs, Verdict <- [verdict(Run)], Verdict =/= ok] ++ [ok]);
verdict(Other) -> Other.

-spec init(term(), term()) -> {ok, cases()}.
init(_Id, _Options) -> {ok, #{}}.

-spec post_groups(module(), list()) -> list().
post_groups(Suite, Groups) ->
    sunbeam_ct_selection:groups(Suite, Groups, persistent_term:get(?MODULE)).

-spec post_all(module(), term(), list()) -> term().
post_all(Suite, All, Groups) ->
    sunbeam_ct_selection:all(Suite, All, Groups, persistent_term:get(?MODULE)).

-spec pre_init_per_testcase(module(), atom(), Config, cases()) -> {Config, cases()}.
pre_init_per_testcase(Suite, Case, Config, Cases) ->
    Key = {Suite, name(Case, Config)},
    {Config, record(Key, new(Key), #{}, Cases)}.

-spec post_end_per_testcase(module(), atom(), term(), Return, cases()) -> {Return, cases()}.
post_end_per_testcase(Suite, Case, Config, Return, Cases) ->
    Key = {Suite, name(Case, Config)},
    {_, Started, _} = Run = maps:get(Key, Cases, new(Key)),
    {Return, record(Key, Run, #{microseconds => clock() - Started, outcome => passed}, Cases)}.

%% Common Test itself prints only the start of a reason.
-spec on_tc_fail(module(), name(), term(), cases()) -> cases().
on_tc_fail(Suite, Name, Reason, Cases) ->
    io:format(user, "~tw:~ts failed: ~tp~n", [Suite, title(Name), Reason]),
    judge({Suite, Name}, {failed, text(Reason)}, Cases).

%% As for ct_run, a case that is skipped because something else broke has failed.
-spec on_tc_skip(module(), name(), {tc_auto_skip | tc_user_skip, term()}, cases()) -> cases().
on_tc_skip(_Suite, end_per_suite, _Reason, Cases) -> Cases;
on_tc_skip(_Suite, {end_per_group, _}, _Reason, Cases) -> Cases;
on_tc_skip(Suite, Name, {tc_auto_skip, Reason}, Cases) -> judge({Suite, Name}, {failed, text(Reason)}, Cases);
on_tc_skip(Suite, Name, {tc_user_skip, Reason}, Cases) -> judge({Suite, Name}, {skipped, text(Reason)}, Cases).

%% Set-up functions, and cases that never started, have no run yet.
judge(Key, Outcome, Cases) ->
    maps:remove(Key, record(Key, maps:get(Key, Cases, new(Key)), #{outcome => Outcome}, Cases)).

record(Key, {Number, Started, Result}, News, Cases) ->
    sunbeam_results:record(Number, maps:merge(Result, News)),
    Cases#{Key => {Number, Started, maps:merge(Result, News)}}.

new({Suite, Name}) ->
    Path = case Name of
               {Function, Group} when Function =:= init_per_group; Function =:= end_per_group -> [Group];
               {Case, Group} -> [Group, Case];
               Function when Function =:= init_per_suite; Function =:= end_per_suite -> [];
               Case -> [Case]
           end,
    Selector = iolist_to_binary(lists:join($:, [atom_to_binary(Part) || Part <- [Suite | Path]])),
    {erlang:unique_integer([monotonic]), clock(),
     #{suite => atom_to_binary(Suite), name => title(Name), selector => Selector, outcome => sunbeam_results:unfinished()}}.

name(Case, Config) when is_list(Config) ->
    case proplists:get_value(name, proplists:get_value(tc_group_properties, Config, [])) of
        undefined -> Case;
        Group -> {Case, Group}
    end;
name(Case, _SkipOrFail) ->
    Case.

title({Case, Group}) -> io_lib:format("~tw.~tw", [Group, Case]);
title(Case) -> io_lib:format("~tw", [Case]).

text(Reason) -> io_lib:format("~tp", [Reason]).

clock() -> erlang:monotonic_time(microsecond).
