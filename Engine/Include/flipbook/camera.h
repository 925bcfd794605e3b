/* Moving a scene's camera for you. scene.h has the camera itself. */
#ifndef FLIPBOOK_CAMERA_H
#define FLIPBOOK_CAMERA_H

#include "base.h"

FB_BEGIN_DECLARATIONS

/* Distances are the world's. */
typedef struct FB_FollowDef {
    FB_GameObject target; /* once it is destroyed, the camera stays where it is */
    SDL_FPoint offset;    /* from the target, of the point to keep in the middle */
    SDL_FPoint deadZone;  /* the size of a box round the middle, in which that point moves freely */
    double smoothing;     /* how many seconds it trails behind. 0: none */
    SDL_FRect bounds;     /* it shows nothing outside, and centres them if they are smaller than the view. Zero: none */
    bool glide;           /* from where the camera is now. Otherwise it cuts to the target at once */
} FB_FollowDef;

/* Moves the camera at the end of each step, after all else has moved. FB_SetCamera still zooms. NULL ends it. */
bool FB_FollowWithCamera(FB_Scene *scene, const FB_FollowDef *def);

/*
 * Shakes the picture by that distance, dying away over seconds that no time scale stretches. It does nothing while a
 * stronger shake is under way. Only drawing sees it.
 */
bool FB_ShakeCamera(FB_Scene *scene, float distance, double seconds);

FB_END_DECLARATIONS

#endif
