/* How a puzzle looks and is handled. A board keeps no state and needs no display: it draws a
 * scene on any cairo surface, and says what an input would mean without carrying it out. */
#pragma once

#include "paint/shapes.h"
#include "puzzle/game/move-values.h"
#include "puzzle/registry.h"
#include "search/trace/flood.h"
#include "study/recording/search-marks.h"

/* Something to click, drag or focus, known by its index in the board's list. */
typedef int ItemId;
enum { NO_ITEM = -1 };

typedef struct {
    Rect area;
    gboolean draggable;
} Item;

void items_add(GArray *items, Rect area, gboolean draggable);

static inline Rect items_area(const GArray *items, ItemId item)
{
    return g_array_index(items, Item, item).area;
}

/* A bit for each of the first 64 items. */
typedef guint64 ItemSet;
#define ITEM_BIT(item) ((guint)(item) < 64 ? (ItemSet)1 << (guint)(item) % 64 : 0)

/* What the user is pointing at, has selected and is dragging. */
typedef struct {
    ItemId hovered;
    ItemId focused;
    ItemId selected;
    ItemId dragged;   /* It stays set after a drop, while the piece glides to its place. */
    Point drag;       /* How far that item has been dragged. */
    ItemSet picked;   /* Items gathered for the next move, such as the passengers of a boat. */
    ItemSet at_fault; /* The items that caused a refusal, until the next input. */
    gboolean armed;   /* A tool waits for a second item to go with the selected one. */
    guint brush;      /* The index of the chosen tool, for a board whose first tool is a brush. */
} InputState;

#define NO_INPUT                                                                                   \
    ((InputState){.hovered = NO_ITEM, .focused = NO_ITEM, .selected = NO_ITEM, .dragged = NO_ITEM})

/* The zoom and pan of a board. A zeroed Camera shows the whole board. */
typedef struct {
    double zoom; /* The board is enlarged by 2 to this power. */
    Point pan;   /* How far the enlarged board is scrolled left and up, in sizes of its frame. */
} Camera;

/* The part of a scene that zooms, and how far it can zoom. */
typedef struct {
    Rect frame;
    Point closest; /* The greatest zoom of the width, and of the height. */
    Point spare;   /* The share of the frame's width, and height, that the centred board leaves. */
} ZoomArea;

typedef struct {
    double width;
    double height;
    Camera camera;
    const Palette *palette;
    const char *font_family; /* NULL for the default. */
    /* For a board that has `pictures`, or else NULL: the chosen one, at its `picture_size`. */
    cairo_surface_t *picture;

    /* A change under way between any two positions. `progress` runs from 0 to 1, not eased. */
    const Position *from;
    const Position *to;
    double progress;
    ItemSet picked_before; /* What was picked as the change began. */
    /* Runs from 1 down to 0 after the user's move has reached the goal. See `finish_seconds`. */
    double finish_left;

    /* The moves that led from `origin` to `to`, in a solution, a search or play. */
    const Position *origin;
    const Move *trail;
    guint trail_length;
    gboolean taking_back;   /* A search is undoing the trail's last move, which `to` still has. */
    const GArray *solution; /* All the moves of the solution on show, from `origin`, or NULL. */

    /* For a board that `shows_search`, or else NULL. `to` is then the search's current state. */
    const SearchMarks *search_marks;
    FloodMoment flood; /* For a puzzle that `floods`, in place of the marks. */

    /* For a board that `shows_values`. */
    gboolean shows_values;         /* The user wants the value of each move. */
    guint look_ahead;              /* In moves; 0 searches to the end of the game. */
    const MoveValues *move_values; /* The values of the moves in `to`, or NULL. */
    gboolean values_pending;       /* The values are being worked out. */

    gboolean is_turned;  /* The user plays the second player against the computer. */
    gboolean hides_goal; /* For a board that has a `goal_board`: it leaves its goal out. */
    gboolean show_move;  /* The change is one move of a solution, and is highlighted. */
    gboolean editing;
    gboolean read_only;  /* It takes no input, as in Watch or an export, so it shows no controls. */
    gboolean is_neutral; /* For an exercise: it shows nothing that a student is to work out. */
    double least_text_size; /* No text on a slide is smaller. It is 0 on screen. */
    const Move *hint;       /* NULL if there is none. */
    InputState input_state;
} Scene;

static inline gboolean scene_takes_edits(const Scene *scene)
{
    return scene->editing && !scene->read_only;
}

static inline gboolean scene_takes_moves(const Scene *scene)
{
    return !scene->editing && !scene->read_only;
}

/* The flood to draw, from the scene itself or else from its search marks. */
static inline FloodMoment scene_flood(const Scene *scene)
{
    return scene->flood.flood != NULL ? scene->flood : search_marks_flood(scene->search_marks);
}

