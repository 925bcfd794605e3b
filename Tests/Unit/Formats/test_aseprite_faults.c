/* Damaged .aseprite files, and those past a limit. */
#include "Support/aseprite_writer.h"

static const Bank *try_ase(Ase *ase)
{
    return try_import((FB_AnimationFile){ .path = save_ase(ase) });
}

static Ase *begin_with_layer(int side)
{
    Ase *ase = begin_ase((AseDef){ .width = side, .height = side });
    ase_layer(ase, (AseLayerDef){ .name = "body" });
    return ase;
}

TEST(an_aseprite_file_cut_off_anywhere_is_an_error)
{
    Ase *ase = begin_ase_with_everything();
    must_import(save_ase(ase));
    for (size_t size = 6; size < ase->out.size; size++)
        assert_fails(try_import((FB_AnimationFile){ .path = write_bytes("cut.ase", ase->out.bytes, size) }), "cut off");
}

TEST(damaged_pixels_are_an_error_that_names_the_frame_and_layer)
{
    Ase *ase = begin_with_layer(4);
    ase_frame(ase, 100);
    ase_cel(ase, (AseCelDef){ .picture = "RG", .statedSize = { 2, 2 } });
    assert_fails(try_ase(ase), "frame 2", "layer \"body\"", "cut off");

    ase = begin_with_layer(4);
    ase_cel(ase, (AseCelDef){ .picture = "RG" });
    ase->out.bytes[ase->out.size - 1] ^= 1;
    assert_fails(try_ase(ase), "frame 1", "layer \"body\"", "damaged");
}

TEST(no_more_is_unpacked_than_a_cel_states)
{
    Ase *ase = begin_with_layer(2);
    ase_cel(ase, (AseCelDef){ .picture = "RGGGGGGG", .statedSize = { 1, 1 } });
    assert_string_equal(imported_picture(must_import(save_ase(ase)), "default", 0), "R./..");
}

TEST(a_cel_larger_than_its_bytes_could_fill_is_refused)
{
    for (int raw = 0; raw < 2; raw++) {
        Ase *ase = begin_with_layer(4);
        ase_cel(ase, (AseCelDef){ .picture = "R", .raw = raw, .statedSize = { raw ? 2 : 65535, raw ? 1 : 65535 } });
        assert_fails(try_ase(ase), "too few for a picture");
    }
}

TEST(cels_that_lead_nowhere_are_errors)
{
    Ase *ase = begin_with_layer(4);
    ase_cel(ase, (AseCelDef){ 1, .picture = "R" });
    assert_fails(try_ase(ase), "layer 2 of 1");

    ase = begin_with_layer(4);
    ase_cel(ase, (AseCelDef){ .linkedTo = 1 });
    assert_fails(try_ase(ase), "linked to frame 1");

    ase = begin_with_layer(4);
    ase_cel(ase, (AseCelDef){ .tiles = "1" });
    assert_fails(try_ase(ase), "cannot hold a cel of type 3");

    ase = begin_with_layer(4);
    ase_cel(ase, (AseCelDef){ .picture = "R" });
    ase_cel(ase, (AseCelDef){ .picture = "G" });
    assert_fails(try_ase(ase), "two cels");
}

TEST(a_tileset_that_is_not_in_the_file_matters_only_if_it_is_drawn)
{
    Ase *ase = begin_with_layer(4);
    ase_tileset(ase, 0, 1, NULL);
    ase_layer(ase, (AseLayerDef){ "spare", .tilemap = true, .tileset = 3, .hidden = true });
    ase_cel(ase, (AseCelDef){ 1, .tiles = "1" });
    assert_ok(try_ase(ase));
    assert_fails(try_import((FB_AnimationFile){ save_ase(ase), .layers = FB_LIST("spare") }), "tileset 3", "lacks");
    ase_layer(ase, (AseLayerDef){ "ground", .tilemap = true });
    assert_fails(try_ase(ase), "\"ground\"", "in another file");
}

TEST(what_a_later_aseprite_may_add_is_passed_over_or_named)
{
    Ase *ase = begin_ase((AseDef){ .width = 1, .height = 1, .pixelRatio = { 2, 1 } });
    ase_chunk(ase, 0x2FFF);
    ase_number(ase, -1, 8);
    ase_layer(ase, (AseLayerDef){ "novel", .group = true, .tilemap = true });
    ase_cel(ase, (AseCelDef){ .picture = "R" });
    assert_string_equal(imported_picture(must_import(save_ase(ase)), "default", 0), ".");
    assert_contains(logged_text(), "\"novel\" is of an unknown kind", "2:1");

    ase_layer(ase, (AseLayerDef){ "glow", .mode = 19 });
    assert_fails(try_ase(ase), "\"glow\"", "unknown blend mode");
    assert_fails(try_ase(begin_ase((AseDef){ .width = 1, .height = 1, .depth = 24 })), "24 bits");
}

