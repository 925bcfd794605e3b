/* A sequence's frames and sockets, for each way that it faces, spelled out one by one. */
#include "Animation/Set/facing.h"
#include "Animation/Set/layout.h"
#include "Formats/Bank/sequence_keys.h"
#include "Formats/Compile/compilation.h"

static const char *const FRAME_KEYS[] = { "spritesheetId", "path",  "cell",     "srcRect",  "rotated", "size",
                                          "trimOffset",    "pivot", "duration", "colorKey", NULL };

/* What a frame takes from its sequence or variant. */
typedef struct Setting {
    const Sheet *sheet;
    bool namesSheet; /* even if wrongly */
    FB_Pivot pivot;
    int row; /* of facingRows */
    bool inRows;
} Setting;

static bool cell_rect(JsonAt at, const Sheet *sheet, int cell, SDL_Rect *rect)
{
    if (sheet->cellCount && cell >= sheet->cellCount) {
        fb_json_error(at, "cell %d is past the sheet, which has cells 0 to %d", cell, sheet->cellCount - 1);
        return false;
    }
    if (!sheet->image)
        return true;
    const SDL_Surface *pixels = sheet->image->pixels;
    if (!fb_grid_cell_fits(&sheet->grid, cell, pixels)) {
        fb_json_error(at, "cell %d, %dx%d in column %d and row %d, is past the sheet's image, which is %dx%d", cell,
                      sheet->grid.cellSize.x, sheet->grid.cellSize.y, cell % sheet->grid.columns,
                      cell / sheet->grid.columns, pixels->w, pixels->h);
        return false;
    }
    *rect = fb_grid_cell(&sheet->grid, cell);
    return true;
}

/* The nearest pivot wins: the frame's, the sequence's, the sheet's, and last the sheet's hotspot. */
static void finish_frame(JsonAt at, const Sheet *sheet, FB_Pivot outerPivot, FB_FrameData *frame)
{
    FramePlan plan;
    if (!sheet->image)
        return;
    if (!fb_plan_frame(sheet->image, *frame, &plan)) {
        fb_json_error(at, "%s", FB_GetError());
        return;
    }
    *frame = plan.data;
    frame->file = sheet->imageName;
    if (!fb_is_pivot_set(frame->pivot))
        frame->pivot = fb_is_pivot_set(outerPivot) ? outerPivot : sheet->pivot;
    SDL_FPoint size = { (float)frame->size.x, (float)frame->size.y };
    if (!fb_is_pivot_set(frame->pivot) && sheet->hasHotspot)
        frame->pivot = (FB_Pivot){ FB_ANCHOR_TOP_LEFT, fb_multiply(sheet->hotspot, size) };
}

/* NULL if there cannot be that many. */
static FB_FrameData *make_frames(BankScope *scope, JsonAt at, int count, FB_AnimationData *faced)
{
    int ownCount = 0;
    if (count == 0)
        fb_json_error(at, "it is empty, and an animation needs a frame");
    if (count == 0 ||
        !fb_count_toward(scope->flat, at, &ownCount, count, MAX_ANIMATION_FRAMES, "frames in an animation") ||
        !fb_count_toward(scope->flat, at, &scope->compilation->frameCount, count, MAX_SOURCE_FRAMES,
                         "frames in a bank"))
        return NULL;
    FB_FrameData *frames = ARENA_NEW(scope->arena, FB_FrameData, count);
    faced->frames = frames;
    faced->frameCount = frames ? count : 0;
    return frames;
}

static bool use_cell(JsonAt at, const Setting *setting, int cell, FB_FrameData *frame)
{
    const Sheet *sheet = setting->sheet;
    if (!sheet || !cell_rect(at, sheet, cell + setting->row * sheet->grid.columns, &frame->srcRect))
        return false;
    finish_frame(at, sheet, setting->pivot, frame);
    return true;
}

static void read_range(BankScope *scope, const JsonAt *at, const Setting *setting, FB_AnimationData *faced)
{
    JsonAt given = fb_json_member(at, "frameCount");
    int start = fb_json_int(fb_json_member(at, "startFrame"), 0, MAX_IMAGE_PIXELS, 0);
    int count = fb_json_int(given, 1, SDL_MAX_SINT32, 0);
    const Sheet *sheet = setting->sheet;
    if (!given.json && sheet && (sheet->image || (sheet->cellCount && !setting->inRows))) {
        int columns = sheet->grid.columns;
        count = setting->inRows ? columns - start % columns : SDL_max(sheet->cellCount - start, 1);
    }
    FB_FrameData *frames = count ? make_frames(scope, given.json ? given : *at, count, faced) : NULL;
    for (int i = 0; frames && i < count; i++)
        if (!use_cell(given.json && i > 0 ? given : *at, setting, start + i, &frames[i]))
            return;
}

