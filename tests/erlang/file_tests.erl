-module(file_tests).
-compile([export_all, nowarn_export_all]).

-include_lib("kernel/include/file.hrl").
-include("folder.hrl").

whole_file_test() ->
    in_folder(fun(Path) ->
        Name = Path("blå bær"),
        {error, enoent} = file:read_file(Name),
        ok = file:write_file(Name, ["one", <<" two">>]),
        ok = file:write_file(Name, " three", [append]),
        {ok, <<"one two three">>} = file:read_file(Name),
        {error, eexist} = file:write_file(Name, "", [exclusive]),
        {error, enotdir} = file:read_file(Name ++ "/x"),
        {error, eisdir} = file:read_file(Path(".")),
        {error, badarg} = file:read_file(Name ++ [0]),
        {ok, ["blå bær"]} = file:list_dir(Path("."))
    end).

empty_writes_test() ->
    in_folder(fun(Path) ->
        [begin
             ok = file:write_file(Path("a"), "abc"),
             {ok, File} = file:open(Path("a"), [read | Modes]),
             [begin
                  {ok, At} = file:position(File, At),
                  ok = file:write(File, Nothing),
                  ok = file:pwrite(File, 20, Nothing),
                  {ok, At} = file:position(File, At),
                  ok = file:write(File, Nothing),
                  {ok, At} = file:position(File, cur),
                  {ok, <<"abc">>} = file:read_file(Path("a"))
              end || At <- [0, 1, 10], Nothing <- ["", <<>>, [<<>>, [<<>>]]]],
             ok = file:close(File)
         end || Modes <- [[append], [append, raw], [write], [write, raw]]],
        {ok, Log} = file:open(Path("a"), [append, raw]),
        ok = file:write(Log, [<<>>, "d"]),
        {ok, 4} = file:position(Log, cur),
        ok = file:close(Log),
        {ok, <<"abcd">>} = file:read_file(Path("a"))
    end).

large_file_test() ->
    in_folder(fun(Path) ->
        Large = binary:copy(<< <<N:24>> || N <- lists:seq(1, 1000) >>, 800),
        <<_:5, Shifted:40_000/binary, _/bits>> = Large,
        {ok, File} = file:open(Path("f"), [raw, binary, read, write]),
        ok = file:write(File, [Large, Shifted]),
        {ok, 2_440_000} = file:position(File, cur),
        ok = file:pwrite(File, 4_640_000, Large),
        {ok, _} = file:position(File, 9_240_000),
        ok = file:truncate(File),
        Gap = binary:copy(<<0:8000>>, 2200),
        true = {ok, iolist_to_binary([Large, Shifted, Gap, Large, Gap])} =:= file:read_file(Path("f")),
        {ok, Large} = file:pread(File, 4_640_000, 2_400_000),
        {ok, _} = file:position(File, 7_040_000),
        {ok, Gap} = file:read(File, 5_000_000),
        eof = file:read(File, 1)
    end).

position_test() ->
    in_folder(fun(Path) ->
        {ok, File} = file:open(Path("f"), [raw, binary, read, write]),
        ok = file:pwrite(File, 3, <<"abc">>),
        {ok, <<0, 0, 0, "a">>} = file:read(File, 4),
        {ok, 5} = file:position(File, {cur, 1}),
        {error, einval} = file:position(File, {eof, -7}),
        ok = file:truncate(File),
        eof = file:read(File, 1),
        {ok, [<<"ab">>, eof]} = file:pread(File, [{3, 100}, {5, 1}]),
        ok = file:pwrite(File, 0, <<2:32, 8:32, "xyz">>),
        {ok, {2, 8, <<"xy">>}} = file:ipread_s32bu_p32bu(File, 0, infinity),
        ok = file:close(File),
        {error, einval} = file:read(File, 1)
    end).

open_file_outlives_its_name_test() ->
    in_folder(fun(Path) ->
        ok = file:write_file(Path("f"), "kept"),
        {ok, File} = file:open(Path("f"), [raw, read]),
        ok = file:delete(Path("f")),
        {ok, "kept"} = file:read(File, 10),
        {error, ebadf} = file:write(File, "x"),
        ok = file:close(File)
    end).

buffered_lines_test() ->
    in_folder(fun(Path) ->
        Long = binary:copy(<<"x">>, 1000),
        {ok, Out} = file:open(Path("f"), [raw, write, delayed_write]),
        [ok = file:write(Out, Data) || Data <- ["a\r\n", Long, "\nlast"]],
        ok = file:close(Out),
        {ok, In} = file:open(Path("f"), [raw, binary, {read_ahead, 300}]),
        {ok, <<"a\n">>} = file:read_line(In),
        {ok, <<Long:1000/binary, "\n">>} = file:read_line(In),
        {ok, <<"last">>} = file:read_line(In),
        eof = file:read_line(In),
        ok = file:close(In)
    end).

folders_test() ->
    in_folder(fun(Path) ->
        [ok = file:make_dir(Path(Name)) || Name <- ["a", "a/b", "c"]],
        {error, eexist} = file:make_dir(Path("a")),
        {error, eexist} = file:del_dir(Path("a")),
        {error, eperm} = file:delete(Path("c")),
        {error, eexist} = file:rename(Path("c"), Path("a")),
        {error, einval} = file:rename(Path("a"), Path("a/b/d")),
        ok = file:rename(Path("a"), Path("c")),
        {ok, ["b"]} = file:list_dir(Path("c"))
    end).

links_and_information_test() ->
    in_folder(fun(Path) ->
        ok = file:write_file(Path("f"), "12345"),
        ok = file:make_link(Path("f"), Path("hard")),
        ok = file:make_symlink("hard", Path("soft")),
        {ok, "hard"} = file:read_link(Path("soft")),
        {error, einval} = file:read_link(Path("f")),
        {ok, #file_info{type = symlink}} = file:read_link_info(Path("soft")),
        ok = file:write_file_info(Path("f"), #file_info{mode = 8#640, mtime = 1000}, [{time, posix}]),
        {ok, #file_info{type = regular, size = 5, links = 2, mode = 8#100640, mtime = 1000}} =
            file:read_file_info(Path("soft"), [{time, posix}])
    end).

environment_test() ->
    true = os:putenv("FILE_TESTS", "é=1"),
    "é=1" = os:getenv("FILE_TESTS"),
    true = lists:member({"FILE_TESTS", "é=1"}, os:env()),
    true = os:unsetenv("FILE_TESTS"),
    false = os:getenv("FILE_TESTS"),
    {'EXIT', {badarg, _}} = catch os:putenv("a=b", "c").
