/* Langford's cards as a constraint problem. Cards and slots count from 1. */
#pragma once

#include "puzzle/position.h"
#include "search/strategy.h"

enum { MOST_PAIRS = 32 };

typedef struct {
    Instance instance;
    guint pairs;
} LangfordRules;

/* The slots of the two cards of a number. Both are 0 if neither is laid, and `right` is 0 for a
 * card that lies alone. A typed pair may be wrongly spaced. A search may try one that overlaps
 * another, or whose `right` is past the end of the row. */
typedef struct {
    guint8 left, right;
} Pair;

/* Where each pair lies. A state is a word with a bit for each used slot, and then the pairs. */
typedef struct {
    guint pairs;
    Pair of[MOST_PAIRS + 1]; /* By card; the first is unused. */
} CardRow;

Position *langford_position_new(const CardRow *card_row);
CardRow langford_card_row(const Position *position);
CardRow langford_card_row_of_state(const void *rules, const void *state);
void langford_pack(const CardRow *card_row, void *state);

static inline guint langford_pairs(const Position *position)
{
    return ((const LangfordRules *)position->instance)->pairs;
}

/* The least card in a slot; 0 if it is empty. */
guint card_row_card_at(const CardRow *card_row, guint slot);

static inline guint64 slot_bit(guint slot)
{
    return slot >= 1 && slot <= 2 * MOST_PAIRS ? (guint64)1 << (slot - 1) : 0;
}

/* A move lays both cards of a number, on slots that are free or hold its own lone card. A manual
 * move may also lift them, and then gives the slot of the left card. */
#define LANGFORD_LIFT ((Move)1 << 16)

static inline Move langford_move(guint card, guint left)
{
    return left << 8 | card;
}

static inline guint langford_move_card(Move move)
{
    return move & 0xff;
}

static inline Pair langford_move_pair(Move move)
{
    guint left = move >> 8 & 0xff;
    return (Pair){(guint8)left, (guint8)(left + langford_move_card(move) + 1)};
}

extern const Strategy langford_bitmask;
extern const Strategy langford_godfrey;

/* A position is written as each slot's card, with 0 for none. */
gboolean card_row_read(const char *text, CardRow *card_row, ReadReport *report, GError **error);

/* Cards that a search has put in one slot are joined by "+". */
char *langford_format(const Position *position);

/* Draws the row, under a bracket for each pair. */
char *langford_format_board(const Position *position);
