#include "Scene/checkpoints.h"

#include "Scene/Objects/object_lists.h"
#include "Scene/game_data.h"

struct FB_Checkpoint {
    World *world;
    int place;       /* in the world's list */
    FB_Scene *scene; /* NULL while it is empty */
    unsigned char *bytes;
    size_t size, capacity;
    HeldAssets held; /* by the state in the bytes */
};

typedef enum RequestKind { REQUEST_SAVE, REQUEST_RESTORE, REQUEST_DESTROY } RequestKind;

typedef struct CheckpointRequest {
    RequestKind kind;
    FB_Scene *scene; /* NULL once it has been destroyed */
    FB_Checkpoint *checkpoint;
} CheckpointRequest;

FB_Checkpoint *FB_CreateCheckpoint(FB_Engine *engine)
{
    World *world = fb_world_of(engine);
    if (!world || !ARRAY_RESERVE(world->checkpoints, world->checkpoints.count + 1))
        return NULL;
    FB_Checkpoint *checkpoint = NEW(FB_Checkpoint);
    if (!checkpoint)
        return NULL;
    checkpoint->world = world;
    checkpoint->place = world->checkpoints.count++;
    world->checkpoints.items[checkpoint->place] = checkpoint;
    return checkpoint;
}

static void empty(FB_Checkpoint *checkpoint)
{
    fb_release_held(&checkpoint->held, ONCE_A_RUN);
    ARRAY_FREE(checkpoint->held.runs);
    SDL_free(checkpoint->bytes);
    *checkpoint = (FB_Checkpoint){ .world = checkpoint->world, .place = checkpoint->place };
}

static void destroy(FB_Checkpoint *checkpoint)
{
    World *world = checkpoint->world;
    FB_Checkpoint *last = world->checkpoints.items[--world->checkpoints.count];
    last->place = checkpoint->place;
    world->checkpoints.items[last->place] = last;
    empty(checkpoint);
    SDL_free(checkpoint);
}

static void transfer_scene(Archive *archive, FB_Scene *scene)
{
    TRANSFER(archive, scene->state);
    fb_transfer_heap(archive, &scene->heap);
    fb_transfer_object_table(archive, &scene->objects);
    fb_transfer_lists(archive, scene);
    fb_transfer_id_map(archive, &scene->oldestByName);
    CALL_BUILT_INS(Transfer, archive, scene);
}

/* Into `scene->held`. */
static bool list_held_assets(FB_Scene *scene)
{
    scene->held.runs.count = 0;
    scene->held.ranOutOfMemory = false;
    CALL_BUILT_INS(ListHeldAssets, scene, &scene->held);
    return !scene->held.ranOutOfMemory;
}

static bool make_room(FB_Checkpoint *checkpoint, size_t size, int heldRuns)
{
    if (!ARRAY_RESERVE(checkpoint->held.runs, heldRuns))
        return false;
    if (size <= checkpoint->capacity)
        return true;
    size_t capacity = size + size / 4;
    unsigned char *bytes = SDL_realloc(checkpoint->bytes, capacity);
    if (!bytes)
        return OUT_OF_MEMORY();
    checkpoint->bytes = bytes;
    checkpoint->capacity = capacity;
    return true;
}

static void take_held_assets(FB_Checkpoint *checkpoint, const HeldAssets *held)
{
    fb_retain_held(held, ONCE_A_RUN);
    fb_release_held(&checkpoint->held, ONCE_A_RUN);
    checkpoint->held.runs.count = held->runs.count;
    for (int i = 0; i < held->runs.count; i++)
        checkpoint->held.runs.items[i] = held->runs.items[i];
}

/* It is measured first, so that whatever can go wrong does so before the old contents are touched. */
static bool save(FB_Scene *scene, FB_Checkpoint *checkpoint)
{
    Archive measured = { .mode = ARCHIVE_MEASURING };
    transfer_scene(&measured, scene);
    if (!fb_save_game_data(&measured, 0, scene) || !list_held_assets(scene))
        return false;
    if (!make_room(checkpoint, measured.position, scene->held.runs.count))
        return false;

    Archive archive = { .mode = ARCHIVE_SAVING, .bytes = checkpoint->bytes };
    transfer_scene(&archive, scene);
    if (!fb_save_game_data(&archive, measured.position, scene)) {
        empty(checkpoint);
        return false;
    }
    take_held_assets(checkpoint, &scene->held);
    checkpoint->scene = scene;
    checkpoint->size = archive.position;
    return true;
}

