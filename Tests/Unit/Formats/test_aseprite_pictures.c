/* How the frames of an .aseprite file are drawn. */
#include "Image/blend.h"
#include "Support/aseprite_writer.h"

static const char *picture(Ase *ase, int frame)
{
    return imported_picture(must_import(save_ase(ase)), "default", frame);
}

static uint32_t corner_color(Ase *ase)
{
    return imported_color(must_import(save_ase(ase)), "default", 0, (SDL_Point){ 0, 0 });
}

/* A layer and its cel on the first frame. */
static void add_drawn_layer(Ase *ase, AseLayerDef layer, AseCelDef cel)
{
    ase_layer(ase, layer);
    ase_cel(ase, cel);
}

TEST(cels_are_placed_stacked_and_cut_to_the_canvas)
{
    Ase *ase = begin_ase((AseDef){ .width = 3, .height = 3 });
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ .x = -1, .y = -1, .picture = "KKK/KRG/KBW" });
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ 1, .x = 1, .y = 1, .picture = ".RK/GGK/KKK", .raw = true });
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ 2, .x = 3, .picture = "K" });
    assert_string_equal(picture(ase, 0), "RG./BWR/.GG");
}

TEST(a_frame_without_cels_is_clear_and_keeps_its_size)
{
    Ase *ase = begin_ase((AseDef){ .width = 2, .height = 1 });
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ .picture = "RR" });
    ase_frame(ase, 100);
    assert_string_equal(picture(ase, 1), "..");
}

TEST(linked_cels_show_the_earlier_picture_which_is_stored_once)
{
    Ase *ase = begin_ase((AseDef){ .width = 3, .height = 1 });
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ .picture = "RG" });
    ase_frame(ase, 100);
    ase_cel(ase, (AseCelDef){ .linkedTo = 1, .x = 1 });
    ase_frame(ase, 100);
    ase_cel(ase, (AseCelDef){ .linkedTo = 2 });
    const Bank *bank = must_import(save_ase(ase));
    assert_string_equal(imported_picture(bank, "default", 1), ".RG");
    assert_string_equal(imported_picture(bank, "default", 2), "RG.");
    assert_int_equal(bank->pages.count, 1);
    assert_int_equal(bank->pages.items[0]->w * bank->pages.items[0]->h, 2);
}

TEST(grey_pixels_are_a_value_and_an_alpha)
{
    Ase *ase = begin_ase((AseDef){ .width = 1, .height = 1, .depth = ASE_GREY });
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ .color = { .r = 0x55, .a = 0x80 } });
    assert_int_equal(corner_color(ase), 0x55555580);
}

TEST(the_transparent_index_is_clear_except_on_a_background)
{
    for (int background = 0; background < 2; background++) {
        Ase *ase = begin_ase((AseDef){ .width = 4, .height = 1, .depth = ASE_INDEXED, .transparentIndex = 2 });
        ase_palette(ase, 0, "RGB");
        add_drawn_layer(ase, (AseLayerDef){ .background = background }, (AseCelDef){ .picture = "012" });
        add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ 1, .picture = "29" });
        assert_string_equal(picture(ase, 0), background ? "RGBB" : "RG..");
    }
}

TEST(old_palettes_are_read_until_a_new_one_comes)
{
    char all[257] = { 0 };
    memset(all, 'G', 256); /* which is counted as 0 */
    Ase *ase = begin_ase((AseDef){ .width = 3, .height = 1, .depth = ASE_INDEXED });
    ase_old_palette(ase, 0, all, false);
    ase_old_palette(ase, 2, "W", true);
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ .picture = "123" });
    assert_string_equal(picture(ase, 0), "GWG");

    ase_palette(ase, 1, "RB");
    ase_old_palette(ase, 0, "KKKK", false);
    assert_string_equal(picture(ase, 0), "RBG");
}

TEST(a_palette_change_holds_from_its_frame_on)
{
    Ase *ase = begin_ase((AseDef){ .width = 2, .height = 1, .depth = ASE_INDEXED });
    ase_palette(ase, 0, ".RG");
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ .picture = "12" });
    ase_frame(ase, 100);
    ase_cel(ase, (AseCelDef){ .linkedTo = 1 });
    ase_palette(ase, 2, "B");
    ase_frame(ase, 100);
    ase_cel(ase, (AseCelDef){ .linkedTo = 1 });
    assert_string_equal(picture(ase, 0), "RG");
    assert_string_equal(picture(ase, 1), "RB");
    assert_string_equal(picture(ase, 2), "RB");
}

TEST(cel_and_layer_opacity_multiply_where_the_header_allows)
{
    for (int ignored = 0; ignored < 2; ignored++) {
        Ase *ase = begin_ase((AseDef){ .width = 1, .height = 1, .ignoresLayerOpacity = ignored });
        add_drawn_layer(ase, (AseLayerDef){ .transparency = 55 }, (AseCelDef){ .picture = "R", .transparency = 127 });
        assert_int_equal(corner_color(ase), 0xFF000000 | (ignored ? 128 : 100));
    }
}

