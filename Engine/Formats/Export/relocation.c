#include "Formats/Export/relocation.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Import/packed_frame.h"
#include "Formats/Json/json_parsing.h"

#include <string.h>

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

Relocation fb_begin_relocation(Bank *destination, ImageStore *store, const DrawingCost *cost)
{
    return (Relocation){ destination, store, fb_begin_drawn_frames(cost), json_object(), .pageIds = json_object() };
}

void fb_free_relocation(Relocation *relocation)
{
    fb_free_drawn_frames(&relocation->packed);
    json_decref(relocation->sheetIds);
    json_decref(relocation->pageIds);
    fb_free_names(&relocation->takenIds);
    fb_free_id_map(&relocation->repeatedIds);
    fb_free_folder_listings(&relocation->listings);
}

/* The id that `ids` has for the key, where a free one like `wanted` is put first if need be. */
static json_t *claim_id(Relocation *relocation, json_t *ids, const char *key, const char *wanted)
{
    if (!json_object_get(ids, key)) {
        const char *id = fb_claim_name(&relocation->takenIds, &relocation->repeatedIds, wanted);
        fb_json_set(ids, key, id ? fb_json_new_text(id) : NULL);
    }
    return json_object_get(ids, key);
}

/* The real path of the file's folder, and then its own name, which may be a link. */
static char *settled_path(const char *path, const char *name)
{
    char *folder = fb_path_folder(path);
    char *real = folder ? fb_real_path(*folder ? folder : ".") : NULL;
    char *settled = real && *name ? fb_join_path(real, name) : real;
    if (settled != real)
        SDL_free(real);
    SDL_free(folder);
    return settled;
}

/* The new path leads straight to the file, with no search. One to a missing file, as a sound's can be, is left. */
static bool repoint(const Origin *origin, json_t *path)
{
    Relocation *relocation = origin->relocation;
    const char *name = json_string_value(path);
    char *found =
        name ? fb_find_file_with(&relocation->listings, &relocation->store->files, name, origin->bank->path) : NULL;
    char *target = found ? settled_path(found, fb_path_name(found)) : NULL;
    char *folder = target ? settled_path(relocation->destination->path, "") : NULL;
    char *relative = folder ? fb_relative_path(folder, target) : NULL;
    bool ok = !found || (relative && fb_json_set_path(path, relative));
    SDL_free(relative);
    SDL_free(folder);
    SDL_free(target);
    SDL_free(found);
    return ok;
}

static bool add_sheet(const Origin *origin, json_t *sheet)
{
    Relocation *relocation = origin->relocation;
    const char *oldId = text_of(sheet, "id");
    char *text = repoint(origin, json_object_get(sheet, "path")) ? fb_json_to_text(sheet) : NULL;
    bool isNew = text && !json_object_get(relocation->sheetIds, text);
    json_t *id = text ? claim_id(relocation, relocation->sheetIds, text, oldId) : NULL;
    SDL_free(text);
    return id && fb_json_set(origin->sheetIds, oldId, json_incref(id)) &&
           (!isNew || (fb_json_set(sheet, "id", json_copy(id)) &&
                       fb_json_append_to(relocation->destination->json, "spritesheets", json_incref(sheet))));
}

bool fb_open_origin(Origin *origin, Relocation *relocation, const Bank *bank)
{
    *origin = (Origin){ relocation, bank, json_deep_copy(bank->json), json_object(), json_object() };
    const json_t *sheets = json_object_get(origin->json, "spritesheets");
    bool ok = origin->json || OUT_OF_MEMORY();
    for (size_t i = 0; ok && i < json_array_size(sheets); i++) {
        json_t *sheet = json_array_get(sheets, i);
        if (fb_find_page(bank, text_of(sheet, "path")))
            ok = fb_json_set(origin->pages, text_of(sheet, "id"), json_incref(json_object_get(sheet, "path")));
        else
            ok = add_sheet(origin, sheet);
    }
    return ok;
}

