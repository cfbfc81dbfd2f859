/* The largest misplaced disk can move only while all the smaller ones are on the third peg. It goes
 * straight to its target or, if gathering them there costs too much, by way of that peg. */
#include "puzzles/hanoi/rules.h"
#include "puzzles/hanoi/solver/solvers.h"

/* The largest disk that differs, and the smaller ones before and after. */
typedef struct {
    guint disk;
    guint source, target, spare;
    Towers before, after;
    guint straight; /* The length of the whole path if the disk moves once. */
    guint detour;   /* The same if it moves twice. */
} LargestDisk;

/* The four pegs' numbers cancel out under exclusive or. */
static guint third_peg(guint a, guint b, guint unused)
{
    return a ^ b ^ unused;
}

static guint moves_to_gather(Towers towers, guint disks, guint peg, guint unused)
{
    guint moves = 0;
    for (guint disk = disks; disk-- > 0;) {
        if (towers_peg(towers, disk) != peg) {
            moves += 1U << disk; /* The disk moves once, and the smaller tower follows it. */
            peg = third_peg(towers_peg(towers, disk), peg, unused);
        }
    }
    return moves;
}

static LargestDisk largest_disk_of(Towers from, Towers to, guint unused)
{
    guint disk = towers_disks_to_move(from, to) - 1;
    guint source = towers_peg(from, disk), target = towers_peg(to, disk);
    guint spare = third_peg(source, target, unused);
    return (LargestDisk){
        .disk = disk,
        .source = source,
        .target = target,
        .spare = spare,
        .before = towers_smallest(from, disk),
        .after = towers_smallest(to, disk),
        .straight = moves_to_gather(from, disk, spare, unused) + 1 +
                    moves_to_gather(to, disk, spare, unused),
        .detour = moves_to_gather(from, disk, target, unused) + 2 +
                  moves_to_gather(towers_all_on(target, disk), disk, source, unused) +
                  moves_to_gather(to, disk, source, unused),
    };
}

guint three_pegs_distance(Towers from, Towers to, guint unused)
{
    if (from == to)
        return 0;
    LargestDisk largest = largest_disk_of(from, to, unused);
    return MIN(largest.straight, largest.detour);
}

/* Clears the smaller disks out of the way and moves the large one. Returns where they are then. */
static Towers move_largest(Search *search, Towers smaller, guint disk, Move move, guint unused)
{
    guint aside = third_peg(hanoi_move_source(move), hanoi_move_target(move), unused);
    three_pegs_walk(search, smaller, towers_all_on(aside, disk), unused);
    if (search_expand(search)) {
        search->result.stats.generated++;
        g_array_append_val(search->result.moves, move);
    }
    return towers_all_on(aside, disk);
}

void three_pegs_walk(Search *search, Towers from, Towers to, guint unused)
{
    if (from == to || !search_is_running(search))
        return;
    LargestDisk largest = largest_disk_of(from, to, unused);
    Towers smaller = largest.before;
    guint peg = largest.source;

    if (largest.detour < largest.straight) {
        smaller =
            move_largest(search, smaller, largest.disk, hanoi_move(peg, largest.spare), unused);
        peg = largest.spare;
    }
    smaller = move_largest(search, smaller, largest.disk, hanoi_move(peg, largest.target), unused);
    three_pegs_walk(search, smaller, largest.after, unused);
}
