/* Hurtboxes, motion, borrowed frames and shared keys in banks, and in the tools that read banks. */
#include "Support/aseprite_writer.h"
#include "Support/documents.h"
#include "Support/stage.h"

#include "Editor/Model/sequence_edits.h"

#include <SDL_image.h>

#define JAB                                                                                             \
    "{'name': 'jab', 'spritesheetId': 's', 'frameCount': 3, 'frameDuration': 0.2, 'pivot': 'top_left'," \
    " 'motion': [[1, 0], [2, 0], {'x': 4, 'y': -1}], 'sockets': {'hand': [[1, 0], [2, 0], [3, 0]]},"    \
    " 'hurtboxes': {'head': {'offsetX': 1, 'width': 2, 'height': 2},"                                   \
    "               'leg': [{'frame': 1, 'boxes': [{'x': 1, 'w': 1, 'h': 1}, {'x': 2, 'w': 1, 'h': 1}]}]}}"
#define RECOIL "{'name': 'recoil', 'from': 'jab', 'cells': [2, 0], 'loop': false}"

/* "head 1, leg 2" */
static const char *hurtboxes_of(FB_Animator *animator)
{
    FB_Hitbox boxes[4];
    int count = FB_GetAnimatorHurtboxes(animator, boxes, 4);
    for (int i = 0; i < count; i++)
        note("%s %g", boxes[i].name, boxes[i].box.x);
    return read_notes();
}

static FB_AnimationSet *set_of_file(const char *path)
{
    return set_from((FB_AnimationSetDef){ .file = path });
}

static void assert_recoils(FB_AnimationSet *set)
{
    FB_Animator *animator = animator_playing(set, "recoil");
    assert_int_equal(cell_shown_by(animator), 2);
    assert_string_equal(hurtboxes_of(animator), "head 1, leg 2");
    FB_StepAnimator(animator, 0.2);
    assert_point(FB_GetAnimatorMotion(animator), 4, -1);
    assert_string_equal(hurtboxes_of(animator), "head 1");
}

TEST(a_bank_has_hurtboxes_motion_and_borrowed_frames_which_outlive_converting)
{
    assert_recoils(set_of_bank(BANK(RECOIL ", " JAB)));
    assert_string_equal(logged_text(), "");
    assert_int_equal(FLIPBOOK("convert", "bank.json", "-o", "flat.json").status, 0);
    assert_recoils(set_of_file("flat.json"));
}

TEST(a_bank_amends_an_imports_hurtboxes_by_name_and_joins_its_animations)
{
    write_bank("inner.json", BANK(JAB ", {'name': 'up', 'spritesheetId': 's', 'startFrame': 8, 'frameCount': 3}"));
    FB_AnimationSet *set = set_of_bank(
        "{'imports': ['inner.json'], 'sequences': ["
        " {'name': 'jab', 'hurtboxes': {'head': {'offsetX': 5, 'width': 1, 'height': 1}}},"
        " {'name': 'both', 'from': 'jab', 'facing': 'right', 'frameDurations': [0.5, 0, 0], 'keepSide': true,"
        "  'variants': [{'from': 'up', 'facing': 'up'}]}]}");
    FB_Animator *animator = animator_playing(set, "both");
    FB_StepAnimator(animator, 0.5);
    FB_SetAnimatorFacing(animator, FB_FACING_LEFT);
    FB_SetAnimatorFacing(animator, FB_FACING_DOWN);
    assert_string_equal(hurtboxes_of(animator), "head -6, leg -2");
    FB_SetAnimatorFacing(animator, FB_FACING_UP);
    assert_int_equal(cell_shown_by(animator), 9);
    assert_string_equal(hurtboxes_of(animator), "");
}

static float top_of(FB_AnimationSet *set, const char *name)
{
    FB_Picture picture;
    assert_ok(FB_GetAnimatorPicture(animator_playing(set, name), &picture));
    return picture.offset.y;
}

TEST(a_banks_or_a_sets_pivot_serves_only_the_frames_that_have_none)
{
    write_bank("inner.json", "{'spritesheets': [{'id': 's', 'path': 'sheet.png', 'frameWidth': 8, 'frameHeight': 8},"
                             "  {'id': 'h', 'path': 'sheet.png', 'columns': 8, 'rows': 8, 'hotspot': [0, 0.25]}],"
                             " 'sequences': [" JAB ", " RECOIL ", {'name': 'plain', 'spritesheetId': 's'},"
                             "  {'name': 'hot', 'spritesheetId': 'h'}]}");
    write_bank("bank.json", "{'imports': ['inner.json'], 'pivot': 'bottom'}");
    assert_int_equal(FLIPBOOK("convert", "bank.json", "-o", "flat.json").status, 0);
    FB_AnimationSet *sets[] = { set_of_file("bank.json"), set_of_file("flat.json"),
                                set_from((FB_AnimationSetDef){ .file = "inner.json",
                                                               .pivot = { .anchor = FB_ANCHOR_BOTTOM } }) };
    for (size_t i = 0; i < SDL_arraysize(sets); i++) {
        assert_near(top_of(sets[i], "plain"), -8);
        assert_near(top_of(sets[i], "hot"), -2);
        assert_near(top_of(sets[i], "recoil"), 0);
    }
}

