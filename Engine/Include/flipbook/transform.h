/* The Transform component, which every object has: where it is, how large, and what it follows. */
#ifndef FLIPBOOK_TRANSFORM_H
#define FLIPBOOK_TRANSFORM_H

#include "base.h"

FB_BEGIN_DECLARATIONS

/* Position, scale and rotation are relative to the parent, if there is one. Setting a position ignores solids. */
bool FB_SetPosition(FB_GameObject object, float x, float y);
SDL_FPoint FB_GetPosition(FB_GameObject object);
SDL_FPoint FB_GetWorldPosition(FB_GameObject object);

/* A negative scale mirrors. */
bool FB_SetScale(FB_GameObject object, float x, float y);
SDL_FPoint FB_GetScale(FB_GameObject object);

/* Turns the picture and the children. Colliders and hitboxes stay upright. */
bool FB_SetRotation(FB_GameObject object, float degrees);
float FB_GetRotation(FB_GameObject object);

/* Every sprite is stretched to a size that is set. With 0, the default, that side is the untrimmed frame's. */
bool FB_SetSize(FB_GameObject object, float width, float height);

/* The size that was set, or else the frame's. In the world it is multiplied by the object's and its parents' scales. */
SDL_FPoint FB_GetSize(FB_GameObject object);
SDL_FPoint FB_GetWorldSize(FB_GameObject object);

/*
 * Makes the object follow another of its scene, from its own position as an offset. With a socket it follows that
 * point through the parent's frames, and takes on its flip and draw offset; where an animation lacks the socket, the
 * pivot stands in. Destroying a parent destroys its children.
 */
bool FB_Attach(FB_GameObject object, FB_GameObject parent, const char *socket);

/* Lets go, and stays where it is in the world, with only its own scale, rotation and flip. */
bool FB_Detach(FB_GameObject object);
FB_GameObject FB_GetParent(FB_GameObject object);

/* Where a socket of the current sprite is in the world. False if it has none of that name. */
bool FB_GetSocketPosition(FB_GameObject object, const char *socket, SDL_FPoint *position);

FB_END_DECLARATIONS

#endif
