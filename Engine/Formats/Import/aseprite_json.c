/* The JSON that Aseprite exports beside a sheet, with its frames as a hash or as an array. */
#include "Formats/Import/aseprite.h"
#include "Formats/Import/aseprite_sheet_tags.h"
#include "Formats/Import/companion_image.h"
#include "Image/pixels.h"

#include <limits.h>
#include <string.h>

static const char SHEET_ID[] = "sheet";
static const double MAX_MILLISECONDS = 1e9;

typedef struct JsonSheet {
    Timeline timeline;
    ARRAY(const char *) frameNames;
} JsonSheet;

static bool is_aseprite_json(const Import *import)
{
    json_t *frames = json_object_get(import->root.json, "frames");
    const json_t *meta = json_object_get(import->root.json, "meta");
    const char *app = json_string_value(json_object_get(meta, "app"));
    const json_t *first =
        json_is_array(frames) ? json_array_get(frames, 0) : json_object_iter_value(json_object_iter(frames));
    bool timed = json_object_get(first, "frame") && json_object_get(first, "duration");
    bool tagged = json_object_get(meta, "frameTags") != NULL;
    bool packed = json_object_get(import->root.json, "animations") != NULL;
    return frames && (tagged || (!packed && (timed || (app && strstr(app, "aseprite")))));
}

static int read_coordinate(const JsonAt *object, const char *key)
{
    return fb_json_int(fb_json_member(object, key), -MAX_SLICE_COORDINATE, MAX_SLICE_COORDINATE, 0);
}

static int read_required(const JsonAt *object, const char *key, int low, int high)
{
    JsonAt at = fb_json_member(object, key);
    return fb_json_require(at) ? fb_json_int(at, low, high, low) : low;
}

static SDL_Point read_size(JsonAt at, SDL_Point fallback)
{
    if (!fb_json_is_object(at))
        return fallback;
    int width = read_required(&at, "w", 1, MAX_IMAGE_SIDE);
    return (SDL_Point){ width, read_required(&at, "h", 1, MAX_IMAGE_SIDE) };
}

static TimelineFrame read_frame(const JsonAt *at)
{
    TimelineFrame frame = { .sheetId = SHEET_ID, .rotated = fb_json_bool(fb_json_member(at, "rotated"), false) };
    frame.milliseconds = fb_json_number(fb_json_member(at, "duration"), 0, MAX_MILLISECONDS, USUAL_MILLISECONDS);
    JsonAt place = fb_json_member(at, "frame");
    JsonAt trim = fb_json_member(at, "spriteSourceSize");
    if (!fb_json_require(place))
        return frame;

    /* Inner padding is a clear border that `frame` includes and `spriteSourceSize` does not. */
    SDL_Point padded = read_size(place, (SDL_Point){ 1, 1 });
    SDL_Point size = read_size(trim, padded);
    size = (SDL_Point){ SDL_min(size.x, padded.x), SDL_min(size.y, padded.y) };
    SDL_Point border = { (padded.x - size.x) / 2, (padded.y - size.y) / 2 };
    frame.srcRect = frame.rotated ? (SDL_Rect){ border.y, border.x, size.y, size.x }
                                  : (SDL_Rect){ border.x, border.y, size.x, size.y };
    frame.srcRect.x += read_coordinate(&place, "x");
    frame.srcRect.y += read_coordinate(&place, "y");

    /* With Split Grid, the offset is the cell's on the whole canvas, though the source size is one cell's. */
    SDL_Point whole = read_size(fb_json_member(at, "sourceSize"), size);
    SDL_Point offset = { read_coordinate(&trim, "x"), read_coordinate(&trim, "y") };
    frame.size = (SDL_Point){ SDL_max(whole.x, size.x), SDL_max(whole.y, size.y) };
    frame.trimOffset =
        (SDL_Point){ SDL_clamp(offset.x, 0, frame.size.x - size.x), SDL_clamp(offset.y, 0, frame.size.y - size.y) };
    return frame;
}

static bool add_frame(JsonSheet *sheet, JsonAt at, const char *name)
{
    return !fb_json_require(at) || !fb_json_is_object(at) ||
           (ARRAY_PUSH(sheet->frameNames, name) && ARRAY_PUSH(sheet->timeline.frames, read_frame(&at)));
}

/* A hash's order is the frames' order, whatever its keys are. */
static bool read_frames(JsonSheet *sheet, JsonAt frames)
{
    bool ok = true;
    for (void *i = json_object_iter(frames.json); ok && i; i = json_object_iter_next(frames.json, i))
        ok = add_frame(sheet, fb_json_member(&frames, json_object_iter_key(i)), json_object_iter_key(i));
    int count = json_is_object(frames.json) ? 0 : fb_json_length(frames);
    for (int i = 0; ok && i < count; i++) {
        JsonAt at = fb_json_element(&frames, i);
        const char *name = json_string_value(fb_json_member(&at, "filename").json);
        ok = add_frame(sheet, at, name ? name : "");
    }
    return ok;
}

