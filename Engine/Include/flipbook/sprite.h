/* The Sprite component: a default sprite, which shows while no animation does, a current one, and how it is drawn. */
#ifndef FLIPBOOK_SPRITE_H
#define FLIPBOOK_SPRITE_H

#include "sprite_data.h"

FB_BEGIN_DECLARATIONS

/* Adds the component or replaces its default sprite. NULL: it has none. */
bool FB_SetDefaultSprite(FB_GameObject object, const FB_SpriteData *sprite);

/* Shows this sprite, matched to the Transform's size, until an animation next changes the picture. NULL undoes it. */
bool FB_SwapSprite(FB_GameObject object, const FB_SpriteData *sprite);

/* Sets the flip; it does not toggle. It mirrors about the pivot, with hitboxes and sockets, and outlives every swap. */
bool FB_FlipSprite(FB_GameObject object, SDL_RendererFlip flip);
SDL_RendererFlip FB_GetSpriteFlip(FB_GameObject object);

/* Multiplies the colours. White, or all zero, is none; black is 0, 0, 0, 255. Alpha makes nothing transparent. */
bool FB_SetSpriteTint(FB_GameObject object, SDL_Color tint);

/* From 0, opaque, to 1. */
bool FB_SetSpriteTransparency(FB_GameObject object, float transparency);
bool FB_SetSpriteVisible(FB_GameObject object, bool visible);

/* From -128 to 127. Higher layers are drawn on top; within one, later objects are, unless it sorts by y. */
bool FB_SetSpriteLayer(FB_GameObject object, int layer);

/* Draws the sprite's shape in one colour for a time. The time scale stretches that, but a freeze does not. */
bool FB_FlashSprite(FB_GameObject object, SDL_Color color, double seconds);

/* Moves the picture, its sockets and its hitboxes, but not the collider or the place in the sort: for jumps. */
bool FB_SetSpriteOffset(FB_GameObject object, float x, float y);
SDL_FPoint FB_GetSpriteOffset(FB_GameObject object);

/*
 * Scale and turn the picture alone, about its pivot and on top of the Transform: for squash, stretch and lean. Sockets
 * follow, and what they hold turns but keeps its size. The collider, hitboxes and hurtboxes stay as they are.
 */
bool FB_SetSpriteScale(FB_GameObject object, float x, float y);
SDL_FPoint FB_GetSpriteScale(FB_GameObject object);
bool FB_SetSpriteRotation(FB_GameObject object, float degrees);
float FB_GetSpriteRotation(FB_GameObject object);

FB_END_DECLARATIONS

#endif
