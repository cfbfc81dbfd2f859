#include "puzzles/jugs/board/editor.h"

#include "puzzles/jugs/options.h"
#include "puzzles/jugs/reader.h"

#include <glib/gi18n.h>
#include <math.h>

/* The range of pixels that a litre takes, in a drag that does not follow the water level. */
#define SHORTEST_DRAG 4
#define LONGEST_DRAG 24

enum { TOOL_ADD, TOOL_REMOVE };

static gboolean names_another_jug(const Jugs *jugs, guint jug)
{
    for (guint other = 0; other < jugs->count; other++)
        if (other != jug && jugs->goal.each.in[other] != ANY_AMOUNT)
            return TRUE;
    return FALSE;
}

/* Whether the goal would still ask for something without this cell. */
static gboolean may_be_blank(const Jugs *jugs, Part part)
{
    return part.kind == PART_GOAL && (part_number(jugs, part) == ANY_AMOUNT ||
                                      (part.jug != ANY_JUG && names_another_jug(jugs, part.jug)));
}

static Jugs with_number(Jugs jugs, Part part, guint number)
{
    if (number == part_number(&jugs, part))
        return jugs;
    if (part.kind == PART_JUG) {
        jugs.water.in[part.jug] = (guint8)number;
    } else if (part.kind == PART_CAPACITY) {
        jugs.capacities.in[part.jug] = (guint8)number;
    } else if (part.jug == ANY_JUG) {
        jugs.goal = goal_in_any_jug(number);
    } else {
        jugs.goal.anywhere = ANY_AMOUNT;
        jugs.goal.each.in[part.jug] = (guint8)number;
    }
    return jugs_clamp(jugs);
}

/* Adds `step` to the part's number. A blank cell of the goal counts as -1. */
static Jugs with_step(Jugs jugs, Part part, int step)
{
    int now = part_number(&jugs, part) == ANY_AMOUNT ? -1 : (int)part_number(&jugs, part);
    int least = part.kind == PART_CAPACITY ? 1 : may_be_blank(&jugs, part) ? -1 : 0;
    int most = part.kind == PART_CAPACITY || part.jug == ANY_JUG ? MAX_LITRES
                                                                 : jugs.capacities.in[part.jug];
    int number = CLAMP(now + step, least, most);
    return with_number(jugs, part, number < 0 ? ANY_AMOUNT : (guint)number);
}

Jugs jugs_as_dragged(const Scene *scene, Jugs jugs)
{
    Part part = part_of_item(scene, scene->input_state.dragged);
    if (!scene->editing || part.kind == PART_NONE)
        return jugs;
    JugsLayout layout = jugs_layout(scene);
    double litre =
        part.kind == PART_GOAL ? LONGEST_DRAG : layout_litre_height(&layout, &jugs, part.jug);
    if (part.kind == PART_CAPACITY)
        litre = CLAMP(litre, SHORTEST_DRAG, LONGEST_DRAG);
    return with_step(jugs, part, (int)lround(-scene->input_state.drag.y / litre));
}

static void ask(const Jugs *jugs, Part part, Intent *intent)
{
    guint number = part_number(jugs, part);
    intent->prompt.title = part.kind == PART_JUG        ? _("Litres in the jug")
                           : part.kind == PART_CAPACITY ? _("Litres that the jug holds")
                           : part.jug == ANY_JUG        ? _("Litres wanted in any one jug")
                                                        : _("Litres wanted, or ? for any amount");
    intent->prompt.text = number == ANY_AMOUNT ? g_strdup("?") : g_strdup_printf("%u", number);
}

static gboolean read_number(const Jugs *jugs, Part part, const char *text, guint *number,
                            GError **error)
{
    Amounts amounts;
    if (!amounts_read(text, part.kind == PART_GOAL, &amounts, error))
        return FALSE;
    if (amounts.count > 1)
        return puzzle_refuse(error, _("Give just one amount"));
    *number = amounts.litres.in[0];
    if (*number == ANY_AMOUNT)
        return may_be_blank(jugs, part) ||
               puzzle_refuse(error, _("At least one jug needs an amount"));
    if (part.kind == PART_CAPACITY)
        return jugs_check_capacity(*number, error);
    return part.jug == ANY_JUG || jugs_check_amount(jugs, part.jug, *number, error);
}

static void apply_reply(const Scene *scene, Part part, const char *text, Intent *intent)
{
    Jugs jugs = jugs_of(scene->to);
    g_autoptr(GError) error = NULL;
    guint number = 0;
    if (read_number(&jugs, part, text, &number, &error))
        intent_edit(intent, scene, jugs_position_new(with_number(jugs, part, number)));
    else
        intent->refusal = g_strdup(error->message);
}

/* A new jug holds as much as the others together. Remove takes the selected jug, or the last. */
static void use_tool(const Scene *scene, guint tool, Part part, Intent *intent)
{
    Jugs jugs = jugs_of(scene->to);
    guint jug = part.kind == PART_NONE || part.jug == ANY_JUG ? jugs.count - 1 : part.jug;
    jugs = tool == TOOL_ADD
               ? jugs_with_one_more(jugs, MIN(litres_total(jugs.capacities), MAX_LITRES))
               : jugs_without(jugs, jug);
    intent_edit(intent, scene, jugs_position_new(jugs));
}

void jugs_interpret_edit(const Scene *scene, const Input *input, Intent *intent)
{
    Jugs jugs = jugs_of(scene->to);
    Part part = part_of_item(scene, input->item);

    if (input->kind == INPUT_TOOL) {
        use_tool(scene, input->tool, part, intent);
    } else if (part.kind == PART_NONE || input->kind == INPUT_DOUBLE_CLICK) {
        intent->handled = FALSE;
    } else if (input->kind == INPUT_ARROW) {
        intent->handled = input->far;
        if (input->far)
            intent_edit(intent, scene,
                        jugs_position_new(with_step(jugs, part, input->dx - input->dy)));
    } else if (input->kind == INPUT_TEXT) {
        intent->selected = input->item;
        apply_reply(scene, part, input->text, intent);
    } else if (!input->by_key && scene->input_state.dragged != NO_ITEM) {
        intent_edit(intent, scene, jugs_position_new(jugs_as_dragged(scene, jugs)));
    } else {
        intent->selected = input->item;
        ask(&jugs, part, intent);
    }
}

static gboolean has_room_for_a_jug(const Scene *scene)
{
    return jugs_of(scene->to).count < MAX_JUGS;
}

static gboolean has_a_jug_to_spare(const Scene *scene)
{
    return jugs_of(scene->to).count > MIN_JUGS;
}

const Tool jugs_tools[] = {
    [TOOL_ADD] = {N_("Add Jug"), "list-add-symbolic", "n", .applies = has_room_for_a_jug},
    [TOOL_REMOVE] = {N_("Remove Jug"), "list-remove-symbolic", "Delete",
                     .applies = has_a_jug_to_spare},
    {0},
};
