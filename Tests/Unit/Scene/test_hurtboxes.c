/* Hitboxes against hurtboxes, and against each other. */
#include "Support/stage.h"

static const FB_CollisionDef HURTABLE = { .box = { -2, -20, 4, 20 }, .useHurtboxes = true };

static void note_hit(FB_GameObject self, const FB_Hit *hit)
{
    note("%s %s at %g %g %g %g", FB_GetName(self), hit->hurtboxName ? hit->hurtboxName : "collider", hit->overlap.x,
         hit->overlap.y, hit->overlap.w, hit->overlap.h);
}

static void note_clash(FB_GameObject self, const FB_Hit *clash)
{
    assert_true(FB_IsSameGameObject(self, clash->attacker));
    assert_non_null(clash->otherHitbox);
    note("%s clashes with %s at %g", FB_GetName(self), FB_GetName(clash->target), clash->overlap.x);
}

/* Every punch reaches from x = 2 to 10. */
static FB_AnimationSet *boxing(FB_Scene *scene)
{
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "stand", .isDefault = true, .loop = true,
        .hurtboxes = FB_ARRAY(FB_Hurtbox, { "head", .box = { 0, -20, 3, 5 } }, { .box = { -2, -15, 4, 15 } }));
    ADD(set, .name = "crouch", .frameCount = 1, .holdLastFrame = true,
        .hurtboxes = FB_ARRAY(FB_Hurtbox, { .box = { -2, -10, 4, 10 } }));
    ADD(set, .name = "roll", .frameCount = 3, .pivot = { .anchor = FB_ANCHOR_BOTTOM },
        .hurtboxes = FB_ARRAY(FB_Hurtbox,
                              { "back", .frame = 1, .frameBoxes = FB_ARRAY(SDL_FRect, { .w = 0 }, { 3, 0, 2, 8 }) }));
    ADD(set, .name = "high", .frameCount = 4,
        .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .frameCount = 4, .box = { 2, -17, 8, 4 } }));
    ADD(set, .name = "low", .frameCount = 4,
        .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .frameCount = 4, .box = { 2, -4, 8, 2 } }));
    return set;
}

static FB_GameObject spawn_target(FB_Scene *scene, FB_AnimationSet *set, const char *name, FB_CollisionDef collision)
{
    return SPAWN(scene, .name = name, .position = { 9, 0 }, .flip = SDL_FLIP_HORIZONTAL, .animationSet = set,
                 .collision = &collision, .OnHitTaken = note_hit);
}

TEST(an_opening_hits_once_and_names_the_first_hurtbox_that_it_touches)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = boxing(scene);
    spawn_target(scene, set, "blue", HURTABLE);
    FB_GameObject red = SPAWN(scene, .animationSet = set, .animation = "high");
    STEP(scene, 0.1);
    STEP(scene, 0.1);
    assert_notes("blue head at 6 -17 3 2");
    FB_PlayAnimation(red, "low");
    STEP(scene, 0.1);
    assert_notes("blue body at 7 -4 3 2");
}

TEST(a_crouch_ducks_a_punch_even_once_it_has_finished)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = boxing(scene);
    FB_GameObject blue = spawn_target(scene, set, "blue", HURTABLE);
    FB_PlayAnimation(blue, "crouch");
    FB_GameObject red = SPAWN(scene, .animationSet = set, .animation = "high");
    STEP(scene, 1);
    assert_notes("");
    assert_box(FB_GetCollisionBox(blue), 7, -20, 4, 20);
    FB_PlayAnimation(red, "low");
    STEP(scene, 0.1);
    assert_notes("blue body at 7 -4 3 2");
}

TEST(a_frame_with_no_hurtbox_is_invulnerable)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = boxing(scene);
    FB_PlayAnimation(spawn_target(scene, set, "blue", HURTABLE), "roll");
    SPAWN(scene, .animationSet = set, .animation = "low");
    STEP(scene, 0.05);
    STEP(scene, 0.1);
    assert_notes("");
    STEP(scene, 0.1);
    assert_notes("blue back at 8 -4 2 2");
}

TEST(a_long_step_tests_the_hitboxes_that_it_passed_against_the_target_as_it_ends)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = boxing(scene);
    FB_GameObject blue = spawn_target(scene, set, "blue", HURTABLE);
    FB_GameObject red = SPAWN(scene, .animationSet = set, .animation = "low");
    FB_SetAnimationSpeed(red, 4);
    FB_PlayAnimation(blue, "roll");
    for (int i = 0; i < 10; i++)
        STEP(scene, 0.025);
    assert_notes("");

    FB_PlayAnimation(red, "low");
    FB_PlayAnimation(blue, "roll");
    STEP(scene, 0.25);
    assert_notes("blue back at 8 -4 2 2");
}

