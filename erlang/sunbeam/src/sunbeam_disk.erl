%% The machine's disks: what is on them, taking one, and installing the running image on it.
-module(sunbeam_disk).
-export([list/0, show/0, take/1, take/2, install/1, configure/2]).
-export([request/1, submit/1, collect/1]).
-export_type([error/0]).

-type name() :: string().
%% The reason is a sentence for people.
-type error() :: {error, string()}.
-type disk() :: #{name := name(), model := string(), bytes := non_neg_integer(), holds := string(),
                  in_use := boolean(), settings => string()}.
-type options() :: #{slice => 0..7, slot_megabytes => 0..256, erase => integer()}.

%% Reads, and never writes.
-spec list() -> [disk()].
list() ->
    {ok, Disks} = request(list),
    Disks.

-spec show() -> ok.
show() ->
    case list() of
        [] -> io:format("This machine has no disk.~n");
        Disks -> lists:foreach(fun show/1, Disks)
    end.

show(#{name := Name, model := Model, bytes := Bytes, holds := Holds}) ->
    io:format("~ts (~ts, ~w MB) holds ~ts~n", [Name, Model, Bytes bsr 20, string:replace(Holds, "; ", "\n    ", all)]).

-spec take(name()) -> {confirm, options()} | error().
take(Name) ->
    take(Name, #{}).

%% Erases a disk or one of its slices, and makes it Sunbeam's. The first call only prints what is there, and gives the
%% options for the second. Their code holds for that place, and only while the disk shows the same contents.
-spec take(name(), options()) -> ok | {confirm, options()} | error().
take(Name, Options) ->
    %% A misspelt `slice' would mean the whole disk.
    map_size(maps:without([slice, slot_megabytes, erase], Options)) =:= 0 orelse error(badarg, [Name, Options]),
    Slice = maps:get(slice, Options, whole),
    case [Disk || #{name := Its} = Disk <- list(), text(Its) =:= text(Name)] of
        [] ->
            {error, lists:flatten(io_lib:format("there is no disk called ~ts", [Name]))};
        [Disk] ->
            case {erlang:phash2({Disk, Slice}), Options} of
                {Code, #{erase := Code}} ->
                    done({take, text(Name), Slice, maps:get(slot_megabytes, Options, usual)});
                {Code, _} ->
                    ask(Disk, Slice, Options#{erase => Code})
            end
    end.

ask(#{name := Name} = Disk, Slice, Options) ->
    show(Disk),
    Place = case Slice of whole -> "ALL of it"; _ -> io_lib:format("slice ~w", [Slice]) end,
    io:format("Nothing was written. To erase ~ts: sunbeam_disk:take(~0tp, ~0tkp).~n", [Place, Name, Options]),
    {confirm, Options}.

%% Copies the running image to a disk that has been taken. Gives the device that the firmware must boot.
-spec install(name()) -> {ok, string()} | error().
install(Name) ->
    request({install, text(Name)}).

%% Replaces the boot arguments that the disk keeps, such as "ip=192.168.1.50/24 gateway=192.168.1.1".
-spec configure(name(), unicode:chardata()) -> ok | error().
configure(Name, Settings) ->
    done({configure, text(Name), text(Settings)}).

text(Characters) ->
    <<_/binary>> = unicode:characters_to_binary(Characters).

done(Request) ->
    maybe {ok, done} ?= request(Request), ok end.

%% For this module and sunbeam_upgrade. The kernel serves one request at a time.
-spec request(term()) -> {ok, dynamic()} | error().
request(Request) ->
    Ticket = patiently(fun() -> ?MODULE:submit(Request) end),
    patiently(fun() -> ?MODULE:collect(Ticket) end).

patiently(Ask) ->
    case Ask() of
        busy -> receive after 2 -> patiently(Ask) end;
        Answer -> Answer
    end.

-spec submit(term()) -> pos_integer() | busy.
submit(_Request) -> erlang:nif_error(undefined).

-spec collect(pos_integer()) -> {ok, dynamic()} | error() | busy.
collect(_Ticket) -> erlang:nif_error(undefined).
