/* Telling a file's kind from its content, and handing it to the importer for that kind. */
#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Import/aseprite_notes.h"
#include "Formats/Import/file_options.h"
#include "Formats/Import/foreign_importers.h"
#include "Formats/Json/json_parsing.h"
#include "Formats/text_decoding.h"
#include "Image/decode.h"

#include <string.h>

enum { SNIFFED_BYTES = 64 };

/* Of those for one sort of content, the first that recognises a file gets it. */
static const Importer *const IMPORTERS[] = {
    &fb_older_bank_importer,
    &fb_bank_importer,
    &fb_graph_importer,
    &fb_apng_refuser,
    &fb_pixelorama_refuser,
    &fb_pixelorama_json_refuser,
    &fb_aseprite_importer,
    &fb_aseprite_json_importer,
    &fb_gif_importer,
    &fb_sparrow_importer,
    &fb_godot_importer,
    &fb_libgdx_importer,

    /* These take whatever of their sort is left, such as Aseprite's JSON or a GIF, so they come last. */
    &fb_texture_packer_importer,
    &fb_sheet_importer,
    &fb_anim_importer,
    &fb_folder_importer,
};

static const Importer *find_importer(const Import *import, Content content)
{
    for (size_t i = 0; i < SDL_arraysize(IMPORTERS); i++)
        if (IMPORTERS[i]->content == content && (!IMPORTERS[i]->Recognises || IMPORTERS[i]->Recognises(import)))
            return IMPORTERS[i];
    return NULL;
}

static void warn_of_unused_options(const Import *import, const Importer *importer)
{
    const FB_AnimationFile *file = import->file;
    if (file->layers && importer != &fb_aseprite_importer && importer != &fb_aseprite_json_importer)
        fb_json_warning(import->root, "choosing layers has no effect on this %s: it is for .aseprite files",
                        importer->kind);
    if (importer == &fb_sheet_importer || importer == &fb_folder_importer)
        return;
    if (file->frameSize.x || file->frameSize.y || file->cut != FB_CUT_GRID)
        fb_json_warning(import->root, "%s has no effect on this %s: it is for bare sheets and folders",
                        file->cut == FB_CUT_GRID ? "a frame size" : "choosing the cut", importer->kind);
}

static bool run_importer(Import *import, const Importer *importer)
{
    if (!importer)
        return FAIL("it is not an animation file of a known kind: a bank, a state graph, Aseprite, TexturePacker, "
                    "Sparrow, libGDX, Godot, .anim, GIF or an image");
    /* A sheet's own pixels were counted from its header, but cutting it waits as drawing does. */
    if (importer == &fb_sheet_importer && !fb_claim_pixels(import->loader, 0))
        return false;
    if (!fb_check_file_options(import->file))
        return false;
    warn_of_unused_options(import, importer);
    import->bank->kind = importer->kind;
    import->bank->imported = true;
    import->bank->listKey = NULL;
    int errorsBefore = import->loader->problems->errorCount;
    if (!importer->Fill(import) || import->loader->problems->errorCount > errorsBefore)
        return false;
    return fb_apply_file_options(import);
}

static bool import_json(Import *import, char *text)
{
    import->bank->hadComments = fb_has_json_comments(text);
    json_t *json = fb_parse_json(text, import->file->path, import->loader->problems);
    import->root.json = json;
    bool ok = json && run_importer(import, find_importer(import, CONTENT_JSON));
    json_decref(json);
    return ok;
}

/* Kinds that are easily taken for one that is read. */
static bool check_text_kind(const char *text)
{
    const char *start = text + strspn(text, " \t\n");
    if (strncmp(start, "%YAML", strlen("%YAML")) == 0)
        return FAIL("it is YAML, as Unity's .anim files are, and that is not read: give the sheet image instead");
    if (*start == '<' && strncmp(start, "<<", 2) != 0)
        return FAIL(
            "it is XML or HTML, but no Sparrow atlas: export an atlas as that or as JSON, and a picture as PNG");
    return *start || FAIL("the file is empty");
}

