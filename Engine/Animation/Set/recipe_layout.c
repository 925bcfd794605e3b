#include "Animation/Set/recipe_layout.h"

#include "Animation/Set/amendments.h"
#include "Animation/Set/definitions.h"
#include "Animation/Set/kept_layouts.h"
#include "Core/error.h"

#include <string.h>

enum { MAX_ORIGINS = 100, MAX_FRAMES_CONSULTED = 4 * MAX_SOURCE_FRAMES };

static const double DEFAULT_FPS = 12;

/* The animations that are being laid out, each for the sake of the one before. */
typedef struct Chain {
    const char *name;
    const struct Chain *before;
    int *originCount;
} Chain;

static bool lay_out(RecipeBook *book, const Recipe *recipe, const Chain *chain, Layout *layout);

static bool find_recipe(const RecipeBook *book, const char *name, Recipe *recipe)
{
    const FB_AnimationData *newest = book->newest ? fb_find_in_source(book->newest, name) : NULL;
    if (newest) {
        *recipe = (Recipe){ .source = book->newest, .definition = newest };
        return true;
    }
    const Recipe *known = book->recipes ? fb_recipe(book->recipes, fb_find_name(book->names, name)) : NULL;
    if (known)
        *recipe = *known;
    return known != NULL;
}

static bool report_missing(const RecipeBook *book, const Chain *chain, const char *name)
{
    Suggestion suggestion = { .typed = name };
    for (int i = 0; book->newest && i < book->newest->animations.count; i++)
        if (strcmp(book->newest->animations.items[i].name, chain->name) != 0)
            fb_offer_name(&suggestion, book->newest->animations.items[i].name);
    for (int id = 1; book->recipes && id < book->recipes->byId.count; id++)
        if (fb_recipe(book->recipes, (FB_AnimationId)id))
            fb_offer_name(&suggestion, fb_name_text(book->names, (FB_AnimationId)id));
    return FAIL("it is made from \"%s\", which does not exist%s", name, fb_suggestion_hint(&suggestion));
}

static bool lay_out_origin(RecipeBook *book, const Chain *chain, const char *name, Layout *origin)
{
    if (strcmp(name, chain->name) == 0)
        return FAIL("it is made from itself");
    for (const Chain *link = chain->before; link; link = link->before)
        if (strcmp(name, link->name) == 0)
            return FAIL("it is made from \"%s\", so each is made from itself", name);
    if (++*chain->originCount > MAX_ORIGINS)
        return FAIL("it passes the limit of %d animations that one can be made from, directly or not", MAX_ORIGINS);

    Recipe recipe;
    if (!find_recipe(book, name, &recipe))
        return report_missing(book, chain, name);
    if (!lay_out(book, &recipe, &(Chain){ name, chain, chain->originCount }, origin)) {
        /* A chain that is too long would fill the error with its names. */
        if (*chain->originCount <= MAX_ORIGINS)
            fb_prefix_error("from \"%s\"", name);
        return false;
    }
    book->framesConsulted += origin->frames.count;
    return book->framesConsulted <= MAX_FRAMES_CONSULTED ||
           FAIL("the animations that others are made from pass the limit of %d frames", MAX_FRAMES_CONSULTED);
}

static bool lay_out_frames(RecipeBook *book, const Recipe *recipe, const Chain *chain, Layout *layout)
{
    const FB_AnimationData *animation = recipe->definition;
    if (!fb_is_made_from_another(animation))
        return fb_recall_layout(recipe->source, animation, layout);

    /* What is taken from them points into them. */
    layout->origins = ARENA_NEW(&layout->arena, Layout, 1 + animation->variantCount);
    if (!layout->origins)
        return false;
    layout->originCount = 1 + animation->variantCount;
    for (int i = 0; i < layout->originCount; i++) {
        const char *name = fb_origin_name(animation, i);
        if (name && !lay_out_origin(book, chain, name, &layout->origins[i]))
            return false;
    }
    return fb_lay_out(recipe->source, animation, layout);
}

static void time_frames(const FB_AnimationData *animation, Layout *layout)
{
    double usual = animation->frameDuration;
    if (usual == 0)
        usual = 1 / (animation->fps != 0 ? animation->fps : DEFAULT_FPS);
    for (int i = 0; i < layout->frameCount; i++) {
        double *duration = &layout->frames.items[i].data.duration;
        if (animation->frameDurations && animation->frameDurations[i] != 0)
            *duration = animation->frameDurations[i];
        else if (*duration == 0)
            *duration = usual;
    }
}

static bool put_hurtboxes(Layout *layout, const FB_Hurtbox *hurtboxes, int count)
{
    layout->hurtboxes = fb_merge_hurtboxes(&layout->arena, layout->hurtboxes, &layout->hurtboxCount, hurtboxes, count);
    return !layout->arena.failed;
}

