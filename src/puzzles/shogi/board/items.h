/* The places where a piece can be. The items of the board are its squares, then a slot for each
 * type on Sente's stand, on Gote's, and in the box of unused pieces, which only Set Up shows. */
#pragma once

#include "board/board.h"
#include "puzzles/shogi/rules/problem.h"

/* The stands have the numbers of their players. */
typedef enum { HOLDER_SENTE = PLAYER_MAX, HOLDER_GOTE = PLAYER_MIN, HOLDER_BOX, HOLDERS } Holder;

enum { SLOTS = PIECE_GOLD, SHOGI_ITEMS = SHOGI_SQUARES + HOLDERS * SLOTS };

static inline gboolean item_is_square(ItemId item)
{
    return item >= 0 && item < SHOGI_SQUARES;
}

static inline ItemId slot_item(Holder holder, PieceType type)
{
    return (ItemId)(SHOGI_SQUARES + holder * SLOTS + type - PIECE_PAWN);
}

static inline Holder slot_holder(ItemId item)
{
    return (Holder)((item - SHOGI_SQUARES) / SLOTS);
}

static inline PieceType slot_type(ItemId item)
{
    return (PieceType)((item - SHOGI_SQUARES) % SLOTS + PIECE_PAWN);
}

static inline gboolean item_is_in_box(ItemId item)
{
    return item >= slot_item(HOLDER_BOX, PIECE_PAWN);
}

static inline ItemId shogi_item_count(const Scene *scene)
{
    return scene_takes_edits(scene) ? SHOGI_ITEMS : SHOGI_ITEMS - SLOTS;
}

/* These accept NO_ITEM. The pieces in the box count as Sente's. */
guint shogi_count_at(const ShogiPosition *position, ItemId item);
ShogiPiece shogi_piece_at(const ShogiPosition *position, ItemId item);

/* Whether the item has a piece that belongs to the player to move. */
gboolean shogi_may_pick_up(const ShogiPosition *position, ItemId item);

/* The item that a move by `player` starts from. */
ItemId shogi_origin_item(Player player, Move move);
/* The move from an item that may be picked up to a square. It may be illegal. */
Move shogi_move_of_items(ItemId from, ItemId to, gboolean promotes);
/* The squares that the item's piece can legally go to. */
Squares shogi_destinations(const ShogiPosition *position, ItemId item);
/* Of the legal moves from an item to a square, the one whose value the square shows. */
Move shogi_better_move(const Scene *scene, ItemId from, ItemId to);

/* The user chooses whether to promote on two squares, which show the piece's two faces. While that
 * lasts, the piece is selected and its destination is picked. */
typedef struct {
    ItemId origin;
    ItemId promoting; /* The move's destination. */
    ItemId declining; /* The square beside it. */
} PromotionChoice;

gboolean shogi_promotion_choice(const Scene *scene, PromotionChoice *choice);
