%% What regular expressions cost, in instructions. Each check prints the cases that fail it. Needs `--count`.
-module(regex_costs).
-export([main/1]).

-define(INSTRUCTIONS_PER_MS, 125_000).

main([Check]) ->
    io:format("~w~n", [check(Check)]).

%% Ten times the size may cost twelve times as much.
check("growth") ->
    Searches = [{".*[xy]", "a"}, {"(.*?)b(?=c)", "ab"}, {".*x\\d|.*y\\d", "xy"}, {"\\w+ \\w", "a", " "}, {"\\s+$", " ", "x"},
                {"(?i)a.*b", "a"}, {"a.*b+", "a"}, {"a.*(x|y)", "a"}],
    Cases = [{list_to_atom(element(1, Search)), search(Search)} || Search <- Searches] ++
        [{names, compiling(fun(I) -> ["(?<n", I, ">a)\\k<n", I, ">"] end)},
         {marks, compiling(fun(I) -> ["(*:m", I, ")"] end)},
         {shifted, fun(N) -> <<_:1, Subject:N/binary, _/bits>> = binary:copy(<<0>>, N + 1),
                             fun() -> re:run(Subject, "\\x00", [global]) end
                   end},
         {class, fun(N) -> Characters = [16#4e00 + 2 * I || I <- lists:seq(1, N)],
                           {ok, Pattern} = re:compile(["^[", Characters, "]+$"], [unicode]),
                           fun() -> {match, _} = re:run(Characters, Pattern) end
                 end}],
    [{Name, Small, Large} || {Name, Make} <- Cases, [Small, Large] <- [[cost(Make(N)) || N <- [300, 3000]]], Large > 12 * Small];
%% A run costs the same whether few patterns take turns or many, and those that are no longer used take little room.
check("cache") ->
    [Few, Many] = [begin
                       Patterns = [route(I) || I <- lists:seq(1, Count)],
                       Runs = lists:append(lists:duplicate(1000 div Count, Patterns)),
                       cost(fun() -> [re:run(<<"/api/x">>, Pattern) || Pattern <- Runs] end)
                   end
                   || Count <- [10, 500]],
    Before = erlang:memory(system),
    [{ok, _} = re:compile(["(ab){2000}", integer_to_list(I)]) || I <- lists:seq(1, 100)],
    Kept = erlang:memory(system) - Before,
    [{Few, Many} || Many > Few + Few div 2] ++ [Kept || Kept > 3 bsl 20];
check("pauses") ->
    Long = binary:copy(binary:copy(<<"a">>, 1000), 2000),
    Half = binary:part(Long, 0, 100_000),
    Cases = [{run, Long, "a*$", []}, {shrink, ["b", Long], "^.*b", []}, {first, Long, "[bc]", []}, {valid, Long, <<"a">>, [unicode]},
             {again, [Half, Half], "(?i)^(a{50000})\\1\\1", []}, {frames, Half, "^(?>(a)*)[^a]?$(*F)", []},
             {list, binary:part(Long, 0, 500_000), "a*", [{capture, all, list}]},
             {iolist, lists:duplicate(500, lists:duplicate(1000, $a)), "a", []},
             {cluster, <<"e", (binary:copy(<<16#301/utf8>>, 50_000))/binary>>, <<"\\X">>, [unicode]},
             {words, "", lists:duplicate(3000, "(?i)word|"), []}, {repeats, "", "(?:a{1}){30000}", []},
             {properties, "", lists:duplicate(200, "\\p{L}"), []}],
    [{Name, Late} || {Name, Subject, Pattern, Options} <- Cases,
                     Late <- [watch(element(2, spawn_opt(re, run, [Subject, Pattern, Options], [monitor, {min_heap_size, 2_000_000}])), 0)],
                     Late > 2_500_000].

search({Pattern, Unit}) -> search({Pattern, Unit, ""});
search({Pattern, Unit, End}) ->
    {ok, Compiled} = re:compile(Pattern),
    fun(N) ->
        Subject = iolist_to_binary([lists:duplicate(N, Unit), End]),
        fun() -> nomatch = re:run(Subject, Compiled) end
    end.

compiling(Part) ->
    fun(N) ->
        Pattern = iolist_to_binary([Part(integer_to_list(I)) || I <- lists:seq(1, N)]),
        fun() -> {ok, _} = re:compile([integer_to_list(erlang:unique_integer([positive])), Pattern]) end
    end.

route(Number) ->
    {ok, Pattern} = re:compile(["^/api/v", integer_to_list(Number), "/(users|groups)/([0-9a-f]{8})/?$"]),
    Pattern.

%% The less of two runs, which leaves out loading code.
cost(Fun) ->
    lists:min([begin Start = sunbeam_vm:instructions(), _ = Fun(), sunbeam_vm:instructions() - Start end || _ <- [first, second]]).

watch(Monitor, Worst) ->
    Start = sunbeam_vm:instructions(),
    Outcome = receive {'DOWN', Monitor, process, _, Reason} -> Reason after 1 -> running end,
    Late = max(Worst, sunbeam_vm:instructions() - Start - ?INSTRUCTIONS_PER_MS),
    case Outcome of
        running -> watch(Monitor, Late);
        normal -> Late
    end.
