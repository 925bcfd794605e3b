/*
 * Animation without an engine. A game with its own entities keeps an animator in each, steps it, reads its events, and
 * asks for the frame or has it drawn. The Animation component runs on the same code, so animation.h explains the calls
 * of like name.
 */
#ifndef FLIPBOOK_ANIMATOR_H
#define FLIPBOOK_ANIMATOR_H

#include "playback.h"

FB_BEGIN_DECLARATIONS

/* Checks the set, and starts its default animation. */
FB_Animator *FB_CreateAnimator(FB_AnimationSet *set);

/* Ends the open ranges, for their callbacks. A callback may call it. */
void FB_DestroyAnimator(FB_Animator *animator);

/* For a frame event's callback to find its entity, through `event->animator`. */
bool FB_SetAnimatorUserData(FB_Animator *animator, void *userData);
void *FB_GetAnimatorUserData(FB_Animator *animator);

/*
 * Advances, calls the callbacks of the frame events raised since the last step, with a null object, and lets the graph
 * take a transition.
 */
bool FB_StepAnimator(FB_Animator *animator, double dt);

/* How far the frames' motion went in the latest step, with flip and facing applied: move the entity by it. */
SDL_FPoint FB_GetAnimatorMotion(FB_Animator *animator);

/* The next unread event, a request's included. Read them after each step: the next one drops those that are left. */
bool FB_PollAnimatorEvent(FB_Animator *animator, FB_AnimationEvent *event);

bool FB_PlayAnimator(FB_Animator *animator, const char *name);
bool FB_TryPlayAnimator(FB_Animator *animator, const char *name);
bool FB_ForceAnimator(FB_Animator *animator, const char *name);
bool FB_QueueAnimator(FB_Animator *animator, const char *name);
bool FB_PlayAnimatorInSync(FB_Animator *animator, const char *name);
bool FB_RequestAnimator(FB_Animator *animator, FB_Request request, FB_AnimationId id);
bool FB_StopAnimator(FB_Animator *animator, const char *name);
bool FB_PauseAnimator(FB_Animator *animator);
bool FB_ResumeAnimator(FB_Animator *animator);
bool FB_SeekAnimator(FB_Animator *animator, int frame);
bool FB_SeekAnimatorTime(FB_Animator *animator, double seconds);
bool FB_ReleaseAnimatorSustain(FB_Animator *animator);
bool FB_SetAnimatorSpeed(FB_Animator *animator, double speed);
bool FB_FreezeAnimator(FB_Animator *animator, double seconds);
bool FB_FlipAnimator(FB_Animator *animator, SDL_RendererFlip flip);
bool FB_SetAnimatorFacing(FB_Animator *animator, FB_Facing facing);

/* The same seed gives the same times. */
bool FB_ScatterAnimators(FB_Animator *const *animators, int count, const char *name, uint64_t seed);

bool FB_SetAnimatorParameter(FB_Animator *animator, const char *name, double value);
bool FB_SetAnimatorParameterText(FB_Animator *animator, const char *name, const char *text);
double FB_GetAnimatorParameter(FB_Animator *animator, const char *name);
const char *FB_GetAnimatorParameterText(FB_Animator *animator, const char *name);
bool FB_SwitchAnimatorGraphState(FB_Animator *animator, const char *state);
bool FB_CanSwitchAnimatorGraphState(FB_Animator *animator, const char *state);

bool FB_IsAnimatorPlaying(FB_Animator *animator, const char *name);
FB_PlaybackInfo FB_GetAnimatorInfo(FB_Animator *animator);
bool FB_IsAnimatorRangeOpen(FB_Animator *animator, const char *type);
size_t FB_ExplainAnimator(FB_Animator *animator, char *text, size_t capacity);
size_t FB_SaveAnimatorState(FB_Animator *animator, void *bytes, size_t capacity);
bool FB_RestoreAnimatorState(FB_Animator *animator, const void *bytes, size_t size);

/* Boxes and sockets are measured from the pivot, with flip and facing applied. */
int FB_GetAnimatorHitboxes(FB_Animator *animator, FB_Hitbox *hitboxes, int capacity);
int FB_GetAnimatorHurtboxes(FB_Animator *animator, FB_Hitbox *hurtboxes, int capacity);
bool FB_GetAnimatorSocketOffset(FB_Animator *animator, const char *socket, SDL_FPoint *offset);

/* The picture to draw, for a game that does its own drawing. */
typedef struct FB_Picture {
    SDL_Surface *page;     /* RGBA32, the set's. Adding to the set can add pixels; a reload can free it */
    SDL_Rect srcRect;      /* within the page, upright */
    SDL_RendererFlip flip; /* to draw it with */
    SDL_FPoint offset;     /* of the drawn rectangle's top-left corner from the pivot, flip applied */
    SDL_Point size;        /* untrimmed */
} FB_Picture;

/* False while there is no current animation. */
bool FB_GetAnimatorPicture(FB_Animator *animator, FB_Picture *picture);

/* A painter draws animators on one renderer, and keeps their textures. Destroy it before the renderer. */
typedef struct FB_Painter FB_Painter;

typedef struct FB_DrawDef {
    SDL_FPoint position; /* of the pivot */
    SDL_FPoint scale;    /* a 0 is 1 */
    float rotation;
    SDL_Color tint;     /* zero: none */
    float transparency; /* from 0, opaque, to 1 */
    const FB_AnimationLayer *layers;
    int layerCount;
} FB_DrawDef;

FB_Painter *FB_CreatePainter(SDL_Renderer *renderer);
void FB_DestroyPainter(FB_Painter *painter);

/* Drops the textures, to be made again as needed. Call it on SDL_RENDER_DEVICE_RESET. */
void FB_ResetPainter(FB_Painter *painter);

/* Draws the current frame, with any cross-fade and blend mode. */
bool FB_DrawAnimator(FB_Painter *painter, FB_Animator *animator, const FB_DrawDef *def);

FB_END_DECLARATIONS

#endif
