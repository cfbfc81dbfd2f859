/* Everything that the window and the command line know of a puzzle.
 *
 * Text in these tables is untranslated; text that a function returns is translated and, like a
 * returned position, belongs to the caller. Text passed in is valid UTF-8. */
#pragma once

#include "puzzle/detail-table.h"
#include "puzzle/diagnosis.h"
#include "puzzle/game/game-info.h"
#include "puzzle/option.h"
#include "puzzle/refusal.h"
#include "search/strategy.h"

/* Nearly every file includes this one, and their headers would double its time to compile. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
typedef struct _GCancellable GCancellable;
typedef struct _JsonNode JsonNode;
/* NOLINTEND(bugprone-reserved-identifier) */

typedef struct {
    const char *name;
    const char *position;
    const Setting *settings; /* Of the puzzle, and of the search: see query.h. */
    const char *strategy;    /* NULL: auto. */
} Example;

typedef struct Lesson Lesson; /* See lesson.h. */

/* How many states there are. A guint64 would not hold the largest of these. */
typedef struct {
    double all;
    double unsafe;    /* Of those, the ones that break the rules. */
    double reachable; /* From the position; 0 if it takes a search to tell. */
} SpaceSize;

/* How many candidates there are under one way of making them. */
typedef struct {
    const char *id;
    const char *name; /* Translated. */
    double count;
    gboolean cut_short; /* There are more. */
} PruningLevel;

struct Puzzle {
    const char *id;
    const char *title;
    const char *short_title;     /* For its tab; NULL: the title. */
    const char *rules;           /* One line. */
    const PuzzleOption *options; /* Ends with a NULL id. */
    const Example *examples;     /* Ends with a NULL name; the puzzle opens on the first. */
    const Lesson *lesson;

    /* With no text, the usual position for the settings. */
    Position *(*create)(const char *text, const Setting *settings, GError **error);
    /* A typed or pasted position, keeping all it can of the current options. */
    Position *(*read)(const Position *current, const char *text, GError **error);
    gboolean (*same_instance)(const Instance *a, const Instance *b); /* NULL: all are. */
    char *(*format)(const Position *position);       /* One line, that `read` takes back. */
    char *(*format_board)(const Position *position); /* ASCII art, ending in a newline. */

    char *(*describe_move)(const Position *before, Move move);
    char *(*format_move)(const Position *before, Move move); /* Never translated. */
    const char *move_legend;                                 /* What `format_move` means. */
    double move_seconds; /* How long playback gives a move at normal speed. */

    const Strategy *automatic;             /* Its id is "auto". */
    const Strategy *const *own_strategies; /* NULL-terminated; offered after the textbook ones. */

    /* Optional. */
    /* A move only takes a token to the next state. It needs no label, and Edit puts it back. */
    gboolean moves_a_token;
    gboolean opens_on_search; /* The search is the thing to watch, more than its solution. */
    char *(*format_state)(const Position *position); /* Where `format` also holds the instance. */
    /* For the heading of a picture: what its thumbnails leave out. */
    char *(*describe_terms)(const Position *position);
    char *(*trim_listed)(const char *line); /* Drops what only a line of a batch may add. */
    Position *(*goal)(const Position *position);
    Position *(*shuffle)(const Position *position, GRand *random);
    void (*diagnose)(const Position *position, Diagnosis *diagnosis); /* Quick: no search. */
    /* Whether text is in a form that no other puzzle has, so that any tab hands it to this one. */
    gboolean (*recognises)(const char *text);
    /* With a layout: the name of the part at each index, and NULL past the last. */
    const char *(*name_part)(const Position *position, guint part);
    void (*clear_instance)(Instance *instance);
    gboolean (*clear_tables)(GError **error); /* Those that its solvers keep, and have cached. */
    SpaceSize (*measure_space)(const Position *position); /* Quick: no search. */
    /* Where the state belongs in a picture of them all, on a grid of its own on which any two are
     * at least 1 apart, across or down. FALSE, for all its states, if an instance has no picture.
     */
    gboolean (*place_state)(const Position *position, Place *place);

    /* The tables as `move` is tried on the position, or with NULL as they stand. */
    void (*list_detail_tables)(const Position *position, const Move *move, GArray *tables);
    /* The move that a hint really makes, where an adversary and not the solution has a say. */
    Move (*as_played)(const Position *position, Move move);
    char *(*describe_hint)(const Position *before, Move move); /* NULL: as the move. */

    /* For constraints: ever fewer candidates, as more of the rules are built into making them. */
    void (*list_pruning_levels)(const Position *position, GArray *levels);

    /* For AND/OR. */
    char *(*describe_cost)(Cost cost); /* "3 weighings" */
    JsonNode *(*export_plan)(const Position *start, const GArray *plan);
    /* For a game. */
    const GameInfo *game;

    /* Optional, and slow: they run on a worker. `import` is `read` for text that `reads_slowly`.
     * `arrange` gives a layout to a position that has none, and may add a remark for the user. */
    gboolean (*reads_slowly)(const char *text);
    Position *(*import)(const Position *current, const char *text, GCancellable *cancellable,
                        GError **error);
    GArray *(*arrange)(const Position *position, GCancellable *cancellable, char **remark);
};

Position *puzzle_load_example(const Puzzle *puzzle, const Example *example);

/* The state alone, in one line. It may be empty, and is never translated. */
char *position_format_state(const Position *position);

/* The strategies that fit a position, `auto` first. */
GPtrArray *position_strategies(const Position *position);

/* NULL if none that fits has this id. */
const Strategy *position_find_strategy(const Position *position, const char *id);
const Heuristic *position_find_heuristic(const Position *position, const char *id);
