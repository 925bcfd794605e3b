#include "Formats/Import/importer.h"

#include "Animation/Set/source.h"
#include "Formats/Import/folder_walk.h"
#include "Formats/Json/json_parsing.h"
#include "Formats/text_decoding.h"

const char *fb_claim_name(Names *taken, IdMap *repeats, const char *name)
{
    uint32_t first = fb_find_name(taken, name);
    if (!first)
        return fb_name_text(taken, fb_add_name(taken, name));

    uint32_t count = fb_id_map_get(repeats, first);
    char *numbered = NULL;
    do {
        SDL_free(numbered);
        numbered = fb_format("%s_%u", name, (unsigned)++count + 1);
    } while (numbered && fb_find_name(taken, numbered));

    bool ok = numbered && fb_id_map_set(repeats, first, count);
    const char *unique = ok ? fb_name_text(taken, fb_add_name(taken, numbered)) : NULL;
    SDL_free(numbered);
    return unique;
}

json_t *fb_import_sequence(Import *import, const char *name)
{
    json_t *text = fb_json_new_text(*name ? name : "default");
    const char *wanted = json_string_value(text);
    const char *unique = wanted ? fb_claim_name(&import->sequenceNames, &import->repeats, wanted) : NULL;
    if (unique && !fb_same_text(unique, wanted))
        fb_json_warning(import->root, RENAMING_WARNING, wanted, unique);
    json_decref(text);
    json_t *sequence = unique ? json_pack("{s:s}", "name", unique) : NULL;
    return fb_json_append_to(import->bank->json, "sequences", sequence) ? sequence : NULL;
}

json_t *fb_import_sheet(Import *import, const char *id, const char *path)
{
    /* A path is the system's bytes, and must stay so to be found. */
    json_t *sheet = json_pack("{s:o, s:o}", "id", json_string_nocheck(id), "path", json_string_nocheck(path));
    return fb_json_append_to(import->bank->json, "spritesheets", sheet) ? sheet : NULL;
}

bool fb_watch(const Loader *loader, const char *path)
{
    if (!loader->source)
        return true;
    if (fb_file_info(loader->files, path).kind == PATH_FOLDER)
        return fb_source_watch_folder(loader->source, path, fb_digest_image_folder);
    return fb_source_watch(loader->source, path);
}

json_t *fb_load_json(const Loader *loader, const char *path)
{
    size_t size = 0;
    void *bytes = fb_watch(loader, path) ? fb_read_file(loader->files, path, &size) : NULL;
    char *text = bytes ? fb_decode_text(bytes, size) : NULL;
    SDL_free(bytes);
    if (!text) {
        fb_report_failure(loader->problems, path, NULL);
        return NULL;
    }
    json_t *json = fb_parse_json(text, path, loader->problems);
    SDL_free(text);
    return json;
}
