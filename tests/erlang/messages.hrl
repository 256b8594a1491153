next() ->
    receive Message -> Message after 30_000 -> error(no_message) end.

expect(Message) ->
    Message = next().

expect_nothing() ->
    receive Message -> error({unexpected, Message}) after 20 -> ok end.
