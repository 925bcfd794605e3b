#include "Scene/Levels/loaded_level.h"

#include "Formats/Levels/level_loading.h"
#include "Scene/scene.h"

static void destroy_level(Asset *asset)
{
    LoadedLevel *loaded = (LoadedLevel *)asset;
    fb_free_level(&loaded->level);
    fb_free_level(&loaded->attempt);
    fb_free_names(&loaded->layerKeys);
    for (int i = 0; i < loaded->lent.count; i++)
        fb_free_arena(&loaded->lent.items[i]);
    ARRAY_FREE(loaded->lent);
    fb_free_arena(&loaded->arena);
    SDL_free(loaded->problem);
    SDL_free(loaded);
}

static const AssetType LEVEL_TYPE = { .name = "level", .Destroy = destroy_level };

const FB_CharacterClass *fb_class_of_level_object(const FB_LevelDef *def, const FB_LevelObject *object)
{
    for (int i = 0; *object->type && i < def->classCount; i++)
        if (fb_same_level_name(def->classes[i]->name, object->type))
            return def->classes[i];
    return NULL;
}

static bool is_other_type(const FB_LevelDef *def, const char *type)
{
    for (const char *const *other = def->otherTypes; other && *other; other++)
        if (fb_same_level_name(*other, type))
            return true;
    return false;
}

static void warn_of_type(const FB_LevelDef *def, const FB_LevelObject *object, Problems *problems)
{
    Suggestion suggestion = { .typed = object->type };
    for (int i = 0; i < def->classCount; i++)
        fb_offer_name(&suggestion, def->classes[i]->name);
    fb_add_problem(problems, SEVERITY_WARNING, def->file, NULL,
                   "object %s, at %g, %g, has the type \"%s\", which is not among the classes or otherTypes%s",
                   object->id, object->position.x, object->position.y, object->type, fb_suggestion_hint(&suggestion));
}

static void warn_of_unknown_types(const FB_LevelDef *def, const Level *level, Problems *problems)
{
    Names warned = { 0 };
    for (int i = 0; i < level->layers.count; i++) {
        const LevelLayer *layer = &level->layers.items[i];
        for (int index = layer->firstObject; index < layer->firstObject + layer->objectCount; index++) {
            const FB_LevelObject *object = &level->facts.objects[index];
            if (!*object->type || fb_class_of_level_object(def, object) || is_other_type(def, object->type) ||
                fb_find_name(&warned, object->type) ||
                fb_is_object_solid(fb_solid_rules(def), layer, object, &(FB_SolidDef){ 0 }))
                continue;
            fb_add_name(&warned, object->type);
            warn_of_type(def, object, problems);
        }
    }
    fb_free_names(&warned);
}

/* One definition may serve all of a game's levels, so this is no error. */
static void warn_unless_layer(const FB_LevelDef *def, const Level *level, const char *name, Problems *problems)
{
    Suggestion suggestion = { .typed = name };
    for (int i = 0; name && i < level->layers.count; i++) {
        if (fb_is_layer_named(&level->layers.items[i], name))
            return;
        fb_offer_name(&suggestion, level->layers.items[i].name);
    }
    if (name)
        fb_add_problem(problems, SEVERITY_WARNING, def->file, NULL, "there is no layer \"%s\"%s", name,
                       fb_suggestion_hint(&suggestion));
}

/* The topmost that has Characters, or else objects. What lies above it covers them. */
static int find_stage_layer(const Level *level, const bool *isCharacter)
{
    int stage = level->layers.count;
    for (int i = level->layers.count - 1; i >= 0; i--) {
        const LevelLayer *layer = &level->layers.items[i];
        if (layer->kind == LAYER_OBJECTS && stage == level->layers.count)
            stage = i;
        for (int index = 0; index < layer->objectCount; index++)
            if (isCharacter[layer->firstObject + index])
                return i;
    }
    return stage;
}

static bool is_in_foreground(const FB_LevelDef *def, const LevelLayer *layer)
{
    for (const char *const *name = def->foreground; *name; name++)
        if (fb_is_layer_named(layer, *name))
            return true;
    return false;
}

static bool arrange_layers(LoadedLevel *loaded, Level *level, const bool *isCharacter)
{
    int stage = find_stage_layer(level, isCharacter);
    for (int i = 0; i < level->layers.count; i++) {
        LevelLayer *layer = &level->layers.items[i];
        bool covers = loaded->def.foreground ? is_in_foreground(&loaded->def, layer) : i > stage;
        double renderLayer = FB_GetPropertyNumber(layer->properties, "renderLayer", covers);
        layer->renderLayer = (int)SDL_clamp(renderLayer, INT16_MIN, INT16_MAX);
        if (!fb_check_layer(layer->renderLayer))
            return FAIL_IN("the renderLayer of \"%s\"", layer->path);
        if (!fb_has_cells(layer))
            continue;
        layer->key = fb_add_name(&loaded->layerKeys, layer->path);
        for (int below = 0; below < i; below++)
            if (level->layers.items[below].key == layer->key)
                layer->key = 0;
    }
    return true;
}

