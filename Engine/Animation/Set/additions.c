/* The calls that add to a set. Each makes a source, and leaves compiling until the set is next played or checked. */
#include "Animation/Set/amendments.h"
#include "Animation/Set/clip_compiler.h"
#include "Animation/Set/recipe_layout.h"
#include "Animation/Set/route_building.h"
#include "Animation/Set/set.h"

/* An empty source, placed and ranked after all of the set's. */
static Source *create_next_source(FB_AnimationSet *set)
{
    if (!fb_load_set_again(set))
        return NULL;
    Source *source = fb_create_source(set->store, set->palette);
    if (!source)
        return NULL;
    source->position = set->sources.count;
    source->rank = ++set->lastRank;
    return source;
}

/* Takes the source, which is only added if it was filled well. It replaces any that has its position. */
static bool add_source(FB_AnimationSet *set, Source *source, bool filled)
{
    if (!filled || !ARRAY_RESERVE(set->sources, source->position + 1) ||
        !fb_gather_source(&set->recipes, &set->names, source)) {
        fb_destroy_source(source);
        return fb_finish_set_call(set, false);
    }
    if (source->position < set->sources.count)
        fb_destroy_source(set->sources.items[source->position]);
    else
        set->sources.count++;
    set->sources.items[source->position] = source;

    set->changed = true;
    if (set->compiled)
        set->compiled->outdated = true;
    return true;
}

static bool check_name_is_new(const FB_AnimationSet *set, Names *seen, const FB_AnimationData *animation)
{
    if (!fb_find_name(seen, animation->name) &&
        !fb_id_map_get(&set->addedInCode, fb_find_name(&set->names, animation->name)))
        return fb_add_name(seen, animation->name) != 0;
    fb_set_error("the name is a duplicate: the set has an animation of that name already");
    fb_prefix_error_with_animation(animation);
    return false;
}

/* Now and not when the set compiles, since a name that was added in code cannot be added again to mend it. */
static bool check_borrowed_frames(FB_AnimationSet *set, Source *source)
{
    RecipeBook book = { .recipes = &set->recipes, .names = &set->names, .newest = source };
    for (int i = 0; i < source->animations.count; i++) {
        const FB_AnimationData *animation = &source->animations.items[i];
        if (!fb_check_borrowing(&book, animation, NULL, NULL)) {
            fb_prefix_error_with_animation(animation);
            return false;
        }
    }
    return true;
}

static bool fill_with_animations(FB_AnimationSet *set, Source *source, const FB_AnimationData *animations, int count)
{
    if (count != 0 && !fb_check_array("the array of animations", animations, count))
        return false;
    for (int i = 0; i < count; i++)
        if (!fb_source_add_animation(source, &animations[i]))
            return false;
    Names seen = { 0 };
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = check_name_is_new(set, &seen, &animations[i]);
    fb_free_names(&seen);
    return ok && check_borrowed_frames(set, source);
}

bool FB_AddAnimations(FB_AnimationSet *set, const FB_AnimationData *animations, int count)
{
    if (!set)
        return false;
    Source *source = create_next_source(set);
    if (!source)
        return fb_finish_set_call(set, false);
    if (!add_source(set, source, fill_with_animations(set, source, animations, count)))
        return false;
    for (int i = 0; i < count; i++)
        if (!fb_id_map_set(&set->addedInCode, fb_find_name(&set->names, animations[i].name), 1))
            return fb_finish_set_call(set, false);
    return true;
}

bool FB_AddAnimation(FB_AnimationSet *set, const FB_AnimationData *animation)
{
    return FB_AddAnimations(set, animation, 1);
}

static bool check_amendment_fits(FB_AnimationSet *set, const Recipe *recipe, const FB_AnimationAmendment *amendment)
{
    Layout layout = { 0 };
    RecipeBook book = { .recipes = &set->recipes, .names = &set->names };
    bool laidOut =
        fb_lay_out_recipe(&book, &(Recipe){ .source = recipe->source, .definition = recipe->definition }, &layout);
    fb_free_layout(&layout);
    if (!laidOut || !fb_check_amendment(amendment, layout.frameCount))
        return false;
    FB_AnimationData amended = fb_amended_rules(recipe);
    fb_amend_rules(&amended, amendment);
    return fb_check_route(&amended, layout.frameCount) || FAIL_IN("the amendment of \"%s\"", amendment->name);
}

/* A file that was added after it could come to replace the animation, and so end that amendment but not the next. */
static const Source *amendment_to_merge_with(const FB_AnimationSet *set, const Recipe *recipe)
{
    if (!recipe->amendments.count)
        return NULL;
    const Source *last = recipe->amendments.items[recipe->amendments.count - 1];
    return last->position >= set->endOfFiles ? last : NULL;
}

/* It is merged into the one before, so that amending again and again takes no more memory or time. */
static bool fill_with_amendment(FB_AnimationSet *set, Source *source, const FB_AnimationAmendment *amendment)
{
    FB_AnimationId id = fb_require_animation(set, amendment ? amendment->name : NULL);
    if (!id || !amendment)
        return false;
    const Recipe *recipe = fb_recipe(&set->recipes, id);
    if (!check_amendment_fits(set, recipe, amendment))
        return false;
    const Source *earlier = amendment_to_merge_with(set, recipe);
    if (!earlier)
        return fb_source_set_amendment(source, amendment);

    source->position = earlier->position;
    if (!amendment->makeDefault)
        source->rank = earlier->rank;
    Arena arena = { 0 };
    FB_AnimationAmendment merged = fb_merge_amendments(&arena, *earlier->amendment, amendment);
    bool ok = !arena.failed;
    if (ok)
        ok = fb_source_set_amendment(source, &merged);
    fb_free_arena(&arena);
    return ok;
}

bool FB_AmendAnimation(FB_AnimationSet *set, const FB_AnimationAmendment *amendment)
{
    if (!set)
        return false;
    Source *source = create_next_source(set);
    if (!source)
        return fb_finish_set_call(set, false);
    return add_source(set, source, fill_with_amendment(set, source, amendment));
}

bool FB_SetStateGraph(FB_AnimationSet *set, const FB_StateGraphDef *graph)
{
    if (!set)
        return false;
    Source *source = create_next_source(set);
    if (!source)
        return fb_finish_set_call(set, false);

    /* The graph that code gave before can never come back, as a file's can. */
    const Source *current = set->recipes.graphSource;
    if (current && !current->Read)
        source->position = current->position;
    return add_source(set, source, fb_source_set_graph(source, graph ? graph : &(FB_StateGraphDef){ 0 }));
}

static bool fill_from_file(FB_AnimationSet *set, Source *source, const FB_AnimationFile *file, SourceReader *Read)
{
    if (!fb_source_set_file(source, file, Read) || !Read(source))
        return false;
    if (set->name || !source->bankId)
        return true;
    set->name = fb_arena_string(&set->arena, source->bankId);
    return set->name != NULL;
}

bool fb_add_file_to_set(FB_AnimationSet *set, const FB_AnimationFile *file, SourceReader *Read)
{
    if (!file || !file->path)
        return fb_finish_set_call(set, FAIL("an animation file needs a path"));
    Source *source = create_next_source(set);
    if (!source)
        return fb_finish_set_call(set, false);
    if (!add_source(set, source, fill_from_file(set, source, file, Read)))
        return false;
    set->endOfFiles = set->sources.count;
    return true;
}
