/* animation_set.h, state_graph.h and bank.h. */
#include "definitions.h"

#include <jansson.h>

static const FB_AnimationSetDef *any_set_def(bool ofEngine)
{
    FB_AnimationSetDef def = { .name = SOMETIMES(2, any_name()) };
    if (one_in(2))
        def.file = one_in(6) ? any_animation_file() : ANY_TEXT("hero.json");
    if (def.file ? one_in(6) : !one_in(12))
        def.CreateAnimations = on_create_animations;
    FILL(FB_ColorSwap, def.colorSwaps, def.colorSwapCount, one_in(6), any_color_swap());
    if (!ofEngine || time_for_bad_value()) {
        def.assetRoot = any_asset_root();
        def.assetReader = any_asset_reader();
    }
    return OR_NULL(COPY(FB_AnimationSetDef, def));
}

ROW(4, FB_CreateAnimationSet)
{
    return has_room_for(SET) ? done(join_cast(SET, FB_CreateAnimationSet(any_set_def(false)), NULL)) : SKIPPED;
}

ROW(3, FB_LoadAnimationSet)
{
    if (!has_room_for(SET))
        return SKIPPED;
    FB_Engine *engine = any_engine();
    return done(join_cast(SET, FB_LoadAnimationSet(engine, any_set_def(true)), engine));
}

/* It leaves the cast at its first release, since the walk does not count its loads. */
ROW(2, FB_UnloadAnimationSet)
{
    FB_AnimationSet *set = any_set();
    if (!FB_UnloadAnimationSet(any_engine(), set))
        return done(false);
    leave_cast(SET, set);
    return done(true);
}

ROW(4, FB_FindAnimationSet)
{
    FB_Engine *engine = any_engine();
    return done(join_cast(SET, FB_FindAnimationSet(engine, ANY_TEXT("hero", "ann", "Fighter", "Rival")), engine));
}

/* An engine's set, or one that is still being made, is not the caller's to destroy, and must stay usable. */
ROW(4, FB_DestroyAnimationSet)
{
    const Member *member = OR_NULL(any_member(SET));
    if (member && member->lastUsed == outer_call_number())
        return SKIPPED; /* a definition that is still being read may name it */
    FB_AnimationSet *set = member ? member->pointer : NULL;
    if (member && !member->owner && !member->unfinished)
        leave_cast(SET, set);
    FB_DestroyAnimationSet(set);
    return answered(set != NULL);
}

static FB_AnimationData any_new_animation(void)
{
    return any_animation_data(PICK(const char *, USUAL_ANIMATIONS, "spin", "hop", "wave"));
}

ROW(3, FB_AddAnimations)
{
    const FB_AnimationData *animations = NULL;
    int count = 0;
    FILL(FB_AnimationData, animations, count, below(3), any_new_animation());
    return done(FB_AddAnimations(any_set(), animations, count));
}

static const FB_AnimationFile *any_file_def(void)
{
    FB_AnimationFile file = { .path = any_animation_file(), .layers = SOMETIMES(8, any_list(any_name)) };
    if (one_in(4))
        file.frameSize = (SDL_Point){ any_int(8, 8), any_int(8, 8) };
    if (one_in(6))
        file.cut = (FB_Cut)any_int(FB_CUT_GRID, FB_CUT_NONE);
    if (one_in(6))
        file.colorKey = one_in(2) ? FB_COLOR_KEY_CORNER : (uint32_t)any_int(0, 0xFFFFFF);
    file.joinFacings = one_in(6);
    return OR_NULL(COPY(FB_AnimationFile, file));
}

COMMAND(10, FB_AddAnimation, any_set(), OR_NULL(COPY(FB_AnimationData, any_new_animation())));
COMMAND(4, FB_AddAnimationFile, any_set(), any_file_def());
COMMAND(8, FB_AmendAnimation, any_set(), OR_NULL(COPY(FB_AnimationAmendment, any_amendment())));
COMMAND(4, FB_SetStateGraph, any_set(), OR_NULL(COPY(FB_StateGraphDef, any_graph())));
COMMAND(15, FB_ReloadAnimationSet, any_set());
COMMAND(4, FB_CheckAnimationSet, any_set());
COMMAND(4, FB_GetAnimationId, any_set(), any_animation());
QUESTION(4, FB_GetAnimationIdName, any_set(), (FB_AnimationId)any_int(1, 6));

ROW(3, FB_LoadBank)
{
    return has_room_for(BANK) ? done(join_cast(BANK, FB_LoadBank(any_animation_file()), NULL)) : SKIPPED;
}

ROW(2, FB_DestroyBank)
{
    FB_Bank *bank = any_pointer(BANK);
    leave_cast(BANK, bank);
    FB_DestroyBank(bank);
    return returned();
}

/* A tool may change the document in any way before it saves it. */
ROW(3, FB_GetBankJson)
{
    json_t *document = FB_GetBankJson(any_pointer(BANK));
    if (document && one_in(2))
        json_object_set_new(document, PICK(const char *, "metadata", "spritesheets", "sequences", "imports", "graph"),
                            json_loads(PICK(const char *, "null", "7", "[[], null, {\"path\": 3, \"frames\": [1]}]",
                                            "{\"path\": \"\"}", "[\"saved.json\"]"),
                                       JSON_DECODE_ANY, NULL));
    return done(document != NULL);
}

ROW(2, FB_SaveBank)
{
    const char *path = any_path_to_write(one_in(4) ? "Frames/saved.json" : "saved.json");
    bool ok = FB_SaveBank(any_pointer(BANK), path);
    if (ok)
        stamp_file(path);
    return done(ok);
}
