#include "Formats/Levels/level_loading.h"

#include "Core/paths.h"
#include "Formats/Levels/ldtk.h"
#include "Formats/Levels/level_pictures.h"
#include "Formats/Levels/tiled.h"

static bool resolve_references(LevelReader *reader)
{
    const FB_Level *facts = &reader->level->facts;
    IdMap numbers = { 0 };
    bool ok = !reader->references.count || fb_number_level_objects(facts, &numbers);
    for (int i = 0; ok && i < reader->references.count; i++)
        reader->references.items[i]->object = fb_level_object_by_id(facts, &numbers, reader->references.items[i]->text);
    fb_free_id_map(&numbers);
    return ok;
}

static bool finish_level(LevelReader *reader)
{
    Level *level = reader->level;
    for (int i = 0; i < level->layers.count; i++)
        if (!fb_index_pictures(&level->layers.items[i]))
            return false;
    level->facts.objects = ARENA_COPY(&level->lent, reader->objects.items, reader->objects.count);
    level->facts.objectCount = level->facts.objects ? reader->objects.count : 0;
    return resolve_references(reader);
}

static bool read_document(LevelReader *reader, const LevelDocument *document, const char *name)
{
    if (fb_is_ldtk_project(document))
        return fb_read_ldtk_level(reader, document, name);
    if (json_object_get(document->root.json, "layerInstances"))
        return FAIL(
            "it is one level of an LDtk project, which has its tilesets: give the .ldtk file and the level's name");
    if (!fb_is_tiled_map(document))
        return FAIL("it is neither a Tiled map nor an LDtk project");
    if (name)
        return FAIL("there is no level \"%s\": a Tiled map is one level, so name none", name);
    return fb_read_tiled_map(reader, document);
}

/* A document that is not open yet is opened once it is watched. It is the caller's to close. */
static bool read_level(Level *level, ImageStore *store, LevelDocument *document, const char *name, Problems *problems)
{
    const char *path = document->path;
    ProblemsMark before = fb_mark_problems(problems);
    LevelReader reader = { .level = level, .store = store, .problems = problems, .file = path };
    bool ok = fb_watch_level_file(&reader, path) != NULL;
    if (ok && !document->text)
        ok = fb_open_level_document(document, &store->files, path, problems);
    if (ok)
        ok = read_document(&reader, document, name);
    if (ok && problems->errorCount == before.errorCount)
        ok = finish_level(&reader);
    if (!ok && problems->errorCount == before.errorCount)
        fb_report_failure(problems, path, NULL);
    fb_blame_memory(problems, before, path);

    ARRAY_FREE(reader.objects);
    ARRAY_FREE(reader.references);
    fb_free_id_map(&reader.imageNumbers);
    fb_free_names(&reader.watchedPaths);
    return problems->errorCount == before.errorCount;
}

bool fb_read_level(Level *level, ImageStore *store, const char *path, const char *name, Problems *problems)
{
    LevelDocument document = { .path = path };
    bool ok = read_level(level, store, &document, name, problems);
    fb_close_level_document(&document);
    return ok;
}

void fb_check_levels(ImageStore *store, const char *path, Problems *problems)
{
    LevelDocument document = { .path = path };
    Level first = { 0 };
    read_level(&first, store, &document, NULL, problems);
    for (int i = 1; i < first.levelNames.texts.count; i++) {
        Level other = { 0 };
        read_level(&other, store, &document, first.levelNames.texts.items[i], problems);
        fb_free_level(&other);
    }
    fb_free_level(&first);
    fb_close_level_document(&document);
}

bool fb_is_level_file(const Files *files, const char *path)
{
    static const char *const EXTENSIONS[] = { "tmx", "tmj", "ldtk", "ldtkl" };
    for (size_t i = 0; i < SDL_arraysize(EXTENSIONS); i++)
        if (fb_has_extension(path, EXTENSIONS[i]))
            return true;
    if (!fb_has_extension(path, "json") && !fb_has_extension(path, "xml"))
        return false;
    Problems ignored = { 0 };
    LevelDocument document;
    bool isLevel = fb_open_level_document(&document, files, path, &ignored) &&
                   (fb_is_tiled_map(&document) || fb_is_ldtk_project(&document));
    fb_close_level_document(&document);
    fb_free_problems(&ignored);
    return isLevel;
}
