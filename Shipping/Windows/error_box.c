/* A program with no console would fail unseen. The linker's --wrap puts this between SDL's start-up and the game. */
#include <flipbook/base.h>

int __real_SDL_main(int argc, char *argv[]);

int __wrap_SDL_main(int argc, char *argv[])
{
    int status = __real_SDL_main(argc, argv);
    if (status != 0 && *FB_GetError())
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game has stopped", FB_GetError(), NULL);
    return status;
}
