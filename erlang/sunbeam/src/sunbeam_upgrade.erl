%% Upgrading a machine that has booted from its disk. An image goes into the slot that is not the good one, and boots
%% once, on trial. Unless it declares itself healthy, the good one boots again.
-module(sunbeam_upgrade).
-export([status/0, write/1, try_other/0, try_other/1, healthy/0]).
-export([write/2, watch/0]).

-type slot() :: #{state := good | on_trial | previous | not_kept | empty, image => string()}.

-define(PIECE, 262144).
-define(SECTOR, 512).
-define(USUAL_TRIAL_SECONDS, 300).
-define(USUAL_SETTLING_SECONDS, 10).

-spec status() -> {ok, #{disk := string(), running := a | b, a := slot(), b := slot()}} | sunbeam_disk:error().
status() ->
    sunbeam_disk:request(status).

%% Writes the contents of a file from `sunbeam build', in any format, to the other slot.
-spec write(binary()) -> ok | sunbeam_disk:error().
write(File) ->
    case binary:match(File, <<"SUNBOOT", 0>>, [{scope, {0, min(byte_size(File), 1024)}}]) of
        {Magic, _} when Magic >= 24 -> write(0, binary:part(File, Magic - 24, byte_size(File) - Magic + 24));
        _ -> {error, "that is not an image"}
    end.

%% Writes a part of an image, which starts at its header. Offset is a multiple of 512.
-spec write(non_neg_integer(), binary()) -> ok | sunbeam_disk:error().
write(Offset, <<Piece:?PIECE/binary, Rest/binary>>) when Rest =/= <<>> ->
    maybe ok ?= write(Offset, Piece), write(Offset + ?PIECE, Rest) end;
write(Offset, Piece) ->
    Sectors = iolist_to_binary([Piece, binary:copy(<<0>>, -byte_size(Piece) band (?SECTOR - 1))]),
    maybe {ok, done} ?= sunbeam_disk:request({write, Offset, Sectors}), ok end.

-spec try_other() -> {ok, string()} | sunbeam_disk:error().
try_other() ->
    try_other(?USUAL_TRIAL_SECONDS).

%% Checks the image in the other slot, and gives its name. The next init:reboot/0 starts it, with so long to be healthy.
-spec try_other(pos_integer()) -> {ok, string()} | sunbeam_disk:error().
try_other(Seconds) when is_integer(Seconds), Seconds > 0 ->
    sunbeam_disk:request({try_other, Seconds}).

%% Keeps the running image, if it is on trial.
-spec healthy() -> ok | sunbeam_disk:error().
healthy() ->
    maybe {ok, done} ?= sunbeam_disk:request(keep), ok end.

%% The kernel has init call this in an image that is on trial.
-spec watch() -> ok.
watch() ->
    case init:get_argument(sunbeam_health) of
        {ok, [["manual"] | _]} -> ok;
        {ok, [[Seconds] | _]} -> judge(list_to_integer(Seconds));
        error -> judge(?USUAL_SETTLING_SECONDS)
    end.

%% Healthy is to have started, and some seconds later to have lost no application, though it be a temporary one.
judge(Seconds) ->
    _ = spawn(fun() ->
                  await_start(),
                  receive after Seconds * 1000 -> ok end,
                  %% A temporary application that has crashed still counts as started.
                  Started = [Name || {Name, _} <- proplists:get_value(started, application:info())],
                  case {init:get_status(), Started -- applications()} of
                      {{started, _}, []} -> report(healthy());
                      {{started, _}, Lost} -> report({error, io_lib:format("~0tp stopped", [Lost])}), init:reboot();
                      _ -> ok
                  end
              end),
    ok.

await_start() ->
    case init:get_status() of
        {starting, _} -> receive after 100 -> await_start() end;
        _ -> ok
    end.

applications() ->
    [Name || {Name, _, _} <- application:which_applications(infinity)].

report(ok) -> logger:notice("sunbeam: this image is healthy, and is kept");
report({error, Reason}) -> logger:error("sunbeam: this image is not kept: ~ts", [Reason]).
