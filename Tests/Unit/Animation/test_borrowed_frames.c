/* One animation made from another, joined facings, and what a whole set gives its animations. */
#include "Support/stage.h"

#define TRY_MAKE(set, ...) FB_AddAnimation(set, &(FB_AnimationData){ __VA_ARGS__ })
#define MAKE(set, ...) assert_ok(TRY_MAKE(set, __VA_ARGS__))

/* Its frames are cells 8 to 11. */
static FB_AnimationSet *set_with_attack(void)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "attack", .startFrame = 8, .frameCount = 4, .loop = true, .animsToBlock = FB_LIST("*"),
        .frameDurations = FB_ARRAY(double, 0, 0.2, 0.3, 0.4), .pivot = { .anchor = FB_ANCHOR_TOP_LEFT },
        .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 1, 0 }, { 2, 0 }, { 3, 0 }) }),
        .events = FB_ARRAY(FB_FrameEvent, { "shout", .frame = 3 },
                           { "hitbox", .frame = 1, .frameCount = 2,
                             .frameBoxes = FB_ARRAY(SDL_FRect, { 1, 0, 1, 1 }, { 2, 0, 1, 1 }) }));
    return set;
}

static float hand_x(FB_Animator *animator)
{
    SDL_FPoint hand;
    assert_ok(FB_GetAnimatorSocketOffset(animator, "hand", &hand));
    return hand.x;
}

static float hitbox_x(FB_Animator *animator)
{
    FB_Hitbox hitbox;
    assert_int_equal(FB_GetAnimatorHitboxes(animator, &hitbox, 1), 1);
    return hitbox.box.x;
}

static FB_Picture picture_of(FB_Animator *animator)
{
    FB_Picture picture;
    assert_ok(FB_GetAnimatorPicture(animator, &picture));
    return picture;
}

TEST(borrowed_frames_bring_pivots_sockets_and_durations_but_no_rules)
{
    FB_AnimationSet *set = set_with_attack();
    MAKE(set, .name = "recoil", .from = "attack", .cells = FB_ARRAY(int, 3, 0));
    FB_Animator *animator = animator_playing(set, "recoil");
    assert_int_equal(cell_shown_by(animator), 11);
    assert_near(hand_x(animator), 3);
    assert_near(FB_GetAnimatorInfo(animator).frameTimeLeft, 0.4);
    assert_step(animator, 0.4, "");
    assert_int_equal(cell_shown_by(animator), 8);
    assert_near(hand_x(animator), 1);
    assert_step(animator, 0.1, "finished recoil");
}

TEST(borrowed_frames_can_have_their_own_timing_events_and_pivot)
{
    FB_AnimationSet *set = set_with_attack();
    MAKE(set, .name = "quick", .from = "attack", .startFrame = 1, .fps = 20,
         .frameDurations = FB_ARRAY(double, 0, 1, 0), .pivot.offset = { 1, 0 },
         .events = FB_ARRAY(FB_FrameEvent, { "whoosh", .frame = 1 }));
    FB_Animator *animator = animator_playing(set, "quick");
    assert_near(hand_x(animator), 1);
    assert_step(animator, 0.05, "event quick 1 whoosh");
    assert_near(FB_GetAnimatorInfo(animator).frameTimeLeft, 1);
    assert_step(animator, 1.05, "finished quick");
}

TEST(kept_events_follow_their_frames_in_any_order)
{
    FB_AnimationSet *set = set_with_attack();
    MAKE(set, .name = "twice", .from = "attack", .cells = FB_ARRAY(int, 2, 1, 3, 2), .fps = 10, .keepEvents = true);
    FB_Animator *animator = animator_playing(set, "twice");
    assert_near(hitbox_x(animator), 2);
    assert_step(animator, 0.1, "");
    assert_near(hitbox_x(animator), 1);
    assert_step(animator, 0.2, "end twice 0 hitbox, event twice 2 shout, begin twice 3 hitbox");
    assert_near(hitbox_x(animator), 2);
}

