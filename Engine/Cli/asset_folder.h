/* Checking a game's folder of assets, as opposed to a folder of frames. */
#ifndef FB_CLI_ASSET_FOLDER_H
#define FB_CLI_ASSET_FOLDER_H

#include "Cli/input_files.h"

/* Lists the problems of the files under it. False, with nothing done, if it is no folder or holds only images. */
bool fb_check_asset_folder(Inputs *inputs, const char *folder);

#endif
