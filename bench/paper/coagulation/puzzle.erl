%% Baskett's puzzle: packs 18 blocks into a cube of side 5 by backtracking, and counts the trials.
%% A cell is X + 8Y + 64Z. The cube is a tuple of layers, each a tuple of rows with a bit for each cell.
-module(puzzle).
-export([run/1, rounds/0]).

rounds() -> 2.

run(0) -> 0;
run(N) ->
    Walls = list_to_tuple([layer(Z) || Z <- lists:seq(0, 8)]),
    [{1, First} | _] = Pieces = pieces(),
    Cube = place(First, 73, Walls),
    {true, Trials} = trial(next_free(73, Cube), Cube, {12, 3, 1, 1}, Pieces, 0),
    Trials + run(N - 1).

layer(Z) -> list_to_tuple([if Y >= 1, Y =< 5, Z >= 1, Z =< 5 -> 2#11000001; true -> 255 end || Y <- lists:seq(0, 7)]).

%% Each way to turn a block: its class, and its cells.
pieces() ->
    [{Class, [X + 8 * Y + 64 * Z || X <- lists:seq(0, I), Y <- lists:seq(0, J), Z <- lists:seq(0, K)]}
     || {Class, I, J, K} <- [{1, 3, 1, 0}, {1, 1, 0, 3}, {1, 0, 3, 1}, {1, 1, 3, 0}, {1, 3, 0, 1}, {1, 0, 1, 3},
                             {2, 2, 0, 0}, {2, 0, 2, 0}, {2, 0, 0, 2}, {3, 1, 1, 0}, {3, 1, 0, 1}, {3, 0, 1, 1},
                             {4, 1, 1, 1}]].

trial(Cell, Cube, Left, Pieces, Trials) -> try_each(Pieces, Cell, Cube, Left, Pieces, Trials + 1).

try_each([], _, _, _, _, Trials) -> {false, Trials};
try_each([{Class, Cells} | Others], Cell, Cube, Left, Pieces, Trials) ->
    case element(Class, Left) > 0 andalso fits(Cells, Cell, Cube) of
        true ->
            Fuller = place(Cells, Cell, Cube),
            case next_free(Cell, Fuller) of
                0 -> {true, Trials + 1};
                Next ->
                    case trial(Next, Fuller, setelement(Class, Left, element(Class, Left) - 1), Pieces, Trials) of
                        {true, More} -> {true, More};
                        {false, More} -> try_each(Others, Cell, Cube, Left, Pieces, More)
                    end
            end;
        false -> try_each(Others, Cell, Cube, Left, Pieces, Trials)
    end.

fits([], _, _) -> true;
fits([Offset | Offsets], Cell, Cube) -> not is_taken(Cell + Offset, Cube) andalso fits(Offsets, Cell, Cube).

is_taken(Cell, Cube) -> element(((Cell bsr 3) band 7) + 1, element((Cell bsr 6) + 1, Cube)) band (1 bsl (Cell band 7)) =/= 0.

place([], _, Cube) -> Cube;
place([Offset | Offsets], Origin, Cube) ->
    Cell = Origin + Offset,
    {Y, Z} = {((Cell bsr 3) band 7) + 1, (Cell bsr 6) + 1},
    Layer = element(Z, Cube),
    place(Offsets, Origin, setelement(Z, Cube, setelement(Y, Layer, element(Y, Layer) bor (1 bsl (Cell band 7))))).

next_free(512, _) -> 0;
next_free(Cell, Cube) ->
    case is_taken(Cell, Cube) of
        true -> next_free(Cell + 1, Cube);
        false -> Cell
    end.
