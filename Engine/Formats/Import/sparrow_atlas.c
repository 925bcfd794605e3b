/* Sparrow's and Starling's XML, which Adobe Animate, TexturePacker and the tools round HaxeFlixel write. */
#include "Core/paths.h"
#include "Formats/Import/atlas_frames.h"
#include "Formats/Import/companion_image.h"
#include "Formats/Import/foreign_importers.h"
#include "Formats/Import/packed_frame.h"
#include "Formats/Xml/xml_reading.h"
#include "Image/pixels.h"

#include <string.h>

static const char SHEET_ID[] = "sheet";
static const char FRAME[] = "SubTexture";

/* Animate puts the frame's number straight after the symbol's name, always in this many digits. */
enum { ANIMATE_DIGITS = 4 };
enum { MAX_PIVOT = 1000000 };

typedef struct SparrowAtlas {
    Import *import;
    AtlasFrames frames;
    Names names;
    bool hasAnimateNames;
    bool warnedOfFlips;
    json_t *pivots; /* the latest of each animation, by its name */
} SparrowAtlas;

static bool is_sparrow(const Import *import)
{
    return fb_looks_like_xml(import->text) && strstr(import->text, "<TextureAtlas");
}

/* Scaled exports can hold fractions. */
static int read_pixels(const XmlElement *element, const char *attribute, int low)
{
    return (int)SDL_lround(fb_xml_number(element, attribute, low, MAX_IMAGE_SIDE, 0));
}

static int read_side(const XmlElement *element, const char *attribute)
{
    return fb_xml_require(element, attribute) ? read_pixels(element, attribute, 0) : 0;
}

/* Unlike TexturePacker's JSON, it gives the size as the sheet holds it, and the frame's corner from the pixels'. */
static PackedFrame read_measures(const XmlElement *element)
{
    PackedFrame frame = { .rotated = fb_xml_bool(element, "rotated", false) };
    frame.stored.x = read_pixels(element, "x", 0);
    frame.stored.y = read_pixels(element, "y", 0);
    int width = read_side(element, "width");
    int height = read_side(element, "height");
    frame.upright = frame.rotated ? (SDL_Rect){ 0, 0, height, width } : (SDL_Rect){ 0, 0, width, height };
    frame.size.x = read_pixels(element, "frameWidth", 0);
    frame.size.y = read_pixels(element, "frameHeight", 0);
    if (frame.size.x > 0 && frame.size.y > 0) {
        frame.upright.x = -read_pixels(element, "frameX", -MAX_IMAGE_SIDE);
        frame.upright.y = -read_pixels(element, "frameY", -MAX_IMAGE_SIDE);
    }
    return frame;
}

/*
 * Animate can state a frame that its pixels stick out of, and both Starling and HaxeFlixel draw them all. Returns where
 * the stated frame lies in the grown one.
 */
static SDL_Rect grow_to_fit(PackedFrame *frame)
{
    SDL_Rect stated = { 0, 0, frame->size.x, frame->size.y };
    SDL_Rect whole = { 0, 0, 1, 1 };
    SDL_UnionRect(&stated, &frame->upright, &whole);
    frame->size = (SDL_Point){ whole.w, whole.h };
    frame->upright.x -= whole.x;
    frame->upright.y -= whole.y;
    fb_fit_packed_frame(frame);
    if (SDL_RectEmpty(&stated))
        return (SDL_Rect){ 0, 0, frame->size.x, frame->size.y };
    return (SDL_Rect){ -whole.x, -whole.y, stated.w, stated.h };
}

static bool ends_in_animate_digits(const char *name)
{
    size_t length = strlen(name);
    return length >= ANIMATE_DIGITS && strspn(name + length - ANIMATE_DIGITS, "0123456789") == ANIMATE_DIGITS;
}

static bool gather_names(SparrowAtlas *atlas, const XmlElement *root)
{
    atlas->hasAnimateNames = true;
    int count = 0;
    for (const XmlElement *element = fb_xml_child(root, FRAME); element; element = fb_xml_next(element, FRAME)) {
        const char *name = fb_xml_text(element, "name", "");
        atlas->hasAnimateNames &= ends_in_animate_digits(name);
        if (!fb_check_import_frames(++count) || !fb_add_name(&atlas->names, name))
            return false;
    }
    return true;
}

/* "attack20003" is frame 3 of "attack2", if there is an "attack20000". It becomes "attack2_0003". To be freed. */
static char *name_for_grouping(const SparrowAtlas *atlas, const char *name)
{
    NameParts parts = fb_split_frame_name(name);
    if (!atlas->hasAnimateNames || parts.digitCount <= ANIMATE_DIGITS)
        return fb_copy_string(name);
    int symbolLength = (int)strlen(name) - ANIMATE_DIGITS;
    char *first = fb_format("%.*s0000", symbolLength, name);
    bool hasFirst = first && fb_find_name(&atlas->names, first);
    SDL_free(first);
    return hasFirst ? fb_format("%.*s_%s", symbolLength, name, name + symbolLength) : fb_copy_string(name);
}

