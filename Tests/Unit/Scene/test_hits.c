/* Hitboxes against colliders. */
#include "Support/stage.h"

static void note_hit(FB_GameObject self, const FB_Hit *hit)
{
    assert_true(FB_IsSameGameObject(self, hit->target));
    note("%s hits %s", hit->animation, FB_GetName(self));
}

static FB_GameObject spawn_target(FB_Scene *scene, const char *name, float x)
{
    return SPAWN(scene, .name = name, .position = { x, 0 }, .OnHitTaken = note_hit,
                 .collision = &(FB_CollisionDef){ .box = { -1, -1, 2, 2 } });
}

/* With a target on each side. The box covers x = [5, 15) for frames 1 and 2. */
static FB_GameObject spawn_boxer(FB_Scene *scene)
{
    FB_AnimationSet *set = stage_set(scene);
    FB_FrameEvent fist = { "hitbox", .frame = 1, .frameCount = 2, .box = { 5, -1, 10, 2 } };
    ADD(set, .name = "jab", .frameCount = 4, .events = &fist, .eventCount = 1);
    ADD(set, .name = "flurry", .frameCount = 4, .loop = true, .events = &fist, .eventCount = 1);
    ADD(set, .name = "spin", .frameCount = 2, .loop = true,
        .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .frameCount = 2, .box = { -2, -1, 17, 2 } }));
    ADD(set, .name = "sweep", .frameCount = 3,
        .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .frameCount = 2,
                                            .frameBoxes = FB_ARRAY(SDL_FRect, { 13, 3, 2, 2 }, { -7, 3, 2, 2 }) }));
    spawn_target(scene, "left", -10);
    spawn_target(scene, "right", 10);
    return SPAWN(scene, .animationSet = set, .collision = &(FB_CollisionDef){ .layers = 1 });
}

static void note_dealt(FB_GameObject self, const FB_Hit *hit)
{
    note("%s hit %s", FB_GetName(self), FB_GetName(hit->target));
}

static void note_taken(FB_GameObject self, const FB_Hit *hit)
{
    note("%s was hit by %s", FB_GetName(self), FB_GetName(hit->attacker));
}

static const FB_CharacterClass Fighter = { .OnHitDealt = note_dealt, .OnHitTaken = note_taken };

static void pass_on_dealt(FB_GameObject self, const FB_Hit *hit)
{
    assert_ok(FB_HandleHitDealtAs(self, &Fighter, hit));
}

static void pass_on_taken(FB_GameObject self, const FB_Hit *hit)
{
    assert_ok(FB_HandleHitTakenAs(self, &Fighter, hit));
}

TEST(two_of_one_class_each_hear_their_own_side_of_a_hit)
{
    static const FB_CharacterClass Boxer = { .parent = &Fighter,
                                             .OnHitDealt = pass_on_dealt,
                                             .OnHitTaken = pass_on_taken };
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "jab", .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .box = { 5, -1, 10, 2 } }));
    const FB_CollisionDef body = { .box = { -1, -1, 2, 2 } };
    SPAWN(scene, .name = "red", .characterClass = &Boxer, .animationSet = set, .animation = "jab", .collision = &body);
    SPAWN(scene, .name = "blue", .characterClass = &Boxer, .position = { 10, 0 }, .collision = &body);
    STEP(scene, 0.01);
    assert_notes("red hit blue, blue was hit by red");
}

TEST(a_hitbox_mirrors_about_the_pivot_and_hits_once_an_opening)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject boxer = spawn_boxer(scene);
    FB_Hitbox live;
    FB_PlayAnimation(boxer, "jab");
    STEP(scene, 0.05);
    assert_int_equal(FB_GetHitboxes(boxer, &live, 1), 0);
    STEP(scene, 0.05);
    STEP(scene, 0.05);
    assert_notes("jab hits right");
    FB_FlipSprite(boxer, SDL_FLIP_HORIZONTAL);
    assert_int_equal(FB_GetHitboxes(boxer, &live, 1), 1);
    assert_box(live.box, -15, -1, 10, 2);
    STEP(scene, 0.05);
    assert_notes("jab hits left");
    STEP(scene, 0.1);
    assert_false(FB_IsAnimationRangeOpen(boxer, "hitbox"));
    assert_notes("");
}

