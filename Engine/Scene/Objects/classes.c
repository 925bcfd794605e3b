#include "Scene/Objects/classes.h"

#include "Animation/Set/set.h"
#include "Scene/loaded_sets.h"

void fb_inherit_callbacks(Callbacks *callbacks, const Callbacks *from)
{
    callbacks->Update = callbacks->Update ? callbacks->Update : from->Update;
    callbacks->OnAnimationEvent = callbacks->OnAnimationEvent ? callbacks->OnAnimationEvent : from->OnAnimationEvent;
    callbacks->OnCollisionEnter = callbacks->OnCollisionEnter ? callbacks->OnCollisionEnter : from->OnCollisionEnter;
    callbacks->OnCollisionExit = callbacks->OnCollisionExit ? callbacks->OnCollisionExit : from->OnCollisionExit;
    callbacks->OnHitDealt = callbacks->OnHitDealt ? callbacks->OnHitDealt : from->OnHitDealt;
    callbacks->OnHitTaken = callbacks->OnHitTaken ? callbacks->OnHitTaken : from->OnHitTaken;
    callbacks->OnClash = callbacks->OnClash ? callbacks->OnClash : from->OnClash;
}

const char *fb_class_name(const FB_CharacterClass *def)
{
    return def && def->name ? def->name : "Character";
}

static bool is_own_ancestor(const FB_CharacterClass *def)
{
    for (const FB_CharacterClass *fast = def; fast && fast->parent;) {
        def = def->parent;
        fast = fast->parent->parent;
        if (def == fast)
            return true;
    }
    return false;
}

static ClassInfo inherit(const FB_CharacterClass *def, const ClassInfo *parent)
{
    static const ClassInfo ROOT;
    const ClassInfo *from = parent ? parent : &ROOT;
    size_t offset = (from->totalDataSize + MAX_ALIGNMENT - 1) / MAX_ALIGNMENT * MAX_ALIGNMENT;
    ClassInfo info = { .def = def,
                       .parent = parent,
                       .name = fb_class_name(def),
                       .dataOffset = offset,
                       .totalDataSize = def->dataSize ? offset + def->dataSize : from->totalDataSize,
                       .callbacks = { def->Update, def->OnAnimationEvent, def->OnCollisionEnter, def->OnCollisionExit,
                                      def->OnHitDealt, def->OnHitTaken, def->OnClash },
                       .defaultSprite = def->defaultSprite.file ? def->defaultSprite : from->defaultSprite,
                       .collision = def->collision ? *def->collision : from->collision };
    info.palette =
        def->colorSwaps ? (Palette){ .swaps = def->colorSwaps, .count = def->colorSwapCount } : from->palette;
    info.palette.colorKey = def->colorKey ? def->colorKey : from->palette.colorKey;
    info.pivot = fb_pivot_over(def->pivot, from->pivot);
    info.keepSide = def->keepSide || from->keepSide;
    fb_inherit_callbacks(&info.callbacks, &from->callbacks);
    return info;
}

static ClassInfo *describe_class(Library *library, const FB_CharacterClass *def)
{
    uint32_t number = fb_id_map_get(&library->classNumbers, (uintptr_t)def);
    if (number)
        return library->classes.items[number - 1];
    if (is_own_ancestor(def) || def->dataSize > SDL_MAX_SINT32) {
        fb_set_error("%s: %s", fb_class_name(def),
                     is_own_ancestor(def) ? "its parents go round in a circle" : "its dataSize is over 2 GiB");
        return NULL;
    }
    const ClassInfo *parent = def->parent ? describe_class(library, def->parent) : NULL;
    ClassInfo *info = parent || !def->parent ? NEW(ClassInfo) : NULL;
    if (!info || !ARRAY_RESERVE(library->classes, library->classes.count + 1) ||
        !fb_id_map_set(&library->classNumbers, (uintptr_t)def, (uint32_t)library->classes.count + 1)) {
        SDL_free(info);
        return NULL;
    }
    *info = inherit(def, parent);
    library->classes.items[library->classes.count++] = info;
    return info;
}

