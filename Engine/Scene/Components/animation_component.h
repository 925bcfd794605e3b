/* The Animation component, as the rest of a scene sees it. Its public calls are in animation_calls.c. */
#ifndef FB_SCENE_COMPONENTS_ANIMATION_COMPONENT_H
#define FB_SCENE_COMPONENTS_ANIMATION_COMPONENT_H

#include "Animation/Playback/graph_player.h"
#include "Animation/Playback/pose.h"
#include "Scene/Components/animation_pool.h"
#include "Scene/Components/frame_moves.h"
#include "Scene/Objects/handles.h"

typedef struct SceneAnimations {
    ARRAY(AnimationPool *) pools;
    EventQueue events;
    FrameMoves moves;
} SceneAnimations;

static inline SceneAnimations *fb_scene_animations(const FB_Scene *scene)
{
    return scene->builtIns[BUILT_IN_ANIMATION];
}

static inline EventQueue *fb_scene_events(const FB_Scene *scene)
{
    return &fb_scene_animations(scene)->events;
}

static inline PlaybackHost fb_host_of(const Object *object)
{
    return (PlaybackHost){ .events = { .queue = fb_scene_events(object->scene), .object = fb_handle_of(object) },
                           .heap = &object->scene->heap,
                           .listens = object->hearsAnimation,
                           .hasOwnPicture = object->sprite.defaultSprite != NULL,
                           .skipsDefault = object->extras && object->extras->goesWhenFinished };
}

/* Starts the `first` animation, or with NULL the default one. */
bool fb_give_animations(Object *object, FB_AnimationSet *set, const char *first);
void fb_free_animation_layers(Object *object);

/* The rest need an object that has the component. */

/* As it is now, even if its set has changed: for drawing, which must change nothing. */
static inline Playback *fb_shown_playback(Object *object)
{
    Animation *animation = &object->animation;
    Ticks timeLeft = animation->pool->timeLeft[animation->place];
    animation->playback.head.step = animation->pool->cursors[animation->place] & STEP_NUMBER;
    if (timeLeft != PARKED && timeLeft != ATTENDED)
        animation->playback.head.timeLeft = timeLeft;

    /* The tuned path leaves this from an earlier step. */
    if (animation->playback.finished && animation->advancedInStep != object->scene->state.stepCount)
        animation->playback.finished = 0;
    return &animation->playback;
}

void fb_catch_up_object(Object *object);

/* Caught up with its set, unless memory ran out. After changing it, call fb_commit_playback. */
static inline Playback *fb_current_playback(Object *object)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): an object with the component has a set */
    if (object->animation.playback.compiled->outdated)
        fb_catch_up_object(object);
    return fb_shown_playback(object);
}

void fb_commit_playback(Object *object);

/* These two are true of any object, and quick. */
static inline bool fb_shows_animation(const Object *object)
{
    return object->animation.playback.head.clip && !object->sprite.showsSwapped;
}

static inline bool fb_is_object_blending(const Object *object)
{
    const Playback *playback = &object->animation.playback;
    return playback->extras && playback->compiled && (fb_is_blending(playback) || fb_state_blends(playback));
}

/* For one that shows an animation. `flip` takes on the facing's mirroring. */
static inline const Frame *fb_animation_frame(const Object *object, unsigned *flip)
{
    const Animation *animation = &object->animation;
    const Clip *clip = animation->playback.head.clip;
    int frame = fb_step_frame(clip, animation->pool->cursors[animation->place] & STEP_NUMBER);
    return fb_faced_frame(clip, frame, animation->playback.facing, flip);
}

/* Whether that frame lasts as long as the sets that fb_list_played_sets gives. */
static inline bool fb_plays_listed_set(const Object *object)
{
    return object->animation.playback.compiled == object->animation.pool->compiled;
}

void fb_list_played_sets(const FB_Scene *scene, HeldAssets *held);

/* As FB_ExplainAnimation. */
size_t fb_explain_object(Object *object, Playback *playback, char *text, size_t capacity);

#endif