void fb_close_origin(Origin *origin)
{
    json_decref(origin->json);
    json_decref(origin->sheetIds);
    json_decref(origin->pages);
}

static const SDL_Surface *find_pixels(const Origin *origin, const char *path)
{
    const SDL_Surface *page = fb_find_page(origin->bank, path);
    if (page)
        return page;
    ImageStore *store = origin->relocation->store;
    char *found = fb_find_file_with(&origin->relocation->listings, &store->files, path, origin->bank->path);
    const Image *image = found ? fb_load_found_image(store, found, (Palette){ 0 }) : NULL;
    SDL_free(found);
    return image ? image->pixels : NULL;
}

static SDL_Point read_pair(json_t *frame, const char *key, const char *first, const char *second, SDL_Point fallback)
{
    JsonAt pair = fb_json_root(json_object_get(frame, key), "", NULL);
    return (SDL_Point){ fb_json_int(fb_json_member(&pair, first), 0, MAX_IMAGE_SIDE, fallback.x),
                        fb_json_int(fb_json_member(&pair, second), 0, MAX_IMAGE_SIDE, fallback.y) };
}

static bool pack_pixels(DrawnFrames *packed, json_t *frame, const SDL_Surface *pixels, TimelineFrame *place)
{
    SDL_Point corner = read_pair(frame, "srcRect", "x", "y", (SDL_Point){ 0, 0 });
    SDL_Point stored = read_pair(frame, "srcRect", "w", "h", (SDL_Point){ pixels->w, pixels->h });
    SDL_Point offset = read_pair(frame, "trimOffset", "x", "y", (SDL_Point){ 0, 0 });
    SDL_Rect part = { corner.x, corner.y, stored.x, stored.y };

    SDL_Surface *upright = NULL;
    if (fb_json_bool(fb_json_root(json_object_get(frame, "rotated"), "", NULL), false)) {
        upright = fb_create_surface(part.h, part.w);
        if (!upright)
            return false;
        fb_copy_pixels(pixels, part, true, upright, (SDL_Point){ 0, 0 });
        part = (SDL_Rect){ 0, 0, upright->w, upright->h };
    }
    place->size = read_pair(frame, "size", "w", "h", (SDL_Point){ part.w, part.h });
    bool ok = fb_keep_frame(packed, upright ? upright : pixels, part,
                            (SDL_Point){ offset.x - part.x, offset.y - part.y }, place);
    SDL_FreeSurface(upright);
    return ok;
}

/* Returns the id of the page that now holds it, which is for the caller to put on the frame or its sequence. */
static json_t *pack_frame(const Origin *origin, json_t *frame, const char *path)
{
    static const char *const REPLACED[] = { "path", "spritesheetId", "cell", "rotated", "size", "trimOffset" };
    Relocation *relocation = origin->relocation;
    const SDL_Surface *pixels = find_pixels(origin, path);
    TimelineFrame place = { 0 };
    if (!pixels || !pack_pixels(&relocation->packed, frame, pixels, &place))
        return NULL;
    for (size_t i = 0; i < SDL_arraysize(REPLACED); i++)
        json_object_del(frame, REPLACED[i]);
    bool ok =
        fb_json_set(frame, "srcRect", fb_json_new_rect(place.srcRect)) &&
        fb_set_frame_trim(frame, (SDL_Rect){ place.trimOffset.x, place.trimOffset.y, place.srcRect.w, place.srcRect.h },
                          place.size);
    return ok ? claim_id(relocation, relocation->pageIds, place.sheetId, place.sheetId) : NULL;
}

/* Of a sequence, a variant or a frame. One that names a page loses its id. */
static bool rename_sheet(const Origin *origin, json_t *object)
{
    const char *oldId = text_of(object, "spritesheetId");
    json_t *id = oldId ? json_object_get(origin->sheetIds, oldId) : NULL;
    if (!id)
        json_object_del(object, "spritesheetId");
    return !id || fb_json_set(object, "spritesheetId", json_copy(id));
}

