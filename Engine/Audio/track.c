#include "Audio/track.h"

#include "Core/error.h"

#include <SDL_mixer.h>

bool fb_open_track(Track *track, SDL_RWops *stream)
{
    fb_clear_sdl_error();
    track->music = Mix_LoadMUS_RW(stream, 0);
    if (!track->music && fb_check_sdl_memory())
        fb_set_error("it is damaged, or of a kind that cannot be played as music (%s)", Mix_GetError());
    return track->music != NULL;
}

void fb_close_track(Track *track)
{
    if (track->music)
        Mix_FreeMusic(track->music);
    track->music = NULL;
}

bool fb_start_track(const Track *track, bool loops, int volume, double fadeSeconds)
{
    /* The mixer would make us wait while another engine's track, or the host's, fades out. */
    Mix_HaltMusic();
    Mix_VolumeMusic(volume);
    if (Mix_FadeInMusic(track->music, loops ? -1 : 1, fb_mixer_milliseconds(fadeSeconds)) != 0)
        return FAIL("%s", Mix_GetError());
    return true;
}

void fb_set_track_volume(int volume)
{
    Mix_VolumeMusic(volume);
}

void fb_stop_track(double fadeSeconds)
{
    Mix_FadeOutMusic(fb_mixer_milliseconds(fadeSeconds));
}

bool fb_is_track_playing(void)
{
    return Mix_PlayingMusic();
}
