/* The top of a bank: its imports, each compiled in turn as a scope of its own, and handing the result to the source. */
#include "Animation/Set/layout.h"
#include "Core/error.h"
#include "Formats/Bank/bank_paths.h"
#include "Formats/Compile/compilation.h"
#include "Formats/file_source.h"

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

static void read_bank(BankScope *scope);

static void free_unit(BankScope *scope)
{
    fb_free_names(&scope->sheetIds);
    fb_free_names(&scope->imagePaths);
    fb_free_names(&scope->soundPaths);
    fb_free_names(&scope->names);
    ARRAY_FREE(scope->sheets);
    ARRAY_FREE(scope->images);
    ARRAY_FREE(scope->sounds);
    ARRAY_FREE(scope->drafts);
    fb_free_id_map(&scope->repeatedNames);
}

static bool may_import(BankScope *scope, JsonAt at, const char *realPath)
{
    int *importCount = &scope->compilation->importCount;
    int depth = 0;
    for (const BankScope *outer = scope; outer; outer = outer->importer, depth++) {
        if (fb_same_text(outer->realPath, realPath)) {
            fb_json_error(at, "the imports form a cycle: this leads back to %s", outer->bank->path);
            return false;
        }
    }
    return fb_count_toward(scope, at, &depth, 0, MAX_IMPORT_DEPTH, "levels of imports") &&
           fb_count_toward(scope, at, importCount, 1, MAX_IMPORTS, "imports");
}

/* What the importing bank says itself comes later, and so wins. */
static void take_over(BankScope *scope, BankScope *inner, JsonAt at, const char *nameForDefault, int firstUse)
{
    int first = scope->drafts.count;
    if (nameForDefault && inner->drafts.count && !fb_find_name(&inner->names, "default"))
        fb_json_warning(fb_json_member(&at, "name"), "it has no effect: the file names all its animations itself");
    for (int i = 0; i < inner->drafts.count && fb_may_go_on(scope); i++) {
        Draft draft = inner->drafts.items[i];
        bool isDefault = !scope->defaultAnimation && fb_same_text(draft.data.name, inner->defaultAnimation);
        if (nameForDefault && fb_same_text(draft.data.name, "default"))
            draft.data.name = nameForDefault;
        draft.amendable = true;
        fb_add_draft(scope, draft, at);
        if (isDefault && fb_may_go_on(scope))
            scope->defaultAnimation = scope->drafts.items[scope->drafts.count - 1].data.name;
    }
    if (inner->drafts.count && scope->drafts.count == first + inner->drafts.count)
        fb_follow_renames(inner, &scope->drafts.items[first], firstUse);
    scope->lacksImport |= inner->lacksImport;
    if (inner->graph && !scope->graph) {
        scope->graph = inner->graph;
        scope->graphFile = inner->graphFile;
    }
}

static const Bank *load_import(BankScope *scope, const FB_AnimationFile *file)
{
    Compilation *compilation = scope->compilation;
    if (compilation->cache)
        return fb_load_cached_bank(compilation->cache, compilation->source, compilation->loader.problems, file);
    if (!fb_had_memory(scope, ARRAY_RESERVE(compilation->imports, compilation->imports.count + 1)))
        return NULL;
    return compilation->imports.items[compilation->imports.count++] = fb_load_bank(&compilation->loader, file);
}

/* Returns the imported bank's id, if it has one. */
static const char *import_found(BankScope *scope, JsonAt at, const FB_AnimationFile *file, const char *nameForDefault)
{
    Compilation *compilation = scope->compilation;
    BankScope inner = { compilation, scope, .realPath = fb_identify_file(compilation, file->path),
                        .arena = scope->arena };
    inner.bank = may_import(scope, at, inner.realPath) ? load_import(scope, file) : NULL;
    if (!inner.bank) {
        scope->lacksImport = true;
        return NULL;
    }
    int firstUse = compilation->findings->uses.count;
    read_bank(&inner);
    take_over(scope, &inner, at, nameForDefault, firstUse);
    free_unit(&inner);
    return inner.bankId;
}

static void read_import(BankScope *scope, JsonAt at)
{
    bool pathAlone = json_is_string(at.json);
    if (!pathAlone && !fb_open_object(scope, at, IMPORT_KEYS))
        return;
    JsonAt path = pathAlone ? at : fb_json_member(&at, "path");
    JsonAt name = fb_json_member(&at, "name");
    const char *text = fb_read_name(path);
    char *found = text ? fb_find_from_bank(scope, text) : NULL;
    if (text && !found) {
        fb_json_error(path, "%s", FB_GetError());
        fb_watch_for_missing(scope, text);
    }

    FB_AnimationFile file = { .path = found, .layers = fb_read_names(scope, fb_json_member(&at, "layers")) };
    file.frameSize = fb_read_size(fb_json_member(&at, "frameSize"));
    if (found)
        import_found(scope, at, &file, name.json ? fb_read_name(name) : NULL);
    scope->lacksImport |= !found;
    SDL_free(found);
}

/* A graph's bank may come from elsewhere instead: from code, or from another file of the set. */
static void import_bank_of_graph(BankScope *scope, const JsonAt *root)
{
    for (const char *const *key = fb_graph_bank_keys; *key; key++) {
        JsonAt at = fb_json_member(root, *key);
        const char *path = fb_json_text(at, "");
        if (!*path)
            continue;
        char *found = fb_find_from_bank(scope, path);
        if (!found) {
            fb_json_warning(at, "%s", FB_GetError());
            fb_watch_for_missing(scope, path);
        }
        const char *bankId = found ? import_found(scope, at, &(FB_AnimationFile){ .path = found }, NULL) : NULL;
        scope->bankId = scope->bankId ? scope->bankId : bankId;
        SDL_free(found);
        return;
    }
}