TEST(a_background_has_no_opacity_and_nothing_goes_under_it)
{
    Ase *ase = begin_ase((AseDef){ .width = 2, .height = 1 });
    add_drawn_layer(ase, (AseLayerDef){ .background = true, .transparency = 255 }, (AseCelDef){ .picture = "KK" });
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ 1, .picture = "R", .zIndex = -5 });
    assert_string_equal(picture(ase, 0), "RK");
}

TEST(a_layer_blends_with_what_is_below_it)
{
    Ase *ase = begin_ase((AseDef){ .width = 3, .height = 1 });
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ .picture = "RG." });
    add_drawn_layer(ase, (AseLayerDef){ .mode = BLEND_MULTIPLY }, (AseCelDef){ 1, .picture = "GWB" });
    assert_string_equal(picture(ase, 0), "KGB");
}

TEST(saturation_is_blended_as_by_the_version_that_saved_the_file)
{
    Ase *ase = begin_ase((AseDef){ .width = 1, .height = 1 });
    ase_chunk(ase, 0x2007);
    ase_old_palette(ase, 0, "K", false);
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ .color = { 100, 100, 100, 255 } });
    add_drawn_layer(ase, (AseLayerDef){ .mode = BLEND_SATURATION }, (AseCelDef){ 1, .picture = "B" });
    assert_in_range(corner_color(ase) >> 24, 99, 100);
    ase_palette(ase, 0, "K");
    assert_in_range(corner_color(ase) >> 24, 169, 170);
}

TEST(a_z_index_moves_a_cel_past_that_many_layers)
{
    const struct {
        int bottom, top;
        const char *expected;
    } cases[] = {
        { 0, 0, "BGR" }, { 1, 0, "BGR" }, { 2, 0, "BRR" }, { 3, 0, "RRR" }, { 0, -1, "GGR" }, { 0, -3, "GGR" }
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Ase *ase = begin_ase((AseDef){ .width = 3, .height = 1 });
        add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ 0, .picture = "RRR", .zIndex = cases[i].bottom });
        ase_layer(ase, (AseLayerDef){ .group = true });
        add_drawn_layer(ase, (AseLayerDef){ .depth = 1 }, (AseCelDef){ 2, .picture = "GG" });
        add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ 3, .picture = "B", .zIndex = cases[i].top });
        assert_string_equal(picture(ase, 0), cases[i].expected);
    }
}

TEST(a_groups_opacity_counts_only_where_groups_are_composed)
{
    for (int composed = 0; composed < 2; composed++) {
        Ase *ase = begin_ase((AseDef){ .width = 1, .height = 1, .composesGroups = composed });
        ase_layer(ase, (AseLayerDef){ .group = true, .transparency = 127 });
        add_drawn_layer(ase, (AseLayerDef){ .depth = 1 }, (AseCelDef){ 1, .picture = "R" });
        add_drawn_layer(ase, (AseLayerDef){ .depth = 1 }, (AseCelDef){ 2, .picture = "G" });
        assert_int_equal(corner_color(ase), composed ? 0x00FF0080 : 0x00FF00FF);
    }
}

TEST(a_composed_group_keeps_its_modes_and_z_indices_to_itself)
{
    Ase *ase = begin_ase((AseDef){ .width = 4, .height = 1, .composesGroups = true });
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ .picture = "WWWW" });
    ase_layer(ase, (AseLayerDef){ .group = true, .mode = BLEND_DIFFERENCE });
    ase_layer(ase, (AseLayerDef){ .group = true, .depth = 1 });
    add_drawn_layer(ase, (AseLayerDef){ .depth = 2 }, (AseCelDef){ 3, .x = 1, .picture = "KWW", .zIndex = 9 });
    add_drawn_layer(ase, (AseLayerDef){ .depth = 2, .mode = BLEND_SUBTRACT }, (AseCelDef){ 4, .picture = "WW" });
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ 5, .x = 3, .picture = "R" });
    assert_string_equal(picture(ase, 0), "KWKR");
}

static Ase *begin_knight(void)
{
    Ase *ase = begin_ase((AseDef){ .width = 5, .height = 1 });
    add_drawn_layer(ase, (AseLayerDef){ "sketch", .reference = true }, (AseCelDef){ .picture = "KKKKK" });
    add_drawn_layer(ase, (AseLayerDef){ .name = "body" }, (AseCelDef){ 1, .picture = "R" });
    ase_layer(ase, (AseLayerDef){ "arms", .group = true, .hidden = true });
    add_drawn_layer(ase, (AseLayerDef){ "sword", .depth = 1 }, (AseCelDef){ 3, .x = 1, .picture = "G" });
    add_drawn_layer(ase, (AseLayerDef){ "axe", .depth = 1, .hidden = true }, (AseCelDef){ 4, .x = 2, .picture = "B" });
    add_drawn_layer(ase, (AseLayerDef){ .name = "sword" }, (AseCelDef){ 5, .x = 3, .picture = "W" });
    return ase;
}

