/* What is written on pieces that traditionally carry kanji. Like the language, it is a preference
 * of the whole process, so boards, thumbnails and exports all agree. Any thread may read it. */
#pragma once

#include <glib.h>

typedef enum { PIECES_KANJI, PIECES_LETTERS, PIECE_STYLES } PieceStyle;

/* As the setting and the command line write them. */
extern const char *const piece_style_ids[PIECE_STYLES];

/* Until one is chosen, it is kanji in Japanese and letters in other languages. */
PieceStyle piece_style(void);

/* Any other id, or NULL, leaves the style to the language and returns FALSE. */
gboolean piece_style_choose(const char *id);