/* Before those that it has taken from another. */
static bool put_events(Layout *layout, const FB_FrameEvent *events, int count)
{
    EventList *list = &layout->events;
    if (!count)
        return true;
    if (!ARRAY_RESERVE(*list, list->count + count))
        return false;
    FB_FrameEvent *place = list->items + layout->ownEventCount;
    memmove(place + count, place, (size_t)(list->count - layout->ownEventCount) * sizeof *place);
    memcpy(place, events, (size_t)count * sizeof *place);
    list->count += count;
    layout->ownEventCount += count;
    return true;
}

static bool amend_layout(Layout *layout, const FB_AnimationAmendment *amendment)
{
    if (!fb_check_amendment(amendment, layout->frameCount))
        return false;
    for (int i = 0; i < layout->frames.count; i++)
        layout->frames.items[i].data.pivot = fb_pivot_over(amendment->pivot, layout->frames.items[i].data.pivot);
    for (LayoutVariant *variant = layout->variants; variant < layout->variants + layout->variantCount; variant++)
        variant->sockets = fb_merge_sockets(&layout->arena, variant->sockets, &variant->socketCount, amendment->sockets,
                                            amendment->socketCount);
    if (amendment->motion)
        layout->motion = amendment->motion;
    if (!put_hurtboxes(layout, amendment->hurtboxes, amendment->hurtboxCount))
        return false;
    return put_events(layout, amendment->events, amendment->eventCount) && !layout->arena.failed;
}

/* A reload can have changed the number of frames since the definition and its amendments were checked. */
static bool lay_out(RecipeBook *book, const Recipe *recipe, const Chain *chain, Layout *layout)
{
    const FB_AnimationData *animation = recipe->definition;
    if (!lay_out_frames(book, recipe, chain, layout) || !fb_check_fits_frames(animation, layout->frameCount))
        return false;
    time_frames(animation, layout);
    if (animation->motion)
        layout->motion = animation->motion;
    if (!put_hurtboxes(layout, animation->hurtboxes, animation->hurtboxCount) ||
        !put_events(layout, animation->events, animation->eventCount))
        return false;
    for (int i = 0; i < recipe->amendments.count; i++)
        if (!amend_layout(layout, recipe->amendments.items[i]->amendment))
            return false;
    return true;
}

bool fb_lay_out_recipe(RecipeBook *book, const Recipe *recipe, Layout *layout)
{
    int originCount = 0;
    if (!lay_out(book, recipe, &(Chain){ .name = recipe->definition->name, .originCount = &originCount }, layout))
        return false;
    book->framesBorrowed += originCount ? layout->frames.count : 0;
    return book->framesBorrowed <= MAX_SOURCE_FRAMES ||
           FAIL("the animations that are made from others pass the limit of %d frames", MAX_SOURCE_FRAMES);
}

static FB_AnimationData spell_out(FB_AnimationData animation, const Layout *layout, Arena *arena)
{
    FB_FrameData *frames = ARENA_NEW(arena, FB_FrameData, layout->frameCount);
    for (int i = 0; frames && i < layout->frameCount; i++)
        frames[i] = layout->frames.items[i].data;
    animation.frames = frames;
    animation.frameCount = frames ? layout->frameCount : 0;
    animation.facing = layout->variants[0].facing;
    animation.sockets = layout->variants[0].sockets;
    animation.socketCount = layout->variants[0].socketCount;
    animation.hurtboxes = layout->hurtboxes;
    animation.hurtboxCount = layout->hurtboxCount;
    animation.motion = layout->motion;
    animation.motionCount = layout->motion ? layout->frameCount : 0;
    animation.events = layout->events.items;
    animation.eventCount = layout->events.count;

    FB_AnimationData facings[FACING_COUNT] = { 0 };
    for (int i = 1; i < layout->variantCount; i++)
        facings[i - 1].facing = layout->variants[i].facing;
    if (!animation.variants && layout->variantCount > 1) {
        animation.variants = facings;
        animation.variantCount = layout->variantCount - 1;
    }
    return fb_copy_animation(arena, animation);
}

bool fb_check_borrowing(RecipeBook *book, const FB_AnimationData *animation, Arena *arena, FB_AnimationData *whole)
{
    if (!fb_is_made_from_another(animation))
        return true;
    Layout layout = { 0 };
    bool ok = fb_lay_out_recipe(book, &(Recipe){ .source = book->newest, .definition = animation }, &layout);
    if (ok && whole) {
        *whole = spell_out(*animation, &layout, arena);
        ok = !arena->failed;
    }
    fb_free_layout(&layout);
    return ok;
}
