/* A board that is drawn with rules and bars, or saved from a spreadsheet. */
#pragma once

/* Removes the rules, and puts a dot wherever the text shows an empty square by leaving it blank. */
char *drawing_fill_gaps(const char *text);