/* Of a sequence, or of one of its variants. */
static bool relocate_pictures(const Origin *origin, json_t *pictures, const json_t *sequence)
{
    const json_t *frames = json_object_get(pictures, "frames");
    json_t *oldId =
        json_incref(json_object_get(text_of(pictures, "spritesheetId") ? pictures : sequence, "spritesheetId"));
    const char *usualId = json_string_value(oldId);
    bool hasSheet = usualId && json_object_get(origin->sheetIds, usualId);
    bool ok = rename_sheet(origin, pictures);
    for (size_t i = 0; ok && i < json_array_size(frames); i++) {
        json_t *frame = json_array_get(frames, i);
        const char *sheetId = text_of(frame, "spritesheetId") ? text_of(frame, "spritesheetId") : usualId;
        const char *loose = text_of(frame, "path") ? text_of(frame, "path") : text_of(origin->pages, sheetId);
        if (!loose) {
            ok = rename_sheet(origin, frame);
            continue;
        }
        json_t *page = pack_frame(origin, frame, loose);
        const json_t *sharedPage = json_object_get(pictures, "spritesheetId");
        ok = page && (json_equal(page, sharedPage) ||
                      fb_json_set(hasSheet || sharedPage ? frame : pictures, "spritesheetId", json_copy(page)));
    }
    json_decref(oldId);
    return ok;
}

/* Older banks hold the data as a string. */
static bool unquote_data(json_t *event)
{
    const json_t *data = json_object_get(event, "data");
    const char *key = data && !json_is_null(data) ? "data" : "dataJson";
    const char *quoted = text_of(event, key);
    if (!quoted || !*quoted)
        return true;
    Problems known = { 0 };
    char *text = fb_copy_string(quoted);
    bool ok = fb_json_set(event, "data", text ? fb_parse_json(text, "", &known) : NULL);
    json_object_del(event, "dataJson");
    fb_free_problems(&known);
    SDL_free(text);
    return ok;
}

static bool relocate_event(const Origin *origin, json_t *event)
{
    return unquote_data(event) && (!fb_same_text(text_of(event, "type"), "sound") ||
                                   repoint(origin, json_object_get(json_object_get(event, "data"), "soundPath")));
}

bool fb_relocate_sequence(const Origin *origin, json_t *sequence)
{
    const json_t *variants = json_object_get(sequence, "variants");
    const json_t *events = json_object_get(sequence, "events");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(variants); i++)
        ok = relocate_pictures(origin, json_array_get(variants, i), sequence);
    for (size_t i = 0; ok && i < json_array_size(events); i++)
        ok = relocate_event(origin, json_array_get(events, i));
    return ok && relocate_pictures(origin, sequence, sequence);
}

static bool add_page(Relocation *relocation, int number, const char *packedName, SDL_Surface *pixels)
{
    Bank *bank = relocation->destination;
    char *stem = fb_path_stem(bank->path);
    char *name = stem ? fb_format("%s.page%d.png", stem, number) : NULL;
    SDL_free(stem);
    json_t *path = name ? fb_json_new_text(name) : NULL;
    SDL_free(name);

    json_t *sheet = json_pack("{s:O, s:o}", "id", json_object_get(relocation->pageIds, packedName), "path", path);
    if (!fb_json_append_to(bank->json, "spritesheets", sheet))
        return false;
    pixels->refcount++;
    return fb_add_page(bank, text_of(sheet, "path"), pixels);
}

bool fb_finish_relocation(Relocation *relocation)
{
    Bank *pages = fb_create_bank("");
    bool ok = pages && fb_import_drawn_frames(&(Import){ .bank = pages }, &relocation->packed);
    for (int i = 0; ok && i < pages->pages.count; i++)
        ok = add_page(relocation, i + 1, pages->pageNames.texts.items[i], pages->pages.items[i]);
    fb_destroy_bank(pages);
    return ok;
}
