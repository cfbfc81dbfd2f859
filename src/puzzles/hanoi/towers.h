/* Where the disks lie. Disks and pegs count from 0 here, and from 1 and A for people. */
#pragma once

#include <glib.h>

enum { MAX_DISKS = 12, MIN_PEGS = 3, MAX_PEGS = 4, NO_DISK = MAX_DISKS };

/* Two bits for each disk's peg, the smallest disk lowest. Size fixes the order on a peg, so every
 * value is legal. The bits past the largest disk are 0. */
typedef guint32 Towers;

#define LOW_BIT_OF_EACH_DISK 0x555555U

static inline char peg_letter(guint peg)
{
    return (char)('A' + peg);
}

static inline guint towers_peg(Towers towers, guint disk)
{
    return towers >> 2 * disk & 3;
}

static inline Towers towers_with(Towers towers, guint disk, guint peg)
{
    return towers ^ (towers_peg(towers, disk) ^ peg) << 2 * disk;
}

/* Leaves out all but the smallest `disks`. */
static inline Towers towers_smallest(Towers towers, guint disks)
{
    return towers & ((1U << 2 * disks) - 1);
}

static inline Towers towers_all_on(guint peg, guint disks)
{
    return towers_smallest(peg * LOW_BIT_OF_EACH_DISK, disks);
}

/* The low bit of each disk that is on the peg. */
static inline guint32 towers_stack(Towers towers, guint disks, guint peg)
{
    Towers elsewhere = towers ^ peg * LOW_BIT_OF_EACH_DISK;
    return ~(elsewhere | elsewhere >> 1) & towers_all_on(1, disks);
}

/* Gives a peg's top disk or, if it is empty, NO_DISK, which is larger than any disk. */
static inline guint towers_top(Towers towers, guint disks, guint peg)
{
    return (guint)__builtin_ctz(towers_stack(towers, disks, peg) | 1U << 2 * NO_DISK) / 2;
}

/* Counts the disks up to the largest that differs. No shortest path moves a larger one. */
static inline guint towers_disks_to_move(Towers a, Towers b)
{
    return a == b ? 0 : (g_bit_storage(a ^ b) + 1) / 2;
}
