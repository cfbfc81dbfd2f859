/* Clears up the temporary folders of tests. */
#pragma once

/* Deletes a file, or a folder with all that is in it. */
void remove_tree(const char *path);
