/* TexturePacker's JSON: frames as a hash or an array, Phaser's `textures`, and PixiJS's animations and linked packs. */
#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Import/companion_image.h"
#include "Formats/Import/packed_frame.h"
#include "Formats/Import/plain_frames.h"

enum { MAX_PACKS = 256, MAX_TEXTURES = 1024 };

/* One JSON file of an atlas. */
typedef struct Pack {
    json_t *json;
    const char *path;
    const char *folder; /* from the imported file's */
} Pack;

typedef ARRAY(NamedFrame) NamedFrames;

typedef struct PackedAtlas {
    Import *import;
    ARRAY(Pack) packs;
    Names packFiles;
    Names sheets; /* by path, which is also their id */
    bool hasOneSheet;
    NamedFrames frames;
    json_t *framesByName;
    Arena arena;
} PackedAtlas;

static bool is_atlas(const Import *import)
{
    return json_object_get(import->root.json, "frames") || json_object_get(import->root.json, "textures");
}

static JsonAt pack_root(const PackedAtlas *atlas, int pack)
{
    return fb_json_root(atlas->packs.items[pack].json, atlas->packs.items[pack].path, atlas->import->loader->problems);
}

/* Packs name each other, so each is taken once, by its real path. NULL `json` is to be loaded. */
static bool add_pack(PackedAtlas *atlas, const char *path, const char *name, json_t *json)
{
    const Loader *loader = atlas->import->loader;
    char *real = loader->files->reader.Open ? fb_copy_string(path) : fb_real_path(path);
    uint32_t number = real ? fb_add_name(&atlas->packFiles, real) : 0;
    SDL_free(real);
    if (number <= (uint32_t)atlas->packs.count)
        return number != 0;
    if (number > MAX_PACKS)
        return FAIL("it links more than the limit of %d packs", MAX_PACKS);

    Pack pack = { .path = fb_arena_string(&atlas->arena, path),
                  .folder = fb_keep_path(&atlas->arena, fb_path_folder(name)) };
    if (!pack.path || !pack.folder || !ARRAY_RESERVE(atlas->packs, atlas->packs.count + 1))
        return false;
    pack.json = json ? json_incref(json) : fb_load_json(loader, path);
    atlas->packs.items[atlas->packs.count++] = pack;
    return pack.json != NULL;
}

static bool add_linked_packs(PackedAtlas *atlas, int pack)
{
    JsonAt root = pack_root(atlas, pack);
    JsonAt meta = fb_json_member(&root, "meta");
    JsonAt links = fb_json_member(&meta, "related_multi_packs");
    bool ok = true;
    for (int i = 0, count = fb_json_length(links); ok && i < count; i++) {
        const char *link = fb_json_text(fb_json_element(&links, i), NULL);
        if (!link)
            continue;
        char *name = fb_join_path(atlas->packs.items[pack].folder, link);
        char *path = name ? fb_find_file(atlas->import->loader->files, name, atlas->import->file->path) : NULL;
        if (!path)
            fb_json_error(fb_json_element(&links, i), "%s", FB_GetError());
        ok = path && add_pack(atlas, path, name, NULL);
        SDL_free(path);
        SDL_free(name);
    }
    return ok;
}

/* Its id; NULL on failure. */
static const char *add_sheet(PackedAtlas *atlas, const Pack *pack, JsonAt image, bool isOnlyImage)
{
    char *name = fb_find_companion_image(atlas->import->loader, pack->path, fb_json_text(image, NULL), isOnlyImage);
    char *path = name ? fb_join_path(pack->folder, name) : NULL;
    int before = atlas->sheets.texts.count;
    const char *id = path ? fb_name_text(&atlas->sheets, fb_add_name(&atlas->sheets, path)) : NULL;
    SDL_free(path);
    SDL_free(name);
    if (id && (atlas->sheets.texts.count == before || fb_import_sheet(atlas->import, id, id)))
        return id;
    fb_json_error(image, "%s", FB_GetError());
    return NULL;
}

