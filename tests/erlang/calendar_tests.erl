-module(calendar_tests).
-export([far_dates_test/0, bad_dates_test/0]).

-include("check.hrl").

far_dates_test() ->
    31_494_784_780_800 = erlang:universaltime_to_posixtime(?opaque({{1_000_000, 1, 1}, {0, 0, 0}})),
    {{1_000_000, 1, 1}, {0, 0, 0}} = erlang:posixtime_to_universaltime(?opaque(31_494_784_780_800)),
    {{1969, 12, 31}, {23, 59, 59}} = erlang:posixtime_to_universaltime(?opaque(-1)).

bad_dates_test() ->
    [?fails(badarg, erlang:universaltime_to_localtime(Time))
     || Time <- [{{1901, 1, 1}, {0, 0, 0}}, {{2023, 2, 29}, {0, 0, 0}}, {{2024, 1, 1}, {0, 0, 60}},
                 {{2024, 257, 1}, {0, 0, 0}}]],
    ?fails(badarg, erlang:localtime_to_universaltime({{2024, 1, 1}, {0, 0, 0}}, ?opaque(perhaps))).
