/* The Characters that a level's objects become. */
#include "Animation/Set/set.h"
#include "Scene/Levels/scene_level.h"
#include "Scene/Objects/handles.h"

#include <stdlib.h>

bool fb_load_level_classes(FB_Scene *scene, const LoadedLevel *loaded)
{
    const FB_Level *level = &loaded->level.facts;
    for (int i = 0; i < level->objectCount; i++)
        if (loaded->isCharacter[i] &&
            !fb_load_class(&scene->assets, fb_class_of_level_object(&loaded->def, &level->objects[i])))
            return FAIL_IN("%s: object %s", loaded->def.file, level->objects[i].id);
    return true;
}

/* NULL if the class has no picture. */
static const Frame *first_frame_of(const ClassInfo *info)
{
    const CompiledSet *compiled = info->animations ? fb_latest_compiled_set(info->animations) : NULL;
    const Clip *clip = compiled ? fb_clip(compiled, SDL_max(compiled->defaultId, 1)) : NULL;
    if (info->still && !(clip && compiled->defaultId))
        return &info->still->frame;
    return clip ? clip->facings[FB_FACING_NONE].frames : NULL;
}

/* Its pivot has the place in the object's box that it has in the picture, so feet stand on the box's bottom. */
static SDL_FPoint position_for(const FB_LevelObject *object, const Frame *frame)
{
    SDL_FPoint part = { 0.5F, 0.5F };
    if (frame)
        part = (SDL_FPoint){ frame->pivot.x / frame->size.x, frame->pivot.y / frame->size.y };
    part.x = object->flip & SDL_FLIP_HORIZONTAL ? 1 - part.x : part.x;
    part.y = object->flip & SDL_FLIP_VERTICAL ? 1 - part.y : part.y;
    SDL_FPoint point = { object->box.x + part.x * object->box.w, object->box.y + part.y * object->box.h };
    return fb_add(object->position, fb_rotate(fb_subtract(point, object->position), object->rotation));
}

static bool make_character(FB_Scene *scene, const LevelLayer *layer, const FB_LevelObject *object)
{
    SceneLevel *state = fb_scene_level(scene);
    const FB_CharacterClass *characterClass = fb_class_of_level_object(&state->loaded->def, object);
    const ClassInfo *info = fb_load_class(&scene->assets, characterClass);
    if (!info)
        return false;
    const Frame *frame = first_frame_of(info);
    FB_GameObjectDef def = { .name = *object->name ? object->name : NULL,
                             .position = position_for(object, frame),
                             .rotation = object->rotation,
                             .layer = layer->renderLayer,
                             .flip = object->flip };
    if (!frame)
        def.size = (SDL_FPoint){ object->box.w, object->box.h };
    if (frame && object->pointCount)
        def.position = object->points[0];

    /* It is listed first, so that its Init can ask what it was made of. */
    int index = state->characters.count;
    if (!ARRAY_PUSH(state->characters, (LevelCharacter){ .object = object, .birth = scene->objects.birthCount + 1 }))
        return false;
    const Object *made = fb_peek_object(FB_CreateCharacter(scene, characterClass, &def));
    if (made)
        state->characters.items[index].ref = fb_ref_to(made);
    else
        state->characters.count--;
    return made != NULL;
}

static bool same_properties(FB_Properties a, FB_Properties b)
{
    for (int i = 0; a.count == b.count && i < a.count; i++)
        if (!fb_same_text(a.items[i].name, b.items[i].name) || !fb_same_text(a.items[i].text, b.items[i].text) ||
            !same_properties(a.items[i].members, b.items[i].members))
            return false;
    return a.count == b.count;
}

static bool same_object(const FB_LevelObject *a, const FB_LevelObject *b)
{
    for (int i = 0; a->pointCount == b->pointCount && i < a->pointCount; i++)
        if (!fb_same_point(a->points[i], b->points[i]))
            return false;
    return a->pointCount == b->pointCount && fb_same_text(a->name, b->name) && fb_same_text(a->type, b->type) &&
           fb_same_point(a->position, b->position) && a->box.w == b->box.w && a->box.h == b->box.h &&
           a->rotation == b->rotation && a->flip == b->flip && same_properties(a->properties, b->properties);
}

