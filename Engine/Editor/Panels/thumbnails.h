/* Small pictures of frames. */
#ifndef FB_EDITOR_PANELS_THUMBNAILS_H
#define FB_EDITOR_PANELS_THUMBNAILS_H

#include "Animation/Set/clip.h"
#include "Editor/editor.h"

/* A whole number, where the thing fits at all. */
float fb_fitting_scale(SDL_FPoint size, SDL_FPoint room);

/* One frame, placed so that all the clip's would fit the room, and stand as they do in play. */
void fb_draw_thumbnail(Editor *editor, const Clip *clip, FB_Facing facing, int frame, SDL_FRect room);

#endif
