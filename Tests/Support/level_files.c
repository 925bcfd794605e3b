#include "Support/level_files.h"

#include "Core/text_buffer.h"
#include "Scene/Levels/tile_solids.h"

#include <stdio.h>

void write_level(const char *name, const char *text)
{
    if (fb_path_info(scratch_path("tiles.png")).kind == PATH_MISSING)
        write_picture("tiles.png", "RGRRGGBB/BWRRGGBB");
    const char *path =
        fb_path_info(scratch_path(name)).kind == PATH_MISSING ? write_text(name, "") : scratch_path(name);
    assert_int_equal(rename(write_bank("saving", text), path), 0);
}

FB_Scene *scene_of_level(const char *text, FB_LevelDef def)
{
    FB_Scene *scene = SCENE(ENGINE(.hotReload = true), 0);
    write_level("level.tmx", text);
    def.file = "level.tmx";
    assert_ok(FB_LoadLevel(scene, &def));
    return scene;
}

const char *picture_of_level(const char *text)
{
    FB_Scene *scene = LEVEL(text, 0);
    assert_int_equal(STATUS_OF("render", "level.tmx", "--objects", "-o", "level.png"), 0);
    SDL_Surface *pixels = read_image("level.png");
    const char *picture = text_of_picture(pixels);

    char expected[1024];
    SDL_strlcpy(expected, picture, sizeof expected);
    for (char *slash = strchr(expected, '/'); slash; slash = strchr(slash, '/'))
        *slash = ' ';
    SDL_FRect bounds = FB_GetLevel(scene)->bounds;
    assert_ok(FB_SetCamera(scene, (FB_Camera){ .position = { bounds.x, bounds.y } }));
    assert_draws(scene, expected);
    return picture;
}

const char *problems_of_level(const char *text)
{
    write_level("level.tmx", text);
    Run run = FLIPBOOK("check", "level.tmx");
    assert_int_equal(run.status, *run.out && !strstr(run.out, "warning: "));
    return run.out;
}

const char *solids_in(FB_Scene *scene, SDL_FRect box)
{
    static char text[4096];
    TextBuffer buffer = fb_text_buffer(text, sizeof text);
    TileSolids solids = { 0 };
    assert_ok(fb_list_tile_solids(scene, fb_bounds_of(box), UINT32_MAX, &solids));
    for (int i = 0; i < solids.count; i++) {
        const TileSolid *solid = &solids.items[i];
        fb_append(&buffer, "%s%s %g,%g %g,%g", i ? "; " : "", FB_LIST("box", "floor", "ceiling")[solid->kind],
                  solid->bounds.left, solid->bounds.top, solid->bounds.right, solid->bounds.bottom);
        if (solid->kind != SOLID_BOX)
            fb_append(&buffer, " %g-%g", solid->leftY, solid->rightY);
        if (solid->oneWay)
            fb_append(&buffer, " one-way");
        if (solid->layers != 1)
            fb_append(&buffer, " on %u", (unsigned)solid->layers);
    }
    ARRAY_FREE(solids);
    return text;
}
