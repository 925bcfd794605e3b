#include "Formats/Import/atlas_frames.h"

bool fb_add_atlas_frame(AtlasFrames *frames, const char *name, json_t *frame)
{
    NamedFrame named = { fb_arena_string(&frames->arena, name), frame };
    if (named.name && frame && fb_check_import_frames(frames->list.count + 1) && ARRAY_PUSH(frames->list, named))
        return true;
    json_decref(frame);
    return false;
}

void fb_free_atlas_frames(AtlasFrames *frames)
{
    for (int i = 0; i < frames->list.count; i++)
        json_decref(frames->list.items[i].frame);
    ARRAY_FREE(frames->list);
    fb_free_arena(&frames->arena);
}