/* Null once it has gone. */
static FB_GameObject handle_of(const FB_Scene *scene, const LevelCharacter *character)
{
    const Object *object = character->ref.generation ? fb_alive(&scene->objects, character->ref) : NULL;
    return object ? fb_handle_of(object) : (FB_GameObject){ 0 };
}

void fb_destroy_level_characters(FB_Scene *scene)
{
    SceneLevel *state = fb_scene_level(scene);
    for (int i = 0; i < state->characters.count; i++)
        FB_DestroyGameObject(handle_of(scene, &state->characters.items[i]));
    state->characters.count = 0;
}

/* Marks the objects whose Characters stay. */
static bool keep_unchanged_characters(FB_Scene *scene, bool *isMade)
{
    SceneLevel *state = fb_scene_level(scene);
    const FB_Level *level = &state->loaded->level.facts;
    IdMap numbers = { 0 };
    bool ok = !state->characters.count || fb_number_level_objects(level, &numbers);
    int kept = 0;
    for (int i = 0; ok && i < state->characters.count; i++) {
        LevelCharacter character = state->characters.items[i];
        const FB_LevelObject *object = fb_level_object_by_id(level, &numbers, character.object->id);
        if (!object || isMade[object - level->objects] || !same_object(object, character.object)) {
            FB_DestroyGameObject(handle_of(scene, &character));
            continue;
        }
        isMade[object - level->objects] = true;
        character.object = object;
        state->characters.items[kept++] = character;
    }
    if (ok)
        state->characters.count = kept;
    fb_free_id_map(&numbers);
    return ok;
}

static bool make_missing_characters(FB_Scene *scene, const bool *isMade)
{
    const LoadedLevel *loaded = fb_scene_level(scene)->loaded;
    const Level *level = &loaded->level;
    for (int i = 0; i < level->layers.count; i++) {
        const LevelLayer *layer = &level->layers.items[i];
        for (int index = layer->firstObject; index < layer->firstObject + layer->objectCount; index++)
            if (loaded->isCharacter[index] && !isMade[index] &&
                !make_character(scene, layer, &level->facts.objects[index]))
                return FAIL_IN("%s: object %s", loaded->def.file, level->facts.objects[index].id);
    }
    return true;
}

bool fb_match_characters_to_level(FB_Scene *scene)
{
    SceneLevel *state = fb_scene_level(scene);
    fb_forget_hints(&state->objectHints);
    bool *isMade = fb_allocate((size_t)state->loaded->level.facts.objectCount + 1, sizeof *isMade);
    state->makingCharacters = true;
    bool ok = isMade && keep_unchanged_characters(scene, isMade) && make_missing_characters(scene, isMade);
    state->makingCharacters = false;
    SDL_free(isMade);
    return ok;
}

static int compare_births(const void *birth, const void *character)
{
    uint64_t wanted = *(const uint64_t *)birth;
    uint64_t found = ((const LevelCharacter *)character)->birth;
    return (wanted > found) - (wanted < found);
}

const FB_LevelObject *FB_GetLevelObject(FB_GameObject character)
{
    const Object *object = fb_readable_object(character, 0);
    const SceneLevel *state = object ? fb_scene_level(object->scene) : NULL;
    const LevelCharacter *found = NULL;
    if (state && state->characters.count)
        found = bsearch(&object->birth, state->characters.items, (size_t)state->characters.count, sizeof *found,
                        compare_births);
    if (found)
        return found->object;
    fb_log_held_warning();
    if (object)
        fb_set_error_parts(fb_object_name(object), " was not made by the level", "");
    return NULL;
}

FB_GameObject FB_GetLevelCharacter(FB_Scene *scene, const FB_LevelObject *object)
{
    if (!fb_require_level(scene) || !object)
        return (FB_GameObject){ 0 };
    const SceneLevel *state = fb_scene_level(scene);
    FB_GameObject found = { 0 };

    /* By its id, since the game may have kept it from before a reload. */
    for (int i = 0; !found.engine && i < state->characters.count; i++)
        if (fb_same_text(state->characters.items[i].object->id, object->id))
            found = handle_of(scene, &state->characters.items[i]);
    if (!found.engine)
        fb_set_error_parts("object ", object->id, " has no Character: it is of no class, not yet made, or destroyed");
    return found;
}
