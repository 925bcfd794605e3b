/* Each allocation fails in turn while bodies, a lift and a bullet move. */
#include "Support/failing_allocations.h"
#include "Support/rooms.h"

static void observe_meeting(FB_GameObject self, FB_GameObject other)
{
    observe("%s and %s", FB_GetName(self), FB_GetName(other));
}

static FB_GameObject insist_on(FB_Scene *scene, const char *name, FB_CollisionDef collision)
{
    FB_GameObjectDef def = { .name = name, .collision = &collision, .OnCollisionEnter = observe_meeting };
    FB_GameObject object;
    INSIST((object = FB_CreateGameObject(scene, &def)).engine);
    return object;
}

/* A move has nobody to tell, so the next step does. */
static void ride_and_shoot(void)
{
    FB_Scene *scene = ROOM("    ", "   /", "####");
    FB_GameObject lift = insist_on(scene, "lift", (FB_CollisionDef){ .box = { 0, 24, 16, 2 }, .oneWay = true });
    FB_GameObject hero = insist_on(scene, "hero", (FB_CollisionDef){ .box = { 4, 12, 8, 12 }, .body = true });
    FB_GameObject bullet =
        insist_on(scene, "bullet", (FB_CollisionDef){ .box = { 0, 16, 1, 1 }, .trigger = true, .swept = true });
    ENDURE(FB_MovePlatform(lift, 2, -1, NULL));
    ENDURE(FB_MoveBody(hero, 48, 40));
    ENDURE(FB_Move(bullet, 99, 0));
    ATTEMPT(FB_Step(FB_GetSceneEngine(scene), 0));
    observe("%g %g", FB_GetPosition(hero).x, FB_GetPosition(hero).y);
}

TEST(memory_runs_out_in_moves)
{
    run_short_of_memory(ride_and_shoot);
}
