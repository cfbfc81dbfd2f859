/* What clicks, drags and keys mean on the row of Langford's cards. The chosen card is `selected`,
 * and its partner goes with it. */
#include "puzzles/langford/board/board.h"

#include "board/speech.h"
#include "puzzles/langford/board/layout.h"
#include "puzzles/langford/langford.h"

#include <glib/gi18n.h>

static void list_items(const Scene *scene, GArray *items)
{
    LangfordLayout layout = langford_layout(scene);
    CardRow card_row = langford_card_row(scene->to);
    for (ItemId id = 0; id <= item_in_tray(card_row.pairs, card_row.pairs); id++)
        items_add(items, langford_item_area(&layout, id), item_card(&card_row, id) != 0);
}

static char *describe_item(const Scene *scene, ItemId item)
{
    CardRow card_row = langford_card_row(scene->to);
    guint slot = item_slot(&card_row, MAX(item, 0)), card = item_card(&card_row, MAX(item, 0));

    if (slot == 0)
        return g_strdup_printf(card != 0 ? _("Pair %u, in the tray") : _("Pair %u, already laid"),
                               item_tray_card(&card_row, item));
    return card != 0 ? g_strdup_printf(_("Slot %u: card %u"), slot, card)
                     : g_strdup_printf(_("Slot %u: empty"), slot);
}

static void describe_position(const Scene *scene, GString *speech)
{
    CardRow card_row = langford_card_row(scene->to);
    g_autoptr(GString) row = g_string_new(NULL);
    g_autoptr(GString) tray = g_string_new(NULL);

    for (guint slot = 1; slot <= 2 * card_row.pairs; slot++) {
        if (card_row_card_at(&card_row, slot) == 0)
            speech_list(row, "%s", C_("slot", "empty"));
        else
            speech_list(row, "%u", card_row_card_at(&card_row, slot));
    }
    for (guint card = 1; card <= card_row.pairs; card++)
        if (item_card(&card_row, item_in_tray(card_row.pairs, card)) != 0)
            speech_list(tray, "%u", card);
    speech_say(speech, _("The %u slots, from the left: %s"), 2 * card_row.pairs, row->str);
    if (tray->len > 0)
        speech_say(speech, _("Pairs in the tray: %s"), tray->str);
}

/* `wanted` is zeroed to lift the pair. */
static void move_pair(const Scene *scene, guint card, Pair wanted, Intent *intent)
{
    CardRow card_row = langford_card_row(scene->to);
    Pair laid = card_row.of[card];
    gboolean completes = laid.right == 0 && (laid.left == wanted.left || laid.left == wanted.right);

    if (laid.left == wanted.left && laid.right == wanted.right)
        return;
    if (scene->editing) {
        card_row.of[card] = wanted;
        intent->edit = position_with_spread(scene->to, &card_row);
        return;
    }
    if (laid.left != 0 && !completes)
        intent_play(intent, LANGFORD_LIFT | langford_move(card, laid.left));
    if (wanted.left != 0)
        intent_play(intent, langford_move(card, wanted.left));
}

static void lay_pair(const Scene *scene, ItemId held, guint slot, Intent *intent)
{
    CardRow card_row = langford_card_row(scene->to);
    Landing landing = landing_of(&card_row, held, slot);
    ItemSet obstacles = landing_obstacles(&card_row, landing);

    if (landing.left < 1) {
        intent_refuse(intent, slot_bit(slot),
                      _("The other %u would lie before the start of the row"), landing.card);
    } else if (!landing_is_in_row(&card_row, landing)) {
        intent_refuse(intent, slot_bit(slot),
                      _("The other %u would need slot %d, but the row ends at %u"), landing.card,
                      landing.right, 2 * card_row.pairs);
    } else if (obstacles != 0) {
        guint taken = obstacles & slot_bit(slot) ? slot : (guint)__builtin_ctzll(obstacles) + 1;
        intent_refuse(intent, obstacles, _("Pair %u needs slot %u, which holds card %u"),
                      landing.card, taken, card_row_card_at(&card_row, taken));
    } else {
        move_pair(scene, landing.card, (Pair){(guint8)landing.left, (guint8)landing.right}, intent);
    }
}

static void interpret_drop(const Scene *scene, const Input *input, Intent *intent)
{
    CardRow card_row = langford_card_row(scene->to);
    guint slot = item_slot(&card_row, input->target);
    if (slot != 0)
        lay_pair(scene, input->item, slot, intent);
    else if (item_slot(&card_row, input->item) != 0)
        move_pair(scene, item_card(&card_row, input->item), (Pair){0}, intent);
}

static void interpret_click(const Scene *scene, ItemId item, Intent *intent)
{
    CardRow card_row = langford_card_row(scene->to);
    ItemId held = scene->input_state.selected;
    guint card = item_card(&card_row, held), slot = item_slot(&card_row, item);

    if (card != 0 && (item == held || item_tray_card(&card_row, item) == card)) {
        if (item_slot(&card_row, held) != 0)
            move_pair(scene, card, (Pair){0}, intent);
    } else if (card != 0 && slot != 0) {
        lay_pair(scene, held, slot, intent);
        if (intent->refusal != NULL)
            intent->selected = held; /* The user can then try another slot. */
    } else if (item_card(&card_row, item) != 0) {
        intent->selected = item;
    } else if (slot != 0) {
        intent->advice = _("Choose a pair first, and then its slot");
    }
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    if (input->kind == INPUT_TOOL)
        intent->edit =
            position_with_spread(scene->to, &(CardRow){.pairs = langford_pairs(scene->to)});
    else if (input->kind == INPUT_DROP)
        interpret_drop(scene, input, intent);
    else if (input->kind == INPUT_ACTIVATE)
        interpret_click(scene, input->item, intent);
    else
        intent->handled = FALSE;
}

static gboolean has_cards(const Scene *scene)
{
    CardRow card_row = langford_card_row(scene->to);
    for (guint card = 1; card <= card_row.pairs; card++)
        if (card_row.of[card].left != 0)
            return TRUE;
    return FALSE;
}

static const Tool tools[] = {
    {N_("Clear the Row"), "user-trash-symbolic", "c", .applies = has_cards}, {0}};

#define HELP                                                                                       \
    N_("Drag a pair to a slot, or click it and then the slot. Drag it off or click it twice to "   \
       "lift it. Arrow keys and Enter do the same.")

const Board langford_board = {
    .puzzle = &langford_puzzle,
    .edit_prompt = N_("Press Solve, or first drag pairs into the row to fix them"),
    .play_prompt = N_("Drag each pair from the tray to a slot in the row"),
    .edit_help = HELP,
    .play_help = HELP,
    .move_seconds = 0.3,
    REQUIRED_BOARD_FUNCTIONS(langford),
    .item_position = langford_item_position,
    .tools = tools,
};
