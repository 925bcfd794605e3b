/* A scene owns objects, a camera and the game's own data. Only the active one ticks; the others stay loaded, frozen. */
#ifndef FLIPBOOK_SCENE_H
#define FLIPBOOK_SCENE_H

#include "game_object.h"

FB_BEGIN_DECLARATIONS

/* A render layer needs no definition unless it differs from zero. */
typedef struct FB_RenderLayerDef {
    int layer;
    bool sortByY;             /* lower on the screen is drawn later */
    SDL_FPoint parallaxDepth; /* 0 scrolls with the world, 0.5 half as fast, 1 not at all; below 0, faster */
    bool screenSpace;         /* the camera neither moves nor zooms it: for a HUD */

    /* Runs after the layer's sprites. `origin` is where the layer's 0, 0 is on the screen. */
    void (*Draw)(FB_Scene *scene, int layer, SDL_FPoint origin);
} FB_RenderLayerDef;

typedef struct FB_SceneDef {
    const char *name;
    size_t dataSize; /* of zeroed state that the scene owns */
    void *userData;  /* or state of yours */

    const char *const *images; /* loaded now, so that their first use does not wait */
    const char *const *sounds; /* likewise */
    const FB_GameObjectDef *objects;
    int objectCount;
    const FB_RenderLayerDef *renderLayers;
    int renderLayerCount;
    SDL_Color background; /* of a pushed scene, a veil over those beneath, as thick as its alpha */
    bool pollEvents;      /* keep each step's animation events for FB_PollAnimationEvent */

    bool (*Init)(FB_Scene *scene);              /* after the objects above are made. False fails FB_CreateScene */
    void (*Destroy)(FB_Scene *scene);           /* after its objects' Destroy */
    void (*Enter)(FB_Scene *scene);             /* it has become the active one */
    void (*Exit)(FB_Scene *scene);              /* it no longer is */
    void (*Update)(FB_Scene *scene, double dt); /* before the objects' */
    void (*Draw)(FB_Scene *scene);              /* over every layer */

    /* Is given the "sound" events in place of the mixer: `event->sound` is what to play, at a volume from 0 to 1. */
    void (*OnSound)(FB_GameObject object, const FB_FrameEvent *event, float volume);

    uint64_t seed;       /* of FB_Random, and of the particles */
    FB_RewindDef rewind; /* for checkpoints. Its callbacks are given FB_GetSceneData, even if that is `userData` */
} FB_SceneDef;

/* The first scene becomes the active one. The engine frees those that are left. */
FB_Scene *FB_CreateScene(FB_Engine *engine, const FB_SceneDef *def);

/* From a callback, these four take effect when the step ends; otherwise at once. */
bool FB_DestroyScene(FB_Scene *scene);
bool FB_SwitchScene(FB_Scene *scene); /* it replaces the active scene, and any beneath that */
bool FB_PushScene(FB_Scene *scene);   /* over the active one, which freezes but is still drawn: a pause menu */
bool FB_PopScene(FB_Engine *engine);

typedef struct FB_FadeDef {
    double seconds;                     /* out and in together. 0: half a second */
    SDL_Color color;                    /* zero: black. Alpha is not read */
    FB_Scene *sceneToDestroy;           /* after the switch: the level that is left */
    void (*OnCovered)(FB_Scene *scene); /* while nothing can be seen, just before the switch to `scene` */
} FB_FadeDef;

/*
 * The active scene freezes and fades out, and this one is switched to and plays as it fades in. They may be the same,
 * for a door or a new life. A later call takes the place of one that has not yet switched. `def` may be NULL.
 */
bool FB_FadeToScene(FB_Scene *scene, const FB_FadeDef *def);

FB_Scene *FB_GetActiveScene(FB_Engine *engine);
FB_Scene *FB_FindScene(FB_Engine *engine, const char *name);
FB_Engine *FB_GetSceneEngine(FB_Scene *scene);

/* The state that `dataSize` asked for, or else `userData`. */
void *FB_GetSceneData(FB_Scene *scene);

/* The sum of this scene's steps. Unlike the engine's time, a restore takes it back. */
double FB_GetSceneTime(FB_Scene *scene);

/* From 0 up to, but never, 1. Each scene has its own sequence, which its seed decides and a restore takes back. */
double FB_Random(FB_Scene *scene);

/* The next of the events that the latest step delivered. Needs `pollEvents`. */
bool FB_PollAnimationEvent(FB_Scene *scene, FB_AnimationEvent *event);

typedef struct FB_Camera {
    SDL_FPoint position; /* the world point at the screen's top-left corner */
    float zoom;          /* 0: 1 */
} FB_Camera;

bool FB_SetCamera(FB_Scene *scene, FB_Camera camera);
FB_Camera FB_GetCamera(FB_Scene *scene);

/* Moves the camera so that this world point is in the middle of the screen. */
bool FB_CenterCamera(FB_Scene *scene, SDL_FPoint point);

SDL_FPoint FB_ScreenToWorld(FB_Scene *scene, SDL_FPoint point);
SDL_FPoint FB_WorldToScreen(FB_Scene *scene, SDL_FPoint point);

FB_END_DECLARATIONS

#endif
