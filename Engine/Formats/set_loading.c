#include "Formats/set_loading.h"

#include "Formats/file_source.h"

bool FB_AddAnimationFile(FB_AnimationSet *set, const FB_AnimationFile *file)
{
    return set && fb_add_file_to_set(set, file, fb_read_file_source);
}

static bool fill_set(FB_AnimationSet *set, const FB_AnimationSetDef *def)
{
    if (!fb_check_pivot(def->pivot))
        return fb_finish_set_call(set, false);
    set->pivot = def->pivot;
    set->keepSide = def->keepSide;
    if (!def->file && !def->CreateAnimations)
        return true;
    if (def->file && !FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = def->file }))
        return false;
    if (!fb_run_create_animations(set, def->CreateAnimations))
        return false;
    return FB_CheckAnimationSet(set);
}

FB_AnimationSet *fb_build_set(ImageStore *store, const FB_AnimationSetDef *def)
{
    FB_AnimationSet *set = fb_create_set(store, def->name, fb_palette_of_set(def));
    if (set && fill_set(set, def))
        return set;
    fb_release_set(set);
    return NULL;
}

FB_AnimationSet *FB_CreateAnimationSet(const FB_AnimationSetDef *def)
{
    static const FB_AnimationSetDef EMPTY;
    def = def ? def : &EMPTY;
    ImageStore *store = fb_create_image_store(def->assetRoot, def->assetReader);
    FB_AnimationSet *set = store ? fb_build_set(store, def) : NULL;
    fb_release_image_store(store);
    return set;
}
