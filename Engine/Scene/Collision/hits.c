#include "Scene/Collision/hits.h"

#include "Animation/Playback/hitboxes.h"
#include "Scene/Collision/box_index.h"
#include "Scene/Collision/collision_component.h"
#include "Scene/Components/animation_component.h"
#include "Scene/Components/transform.h"
#include "Scene/Objects/lifetime.h"
#include "Scene/Objects/listeners.h"
#include "Scene/Objects/object_lists.h"

/* Added to a target's key, so that a clash with it is remembered apart from a hit. */
#define CLASH_KEY ((uint64_t)1 << 62)

typedef struct PendingHit {
    FB_Hit hit;

    /* References, since a callback can change the sets that the two boxes are in. A collider is in none. */
    CompiledSet *attackersSet, *targetsSet;
} PendingHit;

/* Empty between steps. */
typedef struct SceneHits {
    ARRAY(PendingHit) pending;
    BoxIndex index;  /* of hitboxes while clashes are found, and then of hurtboxes */
    Bounds attacked; /* round all the hitboxes of the step */
} SceneHits;

/* A hitbox, on one of the frames that are to be tested. */
typedef struct Attack {
    Object *attacker;
    const ActiveHitbox *hitbox;
    SDL_FRect box; /* in the world */
} Attack;

static SceneHits *scene_hits(const FB_Scene *scene)
{
    return scene->builtIns[BUILT_IN_HITS];
}

/* An id has 32 bits, so a birth is never taken for one. */
static uint64_t target_key(const Object *target)
{
    return target->extras && target->extras->id ? target->extras->id : target->birth | (uint64_t)1 << 63;
}

static uint32_t layers_hit(const Attack *attack)
{
    double own = FB_GetEventNumber(&attack->hitbox->event->def, "mask", 0);
    if (own >= 1 && own <= ALL_LAYERS)
        return (uint32_t)own;
    return attack->attacker->builtIns & HAS_COLLISION ? fb_proxy_of(attack->attacker)->mask : ALL_LAYERS;
}

/* `met` is the target's collider, hurtbox or hitbox. */
static void note_hit(const Attack *attack, const Object *target, const FB_Hitbox *met)
{
    Object *attacker = attack->attacker;
    Playback *playback = &attacker->animation.playback;
    if (fb_root_of(target) == fb_root_of(attacker))
        return;
    if (!fb_record_hit(playback, attack->hitbox, target_key(target) | (met->event ? CLASH_KEY : 0)))
        return;
    PendingHit pending = { .hit = { .attacker = fb_handle_of(attacker),
                                    .target = fb_handle_of(target),
                                    .animation = attack->hitbox->clip->name,
                                    .hitbox = &attack->hitbox->event->def,
                                    .box = attack->box,
                                    .hurtboxName = met->name,
                                    .otherHitbox = met->event },
                           .attackersSet = playback->compiled,
                           .targetsSet = met->name || met->event ? target->animation.playback.compiled : NULL };
    SDL_IntersectFRect(&attack->box, &met->box, &pending.hit.overlap);
    if (!ARRAY_PUSH(scene_hits(attacker->scene)->pending, pending)) {
        attacker->scene->ranOutOfMemory = true;
        return;
    }
    fb_retain_compiled_set(pending.attackersSet);
    if (pending.targetsSet)
        fb_retain_compiled_set(pending.targetsSet);
}

static bool is_hit_by_hurtboxes(const Object *object)
{
    return object->usesHurtboxes && object->animation.playback.head.clip;
}