static const Bank *knight_with(const char *const *layers)
{
    return try_import((FB_AnimationFile){ .path = save_ase(begin_knight()), .layers = layers });
}

TEST(hidden_layers_hidden_groups_and_references_are_not_drawn)
{
    assert_string_equal(picture(begin_knight(), 0), "R..W.");
}

TEST(the_caller_chooses_layers_by_name_group_or_path)
{
    assert_string_equal(imported_picture(knight_with(FB_LIST("body", "axe")), "default", 0), "R.B..");
    assert_string_equal(imported_picture(knight_with(FB_LIST("arms")), "default", 0), ".G...");
    assert_string_equal(imported_picture(knight_with(FB_LIST("sword")), "default", 0), ".G.W.");
    assert_string_equal(imported_picture(knight_with(FB_LIST("arms/sword")), "default", 0), ".G...");
}

TEST(an_unknown_layer_is_an_error_with_a_suggestion)
{
    assert_fails(knight_with(FB_LIST("body", "swrod")), "no layer \"swrod\"", "did you mean \"sword\"");
    assert_fails(knight_with(FB_LIST("body/sword")), "no layer \"body/sword\"");
    assert_fails(knight_with(FB_LIST("sketch")), "\"sketch\" is a reference layer");
}

TEST(tiles_flip_in_all_eight_ways)
{
    const char *const expected[] = { "RG/BW", "RB/GW", "BW/RG", "GW/RB", "GR/WB", "BR/WG", "WB/GR", "WG/BR" };
    for (int i = 0; i < 8; i++) {
        Ase *ase = begin_ase((AseDef){ .width = 2, .height = 2 });
        ase_tileset(ase, 0, 2, "../../RG/BW");
        add_drawn_layer(ase, (AseLayerDef){ .tilemap = true },
                        (AseCelDef){ .tiles = "1", .flips = i * TILE_FLIP_DIAGONAL });
        assert_string_equal(picture(ase, 0), expected[i]);
    }
}

TEST(a_tilemap_uses_its_own_tileset_and_skips_empty_and_unknown_tiles)
{
    Ase *ase = begin_ase((AseDef){ .width = 4, .height = 2, .depth = ASE_INDEXED });
    ase_palette(ase, 0, "KRGBW");
    ase_tileset(ase, 0, 1, "0/4");
    ase_tileset(ase, 7, 1, "44/12/30");
    add_drawn_layer(ase, (AseLayerDef){ .tilemap = true, .tileset = 7 }, (AseCelDef){ .x = -1, .tiles = "121/091" });
    assert_string_equal(picture(ase, 0), "GB.R/...R");
}

TEST(a_diagonal_flip_of_an_oblong_tile_stays_within_it)
{
    Ase *ase = begin_ase((AseDef){ .width = 3, .height = 2 });
    ase_tileset(ase, 0, 2, ".../.../RGK/BWK");
    add_drawn_layer(ase, (AseLayerDef){ .tilemap = true }, (AseCelDef){ .tiles = "1", .flips = TILE_FLIP_DIAGONAL });
    assert_string_equal(picture(ase, 0), "RB./GW.");
}

TEST(frames_too_large_to_share_a_page_get_their_own)
{
    Ase *ase = begin_ase((AseDef){ .width = 1500, .height = 1 });
    add_drawn_layer(ase, (AseLayerDef){ 0 }, (AseCelDef){ .picture = "R" });
    ase_layer(ase, (AseLayerDef){ 0 });
    ase_frame(ase, 100);
    ase_cel(ase, (AseCelDef){ .picture = "G" });
    ase_cel(ase, (AseCelDef){ 1, .x = 1499, .picture = "B" });
    const Bank *bank = must_import(save_ase(ase));
    assert_int_equal(bank->pages.count, 2);
    assert_int_equal(imported_color(bank, "default", 0, (SDL_Point){ 0, 0 }), 0xFF0000FF);
    assert_int_equal(imported_color(bank, "default", 1, (SDL_Point){ 1499, 0 }), 0x0000FFFF);
}

TEST(frames_go_on_to_another_page_when_one_is_full)
{
    Ase *ase = begin_ase((AseDef){ .width = 700, .height = 700 });
    ase_layer(ase, (AseLayerDef){ 0 });
    ase_layer(ase, (AseLayerDef){ 0 });
    for (Uint8 i = 0; i < 5; i++) {
        ase_cel(ase, (AseCelDef){ .picture = "K" });
        ase_cel(ase, (AseCelDef){ 1, .x = 699, .y = 699, .color = { 0, 0, i, 255 } });
        ase_frame(ase, 100);
    }
    const Bank *bank = must_import(save_ase(ase));
    assert_int_equal(bank->pages.count, 2);
    for (int i = 0; i < 5; i++)
        assert_int_equal(imported_color(bank, "default", i, (SDL_Point){ 699, 699 }), i << 8 | 255);
}