TEST(a_mistake_in_them_names_the_animation_and_the_place)
{
    assert_contains(problems_of_bank(BANK_OF_A("'frameCount': 2, 'motion': [[1, 0]]")), "\"a\"", "motion",
                    "1 movements for 2 frames");
    assert_contains(problems_of_bank(BANK_OF_A("'frameCount': 2, 'hurtboxes': {'b': {'boxes': [{'w': 1, 'h': 1}]}}")),
                    "hurtboxes.b.boxes", "1 boxes for the 2 frames");
    assert_contains(problems_of_bank(BANK_OF_A("'hurtboxes': {'b': {'widht': 1, 'height': 1}}")), "\"width\"",
                    "nothing can hit it");
    assert_contains(problems_of_bank(BANK_OF_A("'from': 'a'")), "spritesheetId", "keep one");
    assert_contains(problems_of_bank(BANK("{'name': 'a', 'from': 'a'}")), "\"a\"", "made from itself");
    assert_contains(problems_of_bank(BANK(JAB ", {'name': 'a', 'from': 'jabb'}")), "\"a\"", "does not exist",
                    "\"jab\"");
    assert_contains(problems_of_bank(BANK(JAB ", {'name': 'a', 'from': 'jab', 'cells': [3]}")), "\"a\"", "frame 3 of");
    assert_contains(problems_of_bank(BANK(JAB ", {'name': 'a', 'from': 'jab', 'motion': [[1, 1]]}")), "\"a\"",
                    "1 movements for 3 frames");
    assert_null(strstr(problems_of_bank(BANK("{'name': 'jab', 'spritesheetId': 'x'}, " RECOIL)), "recoil"));
}

TEST(info_tells_which_animations_keep_their_side)
{
    write_bank("bank.json", BANK_OF_A("'keepSide': true"));
    assert_contains(FLIPBOOK("info", "bank.json").out, "keeps its side");
    assert_contains(FLIPBOOK("info", "bank.json", "--json").out, "\"keepSide\": true");
}

TEST(info_and_render_show_hurtboxes_motion_and_origins)
{
    write_bank("bank.json", BANK(JAB ", " RECOIL));
    assert_contains(FLIPBOOK("info", "bank.json").out, "recoil          2  8x8             400  once, from jab",
                    "hurtboxes head and leg", "moves 5, -1");
    assert_contains(FLIPBOOK("info", "bank.json", "--json").out, "\"from\": \"jab\"", "\"name\": \"leg\"",
                    "\"motion\"");

    assert_int_equal(FLIPBOOK("render", "bank.json", "--frame", "0", "--boxes", "--scale", "8", "-o", "a.png").status,
                     0);
    SDL_Surface *picture = IMG_Load(scratch_path("a.png"));
    const SDL_Color *row = (const SDL_Color *)picture->pixels;
    SDL_Color edge = row[20];
    SDL_Color cross = row[8];
    SDL_FreeSurface(picture);
    assert_true(edge.r == 255 && edge.g == 160);
    assert_true(cross.r == 0 && cross.g == 255);
}

TEST(a_hurt_slice_is_a_hurtbox_on_the_frames_where_it_shows)
{
    Ase *ase = begin_ase((AseDef){ .width = 8, .height = 8 });
    ase_layer(ase, (AseLayerDef){ .name = "body" });
    ase_slice(ase, "Hurt head", SLICE_PLAIN,
              ASE_KEYS({ 0, .bounds = { 5, 0, 2, 2 } }, { .frame = 1 }, { 2, .bounds = { 1, 0, 2, 2 } }));
    ase_frame(ase, 100);
    ase_frame(ase, 100);
    FB_Animator *animator = animator_playing(set_of_file(save_ase(ase)), "default");
    assert_string_equal(hurtboxes_of(animator), "Hurt head 1");
    assert_step(animator, 0.1, "");
    assert_string_equal(hurtboxes_of(animator), "");
    assert_step(animator, 0.1, "");
    assert_string_equal(hurtboxes_of(animator), "Hurt head -3");
}

TEST(the_editor_keeps_motion_and_hurtboxes_in_step_and_previews_past_a_broken_borrower)
{
    Document *document = document_of(BANK(JAB ", " RECOIL));
    assert_int_equal(fb_sequence_length(document, 1), 2);
    assert_near(fb_frame_duration(document, 1, 0), 0.2);
    assert_ok(fb_set_sequence_range(document, 0, 0, 0, 5));
    assert_no_problems(document);
    assert_fails(fb_set_sequence_range(document, 0, 0, 0, 1), "\"recoil\" is made from its frame 2");
    assert_ok(fb_set_field_number(document, SEQUENCE(1), "startFrame", 9) &&
              fb_remove_field(document, SEQUENCE(1), "cells"));
    assert_contains(problems_of(document), "\"recoil\"", "\"jab\"");
    FB_AnimationSet *preview = fb_preview_set(document);
    assert_ok(FB_GetAnimationId(preview, "jab"));
    assert_ok(fb_set_sequence_range(document, 1, 0, 0, 2));
    assert_no_problems(document);
}
