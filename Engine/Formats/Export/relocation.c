#include "Formats/Export/relocation.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Bank/bank_paths.h"
#include "Formats/Import/packed_frame.h"
#include "Image/color_key.h"

#include <string.h>

/* A file whose sheets and images frames name. */
typedef struct Origin {
    Relocation *relocation;
    Source *source; /* has the images of its compiled frames */
    const Bank *bank;
    json_t *sheetIds; /* by a sheet's id there, its id in the destination */
    json_t *pages;    /* or, for one that is to be packed, the name of its page */
} Origin;

Relocation fb_begin_relocation(Bank *destination, ImageStore *store, const DrawingCost *cost)
{
    return (Relocation){ destination, store, fb_begin_drawn_frames(fb_create_bank(""), cost), json_object(),
                         .pageIds = json_object() };
}

void fb_free_relocation(Relocation *relocation)
{
    FB_DestroyBank(relocation->packed.bank);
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

/* The new path leads straight to the file, with no search. One to a missing file, as a sound's can be, is left. */
static bool repoint(Relocation *relocation, json_t *path, const char *referrer)
{
    const char *name = json_string_value(path);
    char *found = name ? fb_find_file_with(&relocation->listings, &relocation->store->files, name, referrer) : NULL;
    char *relative = found ? fb_path_from_bank(relocation->destination->path, found) : NULL;
    bool ok = !found || (relative && fb_json_set_path(path, relative));
    SDL_free(relative);
    SDL_free(found);
    return ok;
}

static bool add_sheet(const Origin *origin, json_t *sheet)
{
    Relocation *relocation = origin->relocation;
    const char *oldId = fb_text_of(sheet, "id");
    char *text =
        repoint(relocation, json_object_get(sheet, "path"), origin->bank->path) ? fb_json_to_text(sheet) : NULL;
    bool isNew = text && !json_object_get(relocation->sheetIds, text);
    json_t *id = text ? claim_id(relocation, relocation->sheetIds, text, oldId) : NULL;
    SDL_free(text);
    return id && fb_json_set(origin->sheetIds, oldId, json_incref(id)) &&
           (!isNew || (fb_json_set(sheet, "id", json_copy(id)) &&
                       fb_json_append_to(relocation->destination->json, "spritesheets", json_incref(sheet))));
}

static bool list_sheets(const Origin *origin)
{
    json_t *sheets = json_deep_copy(json_object_get(origin->bank->json, "spritesheets"));
    bool ok = sheets || !json_object_get(origin->bank->json, "spritesheets") || OUT_OF_MEMORY();
    for (size_t i = 0; ok && i < json_array_size(sheets); i++) {
        json_t *sheet = json_array_get(sheets, i);
        if (fb_find_page(origin->bank, fb_text_of(sheet, "path")))
            ok = fb_json_set(origin->pages, fb_text_of(sheet, "id"), json_incref(json_object_get(sheet, "path")));
        else
            ok = add_sheet(origin, sheet);
    }
    json_decref(sheets);
    return ok;
}

/* The page has no colour key, so the frame's is applied on the way. */
static bool pack_pixels(DrawnFrames *packed, const FB_FrameData *frame, const Image *image, TimelineFrame *place)
{
    SDL_Surface *upright = fb_crop_surface(image->pixels, frame->srcRect, frame->rotated);
    if (!upright)
        return false;
    fb_apply_color_key(upright, image->palette.colorKey);
    place->size = frame->size;
    bool ok = fb_keep_frame(packed, upright, upright->clip_rect, frame->trimOffset, place);
    SDL_FreeSurface(upright);
    return ok;
}

/* Returns the id of the page that now holds it, which is for the caller to put on the frame or its sequence. */
static json_t *pack_frame(const Origin *origin, json_t *frame, const FB_FrameData *compiled)
{
    Relocation *relocation = origin->relocation;
    const Image *image = fb_source_image(origin->source, compiled->file);
    TimelineFrame place = { 0 };
    if (!image || !pack_pixels(&relocation->packed, compiled, image, &place))
        return NULL;
    fb_remove_keys(frame, FB_LIST("path", "spritesheetId", "cell", "rotated", "size", "trimOffset", "colorKey"));
    bool ok =
        fb_json_set(frame, "srcRect", fb_json_new_rect(place.srcRect)) &&
        fb_set_frame_trim(frame, (SDL_Rect){ place.trimOffset.x, place.trimOffset.y, place.srcRect.w, place.srcRect.h },
                          place.size);
    return ok ? claim_id(relocation, relocation->pageIds, place.sheetId, place.sheetId) : NULL;
}

/* Of a sequence, a variant or a frame. One that names a page loses its id. */
static bool rename_sheet(const Origin *origin, json_t *object)
{
    const char *oldId = fb_text_of(object, "spritesheetId");
    json_t *id = oldId ? json_object_get(origin->sheetIds, oldId) : NULL;
    if (!id)
        json_object_del(object, "spritesheetId");
    return !id || fb_json_set(object, "spritesheetId", json_copy(id));
}

/* Of a sequence, or of one of its variants. */
static bool relocate_pictures(const Origin *origin, json_t *pictures, const json_t *sequence,
                              const FB_AnimationData *compiled)
{
    const json_t *frames = json_object_get(pictures, "frames");
    json_t *oldId =
        json_incref(json_object_get(fb_text_of(pictures, "spritesheetId") ? pictures : sequence, "spritesheetId"));
    const char *usualId = json_string_value(oldId);
    bool hasSheet = usualId && json_object_get(origin->sheetIds, usualId);
    bool ok = rename_sheet(origin, pictures);
    for (size_t i = 0; ok && i < json_array_size(frames); i++) {
        json_t *frame = json_array_get(frames, i);
        const char *sheetId = fb_text_of(frame, "spritesheetId") ? fb_text_of(frame, "spritesheetId") : usualId;
        const char *loose = fb_text_of(frame, "path") ? fb_text_of(frame, "path") : fb_text_of(origin->pages, sheetId);
        if (!loose) {
            ok = rename_sheet(origin, frame);
            continue;
        }
        if (origin->relocation->leavesImages && !fb_find_page(origin->bank, loose)) {
            json_object_del(frame, "spritesheetId");
            ok = repoint(origin->relocation, json_object_get(frame, "path"), origin->bank->path);
            continue;
        }
        json_t *page = pack_frame(origin, frame, &compiled->frames[i]);
        const json_t *sharedPage = json_object_get(pictures, "spritesheetId");
        ok = page && (json_equal(page, sharedPage) ||
                      fb_json_set(hasSheet || sharedPage ? frame : pictures, "spritesheetId", json_copy(page)));
    }
    json_decref(oldId);
    return ok;
}

/* Its variants come after any further facingRows among the compiled ones. */
static bool relocate_sequence(const Origin *origin, const FlatSequence *sequence)
{
    json_t *json = sequence->at.json;
    const FB_AnimationData *data = &sequence->data;
    const json_t *variants = json_object_get(json, "variants");
    int count = (int)json_array_size(variants);
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = relocate_pictures(origin, json_array_get(variants, (size_t)i), json,
                               &data->variants[data->variantCount - count + i]);

    JsonAt events = fb_json_member(&sequence->at, "events");
    for (int i = 0; ok && i < (int)json_array_size(events.json); i++) {
        JsonAt event = fb_json_element(&events, i);
        if (fb_same_text(fb_text_of(event.json, "type"), "sound"))
            ok = repoint(origin->relocation, fb_value_of(fb_value_of(event.json, "data"), "soundPath"), event.file);
    }
    return ok && relocate_pictures(origin, json, json, data);
}

bool fb_relocate_bank(Relocation *relocation, FlatBank *flat)
{
    Origin *origins = ARENA_NEW(&flat->arena, Origin, flat->files.count);
    bool ok = origins != NULL;
    for (int i = 0; ok && i < flat->files.count; i++) {
        origins[i] = (Origin){ relocation, flat->source, flat->files.items[i]->bank, json_object(), json_object() };
        ok = list_sheets(&origins[i]);
    }
    for (int i = 0; ok && i < flat->contents.sequences.count; i++) {
        FlatSequence *sequence = &flat->contents.sequences.items[i];
        ok = fb_own_sequence(flat, sequence) && relocate_sequence(&origins[sequence->home->index], sequence);
    }
    for (int i = 0; origins && i < flat->files.count; i++) {
        json_decref(origins[i].sheetIds);
        json_decref(origins[i].pages);
    }
    return ok;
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
    return fb_add_page(bank, fb_text_of(sheet, "path"), fb_share_surface(pixels));
}

bool fb_finish_relocation(Relocation *relocation)
{
    const Bank *pages = relocation->packed.bank;
    bool ok = fb_import_drawn_frames(&relocation->packed);
    for (int i = 0; ok && i < pages->pages.count; i++)
        ok = add_page(relocation, i + 1, pages->pageNames.texts.items[i], pages->pages.items[i]);
    return ok;
}