/* Both kinds are found oldest first, and are merged in that order. */
static void find_hits(const Attack *attack)
{
    FB_Scene *scene = attack->attacker->scene;
    BoxIndex *index = &scene_hits(scene)->index;
    uint32_t mask = layers_hit(attack);
    const Sorter *colliders = fb_find_colliders(scene, attack->box, mask);
    int hurtboxCount = index->boxes.count ? fb_search_box_index(index, attack->box, mask)->count : 0;

    for (int collider = 0, hurtbox = 0; collider < colliders->count || hurtbox < hurtboxCount;) {
        const IndexedBox *hurt = hurtbox < hurtboxCount ? &index->boxes.items[index->found.items[hurtbox].value] : NULL;
        if (hurt && (collider == colliders->count || hurt->owner->birth < colliders->items[collider].key)) {
            note_hit(attack, hurt->owner, &hurt->live);
            hurtbox++;
            continue;
        }
        const Object *target = fb_object_at(&scene->objects, colliders->items[collider++].value);
        FB_Hitbox body = { .box = fb_collider_box(target) };
        if (!is_hit_by_hurtboxes(target) && fb_boxes_overlap(attack->box, body.box))
            note_hit(attack, target, &body);
    }
}

static void find_clashes(const Attack *attack)
{
    BoxIndex *index = &scene_hits(attack->attacker->scene)->index;
    const Sorter *found = fb_search_box_index(index, attack->box, layers_hit(attack));
    for (int i = 0; i < found->count; i++) {
        const IndexedBox *other = &index->boxes.items[found->items[i].value];
        note_hit(attack, other->owner, &other->live);
    }
}

static void index_attack(const Attack *attack)
{
    const Object *owner = attack->attacker;
    fb_add_to_box_index(&scene_hits(owner->scene)->index,
                        (IndexedBox){ owner, { .box = attack->box, .event = &attack->hitbox->event->def } },
                        owner->builtIns & HAS_COLLISION ? fb_proxy_of(owner)->layers : ALL_LAYERS);
}

static void visit_frame(Object *attacker, const ActiveHitbox *hitbox, int frame, void (*Visit)(const Attack *attack))
{
    SDL_FRect box;
    if (fb_box_on_frame(hitbox->clip, &hitbox->event->def, frame, attacker->animation.playback.facing, &box))
        Visit(&(Attack){ attacker, hitbox, fb_place_hitbox(attacker, hitbox->clip, frame, box) });
}

/* Each hitbox on the frames that it has shown since it was last tested, or else on the one that it is showing. */
static void visit_attacks(Object *attacker, void (*Visit)(const Attack *attack))
{
    const Playback *playback = attacker->builtIns & HAS_ANIMATION ? fb_current_playback(attacker) : NULL;
    for (int i = 0; playback && playback->extras && i < playback->extras->hitboxes.count; i++) {
        const ActiveHitbox *hitbox = &playback->extras->hitboxes.items[i];
        for (int frame = hitbox->firstUntested; frame <= hitbox->lastUntested; frame++)
            visit_frame(attacker, hitbox, frame, Visit);
        if (hitbox->open && hitbox->firstUntested > hitbox->lastUntested)
            visit_frame(attacker, hitbox, fb_head_frame(&playback->head), Visit);
    }
}

static bool index_hitboxes(Object *attacker)
{
    visit_attacks(attacker, index_attack);
    return true;
}

static bool test_for_clashes(Object *attacker)
{
    if (attacker->hearsClashes)
        visit_attacks(attacker, find_clashes);
    return true;
}

static void widen_attacked_area(const Attack *attack)
{
    Bounds *area = &scene_hits(attack->attacker->scene)->attacked;
    Bounds box = fb_bounds_of(attack->box);
    *area = (Bounds){ SDL_min(area->left, box.left), SDL_min(area->top, box.top), SDL_max(area->right, box.right),
                      SDL_max(area->bottom, box.bottom) };
}

static bool measure_attacks(Object *attacker)
{
    visit_attacks(attacker, widen_attacked_area);
    return true;
}

/* A quick test, for one sword among a horde. The margin is more than rounding can be. */
static bool is_surely_out_of_reach(const Object *target)
{
    const Playback *playback = &target->animation.playback;
    const Transform *transform = &target->transform;
    if (!playback->head.clip || playback->compiled->outdated || fb_has_parent(target) || transform->size.x != 0 ||
        transform->size.y != 0)
        return false;
    SDL_FPoint at = target->extras ? fb_add(transform->position, target->extras->drawOffset) : transform->position;
    float scale = SDL_max(fabsf(transform->scale.x), fabsf(transform->scale.y));
    float reach = 1.01F * playback->head.clip->hurtboxReach * scale + 1e-5F * (fabsf(at.x) + fabsf(at.y));
    Bounds around = { at.x - reach, at.y - reach, at.x + reach, at.y + reach };
    return !fb_bounds_overlap(&around, &scene_hits(target->scene)->attacked);
}

