#include "puzzles/shogi/notation/sfen-words.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/shogi/notation/kif.h"

#include <glib/gi18n.h>

#define LINK "(?i)(?:https?://|\\blishogi\\.org/)[^\\s\"'<>]+"
#define TITLE                                                                                      \
    "(?i)^(?!\\W*(?:(?:position\\W*)?(?:sfen|fen|startpos|moves)\\b|position\\W*$|[0-9]))"         \
    "(?!.*[▲△☗☖]|(?:[^/]*/){3}).*(?:\\pL{3}|[^\\PL\\p{Latin}]{2})"
#define LABEL "(?i)^\\s*(?:position|start|局面|初期状態)\\s*[:=]|\\b(s?fen|moves)\\s*[:=]"
#define RANK "(?:[1-5]|\\+?[psbrgk]){1,5}"

/* A link has the position at the end of its path, with underscores for spaces, or in its query. */
static char *unwrap_link(const char *link, GError **error)
{
    g_autofree char *plain = g_uri_unescape_string(link, NULL);
    const char *address = plain != NULL && g_utf8_validate(plain, -1, NULL) ? plain : "";
    g_autofree char *variant =
        text_capture("(?:/|variant=)(?!minishogi)([a-z]+shogi)\\b(?!\\.)", address, 1);
    if (variant != NULL) {
        puzzle_refuse(error, _("The link is to a game of “%s”, and not of 5×5 shogi"),
                      refusal_excerpt(variant).text);
        return NULL;
    }
    char *position = text_capture(
        "^(?:.*[?&]s?fen=|.*?/(?:analysis|editor)/(?:minishogi/)?)(.*/.*)", address, 1);
    if (position == NULL) {
        puzzle_refuse(error, _("The link does not hold a position. Copy the SFEN instead"));
        return NULL;
    }
    text_rewrite(&position, "[?&](?:color|orientation|variant)=\\w+|#[0-9]*$", "");
    text_rewrite(&position, "[?&](?=moves=)|_", " ");
    return position;
}

/* A link in a comment is left for the comment to take away. */
static char *without_link(const char *text, GError **error)
{
    g_autofree char *link = text_capture("(?m)^[^#/\\n]*?(" LINK ")", text, 1);
    g_autofree char *position = link != NULL ? unwrap_link(link, error) : NULL;
    if (link != NULL && position == NULL)
        return NULL;
    GString *result = g_string_new(text);
    if (link != NULL)
        g_string_replace(result, link, position, 1);
    return g_string_free(result, FALSE);
}

static GStrv split(const char *text)
{
    static const Substitution signs[] = {
        {"\"“”„‘`「」『』<>,;、", ' '}, {"−ー–—‐", '-'}, {"’", '\''}, {0}};
    g_autofree char *plain = text_substitute(text, signs);
    /* An apostrophe between a piece and a square marks a drop. */
    text_rewrite(&plain, "(?<![A-Z])'|'(?![0-9])", " ");
    text_rewrite(&plain, LABEL, " \\1 ");
    text_rewrite(&plain, "(?<=[0-9])\\.0+(?!\\S)|[.。]\\s*$", "");
    text_rewrite(&plain, "(?<!\\S)[0-9]+\\.(?=\\s*[▲△☗☖▽同+1-9A-Z])", " ");
    text_rewrite(&plain, "\\s+", " ");
    text_rewrite(&plain, " ?([/[]) ?", "\\1");
    text_rewrite(&plain, "[▲☗]\\s*", " ▲");
    text_rewrite(&plain, "[△☖▽]\\s*", " △");
    text_rewrite(&plain, "同\\s+", "同");
    return text_words("\\s+", plain);
}

GStrv sfen_words(const char *text, ReadReport *report, GError **error)
{
    g_autofree char *plain = text_input_normalise_short(text, error);
    if (plain == NULL)
        return NULL;
    if (kif_is_record(plain)) {
        g_autofree char *line = kif_to_line(plain, report, error);
        return line != NULL ? split(line) : NULL;
    }
    g_autofree char *bare = without_link(plain, error);
    if (bare == NULL)
        return NULL;
    text_rewrite(&bare, COMMENT_OR_FENCE, "");
    g_autofree char *body =
        text_without_titles(bare, (LinePatterns){"^[\\s,;\"]*$", TITLE}, report, error);
    return body != NULL ? split(body) : NULL;
}

gboolean sfen_recognises(const char *text)
{
    g_autofree char *plain = text_input_normalise_short(text, NULL);
    return plain != NULL && (kif_is_of_small_board(plain) ||
                             text_matches("(?<![A-Za-z0-9+])(?=[\\w+/]{0,54}k)(?=[\\w+/]{0,54}K)"
                                          "(?i)(?:" RANK "/){4}" RANK "(?![a-z0-9+/])",
                                          plain));
}
