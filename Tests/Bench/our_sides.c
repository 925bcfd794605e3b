/* Flipbook's sides: real Characters, each with a collider, through the public API alone. */
#include "our_sides.h"

#include "bench_stage.h"

#include <stdlib.h>

typedef struct Actor {
    int number;
    Stage *stage;
} Actor;

static const FB_CharacterClass ExtraClass = { .name = "Extra" };
static const FB_CharacterClass ActorClass;

static FB_GameObject spawn(const Stage *stage, FB_Scene *scene, const FB_CharacterClass *characterClass,
                           const Member *member)
{
    FB_GameObject object = FB_CreateCharacter(
        scene, characterClass,
        &(FB_GameObjectDef){ .position = { (float)(member->position.x + (member->flipped ? FRAME_WIDTH : 0)),
                                           (float)member->position.y },
                             .flip = member->flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE,
                             .animationSet = stage->set,
                             .animation = ANIMATION_NAMES[member->animation] });
    require(FB_SetAnimationSpeed(object, member->speed) && FB_SeekAnimation(object, member->frame), "spawning");
    return object;
}

static Stage *fill_stage(Stage *stage, const FB_CharacterClass *characterClass)
{
    for (int i = 0; i < stage->crowd->count; i++) {
        const Member *member = &stage->crowd->members[i];
        stage->objects[i] = spawn(stage, stage->scene, characterClass, member);
        require(FB_FreezeAnimation(stage->objects[i], (double)member->delay / UNITS_PER_SECOND), "setting a phase");
        if (FB_IsA(stage->objects[i], &ActorClass))
            *(Actor *)FB_GetCharacterData(stage->objects[i], &ActorClass) = (Actor){ i, stage };
    }
    return stage;
}

static uint64_t digest_frames(void *state)
{
    const Stage *stage = state;
    uint64_t digest = add_to_digest(0, stage->eventCount);
    for (int i = 0; i < stage->crowd->count; i++) {
        FB_PlaybackInfo info = FB_GetAnimationInfo(stage->objects[i]);
        digest = add_to_digest(digest, ((int)info.animationId - 1) * FRAMES + info.frame);
    }
    return digest;
}

Side our_crowd(const Crowd *crowd)
{
    return (Side){ fill_stage(set_stage(crowd, NULL, false), &ExtraClass), step_stage, digest_frames, strike_stage };
}

