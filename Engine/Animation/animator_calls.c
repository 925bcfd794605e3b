/* The animator's twins of the Animation component's calls. Each passes to the playback, which has the rules. */
#include "Animation/animator.h"

#include "Animation/Playback/explain.h"
#include "Animation/Playback/graph_player.h"
#include "Animation/Playback/seeking.h"
#include "Animation/Saving/saved_state.h"
#include "Core/random.h"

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
