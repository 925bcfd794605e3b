#include "Scene/Collision/hits.h"

#include "Animation/Playback/hitboxes.h"
#include "Scene/Collision/broad_phase.h"
#include "Scene/Collision/collision_component.h"
#include "Scene/Components/animation_component.h"
#include "Scene/Components/animation_pool.h"
#include "Scene/Objects/lifetime.h"
#include "Scene/Objects/listeners.h"

/* Handles mean nothing to another run of the game. A living one's generation is odd, so it is never taken for an id. */
static uint64_t target_key(const Object *target)
{
    return target->extras && target->extras->id ? target->extras->id
                                                : (uint64_t)target->generation << 32 | target->index;
}

static uint32_t layers_hit(const Object *attacker, const FB_FrameEvent *hitbox)
{
    double own = FB_GetEventNumber(hitbox, "mask", 0);
    if (own >= 1 && own <= ALL_LAYERS)
        return (uint32_t)own;
    return attacker->builtIns & HAS_COLLISION ? attacker->collider.mask : ALL_LAYERS;
}

static void test_frame(Object *attacker, const ActiveHitbox *hitbox, int frame)
{
    Playback *playback = &attacker->animation.playback;
    SDL_FRect box;
    if (!fb_hitbox_on_frame(hitbox->clip, hitbox->event, frame, playback->facing, &box))
        return;
    box = fb_place_hitbox(attacker, hitbox->clip, frame, box);

    FB_Scene *scene = attacker->scene;
    fb_query_grid(scene, box, layers_hit(attacker, &hitbox->event->def));
    for (int i = 0; i < scene->found.count; i++) {
        const Object *target = scene->found.items[i];
        if (fb_root_of(target) == fb_root_of(attacker) || !fb_boxes_overlap(box, fb_collider_box(target)) ||
            !fb_record_hit(playback, hitbox, target_key(target)))
            continue;
        FB_Hit hit = { fb_handle_of(attacker), fb_handle_of(target), hitbox->clip->name, &hitbox->event->def, box };
        if (ARRAY_PUSH(scene->hits, (PendingHit){ hit, playback->compiled }))
            fb_retain_compiled_set(playback->compiled);
        else
            scene->ranOutOfMemory = true;
    }
}

static bool test_hitboxes(Object *attacker, void *context)
{
    (void)context;
    Playback *playback = attacker->builtIns & HAS_ANIMATION ? fb_open_playback(attacker) : NULL;
    if (!playback || !playback->extras)
        return true;
    for (int i = 0; i < playback->extras->hitboxes.count; i++) {
        const ActiveHitbox *hitbox = &playback->extras->hitboxes.items[i];
        for (int frame = hitbox->firstUntested; frame <= hitbox->lastUntested; frame++)
            test_frame(attacker, hitbox, frame);
        if (hitbox->open && hitbox->firstUntested > hitbox->lastUntested)
            test_frame(attacker, hitbox, fb_head_frame(&playback->head));
    }
    fb_settle_hitboxes(playback);
    return true;
}

static bool stays_on_roster(Object *attacker, void *context)
{
    (void)context;
    if (attacker->extras && attacker->extras->goesAfterHits)
        fb_doom_object(attacker);
    const PlaybackExtras *extras = attacker->animation.playback.extras;
    return extras && extras->hitboxes.count > 0;
}

void fb_doom_after_hits(Object *object)
{
    if (object->rosters & 1U << ROSTER_HITBOX)
        object->extras->goesAfterHits = true;
    else
        fb_doom_object(object);
}

/* All are found before any is told, so two who strike each other in one step both land. */
void fb_report_hits(FB_Scene *scene)
{
    fb_walk_roster(scene, ROSTER_HITBOX, test_hitboxes, NULL);
    for (int i = 0; i < scene->hits.count; i++) {
        const PendingHit *pending = &scene->hits.items[i];
        fb_tell(fb_peek_object(pending->hit.attacker), &(Message){ .kind = MESSAGE_HIT_DEALT, .hit = &pending->hit });
        fb_tell(fb_peek_object(pending->hit.target), &(Message){ .kind = MESSAGE_HIT_TAKEN, .hit = &pending->hit });
        fb_release_compiled_set(pending->compiled);
    }
    scene->hits.count = 0;
    fb_walk_roster(scene, ROSTER_HITBOX, stays_on_roster, NULL);
}
