/* The pool has a playback's true frame and time, so it is read before each use, and written after each change. */
#include "Scene/Components/animation_component.h"

#include "Animation/Playback/explain.h"
#include "Animation/Saving/saved_state.h"
#include "Animation/Set/set.h"
#include "Scene/Components/animation_step.h"
#include "Scene/Objects/family.h"
#include "Scene/Objects/object_lists.h"

enum { REMARKS_CAPACITY = 192 };

const FB_ComponentType FB_AnimationComponent = { .name = "Animation" };

void fb_commit_playback(Object *object)
{
    Playback *playback = &object->animation.playback;
    AnimationPool *pool = object->animation.pool;
    uint32_t place = object->animation.place;
    if (playback->pictureChanged)
        object->sprite.showsSwapped = playback->pictureChanged = false;

    bool poolHasSpeed = playback->speed == 1 && !pool->scaled;
    if (!poolHasSpeed)
        poolHasSpeed = fb_set_pool_speed(pool, place, playback->speed);
    bool runs = playback->status == FB_STATUS_PLAYING && !playback->halted;
    bool attended = playback->freeze || fb_is_blending(playback) || (runs && playback->head.clip->motion);
    uint32_t watched = STEP_ASKS_ROUTE | STEP_HAS_EFFECTS;
    if (object->hearsAnimation)
        watched |= STEP_ENDS_CYCLE | STEP_HAS_EVENTS;
    if (fb_queue_length(playback) || playback->compiled->graph || playback->playsOnce)
        watched |= STEP_ENDS_CYCLE;
    if (attended || playback->backwards || object->sprite.showsSwapped || !poolHasSpeed ||
        playback->compiled != pool->compiled)
        watched |= STEP_ANY;
    pool->cursors[place] = playback->head.step | watched;

    pool->timeLeft[place] = runs ? playback->head.timeLeft : PARKED;
    if (attended)
        pool->timeLeft[place] = ATTENDED;

    if (playback->compiled->graph)
        fb_enlist(object, LIST_GRAPH);
    if (playback->extras && playback->extras->hitboxes.count)
        fb_enlist(object, LIST_HITBOX);
    fb_mark_children_stale(object);
}

void fb_catch_up_object(Object *object)
{
    PlaybackHost host = fb_host_of(object);
    Playback *playback = fb_shown_playback(object);
    if (object->life == LIFE_ALIVE && !fb_catch_up(playback, &host))
        object->scene->ranOutOfMemory = true;
    fb_commit_playback(object);
}

size_t fb_explain_object(Object *object, Playback *playback, char *text, size_t capacity)
{
    char remarks[REMARKS_CAPACITY];
    TextBuffer buffer = fb_text_buffer(remarks, sizeof remarks);
    if (object->sprite.showsSwapped)
        fb_append(&buffer, ", under a swapped sprite");
    SpriteShape shape = fb_sprite_shape(object);
    if (shape.scale.x != 1 || shape.scale.y != 1 || shape.rotation != 0)
        fb_append(&buffer, "\npicture: scale %g, %g, rotation %g", shape.scale.x, shape.scale.y, shape.rotation);
    if (playback->head.clip && playback->head.clip->hurtboxCount && !object->usesHurtboxes)
        fb_append(&buffer, "\nits hurtboxes are not tested: it has no collider with useHurtboxes");
    PlaybackHost host = fb_host_of(object);
    return fb_explain(playback, &host, remarks, text, capacity);
}

/* The set's own, or else an empty one; with room for one more. */
static AnimationPool *prepare_pool(FB_Scene *scene, const FB_AnimationSet *set)
{
    SceneAnimations *animations = fb_scene_animations(scene);
    AnimationPool *chosen = NULL;
    for (int i = animations->pools.count - 1; i >= 0 && !(chosen && chosen->count); i--) {
        AnimationPool *pool = animations->pools.items[i];
        if (!pool->count || pool->compiled->set == set)
            chosen = pool;
    }
    if (!chosen && ARRAY_RESERVE(animations->pools, animations->pools.count + 1)) {
        chosen = NEW(AnimationPool);
        if (chosen)
            animations->pools.items[animations->pools.count++] = chosen;
    }
    return chosen && fb_make_room_in_pool(chosen) ? chosen : NULL;
}

