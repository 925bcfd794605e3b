/* What the tags, slices and cel texts of an .aseprite file become. */
#include "Support/animators.h"
#include "Support/aseprite_writer.h"

/* It is left in its last frame. Frame N lasts 100 + N ms. */
static Ase *begin_frames(int count)
{
    Ase *ase = begin_ase((AseDef){ .width = 16, .height = 16 });
    for (int i = 1; i < count; i++)
        ase_frame(ase, 100 + i);
    return ase;
}

static const char *key_of(Ase *ase, const char *sequence, const char *key)
{
    return imported_key(must_import(save_ase(ase)), sequence, key);
}

TEST(a_file_without_tags_is_one_looping_animation)
{
    Ase *ase = begin_ase((AseDef){ .width = 1, .height = 1, .milliseconds = 70 });
    ase_frame(ase, 65535);
    ase_frame(ase, 0);
    assert_string_equal(key_of(ase, "default", "frameDurations"), "[0.1,65.535,0.07]");
    assert_string_equal(key_of(ase, "default", "loop"), "true");
}

TEST(a_tag_has_its_frames_and_direction_and_loops_unless_it_repeats)
{
    Ase *ase = begin_frames(4);
    ase_tag(ase, (AseTagDef){ "walk left", 1, 3, .direction = FB_PINGPONG_REVERSE });
    ase_tag(ase, (AseTagDef){ "hop", 2, 2, FB_REVERSE, .repeat = 3 });
    const Bank *bank = must_import(save_ase(ase));
    assert_string_equal(imported_names(bank), "walk left hop");
    assert_string_equal(imported_key(bank, "walk left", "frameDurations"), "[0.101,0.102,0.103]");
    assert_string_equal(imported_key(bank, "walk left", "direction"), "'pingpong_reverse'");
    assert_string_equal(imported_key(bank, "walk left", "loop"), "true");
    assert_string_equal(imported_key(bank, "hop", "direction"), "'reverse'");
    assert_string_equal(imported_key(bank, "hop", "repeat"), "3");
    assert_string_equal(imported_key(bank, "hop", "loop"), "false");
}

TEST(repeated_tag_names_are_numbered_and_odd_ones_stay_text)
{
    Ase *ase = begin_frames(2);
    ase_tag(ase, (AseTagDef){ .name = "%s" });
    ase_tag(ase, (AseTagDef){ "%s", 1, .to = 1 });
    ase_tag(ase, (AseTagDef){ .name = "caf\xE9" });
    const Bank *bank = must_import(save_ase(ase));
    assert_string_equal(imported_names(bank), "%s %s_2 caf?");
    assert_string_equal(imported_key(bank, "%s_2", "frameDurations"), "[0.101]");
    assert_contains(logged_text(), "\"%s\" is used again");
}

TEST(a_tag_past_the_last_frame_is_cut_short_or_left_out)
{
    Ase *ase = begin_frames(2);
    ase_tag(ase, (AseTagDef){ "long", 1, .to = 5 });
    ase_tag(ase, (AseTagDef){ "lost", 2, .to = 5 });
    const Bank *bank = must_import(save_ase(ase));
    assert_string_equal(imported_names(bank), "long");
    assert_string_equal(imported_key(bank, "long", "frameDurations"), "[0.101]");
    assert_contains(logged_text(), "\"long\"", "cut short", "\"lost\"", "left out");

    ase_tag(ase, (AseTagDef){ "backwards", 1, .to = 0 });
    assert_fails(try_import((FB_AnimationFile){ .path = save_ase(ase) }), "\"backwards\"", "before it begins");
}

TEST(a_slices_pivot_is_the_pivot_and_moves_with_its_keys)
{
    Ase *ase = begin_frames(4);
    ase_tag(ase, (AseTagDef){ "still", 0, .to = 1 });
    ase_tag(ase, (AseTagDef){ "moving", 1, .to = 3 });
    ase_slice(ase, "panel", SLICE_WITH_CENTER, ASE_KEYS({ .bounds = { 0, 0, 9, 9 } }));
    ase_slice(ase, "feet", SLICE_WITH_CENTER | SLICE_WITH_PIVOT,
              ASE_KEYS({ 0, { 2, 3, 4, 4 }, { 1, 10 } }, { 2, { -2, 3, 4, 4 }, { 1, 10 } }, { .frame = 3 }));
    assert_string_equal(key_of(ase, "still", "pivot"), "{'x':3,'y':13}");
    assert_contains(key_of(ase, "moving", "frames"), "'pivot':{'x':3,'y':13}},", "'pivot':{'x':-1,'y':13}},",
                    "'pivot':{'x':-1,'y':13}}]");
}

TEST(a_hitboxs_pivot_gives_way_and_a_sockets_is_its_own)
{
    Ase *ase = begin_frames(1);
    ase_slice(ase, "socket:hand", SLICE_WITH_PIVOT, ASE_KEYS({ 0, { 0, 0, 9, 9 }, { 1, 1 } }));
    assert_string_equal(key_of(ase, "default", "pivot"), "");
    ase_slice(ase, "hit", SLICE_WITH_PIVOT, ASE_KEYS({ 0, { 0, 0, 9, 9 }, { 2, 2 } }));
    assert_string_equal(key_of(ase, "default", "pivot"), "{'x':2,'y':2}");
    ase_slice(ase, "origin", SLICE_WITH_PIVOT, ASE_KEYS({ 0, { 0, 0, 9, 9 }, { 3, 3 } }));
    assert_string_equal(key_of(ase, "default", "pivot"), "{'x':3,'y':3}");
}

