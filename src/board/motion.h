/* Timing and movement for the pieces of a board, part of the way through a scene's change. */
#pragma once

#include "board/board.h"

/* How far `progress` is from `begin` to `end`, held between 0 and 1. */
double progress_within(double progress, double begin, double end);

/* The scene's progress, not eased. A move of a solution takes only `share` of its time, and then
 * pauses so that the eye can follow. */
double move_progress(const Scene *scene, double share);

/* Whether a change should be acted out as a move. In Set Up, pieces go straight to their places. */
gboolean scene_animates_moves(const Scene *scene);

/* Finds a move that turns `from` into `to`. It may be an illegal one that a search tries. */
gboolean find_move_between(const Position *from, const Position *to, Move *move);

/* Whether the change under way is the last move of the trail, and not an undo or a jump. */
gboolean scene_shows_last_move(const Scene *scene);

/* Whether the user is holding a piece. It is FALSE while a dropped piece settles. */
gboolean scene_is_dragging(const Scene *scene);

/* How far the item has been dragged; zero for any item but the dragged one. */
Point drag_offset(const Scene *scene, ItemId item);

/* Where a piece is on its straight way from `from` to `to`. If it is the dragged item, it starts
 * where it was dragged to. */
Rect piece_area(const Scene *scene, ItemId item, Rect from, Rect to, double amount);

/* A point on an arc that rises `height` above the straight line between its ends. */
Point hop(Point from, Point to, double height, double amount);

typedef struct {
    Point centre;
    double opacity;
} DraggedPiece;

/* The piece that was dragged from `home`. After the drop it glides to `landing`, or fades away
 * where it is if `landing` is NULL. */
DraggedPiece dragged_piece(const Scene *scene, Point home, const Point *landing);
