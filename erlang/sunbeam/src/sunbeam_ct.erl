%% Runs Common Test, as one of its hooks.
-module(sunbeam_ct).
-export([run/2]).
-export([init/2, pre_init_per_testcase/4, post_end_per_testcase/5, on_tc_fail/4, on_tc_skip/4, terminate/1]).

-dialyzer(no_unknown).

-type name() :: Case :: atom() | {Case :: atom(), Group :: atom()}.
%% Newest first. A case has passed unless a later call says otherwise.
-type cases() :: [{{module(), name()}, Started :: integer(), sunbeam_test:result()}].

-spec run([module(), ...], file:filename()) -> ok | term().
run(Suites, Logs) ->
    Options = [{dir, filename:dirname(code:which(hd(Suites)))}, {suite, Suites}, {logdir, Logs},
               {auto_compile, false}, {ct_hooks, [?MODULE]}],
    case ct:run_test(Options) of
        {_Passed, 0, {_SkippedOnPurpose, 0}} -> ok;
        Other -> Other
    end.

-spec init(term(), term()) -> {ok, cases()}.
init(_Id, _Options) -> {ok, []}.

-spec pre_init_per_testcase(module(), atom(), Config, cases()) -> {Config, cases()}.
pre_init_per_testcase(Suite, Case, Config, Cases) ->
    {Config, [new(Suite, name(Case, Config)) | Cases]}.

-spec post_end_per_testcase(module(), atom(), term(), Return, cases()) -> {Return, cases()}.
post_end_per_testcase(Suite, Case, Config, Return, Cases) ->
    Key = {Suite, name(Case, Config)},
    case lists:keyfind(Key, 1, Cases) of
        {_, Started, Result} ->
            {Return, lists:keyreplace(Key, 1, Cases, {Key, Started, Result#{microseconds => clock() - Started}})};
        false ->
            {Return, Cases}
    end.

-spec on_tc_fail(module(), name(), term(), cases()) -> cases().
on_tc_fail(Suite, Name, Reason, Cases) ->
    judge(Suite, Name, {failed, text(Reason)}, Cases).

%% As for ct_run, a case that is skipped because something else broke has failed.
-spec on_tc_skip(module(), name(), {tc_auto_skip | tc_user_skip, term()}, cases()) -> cases().
on_tc_skip(_Suite, end_per_suite, _Reason, Cases) -> Cases;
on_tc_skip(_Suite, {end_per_group, _}, _Reason, Cases) -> Cases;
on_tc_skip(Suite, Name, {tc_auto_skip, Reason}, Cases) -> judge(Suite, Name, {failed, text(Reason)}, Cases);
on_tc_skip(Suite, Name, {tc_user_skip, Reason}, Cases) -> judge(Suite, Name, {skipped, text(Reason)}, Cases).

-spec terminate(cases()) -> ok.
terminate(Cases) ->
    lists:foreach(fun({_, _, Result}) -> sunbeam_test:record(Result) end, lists:reverse(Cases)).

%% Set-up functions, and cases that never started, are not yet in the list.
judge(Suite, Name, Outcome, Cases) ->
    case lists:keyfind({Suite, Name}, 1, Cases) of
        {Key, Started, #{outcome := passed} = Result} ->
            lists:keyreplace(Key, 1, Cases, {Key, Started, Result#{outcome := Outcome}});
        _ ->
            judge(Suite, Name, Outcome, [new(Suite, Name) | Cases])
    end.

new(Suite, Name) ->
    {{Suite, Name}, clock(), #{suite => atom_to_binary(Suite), name => title(Name), outcome => passed}}.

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