static bool restore(FB_Scene *scene, const FB_Checkpoint *checkpoint)
{
    if (!checkpoint->scene)
        return FAIL("the checkpoint is empty: nothing was saved in it, or its scene has been destroyed");
    if (checkpoint->scene != scene)
        return FAIL("the checkpoint is of another scene, \"%s\"", fb_scene_name(checkpoint->scene));
    if (!list_held_assets(scene))
        return false;

    fb_discard_game_data(scene);
    Archive archive = { .mode = ARCHIVE_RESTORING, .bytes = checkpoint->bytes };
    transfer_scene(&archive, scene);
    fb_retain_held(&checkpoint->held, AS_LISTED);
    fb_release_held(&scene->held, AS_LISTED);
    fb_forget_hints(&scene->nameHints);
    return fb_restore_game_data(&archive, scene);
}

static bool carry_out(CheckpointRequest request)
{
    if (request.kind == REQUEST_DESTROY) {
        destroy(request.checkpoint);
        return true;
    }
    if (!request.scene)
        return true;
    bool saves = request.kind == REQUEST_SAVE;
    if (saves && save(request.scene, request.checkpoint))
        return true;
    if (!saves && restore(request.scene, request.checkpoint))
        return true;
    fb_prefix_error("cannot %s scene \"%s\"", saves ? "save" : "restore", fb_scene_name(request.scene));
    return fb_complain(request.scene->world);
}

/* A new life that is begun under the cover of a fade still fades in. */
static bool carry_out_later(CheckpointRequest request)
{
    if (!request.scene || !fb_is_covered(&request.scene->state.fade))
        return carry_out(request);
    Fade fade = request.scene->state.fade;
    bool ok = carry_out(request);
    request.scene->state.fade = fade;
    return ok;
}

bool fb_apply_checkpoint_requests(World *world)
{
    bool ok = true;
    for (int i = 0; i < world->checkpointRequests.count; i++)
        ok &= carry_out_later(world->checkpointRequests.items[i]);
    world->checkpointRequests.count = 0;
    return ok;
}

static bool ask(CheckpointRequest request)
{
    World *world = request.checkpoint->world;
    if (request.scene && request.scene->world != world) {
        fb_set_error("the checkpoint belongs to another engine");
        return fb_complain(request.scene->world);
    }
    if (world->callbackDepth)
        return ARRAY_PUSH(world->checkpointRequests, request);

    /* Those that wait were asked for first. Their failures have been logged, and are not this call's. */
    fb_apply_checkpoint_requests(world);
    return carry_out(request);
}

bool FB_SaveCheckpoint(FB_Scene *scene, FB_Checkpoint *checkpoint)
{
    return scene && checkpoint && ask((CheckpointRequest){ REQUEST_SAVE, scene, checkpoint });
}

bool FB_RestoreCheckpoint(FB_Scene *scene, FB_Checkpoint *checkpoint)
{
    return scene && checkpoint && ask((CheckpointRequest){ REQUEST_RESTORE, scene, checkpoint });
}

/* It waits its turn only if a request may still need it. */
void FB_DestroyCheckpoint(FB_Checkpoint *checkpoint)
{
    if (checkpoint && checkpoint->world->checkpointRequests.count)
        ask((CheckpointRequest){ REQUEST_DESTROY, NULL, checkpoint });
    else if (checkpoint)
        destroy(checkpoint);
}

size_t FB_GetCheckpointSize(const FB_Checkpoint *checkpoint)
{
    return checkpoint ? checkpoint->size : 0;
}

void fb_empty_checkpoints_of(const FB_Scene *scene)
{
    World *world = scene->world;
    for (int i = 0; i < world->checkpoints.count; i++)
        if (world->checkpoints.items[i]->scene == scene)
            empty(world->checkpoints.items[i]);
    for (int i = 0; i < world->checkpointRequests.count; i++)
        if (world->checkpointRequests.items[i].scene == scene)
            world->checkpointRequests.items[i].scene = NULL;
}

void fb_free_checkpoints(World *world)
{
    for (int i = world->checkpoints.count - 1; i >= 0; i--)
        destroy(world->checkpoints.items[i]);
    ARRAY_FREE(world->checkpoints);
    ARRAY_FREE(world->checkpointRequests);
}
