#include "puzzles/shogi/notation/kif.h"

#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>

#define DIAGRAM "(?m)^\\+-{5,}\\+"
/* These are comments, bookmarks, headers such as the players' names, and the closing summary. */
#define NOT_A_MOVE "^(?:$|[#*&]|[^\\s0-9:▲△][^\\s:]*:|手数-|まで[0-9]+手)"
#define CLOCK "\\(\\s*[0-9]+:[0-9:/ ]*\\)\\+?$|\\+$"
#define RESULT                                                                                     \
    "^(?:投了|中断|詰み|千日手|持将棋|切れ負け|時間切れ|反則勝ち|反則負け|不戦勝|不戦敗)$"

gboolean kif_is_record(const char *text)
{
    return text_matches("(?m)^(?:手合割:|手数-+指手|[先後]手の持駒:)", text);
}

gboolean kif_is_of_small_board(const char *text)
{
    return text_matches("(?m)^手合割:\\s*[5五][5五々]将棋", text);
}

static gboolean append_move(GString *moves, const char *line, guint *count, GError **error)
{
    /* The shorter form, KI2, has several moves on a line and no numbers. */
    if (text_is_one_of(line, "▲△")) {
        g_string_append_printf(moves, " %s", line);
        return TRUE;
    }
    g_autofree char *number = g_strdup_printf("%u ", ++*count);
    if (!g_str_has_prefix(line, number))
        return puzzle_refuse(error, _("The KIF record has “%s” where move %u should be"),
                             refusal_excerpt(line).text, *count);
    g_autofree char *move = text_replace(CLOCK, line + strlen(number), "");
    if (!text_matches(RESULT, g_strstrip(move)))
        g_string_append_printf(moves, " %s", move);
    return TRUE;
}

char *kif_to_line(const char *text, ReadReport *report, GError **error)
{
    if (text_matches(DIAGRAM, text) || !kif_is_of_small_board(text)) {
        puzzle_refuse(error, _("A KIF record is read only if it starts from the opening of 5×5 "
                               "shogi, with no diagram. Copy the SFEN instead"));
        return NULL;
    }
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) moves = g_string_new("startpos moves");
    guint count = 0;
    for (char **line = lines; *line != NULL; line++) {
        if (g_str_has_prefix(g_strstrip(*line), "変化:")) {
            read_report_warn(report, _("Only the main line was read, without its variations"));
            break;
        }
        if (!text_matches(NOT_A_MOVE, *line) && !append_move(moves, *line, &count, error))
            return NULL;
    }
    return g_strdup(moves->str);
}
