/* game_object.h, character.h, component.h, transform.h, sprite.h and collision.h. */
#include "definitions.h"

static uint32_t any_layers(void)
{
    return (uint32_t)SOMETIMES(4, any_int(0, 3));
}

static const FB_CollisionDef *any_collision(void)
{
    FB_CollisionDef def = { .box = one_in(3) ? (SDL_FRect){ 0 } : any_box() };
    def.layers = any_layers();
    def.mask = any_layers();
    def.trigger = one_in(3);
    def.useHurtboxes = one_in(3);
    def.oneWay = !def.trigger && one_in(4);
    def.swept = one_in(4);
    def.body = one_in(2);
    def.stepHeight = def.body ? any_float(0, 4) : 0;
    def.maxSlope = def.body ? any_float(0, 80) : 0;
    return OR_NULL(COPY(FB_CollisionDef, def));
}

FB_GameObjectDef any_object_def(void)
{
    FB_GameObjectDef def = { .characterClass = SOMETIMES(4, any_class()), .position = any_position() };
    def.animationSet = (def.characterClass ? one_in(8) : !one_in(8)) ? any_set() : NULL;
    def.collision = one_in(4) ? NULL : any_collision();

    /* An object with no more than that takes the engine's tuned paths. */
    if (one_in(4))
        return def;
    def.name = SOMETIMES(2, any_name());
    def.userData = SOMETIMES(2, host_renderer());
    def.id = (uint32_t)SOMETIMES(3, any_int(1, 1000));
    if (one_in(4)) {
        def.scale = any_point(-2, 2);
        def.size = any_point(0, 16);
        def.rotation = SOMETIMES(2, any_float(-360, 360));
    }
    if (one_in(3))
        def.sprite = any_sprite();
    def.layer = any_int(-1, 1);
    def.flip = any_flip();
    def.animation = SOMETIMES(4, any_usual_animation());
    def.destroyWhenFinished = one_in(8);
    give_object_callbacks(&def);
    return def;
}

COMMAND(30, FB_CreateGameObject, any_scene(), OR_NULL(COPY(FB_GameObjectDef, any_object_def())));
COMMAND(20, FB_DestroyGameObject, watched_object());
QUESTION(5, FB_IsAlive, any_object());
QUESTION(12, FB_IsSameGameObject, any_object(), any_object());
COMMAND(2, FB_GetEngine, any_object());
COMMAND(3, FB_GetScene, any_object());
QUESTION(3, FB_GetUserData, any_object());
COMMAND(3, FB_GetName, any_object());
COMMAND(5, FB_FindGameObject, any_scene(), any_name());

static const FB_FrameEvent MADE_UP_HITBOX = { .type = "hitbox", .frameCount = 1 };

static const FB_AnimationEvent *made_up_event(void)
{
    FB_AnimationEventKind kind = PICK(FB_AnimationEventKind, FB_ANIMATION_POINT, FB_ANIMATION_RANGE_END);
    FB_GameObject object = any_object();
    return object.engine ? OR_NULL(COPY(FB_AnimationEvent, { kind, 1, "jab", &MADE_UP_HITBOX, object, NULL })) : NULL;
}

static const FB_Hit *made_up_hit(void)
{
    return OR_NULL(COPY(FB_Hit, { any_object(), any_object(), "jab", &MADE_UP_HITBOX, .box = { 0, 0, 1, 1 } }));
}

COMMAND(15, FB_CreateCharacter, any_scene(), any_class(), OR_NULL(COPY(FB_GameObjectDef, any_object_def())));
QUESTION(5, FB_IsA, any_object(), any_class());
COMMAND(5, FB_GetCharacterData, any_object(), any_class());
COMMAND(6, FB_UpdateAs, watched_object(), any_class(), any_step());
COMMAND(6, FB_HandleAnimationEventAs, watched_object(), any_class(), made_up_event());
COMMAND(6, FB_HandleCollisionEnterAs, watched_object(), any_class(), any_object());
COMMAND(6, FB_HandleCollisionExitAs, watched_object(), any_class(), any_object());
COMMAND(6, FB_HandleHitDealtAs, watched_object(), any_class(), made_up_hit());
COMMAND(6, FB_HandleClashAs, watched_object(), any_class(), made_up_hit());
COMMAND(6, FB_HandleHitTakenAs, watched_object(), any_class(), made_up_hit());

ROW(25, FB_AddComponent)
{
    const FB_ComponentType *type = any_own_component();
    bool hasData = type && type->dataSize != SIZE_MAX;
    void *data = FB_AddComponent(watched_object(), type, hasData ? SOMETIMES(2, temporary(1, type->dataSize)) : NULL);
    if (data && hasData)
        observe_bytes(data, type->dataSize);
    return done(data != NULL);
}

COMMAND(8, FB_GetComponent, any_object(), any_own_component());
QUESTION(4, FB_HasComponent, any_object(), any_component());
COMMAND(20, FB_RemoveComponent, watched_object(), any_component());

ROW(8, FB_NextGameObject)
{
    FB_Query query = { .scene = any_scene(),
                       .with = { SOMETIMES(2, any_component()), SOMETIMES(4, any_component()) },
                       .characterClass = SOMETIMES(4, any_class()),
                       .cursor = any_int(0, 0) };
    int count = 0;
    for (; FB_NextGameObject(OR_NULL(&query)); count++)
        REQUIRE(OBSERVE(query.object) && FB_IsAlive(query.object) && FB_GetScene(query.object) == query.scene &&
                    (!query.with[0] || FB_HasComponent(query.object, query.with[0])),
                "it found an object that was not asked for");
    return answered(count);
}

