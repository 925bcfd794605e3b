/* Movements that frames carry, and keeping a side. */
#include "Support/stage.h"

static bool is_exactly(SDL_FPoint point, float x, float y)
{
    return point.x == x && point.y == y;
}

#define assert_exactly(point, x, y) assert_true(is_exactly(point, x, y))

/* 30 to the right in 0.3 s, over a hop. */
static FB_AnimationSet *with_lunge(FB_AnimationSet *set)
{
    ADD(set, .name = "lunge", .frameCount = 3, .facing = FB_FACING_RIGHT,
        .motion = FB_ARRAY(SDL_FPoint, { 10, -4 }, { 0, 0 }, { 20, 4 }));
    return set;
}

static SDL_FPoint motion_in(FB_Animator *animator, double seconds)
{
    assert_ok(FB_StepAnimator(animator, seconds));
    return FB_GetAnimatorMotion(animator);
}

TEST(a_frames_movement_is_spread_over_its_time_and_mirrors_and_scales_with_the_sprite)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = with_lunge(stage_set(scene));
    FB_GameObject plain = SPAWN(scene, .animationSet = set, .animation = "lunge");
    FB_GameObject flipped = SPAWN(scene, .animationSet = set, .animation = "lunge", .flip = SDL_FLIP_HORIZONTAL);
    FB_GameObject large = SPAWN(scene, .animationSet = set, .animation = "lunge", .scale = { 2, 1 }, .size = { 0, 24 });
    FB_GameObject rider = SPAWN(scene, .animationSet = set, .animation = "lunge");
    FB_Attach(rider, SPAWN(scene, .scale = { -3, 1 }), NULL);
    FB_SetFacing(flipped, FB_FACING_RIGHT);
    STEP(scene, 0.05);
    assert_exactly(FB_GetPosition(plain), 5, -2);
    assert_exactly(FB_GetPosition(flipped), -5, -2);
    assert_exactly(FB_GetPosition(large), 10, -6);
    assert_point(FB_GetWorldPosition(rider), -15, -2);
    FB_SetFacing(flipped, FB_FACING_LEFT);
    STEP(scene, 5);
    assert_exactly(FB_GetPosition(plain), 30, 0);
    assert_exactly(FB_GetPosition(flipped), 20, 0);
}

TEST(motion_waits_through_a_pause_or_a_freeze_and_a_seek_skips_it)
{
    FB_Animator *animator = animator_playing(with_lunge(empty_set()), "lunge");
    FB_FreezeAnimator(animator, 0.1);
    assert_exactly(motion_in(animator, 0.15), 5, -2);
    FB_PauseAnimator(animator);
    assert_exactly(motion_in(animator, 1), 0, 0);
    FB_ResumeAnimator(animator);
    FB_SeekAnimator(animator, 2);
    FB_FlipAnimator(animator, SDL_FLIP_HORIZONTAL);
    assert_exactly(motion_in(animator, 1), -20, 4);
    assert_exactly(motion_in(animator, 1), 0, 0);
}

TEST(motion_stops_at_a_solid_and_the_older_object_moves_first)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *first = with_lunge(stage_set(scene));
    FB_AnimationSet *second = with_lunge(stage_set(scene));
    const FB_CollisionDef body = { .box = { -1, -10, 2, 20 } };
    SPAWN(scene, .animationSet = second);
    FB_GameObject older = SPAWN(scene, .animationSet = first, .animation = "lunge", .collision = &body);
    FB_GameObject younger = SPAWN(scene, .animationSet = second, .animation = "lunge", .collision = &body,
                                  .position = { 40, 0 }, .flip = SDL_FLIP_HORIZONTAL);
    STEP(scene, 1);
    assert_point(FB_GetPosition(older), 30, 0);
    assert_point(FB_GetPosition(younger), 32, 0);
}