/* Whether the scene has come to rest on a goal. */
gboolean scene_is_solved(const Scene *scene);
/* The item with the keyboard focus, or else the one under the pointer, or else NO_ITEM. */
ItemId scene_pointed_item(const Scene *scene);
const Move *scene_last_move(const Scene *scene);      /* NULL if the trail is empty. */
Position *scene_before_last_move(const Scene *scene); /* `origin` if the trail is empty. */
/* A bit for each piece that the trail has placed, and not lifted again by a move with that flag. */
guint64 scene_placed_pieces(const Scene *scene, guint (*piece_of)(Move move), Move lift_flag);

typedef enum {
    INPUT_ACTIVATE,
    INPUT_DROP,
    INPUT_ARROW,
    INPUT_STROKE, /* The pointer went down, or has moved since. See the board's `stroke_item`. */
    /* The rest come only in Set Up, to a board that has tools. The item may be NO_ITEM. */
    INPUT_DOUBLE_CLICK,
    INPUT_TOOL, /* A tool is used on the selected item. */
    INPUT_TEXT, /* The reply to a prompt. */
} InputKind;

/* A drag that edits or plays as it goes. All its edits are one step of undo. */
typedef struct {
    Position *before; /* The position as it began. */
    ItemId first;     /* The board's `stroke_item` where it began. */
    Point last_point; /* Where its previous input was. */
    guint inputs;     /* How many it has had before this one. */
} Stroke;

typedef struct {
    InputKind kind;
    ItemId item;   /* The item that was activated or dragged. */
    ItemId target; /* The item that it was dropped on, or NO_ITEM. */
    int dx, dy;    /* The direction of an arrow key. Both are set for a diagonal. */
    gboolean far;  /* Shift is held. */
    gboolean by_key;
    Point point; /* Where a double click was, or where a stroke is. */
    guint tool;
    const char *text;
    const Stroke *stroke; /* `item` is then under its last point, and `target` under `point`. */
} Input;

/* Whether it is Enter, or a press and a release on the same item. */
gboolean input_is_click(const Input *input);

/* A request for a line of text about the selected item. */
typedef struct {
    const char *title; /* Translated; NULL if there is no request. */
    char *text;        /* The text that the entry starts with. */
    guint tool;
} Prompt;

/* What an input means: at most one of an edit, moves, a refusal and a prompt. */
typedef struct {
    gboolean handled;
    ItemId selected;  /* The selected item from now on. */
    ItemSet picked;   /* The picked items from now on, until the position changes. */
    ItemSet at_fault; /* The items that caused the refusal. */
    Position *edit;
    GArray *moves; /* Of Move. */
    char *refusal; /* Why the input is against the rules. */
    Prompt prompt;
    gboolean armed;
    const char *advice; /* Translated. It says what to do next, or what the input did. */
    ItemId focused;     /* It arrives as the focused item, and the board may change it. */
} Intent;

void intent_play(Intent *intent, Move move); /* Appends the move. */
/* Takes over `edited`, and makes it the edit unless it equals the scene's position. */
void intent_edit(Intent *intent, const Scene *scene, Position *edited);
void intent_refuse(Intent *intent, ItemSet at_fault, const char *format, ...) G_GNUC_PRINTF(3, 4);
void intent_clear(Intent *intent);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Intent, intent_clear)

/* A picture is its still layer with its moving layer on top. The still layer is cached for many
 * frames, so it must not depend on `drag` or `finish_left`, nor on `progress` except for whether
 * that is 1. */
typedef enum { LAYER_STILL, LAYER_MOVING } Layer;

/* A command of Set Up: a button, an item of the context menu and a key. */
typedef struct {
    const char *name;                        /* Untranslated. */
    const char *icon;                        /* It stands before the name, and may be NULL. */
    const char *key;                         /* Such as "F2". */
    gboolean (*applies)(const Scene *scene); /* If NULL, the tool always applies. */
    gboolean is_brush; /* It is chosen rather than used, and stays as the scene's `brush`. */
    gboolean is_minor; /* It has no button, unless it is the chosen brush. */
} Tool;

/* The frame of a state's small picture, in pixels at a size that is just comfortable to read. */
typedef struct {
    double width, height;
    double radius; /* Half the height makes a circle or a pill. */
} Thumbnail;

/* Makes a thumbnail of that size, drawn at the origin, fill `area` until cairo_restore(). */
static inline void save_and_scale_thumbnail(cairo_t *cr, Rect area, Thumbnail size)
{
    save_and_transform(cr, (Point){area.x, area.y}, area.width / size.width,
                       area.height / size.height);
}

/* A picture that the pieces can show. It is drawn to fill an area of any shape. */
typedef struct {
    const char *id;
    const char *name; /* Untranslated. */
    void (*draw)(cairo_t *cr, double width, double height);
} BoardPicture;