static bool add_frame(PackedAtlas *atlas, JsonAt entry, const char *name, const char *sheetId)
{
    if (!ARRAY_RESERVE(atlas->frames, atlas->frames.count + 1))
        return false;
    json_t *frame = fb_read_packed_frame(atlas->import, entry, sheetId);
    if (frame)
        atlas->frames.items[atlas->frames.count++] = (NamedFrame){ name, frame };
    return !frame || fb_json_set(atlas->framesByName, name, json_incref(frame));
}

/* The one that sequences name. Where there are several it is NULL, and each frame names its own. */
static const char *common_sheet(const PackedAtlas *atlas)
{
    return atlas->hasOneSheet ? fb_name_text(&atlas->sheets, 1) : NULL;
}

static bool add_frames(PackedAtlas *atlas, JsonAt frames, const char *sheetId)
{
    if (atlas->hasOneSheet)
        sheetId = NULL;
    int count = json_is_object(frames.json) ? (int)json_object_size(frames.json) : fb_json_length(frames);
    bool ok = fb_json_require(frames) && fb_check_import_frames(atlas->frames.count + count);

    void *member = json_object_iter(frames.json);
    for (int i = 0; ok && i < count; i++, member = json_object_iter_next(frames.json, member)) {
        const char *name = json_object_iter_key(member);
        JsonAt entry = name ? fb_json_member(&frames, name) : fb_json_element(&frames, i);
        ok = add_frame(atlas, entry, name ? name : fb_json_text(fb_json_member(&entry, "filename"), ""), sheetId);
    }
    return ok;
}

static bool add_pack_frames(PackedAtlas *atlas, int pack)
{
    JsonAt root = pack_root(atlas, pack);
    JsonAt textures = fb_json_member(&root, "textures");
    atlas->hasOneSheet = atlas->packs.count == 1 && json_array_size(textures.json) <= 1;
    if (!textures.json) {
        JsonAt meta = fb_json_member(&root, "meta");
        const char *sheetId = add_sheet(atlas, &atlas->packs.items[pack], fb_json_member(&meta, "image"), true);
        return add_frames(atlas, fb_json_member(&root, "frames"), sheetId) && sheetId;
    }
    int count = fb_json_length(textures);
    bool ok = count <= MAX_TEXTURES || FAIL("it has more than the limit of %d textures", MAX_TEXTURES);
    for (int i = 0; ok && i < count; i++) {
        JsonAt texture = fb_json_element(&textures, i);
        const char *sheetId =
            add_sheet(atlas, &atlas->packs.items[pack], fb_json_member(&texture, "image"), count == 1);
        ok = add_frames(atlas, fb_json_member(&texture, "frames"), sheetId);
    }
    return ok;
}

static void report_unknown_frame(const PackedAtlas *atlas, JsonAt at, const char *name)
{
    enum { MOST_ERRORS_WITH_HINTS = 10 }; /* a hint looks through every frame */
    Suggestion suggestion = { .typed = name };
    for (int i = 0; at.problems->errorCount < MOST_ERRORS_WITH_HINTS && i < atlas->frames.count; i++)
        fb_offer_name(&suggestion, atlas->frames.items[i].name);
    fb_json_error(at, "there is no frame \"%s\"%s", name, fb_suggestion_hint(&suggestion));
}

static bool read_frame_list(const PackedAtlas *atlas, JsonAt list, NamedFrames *frames)
{
    for (int i = 0, count = fb_json_length(list); i < count; i++) {
        JsonAt at = fb_json_element(&list, i);
        const char *name = fb_json_require(at) ? fb_json_text(at, NULL) : NULL;
        json_t *frame = name ? json_object_get(atlas->framesByName, name) : NULL;
        if (name && !frame)
            report_unknown_frame(atlas, at, name);
        if (frame && !ARRAY_PUSH(*frames, (NamedFrame){ name, frame }))
            return false;
    }
    return true;
}

static int compare_by_number(const void *first, const void *second)
{
    const char *a = ((const NamedFrame *)first)->name;
    const char *b = ((const NamedFrame *)second)->name;
    int order = fb_compare_frame_numbers(a, b);
    return order ? order : SDL_strcmp(a, b);
}

