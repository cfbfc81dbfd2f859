#include "puzzles/tictactoe/drawing.h"

#include "puzzle/text/text-scan.h"

#define EMPTY_WORD "(?i)\\b(none|null|nil)\\b|(['\"]) *\\2"
#define RULE_MARK "[-+=|_~: \\x{2500}-\\x{257f}—–]"
/* No row of squares looks like this. */
#define RULE_LINE "(?m)^(?=.*([+=~─━═—]|(-.*){4}))" RULE_MARK "+$"
/* A rule such as "---" or "-|-|-" looks like a row, and is known by its place between the rows. */
#define RULES_BETWEEN_ROWS                                                                         \
    "^\\n*(?:(" RULE_MARK "+)\\n)?(.+)\\n(" RULE_MARK "+)\\n(.+)\\n\\3\\n(.+)(?(1)\\n\\1)\\s*$"
#define DOUBLE_BARS "(?m)^ *\\|{0,2}([^|\\n]*)\\|\\|([^|\\n]+)\\|\\|([^|\\n]*)\\|{0,2} *$"
#define OUTER_BARS "(?m)^ *\\|((?:[^|\\n]*\\|){2}[^|\\n]*)\\| *$"
/* Underscores may draw the rule under a row, as in "_X_|___|_O_". */
#define UNDERLINED_ROW "(?m)^ *_([^|\\n])_\\|_([^|\\n])_\\|_([^|\\n])_ *$"
/* CELLS matches a row or a whole board that is written as a table's cells. */
#define CELL "[^][|,;\\t\\n]*"
#define BREAK "[|,;\\t]"
#define CELLS "^(" CELL BREAK "){2}((" CELL BREAK "){6})?" CELL "$"
#define EMPTY_CELL "(?<![^|,;\\t]) *+(?![^|,;\\t])"

char *drawing_fill_gaps(const char *text)
{
    g_autofree char *plain = text_substitute(text, (const Substitution[]){{"│┃║¦‖", '|'}, {0}});
    if (text_matches("^\\n*[XOxo ]{9}\\n*$", plain))
        return g_strdup(g_strdelimit(plain, " ", '.'));

    text_rewrite(&plain, EMPTY_WORD, ".");
    text_rewrite(&plain, RULES_BETWEEN_ROWS, "\\2\n\\4\n\\5");
    if (text_matches("\\S *\\n.*\\n *\\S", plain))
        text_rewrite(&plain, RULE_LINE, "");
    text_rewrite(&plain, DOUBLE_BARS, "\\1|\\2|\\3");
    text_rewrite(&plain, OUTER_BARS, "\\1");
    text_rewrite(&plain, UNDERLINED_ROW, "\\1|\\2|\\3");
    g_auto(GStrv) lines = g_strsplit(plain, "\n", -1);
    for (char **line = lines; *line != NULL; line++)
        if (text_matches(CELLS, *line))
            text_rewrite(line, EMPTY_CELL, ".");
    return g_strjoinv("\n", lines);
}
