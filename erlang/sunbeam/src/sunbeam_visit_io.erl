%% The group leader of a visit's job. OTP's `group` speaks the I/O protocol, and this is the driver under it.
%%
%% Input is polled, but only from the job's first prompt on, so that a measurement has the machine to itself.
-module(sunbeam_visit_io).
-export([start/0, end_with_input/0, stop/0, read/1]).

%% In milliseconds.
-define(POLLING, 10).

%% The driver is the group leader, and passes requests on. It is registered under this module's name.
-spec start() -> pid().
start() ->
    Driver = spawn_link(fun() -> drive(group:start(self(), {}, [{echo, false}]), not_yet, <<>>) end),
    register(?MODULE, Driver),
    Driver.

%% OTP's shell halts the machine at the end of its input. After this call, the visit ends there instead.
-spec end_with_input() -> ok.
end_with_input() ->
    ?MODULE ! end_with_input,
    ok.

-spec stop() -> ok.
stop() ->
    Monitor = monitor(process, ?MODULE),
    _ = catch exit(whereis(?MODULE), kill),
    receive {'DOWN', Monitor, _, _, _} -> ok end.

%% Waits for so many bytes of the request.
-spec read(non_neg_integer()) -> binary().
read(Length) ->
    read(Length, <<>>).

read(Length, Read) when byte_size(Read) =:= Length ->
    Read;
read(Length, Read) ->
    case sunbeam_vm:read_visitor(Length - byte_size(Read)) of
        eof -> sunbeam_job:stop(1);
        <<>> -> receive after ?POLLING -> read(Length, Read) end;
        More -> read(Length, <<Read/binary, More/binary>>)
    end.

drive(Group, Input, Partial) ->
    receive
        {Group, {requests, Prompt}} ->
            _ = [write(Text) || {put_chars, unicode, Text} <- Prompt],
            drive(Group, case Input of not_yet -> wanted; _ -> Input end, Partial);
        Message ->
            _ = handle(Group, Message),
            drive(Group, Input, Partial)
    after case Input of wanted -> ?POLLING; _ -> infinity end ->
        case sunbeam_vm:read_visitor(1024) of
            eof ->
                Group ! {self(), eof},
                drive(Group, ended, <<>>);
            Bytes ->
                {Text, Rest} = decode(<<Partial/binary, Bytes/binary>>),
                _ = Text =:= [] orelse (Group ! {self(), {data, Text}}),
                drive(Group, Input, Rest)
        end
    end.

decode(Bytes) ->
    case unicode:characters_to_list(Bytes) of
        {incomplete, Text, Rest} -> {Text, Rest};
        {error, _, _} -> {binary_to_list(Bytes), <<>>};
        Text -> {Text, <<>>}
    end.

handle(Group, {io_request, From, As, Request}) -> Group ! {io_request, self(), {From, As}, Request};
handle(_, {io_reply, {From, As}, Reply}) ->
    case get(end_with_input) =:= true andalso (Reply =:= eof orelse is_tuple(Reply) andalso element(1, Reply) =:= eof) of
        true -> sunbeam_visit ! {stop, 0};
        false -> From ! {io_reply, As, Reply}
    end;
handle(_, end_with_input) -> put(end_with_input, true);
handle(Group, {Group, Request}) -> answer(Group, Request);
handle(_, _) -> ok.

answer(Group, {put_chars_sync, unicode, Text, From}) -> write(Text), Group ! {reply, From, ok};
answer(Group, tty_geometry) -> Group ! {self(), tty_geometry, unknown};
answer(Group, get_unicode_state) -> Group ! {self(), get_unicode_state, true};
answer(Group, {set_unicode_state, _}) -> Group ! {self(), set_unicode_state, true};
answer(Group, get_terminal_state) -> Group ! {self(), get_terminal_state, #{stdin => false, stdout => false, stderr => false}};
answer(_, _) -> ok.

write(Text) ->
    erlang:display_string(stdout, unicode:characters_to_list(Text)).
