#include "Animation/animator.h"

#include "Animation/Playback/explain.h"
#include "Animation/Playback/graph_player.h"
#include "Animation/Playback/hitboxes.h"
#include "Animation/Playback/pose.h"
#include "Animation/Playback/seeking.h"
#include "Animation/Saving/saved_state.h"
#include "Animation/Set/set.h"
#include "Core/random.h"

FB_Animator *FB_CreateAnimator(FB_AnimationSet *set)
{
    CompiledSet *compiled = set ? fb_checked_compiled_set(set) : NULL;
    FB_Animator *animator = compiled ? NEW(FB_Animator) : NULL;
    if (!animator)
        return NULL;
    animator->playback = NEW_PLAYBACK;
    animator->host = (PlaybackHost){ .events = { .queue = &animator->events, .animator = animator },
                                     .listens = true,
                                     .motion = &animator->motion };
    if (!fb_assign_set(&animator->playback, &animator->host, compiled, NULL) ||
        !fb_check_event_queue(&animator->events)) {
        FB_DestroyAnimator(animator);
        return NULL;
    }
    return animator;
}

/* The last callbacks are the ends of the ranges whose beginnings were delivered. */
static void end_open_ranges(FB_Animator *animator)
{
    fb_interrupt(&animator->playback, &animator->host);
    EventQueue *queue = &animator->events;
    for (int i = queue->delivered, count = queue->events.count; i < count; i++) {
        FB_AnimationEvent event = queue->events.items[i].event;
        if (!fb_should_deliver(queue, i))
            continue;
        if (event.kind != FB_ANIMATION_RANGE_END)
            fb_withdraw_event(queue, i);
        else if (event.frameEvent->Callback)
            event.frameEvent->Callback(event.object, &event);
    }
}

void FB_DestroyAnimator(FB_Animator *animator)
{
    if (!animator)
        return;
    animator->destroyed = true;
    if (animator->stepping)
        return;
    animator->stepping = true;
    end_open_ranges(animator);
    fb_free_event_queue(&animator->events);
    fb_free_playback(&animator->playback);
    SDL_free(animator);
}

bool FB_SetAnimatorUserData(FB_Animator *animator, void *userData)
{
    if (animator)
        animator->userData = userData;
    return animator != NULL;
}

void *FB_GetAnimatorUserData(FB_Animator *animator)
{
    return animator ? animator->userData : NULL;
}

Playback *fb_animator_playback(FB_Animator *animator)
{
    if (!animator || !fb_catch_up(&animator->playback, &animator->host))
        return NULL;
    return &animator->playback;
}

static bool run_callbacks(FB_Animator *animator)
{
    EventQueue *queue = &animator->events;
    for (EventRounds rounds = fb_begin_event_rounds(queue);
         !animator->destroyed && queue->delivered < queue->events.count;) {
        if (!fb_continue_event_rounds(&rounds, queue))
            return false;
        FB_AnimationEvent event = queue->events.items[queue->delivered].event;
        if (fb_should_deliver(queue, queue->delivered++) && event.frameEvent && event.frameEvent->Callback)
            event.frameEvent->Callback(event.object, &event);
    }
    return true;
}

/* The callbacks that run after a failure could overwrite its error. */
static void keep_first_error(bool ok, char error[ERROR_CAPACITY])
{
    if (!ok && !*error)
        SDL_strlcpy(error, FB_GetError(), ERROR_CAPACITY);
}

bool FB_StepAnimator(FB_Animator *animator, double dt)
{
    Ticks ticks = 0;
    Playback *playback = fb_animator_playback(animator);
    if (!playback || !fb_span_ticks("a step", dt, &ticks))
        return false;
    if (animator->stepping)
        return FAIL("an animator cannot be stepped from its own callback");

    animator->stepping = true;
    animator->motion = (MotionMeter){ .scale = fb_flip_signs(animator->flip) };
    fb_drop_delivered_events(&animator->events);
    char error[ERROR_CAPACITY];
    error[0] = '\0';
    keep_first_error(fb_advance_playback(playback, &animator->host, ticks), error);
    keep_first_error(run_callbacks(animator), error);
    fb_step_graph(playback, &animator->host);
    fb_settle_hitboxes(playback);
    keep_first_error(run_callbacks(animator), error);
    keep_first_error(fb_check_event_queue(&animator->events), error);
    animator->stepping = false;
    if (animator->destroyed)
        FB_DestroyAnimator(animator);
    return !*error || FAIL("%s", error);
}

