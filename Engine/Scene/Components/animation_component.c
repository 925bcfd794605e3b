#include "Scene/Components/animation_component.h"

#include "Animation/Playback/explain.h"
#include "Animation/Playback/graph_player.h"
#include "Animation/Playback/hitboxes.h"
#include "Animation/Saving/saved_state.h"
#include "Animation/Set/set.h"
#include "Render/sprite_drawing.h"
#include "Scene/Components/animation_pool.h"
#include "Scene/Components/transform.h"
#include "Scene/Objects/character.h"

#include <flipbook/animation.h>

/* A mistake added to a class's set while it is in use holds back that change, not the making of more objects. */
static CompiledSet *compiled_set_to_play(const Object *object, FB_AnimationSet *set)
{
    return object->classInfo && object->classInfo->animations == set ? fb_latest_compiled_set(set)
                                                                     : fb_checked_compiled_set(set);
}

bool fb_give_animations(Object *object, FB_AnimationSet *set, const char *first)
{
    Playback *playback = object->builtIns & HAS_ANIMATION ? fb_open_playback(object) : &object->animation.playback;
    CompiledSet *compiled = compiled_set_to_play(object, set);
    const Clip *clip = compiled && first ? fb_require_clip(&(Playback){ .compiled = compiled }, first) : NULL;
    AnimationPool *pool = compiled && (clip || !first) ? fb_prepare_pool(object->scene, compiled) : NULL;
    EventSink sink = fb_sink_of(object);
    if (!pool || !fb_assign_set(playback, &sink, compiled, clip))
        return false;
    if (object->builtIns & HAS_ANIMATION)
        fb_leave_pool(object);
    fb_join_pool(object, pool);
    object->builtIns |= HAS_ANIMATION | HAS_SPRITE;
    fb_close_playback(object);
    return true;
}

static void free_layers(ObjectExtras *extras)
{
    for (int i = 0; i < extras->layerCount; i++)
        fb_release_set(extras->layers[i].animationSet);
    SDL_free(extras->layers);
    extras->layers = NULL;
    extras->layerCount = 0;
}

void fb_remove_animation(Object *object)
{
    EventSink sink = fb_sink_of(object);
    fb_assign_set(fb_open_playback(object), &sink, NULL, NULL);
    fb_leave_pool(object);
    object->builtIns &= (uint8_t)~HAS_ANIMATION;
    if (object->extras)
        free_layers(object->extras);
    fb_sockets_moved(object);
}

void fb_silence_animation(Object *object)
{
    Playback *playback = fb_peek_playback(object);
    EventSink sink = fb_sink_of(object);
    if (fb_is_active(playback)) {
        fb_end_ranges(playback, &sink, NO_FRAME);
        playback->status = FB_STATUS_STOPPED;
    }
    fb_close_playback(object);
}

void fb_free_animation(Object *object)
{
    if (object->builtIns & HAS_ANIMATION)
        fb_leave_pool(object);
    fb_free_playback(&object->animation.playback);
    if (object->extras)
        free_layers(object->extras);
}

bool FB_SetAnimationSet(FB_GameObject object, FB_AnimationSet *set)
{
    Object *owner = fb_living_object(object, 0);
    return owner && set && (fb_give_animations(owner, set, NULL) || fb_complain(owner->scene->world));
}

/* A public call that changes the playback. */
typedef struct Call {
    Object *object;
    Playback *playback;
    EventSink sink;
} Call;

/* Only a lack of memory leaves an open playback behind its set. */
static bool catch_up(const Call *call)
{
    CompiledSet *latest = call->object->animation.pool->compiled;
    bool ok = !latest->outdated && fb_migrate_playback(call->playback, &call->sink, latest);
    fb_close_playback(call->object);
    return ok || fb_complain_about(call->object);
}

static inline bool begin_call(FB_GameObject handle, Call *call)
{
    call->object = fb_living_object(handle, HAS_ANIMATION);
    if (!call->object)
        return false;
    call->playback = fb_open_playback(call->object);
    call->sink = (EventSink){ .queue = &call->object->scene->events, .object = handle };
    return !call->playback->compiled->outdated || catch_up(call);
}

/* A refusal has changed nothing, and is an everyday answer. */
static inline bool end_request(const Call *call, bool granted)
{
    if (granted)
        fb_close_playback(call->object);
    return granted;
}

