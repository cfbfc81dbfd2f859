#include "puzzles/river/wording.h"

#include <glib/gi18n.h>

static char *join(const char *list, const char *next, ListKind kind, gboolean last)
{
    if (kind == LIST_OF_NUMBERS)
        return last ? g_strdup_printf(C_("numbers", "%s and %s"), list, next)
                    : g_strdup_printf(C_("numbers", "%s, %s"), list, next);
    return last ? g_strdup_printf(C_("names", "%s and %s"), list, next)
                : g_strdup_printf(C_("names", "%s, %s"), list, next);
}

char *river_list(const GPtrArray *strings, ListKind kind)
{
    char *list = g_strdup(strings->pdata[0]);
    for (guint i = 1; i < strings->len; i++) {
        g_autofree char *so_far = list;
        list = join(so_far, strings->pdata[i], kind, i + 1 == strings->len);
    }
    return list;
}

char *river_sentences(const char *first, const char *second)
{
    return g_strdup_printf(C_("sentences", "%s %s"), first, second);
}

char *river_capitalise(char *text)
{
    GString *capitalised = g_string_new(g_utf8_next_char(text));
    g_string_prepend_unichar(capitalised, g_unichar_totitle(g_utf8_get_char(text)));
    g_free(text);
    return g_string_free(capitalised, FALSE);
}

/* NULL if they are safe together. */
static char *describe_place(const RiverRules *rules, Party together, const char *verdict)
{
    if (rules->set->harmed(rules, together) == 0)
        return NULL;
    g_autofree char *harm = rules->set->describe_harm(rules, together);
    return river_sentences(verdict, harm);
}

/* If both banks are unsafe, only the start bank is named, so that the status has room for it. */
static char *describe_banks(const RiverRules *rules, Party state, const char *start_verdict,
                            const char *far_verdict)
{
    char *start = describe_place(rules, river_start_bank(rules, state), start_verdict);
    return start != NULL ? start : describe_place(rules, river_far_bank(rules, state), far_verdict);
}

char *river_describe_danger(const RiverRules *rules, Party state)
{
    return describe_banks(rules, state, _("The start bank is unsafe."),
                          _("The far bank is unsafe."));
}

char *river_explain_refusal(const RiverRules *rules, Party state, Party crew, Party *at_fault)
{
    *at_fault = river_harmed(rules, state);
    if (*at_fault != 0)
        return river_describe_danger(rules, state);
    if (crew == 0)
        return g_strdup(_("The boat cannot cross empty. Put someone in it first."));
    if ((crew & rules->rowers) == 0)
        return g_strdup(_(rules->set->needs_rower));

    *at_fault = rules->set->harmed(rules, crew);
    if (*at_fault != 0)
        return describe_place(rules, crew, _("The boat would be unsafe."));
    *at_fault = river_harmed(rules, river_after(state, crew));
    return describe_banks(rules, river_after(state, crew), _("The start bank would be unsafe."),
                          _("The far bank would be unsafe."));
}

char *river_describe_rules(const Position *position)
{
    g_autofree char *boat = g_strdup_printf(_("Boat for %u."), river_seats(river_rules(position)));
    return river_sentences(boat, _(river_rules(position)->set->rule));
}

char *river_describe_terms(const Position *position)
{
    return g_strdup_printf(_("Boat of %u"), river_seats(river_rules(position)));
}

char *river_describe_move(const Position *before, Move move)
{
    const RiverRules *rules = river_rules(before);
    guint size = party_size(rules->crews[move]);
    g_autofree char *crew = rules->set->name(rules, rules->crews[move]);

    if (boat_is_at_start(river_state(before)))
        /* Translators: %s is who is in the boat, as "2 missionaries and 1 cannibal". */
        return river_capitalise(g_strdup_printf(ngettext("%s crosses", "%s cross", size), crew));
    return river_capitalise(g_strdup_printf(ngettext("%s returns", "%s return", size), crew));
}

void river_append_code(GString *text, Figure figure)
{
    static const char letters[] = {
        [ROLE_MISSIONARY] = 'M', [ROLE_CANNIBAL] = 'C', [ROLE_HUSBAND] = 'H', [ROLE_WIFE] = 'W',
        [ROLE_FARMER] = 'F',     [ROLE_WOLF] = 'W',     [ROLE_GOAT] = 'G',    [ROLE_CABBAGE] = 'C',
    };
    g_string_append_c(text, letters[figure.role]);
    G_STATIC_ASSERT(MOST_COUPLES < 10);
    if (figure.couple != 0)
        g_string_append_c(text, (char)('0' + figure.couple));
}

char *river_format_move(const Position *before, Move move)
{
    const RiverRules *rules = river_rules(before);
    GString *text = g_string_new(NULL);
    for (guint figure = 0; figure < rules->figure_count; figure++)
        if (party_has(rules->crews[move], figure))
            river_append_code(text, rules->figures[figure]);
    g_string_append_c(text, boat_is_at_start(river_state(before)) ? '>' : '<');
    return g_string_free(text, FALSE);
}

/* Everyone has a place on each bank, so the boards of a solution line up. */
static void append_bank(GString *text, const RiverRules *rules, Party bank)
{
    for (guint figure = 0; figure < rules->figure_count; figure++) {
        Figure who = rules->figures[figure];
        if (figure > 0 && who.role != rules->figures[figure - 1].role)
            g_string_append_c(text, ' ');
        if (party_has(bank, figure))
            river_append_code(text, who);
        else
            g_string_append(text, who.couple != 0 ? ".." : ".");
    }
}

char *river_format_board(const Position *position)
{
    const RiverRules *rules = river_rules(position);
    Party state = river_state(position);
    GString *text = g_string_new(NULL);

    append_bank(text, rules, river_start_bank(rules, state));
    g_string_append(text, boat_is_at_start(state) ? " |\\__/~~~~~~| " : " |~~~~~~\\__/| ");
    append_bank(text, rules, river_far_bank(rules, state));
    g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}
