#include "Animation/Set/clip_compiler.h"

#include "Animation/Set/amendments.h"
#include "Animation/Set/clip_steps.h"
#include "Animation/Set/definitions.h"
#include "Animation/Set/set.h"

#include <string.h>

FB_AnimationData fb_amended_rules(const Recipe *recipe)
{
    FB_AnimationData data = *recipe->definition;
    for (int i = 0; i < recipe->amendments.count; i++)
        fb_amend_rules(&data, recipe->amendments.items[i]->amendment);
    return data;
}

static bool hold_images(Clip *clip, const Layout *layout)
{
    for (int i = 0; i < layout->frames.count; i++) {
        Image *image = layout->frames.items[i].image;
        if (i > 0 && image == layout->frames.items[i - 1].image)
            continue;
        if (!ARRAY_PUSH(clip->images, image))
            return false;
        fb_retain_image(image);
    }
    return true;
}

static int upright_height(const FramePlan *plan)
{
    return plan->data.rotated ? plan->data.srcRect.w : plan->data.srcRect.h;
}

static int compare_tallest_first(const void *left, const void *right)
{
    const FramePlan *a = *(const FramePlan *const *)left;
    const FramePlan *b = *(const FramePlan *const *)right;
    int taller = upright_height(b) - upright_height(a);
    return taller ? taller : (a > b) - (a < b);
}

/* In playing order, frames that keep growing, as an explosion's do, would each open a new row of the atlas. */
static bool pack_tallest_first(ImageStore *store, const Layout *layout)
{
    const FramePlan **plans = fb_allocate((size_t)layout->frames.count, sizeof *plans);
    if (!plans)
        return false;
    for (int i = 0; i < layout->frames.count; i++)
        plans[i] = &layout->frames.items[i];
    SDL_qsort(plans, (size_t)layout->frames.count, sizeof *plans, compare_tallest_first);

    bool ok = true;
    for (int i = 0; ok && i < layout->frames.count; i++)
        ok = fb_cut_frame(store, plans[i], &(Frame){ 0 });
    SDL_free(plans);
    return ok;
}

static const Frame *compile_frames(FB_AnimationSet *set, const Layout *layout, int variant, Clip *clip)
{
    int socketCount = layout->variants[variant].socketCount;
    const FB_Socket *sockets = fb_copy_sockets(&clip->arena, layout->variants[variant].sockets, socketCount);
    Frame *frames = ARENA_NEW(&clip->arena, Frame, layout->frameCount);

    for (int i = 0; frames && i < layout->frameCount; i++) {
        FramePlan plan = layout->frames.items[variant * layout->frameCount + i];
        plan.data.pivot = fb_pivot_over(plan.data.pivot, set->pivot);
        frames[i] = (Frame){ .sockets = sockets, .socketCount = socketCount, .number = i };
        if (!fb_check_pivot(plan.data.pivot) || !fb_cut_frame(set->store, &plan, &frames[i]))
            return NULL;
    }
    return frames;
}

static bool compile_facings(FB_AnimationSet *set, const Layout *layout, bool keepSide, Clip *clip)
{
    const Frame *drawn[FACING_COUNT] = { 0 };
    FB_Facing first = layout->variants[0].facing;
    if (keepSide && first == FB_FACING_NONE && layout->variantCount == 1)
        first = FB_FACING_RIGHT;
    unsigned available = 0;
    for (int i = 0; i < layout->variantCount; i++) {
        FB_Facing facing = i ? layout->variants[i].facing : first;
        drawn[facing] = compile_frames(set, layout, i, clip);
        if (!drawn[facing])
            return false;
        available |= 1U << facing;
    }
    for (int facing = 0; facing < PLAYER_FACING_COUNT; facing++) {
        FB_Facing wanted = keepSide ? fb_facing_with_side(available, facing) : fb_plain_facing(facing);
        FacingFrames *faced = &clip->facings[facing];
        faced->drawnFacing = fb_nearest_facing(available, wanted, &faced->mirrored);
        if (!drawn[faced->drawnFacing])
            faced->drawnFacing = first;
        faced->frames = drawn[faced->drawnFacing];
    }
    clip->motionFacing = first;
    return true;
}

