/* Every kind of callback, and the classes and components that have them. Each checks what it is told, and reacts. */
#include "definitions.h"

#include <math.h>

static void react_as(const char *callback, FB_GameObject self, FB_GameObject other)
{
    FB_Scene *scene = FB_GetScene(self);
    REQUIRE(scene, "%s cannot read its own object", callback);
    observe_text(callback);
    observe_object(self);
    react((Occasion){ .callback = callback, .engine = self.engine, .scene = scene, .self = self, .other = other });
}

static void react_alive(const char *callback, FB_GameObject self, FB_GameObject other)
{
    REQUIRE(FB_IsAlive(self), "%s was called for a destroyed object", callback);
    react_as(callback, self, other);
}

static void react_to_event(const char *callback, FB_GameObject self, const FB_AnimationEvent *event)
{
    if (event->animator)
        react((Occasion){ .callback = "on_animator_event", .animator = event->animator });
    else if (event->kind == FB_ANIMATION_RANGE_END)
        react_as(callback, self, self);
    else
        react_alive(callback, self, self);
    observe_event(event);
}

static void react_to_hit(const char *callback, FB_GameObject self, const FB_Hit *hit)
{
    react_alive(callback, self, FB_IsSameGameObject(self, hit->target) ? hit->attacker : hit->target);
    observe_text(hit->animation);
    observe_box(hit->box);
    observe_frame_event(hit->hitbox);
    observe_box(hit->overlap);
    observe_text(hit->hurtboxName);
    if (hit->otherHitbox)
        observe_frame_event(hit->otherHitbox);
}

static void react_in(const char *callback, FB_Scene *scene)
{
    observe_text(callback);
    react((Occasion){ .callback = callback, .engine = FB_GetSceneEngine(scene), .scene = scene, .rare = true });
}

static void on_init(FB_GameObject self)
{
    react_as(__func__, self, self);
}

static void on_destroy(FB_GameObject self)
{
    react_as(__func__, self, self);
}

static void on_component_init(FB_GameObject self)
{
    react_as(__func__, self, self);
}

static void on_component_destroy(FB_GameObject self)
{
    react_as(__func__, self, self);
}

static void on_update(FB_GameObject self, double dt)
{
    (void)dt;
    react_alive(__func__, self, self);
}

static void on_animation_event(FB_GameObject self, const FB_AnimationEvent *event)
{
    react_to_event(__func__, self, event);
}

/* An object's own listener is there all its life, so it must hear both ends of every range. */
static void on_own_animation_event(FB_GameObject self, const FB_AnimationEvent *event)
{
    hear_range(EAR_OF_OBJECT, event);
    if (event->kind == FB_ANIMATION_STARTED && time_to_run_away())
        FB_ForceAnimation(self, event->animation);
    on_animation_event(self, event);
}

void on_frame_event(FB_GameObject self, const FB_AnimationEvent *event)
{
    hear_range(EAR_OF_FRAME_EVENT, event);
    if (event->animator && event->kind != FB_ANIMATION_RANGE_END && time_to_run_away())
        FB_ForceAnimator(event->animator, event->animation);
    react_to_event(__func__, self, event);
}

static void on_collision_enter(FB_GameObject self, FB_GameObject other)
{
    react_alive(__func__, self, other);
}

static void on_collision_exit(FB_GameObject self, FB_GameObject other)
{
    react_alive(__func__, self, other);
}

static void on_hit_dealt(FB_GameObject self, const FB_Hit *hit)
{
    react_to_hit(__func__, self, hit);
}

static void on_hit_taken(FB_GameObject self, const FB_Hit *hit)
{
    react_to_hit(__func__, self, hit);
}

static void on_clash(FB_GameObject self, const FB_Hit *clash)
{
    react_to_hit(__func__, self, clash);
}

static void on_sound(FB_GameObject object, const FB_FrameEvent *event, float volume)
{
    REQUIRE(volume >= 0 && volume <= 1, "a sound has the volume %g", volume);
    react_alive(__func__, object, object);
    observe_frame_event(event);
}

static bool on_scene_init(FB_Scene *scene)
{
    join_cast(SCENE, scene, FB_GetSceneEngine(scene));
    react_in(__func__, scene);
    return !time_for_bad_value();
}

static void on_scene_destroy(FB_Scene *scene)
{
    react_in(__func__, scene);
    leave_cast(SCENE, scene);
}

static void on_scene_enter(FB_Scene *scene)
{
    react_in(__func__, scene);
}

static void on_scene_exit(FB_Scene *scene)
{
    react_in(__func__, scene);
}

static void on_scene_update(FB_Scene *scene, double dt)
{
    observe_number(dt);
    react_in(__func__, scene);
}

static void on_scene_draw(FB_Scene *scene)
{
    react_in(__func__, scene);
}

void on_layer_draw(FB_Scene *scene, int layer, SDL_FPoint origin)
{
    REQUIRE(layer >= -128 && layer <= 127, "layer %d is drawn", layer);
    observe_point(origin);
    react_in(__func__, scene);
}

void on_create_animations(FB_AnimationSet *set)
{
    for (const char *const *name = FB_LIST(USUAL_ANIMATIONS); *name; name++)
        FB_AddAnimation(set, COPY(FB_AnimationData, any_animation_data(*name)));
    if (one_in(2))
        FB_SetStateGraph(set, COPY(FB_StateGraphDef, any_graph()));
    join_cast(SET, set, NULL);
    find_member(SET, set)->unfinished = true;
    react((Occasion){ .callback = __func__, .rare = true });
    leave_cast(SET, set);
}