SDL_FPoint FB_GetAnimatorMotion(FB_Animator *animator)
{
    return animator ? fb_measured_motion(&animator->motion) : (SDL_FPoint){ 0, 0 };
}

bool FB_PollAnimatorEvent(FB_Animator *animator, FB_AnimationEvent *event)
{
    return animator && fb_poll_event(&animator->events, animator->events.events.count, event);
}

static bool request_by_name(FB_Animator *animator, FB_Request request, const char *name)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_request(playback, &animator->host, request, fb_require_clip(playback, name));
}

bool FB_PlayAnimator(FB_Animator *animator, const char *name)
{
    return request_by_name(animator, FB_REQUEST_PLAY, name);
}

bool FB_TryPlayAnimator(FB_Animator *animator, const char *name)
{
    return request_by_name(animator, FB_REQUEST_TRY, name);
}

bool FB_ForceAnimator(FB_Animator *animator, const char *name)
{
    return request_by_name(animator, FB_REQUEST_FORCE, name);
}

bool FB_QueueAnimator(FB_Animator *animator, const char *name)
{
    return request_by_name(animator, FB_REQUEST_QUEUE, name);
}

bool FB_PlayAnimatorInSync(FB_Animator *animator, const char *name)
{
    return request_by_name(animator, FB_REQUEST_IN_SYNC, name);
}

bool FB_RequestAnimator(FB_Animator *animator, FB_Request request, FB_AnimationId id)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_request(playback, &animator->host, request, fb_require_clip_by_id(playback, id));
}

bool FB_StopAnimator(FB_Animator *animator, const char *name)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_stop(playback, &animator->host, name);
}

bool FB_PauseAnimator(FB_Animator *animator)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_set_paused(playback, true);
}

bool FB_ResumeAnimator(FB_Animator *animator)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_set_paused(playback, false);
}

bool FB_SeekAnimator(FB_Animator *animator, int frame)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_seek(playback, &animator->host, frame);
}

bool FB_SeekAnimatorTime(FB_Animator *animator, double seconds)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_seek_time(playback, &animator->host, seconds);
}

bool FB_ScatterAnimators(FB_Animator *const *animators, int count, const char *name, uint64_t seed)
{
    if (count != 0 && !fb_check_array("the array of animators", (const void *)animators, count))
        return false;
    for (int i = 0; i < count; i++) {
        const Playback *playback = fb_animator_playback(animators[i]);
        if (!playback || !fb_require_clip_to_scatter(playback, name))
            return false;
    }
    for (int i = 0; i < count; i++) {
        Playback *playback = &animators[i]->playback;
        fb_force_clip_at_phase(playback, &animators[i]->host, fb_require_clip_to_scatter(playback, name),
                               fb_next_random(&seed));
    }
    return true;
}

bool FB_ReleaseAnimatorSustain(FB_Animator *animator)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_release_sustain(playback);
}

bool FB_SetAnimatorSpeed(FB_Animator *animator, double speed)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_set_speed(playback, speed);
}

bool FB_FreezeAnimator(FB_Animator *animator, double seconds)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_freeze(playback, seconds);
}

bool FB_FlipAnimator(FB_Animator *animator, SDL_RendererFlip flip)
{
    if (!animator)
        return false;
    if (!fb_is_flip(flip))
        return FAIL("%d is not an SDL_RendererFlip", (int)flip);
    animator->flip = (uint8_t)flip;
    return true;
}

bool FB_SetAnimatorFacing(FB_Animator *animator, FB_Facing facing)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_set_facing(playback, facing);
}

bool FB_SetAnimatorParameter(FB_Animator *animator, const char *name, double value)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_set_parameter(playback, name, value, NULL);
}

bool FB_SetAnimatorParameterText(FB_Animator *animator, const char *name, const char *text)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_set_parameter(playback, name, 0, text ? text : "");
}

double FB_GetAnimatorParameter(FB_Animator *animator, const char *name)
{
    const ParameterValue *value = fb_get_parameter(fb_animator_playback(animator), name);
    return value ? value->number : 0;
}

