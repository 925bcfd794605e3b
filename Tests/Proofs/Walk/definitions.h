/* Random definitions, made of temporaries, and the callbacks that they name. */
#ifndef PROOFS_WALK_DEFINITIONS_H
#define PROOFS_WALK_DEFINITIONS_H

#include "cast.h"
#include "dice.h"
#include "surroundings.h"

/* Gives a definition's pointer and count that many items, each made by evaluating `item` again. */
#define FILL(Type, pointer, count, length, item)   \
    do {                                           \
        int wanted = (length);                     \
        void *made = TEMPORARY(Type, wanted);      \
        for (int nth = 0; nth < wanted; nth++)     \
            ((Type *)made)[nth] = (item);          \
        (pointer) = wanted ? OR_NULL(made) : NULL; \
        (count) = any_count(wanted);               \
    } while (0)

/* A temporary copy. */
#define COPY(Type, ...) ((Type *)SDL_memcpy(TEMPORARY(Type, 1), (Type[]){ __VA_ARGS__ }, sizeof(Type)))

FB_SpriteData any_sprite(void);
FB_ColorSwap any_color_swap(void);
FB_AnimationData any_animation_data(const char *name);
FB_AnimationAmendment any_amendment(void);
FB_StateGraphDef any_graph(void);
FB_GameObjectDef any_object_def(void);

const FB_CharacterClass *any_class(void);
const FB_ComponentType *any_own_component(void);
const FB_ComponentType *any_component(void);

void give_object_callbacks(FB_GameObjectDef *def);
void give_scene_callbacks(FB_SceneDef *def);
void on_layer_draw(FB_Scene *scene, int layer, SDL_FPoint origin);
void on_frame_event(FB_GameObject self, const FB_AnimationEvent *event);

/* Gives the set the usual animations, and perhaps a graph. */
void on_create_animations(FB_AnimationSet *set);

#endif