static bool import_decoded(Import *import, char *text)
{
    import->text = text;
    const Importer *importer = find_importer(import, CONTENT_SIGNED_TEXT);
    if (importer)
        return run_importer(import, importer);
    if (!check_text_kind(text))
        return false;
    return fb_looks_like_json(text) ? import_json(import, text)
                                    : run_importer(import, find_importer(import, CONTENT_TEXT));
}

static bool import_text(Import *import)
{
    if (!fb_check_not_lfs_pointer(import->bytes, import->size))
        return false;
    char *text = fb_decode_text(import->bytes, import->size);
    /* Zero bytes are what tells a binary file of some other kind from text that is damaged. */
    if (!text && memchr(import->bytes, 0, SDL_min(import->size, SNIFFED_BYTES)))
        fb_prefix_error("it is not an image or an Aseprite file, and cannot be read as text");
    if (!text)
        return false;
    bool ok = fb_escape_aseprite_notes(&text) && import_decoded(import, text);
    SDL_free(text);
    return ok;
}

static bool import_file(Import *import)
{
    unsigned char *bytes = fb_read_file(import->loader->files, import->file->path, &import->size);
    if (!bytes)
        return false;
    import->bytes = bytes;
    const Importer *importer = find_importer(import, CONTENT_BINARY);
    bool ok = importer ? run_importer(import, importer) : import_text(import);
    SDL_free(bytes);
    return ok;
}

Bank *fb_load_bank(const Loader *loader, const FB_AnimationFile *file)
{
    return fb_load_part_of_folder(loader, file, NULL);
}

Bank *fb_load_part_of_folder(const Loader *loader, const FB_AnimationFile *file, const Names *images)
{
    ProblemsMark before = fb_mark_problems(loader->problems);
    bool isFolder = fb_file_info(loader->files, file->path).kind == PATH_FOLDER;
    bool watched = isFolder || fb_watch(loader, file->path); /* a folder is watched as it is walked */
    char *path = watched ? fb_join_path(file->path, "") : NULL;
    Import import = { .loader = loader,
                      .file = file,
                      .images = images,
                      .root = fb_json_root(NULL, file->path, loader->problems),
                      .bank = path ? fb_create_bank(isFolder ? path : file->path) : NULL };
    SDL_free(path);

    bool ok = import.bank &&
              (isFolder ? run_importer(&import, find_importer(&import, CONTENT_FOLDER)) : import_file(&import));
    if (!ok && loader->problems->errorCount == before.errorCount)
        fb_report_failure(loader->problems, file->path, NULL);
    fb_blame_memory(loader->problems, before, file->path);
    fb_free_names(&import.sequenceNames);
    fb_free_id_map(&import.repeats);
    if (loader->problems->errorCount == before.errorCount)
        return import.bank;
    FB_DestroyBank(import.bank);
    return NULL;
}

bool fb_is_foreign_json(const Files *files, const char *path)
{
    Problems problems = { 0 };
    json_t *json = fb_load_json(&(Loader){ .files = files, .problems = &problems }, path);
    bool foreign = json && !find_importer(&(Import){ .root = fb_json_root(json, path, &problems) }, CONTENT_JSON);
    json_decref(json);
    fb_free_problems(&problems);
    return foreign;
}

bool fb_is_signed_animation_text(const Files *files, const char *path)
{
    size_t size = 0;
    void *bytes = fb_read_file(files, path, &size);
    char *text = bytes ? fb_decode_text(bytes, size) : NULL;
    const Importer *importer = text ? find_importer(&(Import){ .text = text }, CONTENT_SIGNED_TEXT) : NULL;
    bool isAnimation =
        importer && (importer != &fb_godot_importer || strstr(text, "[gd_resource type=\"SpriteFrames\""));
    SDL_free(text);
    SDL_free(bytes);
    return isAnimation;
}