static void join_pool(Object *object, AnimationPool *pool)
{
    if (!pool->count)
        pool->compiled = fb_retain_compiled_set(object->animation.playback.compiled);
    object->animation.pool = pool;
    object->animation.place = (uint32_t)pool->count;
    pool->slots[pool->count++] = object->slot;
}

static void leave_pool(Object *object)
{
    AnimationPool *pool = object->animation.pool;
    if (!pool)
        return;
    uint32_t place = object->animation.place;
    fb_remove_from_pool(pool, place);
    fb_object_at(&object->scene->objects, pool->slots[place])->animation.place = place;
    object->animation.pool = NULL;
}

bool fb_give_animations(Object *object, FB_AnimationSet *set, const char *first)
{
    Playback *playback = object->builtIns & HAS_ANIMATION ? fb_current_playback(object) : &object->animation.playback;

    /* A mistake added to a class's set while it is in use holds back that change, not the making of more objects. */
    bool isInUseByClass = set->compiled && object->classInfo && object->classInfo->animations == set;
    CompiledSet *compiled = isInUseByClass ? fb_latest_compiled_set(set) : fb_checked_compiled_set(set);
    if (!compiled)
        return false;
    const Clip *clip = first ? fb_require_clip(&(Playback){ .compiled = compiled }, first) : NULL;
    if (first && !clip)
        return false;
    AnimationPool *pool = prepare_pool(object->scene, set);
    PlaybackHost host = fb_host_of(object);
    if (!pool || !fb_assign_set(playback, &host, compiled, clip))
        return false;
    leave_pool(object);
    join_pool(object, pool);
    object->builtIns |= HAS_ANIMATION | HAS_SPRITE;
    fb_commit_playback(object);
    return true;
}

static bool set_up(Object *object, const FB_GameObjectDef *def)
{
    object->animation.playback = NEW_PLAYBACK;
    FB_AnimationSet *set = def->animationSet || !object->classInfo ? def->animationSet : object->classInfo->animations;
    if (set)
        return fb_give_animations(object, set, def->animation);
    return !def->animation || FAIL("it has no animations to play \"%s\" from", def->animation);
}

void fb_free_animation_layers(Object *object)
{
    ObjectExtras *extras = object->extras;
    if (!extras || !extras->layers)
        return;
    for (int i = 0; i < extras->layerCount; i++)
        fb_release_set(extras->layers[i].animationSet);
    fb_heap_free(&object->scene->heap, extras->layers);
    extras->layers = NULL;
    extras->layerCount = 0;
}

static void remove_animation(Object *object)
{
    PlaybackHost host = fb_host_of(object);
    fb_assign_set(fb_current_playback(object), &host, NULL, NULL);
    leave_pool(object);
    object->builtIns &= (uint8_t)~HAS_ANIMATION;
    object->sprite.showsSwapped = false;
    fb_free_animation_layers(object);
    fb_mark_children_stale(object);
}

static void review_listeners(Object *object)
{
    if (!(object->builtIns & HAS_ANIMATION))
        return;
    fb_shown_playback(object);
    fb_commit_playback(object);
}

/* Ends its open ranges, and reports nothing else. */
static void silence(Object *object)
{
    if (!(object->builtIns & HAS_ANIMATION))
        return;
    Playback *playback = fb_shown_playback(object);
    PlaybackHost host = fb_host_of(object);
    if (fb_is_active(playback)) {
        fb_end_ranges(playback, &host, NO_FRAME);
        playback->status = FB_STATUS_STOPPED;
    }
    fb_commit_playback(object);
}

