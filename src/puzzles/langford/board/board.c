/* What clicks, drags and keys mean on the row of Langford's cards. The chosen card is `selected`,
 * and its partner goes with it. */
#include "puzzles/langford/board/board.h"

#include "board/speech.h"
#include "puzzles/langford/board/layout.h"
#include "puzzles/langford/langford.h"

#include <glib/gi18n.h>

DEFINE_CAPTION_AREA(langford_layout)

static void list_items(const Scene *scene, GArray *items)
{
    LangfordLayout layout = langford_layout(scene);
    Spread spread = langford_spread(scene->to);
    for (ItemId id = 0; id <= item_in_tray(spread.pairs, spread.pairs); id++)
        items_add(items, langford_item_area(&layout, id), item_card(&spread, id) != 0);
}

static char *describe_item(const Scene *scene, ItemId item)
{
    Spread spread = langford_spread(scene->to);
    guint slot = item_slot(&spread, MAX(item, 0)), card = item_card(&spread, MAX(item, 0));

    if (slot == 0)
        return g_strdup_printf(card != 0 ? _("Pair %u, in the tray") : _("Pair %u, already laid"),
                               item_tray_card(&spread, item));
    return card != 0 ? g_strdup_printf(_("Slot %u: card %u"), slot, card)
                     : g_strdup_printf(_("Slot %u: empty"), slot);
}

static void describe_position(const Scene *scene, GString *speech)
{
    Spread spread = langford_spread(scene->to);
    g_autoptr(GString) row = g_string_new(NULL);
    g_autoptr(GString) tray = g_string_new(NULL);

    for (guint slot = 1; slot <= 2 * spread.pairs; slot++) {
        if (spread_card_at(&spread, slot) == 0)
            speech_list(row, "%s", C_("slot", "empty"));
        else
            speech_list(row, "%u", spread_card_at(&spread, slot));
    }
    for (guint card = 1; card <= spread.pairs; card++)
        if (item_card(&spread, item_in_tray(spread.pairs, card)) != 0)
            speech_list(tray, "%u", card);
    speech_say(speech, _("The %u slots, from the left: %s"), 2 * spread.pairs, row->str);
    if (tray->len > 0)
        speech_say(speech, _("Pairs in the tray: %s"), tray->str);
}

/* `wanted` is zeroed to lift the pair. */
static void move_pair(const Scene *scene, guint card, Pair wanted, Intent *intent)
{
    Spread spread = langford_spread(scene->to);
    Pair laid = spread.of[card];
    gboolean completes = laid.right == 0 && (laid.left == wanted.left || laid.left == wanted.right);

    if (laid.left == wanted.left && laid.right == wanted.right)
        return;
    if (scene->editing) {
        spread.of[card] = wanted;
        intent->edit = position_with_spread(scene->to, &spread);
        return;
    }
    if (laid.left != 0 && !completes)
        intent_play(intent, LANGFORD_LIFT | langford_move(card, laid.left));
    if (wanted.left != 0)
        intent_play(intent, langford_move(card, wanted.left));
}

static void lay_pair(const Scene *scene, ItemId held, guint slot, Intent *intent)
{
    Spread spread = langford_spread(scene->to);
    Landing landing = landing_of(&spread, held, slot);
    ItemSet obstacles = landing_obstacles(&spread, landing);

    if (landing.left < 1) {
        intent_refuse(intent, slot_bit(slot),
                      _("The other %u would lie before the start of the row"), landing.card);
    } else if (!landing_is_in_row(&spread, landing)) {
        intent_refuse(intent, slot_bit(slot),
                      _("The other %u would need slot %d, but the row ends at %u"), landing.card,
                      landing.right, 2 * spread.pairs);
    } else if (obstacles != 0) {
        guint taken = obstacles & slot_bit(slot) ? slot : (guint)__builtin_ctzll(obstacles) + 1;
        intent_refuse(intent, obstacles, _("Pair %u needs slot %u, which holds card %u"),
                      landing.card, taken, spread_card_at(&spread, taken));
    } else {
        move_pair(scene, landing.card, (Pair){(guint8)landing.left, (guint8)landing.right}, intent);
    }
}

static void interpret_drop(const Scene *scene, const Input *input, Intent *intent)
{
    Spread spread = langford_spread(scene->to);
    guint slot = item_slot(&spread, input->target);
    if (slot != 0)
        lay_pair(scene, input->item, slot, intent);
    else if (item_slot(&spread, input->item) != 0)
        move_pair(scene, item_card(&spread, input->item), (Pair){0}, intent);
}

static void interpret_click(const Scene *scene, ItemId item, Intent *intent)
{
    Spread spread = langford_spread(scene->to);
    ItemId held = scene->handling.selected;
    guint card = item_card(&spread, held), slot = item_slot(&spread, item);

    if (card != 0 && (item == held || item_tray_card(&spread, item) == card)) {
        if (item_slot(&spread, held) != 0)
            move_pair(scene, card, (Pair){0}, intent);
    } else if (card != 0 && slot != 0) {
        lay_pair(scene, held, slot, intent);
        if (intent->refusal != NULL)
            intent->selected = held; /* The user can then try another slot. */
    } else if (item_card(&spread, item) != 0) {
        intent->selected = item;
    } else if (slot != 0) {
        intent->advice = _("Choose a pair first, and then its slot");
    }
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    if (input->kind == INPUT_TOOL)
        intent->edit =
            position_with_spread(scene->to, &(Spread){.pairs = langford_pairs(scene->to)});
    else if (input->kind == INPUT_DROP)
        interpret_drop(scene, input, intent);
    else if (input->kind == INPUT_ACTIVATE)
        interpret_click(scene, input->item, intent);
    else
        intent->handled = FALSE;
}

static gboolean has_cards(const Scene *scene)
{
    Spread spread = langford_spread(scene->to);
    for (guint card = 1; card <= spread.pairs; card++)
        if (spread.of[card].left != 0)
            return TRUE;
    return FALSE;
}

static const Tool tools[] = {{N_("Clear"), "user-trash-symbolic", "c", has_cards}, {0}};

#define HELP                                                                                       \
    N_("Drag a pair to a slot, or click it and then the slot. Drag it off or click it twice to "   \
       "lift it. Arrow keys and Enter do the same.")

const Board langford_board = {
    .puzzle = &langford_puzzle,
    .edit_help = HELP,
    .play_help = HELP,
    .move_seconds = 0.3,
    REQUIRED_BOARD_FUNCTIONS(langford),
    .item_position = langford_item_position,
    .tools = tools,
};
