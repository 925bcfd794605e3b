/* The top of a bank: its imports, each compiled in turn as a unit of its own, and handing the result to the source. */
#include "Animation/layout.h"
#include "Core/error.h"
#include "Formats/bank_paths.h"
#include "Formats/compilation.h"

static const char *const BANK_KEYS[] = { "schema_version",
                                         "type",
                                         "bankId",
                                         "description",
                                         "metadata",
                                         "imports",
                                         "spritesheets",
                                         "sequences",
                                         "defaultAnimation",
                                         "graph",
                                         "graphId",
                                         "animationBankPath",
                                         "animationBankRef",
                                         "bankRef",
                                         NULL };
static const char *const IMPORT_KEYS[] = { "path", "name", "layers", "frameSize", NULL };

static void read_bank(Unit *unit);

static void free_unit(Unit *unit)
{
    fb_free_names(&unit->sheetIds);
    fb_free_names(&unit->imagePaths);
    fb_free_names(&unit->soundPaths);
    fb_free_names(&unit->names);
    ARRAY_FREE(unit->sheets);
    ARRAY_FREE(unit->images);
    ARRAY_FREE(unit->sounds);
    ARRAY_FREE(unit->drafts);
    fb_free_id_map(&unit->repeatedNames);
}

static bool may_import(Unit *unit, JsonAt at, const char *realPath)
{
    int *importCount = &unit->compilation->importCount;
    int depth = 0;
    for (const Unit *outer = unit; outer; outer = outer->importer, depth++) {
        if (fb_same_text(outer->realPath, realPath)) {
            fb_json_error(at, "the imports form a cycle: this leads back to %s", outer->bank->path);
            return false;
        }
    }
    return fb_count_toward(unit, at, &depth, 0, MAX_IMPORT_DEPTH, "levels of imports") &&
           fb_count_toward(unit, at, importCount, 1, MAX_IMPORTS, "imports");
}

/* What the importing bank says itself comes later, and so wins. */
static void take_over(Unit *unit, Unit *inner, JsonAt at, const char *nameForDefault, int firstUse)
{
    int first = unit->drafts.count;
    if (nameForDefault && inner->drafts.count && !fb_find_name(&inner->names, "default"))
        fb_json_warning(fb_json_member(&at, "name"), "it has no effect: the file names all its animations itself");
    for (int i = 0; i < inner->drafts.count && fb_may_go_on(unit); i++) {
        Draft draft = inner->drafts.items[i];
        bool isDefault = !unit->defaultAnimation && fb_same_text(draft.data.name, inner->defaultAnimation);
        if (nameForDefault && fb_same_text(draft.data.name, "default"))
            draft.data.name = nameForDefault;
        draft.amendable = true;
        fb_add_draft(unit, draft, at);
        if (isDefault && fb_may_go_on(unit))
            unit->defaultAnimation = unit->drafts.items[unit->drafts.count - 1].data.name;
    }
    if (inner->drafts.count && unit->drafts.count == first + inner->drafts.count)
        fb_follow_renames(inner, &unit->drafts.items[first], firstUse);
    unit->lacksImport |= inner->lacksImport;
    if (inner->graph && !unit->graph) {
        unit->graph = inner->graph;
        unit->graphFile = inner->graphFile;
    }
}

static const Bank *load_import(Unit *unit, const FB_AnimationFile *file)
{
    Compilation *compilation = unit->compilation;
    if (compilation->cache)
        return fb_load_cached_bank(compilation->cache, compilation->source, compilation->loader.problems, file);
    if (!fb_had_memory(unit, ARRAY_RESERVE(compilation->imports, compilation->imports.count + 1)))
        return NULL;
    return compilation->imports.items[compilation->imports.count++] = fb_load_bank(&compilation->loader, file);
}

/* Returns the imported bank's id, if it has one. */
static const char *import_found(Unit *unit, JsonAt at, const FB_AnimationFile *file, const char *nameForDefault)
{
    Compilation *compilation = unit->compilation;
    Unit inner = { compilation, unit, .realPath = fb_identify_file(compilation, file->path), .arena = unit->arena };
    inner.bank = may_import(unit, at, inner.realPath) ? load_import(unit, file) : NULL;
    if (!inner.bank) {
        unit->lacksImport = true;
        return NULL;
    }
    int firstUse = compilation->findings->uses.count;
    read_bank(&inner);
    take_over(unit, &inner, at, nameForDefault, firstUse);
    free_unit(&inner);
    return inner.bankId;
}

