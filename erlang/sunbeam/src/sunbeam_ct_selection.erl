%% Applies `--only` and `--seed` to what a suite's all/0 and groups/0 give, so a case keeps the set-up of its groups.
-module(sunbeam_ct_selection).
-export([all/4, groups/3]).

-spec all(module(), term(), list(), sunbeam_test:plan()) -> term().
all(Suite, All, Groups, Plan) when is_list(All) ->
    case wanted(Suite, Plan) of
        all -> All;
        Wanted -> keep(All, none, Wanted, Groups)
    end;
all(_Suite, Skip, _Groups, _Plan) ->
    Skip.

-spec groups(module(), list(), sunbeam_test:plan()) -> list().
groups(Suite, Groups, Plan) ->
    Kept = case wanted(Suite, Plan) of
               all -> Groups;
               Wanted -> [narrowed(Group, with_inner_groups(Wanted, Groups), Groups) || Group <- Groups]
           end,
    [seeded(Group, Plan) || Group <- Kept].

%% Each is the name of a case or a group, or that of a group and one of its cases.
wanted(Suite, Plan) ->
    Selectors = [[binary_to_atom(Part) || Part <- binary:split(Selector, ~":", [global])]
                 || Selector <- maps:get(common_test_only, Plan, [])],
    Paths = [Path || [Named | Path] <- Selectors, Named =:= Suite],
    case Paths =:= [] orelse lists:member([], Paths) of
        true -> all;
        false -> Paths
    end.

%% A group that is wanted stays whole, with those that it refers to.
with_inner_groups(Wanted, Groups) ->
    Inner = [[element(2, Member)] || {Name, _, Members} <- Groups, lists:member([Name], Wanted),
                                     Member <- Members, is_tuple(Member), element(1, Member) =:= group],
    case lists:usort(Inner) -- Wanted of
        [] -> Wanted;
        More -> with_inner_groups(More ++ Wanted, Groups)
    end.

narrowed({Name, Members}, Wanted, Groups) ->
    narrowed({Name, [], Members}, Wanted, Groups);
narrowed({Name, Properties, Members} = Group, Wanted, Groups) ->
    case lists:member([Name], Wanted) of
        true -> Group;
        false -> {Name, Properties, keep(Members, Name, Wanted, Groups)}
    end.

keep(Members, Parent, Wanted, Groups) ->
    [Kept || Member <- Members, Kept <- kept(Member, Parent, Wanted, Groups)].

kept(Case, Parent, Wanted, _Groups) when is_atom(Case) ->
    [Case || lists:member([Case], Wanted) orelse lists:member([Parent, Case], Wanted)];
kept({testcase, Case, _} = Member, Parent, Wanted, Groups) ->
    [Member || _ <- kept(Case, Parent, Wanted, Groups)];
kept(Member, Parent, Wanted, Groups) when element(1, Member) =:= group ->
    [Member || Group <- [lists:keyfind(element(2, Member), 1, Groups)], is_tuple(Group), _ <- kept(Group, Parent, Wanted, Groups)];
kept({Module, Case} = Member, Parent, Wanted, Groups) when is_atom(Module), is_atom(Case) ->
    [Member || _ <- kept(Case, Parent, Wanted, Groups)];
kept(Group, _Parent, Wanted, Groups) ->
    [Narrowed || {_, _, [_ | _]} = Narrowed <- [narrowed(Group, Wanted, Groups)]].

seeded({Name, Properties, Members}, #{seed := [Text]} = Plan) when is_list(Properties), is_list(Members) ->
    Seed = binary_to_integer(Text),
    {Name, [case Property of shuffle -> {shuffle, {Seed, Seed, Seed}}; _ -> Property end || Property <- Properties],
     [seeded(Member, Plan) || Member <- Members]};
seeded(Other, _Plan) ->
    Other.
