/* The board of jugs: its descriptions, and what clicks, drags and keys mean in Play. The chosen jug
 * is `picked`, so that it rises. */
#include "puzzles/jugs/board/board.h"

#include "board/speech.h"
#include "puzzles/jugs/board/editor.h"
#include "puzzles/jugs/jugs.h"
#include "puzzles/jugs/words.h"

#include <glib/gi18n.h>

static void list_items(const Scene *scene, GArray *items)
{
    JugsLayout layout = jugs_layout(scene);
    for (ItemId id = 0; part_of_item(scene, id).kind != PART_NONE; id++) {
        Part part = part_of_item(scene, id);
        items_add(items, layout_part(&layout, part, scene->editing),
                  scene->editing || part.kind == PART_JUG);
    }
}

static ItemId held_jug(const Scene *scene)
{
    return g_bit_nth_lsf(scene->input_state.picked, -1);
}

static char *describe_jug(const Jugs *jugs, guint jug)
{
    return g_strdup_printf(_("Jug %c has %u of %u L"), jug_letter(jug), jugs->water.in[jug],
                           jugs->capacities.in[jug]);
}

static char *describe_goal_row(const Jugs *jugs, Part part)
{
    guint wanted = part_number(jugs, part);
    if (part.jug == ANY_JUG)
        return wanted == ANY_AMOUNT ? g_strdup(_("Goal for any one jug: none"))
                                    : jugs_describe_goal(jugs);
    return wanted == ANY_AMOUNT
               ? g_strdup_printf(_("Goal for jug %c: none"), jug_letter(part.jug))
               : g_strdup_printf(_("Goal for jug %c: %u L"), jug_letter(part.jug), wanted);
}

static char *describe_part(const Jugs *jugs, Part part)
{
    switch (part.kind) {
    case PART_TAP:
        return g_strdup(_("Tap"));
    case PART_DRAIN:
        return g_strdup(_("Drain"));
    case PART_RIM:
        return g_strdup_printf(_("Capacity of jug %c: %u L"), jug_letter(part.jug),
                               part_number(jugs, part));
    case PART_GOAL:
        return describe_goal_row(jugs, part);
    default:
        return describe_jug(jugs, part.jug);
    }
}

static char *describe_item(const Scene *scene, ItemId item)
{
    Jugs jugs = jugs_of(scene->to);
    g_autofree char *part = describe_part(&jugs, part_of_item(scene, item));
    return held_jug(scene) == NO_ITEM
               ? g_steal_pointer(&part)
               : g_strdup_printf(_("%s; holding jug %c"), part, jug_letter(held_jug(scene)));
}

static void describe_position(const Scene *scene, GString *speech)
{
    Jugs jugs = jugs_of(scene->to);
    for (guint jug = 0; jug < jugs.count; jug++)
        speech_take(speech, describe_jug(&jugs, jug));
    speech_take(speech, jugs_describe_goal(&jugs));
    if (!jugs.has_tap)
        speech_say(speech, _("There is no tap"));
}

static void try_move(const Scene *scene, guint source, guint target, Intent *intent)
{
    Jugs jugs = jugs_of(scene->to);
    Move move = jugs_move(source, target);
    if (jugs_flow(&jugs, move) > 0) {
        intent_play(intent, move);
        return;
    }
    gboolean is_dry = source != TAP_OR_DRAIN && jugs.water.in[source] == 0;
    intent->picked = 0;
    intent->refusal = jugs_explain_refusal(&jugs, move);
    intent->at_fault = ITEM_BIT(is_dry || target == TAP_OR_DRAIN ? source : target);
}

/* Takes a jug to the tap, the drain or another jug, or puts it back. */
static void take_to(const Scene *scene, guint jug, Part place, Intent *intent)
{
    intent->picked &= ITEM_BIT(jug);
    if (place.kind == PART_TAP)
        try_move(scene, TAP_OR_DRAIN, jug, intent);
    else if (place.kind != PART_NONE && place.jug != jug)
        try_move(scene, jug, place.jug, intent);
    else
        intent->picked = 0;
}

static void interpret_click(const Scene *scene, Part part, Intent *intent)
{
    if (held_jug(scene) != NO_ITEM)
        take_to(scene, held_jug(scene), part, intent);
    else if (part.kind == PART_JUG)
        intent->picked = ITEM_BIT(part.jug);
    else
        intent->advice = _("First choose a jug to bring here");
}

/* Up fills the jug that has the focus, and Down empties it. */
static void interpret_arrow(const Scene *scene, Part part, int dy, Intent *intent)
{
    if (dy == 0 || part.kind != PART_JUG)
        intent->handled = FALSE;
    else
        take_to(scene, part.jug, (Part){dy < 0 ? PART_TAP : PART_DRAIN, TAP_OR_DRAIN}, intent);
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    Part part = part_of_item(scene, input->item), target = part_of_item(scene, input->target);
    if (scene->editing)
        jugs_interpret_edit(scene, input, intent);
    else if (input->kind == INPUT_ARROW)
        interpret_arrow(scene, part, input->dy, intent);
    else if (input_is_click(input))
        interpret_click(scene, part, intent);
    else if (part.kind == PART_JUG)
        take_to(scene, part.jug, target, intent);
    else if (target.kind == PART_JUG)
        take_to(scene, target.jug, part, intent);
}

/* Left and Right stay within a row of items, however the jugs differ in height. */
static ItemId neighbour(const Scene *scene, ItemId item, int dx, int dy)
{
    Jugs jugs = jugs_of(scene->to);
    Part part = part_of_item(scene, item);
    ItemId count = (ItemId)jugs.count, first_row = 2 * count;

    if (part.kind == PART_GOAL)
        return dx < 0 ? count - 1 : CLAMP(item + dy, first_row, first_row + count);
    if (part.jug == TAP_OR_DRAIN)
        return dx > 0 ? 0 : CLAMP(item + dy, count, count + 1);
    if (dy != 0)
        return (ItemId)part.jug + (dy < 0 ? count : 0);
    if ((int)part.jug + dx == count)
        return scene->editing ? first_row : item;
    if ((int)part.jug + dx < 0)
        return !scene->editing && jugs.has_tap ? count : item;
    return item + dx;
}

const Board jugs_board = {
    .puzzle = &jugs_puzzle,
    .edit_prompt = N_("Drag a jug’s water or rim, or click a number to type it"),
    .play_prompt = N_("Drag one jug onto another to pour"),
    .edit_help =
        N_("Drag a jug’s water, its rim or a row of the goal up or down, or click it to type."),
    .play_help =
        N_("Drag a jug to another, the tap or the drain, or click one and then the other."),
    .edit_keys =
        N_("Arrow keys choose a number, Shift and an arrow change it, and Enter types it."),
    .play_keys =
        N_("Left and Right choose a jug. Enter lifts and pours, Up fills and Down empties."),
    .move_seconds = 1.1,
    REQUIRED_BOARD_FUNCTIONS(jugs),
    .tools = jugs_tools,
    .neighbour = neighbour,
};
