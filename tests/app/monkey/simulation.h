/* Removes everything that would make two runs of one seed differ.
 *
 * The whole process reads a simulated clock, so the timers, frames and animations of both Edagari
 * and GTK, and the time limits of searches, advance only when the test says so. Worker threads run
 * one at a time, and only while the main thread waits for them. Whenever WAIT_UNTIL would sleep,
 * one frame's time passes and each worker has a short turn. */
#pragma once

#include <glib.h>

/* Call it once, after GTK is initialised. */
void simulation_start(void);

/* Timers that become due fire when the main loop next runs. */
void simulation_pass_time(double seconds);

/* Gives each worker a turn, oldest first. A search pauses after that many polls, each of which is
 * about a thousand expansions. Other work runs to its end. The results wait for the main loop. */
void simulation_run_workers(guint polls);

/* Whether a file has yet to be read or written, or a graph to be imported or laid out. */
gboolean simulation_has_tasks(void);

/* Writes a file as another program would. It gets a later time than any file before it. */
void simulation_write_file(const char *path, const char *text);
