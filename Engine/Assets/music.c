#include "Assets/music.h"

#include "Audio/sound_file_check.h"
#include "Core/error.h"

static void destroy_music(Asset *asset)
{
    Music *music = (Music *)asset;
    fb_close_track(&music->track);
    if (music->stream)
        SDL_RWclose(music->stream);
    SDL_free(music->bytes);
    SDL_free(music->path);
    SDL_free(music);
}

static const AssetType MUSIC_TYPE = { .name = "music", .Destroy = destroy_music };

static bool open_stream(const Files *files, Music *music)
{
    if (!files->reader.Open) {
        music->stream = fb_open_file(files, music->path);
        return music->stream != NULL;
    }
    size_t size = 0;
    music->bytes = fb_read_file(files, music->path, &size);
    if (!music->bytes)
        return false;
    if (!size)
        return FAIL("%s: it is empty", music->path);
    music->stream = SDL_RWFromConstMem(music->bytes, (int)size);
    return music->stream || OUT_OF_MEMORY();
}

static bool open_music(const Sounds *sounds, const char *file, Music *music)
{
    music->path = fb_find_file(sounds->files, file, NULL);
    if (!music->path || !open_stream(sounds->files, music))
        return false;
    if (!fb_check_sound_file(music->stream, music->path))
        return FAIL_IN("%s", music->path);
    if (sounds->audio->hasDevice && !fb_open_track(&music->track, music->stream))
        return FAIL_IN("%s", music->path);
    return true;
}

Music *fb_load_music(const Sounds *sounds, const char *file)
{
    AssetKey key = fb_asset_key(&MUSIC_TYPE, file);
    Music *music = (Music *)fb_find_asset(sounds->registry, &MUSIC_TYPE, key);
    if (music)
        return music;
    music = NEW(Music);
    if (!music)
        return NULL;
    if (!open_music(sounds, file, music)) {
        destroy_music(&music->asset);
        fb_prefix_error("music");
        return NULL;
    }
    return fb_add_asset(sounds->registry, &music->asset, &MUSIC_TYPE, key) ? music : NULL;
}

static void forget(MusicChoice *choice)
{
    if (choice->music)
        fb_release_asset(&choice->music->asset);
    *choice = (MusicChoice){ 0 };
}

void fb_choose_music(MusicPlayer *player, const Audio *audio, MusicChoice choice)
{
    if (!audio->hasDevice)
        return;
    bool goesOn = choice.music && choice.music == player->playing.music && choice.once == player->playing.once;
    if (goesOn && !player->isFadingOut && fb_is_track_playing()) {
        player->playing.volume = choice.volume;
        fb_refresh_music_volume(player, audio);
        return;
    }
    if (choice.music)
        fb_retain_asset(&choice.music->asset);
    forget(&player->next);
    player->next = choice;
    if (player->playing.music && (!player->isFadingOut || choice.fade == 0)) {
        fb_stop_track(choice.fade);
        player->isFadingOut = true;
    }
}

static bool end_piece(MusicPlayer *player)
{
    bool ok = player->isFadingOut || player->playing.once;
    if (!ok)
        fb_set_error("music: %s: it broke off: it is damaged, or the mixer was stopped", player->playing.music->path);
    player->isFadingOut = false;
    forget(&player->playing);
    return ok;
}

static bool start_next(MusicPlayer *player, const Audio *audio)
{
    MusicChoice choice = player->next;
    int volume = fb_mixer_volume(audio, FB_VOLUME_MUSIC, choice.volume);
    if (!fb_start_track(&choice.music->track, !choice.once, volume, choice.fade)) {
        fb_prefix_error("music: %s", choice.music->path);
        forget(&player->next);
        return false;
    }
    player->playing = choice;
    player->next = (MusicChoice){ 0 };
    return true;
}

bool fb_update_music(MusicPlayer *player, const Audio *audio)
{
    bool ok = true;
    if (player->playing.music && !fb_is_track_playing())
        ok = end_piece(player);
    if (player->next.music && !player->playing.music)
        ok &= start_next(player, audio);
    return ok;
}

void fb_refresh_music_volume(const MusicPlayer *player, const Audio *audio)
{
    if (player->playing.music)
        fb_set_track_volume(fb_mixer_volume(audio, FB_VOLUME_MUSIC, player->playing.volume));
}

void fb_silence_music(MusicPlayer *player)
{
    if (player->playing.music)
        fb_stop_track(0);
    forget(&player->playing);
    forget(&player->next);
    player->isFadingOut = false;
}
