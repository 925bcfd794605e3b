/* Bodies thrown round random rooms of tiles, slopes and lifts. */
#include "Support/rooms.h"

#include <math.h>

enum { COLUMNS = 12, ROWS = 9, BODIES = 5, LIFTS = 3, STEPS = 150 };

typedef struct Room {
    char cells[ROWS][COLUMNS + 1];
    SDL_Point origin;
    double tolerance; /* for rounding, so far from the world's origin */
    FB_Scene *scene;
    FB_GameObject bodies[BODIES], lifts[LIFTS];
    bool isSolid[BODIES], isOneWay[LIFTS];
    SDL_FPoint velocities[BODIES], liftVelocities[LIFTS];
} Room;

static int crushCount, groundedCount;

static float random_within(uint64_t *seed, float limit)
{
    bool isWhole = random_below(seed, 3) == 0;
    float value = limit * (float)(random_below(seed, 2001) - 1000) / 1000;
    return isWhole ? roundf(value) : value;
}

static SDL_FPoint random_velocity(uint64_t *seed, float limit)
{
    SDL_FPoint velocity = { 0, 0 };
    if (random_below(seed, 4))
        velocity.x = random_within(seed, limit);
    if (random_below(seed, 4))
        velocity.y = random_within(seed, limit);
    return velocity;
}

static double depth_in_tiles(const Room *room, SDL_FRect box)
{
    double deepest = 0;
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            double left = (double)box.x - room->origin.x - x * ROOM_TILE;
            double top = (double)box.y - room->origin.y - y * ROOM_TILE;
            if (fabs(left) < 2 * ROOM_TILE && fabs(top) < 2 * ROOM_TILE)
                deepest = fmax(deepest, depth_in_room_tile(room->cells[y][x], left, top, left + box.w, top + box.h));
        }
    }
    return deepest;
}

static double depth_in_object(SDL_FRect a, FB_GameObject object)
{
    SDL_FRect b = FB_GetCollisionBox(object);
    return fminf(fminf(a.x + a.w - b.x, b.x + b.w - a.x), fminf(a.y + a.h - b.y, b.y + b.h - a.y));
}

/* A body that is a trigger stops nothing, so a solid one may well walk into it. */
static double depth_in_objects(const Room *room, int body)
{
    SDL_FRect box = FB_GetCollisionBox(room->bodies[body]);
    double deepest = 0;
    for (int i = 0; i < LIFTS; i++)
        if (!room->isOneWay[i])
            deepest = fmax(deepest, depth_in_object(box, room->lifts[i]));
    for (int i = 0; i < BODIES; i++)
        if (i != body && room->isSolid[i] && room->isSolid[body])
            deepest = fmax(deepest, depth_in_object(box, room->bodies[i]));
    return deepest;
}

static SDL_FPoint random_place(const Room *room, uint64_t *seed)
{
    float x = COLUMNS * ROOM_TILE / 2.F + random_within(seed, (COLUMNS - 2) * ROOM_TILE / 2.F);
    float y = ROWS * ROOM_TILE / 2.F + random_within(seed, (ROWS - 2) * ROOM_TILE / 2.F);
    return (SDL_FPoint){ (float)room->origin.x + x, (float)room->origin.y + y };
}

static void put_somewhere_free(Room *room, int body, uint64_t *seed)
{
    FB_GameObject object = room->bodies[body];
    do {
        SDL_FPoint place = random_place(room, seed);
        FB_SetPosition(object, place.x, place.y);
    } while (depth_in_tiles(room, FB_GetCollisionBox(object)) > 0 || depth_in_objects(room, body) > 0);
    FB_MoveBody(object, 0, 0);
}

static void lay_random_tiles(Room *room, uint64_t *seed)
{
    const char *rows[ROWS + 1] = { NULL };
    int emptiness = 2 + random_below(seed, 4);
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            room->cells[y][x] = ' ';
            if (x == 0 || y == 0 || x == COLUMNS - 1 || y == ROWS - 1)
                room->cells[y][x] = '#';
            else if (random_below(seed, emptiness) == 0)
                room->cells[y][x] = ROOM_SYMBOLS[random_below(seed, sizeof ROOM_SYMBOLS - 1)];
        }
        rows[y] = room->cells[y];
    }
    load_room(room->scene, rows, room->origin);
}