static SDL_Point read_corner(JsonAt at)
{
    SDL_Point corner = { 0, 0 };
    if (fb_json_is_object(at)) {
        corner.x = fb_json_int(fb_json_member(&at, "x"), 0, MAX_IMAGE_SIDE, 0);
        corner.y = fb_json_int(fb_json_member(&at, "y"), 0, MAX_IMAGE_SIDE, 0);
    }
    return corner;
}

static const Sheet *sheet_of_frame(BankScope *scope, const JsonAt *at, const Setting *setting)
{
    JsonAt path = fb_json_member(at, "path");
    JsonAt id = fb_json_member(at, "spritesheetId");
    if (path.json)
        return fb_find_image(scope, at);
    JsonAt key = fb_json_member(at, "colorKey");
    if (key.json)
        fb_json_warning(key, "it has no effect without a path: give it to the spritesheet");
    if (!id.json && !setting->namesSheet)
        fb_json_error(*at, "it needs a path, or a spritesheetId here or on its sequence");
    return id.json ? fb_find_sheet(scope, id) : setting->sheet;
}

static void read_frame(BankScope *scope, JsonAt at, const Setting *setting, FB_FrameData *frame)
{
    if (!fb_open_object(at, FRAME_KEYS))
        return;
    const Sheet *sheet = sheet_of_frame(scope, &at, setting);
    JsonAt cell = fb_json_member(&at, "cell");
    JsonAt rect = fb_json_member(&at, "srcRect");
    if (cell.json && rect.json)
        fb_json_error(at, "it has both a cell and a srcRect: give one");
    if (fb_json_is_object(rect)) {
        SDL_Point corner = read_corner(rect);
        SDL_Point size = fb_read_size(rect);
        frame->srcRect = (SDL_Rect){ corner.x, corner.y, size.x, size.y };
    }
    frame->rotated = fb_json_bool(fb_json_member(&at, "rotated"), false);
    frame->size = fb_read_size(fb_json_member(&at, "size"));
    frame->trimOffset = read_corner(fb_json_member(&at, "trimOffset"));
    frame->pivot = fb_read_pivot(fb_json_member(&at, "pivot"));
    frame->duration = fb_read_seconds(fb_json_member(&at, "duration"));
    if (sheet && (!cell.json || cell_rect(cell, sheet, fb_json_int(cell, 0, MAX_IMAGE_PIXELS, 0), &frame->srcRect)))
        finish_frame(at, sheet, setting->pivot, frame);
}

static void read_list(BankScope *scope, JsonAt list, bool areCells, const Setting *setting, FB_AnimationData *faced)
{
    int count = fb_json_length(list);
    FB_FrameData *frames = json_is_array(list.json) ? make_frames(scope, list, count, faced) : NULL;
    for (int i = 0; frames && i < count && fb_may_go_on(scope->flat); i++) {
        JsonAt at = fb_json_element(&list, i);
        if (!areCells)
            read_frame(scope, at, setting, &frames[i]);
        else if (fb_json_require(at))
            use_cell(at, setting, fb_json_int(at, 0, MAX_IMAGE_PIXELS, 0), &frames[i]);
    }
}

static FB_Socket read_socket(BankScope *scope, JsonAt at, int frameCount)
{
    bool onePoint = json_is_object(at.json);
    int count = onePoint ? 1 : fb_json_length(at);
    if (!*at.key)
        fb_json_error(at, "a socket needs a name");
    if (json_is_array(at.json) && (count == 0 || (frameCount && count > frameCount)))
        fb_json_error(at, "it has %d points for %d frames", count, frameCount);

    SDL_FPoint *points = ARENA_NEW(scope->arena, SDL_FPoint, count);
    for (int i = 0; points && i < count; i++)
        points[i] = fb_read_point(onePoint ? at : fb_json_element(&at, i), points[i ? i - 1 : 0]);
    return (FB_Socket){ at.key, points, count };
}

static void read_sockets(BankScope *scope, JsonAt at, FB_AnimationData *faced)
{
    int most = 0;
    if (!fb_json_is_object(at) ||
        !fb_count_toward(scope->flat, at, &most, (int)json_object_size(at.json), MAX_ANIMATION_SOCKETS, "sockets"))
        return;
    FB_Socket *sockets = ARENA_NEW(scope->arena, FB_Socket, most);
    if (!sockets)
        return;
    int count = 0;
    for (void *member = json_object_iter(at.json); member; member = json_object_iter_next(at.json, member)) {
        JsonAt socket = fb_json_member(&at, json_object_iter_key(member));
        if (socket.json)
            sockets[count++] = read_socket(scope, socket, faced->frameCount);
    }
    faced->sockets = count ? sockets : NULL;
    faced->socketCount = count;
}