static void free_animation(Object *object)
{
    /* One that could not be made whole has just raised the last events in the queue, and nobody is to hear them. */
    EventQueue *queue = fb_scene_events(object->scene);
    for (int i = queue->events.count - 1; object->life == LIFE_ALIVE && i >= queue->delivered; i--) {
        if (fb_peek_object(queue->events.items[i].event.object) != object)
            break;
        queue->events.items[i].withdrawn = true;
    }
    leave_pool(object);
    fb_free_playback(&object->animation.playback);
    fb_free_animation_layers(object);
}

static void transfer(Archive *archive, FB_Scene *scene)
{
    SceneAnimations *animations = fb_scene_animations(scene);
    fb_transfer_event_queue(archive, &animations->events);
    int poolCount = animations->pools.count;
    TRANSFER(archive, poolCount);
    for (int i = 0; i < poolCount; i++)
        fb_transfer_pool(archive, animations->pools.items[i]);

    /* These were first used after the save. */
    for (int i = poolCount; i < animations->pools.count; i++)
        fb_forget_pool(animations->pools.items[i]);
}

void fb_list_played_sets(const FB_Scene *scene, HeldAssets *held)
{
    const SceneAnimations *animations = fb_scene_animations(scene);
    for (int i = 0; i < animations->pools.count; i++)
        fb_list_held(held, HELD_COMPILED_SET, animations->pools.items[i]->compiled);
}

static void list_held_assets(FB_Scene *scene, HeldAssets *held)
{
    const SceneAnimations *animations = fb_scene_animations(scene);
    for (int i = 0; i < animations->pools.count; i++) {
        const AnimationPool *pool = animations->pools.items[i];
        fb_list_held(held, HELD_COMPILED_SET, pool->compiled);
        for (int place = 0; place < pool->count; place++) {
            const Object *object = fb_object_at(&scene->objects, pool->slots[place]);
            fb_list_held(held, HELD_COMPILED_SET, object->animation.playback.compiled);
            for (int layer = 0; object->extras && layer < object->extras->layerCount; layer++)
                fb_list_held(held, HELD_SET, object->extras->layers[layer].animationSet);
        }
    }
    for (int i = 0; i < animations->events.events.count; i++)
        fb_list_held(held, HELD_COMPILED_SET, animations->events.events.items[i].compiled);
}

static void describe(Object *object, const char *subject, TextBuffer *text)
{
    if (!(object->builtIns & HAS_ANIMATION))
        return;
    const Playback *playback = fb_shown_playback(object);
    FB_PlaybackInfo info = fb_playback_info(playback);
    fb_append(text, "%s: animation \"%s\", frame %d with %.7f s left, status %d\n", subject,
              info.animation ? info.animation : "", info.frame, info.frameTimeLeft, (int)info.status);

    size_t size = fb_save_playback(playback, 0, NULL, 0);
    void *bytes = fb_allocate(size, 1);
    if (bytes && fb_save_playback(playback, 0, bytes, size))
        fb_append(text, "%s: speed, freeze, facing, queue, hitboxes and graph %llx\n", subject,
                  (unsigned long long)fb_hash_bytes(bytes, size));
    SDL_free(bytes);
}

static void free_scene(FB_Scene *scene)
{
    SceneAnimations *animations = fb_scene_animations(scene);
    for (int i = 0; i < animations->pools.count; i++)
        fb_destroy_pool(animations->pools.items[i]);
    ARRAY_FREE(animations->pools);
    fb_free_event_queue(&animations->events);
    fb_free_frame_moves(&animations->moves);
}

const BuiltIn fb_built_in_animation = {
    .type = &FB_AnimationComponent,
    .addedBy = "FB_SetAnimationSet",
    .stateSize = sizeof(SceneAnimations),
    .SetUp = set_up,
    .ReviewListeners = review_listeners,
    .Doom = silence,
    .FreeObject = free_animation,
    .DescribeObject = describe,
    .Remove = remove_animation,
    .Step = { [BEFORE_UPDATES] = fb_advance_animations, [AFTER_UPDATES] = fb_step_graphs },
    .CatchUp = fb_catch_up_animations,
    .FreeScene = free_scene,
    .Transfer = transfer,
    .ListHeldAssets = list_held_assets,
};