TEST(a_hit_slice_is_a_range_for_each_run_of_frames_that_it_shows_on)
{
    Ase *ase = begin_frames(6);
    ase_tag(ase, (AseTagDef){ "idle", 0, .to = 0 });
    ase_tag(ase, (AseTagDef){ "slash", 1, .to = 5 });
    ase_slice(ase, "Hit sword", SLICE_PLAIN,
              ASE_KEYS({ 2, .bounds = { 1, 2, 3, 4 } }, { 3, .bounds = { 5, 2, 3, 4 } }, { .frame = 4 },
                       { 5, .bounds = { 0, 0, 1, 1 } }));
    ase_user_text(ase, "heavy");
    assert_string_equal(key_of(ase, "idle", "events"), "");
    assert_string_equal(key_of(ase, "slash", "events"),
                        "[{'frame':1,'endFrame':2,'type':'hitbox','data':{'name':'Hit sword','text':'heavy',"
                        "'boxes':[{'x':1,'y':2,'w':3,'h':4},{'x':5,'y':2,'w':3,'h':4}]}},"
                        "{'frame':4,'endFrame':4,'type':'hitbox','data':{'name':'Hit sword','text':'heavy',"
                        "'boxes':[{'x':0,'y':0,'w':1,'h':1}]}}]");
}

TEST(a_socket_is_its_slices_pivot_or_middle_and_stays_while_hidden)
{
    Ase *ase = begin_frames(6);
    ase_tag(ase, (AseTagDef){ "before", 0, .to = 0 });
    ase_tag(ase, (AseTagDef){ "all", 0, .to = 5 });
    ase_slice(ase, "socket:hand", SLICE_PLAIN,
              ASE_KEYS({ 1, .bounds = { 2, 2, 2, 3 } }, { .frame = 2 }, { 3, .bounds = { 6, 2, 2, 2 } }));
    ase_slice(ase, "socket: gun", SLICE_WITH_PIVOT, ASE_KEYS({ 1, { 4, 4, 2, 2 }, { 0, 1 } }));
    ase_slice(ase, "socket:gun", SLICE_PLAIN, ASE_KEYS({ 1, .bounds = { 9, 9, 2, 2 } }));
    assert_string_equal(key_of(ase, "before", "sockets"), "");
    assert_string_equal(key_of(ase, "all", "sockets"), "{'hand':[{'x':3,'y':3.5},{'x':3,'y':3.5},{'x':3,'y':3.5},"
                                                       "{'x':7,'y':3}],'gun':[{'x':4,'y':5}]}");
}

TEST(a_cels_text_is_an_event_even_when_linked_or_hidden)
{
    Ase *ase = begin_frames(1);
    ase_layer(ase, (AseLayerDef){ "notes", .hidden = true });
    ase_user_text(ase, "the layer's own");
    ase_tag(ase, (AseTagDef){ "run", 1, .to = 3 });
    ase_frame(ase, 100);
    ase_cel(ase, (AseCelDef){ .picture = "R" });
    ase_chunk(ase, 0x2006);
    ase_user_text(ase, "footstep");
    ase_frame(ase, 100);
    ase_cel(ase, (AseCelDef){ .picture = "G" });
    ase_tag(ase, (AseTagDef){ .name = "idle" });
    ase_user_text(ase, "the tag's own");
    ase_frame(ase, 100);
    ase_cel(ase, (AseCelDef){ .linkedTo = 2 });
    assert_string_equal(key_of(ase, "idle", "events"), "");
    assert_string_equal(key_of(ase, "run", "events"), "[{'frame':0,'type':'footstep','data':{'layer':'notes'}},"
                                                      "{'frame':2,'type':'footstep','data':{'layer':'notes'}}]");
}

TEST(what_is_drawn_in_aseprite_reaches_a_game_measured_from_the_pivot)
{
    Ase *ase = begin_frames(1);
    ase_layer(ase, (AseLayerDef){ .name = "body" });
    ase_tag(ase, (AseTagDef){ "kick", 0, .to = 1 });
    ase_slice(ase, "feet", SLICE_WITH_PIVOT, ASE_KEYS({ 0, { 0, 0, 16, 16 }, { 8, 16 } }));
    ase_slice(ase, "hit", SLICE_PLAIN, ASE_KEYS({ 1, .bounds = { 10, 12, 6, 2 } }));
    ase_slice(ase, "socket:hat", SLICE_PLAIN, ASE_KEYS({ .bounds = { 6, 0, 2, 2 } }));
    ase_frame(ase, 100);
    ase_cel(ase, (AseCelDef){ .x = 9, .y = 3, .picture = "RG" });
    ase_user_text(ase, "whoosh");
    FB_Animator *animator = animator_playing(set_from((FB_AnimationSetDef){ .file = save_ase(ase) }), "kick");

    FB_Hitbox hitbox;
    assert_int_equal(FB_GetAnimatorHitboxes(animator, &hitbox, 1), 0);
    assert_step(animator, 0.1, "begin kick 1 hitbox, event kick 1 whoosh");
    assert_int_equal(FB_GetAnimatorHitboxes(animator, &hitbox, 1), 1);
    assert_memory_equal(&hitbox.box, (&(SDL_FRect){ 2, -4, 6, 2 }), sizeof hitbox.box);
    assert_string_equal(FB_GetEventText(hitbox.event, "name", ""), "hit");

    FB_Picture frame;
    SDL_FPoint hat;
    assert_ok(FB_GetAnimatorPicture(animator, &frame) && FB_GetAnimatorSocketOffset(animator, "hat", &hat));
    assert_memory_equal(&frame.offset, (&(SDL_FPoint){ 1, -13 }), sizeof frame.offset);
    assert_memory_equal(&hat, (&(SDL_FPoint){ -1, -15 }), sizeof hat);
}
