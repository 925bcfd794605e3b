/*
 * The Animation component: plays a set's animations on an object by swapping its current sprite. The active scene's
 * animations advance by themselves.
 *
 * Blocking: an active animation can name others that may not interrupt it. A refused request changes nothing, is cheap,
 * and leaves its reason in FB_GetError.
 */
#ifndef FLIPBOOK_ANIMATION_H
#define FLIPBOOK_ANIMATION_H

#include "playback.h"

FB_BEGIN_DECLARATIONS

/* Adds the component or replaces its set, keeping speed and facing. The default animation starts. */
bool FB_SetAnimationSet(FB_GameObject object, FB_AnimationSet *set);
FB_AnimationSet *FB_GetAnimationSet(FB_GameObject object);

/* Starts the animation from its first frame and empties the queue. False if it is blocked or unknown. */
bool FB_PlayAnimation(FB_GameObject object, const char *name);

/* The one to call in every step: as FB_PlayAnimation, but false if it is playing already or held on its last frame. */
bool FB_TryPlayAnimation(FB_GameObject object, const char *name);

/* As FB_PlayAnimation, but never blocked. */
bool FB_ForceAnimation(FB_GameObject object, const char *name);

/* Plays it when the active animation finishes or its cycle ends; at once if there is none. At most 64 can wait. */
bool FB_QueueAnimation(FB_GameObject object, const char *name);

/* As FB_TryPlayAnimation, but keeps frame, time and queue: from walk to walk-and-shoot without a stumble. */
bool FB_PlayAnimationInSync(FB_GameObject object, const char *name);

/* Any of the five above, by id, for hot loops. */
bool FB_RequestAnimation(FB_GameObject object, FB_Request request, FB_AnimationId id);

/*
 * Goes back to the default animation or sprite. Given a name, it does so only if that is the current animation, and is
 * true either way.
 */
bool FB_StopAnimation(FB_GameObject object, const char *name);

bool FB_PauseAnimation(FB_GameObject object);
bool FB_ResumeAnimation(FB_GameObject object);

/* Shows a frame of the current animation, with its full time ahead. Ranges begin and end; points do not fire. */
bool FB_SeekAnimation(FB_GameObject object, int frame);

/* Likewise, to a time from 0 to the animation's length, as FB_PlaybackInfo has them. A loop takes any time. */
bool FB_SeekAnimationTime(FB_GameObject object, double seconds);

/*
 * Keeps a crowd out of step: forces the animation on each object, or with NULL its current one, from a time drawn with
 * FB_Random. That frame's points do not fire. If one of them cannot, none does.
 */
bool FB_ScatterAnimations(const FB_GameObject *objects, int count, const char *name);

/* Makes the lap of the sustained section that is playing, or is yet to come, the last. With none it does nothing. */
bool FB_ReleaseAnimationSustain(FB_GameObject object);

/* Scales every animation that this object plays. 0 holds it still, and a negative speed plays it backwards. */
bool FB_SetAnimationSpeed(FB_GameObject object, double speed);

/* Hit-stop: this much of the coming steps' time passes the animation by. It replaces any freeze that is left. */
bool FB_FreezeAnimation(FB_GameObject object, double seconds);

/* Chooses among the animations' variants, keeping frame and time. FB_FACING_NONE changes nothing. */
bool FB_SetFacing(FB_GameObject object, FB_Facing facing);

/* Replaces the sets that are drawn with this object's own. */
bool FB_SetAnimationLayers(FB_GameObject object, const FB_AnimationLayer *layers, int count);

/* Whether it has started and has not yet finished or been stopped, so a paused one counts. NULL: any animation. */
bool FB_IsAnimationPlaying(FB_GameObject object, const char *name);

/* The current animation and its frame: NULL and -1 while there is none. */
const char *FB_GetAnimationName(FB_GameObject object);
int FB_GetAnimationFrame(FB_GameObject object);
FB_PlaybackInfo FB_GetAnimationInfo(FB_GameObject object);

bool FB_IsAnimationRangeOpen(FB_GameObject object, const char *type);

/* The live hitboxes, in the world. Returns how many there are, and fills in as many as fit. */
int FB_GetHitboxes(FB_GameObject object, FB_Hitbox *hitboxes, int capacity);

/* Likewise the current frame's hurtboxes, whether or not the object uses them. */
int FB_GetHurtboxes(FB_GameObject object, FB_Hitbox *hurtboxes, int capacity);

/* The state graph's parameters. A bool or a trigger is 0 or 1. A string's text lasts until the next step or change. */
bool FB_SetAnimationParameter(FB_GameObject object, const char *name, double value);
bool FB_SetAnimationParameterText(FB_GameObject object, const char *name, const char *text);
double FB_GetAnimationParameter(FB_GameObject object, const char *name);
const char *FB_GetAnimationParameterText(FB_GameObject object, const char *name);

/* False if `switchesTo` lacks the state or its animation is blocked. Asking for the current one is no change. */
bool FB_SwitchGraphState(FB_GameObject object, const char *state);
bool FB_CanSwitchGraphState(FB_GameObject object, const char *state);

/*
 * Answers "why is this not playing?" in lines of text: animation, frame, queue, graph state, parameters, what each
 * transition waits for, and the latest refusal. From the first call on, the object also keeps its latest requests.
 * Returns the whole text's length, as snprintf does.
 */
size_t FB_ExplainAnimation(FB_GameObject object, char *text, size_t capacity);

/*
 * The whole animation state as portable bytes, for rollback and saved games. Returns their number, or 0 if they do not
 * fit; with NULL for `bytes` it only counts. Events that wait are no part of it, so save and restore between steps, or
 * both at the start of the scene's Update. Restoring reports no event, drops those that wait, and refuses bytes that
 * are damaged or that belong to another set.
 */
size_t FB_SaveAnimationState(FB_GameObject object, void *bytes, size_t capacity);
bool FB_RestoreAnimationState(FB_GameObject object, const void *bytes, size_t size);

FB_END_DECLARATIONS

#endif
