/* Sequences that are made from other animations. The set works out their frames, by the same rules as for code. */
#include "Animation/Set/recipe_layout.h"
#include "Formats/Bank/later_keys.h"
#include "Formats/Compile/compilation.h"

static void read_chosen_frames(BankScope *scope, JsonAt list, FB_AnimationData *faced)
{
    int count = fb_json_length(list);
    if (json_is_array(list.json) && !count)
        fb_json_error(list, "it is empty, and an animation needs a frame");
    int *cells = count ? ARENA_NEW(scope->arena, int, count) : NULL;
    for (int i = 0; cells && i < count && fb_may_go_on(scope->flat); i++)
        if (fb_json_require(fb_json_element(&list, i)))
            cells[i] = fb_json_int(fb_json_element(&list, i), 0, MAX_ANIMATION_FRAMES, 0);
    faced->cells = cells;
    faced->cellCount = cells ? count : 0;
}

bool fb_check_origin(BankScope *scope, const JsonAt *at, bool hasCellsOfSheet)
{
    JsonAt from = fb_json_member(at, "from");
    if (!from.json)
        return false;
    const FlatContents *contents = &scope->flat->contents;
    Suggestion suggestion = { .typed = json_is_string(from.json) ? json_string_value(from.json) : "" };
    bool mayExist = contents->lacksImport || fb_find_flat_sequence(contents, suggestion.typed);
    if (fb_borrows_frames(at->json) && (mayExist || !hasCellsOfSheet))
        return true;
    if (mayExist)
        fb_json_warning(from, "it has no effect beside a spritesheetId or frames: keep one");
    else
        fb_json_warning(from, "it names no animation, and has no effect%s",
                        fb_suggest_from(&contents->names, from.problems, &suggestion));
    return false;
}

void fb_read_borrowed_frames(BankScope *scope, const JsonAt *at, FB_AnimationData *faced)
{
    if (fb_value_of(at->json, "facingRows"))
        fb_json_error(fb_json_member(at, "facingRows"), "the frames are already \"from\" another animation: keep one");
    faced->from = fb_read_name(fb_json_member(at, "from"));
    faced->pivot = fb_read_pivot(fb_json_member(at, "pivot"));
    faced->startFrame = fb_json_int(fb_json_member(at, "startFrame"), 0, MAX_ANIMATION_FRAMES, 0);
    faced->frameCount = fb_json_int(fb_json_member(at, "frameCount"), 1, MAX_ANIMATION_FRAMES, 0);
    read_chosen_frames(scope, fb_json_member(at, "cells"), faced);
}

/* Its own error then says all that there is to mend. */
static bool has_broken_origin(const FlatContents *contents, const FB_AnimationData *animation)
{
    for (int i = 0; i <= animation->variantCount; i++) {
        const char *name = fb_origin_name(animation, i);
        const FlatSequence *origin = fb_find_flat_sequence(contents, name);
        if (name && (origin ? origin->broken : contents->lacksImport))
            return true;
    }
    return false;
}

static bool check_borrower(FlatBank *flat, RecipeBook *book, const FB_AnimationData *animation)
{
    FlatSequence *sequence = fb_find_flat_sequence(&flat->contents, animation->name);
    if (!sequence || !fb_is_made_from_another(animation))
        return true;
    if (!fb_may_go_on(flat) || has_broken_origin(&flat->contents, animation)) {
        sequence->broken = true;
    } else if (!fb_check_borrowing(book, animation, &flat->arena, &sequence->data)) {
        fb_json_error(sequence->at, "%s", FB_GetError());
        sequence->broken = true;
    }
    return !sequence->broken;
}

void fb_check_borrowers(FlatBank *flat, Source *source)
{
    RecipeBook book = { .newest = source };
    bool *kept = ARENA_NEW(&flat->arena, bool, source->animations.count);
    bool keepsAll = true;
    for (int i = 0; kept && i < source->animations.count; i++) {
        kept[i] = check_borrower(flat, &book, &source->animations.items[i]);
        keepsAll &= kept[i];
    }
    if (!keepsAll)
        fb_source_keep_animations(source, kept);
}
