#include "puzzle/text/text-scan.h"
#include "puzzles/sliding/grid-reader.h"
#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/sliding/solvability.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define USUAL_SEED 1880
#define MOST_CELLS_IN_A_NAME 16

static const OptionChoice goal_choices[] = {
    [GOAL_BLANK_LAST] = {"blank-last", N_("Blank last")},
    [GOAL_BLANK_FIRST] = {"blank-first", N_("Blank first")},
    [GOAL_SNAIL] = {"snail", N_("Snail")},
    [GOAL_CUSTOM] = {NULL, NULL},
};

static SizeHint size_of(const Grid *grid, gboolean required)
{
    return (SizeHint){grid->width, grid->height, required};
}

static gboolean read_goal(const char *value, SizeHint size, Grid *goal, GError **error)
{
    GoalKind kind = option_find_choice(goal_choices, value);
    if (kind != GOAL_CUSTOM) {
        *goal = grid_standard(kind, size.width, size.height);
        return TRUE;
    }
    if (*value != '\0' && g_str_is_ascii(value) && strpbrk(value, "0123456789") == NULL)
        return puzzle_refuse(
            error, _("“%s” is not a goal; use blank-last, blank-first, snail or a position"),
            value);
    return grid_read(value, size, goal, error) || refusal_prefix(error, _("In the goal: "));
}

/* The first example of a size, or NULL. */
static Position *example_of_size(SizeHint size)
{
    for (const Example *example = sliding_puzzle.examples; example->name != NULL; example++) {
        g_autoptr(Position) position = puzzle_load_example(&sliding_puzzle, example);
        const Grid *goal = &sliding_rules(position)->goal;
        if (goal->width == size.width && goal->height == size.height)
            return g_steal_pointer(&position);
    }
    return NULL;
}

/* Gives the example of this size if it can reach the goal, or else a shuffle with a fixed seed. */
static Position *usual_position(const Grid *goal)
{
    g_autoptr(Position) example = example_of_size(size_of(goal, TRUE));
    g_autoptr(GRand) random = g_rand_new_with_seed(USUAL_SEED);
    Grid start = example != NULL ? sliding_grid(example) : *goal;
    if (example == NULL || !grid_can_reach(&start, goal))
        start = grid_shuffled(goal, random);
    return sliding_position_new(&start, goal);
}

char *sliding_describe_goal(const Position *position)
{
    static const char *const names[] = {
        [GOAL_BLANK_LAST] = N_("Goal: blank last"),
        [GOAL_BLANK_FIRST] = N_("Goal: blank first"),
        [GOAL_SNAIL] = N_("Goal: snail"),
        [GOAL_CUSTOM] = N_("Goal: custom"),
    };
    const Grid *goal = &sliding_rules(position)->goal;
    GoalKind kind = grid_goal_kind(goal);
    if (kind != GOAL_CUSTOM || grid_cells(goal) > MOST_CELLS_IN_A_NAME)
        return g_strdup(_(names[kind]));
    g_autofree char *tiles = grid_format(goal);
    return g_strdup_printf(_("Goal: %s"), tiles);
}

/* Takes the size that the text states. As in "8-puzzle", n may also be the number of tiles. */
static gboolean take_size(const TextParts *parts, SizeHint *size, GError **error)
{
    SizeHint stated;
    if (parts->text[TEXT_SIZE] == NULL)
        return TRUE;
    guint tiles = 0;
    gboolean is_count = text_read_whole(parts->text[TEXT_SIZE], 8, GRID_MAX_CELLS, &tiles);
    guint side = (guint)sqrt(tiles + 1);
    Grid board;
    if (is_count && side * side == tiles + 1 &&
        !(parts->text[TEXT_START] != NULL &&
          grid_read_part(parts->text[TEXT_START], (SizeHint){tiles, tiles, TRUE}, &board, NULL,
                         NULL)))
        stated = (SizeHint){side, side, TRUE};
    else if (!grid_read_size(parts->text[TEXT_SIZE], &stated, error))
        return FALSE;
    if (size->required && (size->width != stated.width || size->height != stated.height))
        return refuse_contradiction("size", error);
    *size = stated;
    return TRUE;
}

/* Reads the start, and replaces `goal` only if the text has one. */
static gboolean read_boards(const TextParts *parts, SizeHint size, Grid *start, Grid *goal,
                            GError **error)
{
    if (parts->text[TEXT_START] == NULL)
        return puzzle_refuse(error,
                             _("There are no tiles here; write them as in 1 2 3/4 5 6/7 8 0"));
    if (!take_size(parts, &size, error) ||
        !grid_read_part(parts->text[TEXT_START], size, start, parts->report, error))
        return FALSE;
    if (parts->text[TEXT_GOAL] == NULL)
        return TRUE;

    g_autofree char *name = g_strstrip(g_strdup(parts->text[TEXT_GOAL]));
    GoalKind kind = option_find_choice(goal_choices, g_strdelimit(name, " _", '-'));
    *goal = grid_standard(kind, start->width, start->height);
    return kind != GOAL_CUSTOM ||
           grid_read_part(parts->text[TEXT_GOAL], size_of(start, TRUE), goal, parts->report,
                          error) ||
           refusal_prefix(error, _("In the goal: "));
}

