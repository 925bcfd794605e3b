#include "Scene/Collision/hits.h"

#include "Animation/Playback/hitboxes.h"
#include "Scene/Collision/collision_component.h"
#include "Scene/Components/animation_component.h"
#include "Scene/Components/transform.h"
#include "Scene/Objects/lifetime.h"
#include "Scene/Objects/listeners.h"
#include "Scene/Objects/object_lists.h"

typedef struct PendingHit {
    FB_Hit hit;
    CompiledSet *compiled; /* a reference, since a callback can change the set that the hitbox is in */
} PendingHit;

/* Empty between steps. */
typedef ARRAY(PendingHit) PendingHits;

static PendingHits *pending_hits(const FB_Scene *scene)
{
    return scene->builtIns[BUILT_IN_HITS];
}

/* An id has 32 bits, so a birth is never taken for one. */
static uint64_t target_key(const Object *target)
{
    return target->extras && target->extras->id ? target->extras->id : target->birth | (uint64_t)1 << 63;
}

static uint32_t layers_hit(const Object *attacker, const FB_FrameEvent *hitbox)
{
    double own = FB_GetEventNumber(hitbox, "mask", 0);
    if (own >= 1 && own <= ALL_LAYERS)
        return (uint32_t)own;
    return attacker->builtIns & HAS_COLLISION ? fb_proxy_of(attacker)->mask : ALL_LAYERS;
}

static void test_frame(Object *attacker, Playback *playback, const ActiveHitbox *hitbox, int frame)
{
    SDL_FRect box;
    if (!fb_hitbox_on_frame(hitbox->clip, hitbox->event, frame, playback->facing, &box))
        return;
    box = fb_place_hitbox(attacker, hitbox->clip, frame, box);

    FB_Scene *scene = attacker->scene;
    const Sorter *nearby = fb_find_colliders(scene, box, layers_hit(attacker, &hitbox->event->def));
    for (int i = 0; i < nearby->count; i++) {
        const Object *target = fb_object_at(&scene->objects, nearby->items[i].value);
        if (fb_root_of(target) == fb_root_of(attacker) || !fb_boxes_overlap(box, fb_collider_box(target)) ||
            !fb_record_hit(playback, hitbox, target_key(target)))
            continue;
        FB_Hit hit = { fb_handle_of(attacker), fb_handle_of(target), hitbox->clip->name, &hitbox->event->def, box };
        if (ARRAY_PUSH(*pending_hits(scene), (PendingHit){ hit, playback->compiled }))
            fb_retain_compiled_set(playback->compiled);
        else
            scene->ranOutOfMemory = true;
    }
}

static bool test_hitboxes(Object *attacker)
{
    Playback *playback = attacker->builtIns & HAS_ANIMATION ? fb_current_playback(attacker) : NULL;
    if (!playback || !playback->extras)
        return true;
    for (int i = 0; i < playback->extras->hitboxes.count; i++) {
        const ActiveHitbox *hitbox = &playback->extras->hitboxes.items[i];
        for (int frame = hitbox->firstUntested; frame <= hitbox->lastUntested; frame++)
            test_frame(attacker, playback, hitbox, frame);
        if (hitbox->open && hitbox->firstUntested > hitbox->lastUntested)
            test_frame(attacker, playback, hitbox, fb_head_frame(&playback->head));
    }
    fb_settle_hitboxes(playback);
    return true;
}

static bool stays_listed(Object *attacker)
{
    if (attacker->extras && attacker->extras->goesAfterHits)
        fb_doom_object(attacker);
    const PlaybackExtras *extras = attacker->animation.playback.extras;
    return extras && extras->hitboxes.count > 0;
}

void fb_doom_after_hits(Object *object)
{
    if (fb_is_listed(object, LIST_HITBOX))
        object->extras->goesAfterHits = true;
    else
        fb_doom_object(object);
}

/* All are found before any is told, so two who strike each other in one step both land. */
static bool report_hits(FB_Scene *scene, Ticks ticks)
{
    (void)ticks;
    PendingHits *hits = pending_hits(scene);
    fb_walk_list(scene, LIST_HITBOX, test_hitboxes);
    for (int i = 0; i < hits->count; i++) {
        const PendingHit *pending = &hits->items[i];
        fb_tell(fb_peek_object(pending->hit.attacker), &(Message){ .kind = MESSAGE_HIT_DEALT, .hit = &pending->hit });
        fb_tell(fb_peek_object(pending->hit.target), &(Message){ .kind = MESSAGE_HIT_TAKEN, .hit = &pending->hit });
        fb_release_compiled_set(pending->compiled);
    }
    hits->count = 0;
    fb_walk_list(scene, LIST_HITBOX, stays_listed);
    return true;
}

static void free_scene(FB_Scene *scene)
{
    ARRAY_FREE(*pending_hits(scene));
}

const BuiltIn fb_built_in_hits = { .stateSize = sizeof(PendingHits),
                                   .Step = { [AFTER_UPDATES] = report_hits },
                                   .FreeScene = free_scene };
