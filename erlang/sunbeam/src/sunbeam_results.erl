%% The outcomes of the tests, which each framework records as they come.
-module(sunbeam_results).
-export([start/0, record/1, record/2, expect/1, settle/0, all/0, changes/0, unfinished/0, running/0, count/2, outcomes/1]).
-export_type([result/0, outcome/0]).

-type kind() :: passed | failed | skipped | never_ran.
-type outcome() :: passed | {kind(), unicode:chardata()}.
%% The selector is what `--only` would take to run the test again.
-type result() :: #{suite := unicode:chardata(),
                    name := unicode:chardata(),
                    selector => binary(),
                    microseconds => non_neg_integer(),
                    outcome => outcome()}.

-spec start() -> ok.
start() ->
    ?MODULE = ets:new(?MODULE, [named_table, public, ordered_set]),
    expect([]).

-spec record(result()) -> ok.
record(Result) ->
    record(erlang:unique_integer([monotonic]), Result).

%% A later result with the same number replaces it.
-spec record(integer(), result()) -> ok.
record(Number, Result) ->
    true = ets:insert(?MODULE, {Number, Result}),
    _ = ets:update_counter(?MODULE, changes, 1, {changes, 0}),
    ok.

%% How often a result has been recorded or replaced.
-spec changes() -> non_neg_integer().
changes() ->
    ets:lookup_element(?MODULE, changes, 2, 0).

%% The outcome of a test that has started, until another replaces it.
-spec unfinished() -> outcome().
unfinished() ->
    {failed, "it did not end"}.

-spec running() -> non_neg_integer().
running() ->
    ets:select_count(?MODULE, [{{'_', #{outcome => unfinished()}}, [], [true]}]).

%% Names the tests that the framework has yet to run, or their files or suites, in place of those named before.
-spec expect([result()]) -> ok.
expect(Tests) ->
    true = ets:insert(?MODULE, {expected, Tests}),
    ok.

%% Records that what was expected and has no result never ran.
-spec settle() -> ok.
settle() ->
    Seen = #{Part => true || #{selector := Selector} <- all(), Part <- [Selector, hd(binary:split(Selector, ~":"))]},
    _ = [record(Test#{outcome => {never_ran, "the run ended before it"}})
         || #{selector := Selector} = Test <- ets:lookup_element(?MODULE, expected, 2), not is_map_key(Selector, Seen)],
    expect([]).

-spec all() -> [result()].
all() ->
    [Result || {Number, Result} <- ets:tab2list(?MODULE), is_integer(Number)].

-spec count(kind(), [result()]) -> non_neg_integer().
count(Kind, Results) ->
    length([Result || Result <- Results, kind(Result) =:= Kind]).

%% For `--failed`: each selector after a plus or a minus, and before a zero byte.
-spec outcomes([result()]) -> binary().
outcomes(Results) ->
    Sign = fun(Kind) when Kind =:= failed; Kind =:= never_ran -> $-; (_) -> $+ end,
    <<<<(Sign(kind(Result))), Selector/binary, 0>> || #{selector := Selector} = Result <- Results>>.

kind(#{outcome := {Kind, _}}) -> Kind;
kind(#{outcome := passed}) -> passed.
