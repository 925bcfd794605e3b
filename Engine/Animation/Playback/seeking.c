#include "Animation/Playback/seeking.h"

#include "Animation/Playback/graph_player.h"
#include "Animation/Playback/requests.h"

/* Whether the time that is left in the frame lies towards the start of the route. */
static bool faces_start(const Playback *playback, RoutePoint point)
{
    if (fb_is_active(playback))
        return playback->backwards;
    bool ranOut = playback->status == FB_STATUS_FINISHED && !playback->head.timeLeft;
    return ranOut && point.place == 0 && (playback->backwards || playback->head.clip->route.length > 1);
}

double fb_route_time(const Playback *playback)
{
    const Playhead *head = &playback->head;
    RoutePoint point = fb_head_point(head);
    Ticks length = fb_step_length(playback->compiled, head->step, 1);
    Ticks left = fb_rescale_time(head->timeLeft, fb_head_length(playback, head), length);
    double ticks = fb_route_ticks_before(&head->clip->route, point.place);
    return (ticks + (faces_start(playback, point) ? left : length - left)) / TICKS_PER_SECOND;
}

static Playhead head_at_time(const Playback *playback, const Clip *clip, double ticks, bool backwards)
{
    RoutePoint point = fb_route_point_at_time(&clip->route, ticks);
    Playhead head = fb_head_at(clip, point);
    Ticks length = fb_step_length(playback->compiled, head.step, 1);
    double into = ticks - fb_route_ticks_before(&clip->route, point.place);
    Ticks used = (Ticks)SDL_clamp(into, 0, length);
    head.timeLeft = fb_rescale_time(backwards ? used : length - used, length, fb_head_length(playback, &head));
    return head;
}

static void jump(Playback *playback, const PlaybackHost *host, Playhead target)
{
    int previous = fb_head_frame(&playback->head);
    bool moves = fb_is_active(playback) && fb_head_frame(&target) != previous;
    if (moves)
        fb_end_ranges(playback, host, fb_head_frame(&target));
    playback->head = target;
    playback->pictureChanged = true;
    if (moves)
        fb_enter_frame(playback, host, previous, false);
}

bool fb_seek(Playback *playback, const PlaybackHost *host, int frame)
{
    const Clip *clip = playback->head.clip;
    if (!clip)
        return FAIL("cannot seek to frame %d: there is no current animation", frame);
    if (frame < 0 || frame >= clip->frameCount)
        return FAIL("cannot seek to frame %d: \"%s\" has frames 0 to %d", frame, clip->name, clip->frameCount - 1);
    Playhead target = fb_carry_head(&playback->head, clip, frame);
    target.timeLeft = fb_head_length(playback, &target);
    jump(playback, host, target);
    return true;
}

bool fb_seek_time(Playback *playback, const PlaybackHost *host, double seconds)
{
    const Clip *clip = playback->head.clip;
    if (!clip)
        return FAIL("cannot seek to %g s: there is no current animation", seconds);
    double length = fb_route_ticks(&clip->route);
    double ticks = fb_whole_ticks(seconds);
    if (clip->loop && isfinite(ticks))
        ticks = fmod(fmod(ticks, length) + length, length);
    if (!(ticks >= 0 && ticks <= length))
        return FAIL("cannot seek to %g s: \"%s\" lasts from 0 to %g s", seconds, clip->name, length / TICKS_PER_SECOND);
    jump(playback, host, head_at_time(playback, clip, ticks, playback->backwards && fb_is_active(playback)));
    return true;
}

const Clip *fb_require_clip_to_scatter(const Playback *playback, const char *name)
{
    if (name)
        return fb_require_clip(playback, name);
    if (!playback->head.clip)
        fb_set_error("there is no current animation to scatter: give a name");
    return playback->head.clip;
}

void fb_force_clip_at_phase(Playback *playback, const PlaybackHost *host, const Clip *clip, double phase)
{
    fb_end_fade(playback);
    fb_clear_the_way(playback, host);
    double ticks = floor(phase * fb_route_ticks(&clip->route));
    fb_start_head(playback, host, head_at_time(playback, clip, ticks, playback->backwards), false);
}
