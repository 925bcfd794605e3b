/* Music by its file's name, and the player that goes from one piece to the next. */
#ifndef FB_ASSETS_MUSIC_H
#define FB_ASSETS_MUSIC_H

#include "Assets/sounds.h"
#include "Audio/track.h"

typedef struct Music {
    Asset asset;
    char *path;
    void *bytes; /* of a file from the game's reader, whose streams need not work from the mixer's thread */
    SDL_RWops *stream;
    Track track; /* closed if there is no device */
} Music;

/* Unless retained, it lasts until the next collection. */
Music *fb_load_music(const Sounds *sounds, const char *file);

typedef struct MusicChoice {
    Music *music; /* NULL: silence */
    float volume;
    double fade;
    bool once;
} MusicChoice;

/* Silent when zeroed. It has a use of each music. */
typedef struct MusicPlayer {
    MusicChoice playing;
    MusicChoice next; /* waits until that has faded out */
    bool isFadingOut;
} MusicPlayer;

/* It starts in the next update. */
void fb_choose_music(MusicPlayer *player, const Audio *audio, MusicChoice choice);

/* False if music could not start, or has broken off. */
bool fb_update_music(MusicPlayer *player, const Audio *audio);

void fb_refresh_music_volume(const MusicPlayer *player, const Audio *audio);
void fb_silence_music(MusicPlayer *player);

#endif