static bool create_animations(FB_AnimationSet *set, const ClassInfo *info)
{
    const FB_CharacterClass *def = info->def;
    if (info->parent && !create_animations(set, info->parent))
        return false;
    if (def->animationFile && !FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = def->animationFile }))
        return false;
    return fb_run_create_animations(set, def->CreateAnimations);
}

static bool load_default_sprite(Library *library, ClassInfo *info)
{
    if (!fb_check_pivot(info->pivot))
        return FAIL_IN("%s", info->name);
    FB_SpriteData sprite = info->defaultSprite;
    sprite.pivot = fb_pivot_over(sprite.pivot, info->pivot);
    if (!sprite.colorSwaps) {
        sprite.colorSwaps = info->palette.swaps;
        sprite.colorSwapCount = info->palette.count;
    }
    if (!sprite.colorKey)
        sprite.colorKey = info->palette.colorKey;
    if (!sprite.file || info->still)
        return true;
    info->still = fb_retain_still(fb_load_still(library->images, &sprite));
    return info->still || FAIL_IN("%s", info->name);
}

/* The set itself stays, with its ids and amendments. */
static void unload_class(Asset *asset)
{
    ClassInfo *info = (ClassInfo *)asset;
    fb_release_still(info->still);
    info->still = NULL;
    if (info->animations)
        fb_unload_set(info->animations);
}

static bool is_played(const Asset *asset)
{
    const ClassInfo *info = (const ClassInfo *)asset;
    return info->animations && fb_is_set_in_use(info->animations);
}

static const AssetType CLASS_TYPE = { .name = "class", .Destroy = unload_class, .IsBusy = is_played };

static bool register_class(Library *library, ClassInfo *info)
{
    return info->asset.registry || fb_add_asset(&library->images->registry, &info->asset, &CLASS_TYPE, 0);
}

static bool make_set(Library *library, ClassInfo *info)
{
    if (info->loading)
        return FAIL("%s: it cannot be created from its own CreateAnimations", info->name);
    info->loading = true;
    FB_AnimationSet *set = fb_create_set(library->images, info->def->name, info->palette);
    if (set) {
        set->pivot = info->pivot;
        set->keepSide = info->keepSide;
    }
    bool ok = set && create_animations(set, info) && FB_CheckAnimationSet(set);
    info->loading = false;
    if (!ok) {
        fb_release_set(set);
        return false;
    }
    if (!fb_keep_set(library, set, NULL))
        return false;
    info->animations = set;
    return true;
}

static bool claim_class(SceneAssets *assets, ClassInfo *info)
{
    Library *library = assets->library;
    if (!register_class(library, info) || !fb_claim_asset(assets, &info->asset) || !load_default_sprite(library, info))
        return false;
    if (!info->animations)
        return make_set(library, info);
    return !info->animations->unloaded || FB_CheckAnimationSet(info->animations);
}

const ClassInfo *fb_load_class(SceneAssets *assets, const FB_CharacterClass *def)
{
    ClassInfo *info = describe_class(assets->library, def);
    if (!info || info->latestScene == assets)
        return info;
    if (!claim_class(assets, info))
        return NULL;
    info->latestScene = assets;
    return info;
}

void fb_review_classes(Library *library)
{
    for (int i = 0; i < library->classes.count; i++) {
        ClassInfo *info = library->classes.items[i];
        info->latestScene = NULL;

        /* Something other than the class's own Characters may have played its set since it was unloaded. */
        if (info->animations && !info->animations->unloaded)
            register_class(library, info);
    }
}

void fb_free_classes(Library *library)
{
    /* Their sets go with the rest of the registry, in no particular order. */
    for (int i = 0; i < library->classes.count; i++)
        library->classes.items[i]->animations = NULL;
    fb_empty_registry(&library->images->registry);
    for (int i = 0; i < library->classes.count; i++)
        SDL_free(library->classes.items[i]);
    ARRAY_FREE(library->classes);
    fb_free_id_map(&library->classNumbers);
}
