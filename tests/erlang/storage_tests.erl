%% OTP's stores, on the files in RAM.
-module(storage_tests).
-export([dets_test/0, disk_log_test/0, mnesia_test/0]).

-include("folder.hrl").

dets_test() ->
    in_folder(fun(Path) ->
        Rows = [{N, binary:copy(<<N>>, N)} || N <- lists:seq(1, 200)],
        {ok, Table} = dets:open_file(?MODULE, [{file, Path("rows")}]),
        ok = dets:insert(Table, Rows),
        100 = dets:select_delete(Table, [{{'$1', '_'}, [{'>', '$1', 100}], [true]}]),
        ok = dets:close(Table),
        {ok, Repacked} = dets:open_file(?MODULE, [{file, Path("rows")}, {repair, force}]),
        true = lists:sublist(Rows, 100) =:= lists:sort(dets:match_object(Repacked, '_')),
        ok = dets:close(Repacked)
    end).

disk_log_test() ->
    in_folder(fun(Path) ->
        Options = [{name, ?MODULE}, {file, Path("log")}, {type, wrap}, {size, {500, 3}}],
        {ok, Log} = disk_log:open(Options),
        [ok = disk_log:log(Log, {event, N}) || N <- lists:seq(1, 200)],
        ok = disk_log:close(Log),
        {ok, Log} = disk_log:open([{mode, read_only} | Options]),
        [{event, First} | _] = Kept = logged(Log, start),
        true = First > 1 andalso Kept =:= [{event, N} || N <- lists:seq(First, 200)],
        ok = disk_log:close(Log)
    end).

logged(Log, From) ->
    case disk_log:chunk(Log, From) of
        eof -> [];
        {Next, Terms} -> Terms ++ logged(Log, Next)
    end.

mnesia_test() ->
    in_folder(fun(Path) ->
        ok = application:set_env(mnesia, dir, Path("database")),
        ok = mnesia:create_schema([node()]),
        ok = mnesia:start(),
        Tables = [ram_copies, disc_copies, disc_only_copies],
        [{atomic, ok} = mnesia:create_table(Table, [{Table, [node()]}, {index, [val]}]) || Table <- Tables],
        Write = fun() -> [mnesia:write({Table, N, N rem 10}) || Table <- Tables, N <- lists:seq(1, 30)] end,
        {atomic, _} = mnesia:transaction(Write),
        {aborted, undone} = mnesia:transaction(fun() -> mnesia:delete({disc_copies, 7}), mnesia:abort(undone) end),
        ok = mnesia:backup(Path("backup")),
        stopped = mnesia:stop(),
        ok = mnesia:start(),
        ok = mnesia:wait_for_tables(Tables, infinity),
        Sevens = fun(Table) -> lists:sort([N || {_, N, _} <- mnesia:dirty_index_read(Table, 7, val)]) end,
        [[], [7, 17, 27], [7, 17, 27]] = lists:map(Sevens, Tables),
        {atomic, ok} = mnesia:clear_table(disc_copies),
        {atomic, _} = mnesia:restore(Path("backup"), []),
        [7, 17, 27] = Sevens(disc_copies),
        stopped = mnesia:stop()
    end).
