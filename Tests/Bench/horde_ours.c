#include "horde.h"

typedef struct Wanderer {
    uint32_t seed;
    Stage *stage;
} Wanderer;

static const FB_CharacterClass WandererClass;

static void update_wanderer(FB_GameObject self, double dt)
{
    (void)dt;
    Wanderer *wanderer = FB_GetCharacterData(self, &WandererClass);
    SDL_FPoint move = wander(&wanderer->seed);
    FB_Move(self, move.x, move.y);
    FB_TryPlayAnimation(self, "run");
    FB_FlipSprite(self, move.x < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

static void count_meeting(FB_GameObject self, FB_GameObject other)
{
    (void)other;
    ((Wanderer *)FB_GetCharacterData(self, &WandererClass))->stage->eventCount++;
}

static const FB_CharacterClass WandererClass = {
    .name = "Wanderer", .dataSize = sizeof(Wanderer), .Update = update_wanderer, .OnCollisionEnter = count_meeting
};

FB_GameObject spawn_wanderer(Stage *stage, int member, const FB_GameObjectDef *def)
{
    FB_GameObject object = FB_CreateCharacter(stage->scene, &WandererClass, def);
    require(FB_IsAlive(object), "spawning");
    *(Wanderer *)FB_GetCharacterData(object, &WandererClass) = (Wanderer){ first_seed(member), stage };
    return object;
}

static void step_and_draw(void *state)
{
    step_stage(state);
    draw_stage(state);
}

static uint64_t digest_meetings(void *state)
{
    return add_to_digest(0, ((Stage *)state)->eventCount);
}

static uint64_t digest_meetings_and_picture(void *state)
{
    const Stage *stage = state;
    return add_to_digest(digest_picture(FB_GetRenderer(stage->engine)), stage->eventCount);
}

Side our_horde(const Horde *horde)
{
    Stage *stage = set_stage(&horde->crowd, NULL, false);
    stage->scene = FB_CreateScene(stage->engine,
                                  &(FB_SceneDef){ .renderLayers = FB_ARRAY(FB_RenderLayerDef, { .sortByY = true }) });
    require(FB_SwitchScene(stage->scene), "making the scene");
    for (int i = 0; i < horde->crowd.count; i++) {
        const Member *member = &horde->crowd.members[i];
        FB_GameObject object = spawn_wanderer(
            stage, i,
            &(FB_GameObjectDef){
                .position = { (float)member->position.x, (float)member->position.y },
                .animationSet = stage->set,
                .animation = "run",
                .collision = &(FB_CollisionDef){ .box = { 0, 0, horde->boxSide, horde->boxSide }, .trigger = true } });
        require(FB_SeekAnimation(object, member->frame), "spawning");
    }
    step_stage(stage);
    if (horde->work == HORDE_STEPS)
        return (Side){ stage, step_stage, digest_meetings, strike_stage };
    return (Side){ stage, horde->work == HORDE_DRAWS ? draw_stage : step_and_draw, digest_meetings_and_picture,
                   strike_stage };
}

enum { BODY_SIDE = 12, BODY_SPACING = 14 };

static void press(FB_GameObject self, double dt)
{
    (void)dt;
    Wanderer *wanderer = FB_GetCharacterData(self, &WandererClass);
    SDL_FPoint jostle = wander(&wanderer->seed);
    SDL_FPoint position = FB_GetPosition(self);
    FB_Move(self, jostle.x + (position.x > 0 ? -1.0F : 1.0F), jostle.y + (position.y > 0 ? -1.0F : 1.0F));
}

static const FB_CharacterClass BodyClass = { .name = "Body",
                                             .parent = &WandererClass,
                                             .collision = &(FB_CollisionDef){ .box = { 0, 0, BODY_SIDE, BODY_SIDE } },
                                             .Update = press };

Side our_pressing_bodies(const Crowd *crowd)
{
    Stage *stage = set_stage(crowd, NULL, false);
    int side = (int)SDL_sqrt(crowd->count);
    for (int i = 0; i < crowd->count; i++) {
        SDL_Point place = { (i % side - side / 2) * BODY_SPACING, (i / side - side / 2) * BODY_SPACING };
        FB_GameObject object = FB_CreateCharacter(stage->scene, &BodyClass,
                                                  &(FB_GameObjectDef){ .position = { (float)place.x, (float)place.y },
                                                                       .animationSet = stage->set,
                                                                       .animation = "run" });
        require(FB_IsAlive(object), "spawning");
        *(Wanderer *)FB_GetCharacterData(object, &WandererClass) = (Wanderer){ first_seed(i), stage };
    }

    /* Until the gaps have closed. */
    for (int i = 0; i < 2 * side; i++)
        step_stage(stage);
    return (Side){ stage, step_stage, NULL, strike_stage };
}
