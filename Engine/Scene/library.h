/* What an engine has loaded for its scenes to share, and one scene's claim on it. Docs/assets.md has the rules. */
#ifndef FB_SCENE_LIBRARY_H
#define FB_SCENE_LIBRARY_H

#include "Animation/Set/stills.h"
#include "Assets/fonts.h"
#include "Assets/music.h"
#include "Core/text_buffer.h"

#include <flipbook/animator.h>

typedef struct Library {
    ImageStore *images; /* its registry owns all the rest too */
    Audio audio;
    Sounds sounds;
    MusicPlayer music;
    uint64_t latestMusicRequest; /* a hash of the scene's call that the player was last told of */
    bool hasSceneSound;          /* there is a device, and some scene has had music or a loop */
    Fonts fonts;
    ARRAY(struct LoadedSet *) sets; /* in the order of loading */
    ARRAY(struct ClassInfo *) classes;
    IdMap classNumbers;

    FB_Painter *painter;      /* set before anything is loaded, and it outlives the library */
    const int *callbackDepth; /* nothing is freed while it is above 0 */
    uint64_t releasedScenes;
} Library;

bool fb_init_library(Library *library, const char *assetRoot, FB_AssetReader reader, const int *callbackDepth);

void fb_free_library(Library *library);

/* Frees what nobody uses any more, unless a callback is running. */
void fb_collect_library(Library *library);

/* Two lines, with no newline after the last. */
void fb_describe_library(const Library *library, TextBuffer *text);

/* What a scene has used. A restore does not rewind it. Zeroed but for `library`, it is empty. */
typedef struct SceneAssets {
    Library *library;
    ARRAY(Asset *) claims;       /* a use of each, for as long as the scene lasts */
    ARRAY(Still *) recentStills; /* a use of each, the oldest first */
    IdMap held;                  /* the two, by address */
    uint64_t releasedScenesAtStart;
} SceneAssets;

bool fb_claim_asset(SceneAssets *assets, Asset *asset);

/* Once for each scene, as it is made, even with nothing to load. */
bool fb_preload_assets(SceneAssets *assets, const char *const *images, const char *const *sounds);

/* The caller gets a reference. */
Still *fb_load_scene_still(SceneAssets *assets, const FB_SpriteData *data);

/* The scene holds these itself. */
Sound *fb_load_scene_sound(SceneAssets *assets, const char *name);
bool fb_play_scene_sound(SceneAssets *assets, const char *name, float volume);

/* After the scene's objects have released their own references. It may collect. */
void fb_release_scene_assets(SceneAssets *assets);

#endif
