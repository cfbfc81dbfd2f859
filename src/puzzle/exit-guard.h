/* Lets one thread end the process while others are at work, without leaving a child process or a
 * temporary file behind. */
#pragma once

/* Work that has such things holds the guard. It must be brief, or end once it is cancelled. */
void exit_guard_hold(void);
void exit_guard_release(void);

/* Waits until no thread holds the guard, and blocks any that asks for it later. */
void exit_guard_close(void);