static void read_import(Unit *unit, JsonAt at)
{
    bool pathAlone = json_is_string(at.json);
    if (!pathAlone && !fb_open_object(unit, at, IMPORT_KEYS))
        return;
    JsonAt path = pathAlone ? at : fb_json_member(&at, "path");
    JsonAt name = fb_json_member(&at, "name");
    const char *text = fb_read_name(path);
    char *found = text ? fb_find_from_bank(unit, text) : NULL;
    if (text && !found) {
        fb_json_error(path, "%s", FB_GetError());
        fb_watch_for_missing(unit, text);
    }

    FB_AnimationFile file = { .path = found, .layers = fb_read_names(unit, fb_json_member(&at, "layers")) };
    file.frameSize = fb_read_size(fb_json_member(&at, "frameSize"));
    if (found)
        import_found(unit, at, &file, name.json ? fb_read_name(name) : NULL);
    unit->lacksImport |= !found;
    SDL_free(found);
}

/* A graph's bank may come from elsewhere instead: from code, or from another file of the set. */
static void import_bank_of_graph(Unit *unit, const JsonAt *root)
{
    for (const char *const *key = fb_graph_bank_keys; *key; key++) {
        JsonAt at = fb_json_member(root, *key);
        const char *path = fb_json_text(at, "");
        if (!*path)
            continue;
        char *found = fb_find_from_bank(unit, path);
        if (!found) {
            fb_json_warning(at, "%s", FB_GetError());
            fb_watch_for_missing(unit, path);
        }
        const char *bankId = found ? import_found(unit, at, &(FB_AnimationFile){ .path = found }, NULL) : NULL;
        unit->bankId = unit->bankId ? unit->bankId : bankId;
        SDL_free(found);
        return;
    }
}

static void read_default_animation(Unit *unit, JsonAt at)
{
    const char *name = fb_json_text(at, "");
    Suggestion suggestion = { .typed = name };
    if (*name)
        unit->defaultAnimation = name;
    if (*name && !fb_find_name(&unit->names, name) && !unit->lacksImport && fb_may_go_on(unit))
        fb_json_error(at, "there is no animation \"%s\"%s", name,
                      fb_suggest_from(&unit->names, at.problems, &suggestion));
}

static void read_bank(Unit *unit)
{
    JsonAt root = fb_json_root(unit->bank->json, unit->bank->path, unit->compilation->loader.problems);
    if (!fb_open_object(unit, root, BANK_KEYS))
        return;
    const char *bankId = fb_json_text(fb_json_member(&root, "bankId"), "");
    unit->bankId = *bankId ? bankId : NULL;

    JsonAt imports = fb_json_member(&root, "imports");
    int importCount = fb_json_length(imports);
    fb_count_image_pixels(unit, &root);
    if (fb_may_go_on(unit))
        import_bank_of_graph(unit, &root);
    for (int i = 0; i < importCount && fb_may_go_on(unit); i++)
        read_import(unit, fb_json_element(&imports, i));

    fb_read_sheets(unit, fb_json_member(&root, "spritesheets"));
    fb_read_sequences(unit, &root);
    read_default_animation(unit, fb_json_member(&root, "defaultAnimation"));

    JsonAt graph = fb_json_member(&root, "graph");
    JsonAt states = fb_json_member(&root, "states");
    if (graph.json && states.json)
        fb_json_error(states, "the bank also has a \"graph\": move these states into it");
    if (graph.json || states.json)
        fb_read_graph(unit, graph.json ? graph : root);
    else if (!unit->drafts.count && !fb_error_count(unit))
        fb_json_warning(root, "it has no animations");
}

static void set_pictures(FB_AnimationData *data, const Pictures *pictures)
{
    data->facing = pictures->facing;
    data->frames = pictures->frames;
    data->frameCount = pictures->frameCount;
    data->sockets = pictures->sockets;
    data->socketCount = pictures->socketCount;
}