TEST(the_explanation_says_when_hurtboxes_are_not_turned_on)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject blue = spawn_target(scene, boxing(scene), "blue", (FB_CollisionDef){ .box = HURTABLE.box });
    char text[256];
    FB_ExplainAnimation(blue, text, sizeof text);
    assert_contains(text, "hurtboxes: head, body", "no collider with useHurtboxes");
    FB_SetCollision(blue, &HURTABLE);
    FB_ExplainAnimation(blue, text, sizeof text);
    assert_null(strstr(text, "useHurtboxes"));
}

TEST(colliders_and_hurtboxes_are_hit_oldest_first_and_by_their_layers)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = boxing(scene);
    FB_PlayAnimation(spawn_target(scene, set, "unasked", (FB_CollisionDef){ .box = HURTABLE.box }), "roll");
    spawn_target(scene, set, "blue", HURTABLE);
    spawn_target(scene, set, "friend", (FB_CollisionDef){ .layers = 2, .useHurtboxes = true });
    spawn_target(scene, NULL, "still", HURTABLE);
    FB_GameObject repented = spawn_target(scene, set, "repented", HURTABLE);
    FB_SetCollision(repented, &(FB_CollisionDef){ .box = HURTABLE.box });
    FB_RemoveComponent(spawn_target(scene, set, "ghost", HURTABLE), &FB_CollisionComponent);
    SPAWN(scene, .animationSet = set, .animation = "low", .collision = &(FB_CollisionDef){ .mask = 1 });
    STEP(scene, 0.01);
    assert_notes("unasked collider at 7 -4 3 2, blue body at 7 -4 3 2, still collider at 7 -4 3 2, "
                 "repented collider at 7 -4 3 2");
}

TEST(hurtboxes_are_listed_mirrored_and_amended_by_name)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = boxing(scene);
    FB_GameObject blue = spawn_target(scene, set, "blue", HURTABLE);
    FB_Animator *animator = animator_of(set);
    FB_Hitbox boxes[3];
    assert_int_equal(FB_GetHurtboxes(blue, boxes, 3), 2);
    assert_string_equal(boxes[0].name, "head");
    assert_box(boxes[0].box, 6, -20, 3, 5);

    AMEND(set, .name = "stand", .hurtboxes = FB_ARRAY(FB_Hurtbox, { "head", .box = { 1, -9, 1, 1 } }));
    assert_int_equal(FB_GetHurtboxes(blue, boxes, 3), 2);
    assert_string_equal(boxes[0].name, "head");
    AMEND(set, .name = "stand",
          .hurtboxes = FB_ARRAY(FB_Hurtbox, { "head", .box = { 1, -30, 1, 1 } }, { .name = "body" }));
    FB_FlipAnimator(animator, SDL_FLIP_HORIZONTAL);
    assert_int_equal(FB_GetAnimatorHurtboxes(animator, boxes, 3), 1);
    assert_box(boxes[0].box, -2, -30, 1, 1);
}

TEST(a_hurtbox_can_belong_to_one_facing_and_goes_with_borrowed_frames)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "peek", .frameCount = 2, .facingRows = FB_ARRAY(FB_Facing, FB_FACING_RIGHT, FB_FACING_UP),
        .hurtboxes = FB_ARRAY(FB_Hurtbox, { "nose", .box = { 1, 0, 1, 1 }, .frame = 1, .facing = FB_FACING_RIGHT }));
    assert_ok(FB_AddAnimation(set, &(FB_AnimationData){ "stare", .from = "peek", .cells = FB_ARRAY(int, 1, 0) }));
    FB_Animator *animator = animator_playing(set, "stare");
    FB_Hitbox nose;
    FB_SetAnimatorFacing(animator, FB_FACING_UP);
    assert_int_equal(FB_GetAnimatorHurtboxes(animator, &nose, 1), 0);
    FB_SetAnimatorFacing(animator, FB_FACING_LEFT);
    assert_int_equal(FB_GetAnimatorHurtboxes(animator, &nose, 1), 1);
    assert_box(nose.box, -2, 0, 1, 1);
    FB_StepAnimator(animator, 0.1);
    assert_int_equal(FB_GetAnimatorHurtboxes(animator, &nose, 1), 0);
}

TEST(a_bad_hurtbox_names_its_animation_and_the_cause)
{
    FB_AnimationSet *set = empty_set();
    assert_fails(TRY_ADD(set, .name = "run", .frameCount = 3,
                         .hurtboxes = FB_ARRAY(FB_Hurtbox,
                                               { "leg", .frameBoxes = FB_ARRAY(SDL_FRect, { .w = 1 }, { .w = 1 }) })),
                 "\"run\"", "leg", "2 boxes for the 3 frames");
    assert_fails(TRY_ADD(set, .name = "run", .frameCount = 3, .hurtboxes = FB_ARRAY(FB_Hurtbox, { .frame = 3 })),
                 "\"run\"", "frame 3 is outside");
    assert_fails(TRY_ADD(set, .name = "run", .hurtboxes = FB_ARRAY(FB_Hurtbox, { .box = { 0, 0, -1, 1 } })),
                 "negative size");
}

