%% Runs a test in a new folder, and gives it a function from names to paths there.
in_folder(Test) ->
    Folder = lists:concat([os:getenv("TMPDIR", "/tmp"), "/file_tests.", os:getpid(), ".", erlang:unique_integer([positive])]),
    ok = file:make_dir(Folder),
    try
        Test(fun(Name) -> filename:join(Folder, Name) end)
    after
        ok = file:del_dir_r(Folder)
    end.
