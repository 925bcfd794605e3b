#include "Scene/scene.h"

bool fb_enroll(Object *object, RosterKind kind)
{
    if (object->rosters & 1U << kind)
        return true;
    if (!ARRAY_PUSH(object->scene->rosters[kind], fb_ref_to(object))) {
        object->scene->ranOutOfMemory = true;
        return false;
    }
    object->rosters |= (uint8_t)(1U << kind);
    return true;
}

void fb_walk_roster(FB_Scene *scene, RosterKind kind, bool (*visit)(Object *object, void *context), void *context)
{
    Roster *roster = &scene->rosters[kind];
    int end = roster->count;
    int kept = 0;
    for (int i = 0; i < roster->count; i++) {
        ObjectRef ref = roster->items[i];
        Object *object = fb_alive(scene, ref);
        if (object && (i >= end || visit(object, context)))
            roster->items[kept++] = ref;
        else if (object)
            object->rosters &= (uint8_t) ~(1U << kind);
    }
    roster->count = kept;
}

static bool stays(Object *object, void *context)
{
    (void)object, (void)context;
    return true;
}

void fb_tidy_scene(FB_Scene *scene)
{
    if (scene->goneCount <= scene->rosters[ROSTER_ALL].count / 4)
        return;
    for (int kind = 0; kind < ROSTER_COUNT; kind++)
        fb_walk_roster(scene, (RosterKind)kind, stays, NULL);
    scene->goneCount = 0;
}
