#include "hero.h"

enum { SPEED = 90 }; /* pixels a second */

static void Init(FB_GameObject self)
{
    /* The file's first animation, so that art with other names than those below still shows. */
    FB_PlayAnimation(self, FB_GetAnimationIdName(FB_GetAnimationSet(self), 1));
}

static void Update(FB_GameObject self, double dt)
{
    FB_Engine *engine = FB_GetEngine(self);
    int across = FB_IsKeyDown(engine, SDL_SCANCODE_RIGHT) - FB_IsKeyDown(engine, SDL_SCANCODE_LEFT);
    int down = FB_IsKeyDown(engine, SDL_SCANCODE_DOWN) - FB_IsKeyDown(engine, SDL_SCANCODE_UP);

    SDL_FPoint at = FB_GetPosition(self); /* of the art's pivot: the feet in hero.json, but the middle by default */
    at.x += (float)(across * SPEED * dt);
    at.y += (float)(down * SPEED * dt);
    FB_SetPosition(self, SDL_clamp(at.x, MARGIN, SCREEN_WIDTH - MARGIN), SDL_clamp(at.y, HORIZON, SCREEN_HEIGHT));
    if (across)
        FB_FlipSprite(self, across < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);

    if (FB_WasKeyPressed(engine, SDL_SCANCODE_SPACE))
        FB_PlayAnimation(self, "jump");
    if (!FB_IsAnimationPlaying(self, "jump"))
        FB_TryPlayAnimation(self, across || down ? "run" : "idle");
}

/* In most artists' files everything loops, and a jump should end. */
static void OnAnimationEvent(FB_GameObject self, const FB_AnimationEvent *event)
{
    if (event->kind == FB_ANIMATION_LOOPED && SDL_strcmp(event->animation, "jump") == 0)
        FB_StopAnimation(self, "jump");
}

const FB_CharacterClass Hero = {
    .name = "Hero",
    .animationFile = "hero.json", /* Your own art goes here. README.md has the kinds, and how to scale them. */
    .Init = Init,
    .Update = Update,
    .OnAnimationEvent = OnAnimationEvent,
};