TEST(a_frame_can_have_more_chunks_than_the_old_count_holds)
{
    Ase *ase = begin_with_layer(1);
    for (int i = 0; i < 0xFFFF; i++)
        ase_chunk(ase, 0x2017);
    ase_cel(ase, (AseCelDef){ .picture = "R" });
    assert_string_equal(imported_picture(must_import(save_ase(ase)), "default", 0), "R");
}

/* The cel is never unpacked in these tests, so any bytes will do. */
static Ase *begin_with_huge_cel(int canvasSide, int celSide, int frameCount)
{
    Ase *ase = begin_with_layer(canvasSide);
    ase_cel(ase, (AseCelDef){ .picture = "R", .statedSize = { celSide, celSide } });
    ase->out.size += (size_t)(celSide * celSide / 256);
    for (int i = 1; i < frameCount; i++) {
        ase_frame(ase, 100);
        ase_cel(ase, (AseCelDef){ .linkedTo = 1 });
    }
    return ase;
}

TEST(too_many_pixels_are_refused_before_any_is_drawn)
{
    assert_fails(try_ase(begin_with_layer(20000)), "20000x20000", "limit");
    assert_fails(try_ase(begin_with_huge_cel(8192, 1, 33)), "canvas times its frames", "limit");
    assert_fails(try_ase(begin_with_huge_cel(4096, 4096, 17)), "frames draw on", "limit");
    assert_fails(try_ase(begin_with_huge_cel(1, 8192, 17)), "unpacked", "limit");
}

TEST(a_long_stream_for_few_pixels_counts_each_time_that_it_is_linked)
{
    Ase *ase = begin_with_huge_cel(1, 1, 1);
    ase->out.size += 500000;
    for (int i = 0; i < 2200; i++) {
        ase_frame(ase, 100);
        ase_cel(ase, (AseCelDef){ .linkedTo = 1 });
    }
    assert_fails(try_ase(ase), "unpacked", "limit");
}

TEST(a_file_holds_only_so_many_parts)
{
    Ase *ase = begin_with_layer(1);
    ase_slice(ase, "many", SLICE_PLAIN, NULL, 0);
    ase->out.bytes[ase->chunkStart + 8] = 8; /* 524288 keys, all zero */
    ase->out.size += (size_t)20 << 19;
    assert_fails(try_ase(ase), "limit of 500000 layers, cels");
}

TEST(groups_nest_only_so_deep)
{
    Ase *ase = begin_with_layer(1);
    for (int depth = 0; depth <= 64; depth++)
        ase_layer(ase, (AseLayerDef){ .group = true, .depth = depth });
    assert_ok(try_ase(ase));
    ase_layer(ase, (AseLayerDef){ "deep", .depth = 65 });
    assert_fails(try_ase(ase), "\"deep\"", "limit of 64");
}

TEST(overlapping_tags_slices_and_texts_cannot_multiply_without_limit)
{
    Ase *ase = begin_with_huge_cel(1, 1, 1000);
    for (int i = 0; i < 101; i++)
        ase_tag(ase, (AseTagDef){ "all", 0, .to = 999 });
    assert_fails(try_ase(ase), "limit of 100000 frames");

    ase = begin_with_huge_cel(1, 1, 1000);
    for (int i = 0; i < 501; i++)
        ase_slice(ase, "hit", SLICE_PLAIN, ASE_KEYS({ .bounds = { 0, 0, 1, 1 } }));
    assert_fails(try_ase(ase), "limit of 500000 marks");

    static char essay[65536];
    memset(essay, 'a', sizeof essay - 1);
    ase = begin_with_huge_cel(1, 1, 1000);
    ase_user_text(ase, essay);
    assert_fails(try_ase(ase), "limit of 500000 marks");
}

TEST(too_many_sockets_or_events_are_refused_before_they_are_built)
{
    Ase *ase = begin_with_layer(1);
    for (int i = 0; i <= 256; i++)
        ase_slice(ase, "socket:hand", SLICE_PLAIN, ASE_KEYS({ .bounds = { 0, 0, 1, 1 } }));
    assert_fails(try_ase(ase), "limit of 256 sockets");

    ase = begin_with_huge_cel(1, 1, 16384);
    ase_user_text(ase, "step");
    ase_slice(ase, "hit", SLICE_PLAIN, ASE_KEYS({ .bounds = { 0, 0, 1, 1 } }));
    assert_fails(try_ase(ase), "limit of 16384 hitboxes, hurtboxes and events");
}