/* The source's error begins with the animation's name, which a place in an artist's file already gives. */
static void report_refusal(const Unit *unit, const Draft *draft, const FB_AnimationData *data)
{
    char reason[ERROR_CAPACITY];
    SDL_strlcpy(reason, FB_GetError(), sizeof reason);
    fb_set_error("%s", "");
    fb_prefix_error_with_animation(data);
    size_t length = SDL_strlen(FB_GetError());
    bool isNamed = draft->place && SDL_strstr(draft->place, "animation \"") == draft->place;
    fb_set_error("%s", reason + (isNamed && SDL_strncmp(reason, FB_GetError(), length) == 0 ? length : 0));
    fb_report_failure(unit->compilation->loader.problems, draft->file, draft->place);
}

static bool add_to_source(const Unit *unit, const Draft *draft)
{
    FB_AnimationData data = draft->data;
    FB_AnimationData variants[FACING_COUNT] = { 0 };
    for (int i = 0; i < draft->facingCount; i++)
        set_pictures(i ? &variants[i - 1] : &data, &draft->facings[i]);
    data.variantCount = draft->facingCount - 1;
    data.variants = data.variantCount ? variants : NULL;
    data.isDefault = fb_same_text(data.name, unit->defaultAnimation);
    bool ok = fb_source_add_animation(unit->compilation->source, &data);
    if (!ok)
        report_refusal(unit, draft, &data);
    return ok;
}

static void fill_source(Unit *unit)
{
    Compilation *compilation = unit->compilation;
    Source *source = compilation->source;
    Problems *problems = compilation->loader.problems;
    for (int i = 0; i < unit->drafts.count && fb_may_go_on(unit); i++) {
        const Draft *draft = &unit->drafts.items[i];
        fb_had_memory(unit, fb_add_name(&compilation->findings->animations, draft->data.name));
        if (!draft->broken && !add_to_source(unit, draft))
            compilation->stopped = true;
    }
    if (unit->graph && fb_may_go_on(unit) && !fb_source_set_graph(source, unit->graph))
        fb_report_failure(problems, unit->graphFile, NULL);
    source->bankId = fb_arena_string(&source->arena, unit->bankId);
    fb_had_memory(unit, !source->arena.failed);
}

static bool watch_for_source(void *source, const char *path)
{
    return fb_source_watch(source, path);
}

static Loader loader_for(Source *source, Findings *findings)
{
    return (Loader){ &source->store->files, &findings->problems, watch_for_source, source };
}

bool fb_compile_bank_with(ImportCache *cache, Source *source, const Bank *bank, Findings *findings)
{
    ProblemsMark before = fb_mark_problems(&findings->problems);
    int errorsBefore = before.errorCount;
    Compilation compilation = {
        source, findings, loader_for(source, findings), cache, .parsed = json_array(), .errorsBefore = errorsBefore
    };
    Unit unit = { &compilation, .bank = bank, .realPath = fb_identify_file(&compilation, bank->path),
                  .arena = &compilation.arena };
    read_bank(&unit);
    fill_source(&unit);
    fb_decode_waiting_images(&compilation);
    if (compilation.arena.failed)
        fb_set_memory_error();
    fb_blame_memory(&findings->problems, before, bank->path);

    free_unit(&unit);
    for (int i = 0; i < compilation.imports.count; i++)
        fb_destroy_bank(compilation.imports.items[i]);
    ARRAY_FREE(compilation.imports);
    json_decref(compilation.parsed);
    fb_free_names(&compilation.imageFiles);
    ARRAY_FREE(compilation.images);
    fb_free_folder_listings(&compilation.listings);
    fb_free_arena(&compilation.arena);
    return findings->problems.errorCount == errorsBefore;
}

bool fb_compile_bank(Source *source, const Bank *bank, Findings *findings)
{
    return fb_compile_bank_with(NULL, source, bank, findings);
}

bool fb_compile_file(Source *source, const FB_AnimationFile *file, Findings *findings)
{
    Loader loader = loader_for(source, findings);
    Bank *bank = fb_load_bank(&loader, file);
    bool ok = bank && fb_compile_bank(source, bank, findings);
    fb_destroy_bank(bank);
    return ok;
}