const char *FB_GetAnimatorParameterText(FB_Animator *animator, const char *name)
{
    const ParameterValue *value = fb_get_parameter(fb_animator_playback(animator), name);
    return value ? value->text : NULL;
}

bool FB_SwitchAnimatorGraphState(FB_Animator *animator, const char *state)
{
    Playback *playback = fb_animator_playback(animator);
    return playback && fb_switch_state(playback, &animator->host, state);
}

bool FB_CanSwitchAnimatorGraphState(FB_Animator *animator, const char *state)
{
    const Playback *playback = fb_animator_playback(animator);
    return playback && fb_can_switch_state(playback, state);
}

FB_PlaybackInfo FB_GetAnimatorInfo(FB_Animator *animator)
{
    return fb_playback_info(fb_animator_playback(animator));
}

bool FB_IsAnimatorPlaying(FB_Animator *animator, const char *name)
{
    const Playback *playback = fb_animator_playback(animator);
    return playback && fb_is_playing(playback, name);
}

bool FB_IsAnimatorRangeOpen(FB_Animator *animator, const char *type)
{
    const Playback *playback = fb_animator_playback(animator);
    return playback && fb_is_range_open(playback, type);
}

size_t FB_ExplainAnimator(FB_Animator *animator, char *text, size_t capacity)
{
    return fb_explain(fb_animator_playback(animator), animator ? &animator->host : NULL, "", text, capacity);
}

size_t FB_SaveAnimatorState(FB_Animator *animator, void *bytes, size_t capacity)
{
    const Playback *playback = fb_animator_playback(animator);
    return playback ? fb_save_playback(playback, animator->flip, bytes, capacity) : 0;
}

bool FB_RestoreAnimatorState(FB_Animator *animator, const void *bytes, size_t size)
{
    Playback *playback = fb_animator_playback(animator);
    if (!playback || !fb_restore_playback(playback, &animator->host, &animator->flip, bytes, size))
        return false;
    animator->motion = (MotionMeter){ 0 };
    return true;
}

static const Frame *current_frame(FB_Animator *animator, unsigned *flip)
{
    const Playback *playback = fb_animator_playback(animator);
    *flip = playback ? animator->flip : 0;
    return playback ? fb_playback_frame(playback, flip) : NULL;
}

static int list_boxes(FB_Animator *animator, BoxWalker *Next, FB_Hitbox *boxes, int capacity)
{
    unsigned flip = 0;
    int count = current_frame(animator, &flip) ? fb_list_boxes(&animator->playback, Next, boxes, capacity) : 0;
    for (int i = 0; boxes && i < SDL_min(count, capacity); i++)
        boxes[i].box = fb_place_box(boxes[i].box, fb_flip_signs(flip), (SDL_FPoint){ 0, 0 });
    return count;
}

int FB_GetAnimatorHitboxes(FB_Animator *animator, FB_Hitbox *hitboxes, int capacity)
{
    return list_boxes(animator, fb_next_hitbox, hitboxes, capacity);
}

int FB_GetAnimatorHurtboxes(FB_Animator *animator, FB_Hitbox *hurtboxes, int capacity)
{
    return list_boxes(animator, fb_next_hurtbox, hurtboxes, capacity);
}

bool FB_GetAnimatorSocketOffset(FB_Animator *animator, const char *socket, SDL_FPoint *offset)
{
    unsigned flip = 0;
    if (!animator || !fb_require_socket(current_frame(animator, &flip), socket, offset))
        return false;
    *offset = fb_multiply(*offset, fb_flip_signs(flip));
    return true;
}

bool FB_GetAnimatorPicture(FB_Animator *animator, FB_Picture *picture)
{
    unsigned flip = 0;
    const Frame *current = current_frame(animator, &flip);
    if (!current || !picture)
        return animator && FAIL("%s", picture ? "there is no current animation" : "there is no place for the picture");
    SDL_FRect box = fb_place_box(fb_cutout_box(current), fb_flip_signs(flip), (SDL_FPoint){ 0, 0 });
    *picture = (FB_Picture){ .page = current->cutout.page->pixels,
                             .srcRect = current->cutout.rect,
                             .flip = (SDL_RendererFlip)flip,
                             .offset = { box.x, box.y },
                             .size = { (int)current->size.x, (int)current->size.y } };
    return true;
}