static void read_default_animation(BankScope *scope, JsonAt at)
{
    const char *name = fb_json_text(at, "");
    Suggestion suggestion = { .typed = name };
    if (*name)
        scope->defaultAnimation = name;
    if (*name && !fb_find_name(&scope->names, name) && !scope->lacksImport && fb_may_go_on(scope))
        fb_json_error(at, "there is no animation \"%s\"%s", name,
                      fb_suggest_from(&scope->names, at.problems, &suggestion));
}

static void read_bank(BankScope *scope)
{
    JsonAt root = fb_json_root(scope->bank->json, scope->bank->path, scope->compilation->loader.problems);
    if (!fb_open_object(scope, root, BANK_KEYS))
        return;
    const char *bankId = fb_json_text(fb_json_member(&root, "bankId"), "");
    scope->bankId = *bankId ? bankId : NULL;

    JsonAt imports = fb_json_member(&root, "imports");
    int importCount = fb_json_length(imports);
    fb_count_image_pixels(scope, &root);
    if (fb_may_go_on(scope))
        import_bank_of_graph(scope, &root);
    for (int i = 0; i < importCount && fb_may_go_on(scope); i++)
        read_import(scope, fb_json_element(&imports, i));

    fb_read_sheets(scope, fb_json_member(&root, "spritesheets"));
    fb_read_sequences(scope, &root);
    read_default_animation(scope, fb_json_member(&root, "defaultAnimation"));

    JsonAt graph = fb_json_member(&root, "graph");
    JsonAt states = fb_json_member(&root, "states");
    if (graph.json && states.json)
        fb_json_error(states, "the bank also has a \"graph\": move these states into it");
    if (graph.json || states.json)
        fb_read_graph(scope, graph.json ? graph : root);
    else if (!scope->drafts.count && !fb_error_count(scope))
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
static void report_refusal(const BankScope *scope, const Draft *draft, const FB_AnimationData *data)
{
    char reason[ERROR_CAPACITY];
    SDL_strlcpy(reason, FB_GetError(), sizeof reason);
    fb_set_error("%s", "");
    fb_prefix_error_with_animation(data);
    size_t length = SDL_strlen(FB_GetError());
    bool isNamed = draft->place && SDL_strstr(draft->place, "animation \"") == draft->place;
    fb_set_error("%s", reason + (isNamed && SDL_strncmp(reason, FB_GetError(), length) == 0 ? length : 0));
    fb_report_failure(scope->compilation->loader.problems, draft->file, draft->place);
}

static bool add_to_source(const BankScope *scope, const Draft *draft)
{
    FB_AnimationData data = draft->data;
    FB_AnimationData variants[FACING_COUNT] = { 0 };
    for (int i = 0; i < draft->facingCount; i++)
        set_pictures(i ? &variants[i - 1] : &data, &draft->facings[i]);
    data.variantCount = draft->facingCount - 1;
    data.variants = data.variantCount ? variants : NULL;
    data.isDefault = fb_same_text(data.name, scope->defaultAnimation);
    bool ok = fb_source_add_animation(scope->compilation->source, &data);
    if (!ok)
        report_refusal(scope, draft, &data);
    return ok;
}

static void fill_source(BankScope *scope)
{
    Compilation *compilation = scope->compilation;
    Source *source = compilation->source;
    Problems *problems = compilation->loader.problems;
    for (int i = 0; i < scope->drafts.count && fb_may_go_on(scope); i++) {
        const Draft *draft = &scope->drafts.items[i];
        fb_had_memory(scope, fb_add_name(&compilation->findings->animations, draft->data.name));
        if (!draft->broken && !add_to_source(scope, draft))
            compilation->stopped = true;
    }
    if (scope->graph && fb_may_go_on(scope) && !fb_source_set_graph(source, scope->graph))
        fb_report_failure(problems, scope->graphFile, NULL);
    source->bankId = fb_arena_string(&source->arena, scope->bankId);
    fb_had_memory(scope, !source->arena.failed);
}

bool fb_compile_bank_with(ImportCache *cache, Source *source, const Bank *bank, Findings *findings)
{
    ProblemsMark before = fb_mark_problems(&findings->problems);
    int errorsBefore = before.errorCount;
    Compilation compilation = { source,
                                findings,
                                fb_loader_for(source, &findings->problems),
                                cache,
                                .parsed = json_array(),
                                .errorsBefore = errorsBefore };
    BankScope scope = { &compilation, .bank = bank, .realPath = fb_identify_file(&compilation, bank->path),
                        .arena = &compilation.arena };
    read_bank(&scope);
    fill_source(&scope);
    fb_decode_waiting_images(&compilation);
    if (compilation.arena.failed)
        fb_set_memory_error();
    fb_blame_memory(&findings->problems, before, bank->path);

    free_unit(&scope);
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
    Loader loader = fb_loader_for(source, &findings->problems);
    Bank *bank = fb_load_bank(&loader, file);
    bool ok = bank && fb_compile_bank(source, bank, findings);
    fb_destroy_bank(bank);
    return ok;
}
