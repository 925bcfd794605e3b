/* Bad definitions, and running out of memory. Each error names the animation, the file and the cause. */
#include "Support/animators.h"

#include <math.h>

/* A failure that leaked would leak again. The first can leave names and images in the set's caches. */
static bool adds(FB_AnimationData animation)
{
    FB_AnimationSet *set = set_from((FB_AnimationSetDef){ .name = "Player" });
    animation.name = "run";
    if (add_on_sheet(set, animation))
        return true;
    int held = held_block_count();
    assert_false(add_on_sheet(set, animation));
    assert_int_equal(held_block_count(), held);
    assert_null(FB_GetAnimationIdName(set, 1));
    return false;
}

#define ADDS(...) adds((FB_AnimationData){ __VA_ARGS__ })
#define RUN "Player: animation \"run\" (sheet.png)"

TEST(a_missing_image_is_named_with_the_places_tried)
{
    assert_fails(ADDS(.sheet = "gone.png"), "Player: animation \"run\" (gone.png)", scratch_path("gone.png"));
    assert_fails(ADDS(.files = FB_LIST("sheet.png", "gone.png")), RUN, "frame 1 (gone.png)");
}

TEST(a_corrupt_image_is_named)
{
    write_text("text.png", "not an image");
    write_text("empty.png", "");
    size_t size = 0;
    void *whole = SDL_LoadFile(write_sheet("whole.png", 8, 8, 4, 4), &size);
    write_bytes("cut.png", whole, size / 2);
    SDL_free(whole);
    assert_fails(ADDS(.sheet = "text.png"), "\"run\"", "text.png", "not an image");
    assert_fails(ADDS(.sheet = "empty.png"), "\"run\"", "empty.png", "is empty");
    assert_fails(ADDS(.sheet = "cut.png"), "\"run\"", "cut.png", "cut short");
}

TEST(a_src_rect_outside_the_image_is_named)
{
    assert_fails(ADDS(.sheet = "sheet.png", .srcRect = { 60, 0, 8, 8 }), RUN, "{60, 0, 8, 8} lies outside", "64x64");
    assert_fails(ADDS(.sheet = "sheet.png", .srcRect = { -1, 0, 8, 8 }), RUN, "lies outside");
    assert_fails(ADDS(.sheet = "sheet.png", .srcRect = { SDL_MAX_SINT32, 0, SDL_MAX_SINT32, 8 }), RUN, "lies outside");
    assert_fails(ADDS(.sheet = "sheet.png", .srcRect = { 0, 0, 8, -8 }), RUN, "positive width and height");
    assert_fails(ADDS(.frames = FB_ARRAY(FB_FrameData, { .srcRect = { 0, 64, 8, 8 } })), RUN, "frame 0",
                 "lies outside");
    assert_fails(ADDS(.frames = FB_ARRAY(FB_FrameData, { .size = { 8, 8 } })), RUN, "stick out");
}

TEST(cells_past_the_sheet_are_named)
{
    assert_fails(ADDS(.startFrame = 62, .frameCount = 3), RUN, "cell 64 is past the sheet");
    assert_fails(ADDS(.startFrame = SDL_MAX_SINT32), RUN, "past the sheet");
    assert_fails(ADDS(.cells = FB_ARRAY(int, 0, -1)), RUN, "cell -1");
    assert_fails(ADDS(.sheet = "sheet.png", .srcRect = { 0, 0, 8, 8 }, .columns = 9), RUN, "9 columns", "do not fit");
    assert_fails(ADDS(.margin = 100), RUN, "do not fit");
    assert_fails(ADDS(.spacing = -8), RUN, "spacing");
    assert_fails(ADDS(.frameCount = 100001), RUN, "limit of 100000");
}

TEST(an_animation_needs_frames_and_a_name)
{
    assert_fails(FB_AddAnimation(empty_set(), &(FB_AnimationData){ .name = "run" }), "\"run\"", "no frames");
    assert_fails(ADDS(.files = (const char *const[]){ NULL }), "\"run\"", "no frames");
    assert_fails(ADDS(.frames = &(FB_FrameData){ 0 }), RUN, "no frames", "frameCount");
    assert_fails(TRY_ADD(empty_set(), .frameCount = 1), "sheet.png", "needs a name");
    assert_fails(FB_AddAnimation(empty_set(), NULL), "NULL");
}

TEST(a_duration_that_is_negative_or_not_finite_is_named)
{
    const double wrong[] = { -0.1, INFINITY, NAN };
    for (size_t i = 0; i < SDL_arraysize(wrong); i++) {
        assert_fails(ADDS(.frameDuration = wrong[i]), RUN, "frameDuration is", "finite and not negative");
        assert_fails(ADDS(.fps = wrong[i]), RUN, "fps is");
        assert_fails(ADDS(.speed = wrong[i]), RUN, "speed is");
        assert_fails(ADDS(.frames = FB_ARRAY(FB_FrameData, { 0 }, { .duration = wrong[i] })), RUN, "frame 1",
                     "duration is");
    }
    assert_fails(ADDS(.repeat = -1), RUN, "repeat is -1");
}

