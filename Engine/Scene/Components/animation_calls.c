/* The Animation component's public calls. */
#include "Animation/Playback/hitboxes.h"
#include "Animation/Playback/requests.h"
#include "Animation/Playback/seeking.h"
#include "Animation/Saving/saved_state.h"
#include "Animation/Set/set.h"
#include "Render/sprite_drawing.h"
#include "Scene/Components/animation_component.h"
#include "Scene/Components/transform.h"

#include <flipbook/animation.h>

bool FB_SetAnimationSet(FB_GameObject object, FB_AnimationSet *set)
{
    Object *owner = fb_living_object(object, 0);
    return owner && set && (fb_give_animations(owner, set, NULL) || fb_complain(owner->scene->world));
}

/* A public call that changes the playback. */
typedef struct Call {
    Object *object;
    Playback *playback;
    PlaybackHost host;
} Call;

static inline bool begin_call(FB_GameObject handle, Call *call)
{
    call->object = fb_living_object(handle, HAS_ANIMATION);
    if (!call->object)
        return false;
    call->playback = fb_current_playback(call->object);
    call->host = fb_host_of(call->object);

    /* Only a lack of memory leaves it behind its set. */
    return !call->playback->compiled->outdated || fb_complain_about(call->object);
}

/* A refusal has changed nothing, and is an everyday answer. */
static inline bool end_request(const Call *call, bool granted)
{
    if (granted)
        fb_commit_playback(call->object);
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
    return object ? fb_current_playback(object) : NULL;
}

static inline bool request_by_name(FB_GameObject object, FB_Request request, const char *name)
{
    Call call;
    return begin_call(object, &call) &&
           end_request(&call, fb_request(call.playback, &call.host, request, fb_require_clip(call.playback, name)));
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
           end_request(&call, fb_request(call.playback, &call.host, request, fb_require_clip_by_id(call.playback, id)));
}

bool FB_StopAnimation(FB_GameObject object, const char *name)
{
    Call call;
    return begin_call(object, &call) && end_request(&call, fb_stop(call.playback, &call.host, name));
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
    return begin_call(object, &call) && end_call(&call, fb_seek(call.playback, &call.host, frame));
}

bool FB_SeekAnimationTime(FB_GameObject object, double seconds)
{
    Call call;
    return begin_call(object, &call) && end_call(&call, fb_seek_time(call.playback, &call.host, seconds));
}

bool FB_ScatterAnimations(const FB_GameObject *objects, int count, const char *name)
{
    if (count != 0 && !fb_check_array("the array of objects", objects, count))
        return false;
    Call call;
    for (int i = 0; i < count; i++)
        if (!begin_call(objects[i], &call) || !fb_require_clip_to_scatter(call.playback, name))
            return false;
    for (int i = 0; i < count && begin_call(objects[i], &call); i++) {
        fb_force_clip_at_phase(call.playback, &call.host, fb_require_clip_to_scatter(call.playback, name),
                               FB_Random(call.object->scene));
        fb_commit_playback(call.object);
    }
    return true;
}

bool FB_ReleaseAnimationSustain(FB_GameObject object)
{
    Call call;
    return begin_call(object, &call) && end_call(&call, fb_release_sustain(call.playback));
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
    return begin_call(object, &call) && end_request(&call, fb_switch_state(call.playback, &call.host, state));
}

bool FB_RestoreAnimationState(FB_GameObject object, const void *bytes, size_t size)
{
    Call call;
    if (!begin_call(object, &call))
        return false;
    if (!end_call(&call, fb_restore_playback(call.playback, &call.host, &call.object->sprite.flip, bytes, size)))
        return false;
    call.object->animation.advancedInStep = call.object->scene->state.stepCount;
    return true;
}

bool FB_SetAnimationLayers(FB_GameObject object, const FB_AnimationLayer *layers, int count)
{
    Object *owner = fb_living_object(object, HAS_ANIMATION);
    if (!owner)
        return false;
    if (!fb_check_layers(layers, count) || !fb_object_extras(owner))
        return fb_complain_about(owner);
    FB_AnimationLayer *copy = fb_heap_allocate(&owner->scene->heap, (size_t)count, sizeof *copy);
    if (!copy)
        return fb_complain_about(owner);
    for (int i = 0; i < count; i++) {
        copy[i] = layers[i];
        fb_retain_set(copy[i].animationSet);
    }
    fb_free_animation_layers(owner);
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
    return object && (object->builtIns & HAS_ANIMATION) ? &fb_current_playback(object)->head : NULL;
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

static int list_boxes(FB_GameObject object, BoxWalker *Next, FB_Hitbox *boxes, int capacity)
{
    const Playback *playback = read_playback(object);
    int count = playback ? fb_list_boxes(playback, Next, boxes, capacity) : 0;
    for (int i = 0; boxes && i < count && i < capacity; i++)
        boxes[i].box =
            fb_place_hitbox(fb_peek_object(object), playback->head.clip, fb_head_frame(&playback->head), boxes[i].box);
    return count;
}

int FB_GetHitboxes(FB_GameObject object, FB_Hitbox *hitboxes, int capacity)
{
    return list_boxes(object, fb_next_hitbox, hitboxes, capacity);
}

int FB_GetHurtboxes(FB_GameObject object, FB_Hitbox *hurtboxes, int capacity)
{
    return list_boxes(object, fb_next_hurtbox, hurtboxes, capacity);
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
    Playback *playback = read_playback(object);
    if (!playback)
        return fb_text_buffer(text, capacity).length;
    return fb_explain_object(fb_peek_object(object), playback, text, capacity);
}

size_t FB_SaveAnimationState(FB_GameObject object, void *bytes, size_t capacity)
{
    const Playback *playback = read_playback(object);
    return playback ? fb_save_playback(playback, fb_peek_object(object)->sprite.flip, bytes, capacity) : 0;
}