COMMAND(40, FB_SetPosition, watched_object(), any_coordinate(), any_coordinate());
COMMAND(12, FB_SetScale, watched_object(), any_float(-2, 2), any_float(-2, 2));
COMMAND(8, FB_SetRotation, watched_object(), any_float(-360, 360));
COMMAND(8, FB_SetSize, watched_object(), any_float(0, 16), any_float(0, 16));
COMMAND(30, FB_Attach, watched_object(), any_object(), SOMETIMES(2, any_socket()));
COMMAND(10, FB_Detach, watched_object());
QUESTION(3, FB_GetPosition, any_object());
QUESTION(8, FB_GetWorldPosition, any_object());
QUESTION(3, FB_GetScale, any_object());
QUESTION(4, FB_GetRotation, any_object());
QUESTION(4, FB_GetSize, any_object());
QUESTION(6, FB_GetWorldSize, any_object());
QUESTION(12, FB_GetParent, any_object());

ROW(10, FB_GetSocketPosition)
{
    SDL_FPoint position = { 0, 0 };
    bool found = FB_GetSocketPosition(any_object(), any_socket(), OR_NULL(&position));
    OBSERVE(position);
    return done(found);
}

COMMAND(8, FB_SetDefaultSprite, watched_object(), OR_NULL(COPY(FB_SpriteData, any_sprite())));
COMMAND(8, FB_SwapSprite, watched_object(), one_in(4) ? NULL : COPY(FB_SpriteData, any_sprite()));
COMMAND(10, FB_FlipSprite, watched_object(), any_flip());
COMMAND(4, FB_SetSpriteTint, watched_object(), any_color());
COMMAND(4, FB_SetSpriteTransparency, watched_object(), any_float(0, 1));
COMMAND(4, FB_SetSpriteVisible, watched_object(), !one_in(4));
COMMAND(4, FB_SetSpriteLayer, watched_object(), any_int(-1, 1));
COMMAND(4, FB_FlashSprite, watched_object(), any_color(), any_double(0, 1));
COMMAND(8, FB_SetSpriteOffset, watched_object(), any_float(-8, 8), any_float(-8, 8));
QUESTION(3, FB_GetSpriteFlip, any_object());
QUESTION(6, FB_GetSpriteOffset, any_object());
COMMAND(6, FB_SetSpriteScale, watched_object(), any_float(-2, 2), any_float(-2, 2));
QUESTION(6, FB_GetSpriteScale, any_object());
COMMAND(6, FB_SetSpriteRotation, watched_object(), any_float(-90, 90));
QUESTION(6, FB_GetSpriteRotation, any_object());

COMMAND(15, FB_SetCollision, watched_object(), any_collision());
QUESTION(8, FB_GetCollisionBox, any_object());
QUESTION(80, FB_Move, any_object(), any_float(-16, 16), any_float(-16, 16));
COMMAND(40, FB_MovePlatform, any_object(), any_float(-16, 16), any_float(-16, 16), OR_NULL(&(bool){ false }));

static bool observe_impact(FB_Impact impact)
{
    OBSERVE(impact.object);
    OBSERVE(impact.point);
    OBSERVE(impact.fraction);
    return OBSERVE(impact.normal);
}

ROW(60, FB_MoveBody)
{
    FB_MoveResult moved = FB_MoveBody(any_object(), any_float(-16, 16), any_float(-16, 16));
    observe_impact(moved.ground);
    observe_impact(moved.wall);
    observe_impact(moved.ceiling);
    OBSERVE(moved.crushed);
    return answered(OBSERVE(moved.blocked));
}

/* By chance alone, a body would hardly ever stand on a one-way platform. */
ROW(10, FB_DropThrough)
{
    FB_GameObject body = any_object();
    FB_GameObject ledge = any_object();
    if (one_in(2)) {
        FB_SetCollision(body, &(FB_CollisionDef){ .box = { -2, -4, 4, 4 }, .body = true });
        FB_SetCollision(ledge, &(FB_CollisionDef){ .box = { -8, 0, 16, 2 }, .oneWay = true });
        SDL_FPoint feet = FB_GetWorldPosition(body);
        FB_SetPosition(ledge, feet.x, feet.y);
    }
    return answered(OBSERVE(FB_DropThrough(body)));
}

ROW(20, FB_Cast)
{
    FB_CastDef def = { .box = any_box() };
    def.move = any_point(-64, 64);
    def.mask = any_layers();
    def.ignore = any_object();
    def.triggers = one_in(2);
    FB_Impact impact = { 0 };
    bool met = FB_Cast(any_scene(), OR_NULL(COPY(FB_CastDef, def)), one_in(4) ? NULL : &impact);
    observe_impact(impact);
    return answered(OBSERVE(met));
}

static Outcome check_colliders(const FB_GameObject *found, int capacity, int count)
{
    REQUIRE(count >= 0, "it found %d colliders", count);
    for (int i = 0; found && i < SDL_min(count, capacity); i++)
        REQUIRE(OBSERVE(found[i]) && FB_IsAlive(found[i]) && FB_HasComponent(found[i], &FB_CollisionComponent),
                "it found something that is not a living collider");
    return answered(OBSERVE(count));
}

ROW(10, FB_FindCollidersInBox)
{
    int capacity = any_count(3);
    FB_GameObject *found = OR_NULL(TEMPORARY(FB_GameObject, SDL_max(capacity, 0)));
    return check_colliders(found, capacity,
                           FB_FindCollidersInBox(any_scene(), any_box(), any_layers(), found, capacity));
}

ROW(10, FB_FindCollidersAtPoint)
{
    int capacity = any_count(3);
    FB_GameObject *found = OR_NULL(TEMPORARY(FB_GameObject, SDL_max(capacity, 0)));
    return check_colliders(found, capacity,
                           FB_FindCollidersAtPoint(any_scene(), any_position(), any_layers(), found, capacity));
}