TEST(fields_that_contradict_each_other_are_named)
{
    assert_fails(ADDS(.fps = 10, .frameDuration = 0.1), RUN, "both fps and frameDuration");
    assert_fails(ADDS(.files = FB_LIST("sheet.png"), .sheet = "sheet.png"), RUN, "files and also a sheet");
    assert_fails(ADDS(.cells = FB_ARRAY(int, 1), .frameCount = 1), RUN, "both cells and a range");
    assert_fails(ADDS(.facingRows = FB_ARRAY(FB_Facing, FB_FACING_UP, FB_FACING_UP)), RUN, "two variants facing up");
    assert_fails(ADDS(.frameCount = 2, .variants = FB_ARRAY(FB_AnimationData, { .facing = FB_FACING_UP })), RUN,
                 "variant 0", "first facing has 2");
}

TEST(a_wrong_event_or_socket_is_named)
{
    assert_fails(ADDS(.frameCount = 2, .events = FB_ARRAY(FB_FrameEvent, { .type = "step", .frame = 2 })), RUN,
                 "event 0 (step)", "outside the frames");
    assert_fails(ADDS(.frameCount = 2, .events = FB_ARRAY(FB_FrameEvent, { .frame = 1, .frameCount = 2 })), RUN,
                 "past the last");
    assert_fails(ADDS(.events = FB_ARRAY(FB_FrameEvent, { .frameCount = -1 })), RUN, "ends before it begins");
    assert_fails(ADDS(.events = FB_ARRAY(FB_FrameEvent, { .sound = "a.wav" })), RUN, "fields of a \"sound\" event");
    assert_fails(ADDS(.events = FB_ARRAY(FB_FrameEvent, { .type = "hitbox", .box = { NAN, 0, 1, 1 } })), RUN,
                 "not finite");
    assert_fails(ADDS(.events = &(FB_FrameEvent){ 0 }), RUN, "events is given without its count");
    assert_fails(ADDS(.sockets = FB_ARRAY(FB_Socket, { .name = "hand" })), RUN, "socket \"hand\"", "0 points");
}

TEST(a_duplicate_name_is_refused_and_the_first_stays)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "run", .frameCount = 2);
    assert_fails(TRY_ADD(set, .name = "run", .frameCount = 3), "\"run\" (sheet.png)", "duplicate");
    FB_AnimationData twin = on_sheet((FB_AnimationData){ .name = "twin" });
    assert_fails(FB_AddAnimations(set, FB_ARRAY(FB_AnimationData, twin, twin)), "\"twin\"", "duplicate");
    assert_int_equal(FB_GetAnimatorInfo(animator_playing(set, "run")).frameCount, 2);
}

static bool plays(FB_AnimationData taunt)
{
    FB_AnimationSet *set = set_from((FB_AnimationSetDef){ .name = "Player" });
    taunt.name = "taunt";
    assert_ok(add_on_sheet(set, taunt));
    ADD(set, .name = "run");
    FB_Animator *animator = FB_CreateAnimator(set);
    FB_DestroyAnimator(animator);
    return animator != NULL;
}

TEST(a_name_that_leads_nowhere_is_found_when_the_set_is_first_played)
{
    assert_ok(plays((FB_AnimationData){ .animsToBlock = FB_LIST("run"), .nextAnimation = "run" }));
    assert_fails(plays((FB_AnimationData){ .animsToBlock = FB_LIST("rnu") }),
                 "Player: animation \"taunt\" blocks \"rnu\", which does not exist (did you mean \"run\"?)",
                 "sheet.png");
    assert_fails(plays((FB_AnimationData){ .animsToBlock = FB_LIST("*", "!rnu") }), "\"taunt\" exempts \"rnu\"");
    assert_fails(plays((FB_AnimationData){ .nextAnimation = "rnu" }), "\"taunt\"", "nextAnimation \"rnu\"",
                 "sheet.png");
    assert_fails(
        plays((FB_AnimationData){
            .events = FB_ARRAY(FB_FrameEvent, { .type = "cancel", .frameCount = 1, .allow = FB_LIST("rnu") }) }),
        "\"taunt\" allows \"rnu\"");
}

static void add_two_wrongly(FB_AnimationSet *set)
{
    TRY_ADD(set, .name = "first", .sheet = "gone.png");
    TRY_ADD(set, .name = "second", .fps = -1);
}

TEST(a_set_fails_with_the_first_error_of_its_create_animations)
{
    FB_AnimationSetDef def = { .name = "Player", .assetRoot = scratch_folder(), .CreateAnimations = add_two_wrongly };
    assert_fails(FB_CreateAnimationSet(&def), "Player: animation \"first\" (gone.png)");
}

static void destroy_and_add(FB_AnimationSet *set)
{
    FB_DestroyAnimationSet(set);
    ADD(set, .name = "idle", .frameCount = 1);
}

TEST(a_set_outlives_being_destroyed_from_its_own_create_animations)
{
    FB_AnimationSet *set = set_from((FB_AnimationSetDef){ .CreateAnimations = destroy_and_add });
    assert_int_equal(FB_GetAnimationId(set, "idle"), 1);
    assert_contains(logged_text(), "cannot be destroyed from its own CreateAnimations");
}

TEST(a_frame_count_with_nothing_to_count_is_named)
{
    FB_AnimationSet *set = empty_set();
    assert_fails(FB_AddAnimation(set, &(FB_AnimationData){ .name = "run", .frameCount = 4 }), "run", "no sheet");
    assert_fails(
        FB_AddAnimation(set, &(FB_AnimationData){ .name = "run",
                                                  .files = FB_LIST("sheet.png"),
                                                  .variants = FB_ARRAY(FB_AnimationData,
                                                                       { .facing = FB_FACING_UP, .frameCount = 1 }) }),
        "variant 0", "no sheet");
}
