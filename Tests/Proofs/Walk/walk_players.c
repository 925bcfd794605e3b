/* What is known of each object and animator that a lap has met, for the rules that span many calls. */
#include "cast.h"
#include "dice.h"

#include "Core/id_map.h"
#include "Core/memory.h"

enum { SPOTLIGHT_SIZE = 16, FEWEST_OBJECTS = 5 };

typedef struct Record {
    FB_GameObject object; /* null for an animator, and once its engine has gone */
    bool dead, excused;
    int openRanges[EAR_COUNT];
} Record;

static ARRAY(Record) records;
static IdMap recordNumbers, newcomerNumbers;
static uint32_t newcomerCount;

/* The few objects that most calls go to, so that each gets a long history. */
static FB_GameObject spotlight[SPOTLIGHT_SIZE];
static int spotlightCount;

void number_newcomer(const void *pointer)
{
    uint32_t number = ++newcomerCount * 2 + one_in(3);
    REQUIRE(fb_id_map_set(&newcomerNumbers, (uintptr_t)pointer, number), "out of memory");
}

bool may_be_rewound(const FB_Engine *engine)
{
    return fb_id_map_get(&newcomerNumbers, (uintptr_t)engine) % 2;
}

static Record *record_of(Player player)
{
    FB_GameObject object = player.object;
    uint64_t number =
        fb_id_map_get(&newcomerNumbers, player.animator ? (uintptr_t)player.animator : (uintptr_t)object.engine);
    REQUIRE(number, "it named an engine or an animator that was never made");
    uint64_t key = scramble(number) ^ ((uint64_t)object.generation << 32 | object.index);
    if (!fb_id_map_get(&recordNumbers, key))
        REQUIRE(ARRAY_PUSH(records, (Record){ .object = object, .excused = may_be_rewound(object.engine) }) &&
                    fb_id_map_set(&recordNumbers, key, (uint32_t)records.count),
                "out of memory");
    return &records.items[fb_id_map_get(&recordNumbers, key) - 1];
}

static bool is_still_alive(FB_GameObject object)
{
    Record *record = record_of((Player){ .object = object });
    bool alive = FB_IsAlive(object);
    REQUIRE(!(alive && record->dead) || may_be_rewound(object.engine), "the stale handle %u:%u is alive again",
            object.index, object.generation);
    record->dead = !alive;
    return alive;
}

void meet_object(FB_GameObject object)
{
    int known = records.count;
    if (object.engine && is_still_alive(object) && records.count > known)
        spotlight[spotlightCount < SPOTLIGHT_SIZE ? spotlightCount++ : below(SPOTLIGHT_SIZE)] = object;
}

void forget_objects_of(const FB_Engine *engine)
{
    for (int i = 0; i < records.count; i++)
        if (records.items[i].object.engine == engine)
            records.items[i].object = (FB_GameObject){ 0 };
    for (int i = spotlightCount - 1; i >= 0; i--)
        if (spotlight[i].engine == engine)
            spotlight[i] = spotlight[--spotlightCount];
}

bool lacks_objects(void)
{
    return spotlightCount < FEWEST_OBJECTS;
}

static FB_GameObject living_object(void)
{
    while (spotlightCount) {
        int place = below(spotlightCount);
        if (is_still_alive(spotlight[place]))
            return spotlight[place];
        spotlight[place] = spotlight[--spotlightCount];
    }
    return (FB_GameObject){ 0 };
}

static FB_GameObject doubtful_object(void)
{
    FB_GameObject object =
        records.count && !one_in(4) ? records.items[below(records.count)].object : (FB_GameObject){ 0 };
    if (object.engine && one_in(4))
        return PICK(FB_GameObject, { object.engine, 0, 0 }, { object.engine, UINT32_MAX, object.generation },
                    { object.engine, object.index, UINT32_MAX },
                    { object.engine, object.index, object.generation + 1 });
    if (object.engine)
        is_still_alive(object);
    return object;
}

FB_GameObject any_object(void)
{
    Occasion occasion = current_occasion();
    FB_GameObject object = one_in(4) ? occasion.other : occasion.self;
    if (time_for_bad_value())
        object = doubtful_object();
    else if (!object.engine || one_in(3))
        object = living_object();
    if (!object.engine)
        note_null_argument();
    trace(" %p/%u:%u", (void *)object.engine, object.index, object.generation);
    return object;
}

FB_GameObject watched_object(void)
{
    FB_GameObject object = any_object();
    watch((Player){ .object = object });
    return object;
}

void hear_range(Ear ear, const FB_AnimationEvent *event)
{
    int change = (event->kind == FB_ANIMATION_RANGE_BEGIN) - (event->kind == FB_ANIMATION_RANGE_END);
    if (!change)
        return;
    trace("\n      ear %d hears %s %s %d %s of %p/%u:%u", (int)ear, change > 0 ? "begin" : "end", event->animation,
          event->frameEvent->frame, event->frameEvent->type,
          event->animator ? (void *)event->animator : (void *)event->object.engine, event->object.index,
          event->object.generation);
    Record *record = record_of((Player){ event->object, event->animator });

    /* If one listener destroys the object as a range begins, those after it hear only the end. */
    if (change < 0 && !record->openRanges[ear] && ear == EAR_OF_OBJECT && !FB_IsAlive(event->object))
        return;
    record->openRanges[ear] += change;
    REQUIRE(record->openRanges[ear] >= 0 || record->excused, "a range of \"%s\" ended that had not begun",
            event->animation);
}

void excuse_ranges(Player player)
{
    record_of(player)->excused = true;
}

void check_and_forget_cast(void)
{
    for (int i = 0; i < records.count; i++)
        for (Ear ear = 0; ear < EAR_COUNT; ear++)
            REQUIRE(!records.items[i].openRanges[ear] || records.items[i].excused, "a range began, and never ended");
    ARRAY_FREE(records);
    fb_free_id_map(&recordNumbers);
    fb_free_id_map(&newcomerNumbers);
    newcomerCount = 0;
    forget_saved_states();
}
