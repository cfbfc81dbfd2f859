#pragma once

/* Sets the locale and finds the catalogue: beside the program in a build folder, or installed. */
void translation_init(void);