struct Board {
    const Puzzle *puzzle;
    /* Untranslated: what to do in Set Up and in Play. A prompt fits one line of the status, and the
     * help says the rest. */
    const char *edit_prompt;
    const char *play_prompt;
    const char *edit_help;
    const char *play_help;
    double move_seconds; /* How long the user's own move takes. */

    void (*draw)(cairo_t *cr, const Scene *scene, Layer layer);
    void (*list_items)(const Scene *scene, GArray *items); /* The topmost first. */
    char *(*describe_item)(const Scene *scene, ItemId item);
    void (*describe_position)(const Scene *scene, GString *speech); /* See speech.h. */
    /* `intent` arrives marked as handled, with nothing selected and the same items picked. An arrow
     * that the board leaves unhandled moves the focus. */
    void (*interpret)(const Scene *scene, const Input *input, Intent *intent);

    /* The size is the same for all states of an instance. The caller draws the background. */
    Thumbnail (*thumbnail)(const Position *position);
    void (*draw_thumbnail)(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                           const char *font_family);

    /* Optional. */
    const char *edit_keys; /* Untranslated. For a board whose help covers only the pointer. */
    const char *play_keys;
    /* Describes the user's moves, if they include some that the Puzzle cannot describe. */
    char *(*describe_move)(const Position *before, Move move);
    /* The state that a click on an item picks in Practice, or NULL. */
    Position *(*item_position)(const Scene *scene, ItemId item);
    /* The square on which a move puts its piece, in a thumbnail that fills `area`. A large tree
     * crosses out the squares of rejected moves, instead of giving each a card. */
    Rect (*thumbnail_square)(const Position *position, Move move, Rect area);
    gboolean shows_search; /* It shows all states at once, and draws the scene's search marks. */
    gboolean shows_values; /* For a game: it can draw the value of each move. */
    gboolean thumbnail_shows_value; /* For a game: the thumbnail of an ending shows its value. */
    gboolean has_piece_styles;      /* For a game: its pieces follow piece_style(). */
    const Tool *tools;              /* Ends with a NULL name. */
    ItemId (*item_at)(const Scene *scene, Point point); /* Where items are not rectangles. */
    gboolean zooms;                                     /* It follows the scene's camera. */

    /* For a grid with too many items to list. Its first and last items are opposite corners. */
    guint (*count_items)(const Scene *scene);
    Item (*item)(const Scene *scene, ItemId item);
    /* The item that a stroke from this point begins on. NO_ITEM makes the drag pan instead. A
     * stroke that neither changes anything nor leaves its item ends as a click. */
    ItemId (*stroke_item)(const Scene *scene, Point point);
    gboolean takes_diagonals;      /* In Play, the keys for diagonals give INPUT_ARROW too. */
    gboolean input_is_never_still; /* Only its moving layer depends on the `input_state`. */
    /* Where the piece is that the camera follows through a solution and in Play. */
    Point (*followed_point)(const Scene *scene);

    /* If NULL, the whole scene zooms, equally in width and height. */
    ZoomArea (*zoom_area)(const Scene *scene);
    /* Whether the scene has too many items to draw within a frame. The window then draws it on a
     * worker, and until that is done it pans and zooms what it last drew in the `viewport`. */
    gboolean (*is_large)(const Scene *scene);
    Rect (*viewport)(const Scene *scene);
    /* Returns where an arrow takes the focus. If NULL, it goes to the nearest item that way. */
    ItemId (*neighbour)(const Scene *scene, ItemId item, int dx, int dy);

    /* A board that draws and edits only the goal, at the size that its `thumbnail` gives. The pane
     * shows it under the option whose id is `goal_option`. */
    const Board *goal_board;
    const char *goal_option;
    const BoardPicture *pictures; /* Ends with a NULL id. */
    Point (*picture_size)(const Scene *scene);
    double finish_seconds; /* How long it animates after the user's move has reached the goal. */
};

/* These list the items only if the board cannot find one by its index. */
guint board_count_items(const Board *board, const Scene *scene);
Item board_item(const Board *board, const Scene *scene, ItemId item);

static inline gboolean board_is_large(const Board *board, const Scene *scene)
{
    return board->is_large != NULL && board->is_large(scene);
}

/* Declares the functions that a puzzle's painter.c and thumbnail.c define. */
#define DECLARE_BOARD_PAINTERS(name)                                                               \
    void name##_draw(cairo_t *cr, const Scene *scene, Layer layer);                                \
    Thumbnail name##_thumbnail(const Position *position);                                          \
    void name##_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,                   \
                               const Palette *palette, const char *font_family)

/* Fills in a Board's required functions, so that a missing one fails to compile. They are the
 * three above, and static functions that have the names of the members. */
#define REQUIRED_BOARD_FUNCTIONS(name)                                                             \
    .draw = name##_draw, .thumbnail = name##_thumbnail, .draw_thumbnail = name##_draw_thumbnail,   \
    .list_items = list_items, .describe_item = describe_item,                                      \
    .describe_position = describe_position, .interpret = interpret
