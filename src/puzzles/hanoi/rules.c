#include "puzzles/hanoi/rules.h"

#include "puzzles/hanoi/hanoi.h"

/* In alphabetical order: AB, AC, BA, BC, CA, CB. */
static guint list_moves(const void *data, const void *state, Move *moves)
{
    const HanoiRules *rules = data;
    guint tops[MAX_PEGS];
    guint32 legal = 0; /* A bit for each move, as branches here would often be mispredicted. */
    guint count = 0;

    for (guint peg = 0; peg < MAX_PEGS; peg++)
        tops[peg] = towers_top(hanoi_towers(state), rules->disks, peg);
    for (guint source = 0; source < rules->pegs; source++)
        for (guint target = 0; target < rules->pegs; target++)
            legal |= (guint32)(tops[source] < tops[target]) << hanoi_move(source, target);
    for (; legal != 0; legal &= legal - 1)
        moves[count++] = (Move)__builtin_ctz(legal);
    return count;
}

static void apply(const void *data, const void *state, Move move, void *next)
{
    const HanoiRules *rules = data;
    Towers before = hanoi_towers(state);
    guint disk = towers_top(before, rules->disks, hanoi_move_source(move));
    Towers after = towers_with(before, disk, hanoi_move_target(move));
    memcpy(next, &after, sizeof after);
}

static gboolean is_goal(const void *data, const void *state)
{
    return hanoi_towers(state) == ((const HanoiRules *)data)->goal;
}

Position *hanoi_position_new(HanoiSetup setup)
{
    HanoiRules *rules = instance_new(&hanoi_puzzle, sizeof(HanoiRules));
    g_autoptr(Instance) instance = &rules->instance;
    rules->disks = setup.disks;
    rules->pegs = setup.pegs;
    rules->goal = setup.goal;
    instance->problem = (Problem){
        .space =
            {
                .rules = rules,
                .state_size = sizeof(Towers),
                /* Between two pegs, only the smaller top disk can move. */
                .max_moves = setup.pegs * (setup.pegs - 1) / 2,
                .reversible = TRUE,
                .moves = list_moves,
                .apply = apply,
                .index_size = towers_all_on(setup.pegs - 1, setup.disks) + 1,
            },
        .is_goal = is_goal,
        .heuristics = hanoi_heuristics,
        .default_heuristic = &hanoi_blocking,
        .goal = &rules->goal,
    };
    return position_new(instance, &setup.start);
}

HanoiSetup hanoi_setup(const Position *position)
{
    const HanoiRules *rules = (const HanoiRules *)position->instance;
    return (HanoiSetup){rules->disks, rules->pegs, hanoi_towers(position->state), rules->goal};
}
