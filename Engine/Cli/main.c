#include "Cli/command.h"
#include "Core/platform.h"

/* The engine logs its warnings, and they can hold names from files. */
static void print_log(void *stream, int category, SDL_LogPriority priority, const char *message)
{
    (void)category;
    (void)priority;
    fb_print_line(stream, "%s", message);
}

int main(int argc, char **argv)
{
    fb_prepare_standard_streams();
    SDL_LogSetOutputFunction(print_log, stderr);
    return (int)fb_run_command_line(argc - 1, (const char *const *)argv + 1, (Streams){ stdin, stdout, stderr });
}
