/* A pair is new if it did not hold where the two were last reported, so no set of pairs has to be searched. */
#include "Scene/Collision/contacts.h"

#include "Scene/Objects/handles.h"

enum { NOTICING_BITS = 2, FETCH_AHEAD = 4 };

static inline ReportedProxy report_of(const Proxy *proxy)
{
    if (!proxy->group)
        return (ReportedProxy){ 0 };
    return (ReportedProxy){ proxy->bounds, proxy->layers, fb_proxy_interest(proxy) };
}

static inline uint32_t noticing_between(const ReportedProxy *a, const ReportedProxy *b)
{
    uint32_t noticing = ((a->interest & b->layers) != 0) * (uint32_t)A_NOTICES_B +
                        ((b->interest & a->layers) != 0) * (uint32_t)B_NOTICES_A;
    return noticing * fb_bounds_overlap(&a->bounds, &b->bounds);
}

static bool make_room_for_proxies(SceneCollision *collision)
{
    int count = collision->broadPhase.proxies.count;
    if (!ARRAY_RESERVE(collision->reported, count) || !ARRAY_RESERVE(collision->owners, count))
        return false;
    for (int number = collision->reported.count; number < count; number++) {
        collision->reported.items[number] = (ReportedProxy){ 0 };
        collision->owners.items[number] = (ProxyOwner){ 0 };
    }
    collision->reported.count = collision->owners.count = count;
    return true;
}

/* Leaves among the finder's pairs only those that were no contact at the last report. */
static void keep_new_pairs(SceneCollision *collision)
{
    const ReportedProxy *reported = collision->reported.items;
    ProxyPair *pairs = collision->finder.pairs.items;
    int kept = 0;
    for (int i = 0; i < collision->finder.pairs.count; i++) {
        ProxyPair pair = pairs[i];
        pairs[kept] = pair;
        kept += !noticing_between(&reported[pair.a], &reported[pair.b]);
    }
    collision->finder.pairs.count = kept;
}

/* Returns whether any of them has lost its owner. */
static bool update_reports(SceneCollision *collision)
{
    const BroadPhase *broadPhase = &collision->broadPhase;
    Proxy *proxies = broadPhase->proxies.items;
    ReportedProxy *reported = collision->reported.items;
    bool anyOrphans = false;
    for (int i = 0, count = broadPhase->changed.count; i < count; i++) {
        uint32_t number = broadPhase->changed.items[i];
        reported[number] = report_of(&proxies[number]);
        proxies[number].changed = false;
        anyOrphans |= proxies[number].owner == NO_OWNER;
    }
    return anyOrphans;
}

/* It is first asked for as a contact begins, and then the object is alive. */
static ProxyOwner owner_of(FB_Scene *scene, uint32_t number)
{
    SceneCollision *collision = fb_scene_collision(scene);
    ProxyOwner *owner = &collision->owners.items[number];
    if (!owner->birth) {
        const Object *object = fb_object_at(&scene->objects, collision->broadPhase.proxies.items[number].owner);
        *owner = (ProxyOwner){ fb_ref_to(object), object->birth };
    }
    return *owner;
}

static void note_change(FB_Scene *scene, ContactChanges *changes, ProxyPair pair, uint32_t noticing)
{
    if (!noticing)
        return;
    ProxyOwner a = owner_of(scene, pair.a);
    ProxyOwner b = owner_of(scene, pair.b);
    uint32_t turned = (noticing & A_NOTICES_B ? B_NOTICES_A : 0U) | (noticing & B_NOTICES_A ? A_NOTICES_B : 0U);
    ContactChange change = a.birth < b.birth ? (ContactChange){ a, b, noticing } : (ContactChange){ b, a, turned };
    if (!ARRAY_PUSH(*changes, change))
        scene->ranOutOfMemory = true;
}

/* The new pairs join as contacts of which nobody has been told. */
static bool add_new_pairs(SceneCollision *collision)
{
    int count = collision->contacts.count + collision->finder.pairs.count;
    if (!ARRAY_RESERVE(collision->contacts, count) || !ARRAY_RESERVE(collision->turned, count))
        return false;
    for (int i = 0; i < collision->finder.pairs.count; i++)
        collision->contacts.items[collision->contacts.count++] = (Contact){ collision->finder.pairs.items[i], 0 };
    return true;
}

