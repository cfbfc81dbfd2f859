#pragma once

/* Where the program finds its own data: in the folder `built`, beside the program, if it runs from
 * a build folder, and else in `installed`. */
char *data_folder(const char *built, const char *installed);
