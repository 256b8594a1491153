-module(ram_file_tests).
-compile([export_all, nowarn_export_all]).

large_test() ->
    Large = binary:copy(<< <<N:24>> || N <- lists:seq(1, 1000) >>, 800),
    {ok, File} = file:open(Large, [ram, read, write, binary]),
    ok = file:pwrite(File, 4_600_000, Large),
    ok = file:pwrite(File, 3, Large),
    true = {ok, iolist_to_binary([0, 0, 1, Large, binary:copy(<<0>>, 2_199_997), Large])} =:= file:read(File, 8_000_000),
    ok = file:close(File).

read_and_write_test() ->
    {ok, File} = file:open("hello", [ram, read, write, binary]),
    {ok, <<"hel">>} = file:read(File, 3),
    ok = file:write(File, ["p", <<" me">>]),
    eof = file:read(File, 1),
    {ok, <<>>} = file:read(File, 0),
    ok = file:pwrite(File, 9, "!"),
    {ok, [<<"me", 0, 0, "!">>, eof]} = file:pread(File, [{5, 100}, {10, 1}]),
    {ok, 7} = file:position(File, cur),
    {ok, 4} = file:position(File, {eof, -6}),
    {error, einval} = file:position(File, {cur, -5}),
    ok = file:truncate(File),
    ok = file:sync(File),
    {{ok, 4}, {ok, <<"help">>}} = {ram_file:get_size(File), ram_file:get_file(File)},
    ok = file:close(File),
    {error, einval} = file:read(File, 1).

modes_test() ->
    {ok, In} = file:open(<<"list">>, [ram]),
    {ok, "list"} = file:read(In, 9),
    {error, ebadf} = file:write(In, "x"),
    {error, eacces} = file:truncate(In),
    {error, einval} = file:pread(In, -1, 1),
    {ok, Out} = file:open([], [ram, write]),
    {error, ebadf} = file:read(Out, 1),
    {ok, 0} = file:position(In, bof),
    {ok, 4} = file:copy(In, Out),
    {ok, "list"} = ram_file:get_file(Out),
    [ok, ok] = [file:close(File) || File <- [In, Out]].

archive_in_memory_test() ->
    Files = [{"a.txt", binary:copy(<<"abc">>, 1000)}, {"b/c", <<>>}],
    {ok, {_, Zip}} = zip:create("memory.zip", Files, [memory]),
    {ok, Files} = zip:extract(Zip, [memory]).
