/* Short-lived Characters that use all that takes memory: names, components, children, hits, queues and saved state. */
#include "soak.h"

enum { COLLIDES_AS_INTRUDER = 4, MAX_SAVED_STATE = 1024 };

typedef struct Intruder {
    Soak *soak;
    SDL_FPoint velocity;
    double secondsLeft;
} Intruder;

static const FB_CharacterClass IntruderClass;
static const FB_ComponentType Bruise = { .name = "Bruise", .dataSize = 24 };

static void update_intruder(FB_GameObject self, double dt)
{
    Intruder *intruder = FB_GetCharacterData(self, &IntruderClass);
    FB_Move(self, intruder->velocity.x * (float)dt, intruder->velocity.y * (float)dt);
    if (roll(intruder->soak, STEPS_PER_SECOND) == 0)
        FB_QueueAnimation(self, "swipe");
    intruder->secondsLeft -= dt;
    if (intruder->secondsLeft <= 0)
        FB_DestroyGameObject(self);
}

static void take_hit(FB_GameObject self, const FB_Hit *hit)
{
    (void)hit;
    uint8_t saved[MAX_SAVED_STATE];
    size_t size = FB_SaveAnimationState(self, saved, sizeof saved);
    if (FB_HasComponent(self, &Bruise))
        FB_RemoveComponent(self, &Bruise);
    else
        FB_AddComponent(self, &Bruise, NULL);
    FB_FlashSprite(self, GOLD, 0.1);
    FB_PlayAnimation(self, "swipe");
    FB_RestoreAnimationState(self, saved, size);
}

static void meet(FB_GameObject self, FB_GameObject other)
{
    (void)other;
    FB_FreezeAnimation(self, 0.05);
}

static const FB_CharacterClass IntruderClass = {
    .name = "Intruder",
    .dataSize = sizeof(Intruder),
    .animationFile = INTRUDER_BANK,
    .collision =
        &(FB_CollisionDef){
            .box = { -5, -5, 10, 10 }, .layers = COLLIDES_AS_INTRUDER, .mask = COLLIDES_AS_INTRUDER, .trigger = true },
    .Update = update_intruder,
    .OnCollisionEnter = meet,
    .OnHitTaken = take_hit,
};

static bool put_on_hat(Soak *soak, FB_GameObject wearer)
{
    const FB_SpriteData hat = { .file = "hat.png", .srcRect = { roll(soak, 3) * 4, 0, 4, 4 } };
    soak->spawns++;
    return FB_Attach(FB_CreateGameObject(FB_GetScene(wearer), &(FB_GameObjectDef){ .sprite = hat }), wearer, NULL);
}

bool spawn_intruder(Soak *soak, FB_Scene *scene)
{
    char name[32];
    SDL_snprintf(name, sizeof name, "intruder %07d", ++soak->spawns);
    FB_GameObjectDef def = { .name = name, .id = (uint32_t)soak->spawns, .layer = LAYER_PLAYERS };
    def.position.x = (float)roll(soak, SCREEN_WIDTH);
    def.position.y = (float)roll(soak, SCREEN_HEIGHT);
    FB_GameObject self = FB_CreateCharacter(scene, &IntruderClass, &def);
    Intruder *intruder = FB_GetCharacterData(self, &IntruderClass);
    if (!intruder)
        return false;
    intruder->soak = soak;
    intruder->velocity.x = (float)(roll(soak, 401) - 200);
    intruder->velocity.y = (float)(roll(soak, 401) - 200);
    intruder->secondsLeft = 0.5 + roll(soak, 3);
    return (roll(soak, 3) || put_on_hat(soak, self)) &&
           (roll(soak, STEPS_PER_SECOND) || FB_SpawnEffect(scene, "basket", def.position));
}