static bool index_hurtboxes(Object *target)
{
    if (!target->usesHurtboxes || !(target->builtIns & HAS_ANIMATION) || is_surely_out_of_reach(target))
        return target->usesHurtboxes;
    const Playback *playback = fb_current_playback(target);
    IndexedBox hurtbox = { .owner = target };
    for (int cursor = 0; fb_next_hurtbox(playback, &cursor, &hurtbox.live);) {
        hurtbox.live.box =
            fb_place_hitbox(target, playback->head.clip, fb_head_frame(&playback->head), hurtbox.live.box);
        fb_add_to_box_index(&scene_hits(target->scene)->index, hurtbox, fb_proxy_of(target)->layers);
    }
    return true;
}

static bool test_for_hits(Object *attacker)
{
    visit_attacks(attacker, find_hits);
    fb_settle_hitboxes(&attacker->animation.playback);
    return true;
}

static bool does_any_attacker_hear_clashes(const FB_Scene *scene)
{
    const ObjectList *attackers = &scene->lists[LIST_HITBOX];
    for (int i = 0; i < attackers->refs.count; i++)
        if (fb_object_at(&scene->objects, attackers->refs.items[i].slot)->hearsClashes)
            return true;
    return false;
}

static void find_clashes_and_hits(FB_Scene *scene)
{
    BoxIndex *index = &scene_hits(scene)->index;
    if (does_any_attacker_hear_clashes(scene)) {
        fb_walk_list(scene, LIST_HITBOX, index_hitboxes);
        fb_walk_list(scene, LIST_HITBOX, test_for_clashes);
        scene->ranOutOfMemory |= !fb_empty_box_index(index);
    }
    if (scene->lists[LIST_HURTBOX].refs.count) {
        scene_hits(scene)->attacked = (Bounds){ INFINITY, INFINITY, -INFINITY, -INFINITY };
        fb_walk_list(scene, LIST_HITBOX, measure_attacks);
        fb_walk_list(scene, LIST_HURTBOX, index_hurtboxes);
    }
    fb_walk_list(scene, LIST_HITBOX, test_for_hits);
    scene->ranOutOfMemory |= !fb_empty_box_index(index);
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

static void tell_of(const FB_Hit *hit)
{
    if (hit->otherHitbox) {
        fb_tell(fb_peek_object(hit->attacker), &(Message){ .kind = MESSAGE_CLASH, .hit = hit });
        return;
    }
    fb_tell(fb_peek_object(hit->attacker), &(Message){ .kind = MESSAGE_HIT_DEALT, .hit = hit });
    fb_tell(fb_peek_object(hit->target), &(Message){ .kind = MESSAGE_HIT_TAKEN, .hit = hit });
}

/* All are found before any is told, so two who strike each other in one step both land. */
static bool report_hits(FB_Scene *scene, Ticks ticks)
{
    (void)ticks;
    if (!scene->lists[LIST_HITBOX].refs.count)
        return true;
    find_clashes_and_hits(scene);
    SceneHits *hits = scene_hits(scene);
    for (int i = 0; i < hits->pending.count; i++) {
        const PendingHit *pending = &hits->pending.items[i];
        tell_of(&pending->hit);
        fb_release_compiled_set(pending->attackersSet);
        fb_release_compiled_set(pending->targetsSet);
    }
    hits->pending.count = 0;
    fb_walk_list(scene, LIST_HITBOX, stays_listed);
    return true;
}

static void free_scene(FB_Scene *scene)
{
    ARRAY_FREE(scene_hits(scene)->pending);
    fb_free_box_index(&scene_hits(scene)->index);
}

const BuiltIn fb_built_in_hits = { .stateSize = sizeof(SceneHits),
                                   .Step = { [AFTER_UPDATES] = report_hits },
                                   .FreeScene = free_scene };
