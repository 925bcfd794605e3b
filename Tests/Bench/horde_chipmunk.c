/* The horde's step on Chipmunk: sensors in its spatial hash. */
#include "horde.h"

#ifdef BENCH_HAS_CHIPMUNK

#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Sensor {
    cpBody *body;
    cpShape *shape;
    uint32_t seed;
} Sensor;

typedef struct Space {
    cpSpace *space;
    int count, meetings;
    Sensor sensors[];
} Space;

static cpBool count_meeting(cpArbiter *arbiter, cpSpace *space, void *state)
{
    (void)arbiter, (void)space;
    ((Space *)state)->meetings += 2;
    return cpTrue;
}

static void step(void *state)
{
    Space *space = state;
    for (Sensor *sensor = space->sensors; sensor < space->sensors + space->count; sensor++) {
        SDL_FPoint move = wander(&sensor->seed);
        cpBodySetPosition(sensor->body, cpvadd(cpBodyGetPosition(sensor->body), cpv(move.x, move.y)));
    }
    cpSpaceStep(space->space, (double)STEP_UNITS / UNITS_PER_SECOND);
}

static uint64_t digest(void *state)
{
    return add_to_digest(0, ((Space *)state)->meetings);
}

static void destroy(void *state)
{
    Space *space = state;
    cpSpaceFree(space->space);
    for (Sensor *sensor = space->sensors; sensor < space->sensors + space->count; sensor++) {
        cpShapeFree(sensor->shape);
        cpBodyFree(sensor->body);
    }
    free(space);
}

/* Debian's build greets standard output, where only results may go. */
static cpSpace *create_space(void)
{
    fflush(stdout);
    int results = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    cpSpace *space = cpSpaceNew();
    fflush(stdout);
    dup2(results, STDOUT_FILENO);
    close(results);
    return space;
}

Side chipmunk_horde(const Horde *horde)
{
    int count = horde->crowd.count;
    Space *space = calloc(1, sizeof *space + (size_t)count * sizeof(Sensor));
    require(space != NULL, "allocating");
    space->count = count;
    space->space = create_space();
    cpSpaceUseSpatialHash(space->space, 2 * horde->boxSide, 4 * count);
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(space->space, 0, 0);
    handler->beginFunc = count_meeting;
    handler->userData = space;

    /* To Chipmunk, touching is overlapping. */
    double side = horde->boxSide - 1.0 / 256;
    for (int i = 0; i < count; i++) {
        Sensor *sensor = &space->sensors[i];
        sensor->seed = first_seed(i);
        sensor->body = cpSpaceAddBody(space->space, cpBodyNewKinematic());
        cpBodySetPosition(sensor->body, cpv(horde->crowd.members[i].position.x, horde->crowd.members[i].position.y));
        sensor->shape = cpSpaceAddShape(space->space, cpBoxShapeNew(sensor->body, side, side, 0));
        cpShapeSetSensor(sensor->shape, cpTrue);
    }
    step(space);
    return (Side){ space, step, digest, destroy };
}

#else

Side chipmunk_horde(const Horde *horde)
{
    (void)horde;
    return (Side){ 0 };
}

#endif