/* So that the tallies show a kind from which no call was ever made. */
__attribute__((constructor)) static void add_callback_tallies(void)
{
    static const char *const KINDS[] = {
        "on_init",
        "on_destroy",
        "on_component_init",
        "on_component_destroy",
        "on_update",
        "on_frame_event",
        "on_animator_event",
        "on_animation_event",
        "on_collision_enter",
        "on_collision_exit",
        "on_hit_dealt",
        "on_hit_taken",
        "on_clash",
        "on_sound",
        "on_scene_init",
        "on_scene_destroy",
        "on_scene_enter",
        "on_scene_exit",
        "on_scene_update",
        "on_scene_draw",
        "on_layer_draw",
        "on_create_animations",
    };
    for (size_t i = 0; i < SDL_arraysize(KINDS); i++)
        add_tally(KINDS[i]);
}

void give_object_callbacks(FB_GameObjectDef *def)
{
    def->OnAnimationEvent = SOMETIMES(2, on_own_animation_event);
    def->OnCollisionEnter = SOMETIMES(3, on_collision_enter);
    def->OnCollisionExit = SOMETIMES(3, on_collision_exit);
    def->OnHitDealt = SOMETIMES(2, on_hit_dealt);
    def->OnHitTaken = SOMETIMES(2, on_hit_taken);
    def->OnClash = SOMETIMES(2, on_clash);
}

/* Init and Destroy are how the walk knows which scenes exist. */
void give_scene_callbacks(FB_SceneDef *def)
{
    def->Init = on_scene_init;
    def->Destroy = on_scene_destroy;
    def->rewind.plainData = !one_in(10);
    def->Enter = SOMETIMES(2, on_scene_enter);
    def->Exit = SOMETIMES(2, on_scene_exit);
    def->Update = SOMETIMES(2, on_scene_update);
    def->Draw = SOMETIMES(2, on_scene_draw);
    def->OnSound = one_in(4) ? NULL : on_sound;
}

#define EVERY_LISTENER                                                                                   \
    .Update = on_update, .OnAnimationEvent = on_animation_event, .OnCollisionEnter = on_collision_enter, \
    .OnCollisionExit = on_collision_exit, .OnHitDealt = on_hit_dealt, .OnHitTaken = on_hit_taken, .OnClash = on_clash

static size_t save_nothing(const void *data, void *bytes, size_t capacity)
{
    (void)data, (void)bytes, (void)capacity;
    return 0;
}

static bool restore_nothing(void *data, const void *bytes, size_t size)
{
    (void)data, (void)bytes;
    return size == 0;
}

static const FB_ColorSwap KIT[] = { { 0xFF0000, 0x0000FF } };

static const FB_CharacterClass FIGHTER = { .name = "Fighter",
                                           .dataSize = 3,
                                           .CreateAnimations = on_create_animations,
                                           .Init = on_init,
                                           .Destroy = on_destroy,
                                           .defaultSprite = { .file = "strip.png" },
                                           .rewind.plainData = true,
                                           EVERY_LISTENER };
static const FB_CharacterClass RIVAL = { .name = "Rival",
                                         .parent = &FIGHTER,
                                         .dataSize = 40,
                                         .animationFile = "hero.json",
                                         .Init = on_init,
                                         .Destroy = on_destroy,
                                         .collision = &(FB_CollisionDef){ .box = { -4, -4, 8, 8 }, .trigger = true },
                                         .colorSwaps = KIT,
                                         .colorSwapCount = 1,
                                         .rewind = { .Save = save_nothing, .Restore = restore_nothing } };
static const FB_CharacterClass BOSS = { .parent = &RIVAL, .CreateAnimations = on_create_animations };
static const FB_CharacterClass EXTRA = { .name = "Extra", .animationFile = "hero.json" };

static const FB_CharacterClass BAD_CLASSES[] = {
    { 0 },
    { .name = "OwnParent", .parent = &BAD_CLASSES[1] },
    { .name = "Vast", .parent = &FIGHTER, .dataSize = SIZE_MAX },
    { .name = "Lost", .parent = &FIGHTER, .animationFile = "nowhere.json" },
    { .name = "Blank", .defaultSprite = { .file = "junk.bin" } },
    { .name = "Shapeless", .parent = &FIGHTER, .collision = &(FB_CollisionDef){ .box = { NAN, 0, -1, INFINITY } } },
    { .name = "Miscounted", .parent = &FIGHTER, .colorSwaps = KIT, .colorSwapCount = -1 },
};

const FB_CharacterClass *any_class(void)
{
    if (time_for_bad_value())
        return one_in(4) ? NULL : &BAD_CLASSES[below(SDL_arraysize(BAD_CLASSES))];
    return PICK(const FB_CharacterClass *, &FIGHTER, &FIGHTER, &FIGHTER, &RIVAL, &BOSS, &EXTRA);
}

static const FB_ComponentType HEALTH = { .name = "Health",
                                         .dataSize = 24,
                                         .Init = on_component_init,
                                         .Destroy = on_component_destroy,
                                         .rewind.plainData = true,
                                         EVERY_LISTENER };
static const FB_ComponentType TIMER = { .dataSize = 1, .Destroy = on_component_destroy, .Update = on_update };
static const FB_ComponentType TAG = { .name = "Tag" };
static const FB_ComponentType VAST = { .name = "Vast", .dataSize = SIZE_MAX };

const FB_ComponentType *any_own_component(void)
{
    return time_for_bad_value()
               ? PICK(const FB_ComponentType *, NULL, &VAST, &FB_TransformComponent, &FB_SpriteComponent)
               : PICK(const FB_ComponentType *, &HEALTH, &TIMER, &TAG);
}

const FB_ComponentType *any_component(void)
{
    return one_in(3)
               ? PICK(const FB_ComponentType *, &FB_SpriteComponent, &FB_CollisionComponent, &FB_AnimationComponent)
               : any_own_component();
}
