/* Copies the template of a game into a folder: all of it, or nothing. */
#ifndef FB_CLI_NEW_GAME_H
#define FB_CLI_NEW_GAME_H

#include <flipbook/base.h>

/*
 * `folder` is a joined path, empty or missing. It gets what is in two folders of `templates`: Common, and `name`.
 * `pkgConfigFolder` is noted there, for the Makefile to use.
 */
bool fb_write_new_game(const char *folder, const char *templates, const char *name, const char *pkgConfigFolder);

#endif