static bool read_tag(Timeline *timeline, const JsonAt *at)
{
    Tag tag = { .name = fb_json_text(fb_json_member(at, "name"), "") };
    tag.from = read_required(at, "from", 0, MAX_SLICE_COORDINATE);
    tag.to = read_required(at, "to", tag.from, MAX_SLICE_COORDINATE);
    tag.direction = (FB_Direction)fb_json_choice(fb_json_member(at, "direction"), fb_direction_names, FB_FORWARD);
    tag.repeat = fb_json_int(fb_json_member(at, "repeat"), 0, INT_MAX, 0);
    return ARRAY_PUSH(timeline->tags, tag);
}

/* Aseprite's own user data is always text. Other tools put what they like there. */
static const char *read_user_text(const JsonAt *at)
{
    const char *text = json_string_value(fb_json_member(at, "data").json);
    return text && *text ? text : NULL;
}

static bool read_slice_key(Timeline *timeline, const JsonAt *at)
{
    JsonAt bounds = fb_json_member(at, "bounds");
    JsonAt pivot = fb_json_member(at, "pivot");
    SliceKey key = { .frame = read_coordinate(at, "frame"), .hasPivot = fb_json_is_object(pivot) };
    if (fb_json_require(bounds) && fb_json_is_object(bounds))
        key.bounds = (SDL_Rect){ read_coordinate(&bounds, "x"), read_coordinate(&bounds, "y"),
                                 read_coordinate(&bounds, "w"), read_coordinate(&bounds, "h") };
    key.pivot = (SDL_Point){ read_coordinate(&pivot, "x"), read_coordinate(&pivot, "y") };
    return ARRAY_PUSH(timeline->keys, key);
}

static bool read_each(Timeline *timeline, JsonAt list, bool (*Read)(Timeline *, const JsonAt *))
{
    for (int i = 0, count = fb_json_length(list); i < count; i++) {
        JsonAt at = fb_json_element(&list, i);
        if (fb_json_is_object(at) && !Read(timeline, &at))
            return false;
    }
    return true;
}

static bool read_slice(Timeline *timeline, const JsonAt *at)
{
    Slice slice = { fb_json_text(fb_json_member(at, "name"), ""), read_user_text(at), timeline->keys.count, 0 };
    bool ok = read_each(timeline, fb_json_member(at, "keys"), read_slice_key);
    slice.keyCount = timeline->keys.count - slice.firstKey;
    return ok && ARRAY_PUSH(timeline->slices, slice);
}

static bool read_cel(Timeline *timeline, const JsonAt *at)
{
    Cue cue = { .frame = read_coordinate(at, "frame"), .text = read_user_text(at), .order = timeline->cues.count };
    return !cue.text || ARRAY_PUSH(timeline->cues, cue);
}

static bool read_layer(Timeline *timeline, const JsonAt *at)
{
    int first = timeline->cues.count;
    const char *name = fb_json_text(fb_json_member(at, "name"), "");
    bool ok = read_each(timeline, fb_json_member(at, "cels"), read_cel);
    for (int i = first; i < timeline->cues.count; i++)
        timeline->cues.items[i].layer = name;
    return ok;
}

static bool import_image(Import *import, const char *stated)
{
    char *name = fb_find_companion_image(import->loader, import->file->path, stated, true);
    bool ok = name && fb_import_sheet(import, SHEET_ID, name);
    SDL_free(name);
    return ok;
}

static bool fill_from_aseprite_json(Import *import)
{
    const Problems *problems = import->loader->problems;
    int errorsBefore = problems->errorCount;
    JsonAt meta = fb_json_member(&import->root, "meta");
    const char *image = fb_json_text(fb_json_member(&meta, "image"), "");
    JsonSheet sheet = { 0 };
    Timeline *timeline = &sheet.timeline;
    bool ok = read_frames(&sheet, fb_json_member(&import->root, "frames")) &&
              read_each(timeline, fb_json_member(&meta, "frameTags"), read_tag) &&
              read_each(timeline, fb_json_member(&meta, "slices"), read_slice) &&
              read_each(timeline, fb_json_member(&meta, "layers"), read_layer) &&
              problems->errorCount == errorsBefore && fb_place_sheet_tags(import, timeline, sheet.frameNames.items) &&
              fb_settle_timeline(import, timeline) && import_image(import, image) &&
              fb_import_timeline(import, timeline);
    fb_free_timeline(timeline);
    ARRAY_FREE(sheet.frameNames);
    return ok;
}

const Importer fb_aseprite_json_importer = { "Aseprite JSON", CONTENT_JSON, is_aseprite_json, fill_from_aseprite_json };