/* The changes are listed without a branch, and looked into afterwards. */
static void update_contacts(FB_Scene *scene)
{
    SceneCollision *collision = fb_scene_collision(scene);
    const ReportedProxy *reported = collision->reported.items;
    Contact *contacts = collision->contacts.items;
    Contact *turned = collision->turned.items;
    int kept = 0;
    int turnedCount = 0;
    for (int i = 0, count = collision->contacts.count; i < count; i++) {
        Contact contact = contacts[i];
        uint32_t noticing = noticing_between(&reported[contact.pair.a], &reported[contact.pair.b]);
        turned[turnedCount] = (Contact){ contact.pair, contact.noticing << NOTICING_BITS | noticing };
        turnedCount += noticing != contact.noticing;
        contacts[kept] = (Contact){ contact.pair, noticing };
        kept += noticing != 0;
    }
    collision->contacts.count = kept;

    collision->exits.count = collision->entries.count = 0;
    for (int i = 0; i < turnedCount; i++) {
        uint32_t before = turned[i].noticing >> NOTICING_BITS;
        uint32_t now = turned[i].noticing & (A_NOTICES_B | B_NOTICES_A);
        if (scene->state.anyoneHearsExits)
            note_change(scene, &collision->exits, turned[i].pair, before & ~now);
        note_change(scene, &collision->entries, turned[i].pair, now & ~before);
    }
}

static void destroy_orphans(SceneCollision *collision)
{
    BroadPhase *broadPhase = &collision->broadPhase;
    for (int i = 0; i < broadPhase->changed.count; i++) {
        uint32_t number = broadPhase->changed.items[i];
        if (broadPhase->proxies.items[number].owner == NO_OWNER) {
            fb_destroy_proxy(broadPhase, number);
            collision->owners.items[number] = (ProxyOwner){ 0 };
        }
    }
}

/* A crowd's objects are not in the cache any more, and their turns are known well ahead. */
static void fetch_ahead(const FB_Scene *scene, const ContactChange *soon, const ContactChange *later)
{
    PREFETCH(fb_object_at(&scene->objects, later->older.ref.slot));
    PREFETCH(fb_object_at(&scene->objects, later->younger.ref.slot));
    PREFETCH(fb_object_at(&scene->objects, soon->older.ref.slot)->classData);
    PREFETCH(fb_object_at(&scene->objects, soon->younger.ref.slot)->classData);
}

void fb_tell_of_contact(FB_Scene *scene, ObjectRef self, ObjectRef other, MessageKind kind)
{
    Object *object = fb_alive(&scene->objects, self);
    if (object)
        fb_tell(object, &(Message){ .kind = kind, .other = fb_handle_from_ref(scene, other) });
}

/* By the older of each pair, and then by the younger. */
static void tell_in_order(FB_Scene *scene, const ContactChanges *changes, MessageKind kind)
{
    Sorter *order = &fb_scene_collision(scene)->changeOrder;
    order->count = 0;
    for (int i = 0; i < changes->count; i++)
        scene->ranOutOfMemory |= !fb_add_to_sorter(order, changes->items[i].younger.birth, (uint32_t)i);
    fb_sort(order);
    for (int i = 0; i < order->count; i++)
        order->items[i].key = changes->items[order->items[i].value].older.birth;
    fb_sort(order);

    for (int i = 0; i < order->count; i++) {
        if (i + 2 * FETCH_AHEAD < order->count)
            fetch_ahead(scene, &changes->items[order->items[i + FETCH_AHEAD].value],
                        &changes->items[order->items[i + 2 * FETCH_AHEAD].value]);
        const ContactChange *change = &changes->items[order->items[i].value];
        if (change->noticing & A_NOTICES_B)
            fb_tell_of_contact(scene, change->older.ref, change->younger.ref, kind);
        if (change->noticing & B_NOTICES_A)
            fb_tell_of_contact(scene, change->younger.ref, change->older.ref, kind);
    }
}

/* All are found before any is told, so what the callbacks move is seen in the next step. */
void fb_report_contacts(FB_Scene *scene)
{
    SceneCollision *collision = fb_scene_collision(scene);
    if (!collision->broadPhase.changed.count)
        return;

    /* Nothing has changed yet if this fails, so the next step tries again. */
    bool ready = make_room_for_proxies(collision) && fb_find_pairs(&collision->finder, &collision->broadPhase);
    if (ready)
        keep_new_pairs(collision);
    if (!ready || !add_new_pairs(collision)) {
        scene->ranOutOfMemory = true;
        return;
    }
    bool anyOrphans = update_reports(collision);
    update_contacts(scene);
    if (anyOrphans)
        destroy_orphans(collision);
    fb_forget_proxy_changes(&collision->broadPhase);
    tell_in_order(scene, &collision->exits, MESSAGE_EXIT);
    tell_in_order(scene, &collision->entries, MESSAGE_ENTER);
}

/* As a sum, since the list is in no order that a game can see. */
void fb_describe_contacts(FB_Scene *scene, TextBuffer *text)
{
    const SceneCollision *collision = fb_scene_collision(scene);
    uint64_t sum = 0;
    for (int i = 0; i < collision->contacts.count; i++) {
        ProxyPair pair = collision->contacts.items[i].pair;
        uint64_t a = collision->owners.items[pair.a].birth;
        uint64_t b = collision->owners.items[pair.b].birth;
        const uint64_t births[] = { SDL_min(a, b), SDL_max(a, b) };
        sum += fb_hash_bytes(births, sizeof births);
    }
    fb_append(text, "scene: %d contacts, %llx\n", collision->contacts.count, (unsigned long long)sum);
}