/* Returns which objects are Characters. NULL if it fails. */
static bool *fit_to_game(LoadedLevel *loaded, Level *level, Problems *problems)
{
    const FB_LevelDef *def = &loaded->def;
    bool *isCharacter = ARENA_NEW(&level->arena, bool, level->facts.objectCount + 1);
    for (int i = 0; isCharacter && i < level->facts.objectCount; i++)
        isCharacter[i] = fb_class_of_level_object(def, &level->facts.objects[i]) != NULL;
    if (!isCharacter || !fb_apply_solid_rules(level, fb_solid_rules(def), isCharacter) ||
        !arrange_layers(loaded, level, isCharacter)) {
        fb_report_failure(problems, def->file, NULL);
        return NULL;
    }
    warn_of_unknown_types(def, level, problems);
    for (int i = 0; i < def->solidCount; i++)
        warn_unless_layer(def, level, def->solids[i].levelLayer, problems);
    for (const char *const *name = def->foreground; name && *name; name++)
        warn_unless_layer(def, level, *name, problems);
    return isCharacter;
}

/* Into `attempt`, and from there into place if all is well. */
static bool read_latest(LoadedLevel *loaded, ImageStore *store)
{
    Problems problems = { 0 };
    ProblemsMark mark = fb_mark_problems(&problems);
    Level *attempt = &loaded->attempt;
    fb_free_level(attempt);
    bool *isCharacter = NULL;
    if (fb_read_level(attempt, store, loaded->def.file, loaded->def.level, &problems))
        isCharacter = fit_to_game(loaded, attempt, &problems);
    (void)ARRAY_RESERVE(loaded->lent, loaded->lent.count + 1);
    fb_blame_memory(&problems, mark, loaded->def.file);
    bool ok = fb_has_no_errors(&problems);
    if (ok)
        fb_log_warnings(&problems);
    fb_free_problems(&problems);
    if (!ok)
        return false;

    loaded->lent.items[loaded->lent.count++] = loaded->level.lent;
    loaded->level.lent = (Arena){ 0 };
    fb_free_level(&loaded->level);
    loaded->level = *attempt;
    *attempt = (Level){ 0 };
    loaded->isCharacter = isCharacter;
    loaded->revision++;
    return true;
}

static bool check_def(const FB_LevelDef *def)
{
    if (!def || !def->file)
        return FAIL("a level needs a file");
    if (!fb_check_array("classes", (const void *)def->classes, def->classCount) ||
        !fb_check_solid_rules(fb_solid_rules(def)))
        return FAIL_IN("level %s", def->file);
    for (int i = 0; i < def->classCount; i++)
        if (!def->classes[i] || !def->classes[i]->name)
            return FAIL("level %s: classes[%d] needs a name, for objects to have as their type", def->file, i);
    return true;
}

static FB_LevelDef copy_def(Arena *arena, const FB_LevelDef *def, const char *path)
{
    FB_SolidDef *solids = ARENA_COPY(arena, def->solids, def->solidCount);
    for (int i = 0; solids && i < def->solidCount; i++) {
        solids[i].levelLayer = fb_arena_string(arena, solids[i].levelLayer);
        solids[i].type = fb_arena_string(arena, solids[i].type);
    }
    return (FB_LevelDef){ .file = fb_arena_string(arena, path),
                          .level = fb_arena_string(arena, def->level),
                          .classes = ARENA_COPY(arena, def->classes, def->classCount),
                          .classCount = def->classCount,
                          .otherTypes = fb_arena_list(arena, def->otherTypes),
                          .solids = solids,
                          .solidCount = def->solidCount,
                          .foreground = fb_arena_list(arena, def->foreground) };
}

LoadedLevel *fb_load_level(ImageStore *store, const FB_LevelDef *def)
{
    char *path = check_def(def) ? fb_find_file(&store->files, def->file, NULL) : NULL;
    LoadedLevel *loaded = path ? NEW(LoadedLevel) : NULL;
    if (loaded)
        loaded->def = copy_def(&loaded->arena, def, path);
    SDL_free(path);
    if (!loaded)
        return NULL;
    if (loaded->arena.failed || !read_latest(loaded, store)) {
        destroy_level(&loaded->asset);
        return NULL;
    }
    return fb_add_asset(&store->registry, &loaded->asset, &LEVEL_TYPE, 0) ? loaded : NULL;
}

/* A lack of memory is no problem of the files, which still count as changed, and are tried again. */
static void reload_level(LoadedLevel *loaded, ImageStore *store)
{
    SDL_free(loaded->problem);
    loaded->problem = NULL;
    MemoryMark mark = fb_mark_memory();
    if (!read_latest(loaded, store) && fb_check_memory(mark))
        loaded->problem = fb_copy_string(FB_GetError());
}

const char *fb_reload_levels(ImageStore *store)
{
    const char *problem = NULL;
    LoadedLevel *loaded = NULL;
    for (int cursor = 0; (loaded = (LoadedLevel *)fb_next_asset(&store->registry, &LEVEL_TYPE, &cursor));) {
        if (loaded->asset.uses && fb_has_level_changed(loaded->problem ? &loaded->attempt : &loaded->level))
            reload_level(loaded, store);
        if (!problem && loaded->asset.uses)
            problem = loaded->problem;
    }
    return problem;
}