TEST(motion_turns_to_the_facing_that_shows)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "roll", .frameCount = 1, .loop = true, .motion = FB_ARRAY(SDL_FPoint, { 0, 8 }),
        .facingRows = FB_ARRAY(FB_Facing, FB_FACING_DOWN, FB_FACING_RIGHT, FB_FACING_UP));
    ADD(set, .name = "hop", .frameCount = 1, .loop = true, .motion = FB_ARRAY(SDL_FPoint, { 8, -2 }),
        .facingRows = FB_ARRAY(FB_Facing, FB_FACING_RIGHT, FB_FACING_LEFT));
    assert_ok(FB_AddAnimation(set, &(FB_AnimationData){ "climb", .from = "roll", .facing = FB_FACING_UP }));
    FB_Animator *animator = animator_playing(set, "roll");
    assert_exactly(motion_in(animator, 0.1), 0, 8);
    FB_SetAnimatorFacing(animator, FB_FACING_UP);
    assert_exactly(motion_in(animator, 0.1), 0, -8);
    FB_SetAnimatorFacing(animator, FB_FACING_LEFT);
    assert_exactly(motion_in(animator, 0.1), -8, 0);
    FB_PlayAnimator(animator, "hop");
    assert_exactly(motion_in(animator, 0.1), -8, -2);
    assert_exactly(motion_in(animator_playing(set, "climb"), 0.1), 0, -8);
}

enum { MILLISECONDS = 1500 };

static void play_in_pieces(FB_Scene *scene, FB_Animator *animator, uint64_t *seed, SDL_FPoint *sum)
{
    for (int left = MILLISECONDS; left > 0;) {
        int piece = random_below(seed, 120);
        piece = SDL_min(piece, left);
        left -= piece;
        STEP(scene, piece / 1000.0);
        SDL_FPoint motion = motion_in(animator, piece / 1000.0);
        *sum = (SDL_FPoint){ sum->x + motion.x, sum->y + motion.y };
    }
}

static void travel_there_and_back(uint64_t seed)
{
    SDL_FPoint motion[5];
    double durations[5];
    for (int i = 0; i < 5; i++) {
        motion[i] = (SDL_FPoint){ (float)random_below(&seed, 900) / 37 - 5, (float)random_below(&seed, 100) / 7 };
        durations[i] = (20 + random_below(&seed, 90)) / 1000.0;
    }
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "tumble", .frameCount = 5, .loop = true, .isDefault = true, .motion = motion, .motionCount = 5,
        .frameDurations = durations, .frameDurationCount = 5, .direction = (FB_Direction)random_below(&seed, 4),
        .sections = FB_ARRAY(FB_AnimationSection, { 1, 3, (FB_Direction)random_below(&seed, 4), .repeat = 2 }));
    double speed = (1 + random_below(&seed, 20)) / 7.0;
    FB_GameObject object = SPAWN(scene, .animationSet = set);
    FB_Animator *animator = animator_of(set);
    FB_Animator *atOnce = animator_of(set);
    FB_SetAnimationSpeed(object, speed);
    FB_SetAnimatorSpeed(animator, speed);
    FB_SetAnimatorSpeed(atOnce, speed);

    SDL_FPoint sum = { 0, 0 };
    SDL_FPoint whole = motion_in(atOnce, MILLISECONDS / 1000.0);
    play_in_pieces(scene, animator, &seed, &sum);
    assert_true(whole.x != 0);
    assert_exactly(sum, whole.x, whole.y);
    assert_exactly(FB_GetPosition(object), whole.x, whole.y);

    FB_SetAnimationSpeed(object, -speed);
    FB_SetAnimatorSpeed(animator, -speed);
    play_in_pieces(scene, animator, &seed, &sum);
    assert_exactly(sum, 0, 0);
    assert_exactly(FB_GetPosition(object), 0, 0);
}

TEST(the_distance_is_exactly_the_same_however_time_is_cut_and_playing_backwards_undoes_it)
{
    for_each_seed(40, travel_there_and_back);
}