static Setting read_setting(BankScope *scope, const JsonAt *at, Setting outer)
{
    JsonAt id = fb_json_member(at, "spritesheetId");
    JsonAt pivot = fb_json_member(at, "pivot");
    return (Setting){ .sheet = id.json ? fb_find_sheet(scope, id) : outer.sheet,
                      .namesSheet = id.json || outer.namesSheet,
                      .pivot = pivot.json ? fb_read_pivot(pivot) : outer.pivot };
}

static void read_frames(BankScope *scope, const JsonAt *at, const Setting *setting, FB_AnimationData *faced)
{
    JsonAt frames = fb_json_member(at, "frames");
    JsonAt cells = fb_json_member(at, "cells");
    bool hasRange = fb_json_member(at, "startFrame").json || fb_json_member(at, "frameCount").json;
    if (fb_check_origin(scope, at, setting->namesSheet && (hasRange || cells.json)))
        fb_read_borrowed_frames(scope, at, faced);
    else if (hasRange + (frames.json != NULL) + (cells.json != NULL) > 1)
        fb_json_error(*at, "it gives its frames in more than one way: keep one of startFrame with frameCount, cells, "
                           "and frames");
    else if (frames.json && setting->inRows)
        fb_json_error(frames, "facingRows needs cells of a sheet: for listed frames, use variants");
    else if (frames.json)
        read_list(scope, frames, false, setting, faced);
    else if (!setting->namesSheet)
        fb_json_error(*at, "it needs a spritesheetId or frames, or else the name of an imported animation");
    else if (cells.json)
        read_list(scope, cells, true, setting, faced);
    else
        read_range(scope, at, setting, faced);
}

/* Those of one animation, so far. */
typedef struct Facings {
    FB_AnimationData items[FACING_COUNT];
    int count;
} Facings;

static void add_facing(BankScope *scope, const JsonAt *at, const Setting *setting, JsonAt facing, Facings *facings)
{
    FB_AnimationData faced = { .facing = fb_read_facing(facing, FB_FACING_NONE) };
    for (int i = 0; i < facings->count; i++) {
        if (facings->items[i].facing == faced.facing) {
            fb_json_error(facing, "the animation already has frames facing %s", fb_facing_name(faced.facing));
            return;
        }
    }
    read_frames(scope, at, setting, &faced);
    read_sockets(scope, fb_json_member(at, "sockets"), &faced);
    int length = facings->items[0].frameCount;
    if (length && faced.frameCount && faced.frameCount != length)
        fb_json_error(*at, "it has %d frames, but the first facing has %d", faced.frameCount, length);
    facings->items[facings->count++] = faced;
}

static bool has_every_frame(const FB_AnimationData *faced)
{
    if (!faced->frames)
        return faced->from != NULL;
    for (int i = 0; i < faced->frameCount; i++)
        if (!faced->frames[i].file)
            return false;
    return faced->frameCount > 0;
}

bool fb_read_pictures(BankScope *scope, const JsonAt *sequence, FB_AnimationData *data)
{
    JsonAt rows = fb_json_member(sequence, "facingRows");
    JsonAt variants = fb_json_member(sequence, "variants");
    int rowCount = fb_json_length(rows);
    int variantCount = fb_json_length(variants);
    Facings facings = { 0 };

    Setting setting = read_setting(scope, sequence, (Setting){ 0 });
    int errorsBefore = fb_error_count(scope->flat);
    setting.inRows = rowCount > 0;
    if (!setting.inRows)
        add_facing(scope, sequence, &setting, fb_json_member(sequence, "facing"), &facings);
    for (; setting.row < rowCount && fb_error_count(scope->flat) == errorsBefore; setting.row++)
        add_facing(scope, sequence, &setting, fb_json_element(&rows, setting.row), &facings);

    for (int i = 0; i < variantCount && fb_may_go_on(scope->flat); i++) {
        JsonAt variant = fb_json_element(&variants, i);
        if (!fb_open_sequence(variant, true) || !fb_json_require(fb_json_member(&variant, "facing")))
            continue;
        Setting own = read_setting(scope, &variant, setting);
        add_facing(scope, &variant, &own, fb_json_member(&variant, "facing"), &facings);
    }

    *data = facings.items[0];
    data->variants = facings.count > 1 ? ARENA_COPY(scope->arena, facings.items + 1, facings.count - 1) : NULL;
    data->variantCount = data->variants ? facings.count - 1 : 0;
    for (int i = 0; i < facings.count; i++)
        if (!has_every_frame(&facings.items[i]))
            return false;
    return true;
}
