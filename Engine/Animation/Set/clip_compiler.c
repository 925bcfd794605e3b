#include "Animation/Set/clip_compiler.h"

#include "Animation/Set/amendments.h"
#include "Animation/Set/definitions.h"
#include "Animation/Set/facing.h"

#include <string.h>

static const double DEFAULT_FPS = 12;

static const FB_AnimationAmendment *amendment_of(const Recipe *recipe, int index)
{
    return recipe->amendments.items[index]->amendment;
}

FB_AnimationData fb_amended_rules(const Recipe *recipe)
{
    FB_AnimationData data = *recipe->definition;
    for (int i = 0; i < recipe->amendments.count; i++)
        fb_amend_rules(&data, amendment_of(recipe, i));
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

static const FB_Socket *compile_sockets(Arena *arena, const Recipe *recipe, const LayoutVariant *variant, int *count)
{
    const FB_Socket *sockets = variant->sockets;
    *count = variant->socketCount;
    for (int i = 0; i < recipe->amendments.count; i++) {
        const FB_AnimationAmendment *amendment = amendment_of(recipe, i);
        sockets = fb_merge_sockets(arena, sockets, count, amendment->sockets, amendment->socketCount);
    }
    return fb_copy_sockets(arena, sockets, *count);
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

static const Frame *compile_frames(Clip *clip, const Recipe *recipe, const Layout *layout, int variant)
{
    int socketCount = 0;
    const FB_Socket *sockets = compile_sockets(&clip->arena, recipe, &layout->variants[variant], &socketCount);
    Frame *frames = ARENA_NEW(&clip->arena, Frame, layout->frameCount);

    for (int i = 0; frames && i < layout->frameCount; i++) {
        FramePlan plan = layout->frames.items[variant * layout->frameCount + i];
        for (int j = 0; j < recipe->amendments.count; j++)
            plan.data.pivot = fb_pivot_over(amendment_of(recipe, j)->pivot, plan.data.pivot);
        frames[i] = (Frame){ .sockets = sockets, .socketCount = socketCount, .number = i };
        if (!fb_check_pivot(plan.data.pivot) || !fb_cut_frame(recipe->source->store, &plan, &frames[i]))
            return NULL;
    }
    return frames;
}

static bool compile_facings(const Recipe *recipe, const Layout *layout, Clip *clip)
{
    const Frame *drawn[FACING_COUNT] = { 0 };
    unsigned available = 0;
    for (int i = 0; i < layout->variantCount; i++) {
        FB_Facing facing = layout->variants[i].facing;
        drawn[facing] = compile_frames(clip, recipe, layout, i);
        if (!drawn[facing])
            return false;
        available |= 1U << facing;
    }
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        FacingFrames *faced = &clip->facings[facing];
        faced->drawnFacing = fb_nearest_facing(available, (FB_Facing)facing, &faced->mirrored);
        if (!drawn[faced->drawnFacing])
            faced->drawnFacing = layout->variants[0].facing;
        faced->frames = drawn[faced->drawnFacing];
    }
    return true;
}

static void append_events(Clip *clip, const FB_FrameEvent *events, int count)
{
    for (int i = 0; i < count; i++) {
        ClipEvent event = { fb_copy_frame_event(&clip->arena, events[i]), fb_event_effect(&events[i]) };
        clip->hasHitboxes |= event.effect == EFFECT_HITBOX;
        clip->events[clip->eventCount++] = event;
    }
}

/* A reload can have shortened the animation since its events and amendments were checked. */
static bool compile_events(const Recipe *recipe, Clip *clip)
{
    int count = recipe->definition->eventCount;
    if (!fb_check_frame_events(recipe->definition->events, count, clip->frameCount))
        return false;
    for (int i = 0; i < recipe->amendments.count; i++) {
        if (!fb_check_amendment(amendment_of(recipe, i), clip->frameCount))
            return false;
        count += amendment_of(recipe, i)->eventCount;
    }
    clip->events = ARENA_NEW(&clip->arena, ClipEvent, count);
    if (!clip->events)
        return false;
    append_events(clip, recipe->definition->events, recipe->definition->eventCount);
    for (int i = 0; i < recipe->amendments.count; i++)
        append_events(clip, amendment_of(recipe, i)->events, amendment_of(recipe, i)->eventCount);
    return true;
}

typedef struct FrameFlags {
    uint32_t onEntering, onLeaving;
} FrameFlags;

/* A range can only begin or end at its first or last frame, but a hitbox is followed through all of its frames. */
static void flag_frames(const Clip *clip, FrameFlags *frames)
{
    for (int i = 0; i < clip->eventCount; i++) {
        const ClipEvent *event = &clip->events[i];
        uint32_t flags = STEP_HAS_EVENTS | (fb_matters_unheard(event) ? STEP_HAS_EFFECTS : 0);
        int first = event->def.frame;
        int last = first + SDL_max(event->def.frameCount, 1) - 1;
        int stride = event->effect == EFFECT_HITBOX ? 1 : SDL_max(last - first, 1);
        for (int frame = first; frame <= last; frame += stride) {
            frames[frame].onEntering |= flags;
            if (event->def.frameCount || event->effect == EFFECT_HITBOX)
                frames[frame].onLeaving |= flags;
        }
    }
}

static uint32_t step_after(const Clip *clip, uint32_t step, bool *endsPass)
{
    int frame = fb_step_frame(clip, step);
    bool backwards = fb_is_pingpong(clip) ? fb_heads_back(clip, step) : clip->direction == FB_REVERSE;
    int ahead = backwards ? -1 : 1;
    *endsPass = frame == (backwards ? 0 : clip->frameCount - 1);
    if (!*endsPass)
        return fb_step_of(clip, frame + ahead, backwards);

    /* The turning frame was just shown, so a ping-pong's next pass starts one further in. */
    return fb_is_pingpong(clip) ? fb_step_of(clip, frame - ahead, !backwards) : clip->startStep;
}

static StepTiming frame_timing(const FB_AnimationData *data, double ownDuration)
{
    double seconds = ownDuration != 0 ? ownDuration : data->frameDuration;
    if (seconds == 0)
        seconds = 1 / (data->fps != 0 ? data->fps : DEFAULT_FPS);
    return (StepTiming){ fb_whole_ticks(seconds), data->speed != 0 ? data->speed : 1 };
}

static bool compile_steps(StepTable *table, const FB_AnimationData *data, const Layout *layout, Clip *clip)
{
    if (!fb_take_steps(table, fb_step_count(clip), &clip->firstStep))
        return false;
    clip->stepTable = table;
    FrameFlags *flags = fb_allocate((size_t)clip->frameCount, sizeof *flags);
    if (!flags)
        return false;
    flag_frames(clip, flags);

    bool reversed = clip->direction == FB_REVERSE || clip->direction == FB_PINGPONG_REVERSE;
    int startFrame = reversed ? clip->frameCount - 1 : 0;
    clip->startStep = fb_step_of(clip, startFrame, reversed);

    for (uint32_t step = clip->firstStep; step < clip->firstStep + (uint32_t)fb_step_count(clip); step++) {
        bool endsPass = false;
        uint32_t next = step_after(clip, step, &endsPass);
        int frame = fb_step_frame(clip, step);
        int nextFrame = fb_step_frame(clip, next);
        next |= STEP_ANY | flags[frame].onLeaving | flags[nextFrame].onEntering;
        if (clip->loop ? nextFrame == startFrame : endsPass)
            next |= clip->loop ? STEP_ENDS_CYCLE : STEP_ENDS_PASS;

        StepTiming timing = frame_timing(data, layout->frames.items[frame].data.duration);
        table->block->timings[step] = timing;
        table->block->steps[step] = (Step){ fb_frame_length(timing.ticks, timing.speed), next };
    }
    SDL_free(flags);
    return true;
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

static bool fill_clip(Clip *clip, const Recipe *recipe, const Layout *layout, StepTable *steps)
{
    FB_AnimationData data = fb_amended_rules(recipe);
    int defaultPasses = data.direction >= FB_PINGPONG ? 2 : 1;
    clip->frameCount = layout->frameCount;
    clip->direction = data.direction;
    clip->passes = data.repeat ? data.repeat : defaultPasses;
    clip->loop = data.loop;
    clip->holdLastFrame = data.holdLastFrame;

    if (!compile_events(recipe, clip) || !hold_images(clip, layout))
        return false;
    if (!pack_tallest_first(recipe->source->store, layout) || !compile_facings(recipe, layout, clip))
        return false;
    if (!compile_steps(steps, &data, layout, clip))
        return false;
    clip->fingerprint = fingerprint(clip);
    return !clip->arena.failed;
}

Clip *fb_compile_clip(const Recipe *recipe, FB_AnimationId id, const char *name, StepTable *steps)
{
    Clip *clip = NEW(Clip);
    if (!clip)
        return NULL;
    *clip = (Clip){ .id = id, .name = name, .references = 1 };
    if (strlen(name) < sizeof clip->label.text)
        SDL_strlcpy(clip->label.text, name, sizeof clip->label.text);

    Layout layout = { 0 };
    bool ok = fb_lay_out(recipe->source, recipe->definition, &layout);
    if (ok)
        ok = fill_clip(clip, recipe, &layout, steps);
    fb_free_layout(&layout);
    if (ok)
        return clip;
    fb_release_clip(clip);
    fb_prefix_error_with_animation(recipe->definition);
    return NULL;
}