/* Animate writes a pivot on a symbol's first frame alone, and it holds for the rest. */
static bool find_pivot(SparrowAtlas *atlas, const XmlElement *element, const char *name, double pivot[2])
{
    char *animation = fb_format("%.*s", fb_split_frame_name(name).stemLength, name);
    bool ok = animation != NULL;
    if (ok && (fb_xml_text(element, "pivotX", NULL) || fb_xml_text(element, "pivotY", NULL))) {
        double x = fb_xml_number(element, "pivotX", -MAX_PIVOT, MAX_PIVOT, 0);
        double y = fb_xml_number(element, "pivotY", -MAX_PIVOT, MAX_PIVOT, 0);
        ok = fb_json_set(atlas->pivots, animation, fb_json_new_point(x, y));
    }
    const json_t *latest = ok ? json_object_get(atlas->pivots, animation) : NULL;
    SDL_free(animation);
    if (latest) {
        pivot[0] = json_number_value(json_object_get(latest, "x"));
        pivot[1] = json_number_value(json_object_get(latest, "y"));
    }
    return ok;
}

static bool set_pivot(SparrowAtlas *atlas, const XmlElement *element, const char *name, SDL_Rect stated, SDL_Point size,
                      json_t *frame)
{
    double pivot[] = { stated.w / 2.0, stated.h / 2.0 };
    if (!find_pivot(atlas, element, name, pivot))
        return false;
    double x = stated.x + pivot[0];
    double y = stated.y + pivot[1];
    return (x == size.x / 2.0 && y == size.y / 2.0) || fb_json_set(frame, "pivot", fb_json_new_point(x, y));
}

static void warn_of_flips(SparrowAtlas *atlas, const XmlElement *element)
{
    if (atlas->warnedOfFlips || !(fb_xml_bool(element, "flipX", false) || fb_xml_bool(element, "flipY", false)))
        return;
    fb_xml_warning(element, "flipX and flipY are not applied, here or later: pack the flipped pictures themselves");
    atlas->warnedOfFlips = true;
}

static bool add_frame(SparrowAtlas *atlas, const XmlElement *element)
{
    if (!fb_xml_require(element, "name"))
        return true;
    PackedFrame measures = read_measures(element);
    SDL_Rect stated = grow_to_fit(&measures);
    warn_of_flips(atlas, element);

    char *name = name_for_grouping(atlas, fb_xml_text(element, "name", ""));
    json_t *frame = fb_new_packed_frame(atlas->import, &measures, NULL);
    bool ok = fb_add_atlas_frame(&atlas->frames, name, frame) &&
              set_pivot(atlas, element, name, stated, measures.size, frame);
    SDL_free(name);
    return ok;
}

/* HaxeFlixel is told the image in code, so a copied atlas often still names the image of the one it was copied from. */
static bool import_image(Import *import, const XmlElement *root)
{
    const char *path = import->file->path;
    char *name = fb_find_companion_image(import->loader, path, fb_xml_text(root, "imagePath", NULL), true);
    if (!name)
        return false;
    char *namesake = fb_find_companion_image(import->loader, path, NULL, true);
    if (namesake && SDL_strcasecmp(fb_path_name(name), namesake) != 0)
        fb_xml_warning(root, "its imagePath \"%s\" is used, though \"%s\" lies beside it: if that is meant, change it",
                       name, namesake);
    bool ok = fb_import_sheet(import, SHEET_ID, name) != NULL;
    SDL_free(namesake);
    SDL_free(name);
    return ok;
}

static bool import_atlas(SparrowAtlas *atlas, const XmlElement *root)
{
    const Problems *problems = atlas->import->loader->problems;
    int errorsBefore = problems->errorCount;
    if (!fb_xml_child(root, FRAME))
        return FAIL("line %d: <%s> has no <%s> in it: export the atlas as Sparrow / Starling XML, or as JSON",
                    root->line, root->name, FRAME);
    if (!gather_names(atlas, root))
        return false;
    for (const XmlElement *element = fb_xml_child(root, FRAME); element; element = fb_xml_next(element, FRAME))
        if (!add_frame(atlas, element))
            return false;
    return problems->errorCount == errorsBefore && import_image(atlas->import, root) &&
           fb_import_numbered_frames(atlas->import, atlas->frames.list.items, atlas->frames.list.count, SHEET_ID);
}

static bool fill_from_sparrow(Import *import)
{
    XmlDocument *document = fb_parse_xml(import->text, import->file->path, import->loader->problems);
    if (!document)
        return false;
    SparrowAtlas atlas = { .import = import, .pivots = json_object() };
    bool ok = atlas.pivots ? import_atlas(&atlas, document->root) : OUT_OF_MEMORY();
    json_decref(atlas.pivots);
    fb_free_names(&atlas.names);
    fb_free_atlas_frames(&atlas.frames);
    fb_free_xml(document);
    return ok;
}

const Importer fb_sparrow_importer = { "Sparrow atlas", CONTENT_SIGNED_TEXT, is_sparrow, fill_from_sparrow };