TEST(a_chain_of_borrowers_follows_an_amendment_of_its_origin)
{
    FB_AnimationSet *set = set_with_attack();
    assert_ok(FB_AddAnimations(set, FB_ARRAY(FB_AnimationData, { "last", .from = "tail", .startFrame = 1 },
                                             { "tail", .from = "attack", .startFrame = 2 })));
    FB_Animator *animator = animator_playing(set, "last");
    assert_int_equal(cell_shown_by(animator), 11);
    AMEND(set, .name = "attack", .pivot.offset = { 2, 0 });
    assert_near(hand_x(animator), 1);
    assert_fails(
        FB_AmendAnimation(set, &(FB_AnimationAmendment){ "last", .motion = FB_ARRAY(SDL_FPoint, { 1, 0 }, { 1, 0 }) }),
        "\"last\"", "2 movements for 1 frames");
}

static void write_bank(const char *name, int startFrame, int frameCount)
{
    char text[512];
    SDL_snprintf(
        text, sizeof text,
        "{ \"spritesheets\": [{ \"id\": \"s\", \"path\": \"sheet.png\", \"frameWidth\": 8, \"frameHeight\": 8 }],"
        "  \"sequences\": [{ \"name\": \"%s\", \"spritesheetId\": \"s\", \"startFrame\": %d,"
        "                    \"frameCount\": %d }] }",
        name, startFrame, frameCount);
    write_text("bank.json", text);
}

TEST(a_borrower_follows_a_reload_and_refuses_one_that_takes_its_frames_away)
{
    FB_AnimationSet *set = empty_set();
    write_bank("jump", 0, 3);
    assert_ok(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = "bank.json" }));
    MAKE(set, .name = "fall", .from = "jump", .startFrame = 2);
    FB_Animator *animator = animator_playing(set, "fall");
    write_bank("jump", 10, 4);
    assert_ok(FB_ReloadAnimationSet(set));
    assert_int_equal(cell_shown_by(animator), 12);
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 2);

    write_bank("jump", 0, 2);
    assert_fails(FB_ReloadAnimationSet(set), "\"fall\"", "frame 2 of \"jump\", which has frames 0 to 1");
    write_bank("jumps", 0, 4);
    assert_fails(FB_ReloadAnimationSet(set), "\"fall\"", "made from \"jump\", which does not exist");
    assert_int_equal(cell_shown_by(animator), 12);
}

TEST(a_mistake_in_borrowing_names_the_animation_and_leaves_the_set_whole)
{
    FB_AnimationSet *set = set_with_attack();
    assert_fails(TRY_MAKE(set, .name = "a", .from = "a"), "\"a\"", "made from itself");
    assert_fails(TRY_MAKE(set, .name = "a", .from = "atack"), "\"a\"", "does not exist", "\"attack\"");
    assert_fails(TRY_MAKE(set, .name = "a", .from = "attack", .cells = FB_ARRAY(int, 4)), "\"a\"", "frame 4 of");
    assert_fails(TRY_MAKE(set, .name = "a", .from = "attack", .sheet = "sheet.png"), "cannot also have a sheet");
    assert_fails(TRY_MAKE(set, .name = "a", .from = "attack", .frameDurations = FB_ARRAY(double, 1)),
                 "1 frameDurations for 4 frames");
    assert_fails(TRY_MAKE(set, .name = "a", .from = "attack", .frameCount = 1,
                          .events = FB_ARRAY(FB_FrameEvent, { .frame = 1 })),
                 "\"a\"", "frame 1 is outside");
    assert_fails(TRY_MAKE(set, .name = "a", .from = "attack",
                          .variants = FB_ARRAY(FB_AnimationData, { .from = "attack", .facing = FB_FACING_UP })),
                 "need a facing");
    assert_fails(TRY_ADD(set, .name = "a", .keepEvents = true), "keepEvents");
    assert_fails(FB_AddAnimations(set, FB_ARRAY(FB_AnimationData, { "a", .from = "b" }, { "b", .from = "a" })), "\"a\"",
                 "\"b\"", "made from itself");
    MAKE(set, .name = "a", .from = "attack");
    assert_ok(FB_CheckAnimationSet(set));
}