static void furnish(Room *room, uint64_t *seed)
{
    for (int i = 0; i < LIFTS; i++) {
        room->isOneWay[i] = random_below(seed, 3) == 0;
        FB_CollisionDef def = { .box.w = 24 + random_within(seed, 16), .oneWay = room->isOneWay[i] };
        def.box.h = 10 + random_within(seed, 8);
        room->lifts[i] = SPAWN(room->scene, .position = random_place(room, seed), .collision = &def);
    }
    for (int i = 0; i < BODIES; i++) {
        room->isSolid[i] = random_below(seed, 2);
        FB_CollisionDef def = { .box.w = 10 + random_within(seed, 6), .body = true, .trigger = !room->isSolid[i] };
        def.box.h = 12 + random_within(seed, 6);
        def.box.y = -def.box.h;
        def.layers = 2;
        def.mask = room->isSolid[i] ? 3 : 1;
        def.stepHeight = (float)random_below(seed, 6);
        def.maxSlope = (float)(20 * random_below(seed, 5));
        room->bodies[i] = SPAWN(room->scene, .collision = &def);
    }
    for (int i = 0; i < BODIES; i++)
        put_somewhere_free(room, i, seed);
}

static void move_lift(Room *room, int lift, uint64_t *seed)
{
    SDL_FPoint *velocity = &room->liftVelocities[lift];
    if (random_below(seed, 20) == 0)
        *velocity = random_velocity(seed, random_below(seed, 8) ? 3 : 40);
    SDL_FPoint at = FB_GetPosition(room->lifts[lift]);
    if (at.x < (float)room->origin.x || at.x > (float)(room->origin.x + COLUMNS * ROOM_TILE))
        velocity->x = copysignf(velocity->x, (float)room->origin.x - at.x);
    if (at.y < (float)room->origin.y || at.y > (float)(room->origin.y + ROWS * ROOM_TILE))
        velocity->y = copysignf(velocity->y, (float)room->origin.y - at.y);
    assert_ok(FB_MovePlatform(room->lifts[lift], velocity->x, velocity->y, NULL));
}

static void throw_body(Room *room, int body, uint64_t *seed)
{
    SDL_FPoint *velocity = &room->velocities[body];
    if (random_below(seed, 10) == 0)
        *velocity = random_velocity(seed, random_below(seed, 6) ? 6 : 300);
    if (random_below(seed, 10) == 0)
        FB_DropThrough(room->bodies[body]);
    velocity->y += 0.4F;
    if (room->isSolid[body] && random_below(seed, 8) == 0) {
        FB_Move(room->bodies[body], velocity->x, velocity->y);
        return;
    }
    FB_MoveResult moved = FB_MoveBody(room->bodies[body], velocity->x, velocity->y);
    groundedCount += moved.onGround;
    if (moved.blocked & (FB_SIDE_TOP | FB_SIDE_BOTTOM))
        velocity->y = 0;
}

/* Even one that is crushed stays out of the tiles. */
static void check_bodies(Room *room, const char *after, uint64_t *seed)
{
    bool crushed[BODIES];
    for (int i = 0; i < BODIES; i++) {
        SDL_FRect box = FB_GetCollisionBox(room->bodies[i]);
        SDL_FPoint at = { box.x - (float)room->origin.x, box.y - (float)room->origin.y };
        double inTiles = depth_in_tiles(room, box);
        double inObjects = depth_in_objects(room, i);
        crushed[i] = inObjects > room->tolerance && FB_MoveBody(room->bodies[i], 0, 0).crushed;
        bool isOutside = at.x < 0 || at.y < 0 || at.x > COLUMNS * ROOM_TILE || at.y > ROWS * ROOM_TILE;
        if (isOutside || inTiles > room->tolerance || (inObjects > room->tolerance && !crushed[i]))
            fail_at(__FILE__, __LINE__, "after %s, body %d at %g, %g is %g into tiles and %g into objects", after, i,
                    at.x, at.y, inTiles, inObjects);
    }
    for (int i = 0; i < BODIES; i++) {
        crushCount += crushed[i];
        if (crushed[i])
            put_somewhere_free(room, i, seed);
    }
}

static void throw_bodies_round_a_room(uint64_t seed)
{
    static const SDL_Point ORIGINS[] = { { 0, 0 }, { -100, -70 }, { 5003, -8190 }, { -65600, 131000 } };
    Room room = { .scene = STAGE(0), .origin = ORIGINS[random_below(&seed, SDL_arraysize(ORIGINS))] };
    room.tolerance = 1e-6 * (abs(room.origin.x) + abs(room.origin.y) + 300);
    lay_random_tiles(&room, &seed);
    furnish(&room, &seed);
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < LIFTS; i++)
            move_lift(&room, i, &seed);
        check_bodies(&room, "the lifts", &seed);
        for (int i = 0; i < BODIES; i++)
            throw_body(&room, i, &seed);
        check_bodies(&room, "the throws", &seed);
        STEP(room.scene, 0);
    }
}

TEST(no_body_ends_in_a_solid_or_outside_the_room_unless_it_is_reported_crushed)
{
    crushCount = groundedCount = 0;
    for_each_seed(40, throw_bodies_round_a_room);
    assert_true(crushCount > 0 && groundedCount > 20 * crushCount);
}
