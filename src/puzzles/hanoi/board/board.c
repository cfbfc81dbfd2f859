/* What clicks, drags and keys mean on the Tower of Hanoi. In Set Up the chosen disk is `selected`;
 * in Play it is `picked`, so that it rises. */
#include "puzzles/hanoi/board/board.h"

#include "board/speech.h"
#include "puzzles/hanoi/board/layout.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/hanoi/words.h"

#include <glib/gi18n.h>

static void list_items(const Scene *scene, GArray *items)
{
    HanoiLayout layout = hanoi_layout(scene);
    for (ItemId id = 0; id < slot_count(scene->to) * (scene->editing ? 2 : 1); id++) {
        Slot slot = slot_of_item(scene->to, id);
        items_add(items, rack_slot(slot.in_goal ? &layout.goal : &layout.board, slot),
                  slot_draggable_disk(scene->to, slot, scene->editing) != NO_DISK);
    }
}

static ItemSet bit_of_disk(const Position *position, guint disk)
{
    return ITEM_BIT(slot_item(position, slot_of_disk(position, FALSE, disk)));
}

static guint held_disk(const Scene *scene)
{
    for (guint disk = 0; disk < hanoi_setup(scene->to).disks; disk++)
        if (scene->input_state.picked & bit_of_disk(scene->to, disk))
            return disk;
    return NO_DISK;
}

/* In Play the focus is on a whole peg. */
static char *describe_peg(const Position *position, Slot slot)
{
    guint top = slot_top_disk(position, slot);
    return top == NO_DISK ? g_strdup_printf(_("Peg %c is empty"), peg_letter(slot.peg))
                          : g_strdup_printf(_("Peg %c, with disk %s on top"), peg_letter(slot.peg),
                                            hanoi_disk_name(position, top));
}

static char *describe_item(const Scene *scene, ItemId item)
{
    Slot slot = slot_of_item(scene->to, MAX(item, 0));
    guint disk = slot_disk(scene->to, slot);
    char peg = peg_letter(slot.peg);

    if (!scene->editing && held_disk(scene) == NO_DISK)
        return describe_peg(scene->to, slot);
    if (!scene->editing) {
        g_autofree char *under = describe_peg(scene->to, slot);
        return g_strdup_printf(_("%s; holding disk %s"), under,
                               hanoi_disk_name(scene->to, held_disk(scene)));
    }
    if (disk == NO_DISK)
        return slot.in_goal ? g_strdup_printf(_("Free place on peg %c in the goal"), peg)
                            : g_strdup_printf(_("Free place on peg %c"), peg);
    return slot.in_goal
               ? g_strdup_printf(_("Disk %s on peg %c in the goal"),
                                 hanoi_disk_name(scene->to, disk), peg)
               : g_strdup_printf(_("Disk %s on peg %c"), hanoi_disk_name(scene->to, disk), peg);
}

static void describe_position(const Scene *scene, GString *speech)
{
    for (guint peg = 0; peg < hanoi_setup(scene->to).pegs; peg++) {
        g_autoptr(GString) disks = g_string_new(NULL);
        for (Slot slot = {.peg = peg}; slot_disk(scene->to, slot) != NO_DISK; slot.level++)
            speech_list(disks, "%s", hanoi_disk_name(scene->to, slot_disk(scene->to, slot)));
        if (disks->len == 0)
            speech_say(speech, _("Peg %c is empty"), peg_letter(peg));
        else
            speech_say(speech, _("Disks on peg %c, from the bottom: %s"), peg_letter(peg),
                       disks->str);
    }
}

/* Set Up */

/* Returns NULL unless the target is another peg of the same rack. */
static Position *with_disk_moved(const Position *position, ItemId item, ItemId target)
{
    if (item == NO_ITEM || target == NO_ITEM)
        return NULL;
    Slot from = slot_of_item(position, item), to = slot_of_item(position, target);
    if (from.in_goal != to.in_goal || from.peg == to.peg)
        return NULL;

    HanoiSetup setup = hanoi_setup(position);
    Towers *towers = from.in_goal ? &setup.goal : &setup.start;
    *towers = towers_with(*towers, slot_disk(position, from), to.peg);
    return hanoi_position_new(setup);
}