static Position *reported_position(const TextParts *parts, const Grid *start, const Grid *goal)
{
    Position *position = sliding_position_new(start, goal);
    if (parts->text[TEXT_GOAL] != NULL) {
        g_autofree char *summary = sliding_describe_goal(position);
        read_report_summarise(parts->report, "%s", summary);
    }
    return position_attach_report(position, parts->report);
}

/* `goal_value` is the option's value, or NULL. */
static Position *create_from_text(const char *text, SizeHint size, const char *goal_value,
                                  GError **error)
{
    g_auto(TextParts) parts = {0};
    Grid start = {0}, own_goal = {0}, goal = {0};
    if (!text_parts_read(text, &grid_labels, &parts, error) ||
        !read_boards(&parts, size, &start, &own_goal, error) ||
        !read_goal(goal_value != NULL ? goal_value : "blank-last", size_of(&start, TRUE), &goal,
                   error))
        return NULL;
    if (parts.text[TEXT_GOAL] == NULL)
        return reported_position(&parts, &start, &goal);
    if (goal_value != NULL && !grid_equal(&goal, &own_goal)) {
        refuse_contradiction("goal", error);
        return NULL;
    }
    return reported_position(&parts, &start, &own_goal);
}

Position *sliding_create(const char *text, const Setting *settings, GError **error)
{
    const char *size_value = settings_lookup(settings, "size");
    const char *goal_value = settings_lookup(settings, "goal");
    SizeHint size = {0};
    Grid goal;

    if (size_value != NULL && !grid_read_size(size_value, &size, error))
        return NULL;
    if (size_value == NULL && goal_value != NULL && grid_read(goal_value, size, &goal, NULL))
        size = size_of(&goal, FALSE);

    if (text != NULL)
        return create_from_text(text, size, goal_value, error);
    if (size.width == 0) {
        g_autoptr(Position) first = puzzle_load_example(&sliding_puzzle, sliding_puzzle.examples);
        size = size_of(&sliding_rules(first)->goal, FALSE);
    }

    Position *example = goal_value == NULL ? example_of_size(size) : NULL;
    if (example != NULL)
        return example;
    if (!read_goal(goal_value != NULL ? goal_value : "blank-last", size, &goal, error))
        return NULL;
    return usual_position(&goal);
}

static Grid goal_at_size(const Position *position, SizeHint size)
{
    const Grid *goal = &sliding_rules(position)->goal;
    if (goal->width == size.width && goal->height == size.height)
        return *goal;
    return grid_standard(grid_goal_kind(goal), size.width, size.height);
}

Position *sliding_read(const Position *current, const char *text, GError **error)
{
    g_auto(TextParts) parts = {0};
    Grid start = {0}, goal = {0};
    if (!text_parts_read(text, &grid_labels, &parts, error) ||
        !read_boards(&parts, size_of(&sliding_rules(current)->goal, FALSE), &start, &goal, error))
        return NULL;
    if (parts.text[TEXT_GOAL] == NULL)
        goal = goal_at_size(current, size_of(&start, TRUE));
    return reported_position(&parts, &start, &goal);
}

static char *get_size(const Position *position)
{
    const Grid *goal = &sliding_rules(position)->goal;
    return g_strdup_printf("%ux%u", goal->width, goal->height);
}

static Position *set_size(const Position *position, const char *value, GError **error)
{
    SizeHint size;
    if (!grid_read_size(value, &size, error))
        return NULL;
    Grid goal = goal_at_size(position, size);
    if (grid_same_size(&goal, &sliding_rules(position)->goal))
        return position_ref(position);
    return usual_position(&goal);
}

static char *get_goal_tiles(const Position *position)
{
    return grid_format(&sliding_rules(position)->goal);
}

static char *get_goal(const Position *position)
{
    GoalKind kind = grid_goal_kind(&sliding_rules(position)->goal);
    return kind != GOAL_CUSTOM ? g_strdup(goal_choices[kind].id) : get_goal_tiles(position);
}

static Position *set_goal(const Position *position, const char *value, GError **error)
{
    Grid start = sliding_grid(position);
    Grid goal;
    if (!read_goal(value, size_of(&start, TRUE), &goal, error))
        return NULL;
    return sliding_position_new(&start, &goal);
}

const PuzzleOption sliding_options[] = {
    {
        .id = "size",
        .title = N_("Size"),
        .help = N_("Width and height, each from 2 to 10"),
        .syntax = "WxH",
        .kind = OPTION_SIZE,
        .minimum = GRID_MIN_SIDE,
        .maximum = GRID_MAX_SIDE,
        .get = get_size,
        .set = set_size,
        .is_left_out = option_is_in_text,
    },
    {
        .id = "goal",
        .title = N_("Goal"),
        .help = N_("Where the tiles must end up"),
        .syntax = "blank-last|blank-first|snail|POSITION",
        .kind = OPTION_CHOICE,
        .choices = goal_choices,
        .custom_name = N_("Custom"),
        .get = get_goal,
        .get_custom = get_goal_tiles,
        .set = set_goal,
    },
    {0},
};
