#include "puzzles/gametree/builder.h"

#include "puzzle/refusal.h"
#include "puzzles/gametree/words.h"

#include <glib/gi18n.h>

TreeBuilder builder_new(GError **error)
{
    return (TreeBuilder){.outline = outline_new(PLAYER_MAX),
                         .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .report = read_report_new(),
                         .error = error};
}

void builder_clear(TreeBuilder *builder)
{
    outline_clear(&builder->outline);
    g_hash_table_unref(builder->names);
    g_free(builder->current);
    read_report_unref(builder->report);
}

gboolean builder_take_player(TreeBuilder *builder, Player player, guint level)
{
    Player at_root = player_at_level(player, level);
    if (builder->knows_players && at_root != builder->outline.root_player)
        return puzzle_refuse(builder->error, _("MAX and MIN must take turns, level by level"));
    builder->knows_players = TRUE;
    builder->outline.root_player = at_root;
    return TRUE;
}

gboolean builder_take_label(TreeBuilder *builder, const char *word, OutlineEntry *entry)
{
    Player player = PLAYER_MAX;
    if (gametree_word_is_player(word, &player))
        return builder_take_player(builder, player, entry->level);
    if (builder->allows_any_name && !gametree_check_not_chance(word, NULL))
        read_report_warn(builder->report, _("“%s” is read as a node’s name, not as a function"),
                         refusal_excerpt(word).text);
    if (!(builder->allows_any_name || gametree_check_not_chance(word, builder->error)) ||
        !gametree_check_name(word, builder->error))
        return FALSE;
    if (entry->name != NULL)
        return puzzle_refuse(builder->error, _("One node has two names, “%s” and “%s”"),
                             entry->name, word);
    if (g_hash_table_contains(builder->names, word))
        return gametree_refuse_duplicate(word, builder->error);
    entry->name = g_strdup(word);
    return g_hash_table_add(builder->names, (char *)entry->name);
}

gboolean builder_take_function(TreeBuilder *builder, const char *word, OutlineEntry *entry)
{
    if (builder->knows_players && entry->level > 0 && !gametree_word_is_player(word, &(Player){0}))
        read_report_warn(builder->report, _("“%s” is read as a node’s name, not as a function"),
                         refusal_excerpt(word).text);
    return builder_take_label(builder, word, entry);
}

gboolean builder_add_leaf(TreeBuilder *builder, const char *word, OutlineEntry entry)
{
    return gametree_check_not_chance(word, builder->error) &&
           gametree_read_value(word, &entry.value, builder->error) &&
           outline_append(&builder->outline, entry, builder->error);
}

gboolean builder_refuse_empty_list(const TreeBuilder *builder)
{
    return puzzle_refuse(builder->error, _("This list is empty; give it a value or remove it"));
}

gboolean builder_refuse_semicolon(const TreeBuilder *builder)
{
    return puzzle_refuse(
        builder->error,
        _("A semicolon could mean several things; write a tree as in [[3, 1.5], [2, 4]]"));
}

gboolean builder_refuse_split_number(const TreeBuilder *builder)
{
    return puzzle_refuse(builder->error,
                         _("A comma separates leaves; write numbers as in 1000 or 0.05"));
}