TEST(motion_starts_with_an_animation_that_follows_and_goes_on_after_a_rollback)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = with_lunge(stage_set(scene));
    ADD(set, .name = "wait", .frameCount = 2, .nextAnimation = "lunge");
    FB_GameObject object = SPAWN(scene, .animationSet = set, .animation = "wait");
    STEP(scene, 0.15);
    STEP(scene, 0.075);
    assert_exactly(FB_GetPosition(object), 2.5F, -1);
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    assert_ok(FB_SaveCheckpoint(scene, checkpoint));
    STEP(scene, 1);
    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    long before = allocation_count();
    STEP(scene, 0.025);
    assert_exactly(FB_GetPosition(object), 5, -2);
    assert_int_equal(allocation_count(), before);
}

TEST(bad_motion_names_its_animation_and_the_cause)
{
    FB_AnimationSet *set = empty_set();
    assert_fails(TRY_ADD(set, .name = "roll", .frameCount = 3, .motion = FB_ARRAY(SDL_FPoint, { 1, 0 })), "\"roll\"",
                 "1 movements for 3 frames");
    assert_fails(TRY_ADD(set, .name = "roll", .frameCount = 1, .motion = FB_ARRAY(SDL_FPoint, { NAN, 0 })), "\"roll\"",
                 "not finite");
}

TEST(an_explanation_gives_the_frames_hurtboxes_and_motion)
{
    FB_AnimationSet *set = with_lunge(empty_set());
    AMEND(set, .name = "lunge",
          .hurtboxes = FB_ARRAY(FB_Hurtbox, { "head", .box = { 0, 0, 1, 1 }, .frameCount = 1 },
                                { .box = { 0, 1, 1, 1 }, .frameCount = 1 }));
    FB_Animator *animator = animator_playing(set, "lunge");
    char text[256];
    FB_ExplainAnimator(animator, text, sizeof text);
    assert_contains(text, "hurtboxes: head, body\n", "motion: 10, -4 in this frame\n");
    FB_StepAnimator(animator, 0.1);
    FB_ExplainAnimator(animator, text, sizeof text);
    assert_contains(text, "hurtboxes: none in this frame\n");
}

static bool is_mirrored(FB_Animator *animator)
{
    FB_Picture picture;
    assert_ok(FB_GetAnimatorPicture(animator, &picture));
    return picture.flip == SDL_FLIP_HORIZONTAL;
}

TEST(side_only_art_keeps_the_side_that_it_last_faced_only_when_asked)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "keeps", .keepSide = true);
    ADD(set, .name = "forgets", .facing = FB_FACING_RIGHT);
    ADD(set, .name = "turns", .frameCount = 1, .keepSide = true,
        .facingRows = FB_ARRAY(FB_Facing, FB_FACING_RIGHT, FB_FACING_UP));
    FB_Animator *animator = animator_playing(set, "turns");
    FB_SetAnimatorFacing(animator, FB_FACING_DOWN_LEFT);
    FB_SetAnimatorFacing(animator, FB_FACING_DOWN);
    assert_true(is_mirrored(animator));
    FB_SetAnimatorFacing(animator, FB_FACING_UP);
    assert_int_equal(cell_shown_by(animator), 8);
    assert_int_equal(FB_GetAnimatorInfo(animator).facing, FB_FACING_UP);
    FB_PlayAnimator(animator, "forgets");
    assert_false(is_mirrored(animator));
    FB_PlayAnimator(animator, "keeps");
    assert_true(is_mirrored(animator));

    unsigned char saved[256];
    size_t size = FB_SaveAnimatorState(animator, saved, sizeof saved);
    FB_SetAnimatorFacing(animator, FB_FACING_RIGHT);
    FB_SetAnimatorFacing(animator, FB_FACING_UP);
    assert_false(is_mirrored(animator));
    assert_ok(FB_RestoreAnimatorState(animator, saved, size));
    assert_true(is_mirrored(animator));
}

TEST(a_whole_set_can_keep_its_side)
{
    FB_AnimationSet *set = set_from((FB_AnimationSetDef){ .keepSide = true });
    ADD(set, .name = "walk", .facing = FB_FACING_LEFT);
    FB_Animator *animator = animator_playing(set, "walk");
    FB_SetAnimatorFacing(animator, FB_FACING_RIGHT);
    FB_SetAnimatorFacing(animator, FB_FACING_DOWN);
    assert_true(is_mirrored(animator));
}
