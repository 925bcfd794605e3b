#include "Scene/game_data.h"

#include "Scene/Components/user_components.h"

GameData fb_scene_game_data(FB_Scene *scene)
{
    const FB_SceneDef *def = &scene->def;
    return (GameData){ NULL,          "scene",      fb_scene_name(scene), scene->data,
                       def->dataSize, &def->rewind, def->Destroy != NULL };
}

bool fb_visit_object_data(const Object *object, GameDataVisitor *Visit, void *context)
{
    for (const ClassInfo *info = object->classInfo; info; info = info->parent) {
        const FB_CharacterClass *def = info->def;
        void *bytes = def->dataSize ? (char *)object->classData + info->dataOffset : NULL;
        GameData data = { object, "class", info->name, bytes, def->dataSize, &def->rewind, def->Destroy != NULL };
        if (!Visit(&data, context))
            return false;
    }
    for (Component *component = fb_first_component(object); component; component = component->next) {
        const FB_ComponentType *type = component->type;
        GameData data = { object,         "component",   fb_component_name(type), component->data,
                          type->dataSize, &type->rewind, type->Destroy != NULL };
        if (!Visit(&data, context))
            return false;
    }
    return true;
}

/* By slot, so as to take in the doomed, whose Destroy has yet to run. */
static bool visit_data_to_rewind(FB_Scene *scene, GameDataVisitor *Visit, void *context)
{
    GameData own = fb_scene_game_data(scene);
    bool ok = Visit(&own, context);
    for (uint32_t slot = 0; ok && scene->state.hasRewinding && slot < scene->objects.slotCount; slot++) {
        const Object *object = fb_object_at(&scene->objects, slot);
        if (object->life != LIFE_FREE)
            ok = fb_visit_object_data(object, Visit, context);
    }
    return ok;
}

static bool fail_for(const GameData *data, const char *problem)
{
    fb_set_error("%s \"%s\" %s", data->kind, data->typeName, problem);
    if (data->object)
        fb_prefix_error("%s", fb_object_name(data->object));
    return false;
}

/* The callbacks' bytes are aligned for any type. */
static unsigned char *take_bytes(Archive *archive, size_t size)
{
    size_t start = (archive->position + MAX_ALIGNMENT - 1) / MAX_ALIGNMENT * MAX_ALIGNMENT;
    archive->position = start + size;
    return archive->mode == ARCHIVE_MEASURING ? NULL : archive->bytes + start;
}

typedef struct Saving {
    Archive *archive;
    size_t size;
} Saving;

static bool save(const GameData *data, void *context)
{
    const FB_RewindDef *rewind = data->rewind;
    if (!fb_needs_rewinding(rewind, data->hasDestroy))
        return true;
    if (!rewind->Save && !rewind->Restore && !rewind->Discard)
        return fail_for(data, "has a Destroy, which a restore would not run: set its rewind.plainData, or give it "
                              "rewind.Save and rewind.Restore");
    if (!rewind->Save || !rewind->Restore)
        return fail_for(data, "needs both rewind.Save and rewind.Restore");

    const Saving *saving = context;
    Archive *archive = saving->archive;
    size_t size = rewind->Save(data->bytes, NULL, 0);
    if (size > SDL_MAX_SINT32)
        return fail_for(data, "asks for over 2 GiB in its rewind.Save");
    Archive measured = { ARCHIVE_MEASURING, NULL, archive->position + sizeof size };
    take_bytes(&measured, size);
    if (archive->mode == ARCHIVE_SAVING && measured.position > saving->size)
        return fail_for(data, "keeps changing the size that its rewind.Save returns");

    TRANSFER(archive, size);
    unsigned char *bytes = take_bytes(archive, size);
    if (bytes && rewind->Save(data->bytes, bytes, size) != size)
        return fail_for(data, "keeps changing the size that its rewind.Save returns");
    return true;
}

bool fb_save_game_data(Archive *archive, size_t size, FB_Scene *scene)
{
    return visit_data_to_rewind(scene, save, &(Saving){ archive, size });
}

static bool discard(const GameData *data, void *context)
{
    (void)context;
    if (data->rewind->Discard)
        data->rewind->Discard(data->bytes);
    return true;
}

void fb_discard_game_data(FB_Scene *scene)
{
    visit_data_to_rewind(scene, discard, NULL);
}

typedef struct Restoring {
    Archive *archive;
    bool ok;
} Restoring;

/* It goes on after a failure, or the rest would be left with their stale pointers. */
static bool restore(const GameData *data, void *context)
{
    Restoring *restoring = context;
    if (!data->rewind->Restore)
        return true;
    size_t size = 0;
    TRANSFER(restoring->archive, size);
    if (!data->rewind->Restore(data->bytes, take_bytes(restoring->archive, size), size))
        restoring->ok = fail_for(data, "returned false from its rewind.Restore");
    return true;
}

bool fb_restore_game_data(Archive *archive, FB_Scene *scene)
{
    Restoring restoring = { archive, true };
    visit_data_to_rewind(scene, restore, &restoring);
    return restoring.ok;
}
