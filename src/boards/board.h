/* How a puzzle looks and is handled. A board keeps no state and needs no display: it draws a
 * scene on any cairo surface, and says what an input would mean without carrying it out. */
#pragma once

#include "paint/shapes.h"
#include "puzzles/puzzle.h"

/* Something to click, drag or focus, known by its index in the board's list. */
typedef int ItemId;
enum { NO_ITEM = -1 };

typedef struct {
    Rect area;
    gboolean draggable;
} Item;

/* A bit for each of the first 64 items. */
typedef guint64 ItemSet;
#define ITEM_BIT(item) ((ItemSet)1 << (item))

/* What the user's hands are on. */
typedef struct {
    ItemId hovered;
    ItemId focused;
    ItemId selected;
    ItemId dragged; /* After a drop it stays set, and `drag` fades out with the scene's progress. */
    Point drag;     /* How far it has been pulled. */
    ItemSet picked; /* Gathered for the next move, as passengers in a boat. */
    ItemSet blamed; /* The cause of a refusal, until the next input. */
} Handling;

#define HANDS_OFF ((Handling){NO_ITEM, NO_ITEM, NO_ITEM, NO_ITEM, {0, 0}, 0, 0})

typedef struct {
    double width;
    double height;
    const Palette *palette;
    const char *font_family; /* NULL: any. */

    /* A change under way, from 0 to 1 and not eased. The two may differ in any way, or not at all.
     */
    const Position *from;
    const Position *to;
    double progress;
    ItemSet picked_before; /* What was picked as the change began. */
    gboolean show_move;    /* The change is one move of a solution, to be pointed out. */

    gboolean editing;
    const Move *hint; /* NULL: none. */
    Handling handling;
} Scene;

typedef enum { INPUT_ACTIVATE, INPUT_DROP, INPUT_ARROW } InputKind;

typedef struct {
    InputKind kind;
    ItemId item;   /* Activated or dragged. */
    ItemId target; /* Dropped on; NO_ITEM over the background. */
    int dx, dy;    /* The arrow. */
    gboolean far;  /* With Shift. */
    gboolean by_key;
} Input;

/* What an input comes to. At most one of the pointers is set. */
typedef struct {
    gboolean handled;
    ItemId selected; /* The selection from now on. */
    ItemSet picked;  /* The same. A change of position empties it. */
    ItemSet blamed;  /* With a refusal. */
    Position *edit;
    GArray *moves; /* Of Move. */
    char *refusal; /* Why it is against the rules. */
} Intent;

void intent_clear(Intent *intent);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Intent, intent_clear)

/* A picture is its still layer with its moving layer on top. The still layer is drawn once for
 * many frames, so it must not depend on `progress`, except on whether that is 1, or on `drag`. */
typedef enum { LAYER_STILL, LAYER_MOVING } Layer;

typedef struct {
    const Puzzle *puzzle;
    const char *icon;
    const char *edit_help; /* Untranslated: how to work the board in each mode. */
    const char *play_help;
    double move_seconds; /* How long a move by hand takes. */

    void (*draw)(cairo_t *cr, const Scene *scene, Layer layer);
    Rect (*caption_area)(const Scene *scene);              /* Left free for the move in words. */
    void (*list_items)(const Scene *scene, GArray *items); /* The topmost first. */
    char *(*describe_item)(const Scene *scene, ItemId item);
    /* `intent` comes as handled, with nothing selected and the same items picked. An unhandled
     * arrow moves the focus. */
    void (*interpret)(const Scene *scene, const Input *input, Intent *intent);
} Board;

/* NULL-terminated, in the order of the tabs. */
extern const Board *const all_boards[];