/* Packs may each repeat an animation's whole list, or each list the part of it that they hold. */
static bool gather_animation(const PackedAtlas *atlas, const char *name, NamedFrames *frames)
{
    const json_t *firstList = NULL;
    bool inParts = false;
    for (int pack = 0; pack < atlas->packs.count; pack++) {
        JsonAt root = pack_root(atlas, pack);
        JsonAt animations = fb_json_member(&root, "animations");
        JsonAt list = fb_json_member(&animations, name);
        if (!list.json || json_equal(list.json, firstList))
            continue;
        inParts |= frames->count > 0 && json_array_size(list.json) > 0;
        firstList = frames->count > 0 ? firstList : list.json;
        if (!read_frame_list(atlas, list, frames))
            return false;
    }
    if (inParts)
        SDL_qsort(frames->items, (size_t)frames->count, sizeof *frames->items, compare_by_number);
    return true;
}

static bool import_listed_animation(PackedAtlas *atlas, JsonAt list)
{
    NamedFrames frames = { 0 };
    bool ok = gather_animation(atlas, list.key, &frames);
    if (ok && frames.count == 0 && json_array_size(list.json) == 0)
        fb_json_warning(list, "it has no frames, and is left out");
    json_t *sequence =
        ok && frames.count > 0 ? fb_import_plain_sequence(atlas->import, list.key, common_sheet(atlas)) : NULL;
    for (int i = 0; ok && i < frames.count; i++)
        ok = fb_json_append_to(sequence, "frames", json_deep_copy(frames.items[i].frame));
    ARRAY_FREE(frames);
    return ok;
}

static int64_t count_listed_frames(const PackedAtlas *atlas)
{
    int64_t count = 0;
    for (int pack = 0; pack < atlas->packs.count; pack++) {
        json_t *lists = json_object_get(atlas->packs.items[pack].json, "animations");
        for (void *member = json_object_iter(lists); member; member = json_object_iter_next(lists, member))
            count += (int64_t)SDL_max(json_array_size(json_object_iter_value(member)), 1);
    }
    return count;
}

static bool import_animations(PackedAtlas *atlas)
{
    Names done = { 0 };
    bool ok = fb_check_import_frames(count_listed_frames(atlas));
    for (int pack = 0; ok && pack < atlas->packs.count; pack++) {
        JsonAt root = pack_root(atlas, pack);
        JsonAt lists = fb_json_member(&root, "animations");
        bool isEmptyList = json_is_array(lists.json) && json_array_size(lists.json) == 0;
        void *member = !isEmptyList && fb_json_is_object(lists) ? json_object_iter(lists.json) : NULL;
        for (; ok && member; member = json_object_iter_next(lists.json, member)) {
            const char *name = json_object_iter_key(member);
            ok = fb_find_name(&done, name) ||
                 (fb_add_name(&done, name) && import_listed_animation(atlas, fb_json_member(&lists, name)));
        }
    }
    fb_free_names(&done);
    if (!ok || atlas->import->sequenceNames.texts.count > 0)
        return ok;
    return fb_import_numbered_frames(atlas->import, atlas->frames.items, atlas->frames.count, common_sheet(atlas));
}

static bool fill_from_atlas(Import *import)
{
    int errorsBefore = import->loader->problems->errorCount;
    PackedAtlas atlas = { .import = import, .framesByName = json_object() };
    bool ok = add_pack(&atlas, import->file->path, "", import->root.json);
    for (int pack = 0; ok && pack < atlas.packs.count; pack++)
        ok = add_linked_packs(&atlas, pack) && add_pack_frames(&atlas, pack);
    ok = ok && import->loader->problems->errorCount == errorsBefore &&
         (atlas.frames.count > 0 || FAIL("it has no frames")) && import_animations(&atlas);

    for (int i = 0; i < atlas.frames.count; i++)
        json_decref(atlas.frames.items[i].frame);
    for (int i = 0; i < atlas.packs.count; i++)
        json_decref(atlas.packs.items[i].json);
    json_decref(atlas.framesByName);
    ARRAY_FREE(atlas.frames);
    ARRAY_FREE(atlas.packs);
    fb_free_names(&atlas.packFiles);
    fb_free_names(&atlas.sheets);
    fb_free_arena(&atlas.arena);
    return ok;
}

const Importer fb_texture_packer_importer = { "TexturePacker atlas", CONTENT_JSON, is_atlas, fill_from_atlas };