TEST(a_hurtbox_is_hit_however_far_it_lies_from_its_object)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = boxing(scene);
    ADD(set, .name = "wide", .frameCount = 1, .pivot = { FB_ANCHOR_TOP_LEFT, { 100, 4 } },
        .hurtboxes = FB_ARRAY(FB_Hurtbox, { "tail", .frameBoxes = FB_ARRAY(SDL_FRect, { 0, 0, 1, 1 }) }));
    const FB_GameObjectDef wide = {
        .animationSet = set, .animation = "wide", .collision = &HURTABLE, .OnHitTaken = note_hit
    };
    FB_GameObject far[4];
    for (int i = 0; i < 4; i++)
        far[i] = stage_object(scene, wide);
    FB_SetPosition(far[0], 105, 0);
    FB_SetPosition(far[1], -195, 0);
    FB_SetScale(far[1], -2, 1);
    FB_SetPosition(far[2], 305, 0);
    FB_SetSize(far[2], 24, 0);
    FB_SetPosition(far[3], 1000, 0);
    FB_SetSpriteOffset(far[3], -893, 0);
    SPAWN(scene, .animationSet = set, .animation = "low");
    STEP(scene, 0.01);
    assert_notes("GameObject tail at 5 -4 1 1, GameObject tail at 3 -4 2 1, GameObject tail at 5 -4 3 1, "
                 "GameObject tail at 7 -4 1 1");
}

static void replace_the_targets_set(FB_GameObject self, const FB_Hit *hit)
{
    (void)self;
    FB_AnimationSet *old = FB_GetAnimationSet(hit->target);
    AMEND(old, .name = "stand", .speed = 2);
    FB_GetAnimationInfo(hit->target);
    FB_RemoveComponent(hit->target, &FB_AnimationComponent);
}

TEST(a_hurtboxs_name_outlives_a_change_to_its_set_by_an_earlier_callback)
{
    FB_Scene *scene = STAGE(0);
    spawn_target(scene, boxing(scene), "blue", HURTABLE);
    SPAWN(scene, .animationSet = boxing(scene), .animation = "high", .OnHitDealt = replace_the_targets_set);
    STEP(scene, 0.01);
    assert_notes("blue head at 6 -17 3 2");
}

TEST(hitboxes_that_meet_clash_once_and_before_the_hits)
{
    static const FB_CharacterClass Fencer = { .OnClash = note_clash };
    static const FB_CharacterClass Duellist = { .parent = &Fencer };
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = boxing(scene);
    FB_GameObject red = SPAWN(scene, .name = "red", .animationSet = set, .animation = "high", .OnClash = note_clash);
    FB_GameObject blue = SPAWN(scene, .name = "blue", .characterClass = &Duellist, .position = { 16, 0 },
                               .flip = SDL_FLIP_HORIZONTAL, .animationSet = set, .animation = "low");
    STEP(scene, 0.01);
    assert_notes("");
    FB_PlayAnimation(blue, "high");
    spawn_target(scene, NULL, "post", (FB_CollisionDef){ .box = { 2, -20, 1, 20 } });
    STEP(scene, 0.01);
    assert_notes("red clashes with blue at 6, blue clashes with red at 6, post collider at 11 -17 1 4");

    unsigned char saved[512];
    size_t size = FB_SaveAnimationState(red, saved, sizeof saved);
    assert_ok(FB_RestoreAnimationState(red, saved, size));
    STEP(scene, 0.01);
    assert_notes("");

    FB_SetCollision(red, &(FB_CollisionDef){ .mask = 2 });
    FB_PlayAnimation(red, "high");
    STEP(scene, 0.01);
    assert_notes("");
}

TEST(hurtboxes_are_rolled_back_and_a_steady_fight_allocates_nothing)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = boxing(scene);
    FB_GameObject blue = spawn_target(scene, set, "blue", HURTABLE);
    FB_GameObject red = SPAWN(scene, .animationSet = set, .animation = "high", .OnClash = note_clash);
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    assert_ok(FB_SaveCheckpoint(scene, checkpoint));
    FB_SetCollision(blue, &(FB_CollisionDef){ .box = HURTABLE.box });
    STEP(scene, 0.01);
    assert_notes("blue collider at 7 -17 3 4");
    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    STEP(scene, 0.01);
    assert_notes("blue head at 6 -17 3 2");

    long before = 0;
    for (int round = 0; round < 3; round++) {
        before = allocation_count();
        FB_PlayAnimation(red, "high");
        STEP(scene, 0.01);
    }
    assert_int_equal(allocation_count(), before);
}
