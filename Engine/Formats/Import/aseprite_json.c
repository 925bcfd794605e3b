/* The JSON that Aseprite exports beside a sheet, with its frames as a hash or as an array. */
#include "Formats/Import/aseprite_sheet_tags.h"
#include "Formats/Import/companion_image.h"
#include "Formats/Import/split_layers.h"
#include "Image/pixels.h"

#include <limits.h>
#include <string.h>

static const char SHEET_ID[] = "sheet";
static const double MAX_MILLISECONDS = 1e9;

static bool is_aseprite_json(const Import *import)
{
    json_t *frames = json_object_get(import->root.json, "frames");
    const json_t *meta = json_object_get(import->root.json, "meta");
    const char *app = fb_text_of(meta, "app");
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

static SDL_Point read_size(JsonAt at, SDL_Point fallback)
{
    if (!fb_json_is_object(at))
        return fallback;
    int width = fb_json_required_int(&at, "w", 0, MAX_IMAGE_SIDE);
    return (SDL_Point){ width, fb_json_required_int(&at, "h", 0, MAX_IMAGE_SIDE) };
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
    frame.size = (SDL_Point){ SDL_max(whole.x, SDL_max(size.x, 1)), SDL_max(whole.y, SDL_max(size.y, 1)) };
    frame.trimOffset =
        (SDL_Point){ SDL_clamp(offset.x, 0, frame.size.x - size.x), SDL_clamp(offset.y, 0, frame.size.y - size.y) };
    return frame;
}

static bool add_frame(ExportedSheet *sheet, JsonAt at, const char *name)
{
    return !fb_json_require(at) || !fb_json_is_object(at) ||
           (ARRAY_PUSH(sheet->frameNames, name) && ARRAY_PUSH(sheet->timeline.frames, read_frame(&at)));
}

/* A hash's order is the frames' order, whatever its keys are. */
static bool read_frames(ExportedSheet *sheet, JsonAt frames)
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

static bool read_tag(ExportedSheet *sheet, const JsonAt *at)
{
    Tag tag = { .name = fb_json_text(fb_json_member(at, "name"), "") };
    tag.from = fb_json_required_int(at, "from", 0, MAX_SLICE_COORDINATE);
    tag.to = fb_json_required_int(at, "to", sheet->hasRenumberedTags ? tag.from - 1 : tag.from, MAX_SLICE_COORDINATE);
    tag.direction = (FB_Direction)fb_json_choice(fb_json_member(at, "direction"), fb_direction_names, FB_FORWARD);
    tag.repeat = fb_json_int(fb_json_member(at, "repeat"), 0, INT_MAX, 0);
    if (tag.to < tag.from) {
        fb_json_warning(*at, "Ignore Empty dropped all the frames of \"%s\", so it is left out", tag.name);
        return true;
    }
    return fb_add_name(&sheet->tagNames, tag.name) && ARRAY_PUSH(sheet->timeline.tags, tag);
}

/* Aseprite's own user data is always text. Other tools put what they like there. */
static const char *read_user_text(const JsonAt *at)
{
    const char *text = fb_text_of(at->json, "data");
    return text && *text ? text : NULL;
}

static bool read_slice_key(ExportedSheet *sheet, const JsonAt *at)
{
    JsonAt bounds = fb_json_member(at, "bounds");
    JsonAt pivot = fb_json_member(at, "pivot");
    SliceKey key = { .frame = read_coordinate(at, "frame"), .hasPivot = fb_json_is_object(pivot) };
    if (fb_json_require(bounds) && fb_json_is_object(bounds))
        key.bounds = (SDL_Rect){ read_coordinate(&bounds, "x"), read_coordinate(&bounds, "y"),
                                 read_coordinate(&bounds, "w"), read_coordinate(&bounds, "h") };
    key.pivot = (SDL_Point){ read_coordinate(&pivot, "x"), read_coordinate(&pivot, "y") };
    return ARRAY_PUSH(sheet->timeline.keys, key);
}

static bool read_each(ExportedSheet *sheet, JsonAt list, bool (*Read)(ExportedSheet *, const JsonAt *))
{
    for (int i = 0, count = fb_json_length(list); i < count; i++) {
        JsonAt at = fb_json_element(&list, i);
        if (fb_json_is_object(at) && !Read(sheet, &at))
            return false;
    }
    return true;
}

static bool read_slice(ExportedSheet *sheet, const JsonAt *at)
{
    Slice slice = { fb_json_text(fb_json_member(at, "name"), ""), read_user_text(at), sheet->timeline.keys.count, 0 };
    bool ok = read_each(sheet, fb_json_member(at, "keys"), read_slice_key);
    slice.keyCount = sheet->timeline.keys.count - slice.firstKey;
    return ok && ARRAY_PUSH(sheet->timeline.slices, slice);
}

static bool read_cel(ExportedSheet *sheet, const JsonAt *at)
{
    Cue cue = { .frame = read_coordinate(at, "frame"),
                .text = read_user_text(at),
                .order = sheet->timeline.cues.count };
    return !cue.text || ARRAY_PUSH(sheet->timeline.cues, cue);
}

static bool has_z_index(const json_t *cels)
{
    for (size_t i = 0; i < json_array_size(cels); i++)
        if (json_number_value(json_object_get(json_array_get(cels, i), "zIndex")) != 0)
            return true;
    return false;
}

static BlendMode read_blend_mode(const JsonAt *layer)
{
    static const char *const MODES[BLEND_MODE_COUNT + 1] = {
        "normal",     "multiply",       "screen",     "overlay",    "darken",    "lighten", "color_dodge",
        "color_burn", "hard_light",     "soft_light", "difference", "exclusion", "hsl_hue", "hsl_saturation",
        "hsl_color",  "hsl_luminosity", "addition",   "subtract",   "divide",
    };
    const char *name = fb_text_of(layer->json, "blendMode");
    int mode = name ? fb_find_choice(name, MODES) : -1;
    return mode < 0 ? BLEND_NORMAL : (BlendMode)mode;
}

static bool read_layer(ExportedSheet *sheet, const JsonAt *at)
{
    Timeline *timeline = &sheet->timeline;
    JsonAt cels = fb_json_member(at, "cels");
    SheetLayer layer = { fb_json_text(fb_json_member(at, "name"), ""), fb_text_of(at->json, "group"),
                         read_blend_mode(at), has_z_index(cels.json) };
    int first = timeline->cues.count;
    bool ok = read_each(sheet, cels, read_cel);
    for (int i = first; i < timeline->cues.count; i++)
        timeline->cues.items[i].layer = layer.name;

    /* A group is listed just before its first member. */
    const json_t *next = json_array_get(at->parent->json, (size_t)at->index + 1);
    bool isGroup = !fb_json_member(at, "opacity").json && fb_same_text(fb_text_of(next, "group"), layer.name);
    return ok && (isGroup || ARRAY_PUSH(sheet->layers, layer));
}

/* 1.2.40 is 10240. An unfinished version, such as "1.3-beta7" or "1.x-dev", has 0 for what it lacks. */
static int version_number(const char *version)
{
    int number = 0;
    for (int part = 0; part < 3; part++) {
        size_t digits = strspn(version, "0123456789");
        number = number * 100 + (digits > 0 && digits <= 2 ? (int)SDL_strtol(version, NULL, 10) : 0);
        version += digits + (digits > 0 && version[digits] == '.');
    }
    return number;
}

static void read_maker(ExportedSheet *sheet, const JsonAt *meta)
{
    const char *app = fb_text_of(meta->json, "app");
    const char *version = fb_text_of(meta->json, "version");
    bool isAseprite = app && strstr(app, "aseprite");
    sheet->isFromAseprite = isAseprite || (app && (strstr(app, "LibreSprite") || strstr(app, "libresprite")));
    if (!isAseprite || !version)
        return;
    int number = version_number(version);
    const char *beta = strstr(version, "-beta");
    bool isEarlyBeta = number == 10300 && beta && SDL_strtol(beta + strlen("-beta"), NULL, 10) < 15;
    sheet->hasRenumberedTags = (number >= 10108 && number < 10235) || isEarlyBeta;
    sheet->hasOldBlending = number > 10000 && number < 10313;
}

static bool read_sheet(ExportedSheet *sheet, const JsonAt *meta)
{
    read_maker(sheet, meta);
    return read_frames(sheet, fb_json_member(&sheet->import->root, "frames")) &&
           read_each(sheet, fb_json_member(meta, "frameTags"), read_tag) &&
           read_each(sheet, fb_json_member(meta, "slices"), read_slice) &&
           read_each(sheet, fb_json_member(meta, "layers"), read_layer);
}

static bool import_pictures(ExportedSheet *sheet, const char *statedImage)
{
    Import *import = sheet->import;
    if (sheet->timeline.frames.count == 0)
        return FAIL("it has no frames");
    char *image = fb_find_companion_image(import->loader, import->file->path, statedImage, true);
    SplitLayers split = { 0 };
    bool ok = image && fb_find_split_layers(sheet, &split);
    if (ok && split.cels.count > 0) {
        ok = fb_draw_split_layers(sheet, &split, image);
    } else if (ok) {
        if (import->file->layers)
            fb_json_warning(import->root, "choosing layers has no effect on this export: it needs Split Layers");
        ok = fb_import_sheet(import, SHEET_ID, image) != NULL;
    }
    fb_free_split_layers(&split);
    SDL_free(image);
    return ok;
}

static void warn_of_dropped_frames(const ExportedSheet *sheet, const Tag *tag)
{
    int dropped = 0;
    for (int i = tag->from; i <= tag->to; i++)
        dropped += !sheet->timeline.frames.items[i + tag->shift].sheetId;
    if (dropped > 0)
        fb_json_warning(sheet->import->root,
                        "Ignore Empty dropped %d frame%s of \"%s\". Each is blank, and lasts as long "
                        "as its neighbour: export without it to keep the timing",
                        dropped, dropped > 1 ? "s" : "", tag->name);
}

static bool fill_from_aseprite_json(Import *import)
{
    const Problems *problems = import->loader->problems;
    int errorsBefore = problems->errorCount;
    JsonAt meta = fb_json_member(&import->root, "meta");
    const char *image = fb_json_text(fb_json_member(&meta, "image"), "");
    ExportedSheet sheet = { .import = import };
    bool ok = read_sheet(&sheet, &meta) && problems->errorCount == errorsBefore && import_pictures(&sheet, image) &&
              fb_place_sheet_tags(&sheet) && fb_settle_timeline(import, &sheet.timeline);
    for (int i = 0; ok && i < sheet.timeline.tags.count; i++)
        warn_of_dropped_frames(&sheet, &sheet.timeline.tags.items[i]);
    ok = ok && fb_import_timeline(import, &sheet.timeline);
    fb_free_timeline(&sheet.timeline);
    ARRAY_FREE(sheet.frameNames);
    ARRAY_FREE(sheet.layers);
    fb_free_names(&sheet.tagNames);
    fb_free_arena(&sheet.arena);
    return ok;
}

const Importer fb_aseprite_json_importer = { "Aseprite JSON", CONTENT_JSON, is_aseprite_json, fill_from_aseprite_json };
