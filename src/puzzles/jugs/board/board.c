/* The board of jugs: its descriptions, and what clicks, drags and keys mean in Play. The chosen jug
 * is `picked`, so that it rises. */
#include "puzzles/jugs/board/board.h"

#include "board/interaction.h"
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

/* In Set Up a jug's water and its rim stand for its two numbers. */
static ItemId item_at(const Scene *scene, Point point)
{
    JugsLayout layout = jugs_layout(scene);
    for (ItemId id = 0; part_of_item(scene, id).kind != PART_NONE; id++) {
        Part part = part_of_item(scene, id);
        gboolean has_handle = scene->editing && part.kind != PART_GOAL;
        if (rect_contains(layout_part(&layout, part, scene->editing), point) ||
            (has_handle && rect_contains(layout_handle(&layout, part), point)))
            return id;
    }
    return NO_ITEM;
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

static char *describe_goal_cell(const Jugs *jugs, Part part)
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
    case PART_CAPACITY:
        return g_strdup_printf(_("Capacity of jug %c: %u L"), jug_letter(part.jug),
                               part_number(jugs, part));
    case PART_GOAL:
        return describe_goal_cell(jugs, part);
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

/* In Play, Left and Right go from jug to jug, and Up and Down between the tap and the drain. */
static ItemId neighbour_in_play(const Scene *scene, ItemId item, int dx, int dy)
{
    Jugs jugs = jugs_of(scene->to);
    ItemId tap = (ItemId)jugs.count;
    if (item >= tap)
        return dx > 0 ? 0 : CLAMP(item + dy, tap, tap + 1);
    if (item + dx < 0)
        return jugs.has_tap ? tap : item;
    return MIN(item + dx, tap - 1);
}

static ItemId neighbour(const Scene *scene, ItemId item, int dx, int dy)
{
    if (!scene->editing)
        return neighbour_in_play(scene, item, dx, dy);
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    list_items(scene, items);
    return items_neighbour(items, item, dx, dy);
}

const Board jugs_board = {
    .puzzle = &jugs_puzzle,
    .edit_prompt = N_("Click a number to change it, or drag a jug’s water or rim"),
    .play_prompt = N_("Drag a jug to another, or to the tap or drain if there is one"),
    .edit_help = N_("Click a number to type it, or drag it, a jug’s water or its rim up or down."),
    .play_help =
        N_("Drag a jug to another, the tap or the drain, or click one and then the other."),
    .edit_keys =
        N_("Arrow keys choose a number, Shift and an arrow change it, and Enter types it."),
    .play_keys =
        N_("Left and Right choose a jug. Enter lifts and pours, Up fills and Down empties."),
    .move_seconds = 1.1,
    REQUIRED_BOARD_FUNCTIONS(jugs),
    .tools = jugs_tools,
    .item_at = item_at,
    .neighbour = neighbour,
};
