%% `make conformance`: runs cases of OTP's own suites on Sunbeam, from the root of the checkout.
-module(conformance).
-export([main/0]).

main() ->
    ok = io:setopts([{encoding, unicode}]),
    argparse:run(init:get_plain_arguments(), command_line(), #{progname => "conformance"}).

command_line() ->
    Positive = {integer, [{min, 1}]},
    #{handler => fun run/1,
      arguments =>
          [#{name => engine, long => "-engine", type => {string, ["adaptive", "native", "emulator", "hosted", "stock"]}},
           #{name => list, long => "-write-list", type => boolean, help => "survey every suite, and list what passes"},
           #{name => rerun, long => "-rerun", type => {string, ["stale", "failed", "all", "none"]},
             help => "which recorded results to replace; stale ones come from another build"},
           #{name => jobs, long => "-jobs", type => Positive, help => "machines at a time"},
           #{name => memory, long => "-memory", type => Positive, help => "megabytes for each machine"},
           #{name => limit, long => "-limit", type => Positive, help => "seconds for each case"},
           #{name => network, long => "-network", type => boolean, help => "include the cases that use sockets"},
           #{name => unlisted, long => "-unlisted", type => boolean, help => "every case of the named suites"},
           #{name => strict, long => "-strict", type => boolean, help => "fail at what only QEMU forgives"},
           #{name => disk, long => "-disk", type => boolean, help => "keep each machine's files on a disk"},
           #{name => profile, long => "-use-profile", help => "compile ahead of time what this profile names"},
           #{name => verbose, long => "-verbose", type => boolean, help => "show what the machines print"},
           #{name => only, nargs => list, required => false, help => "APP, APP/SUITE or APP/SUITE/CASE"}]}.

run(Given) ->
    Defaults = #{engine => "adaptive", rerun => "stale", jobs => 2, memory => 512, limit => 120,
                 network => false, list => false, unlisted => false, strict => false, disk => false, verbose => false, only => []},
    #{rerun := Rerun} = Options = maps:merge(Defaults, Given),
    Engine = map_get(engine, Options) ++ conformance_suites:suffix(),
    Cases = select(Options),
    Build = conformance_machine:build(Options),
    Recorded = conformance_results:read(Engine),
    Pending = [Case || Case <- Cases, is_pending(Rerun, maps:get(Case, Recorded, none), Build)],
    Record = fun(Case, Result) -> conformance_results:add(Engine, Case, Result#{build => Build}) end,
    BySuite = maps:groups_from_list(fun({App, Suite, _}) -> {App, Suite} end, Pending),
    in_parallel(fun({_, OfSuite}) -> conformance_machine:run(OfSuite, Options, Record) end,
                lists:sort(maps:to_list(BySuite)), map_get(jobs, Options)),
    finish(Cases, conformance_results:read(Engine), Build, Options).

finish(Cases, Results, _, #{list := true}) ->
    conformance_list:write([Case || Case <- Cases, #{status := "ok"} <- [maps:get(Case, Results, none)]]),
    halt(0);
finish(Cases, Results, Build, _) ->
    AllPassed = conformance_results:print(Cases, Results, Build),
    halt(if AllPassed -> 0; true -> 1 end).

is_pending("none", _, _) -> false;
is_pending(_, none, _) -> true;
is_pending("all", _, _) -> true;
is_pending("failed", #{status := Status}, _) -> Status =/= "ok";
is_pending("stale", #{build := Recorded}, Build) -> Recorded =/= Build.

select(#{list := true}) ->
    [Case || {App, Suite} <- conformance_suites:all(), Case <- conformance_suites:cases(App, Suite)];
select(#{only := [], unlisted := true}) ->
    refuse("--unlisted needs APP/SUITE", []);
select(#{only := []} = Options) ->
    listed(Options);
select(#{only := Patterns} = Options) ->
    lists:uniq(lists:flatmap(fun(Pattern) -> select(Pattern, Options) end, Patterns)).

select(Pattern, #{unlisted := Unlisted} = Options) ->
    Parts = string:lexemes(Pattern, "/"),
    Known = case Parts of
                [App, Suite | _] when Unlisted -> conformance_suites:cases(App, Suite);
                _ -> listed(Options)
            end,
    case [Case || {A, S, Path} = Case <- Known, lists:prefix(Parts, [A, S | string:lexemes(Path, "/")])] of
        [] -> refuse("no case matches ~ts", [Pattern]);
        Cases -> Cases
    end.

listed(#{network := Network}) ->
    conformance_list:read(Network).

in_parallel(Fun, Items, Jobs) ->
    in_parallel(Fun, Items, Jobs, 0).

in_parallel(_, [], _, 0) ->
    ok;
in_parallel(Fun, [Item | Items], Jobs, Running) when Running < Jobs ->
    spawn_monitor(fun() -> Fun(Item) end),
    in_parallel(Fun, Items, Jobs, Running + 1);
in_parallel(Fun, Items, Jobs, Running) ->
    receive {'DOWN', _, process, _, _} -> in_parallel(Fun, Items, Jobs, Running - 1) end.

refuse(Format, Arguments) ->
    io:format(standard_error, "conformance: " ++ Format ++ "~n", Arguments),
    halt(2).