static void update_actor(FB_GameObject self, double dt)
{
    (void)dt;
    const Actor *actor = FB_GetCharacterData(self, &ActorClass);
    FB_TryPlayAnimation(self, wish(actor->number, actor->stage->step));
    FB_FlipSprite(self, (actor->number + actor->stage->step) % 2 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

static void count_event(FB_GameObject self, const FB_AnimationEvent *event)
{
    if (event->kind == FB_ANIMATION_POINT)
        ((Actor *)FB_GetCharacterData(self, &ActorClass))->stage->eventCount++;
}

static const FB_CharacterClass ActorClass = {
    .name = "Actor", .dataSize = sizeof(Actor), .Update = update_actor, .OnAnimationEvent = count_event
};

Side our_gameplay(const Crowd *crowd)
{
    return (Side){ fill_stage(set_stage(crowd, NULL, true), &ActorClass), step_stage, digest_frames, strike_stage };
}

static uint64_t digest_drawing(void *state)
{
    draw_stage(state);
    return digest_picture(FB_GetRenderer(((Stage *)state)->engine));
}

Side our_drawing(const Crowd *crowd, SDL_Renderer *renderer)
{
    return (Side){ fill_stage(set_stage(crowd, renderer, false), &ExtraClass), draw_stage, digest_drawing,
                   strike_stage };
}

Side our_drawing_off_screen(const Crowd *crowd, SDL_Renderer *renderer)
{
    Side side = our_drawing(crowd, renderer);
    require(FB_SetCamera(((Stage *)side.state)->scene, (FB_Camera){ .position = { -2 * SCREEN_WIDTH, 0 } }),
            "FB_SetCamera");
    return side;
}

static void step_and_draw(void *state)
{
    step_stage(state);
    require(FB_Draw(((Stage *)state)->engine), "FB_Draw");
}

Side our_frame(const Crowd *crowd)
{
    return (Side){ fill_stage(set_stage(crowd, NULL, false), &ExtraClass), step_and_draw, digest_frames, strike_stage };
}

Side our_crowd_beside_another(const Crowd *crowd, const Crowd *elsewhere)
{
    Side side = our_frame(crowd);
    const Stage *stage = side.state;
    FB_Scene *other = FB_CreateScene(stage->engine, NULL);
    for (int i = 0; i < elsewhere->count; i++)
        spawn(stage, other, &ExtraClass, &elsewhere->members[i]);
    return side;
}

/* To and fro, far enough to bump into the neighbours. */
static void pace(FB_GameObject self, double dt)
{
    const Actor *actor = FB_GetCharacterData(self, &ActorClass);
    float stride = (float)dt * ((actor->stage->step / 40 + actor->number) % 2 ? 60.0F : -60.0F);
    FB_Move(self, stride, actor->number % 3 ? stride / 2 : -stride / 2);
}

static void count_overlap(FB_GameObject self, FB_GameObject other)
{
    (void)other;
    ((Actor *)FB_GetCharacterData(self, &ActorClass))->stage->eventCount++;
}

static const FB_CharacterClass WalkerClass = {
    .name = "Walker", .parent = &ActorClass, .Update = pace, .OnCollisionEnter = count_overlap
};

Side our_moving_colliders(const Crowd *crowd)
{
    Stage *stage = fill_stage(set_stage(crowd, NULL, false), &WalkerClass);
    int side = (int)SDL_sqrt(crowd->count);
    for (int i = 0; i < crowd->count; i++) {
        SDL_Point place = { i % side * 48, i / side * 48 };
        SDL_FRect box = { (float)place.x + 30, (float)place.y, 16, 16 };
        require(FB_SetPosition(stage->objects[i], (float)place.x, (float)place.y), "FB_SetPosition");
        if (i % 10 == 0)
            FB_CreateGameObject(stage->scene,
                                &(FB_GameObjectDef){ .collision = &(FB_CollisionDef){ .box = box, .trigger = true } });
    }
    return (Side){ stage, step_stage, NULL, strike_stage };
}

static void spawn_and_destroy(void *state)
{
    Stage *stage = state;
    for (int i = 0; i < stage->crowd->count; i++)
        stage->objects[i] = spawn(stage, stage->scene, &ExtraClass, &stage->crowd->members[i]);
    step_stage(stage);
    for (int i = 0; i < stage->crowd->count; i++)
        FB_DestroyGameObject(stage->objects[i]);
    step_stage(stage);
}

Side our_spawning(const Crowd *crowd)
{
    return (Side){ set_stage(crowd, NULL, false), spawn_and_destroy, NULL, strike_stage };
}

typedef struct Rewinder {
    Stage *stage;
    FB_Checkpoint *checkpoint;
} Rewinder;

static void save(void *state)
{
    const Rewinder *rewinder = state;
    require(FB_SaveCheckpoint(rewinder->stage->scene, rewinder->checkpoint), "FB_SaveCheckpoint");
}

static void restore(void *state)
{
    const Rewinder *rewinder = state;
    require(FB_RestoreCheckpoint(rewinder->stage->scene, rewinder->checkpoint), "FB_RestoreCheckpoint");
}

static void destroy_rewinder(void *state)
{
    strike_stage(((Rewinder *)state)->stage);
    free(state);
}

Side our_rewinding(const Crowd *crowd, bool restoring, size_t *size)
{
    Rewinder *rewinder = malloc(sizeof *rewinder);
    require(rewinder != NULL, "allocating");
    rewinder->stage = our_gameplay(crowd).state;
    rewinder->checkpoint = FB_CreateCheckpoint(rewinder->stage->engine);
    for (int i = 0; i < STEPS_PER_WISH; i++)
        step_stage(rewinder->stage);
    save(rewinder);
    *size = FB_GetCheckpointSize(rewinder->checkpoint);
    return (Side){ rewinder, restoring ? restore : save, NULL, destroy_rewinder };
}
