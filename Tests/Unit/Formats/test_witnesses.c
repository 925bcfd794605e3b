/* Files that release 0.1.0 wrote must open, and play as they did there. Tests/Witnesses/README.md describes them. */
#include "Support/documents.h"
#include "Support/stage.h"

#include "Core/memory.h"
#include "Core/text_buffer.h"
#include "Editor/Model/recovery.h"

#include <jansson.h>

static const char *witness(const char *name)
{
    char *program = SDL_GetBasePath();
    char *path = fb_format("%s../../../Tests/Witnesses/0.1.0/%s", program, name);
    SDL_free(program);
    defer(SDL_free, path);
    return path;
}

static void copy_witnesses(const char *const *names)
{
    for (; *names; names++) {
        size_t size = 0;
        void *bytes = SDL_LoadFile(witness(*names), &size);
        assert_non_null(bytes);
        defer(SDL_free, bytes);
        write_bytes(*names, bytes, size);
    }
}

/* Of each visible pixel and its place from the pivot, so that trimming and packing make no difference. */
static uint32_t checksum_of(const FB_Picture *picture)
{
    uint32_t checksum = 0;
    for (int y = 0; y < picture->srcRect.h; y++) {
        const char *row =
            (const char *)picture->page->pixels + (ptrdiff_t)(picture->srcRect.y + y) * picture->page->pitch;
        for (int x = 0; x < picture->srcRect.w; x++) {
            SDL_Color color = ((const SDL_Color *)row)[picture->srcRect.x + x];
            Uint8 fromPivot[] = { (Uint8)(x + (int)picture->offset.x), (Uint8)(y + (int)picture->offset.y) };
            if (color.a)
                checksum = SDL_crc32(SDL_crc32(checksum, fromPivot, sizeof fromPivot), &color, sizeof color);
        }
    }
    return checksum;
}

static void describe_frame(TextBuffer *text, FB_Animator *animator)
{
    FB_PlaybackInfo info = FB_GetAnimatorInfo(animator);
    FB_Picture picture;
    assert_ok(FB_GetAnimatorPicture(animator, &picture));
    fb_append(text, "%s %d: %.3f s, %dx%d, pixels %08x", info.animation, info.frame, info.frameTimeLeft, picture.size.x,
              picture.size.y, checksum_of(&picture));

    SDL_FPoint socket;
    for (const char *const *name = FB_LIST("hand", "head"); *name; name++)
        if (FB_GetAnimatorSocketOffset(animator, *name, &socket))
            fb_append(text, ", %s at %g,%g", *name, socket.x, socket.y);
    FB_Hitbox hit;
    if (FB_GetAnimatorHitboxes(animator, &hit, 1))
        fb_append(text, ", hitbox %gx%g at %g,%g: damage %g, push %g, %s", hit.box.w, hit.box.h, hit.box.x, hit.box.y,
                  FB_GetEventNumber(hit.event, "damage", 0), FB_GetEventNumber(hit.event, "push.x", 0),
                  FB_GetEventText(hit.event, "tags.0", "no tag"));
    fb_append(text, "\n");
}

static void describe_set(TextBuffer *text, FB_AnimationSet *set)
{
    FB_Animator *animator = animator_of(set);
    for (const char *const *name = FB_LIST("stand", "run", "jab", "fall", "idle", "lick", "croak"); *name; name++) {
        assert_ok(FB_ForceAnimator(animator, *name));
        for (int frame = 0; frame < FB_GetAnimatorInfo(animator).frameCount; frame++) {
            assert_ok(FB_SeekAnimator(animator, frame) && FB_StepAnimator(animator, 0));
            describe_frame(text, animator);
        }
    }
}

static void assert_plays_as_it_did(const char *bank)
{
    char frames[4096];
    TextBuffer text = fb_text_buffer(frames, sizeof frames);
    describe_set(&text, set_from((FB_AnimationSetDef){ .file = bank }));
    assert_string_equal(frames, text_of_file(witness("frames.txt")));
    assert_string_equal(FLIPBOOK("trace", bank, witness("script.txt")).out, text_of_file(witness("trace.txt")));
    assert_string_equal(logged_text(), "");
}

TEST(a_saved_bank_with_imports_amendments_and_a_graph_plays_as_it_did)
{
    assert_plays_as_it_did(witness("fighter.json"));
}

TEST(a_converted_bank_and_its_packed_page_play_as_they_did)
{
    assert_plays_as_it_did(witness("converted.json"));
}

static void assert_holds_the_same_json(const char *path, const char *expectedPath)
{
    json_t *json = json_loads(text_of_file(path), 0, NULL);
    json_t *expected = json_loads(text_of_file(expectedPath), 0, NULL);
    bool same = json_equal(json, expected);
    json_decref(json);
    json_decref(expected);
    assert_true(same);
}

