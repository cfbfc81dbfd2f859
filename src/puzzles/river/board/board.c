/* What clicks, drags and keys mean at the river. */
#include "puzzles/river/board/board.h"

#include "board/interaction.h"
#include "board/speech.h"
#include "puzzles/river/board/layout.h"
#include "puzzles/river/river.h"
#include "puzzles/river/wording.h"

#include <glib/gi18n.h>
#include <math.h>

static Rect item_area(const Scene *scene, const RiverLayout *layout, ItemId item)
{
    Party state = river_state(scene->to), aboard = scene->input_state.picked;
    Rect hull = layout->dock[bank_of_boat(state)];
    if (item == button_item(layout->rules))
        return layout->button;
    if (party_of_item(layout->rules, item) == 0)
        return hull;
    return layout_figure_area(layout, layout_feet(layout, state, aboard, hull, item),
                              (aboard & party_of_item(layout->rules, item)) != 0);
}

static void list_items(const Scene *scene, GArray *items)
{
    RiverLayout layout = river_layout(scene);
    ItemId last = scene->editing ? boat_item(layout.rules) : button_item(layout.rules);
    for (ItemId id = 0; id <= last; id++)
        items_add(items, item_area(scene, &layout, id), id != button_item(layout.rules));
}

static char *describe_item(const Scene *scene, ItemId item)
{
    const RiverRules *rules = river_rules(scene->to);
    Party state = river_state(scene->to), figure = party_of_item(rules, item);
    if (item == button_item(rules))
        return g_strdup(_("Row to the other bank"));
    if (figure == 0)
        return g_strdup(boat_is_at_start(state) ? _("The boat, at the start bank")
                                                : _("The boat, at the far bank"));

    g_autofree char *name = rules->set->name(rules, figure);
    if (scene->input_state.picked & figure)
        return river_capitalise(g_strdup_printf(_("%s, in the boat"), name));
    return river_capitalise(state & figure ? g_strdup_printf(_("%s, on the start bank"), name)
                                           : g_strdup_printf(_("%s, on the far bank"), name));
}

static void describe_party(const RiverRules *rules, Party party, const char *place, GString *speech)
{
    g_autofree char *names = party != 0 ? rules->set->name(rules, party) : g_strdup(_("nobody"));
    speech_say(speech, _("%s: %s"), place, names);
}

static void describe_position(const Scene *scene, GString *speech)
{
    const RiverRules *rules = river_rules(scene->to);
    Party state = river_state(scene->to), aboard = scene->input_state.picked;

    if (aboard != 0)
        describe_party(rules, aboard, _("In the boat"), speech);
    describe_party(rules, river_start_bank(rules, state) & ~aboard, _("Start bank"), speech);
    describe_party(rules, river_far_bank(rules, state) & ~aboard, _("Far bank"), speech);
    speech_say(speech, boat_is_at_start(state) ? _("The boat is at the start bank")
                                               : _("The boat is at the far bank"));
}

/* Where across the river an item was dropped: below 0 on the start bank, above 1 on the far. */
static double drop_point(const Scene *scene, ItemId item)
{
    RiverLayout layout = river_layout(scene);
    double x = rect_centre(item_area(scene, &layout, item)).x + scene->input_state.drag.x;
    return (x - layout.river.x) / layout.river.width;
}

static gboolean is_dropped_across(const Scene *scene, ItemId item, gboolean from_start)
{
    return (drop_point(scene, item) > 0.5) == from_start;
}

static void interpret_edit(const Scene *scene, const Input *input, Intent *intent)
{
    const RiverRules *rules = river_rules(scene->to);
    Party state = river_state(scene->to), moved = party_of_item(rules, input->item);
    if (moved == 0)
        moved = rules->set->boat_stays_with_rower ? rules->rowers : BOAT_BIT;
    if (input->kind == INPUT_ACTIVATE ||
        is_dropped_across(scene, input->item, (state & moved) != 0))
        intent->edit = river_position_new(rules, state ^ moved);
}

