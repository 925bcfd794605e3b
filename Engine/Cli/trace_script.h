/* Runs a script of requests on one animator, and prints what happens. Docs/command_line.md has the language. */
#ifndef FB_CLI_TRACE_SCRIPT_H
#define FB_CLI_TRACE_SCRIPT_H

#include <flipbook/base.h>
#include <stdio.h>

/* The script is a text file's bytes. The first line that fails ends it, with an error that begins "line N: ". */
bool fb_trace(FB_AnimationSet *set, const void *script, size_t size, FILE *out);

#endif