static bool end_call(const Call *call, bool ok)
{
    return end_request(call, ok) || fb_complain_about(call->object);
}

/* NULL if there is none to read. */
static Playback *read_playback(FB_GameObject handle)
{
    Object *object = fb_readable_object(handle, HAS_ANIMATION);
    if (!object)
        return NULL;
    /* The tuned path leaves this from an earlier step. */
    if (object->animation.advancedInStep != object->scene->stepCount)
        object->animation.playback.finished = 0;
    return fb_open_playback(object);
}

static inline bool request_by_name(FB_GameObject object, FB_Request request, const char *name)
{
    Call call;
    return begin_call(object, &call) &&
           end_request(&call, fb_request(call.playback, &call.sink, request, fb_require_clip(call.playback, name)));
}

bool FB_PlayAnimation(FB_GameObject object, const char *name)
{
    return request_by_name(object, FB_REQUEST_PLAY, name);
}

bool FB_TryPlayAnimation(FB_GameObject object, const char *name)
{
    const Object *owner = fb_living_object(object, HAS_ANIMATION);
    return owner && !fb_refuse_as_playing(&owner->animation.playback, name) &&
           request_by_name(object, FB_REQUEST_TRY, name);
}

bool FB_ForceAnimation(FB_GameObject object, const char *name)
{
    return request_by_name(object, FB_REQUEST_FORCE, name);
}

bool FB_QueueAnimation(FB_GameObject object, const char *name)
{
    return request_by_name(object, FB_REQUEST_QUEUE, name);
}

bool FB_PlayAnimationInSync(FB_GameObject object, const char *name)
{
    return request_by_name(object, FB_REQUEST_IN_SYNC, name);
}

bool FB_RequestAnimation(FB_GameObject object, FB_Request request, FB_AnimationId id)
{
    Call call;
    return begin_call(object, &call) &&
           end_request(&call, fb_request(call.playback, &call.sink, request, fb_require_clip_by_id(call.playback, id)));
}

bool FB_StopAnimation(FB_GameObject object, const char *name)
{
    Call call;
    return begin_call(object, &call) && end_request(&call, fb_stop(call.playback, &call.sink, name));
}

bool FB_PauseAnimation(FB_GameObject object)
{
    Call call;
    return begin_call(object, &call) && end_call(&call, fb_set_paused(call.playback, true));
}

bool FB_ResumeAnimation(FB_GameObject object)
{
    Call call;
    return begin_call(object, &call) && end_call(&call, fb_set_paused(call.playback, false));
}

bool FB_SeekAnimation(FB_GameObject object, int frame)
{
    Call call;
    return begin_call(object, &call) && end_call(&call, fb_seek(call.playback, &call.sink, frame));
}

bool FB_SetAnimationSpeed(FB_GameObject object, double speed)
{
    Call call;
    return begin_call(object, &call) && end_call(&call, fb_set_speed(call.playback, speed));
}

bool FB_FreezeAnimation(FB_GameObject object, double seconds)
{
    Call call;
    return begin_call(object, &call) && end_call(&call, fb_freeze(call.playback, seconds));
}

bool FB_SetFacing(FB_GameObject object, FB_Facing facing)
{
    Call call;
    return begin_call(object, &call) && end_call(&call, fb_set_facing(call.playback, facing));
}

bool FB_SetAnimationParameter(FB_GameObject object, const char *name, double value)
{
    Call call;
    return begin_call(object, &call) && fb_set_parameter(call.playback, name, value, NULL);
}

bool FB_SetAnimationParameterText(FB_GameObject object, const char *name, const char *text)
{
    Call call;
    return begin_call(object, &call) && fb_set_parameter(call.playback, name, 0, text ? text : "");
}

bool FB_SwitchGraphState(FB_GameObject object, const char *state)
{
    Call call;
    return begin_call(object, &call) && end_request(&call, fb_switch_state(call.playback, &call.sink, state));
}

