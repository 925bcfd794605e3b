#include "Scene/loaded_sets.h"

#include "Formats/set_loading.h"

bool fb_is_set_in_use(const FB_AnimationSet *set)
{
    return set->references > 1;
}

static bool is_in_use(const Asset *asset)
{
    return fb_is_set_in_use(((const LoadedSet *)asset)->set);
}

static void destroy_loaded_set(Asset *asset)
{
    LoadedSet *loaded = (LoadedSet *)asset;
    Library *library = loaded->library;
    for (int i = library->sets.count - 1; i >= 0; i--)
        if (library->sets.items[i] == loaded)
            ARRAY_REMOVE(library->sets, i);
    fb_release_set(loaded->set);
    SDL_free(loaded);
}

static const AssetType SET_TYPE = { .name = "set", .Destroy = destroy_loaded_set, .IsBusy = is_in_use };

static bool is_released(const LoadedSet *loaded)
{
    return !loaded->asset.gameLoads;
}

bool fb_keep_set(Library *library, FB_AnimationSet *set, const FB_AnimationSetDef *def)
{
    LoadedSet *loaded = ARRAY_RESERVE(library->sets, library->sets.count + 1) ? NEW(LoadedSet) : NULL;
    if (!loaded) {
        fb_release_set(set);
        return false;
    }
    *loaded = (LoadedSet){ .library = library, .set = set, .ofClass = !def };
    if (def)
        loaded->def = (FB_AnimationSetDef){ .name = fb_arena_string(&set->arena, def->name),
                                            .file = fb_arena_string(&set->arena, def->file),
                                            .CreateAnimations = def->CreateAnimations };
    if (set->arena.failed) {
        destroy_loaded_set(&loaded->asset);
        return false;
    }
    if (!fb_add_asset(&library->images->registry, &loaded->asset, &SET_TYPE, 0))
        return false;
    library->sets.items[library->sets.count++] = loaded;
    set->ownedByEngine = true;
    fb_hold_for_game(&loaded->asset);
    return true;
}

static bool are_same_pivots(FB_Pivot a, FB_Pivot b)
{
    return a.anchor == b.anchor && a.offset.x == b.offset.x && a.offset.y == b.offset.y;
}

static bool was_loaded_from(const LoadedSet *loaded, const FB_AnimationSetDef *def)
{
    /* An empty definition says nothing that two sets could share. */
    return !loaded->ofClass && (def->name || def->file || def->CreateAnimations) &&
           fb_same_text(loaded->def.name, def->name) && fb_same_text(loaded->def.file, def->file) &&
           loaded->def.CreateAnimations == def->CreateAnimations && are_same_pivots(loaded->set->pivot, def->pivot) &&
           loaded->set->keepSide == def->keepSide && fb_same_palette(loaded->set->palette, fb_palette_of_set(def));
}

FB_AnimationSet *FB_LoadAnimationSet(FB_Engine *engine, const FB_AnimationSetDef *def)
{
    static const FB_AnimationSetDef EMPTY;
    def = def ? def : &EMPTY;
    World *world = fb_world_of(engine);
    if (!world || !fb_check_palette(fb_palette_of_set(def)))
        return NULL;
    if (def->assetRoot || def->assetReader.Open) {
        fb_set_error("an engine's set uses the engine's assetRoot and assetReader: leave the set's own unset");
        return NULL;
    }
    for (int i = 0; i < world->library.sets.count; i++) {
        LoadedSet *loaded = world->library.sets.items[i];
        if (was_loaded_from(loaded, def)) {
            fb_hold_for_game(&loaded->asset);
            return loaded->set;
        }
    }

    world->callbackDepth++;
    FB_AnimationSet *set = fb_build_set(world->library.images, def);
    world->callbackDepth--;
    if (set && fb_keep_set(&world->library, set, def))
        return set;

    /* A definition's `.animationSet` takes NULL for none, so this failure could pass unseen. */
    fb_complain(world);
    return NULL;
}

static bool release_set(Library *library, FB_AnimationSet *set)
{
    for (int i = 0; i < library->sets.count; i++) {
        LoadedSet *loaded = library->sets.items[i];
        if (loaded->set != set)
            continue;
        if (loaded->ofClass)
            return FAIL("it is a Character class's, and gives back its images once the scenes that used it are gone");
        if (fb_release_for_game(&loaded->asset))
            return true;
    }
    return FAIL("this engine did not load it, or it has been released as often as loaded");
}

bool FB_UnloadAnimationSet(FB_Engine *engine, FB_AnimationSet *set)
{
    World *world = fb_world_of(engine);
    if (!world || !set)
        return false;
    if (release_set(&world->library, set))
        return true;
    fb_prefix_error("cannot release the set");
    return fb_complain(world);
}

static bool holds_bank(const FB_AnimationSet *set, const char *bankId)
{
    for (int i = 0; i < set->sources.count; i++)
        if (fb_same_text(set->sources.items[i]->bankId, bankId))
            return true;
    return false;
}

/* Not one that the game has released, since that could go from under the caller. */
static FB_AnimationSet *find_set(const Library *library, const char *name)
{
    FB_AnimationSet *byBank = NULL;
    for (int i = 0; i < library->sets.count; i++) {
        FB_AnimationSet *set = library->sets.items[i]->set;
        if (is_released(library->sets.items[i]))
            continue;
        if (fb_same_text(set->name, name))
            return set;
        if (!byBank && holds_bank(set, name))
            byBank = set;
    }
    return byBank;
}

FB_AnimationSet *FB_FindAnimationSet(FB_Engine *engine, const char *name)
{
    const World *world = fb_world_of(engine);
    if (!world)
        return NULL;
    FB_AnimationSet *set = name ? find_set(&world->library, name) : NULL;
    if (set)
        return set;

    Suggestion suggestion = { .typed = name ? name : "" };
    for (int i = 0; i < world->library.sets.count; i++)
        if (!is_released(world->library.sets.items[i]))
            fb_offer_name(&suggestion, world->library.sets.items[i]->set->name);
    fb_set_error("no animation set or bank \"%s\" has been loaded%s", suggestion.typed,
                 fb_suggestion_hint(&suggestion));
    return NULL;
}