TEST(a_saved_bank_loses_nothing_in_being_saved_again)
{
    copy_witnesses(FB_LIST("fighter.json", "Art/fighter.png", "Art/frog.aseprite", "Art/squeak.wav"));
    FB_Bank *bank = FB_LoadBank(scratch_path("fighter.json"));
    assert_ok(bank && FB_SaveBank(bank, scratch_path("again.json")));
    FB_DestroyBank(bank);
    assert_holds_the_same_json(scratch_path("again.json"), witness("fighter.json"));
}

static void note_hit(FB_GameObject self, const FB_Hit *hit)
{
    (void)self;
    note("hit %s", FB_GetName(hit->target));
}

static void restore_witness(FB_GameObject object, const char *name)
{
    size_t size = 0;
    void *bytes = SDL_LoadFile(witness(name), &size);
    defer(SDL_free, bytes);
    assert_ok(FB_RestoreAnimationState(object, bytes, size));
}

static FB_GameObject player_of(FB_Scene *scene, const char *bank)
{
    FB_AnimationSet *set =
        FB_LoadAnimationSet(FB_GetSceneEngine(scene), &(FB_AnimationSetDef){ .file = witness(bank) });
    assert_ok(set);
    return SPAWN(scene, .animationSet = set, .OnAnimationEvent = note_event, .OnHitDealt = note_hit);
}

TEST(an_objects_saved_state_remembers_its_queue_its_fade_and_the_ids_that_it_has_hit)
{
    FB_Scene *scene = STAGE(0);
    const FB_CollisionDef inReach = { .box = { -20, -26, 8, 8 } };
    SPAWN(scene, .name = "new", .id = 8, .collision = &inReach);
    SPAWN(scene, .name = "struck", .id = 7, .collision = &inReach);
    FB_GameObject fighter = player_of(scene, "fighter.json");
    restore_witness(fighter, "jab.state");

    FB_PlaybackInfo info = FB_GetAnimationInfo(fighter);
    assert_string_equal(info.animation, "jab");
    assert_string_equal(info.state, "Jab");
    assert_int_equal(info.frame, 1);
    assert_near(info.frameTimeLeft, 0.05);
    assert_near(FB_GetAnimationParameter(fighter, "speed"), 1.25);
    assert_string_equal(FB_GetAnimationParameterText(fighter, "stance"), "low");
    char explanation[1024];
    FB_ExplainAnimation(fighter, explanation, sizeof explanation);
    assert_contains(explanation, "state: Jab, fading in for 0.25 s", "queue: croak");

    STEP(scene, 0.01);
    assert_notes("hit new");
    STEP(scene, 0.34);
    assert_notes("end hitbox, begin cancel, end cancel, finished jab, started croak");
}

/* A set with no bankId is known by a fingerprint, which must come out of the same file as it did. */
TEST(a_state_saved_from_an_artists_file_is_still_that_files)
{
    FB_GameObject frog = player_of(STAGE(0), "Art/frog.aseprite");
    restore_witness(frog, "lick.state");
    FB_Hitbox tongue;
    assert_int_equal(FB_GetHitboxes(frog, &tongue, 1), 1);
    assert_box(tongue.box, 14, -18, 57, 8);
    assert_int_equal(FB_GetAnimationFrame(frog), 2);
    assert_near(FB_GetAnimationInfo(frog).frameTimeLeft, 0.12);
}

TEST(the_editors_recovery_copy_is_offered_and_saves_as_the_whole_bank)
{
    copy_witnesses(FB_LIST("Art/fighter.png", "Art/frog.aseprite", "Art/squeak.wav"));
    const char *stored = text_of_file(witness("fighter.recovery"));
    const char *folder = strstr(stored, "FOLDER");
    char *copy = fb_format("%.*s%s%s", (int)(folder - stored), stored, scratch_folder(), folder + strlen("FOLDER"));
    defer(SDL_free, copy);
    write_text("fighter.recovery", copy);

    RecoveryCopies copies;
    assert_ok(fb_find_recovery_copies(scratch_folder(), &copies) && copies.list.count == 1);
    assert_string_equal(copies.list.items[0].bankId, "fighter");
    Document *document = kept(fb_recover_document(copies.list.items, (DocumentOptions){ 0 }));
    fb_free_recovery_copies(&copies);
    assert_true(fb_has_unsaved_changes(document) && !fb_is_untitled(document));
    assert_no_problems(document);
    assert_int_equal(fb_save_document(document, true), SAVE_DONE);
    assert_holds_the_same_json(scratch_path("fighter.json"), witness("fighter.json"));
}