TEST(joined_animations_become_facings_each_with_its_own_hitboxes)
{
    FB_AnimationSet *set = set_with_attack();
    ADD(set, .name = "upward", .startFrame = 16, .frameCount = 4,
        .events = FB_ARRAY(FB_FrameEvent, { "grunt", .frame = 1 }, { "hitbox", .frame = 1, .box = { 7, 0, 1, 1 } }));
    MAKE(set, .name = "strike", .from = "attack", .facing = FB_FACING_RIGHT, .keepEvents = true,
         .variants = FB_ARRAY(FB_AnimationData, { .from = "upward", .facing = FB_FACING_UP }));
    MAKE(set, .name = "again", .from = "strike", .keepEvents = true);
    FB_Animator *animator = animator_playing(set, "again");
    assert_step(animator, 0.1, "begin again 1 hitbox, event again 1 hitbox");
    assert_near(hitbox_x(animator), 1);
    FB_SetAnimatorFacing(animator, FB_FACING_LEFT);
    assert_near(hitbox_x(animator), -2);
    FB_SetAnimatorFacing(animator, FB_FACING_UP);
    assert_int_equal(cell_shown_by(animator), 17);
    assert_near(hitbox_x(animator), 7);

    ADD(set, .name = "short", .frameCount = 3);
    assert_fails(TRY_MAKE(set, .name = "odd", .from = "attack", .facing = FB_FACING_RIGHT,
                          .variants = FB_ARRAY(FB_AnimationData, { .from = "short", .facing = FB_FACING_UP })),
                 "\"odd\"", "3 frames, but the first facing has 4");
}

TEST(a_sets_pivot_serves_the_frames_that_have_none)
{
    FB_AnimationSet *set = set_from((FB_AnimationSetDef){ .pivot = { .anchor = FB_ANCHOR_BOTTOM } });
    ADD(set, .name = "plain");
    ADD(set, .name = "moved", .pivot.offset = { 1, 0 });
    ADD(set, .name = "own", .pivot = { .anchor = FB_ANCHOR_TOP_LEFT });
    assert_point(picture_of(animator_playing(set, "plain")).offset, -4, -8);
    assert_point(picture_of(animator_playing(set, "moved")).offset, -5, -8);
    assert_point(picture_of(animator_playing(set, "own")).offset, 0, 0);
    assert_fails(FB_CreateAnimationSet(&(FB_AnimationSetDef){ .pivot.offset.x = INFINITY }), "pivot");
}

static void add_walk(FB_AnimationSet *set)
{
    ADD(set, .name = "walk");
}

TEST(a_classs_pivot_is_inherited_and_serves_its_default_sprite)
{
    static const FB_CharacterClass Walker = { .pivot = { .anchor = FB_ANCHOR_BOTTOM },
                                              .defaultSprite.file = "quad.png" };
    static const FB_CharacterClass Hiker = { .parent = &Walker, .CreateAnimations = add_walk };
    FB_Scene *scene = STAGE(0);
    assert_box(FB_GetCollisionBox(SPAWN(scene, .characterClass = &Hiker)), -1, -2, 2, 2);
    assert_box(FB_GetCollisionBox(SPAWN(scene, .characterClass = &Hiker, .animation = "walk")), -4, -8, 8, 8);

    FB_AnimationSetDef def = { .name = "walker", .CreateAnimations = add_walk };
    const FB_AnimationSet *centred = FB_LoadAnimationSet(FB_GetSceneEngine(scene), &def);
    def.pivot.anchor = FB_ANCHOR_TOP;
    assert_ptr_not_equal(FB_LoadAnimationSet(FB_GetSceneEngine(scene), &def), centred);
}
