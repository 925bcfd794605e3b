#include "Scene/loaded_sets.h"

#include "Formats/set_loading.h"

bool fb_keep_set(Library *library, FB_AnimationSet *set, const FB_AnimationSetDef *def)
{
    LoadedSet loaded = { .set = set, .ofClass = !def };
    if (def)
        loaded.def = (FB_AnimationSetDef){ .name = fb_arena_string(&set->arena, def->name),
                                           .file = fb_arena_string(&set->arena, def->file),
                                           .CreateAnimations = def->CreateAnimations };
    set->ownedByEngine = !set->arena.failed && ARRAY_PUSH(library->sets, loaded);
    return set->ownedByEngine;
}

void fb_free_loaded_sets(Library *library)
{
    for (int i = 0; i < library->sets.count; i++)
        fb_release_set(library->sets.items[i].set);
    ARRAY_FREE(library->sets);
}

static bool was_loaded_from(const LoadedSet *loaded, const FB_AnimationSetDef *def)
{
    /* An empty definition says nothing that two sets could share. */
    return !loaded->ofClass && (def->name || def->file || def->CreateAnimations) &&
           fb_same_text(loaded->def.name, def->name) && fb_same_text(loaded->def.file, def->file) &&
           loaded->def.CreateAnimations == def->CreateAnimations &&
           fb_same_palette(loaded->set->palette, (Palette){ def->colorSwaps, def->colorSwapCount });
}

FB_AnimationSet *FB_LoadAnimationSet(FB_Engine *engine, const FB_AnimationSetDef *def)
{
    static const FB_AnimationSetDef EMPTY;
    def = def ? def : &EMPTY;
    World *world = fb_world_of(engine);
    if (!world || !fb_check_palette((Palette){ def->colorSwaps, def->colorSwapCount }))
        return NULL;
    if (def->assetRoot || def->assetReader.Open) {
        fb_set_error("an engine's set uses the engine's assetRoot and assetReader: leave the set's own unset");
        return NULL;
    }
    for (int i = 0; i < world->library.sets.count; i++)
        if (was_loaded_from(&world->library.sets.items[i], def))
            return world->library.sets.items[i].set;

    world->callbackDepth++;
    FB_AnimationSet *set = fb_build_set(world->library.images, def);
    world->callbackDepth--;
    if (set && fb_keep_set(&world->library, set, def))
        return set;

    /* A definition's `.animationSet` takes NULL for none, so this failure could pass unseen. */
    fb_complain(world);
    fb_release_set(set);
    return NULL;
}

static bool holds_bank(const FB_AnimationSet *set, const char *bankId)
{
    for (int i = 0; i < set->sources.count; i++)
        if (fb_same_text(set->sources.items[i]->bankId, bankId))
            return true;
    return false;
}

FB_AnimationSet *FB_FindAnimationSet(FB_Engine *engine, const char *name)
{
    const World *world = fb_world_of(engine);
    if (!world)
        return NULL;
    for (int i = 0; name && i < world->library.sets.count; i++)
        if (fb_same_text(world->library.sets.items[i].set->name, name))
            return world->library.sets.items[i].set;
    for (int i = 0; name && i < world->library.sets.count; i++)
        if (holds_bank(world->library.sets.items[i].set, name))
            return world->library.sets.items[i].set;

    Suggestion suggestion = { .typed = name ? name : "" };
    for (int i = 0; i < world->library.sets.count; i++)
        fb_offer_name(&suggestion, world->library.sets.items[i].set->name);
    fb_set_error("no animation set or bank \"%s\" has been loaded%s", suggestion.typed,
                 fb_suggestion_hint(&suggestion));
    return NULL;
}
