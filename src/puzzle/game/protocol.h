/* A text protocol through which other programs use a game's engine. */
#pragma once

typedef struct {
    const char *command; /* The command of edagari-cli that speaks it. */
    const char *summary; /* Untranslated. */
    /* Answers standard input on standard output, until the input ends or says to quit. */
    void (*serve)(void);
} Protocol;