TEST(each_opening_inside_one_long_step_hits)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject boxer = spawn_boxer(scene);
    FB_PlayAnimation(boxer, "flurry");
    STEP(scene, 1.2);
    assert_notes("flurry hits right, flurry hits right, flurry hits right");
    FB_PlayAnimation(boxer, "sweep");
    STEP(scene, 1);
    assert_notes("sweep hits right, sweep hits left");
}

TEST(a_range_over_a_whole_loop_opens_once_and_stays_live)
{
    FB_Scene *scene = STAGE(0);
    FB_PlayAnimation(spawn_boxer(scene), "spin");
    STEP(scene, 1);
    STEP(scene, 0.1);
    assert_notes("spin hits right");
    spawn_target(scene, "latecomer", 12);
    STEP(scene, 0.01);
    assert_notes("spin hits latecomer");
}

TEST(a_hitbox_keeps_to_its_owners_mask)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject boxer = spawn_boxer(scene);
    FB_SetCollision(boxer, &(FB_CollisionDef){ .mask = 2 });
    FB_SetCollision(spawn_target(scene, "enemy", 12), &(FB_CollisionDef){ .box = { 0, 0, 1, 1 }, .layers = 2 });
    FB_PlayAnimation(boxer, "jab");
    STEP(scene, 1);
    assert_notes("jab hits enemy");
}

TEST(restored_state_remembers_whom_a_hitbox_has_hit)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject boxer = spawn_boxer(scene);
    FB_PlayAnimation(boxer, "jab");
    STEP(scene, 0.1);
    uint8_t saved[512];
    size_t size = FB_SaveAnimationState(boxer, saved, sizeof saved);
    spawn_target(scene, "latecomer", 12);
    FB_FlipSprite(boxer, SDL_FLIP_HORIZONTAL);
    STEP(scene, 1);
    assert_notes("jab hits right, jab hits left");
    assert_ok(FB_RestoreAnimationState(boxer, saved, size));
    STEP(scene, 0.05);
    assert_notes("jab hits latecomer");
}

TEST(one_that_removes_itself_within_a_long_step_still_hits)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = FB_GetAnimationSet(spawn_boxer(scene));
    FB_GameObject blast = SPAWN(scene, .animationSet = set, .animation = "jab", .destroyWhenFinished = true);
    assert_ok(FB_RegisterEffect(FB_GetEngine(blast),
                                &(FB_EffectDef){ .name = "blast", .animationSet = set, .animation = "flurry" }));
    assert_ok(FB_SpawnEffect(scene, "blast", (SDL_FPoint){ -20, 0 }));
    STEP(scene, 0.45);
    assert_notes("jab hits right, flurry hits left");
    assert_false(FB_IsAlive(blast));
    STEP(scene, 1);
    assert_notes("");
}

TEST(amending_the_set_does_not_make_a_hitbox_outlast_its_frames)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject boxer = spawn_boxer(scene);
    FB_PlayAnimation(boxer, "jab");
    assert_ok(FB_SeekAnimation(boxer, 2));
    STEP(scene, 0);
    assert_notes("jab hits right");

    assert_ok(
        FB_AmendAnimation(FB_GetAnimationSet(boxer), &(FB_AnimationAmendment){ .name = "jab", .makeDefault = true }));
    spawn_target(scene, "latecomer", 10);
    STEP(scene, FB_GetAnimationInfo(boxer).frameTimeLeft);
    assert_int_equal(FB_GetAnimationFrame(boxer), 3);
    assert_notes("");
}