static bool compile_marks(const Layout *layout, Clip *clip)
{
    clip->events = ARENA_NEW(&clip->arena, ClipEvent, layout->events.count);
    FB_FrameEvent *hurtboxes = ARENA_NEW(&clip->arena, FB_FrameEvent, layout->hurtboxCount);
    if (!clip->events || !hurtboxes)
        return false;
    for (int i = 0; i < layout->events.count; i++) {
        const FB_FrameEvent *def = &layout->events.items[i];
        clip->events[i] = (ClipEvent){ fb_copy_frame_event(&clip->arena, *def), fb_event_effect(def) };
        clip->hasHitboxes |= clip->events[i].effect == EFFECT_HITBOX;
    }
    for (int i = 0; i < layout->hurtboxCount; i++)
        hurtboxes[i] =
            fb_copy_frame_event(&clip->arena, fb_hurtbox_as_range(&layout->hurtboxes[i], layout->frameCount));
    clip->eventCount = layout->events.count;
    clip->ownEventCount = layout->ownEventCount;
    clip->hurtboxes = hurtboxes;
    clip->hurtboxCount = layout->hurtboxCount;
    clip->motion = ARENA_COPY(&clip->arena, layout->motion, layout->frameCount);
    return !clip->arena.failed;
}

/* Saved states hold these, so the way to work one out cannot change. */
static uint64_t fingerprint(const Clip *clip)
{
    const Step *steps = &clip->stepTable->block->steps[clip->firstStep];
    uint64_t hash = fb_hash_bytes(clip->name, strlen(clip->name));
    for (int i = 0; i < clip->frameCount; i++)
        hash = hash * 31 + fb_mix_key(hash + (uint64_t)steps[i].length);
    return hash;
}

static float reach_of(SDL_FRect box)
{
    return fmaxf(fmaxf(fabsf(box.x), fabsf(box.x + box.w)), fmaxf(fabsf(box.y), fabsf(box.y + box.h)));
}

static float measure_hurtbox_reach(const Clip *clip)
{
    float reach = 0;
    for (const FB_FrameEvent *hurtbox = clip->hurtboxes; hurtbox < clip->hurtboxes + clip->hurtboxCount; hurtbox++) {
        reach = fmaxf(reach, reach_of(hurtbox->box));
        for (int facing = 0; facing < PLAYER_FACING_COUNT; facing++) {
            const Frame *frames = clip->facings[facing].frames + hurtbox->frame;
            for (int i = 0; i < hurtbox->frameBoxCount; i++)
                reach = fmaxf(reach, reach_of(fb_box_from_pivot(&frames[i], hurtbox->frameBoxes[i])));
        }
    }
    return reach;
}

static bool fill_clip(FB_AnimationSet *set, const Recipe *recipe, const Layout *layout, Clip *clip)
{
    FB_AnimationData data = fb_amended_rules(recipe);
    clip->frameCount = layout->frameCount;
    clip->direction = data.direction;
    clip->loop = data.loop;
    clip->holdLastFrame = data.holdLastFrame;

    if (!compile_marks(layout, clip) || !hold_images(clip, layout))
        return false;
    if (!pack_tallest_first(set->store, layout) || !compile_facings(set, layout, data.keepSide || set->keepSide, clip))
        return false;
    if (!fb_compile_steps(&set->steps, &data, layout, clip))
        return false;
    clip->hurtboxReach = measure_hurtbox_reach(clip);
    clip->fingerprint = fingerprint(clip);
    return !clip->arena.failed;
}

Clip *fb_compile_clip(FB_AnimationSet *set, RecipeBook *book, FB_AnimationId id)
{
    const Recipe *recipe = fb_recipe(book->recipes, id);
    const char *name = fb_name_text(&set->names, id);
    Clip *clip = NEW(Clip);
    if (!clip)
        return NULL;
    *clip = (Clip){ .id = id, .name = name, .references = 1 };
    if (strlen(name) < sizeof clip->label.text)
        SDL_strlcpy(clip->label.text, name, sizeof clip->label.text);

    Layout layout = { 0 };
    bool ok = fb_lay_out_recipe(book, recipe, &layout);
    if (ok)
        ok = fill_clip(set, recipe, &layout, clip);
    fb_free_layout(&layout);
    if (ok)
        return clip;
    fb_release_clip(clip);
    fb_prefix_error_with_animation(recipe->definition);
    return NULL;
}