static void row(const Position *position, Intent *intent)
{
    const RiverRules *rules = river_rules(position);
    Move move = 0;
    intent->refusal =
        river_explain_refusal(rules, river_state(position), intent->picked, &intent->at_fault);
    if (intent->refusal == NULL && river_find_move(rules, intent->picked, &move))
        intent_play(intent, move);
}

static void embark(const Position *position, Party figure, Intent *intent)
{
    const RiverRules *rules = river_rules(position);
    guint seats = river_seats(rules);
    ItemSet boat = ITEM_BIT(boat_item(rules));

    if ((river_by_the_boat(rules, river_state(position)) & figure) == 0)
        intent_refuse(intent, boat, _("The boat is at the other bank."));
    else if (party_size(intent->picked) == seats)
        intent_refuse(intent, boat,
                      ngettext("The boat has only %u seat.", "The boat has only %u seats.", seats),
                      seats);
    else
        intent->picked |= figure;
}

/* A figure that is dragged off its bank gets in the boat, and one dragged back to it gets out. */
static gboolean wants_aboard(const Scene *scene, const Input *input)
{
    if (input->kind == INPUT_ACTIVATE)
        return !party_has(scene->input_state.picked, input->item);
    double point = drop_point(scene, input->item);
    return party_has(river_state(scene->to), input->item) ? point > 0 : point < 1;
}

static void interpret_play(const Scene *scene, const Input *input, Intent *intent)
{
    const RiverRules *rules = river_rules(scene->to);
    Party figure = party_of_item(rules, input->item);
    gboolean outward = boat_is_at_start(river_state(scene->to));

    if (figure == 0) {
        if (input->kind == INPUT_ACTIVATE || is_dropped_across(scene, input->item, outward))
            row(scene->to, intent);
    } else if (!wants_aboard(scene, input)) {
        intent->picked &= ~figure;
    } else if ((intent->picked & figure) == 0) {
        embark(scene->to, figure, intent);
    }
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    int across = boat_is_at_start(river_state(scene->to)) ? 1 : -1;
    if (input->kind != INPUT_ARROW)
        (scene->editing ? interpret_edit : interpret_play)(scene, input, intent);
    else if (!scene->editing && input->far && input->dx == across)
        row(scene->to, intent);
    else
        intent->handled = FALSE;
}

/* Left and Right go to the next column of items, and Up and Down along a column, so that no figure
 * is passed over. Where that leads nowhere, the arrow goes to the nearest item that way. */
static ItemId neighbour(const Scene *scene, ItemId item, int dx, int dy)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    list_items(scene, items);
    Point origin = rect_centre(items_area(items, item));
    ItemId nearest = items_neighbour(items, item, dx, dy);
    double least = G_MAXDOUBLE;

    for (ItemId id = 0; id < (ItemId)items->len; id++) {
        Point centre = rect_centre(items_area(items, id));
        double across = round(centre.x) - round(origin.x), down = centre.y - origin.y;
        double distance = fabs(across) * scene->height + fabs(down);
        gboolean is_ahead = dx != 0 ? across * dx > 0 : across == 0 && down * dy > 0;
        if (is_ahead && distance < least) {
            least = distance;
            nearest = id;
        }
    }
    return nearest;
}

#define RIVER_BOARD(its_puzzle)                                                                    \
    {                                                                                              \
        .puzzle = &(its_puzzle),                                                                   \
        .edit_prompt = N_("Click or drag a figure or the boat to the other bank"),                 \
        .play_prompt = N_("Click figures into the boat, then click Row"),                          \
        .edit_help = N_("Click or drag a figure or the boat to send it to the other bank. "        \
                        "Arrow keys and Enter do the same."),                                      \
        .play_help = N_("Click figures into the boat, then click Row. Arrow keys and Enter do "    \
                        "the same, and Shift with an arrow rows."),                                \
        .move_seconds = 0.9, REQUIRED_BOARD_FUNCTIONS(river), .neighbour = neighbour,              \
    }

const Board missionaries_board = RIVER_BOARD(missionaries_puzzle);
const Board couples_board = RIVER_BOARD(couples_puzzle);
const Board farmer_board = RIVER_BOARD(farmer_puzzle);