static void interpret_edit(const Scene *scene, const Input *input, Intent *intent)
{
    ItemId selected = scene->input_state.selected;
    if (input->kind == INPUT_ARROW) {
        intent->handled = FALSE;
    } else if (input->kind == INPUT_DROP) {
        intent->edit = with_disk_moved(scene->to, input->item, input->target);
    } else {
        intent->edit = with_disk_moved(scene->to, selected, input->item);
        if (intent->edit == NULL && input->item != selected &&
            slot_disk(scene->to, slot_of_item(scene->to, input->item)) != NO_DISK)
            intent->selected = input->item;
    }
}

/* Play */

static void pick_up(const Position *position, Slot slot, Intent *intent)
{
    guint top = slot_top_disk(position, slot);
    if (top == NO_DISK)
        intent_refuse(intent, 0, _("Peg %c has no disk to take"), peg_letter(slot.peg));
    else
        intent->picked = bit_of_disk(position, top);
}

static void put_down(const Scene *scene, guint disk, Slot target, Intent *intent)
{
    Slot source = slot_of_disk(scene->to, FALSE, disk);
    guint above = slot_top_disk(scene->to, source), below = slot_top_disk(scene->to, target);
    ItemSet bit = bit_of_disk(scene->to, disk);

    intent->picked = 0;
    if (source.peg == target.peg)
        return;
    if (above != disk) {
        intent_refuse(intent, bit | bit_of_disk(scene->to, above),
                      _("Disk %s is under disk %s; only a top disk can move"),
                      hanoi_disk_name(scene->to, disk), hanoi_disk_name(scene->to, above));
    } else if (below < disk) {
        intent_refuse(intent, bit | bit_of_disk(scene->to, below),
                      _("Disk %s cannot lie on disk %s, which is smaller"),
                      hanoi_disk_name(scene->to, disk), hanoi_disk_name(scene->to, below));
    } else {
        intent_play(intent, hanoi_move(source.peg, target.peg));
        /* A raised disk stays picked, so that it flies on from where it is. */
        intent->picked = scene->input_state.picked & bit;
    }
}

static void interpret_click(const Scene *scene, Slot slot, Intent *intent)
{
    if (held_disk(scene) == NO_DISK)
        pick_up(scene->to, slot, intent);
    else
        put_down(scene, held_disk(scene), slot, intent);
}

/* While a disk is raised, a drag that stays on one peg was meant as a click on that peg. */
static gboolean is_unsteady_click(const Scene *scene, const Input *input)
{
    return input->target != NO_ITEM && held_disk(scene) != NO_DISK;
}

/* A buried disk does not follow the pointer, but dragging it still explains why it cannot move. */
static void interpret_pointer(const Scene *scene, const Input *input, Intent *intent)
{
    Slot slot = slot_of_item(scene->to, input->item);
    Slot target = input->target != NO_ITEM ? slot_of_item(scene->to, input->target) : slot;
    guint disk = slot_disk(scene->to, slot);
    if (disk == NO_DISK)
        disk = slot_top_disk(scene->to, slot);

    if (target.peg != slot.peg && disk != NO_DISK)
        put_down(scene, disk, target, intent);
    else if (input->kind == INPUT_ACTIVATE || is_unsteady_click(scene, input))
        interpret_click(scene, slot, intent);
}

/* Left and Right choose a peg, Up takes its disk, and Down puts one on it. */
static void interpret_arrow(const Scene *scene, const Input *input, Intent *intent)
{
    gboolean holding = held_disk(scene) != NO_DISK;
    if (input->dy == 0 || input->item == NO_ITEM)
        intent->handled = FALSE;
    else if (holding == (input->dy > 0))
        interpret_click(scene, slot_of_item(scene->to, input->item), intent);
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    if (scene->editing)
        interpret_edit(scene, input, intent);
    else if (input->kind == INPUT_ARROW)
        interpret_arrow(scene, input, intent);
    else if (input->by_key)
        interpret_click(scene, slot_of_item(scene->to, input->item), intent);
    else
        interpret_pointer(scene, input, intent);
}

const Board hanoi_board = {
    .puzzle = &hanoi_puzzle,
    .edit_prompt = N_("Drag any disk to another peg, here or in the goal"),
    .play_prompt = N_("Drag a top disk to another peg"),
    .edit_help = N_("Drag any disk to a peg, or click it and then the peg, here or in the goal. "
                    "Arrow keys and Enter do the same."),
    .play_help = N_("Drag a top disk, or click one peg and then another. Left and Right choose a "
                    "peg; Enter lifts and drops."),
    .move_seconds = 0.36,
    REQUIRED_BOARD_FUNCTIONS(hanoi),
};
