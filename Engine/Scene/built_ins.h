/*
 * The table of what is built into every scene. Making, stepping, saving and freeing all go through its rows, in order,
 * so a new built-in needs only a file of its own and its place here.
 */
#ifndef FB_SCENE_BUILT_INS_H
#define FB_SCENE_BUILT_INS_H

#include "Core/text_buffer.h"
#include "Scene/Objects/object.h"
#include "Scene/held_assets.h"

/* Those that an object can have come first, since it has eight bits for them. */
typedef enum BuiltInKind {
    BUILT_IN_TRANSFORM,
    BUILT_IN_SPRITE,
    BUILT_IN_ANIMATION,
    BUILT_IN_COLLISION,
    BUILT_IN_HITS,
    BUILT_IN_PARTICLES,
    BUILT_IN_USER_COMPONENTS,
    BUILT_IN_TIMERS,
    BUILT_IN_LEVEL,
    BUILT_IN_COUNT
} BuiltInKind;

enum {
    HAS_TRANSFORM = 1 << BUILT_IN_TRANSFORM,
    HAS_SPRITE = 1 << BUILT_IN_SPRITE,
    HAS_ANIMATION = 1 << BUILT_IN_ANIMATION,
    HAS_COLLISION = 1 << BUILT_IN_COLLISION
};

typedef enum StepPhase { BEFORE_UPDATES, AFTER_UPDATES, PHASE_COUNT } StepPhase;

/* Any field may be zero. */
typedef struct BuiltIn {
    const FB_ComponentType *type; /* by which a game knows it */
    const char *addedBy;          /* the call that gives an object one */
    size_t stateSize;             /* of its zeroed state in each scene */

    /* These are called for every object, whether or not it has the component. */
    bool (*SetUp)(Object *object, const FB_GameObjectDef *def);
    void (*ReviewListeners)(Object *object);
    void (*Doom)(Object *object);
    void (*FreeObject)(Object *object);
    void (*DescribeObject)(Object *object, const char *subject, TextBuffer *text);

    void (*Remove)(Object *object);

    bool (*Step[PHASE_COUNT])(FB_Scene *scene, Ticks ticks);
    void (*Tidy)(FB_Scene *scene);    /* at the end of every step, frozen or not, when no callback is running */
    void (*CatchUp)(FB_Scene *scene); /* with files that were reloaded */
    void (*DescribeScene)(FB_Scene *scene, TextBuffer *text);
    void (*FreeScene)(FB_Scene *scene);

    /* Saves or restores its state, all but what lies in the objects and the scene's heap. */
    void (*Transfer)(Archive *archive, FB_Scene *scene);

    /* Every reference that it holds to something outside the scene. */
    void (*ListHeldAssets)(FB_Scene *scene, HeldAssets *held);
} BuiltIn;

extern const BuiltIn *const fb_built_ins[BUILT_IN_COUNT];

extern const BuiltIn fb_built_in_transform, fb_built_in_sprite, fb_built_in_animation, fb_built_in_collision,
    fb_built_in_hits, fb_built_in_particles, fb_built_in_user_components, fb_built_in_level, fb_built_in_timers;

/* Calls that field of each row that has it. */
#define CALL_BUILT_INS(Field, ...)                     \
    do {                                               \
        for (int row = 0; row < BUILT_IN_COUNT; row++) \
            if (fb_built_ins[row]->Field)              \
                fb_built_ins[row]->Field(__VA_ARGS__); \
    } while (false)

#endif