bool FB_RestoreAnimationState(FB_GameObject object, const void *bytes, size_t size)
{
    Call call;
    if (!begin_call(object, &call) || !fb_object_extras(call.object) ||
        !end_call(&call, fb_restore_playback(call.playback, &call.object->sprite.flip, bytes, size)))
        return false;
    call.object->animation.advancedInStep = call.object->scene->stepCount;

    /* Its events that still wait belong to the future that was just abandoned. */
    call.object->extras->firstEventSinceRestore = call.sink.queue->dropped + (uint64_t)call.sink.queue->events.count;
    return true;
}

bool FB_SetAnimationLayers(FB_GameObject object, const FB_AnimationLayer *layers, int count)
{
    Object *owner = fb_living_object(object, HAS_ANIMATION);
    if (!owner)
        return false;
    FB_AnimationLayer *copy =
        fb_check_layers(layers, count) && fb_object_extras(owner) ? fb_allocate((size_t)count, sizeof *copy) : NULL;
    if (!copy)
        return fb_complain_about(owner);
    for (int i = 0; i < count; i++) {
        copy[i] = layers[i];
        fb_retain_set(copy[i].animationSet);
    }
    free_layers(owner->extras);
    owner->extras->layers = copy;
    owner->extras->layerCount = count;
    return true;
}

FB_AnimationSet *FB_GetAnimationSet(FB_GameObject object)
{
    const Playback *playback = read_playback(object);
    return playback ? playback->compiled->set : NULL;
}

/* An object without the component has no current animation, which is a fair thing to ask. */
static const Playhead *read_head(FB_GameObject handle)
{
    Object *object = fb_readable_object(handle, 0);
    return object && (object->builtIns & HAS_ANIMATION) ? &fb_open_playback(object)->head : NULL;
}

bool FB_IsAnimationPlaying(FB_GameObject object, const char *name)
{
    return read_head(object) && fb_is_playing(read_playback(object), name);
}

const char *FB_GetAnimationName(FB_GameObject object)
{
    const Playhead *head = read_head(object);
    return head && head->clip ? head->clip->name : NULL;
}

int FB_GetAnimationFrame(FB_GameObject object)
{
    const Playhead *head = read_head(object);
    return head ? fb_head_frame(head) : NO_FRAME;
}

FB_PlaybackInfo FB_GetAnimationInfo(FB_GameObject object)
{
    return fb_playback_info(read_head(object) ? read_playback(object) : NULL);
}

bool FB_IsAnimationRangeOpen(FB_GameObject object, const char *type)
{
    const Playback *playback = read_playback(object);
    return playback && fb_is_range_open(playback, type);
}

SDL_FRect fb_place_hitbox(Object *object, const Clip *clip, int frame, SDL_FRect box)
{
    unsigned flip = object->sprite.flip;
    const Frame *picture = fb_faced_frame(clip, frame, object->animation.playback.facing, &flip);
    Placement place = fb_picture_placement(object, picture, flip);
    return fb_place_box(box, place.scale, place.position);
}

int FB_GetHitboxes(FB_GameObject object, FB_Hitbox *hitboxes, int capacity)
{
    const Playback *playback = read_playback(object);
    int count = playback ? fb_list_hitboxes(playback, hitboxes, capacity) : 0;
    for (int i = 0; hitboxes && i < count && i < capacity; i++)
        hitboxes[i].box = fb_place_hitbox(fb_peek_object(object), playback->head.clip, fb_head_frame(&playback->head),
                                          hitboxes[i].box);
    return count;
}

double FB_GetAnimationParameter(FB_GameObject object, const char *name)
{
    const ParameterValue *value = fb_get_parameter(read_playback(object), name);
    return value ? value->number : 0;
}

const char *FB_GetAnimationParameterText(FB_GameObject object, const char *name)
{
    const ParameterValue *value = fb_get_parameter(read_playback(object), name);
    return value ? value->text : NULL;
}

bool FB_CanSwitchGraphState(FB_GameObject object, const char *state)
{
    const Playback *playback = read_playback(object);
    return playback && fb_can_switch_state(playback, state);
}

size_t FB_ExplainAnimation(FB_GameObject object, char *text, size_t capacity)
{
    return fb_explain(read_playback(object), text, capacity);
}

size_t FB_SaveAnimationState(FB_GameObject object, void *bytes, size_t capacity)
{
    const Playback *playback = read_playback(object);
    return playback ? fb_save_playback(playback, fb_peek_object(object)->sprite.flip, bytes, capacity) : 0;
}
