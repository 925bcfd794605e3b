/* What an engine has loaded for its scenes to share, and one scene's claim on it. */
#ifndef FB_SCENE_LIBRARY_H
#define FB_SCENE_LIBRARY_H

#include "Animation/Set/stills.h"
#include "Audio/audio.h"

typedef struct LoadedSet {
    FB_AnimationSet *set;   /* a reference */
    FB_AnimationSetDef def; /* as it was asked for, in the set's arena */
    bool ofClass;
} LoadedSet;

typedef struct Library {
    ImageStore *images;
    Audio audio;
    StillCache stills;
    ARRAY(LoadedSet) sets;
    ARRAY(struct ClassInfo *) classes;
    IdMap classNumbers;
} Library;

bool fb_init_library(Library *library, const char *assetRoot, FB_AssetReader reader);
void fb_free_library(Library *library);

/* What a scene has used. A restore does not rewind it. */
typedef struct SceneAssets {
    Library *library;
} SceneAssets;

bool fb_preload_assets(SceneAssets *assets, const char *const *images, const char *const *sounds);

/* The caller gets a reference. */
Still *fb_load_scene_still(SceneAssets *assets, const FB_SpriteData *data);
bool fb_play_scene_sound(SceneAssets *assets, const char *name, float volume);

/* After the scene's objects have released their own references. */
void fb_release_scene_assets(SceneAssets *assets);

#endif
