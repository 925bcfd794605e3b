#include "Animation/Set/clip_compiler.h"

#include "Animation/Set/definitions.h"
#include "Animation/Set/facing.h"

#include <string.h>

static const double DEFAULT_FPS = 12;

static bool hold_image(CompiledSet *compiled, Image *image)
{
    if (fb_id_map_get(&compiled->heldImages, (uintptr_t)image))
        return true;
    if (!ARRAY_PUSH(compiled->images, image))
        return false;
    fb_retain_image(image);
    return fb_id_map_set(&compiled->heldImages, (uintptr_t)image, 1);
}

static void put_socket(Arena *arena, FB_Socket *sockets, int *count, FB_Socket socket)
{
    int at = 0;
    while (at < *count && !fb_same_text(sockets[at].name, socket.name))
        at++;
    sockets[at] = fb_copy_socket(arena, socket);
    *count = SDL_max(*count, at + 1);
}

static const FB_Socket *merge_sockets(Arena *arena, const Recipe *recipe, const LayoutVariant *variant, int *count)
{
    int most = variant->socketCount;
    for (int i = 0; i < recipe->amendments.count; i++)
        most += recipe->amendments.items[i]->socketCount;
    FB_Socket *sockets = ARENA_NEW(arena, FB_Socket, most);

    for (int i = 0; sockets && i < variant->socketCount; i++)
        put_socket(arena, sockets, count, variant->sockets[i]);
    for (int i = 0; sockets && i < recipe->amendments.count; i++)
        for (int j = 0; j < recipe->amendments.items[i]->socketCount; j++)
            put_socket(arena, sockets, count, recipe->amendments.items[i]->sockets[j]);
    return sockets;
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
static bool pack_tallest_first(CompiledSet *compiled, ImageStore *store, const Layout *layout)
{
    const FramePlan **plans = fb_allocate((size_t)layout->frames.count, sizeof *plans);
    if (!plans)
        return false;
    for (int i = 0; i < layout->frames.count; i++)
        plans[i] = &layout->frames.items[i];
    SDL_qsort(plans, (size_t)layout->frames.count, sizeof *plans, compare_tallest_first);

    bool ok = true;
    for (int i = 0; ok && i < layout->frames.count; i++)
        ok = hold_image(compiled, plans[i]->image) && fb_cut_frame(store, plans[i], &(Frame){ 0 });
    SDL_free(plans);
    return ok;
}

static const Frame *compile_frames(CompiledSet *compiled, const Recipe *recipe, const Layout *layout, int variant)
{
    int socketCount = 0;
    const FB_Socket *sockets = merge_sockets(&compiled->arena, recipe, &layout->variants[variant], &socketCount);
    Frame *frames = ARENA_NEW(&compiled->arena, Frame, layout->frameCount);

    for (int i = 0; frames && i < layout->frameCount; i++) {
        FramePlan plan = layout->frames.items[variant * layout->frameCount + i];
        for (int j = 0; j < recipe->amendments.count; j++)
            plan.data.pivot = fb_pivot_over(recipe->amendments.items[j]->pivot, plan.data.pivot);
        frames[i] = (Frame){ .sockets = sockets, .socketCount = socketCount, .number = i };
        if (!fb_check_pivot(plan.data.pivot) || !fb_cut_frame(recipe->source->store, &plan, &frames[i]))
            return NULL;
    }
    return frames;
}

static bool compile_facings(CompiledSet *compiled, const Recipe *recipe, const Layout *layout, Clip *clip)
{
    const Frame *drawn[FACING_COUNT] = { 0 };
    unsigned available = 0;
    for (int i = 0; i < layout->variantCount; i++) {
        FB_Facing facing = layout->variants[i].facing;
        drawn[facing] = compile_frames(compiled, recipe, layout, i);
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

static void append_events(CompiledSet *compiled, Clip *clip, const FB_FrameEvent *events, int count)
{
    for (int i = 0; i < count; i++) {
        ClipEvent event = { fb_copy_frame_event(&compiled->arena, events[i]), fb_event_effect(&events[i]) };
        compiled->hasHitboxes |= event.effect == EFFECT_HITBOX;
        clip->events[clip->eventCount++] = event;
    }
}

/* A reload can have shortened the animation since its events and amendments were checked. */
static bool compile_events(CompiledSet *compiled, const Recipe *recipe, Clip *clip)
{
    int count = recipe->data.eventCount;
    if (!fb_check_frame_events(recipe->data.events, count, clip->frameCount))
        return false;
    for (int i = 0; i < recipe->amendments.count; i++) {
        if (!fb_check_amendment(recipe->amendments.items[i], clip->frameCount))
            return false;
        count += recipe->amendments.items[i]->eventCount;
    }
    clip->events = ARENA_NEW(&compiled->arena, ClipEvent, count);
    if (!clip->events)
        return false;
    append_events(compiled, clip, recipe->data.events, recipe->data.eventCount);
    for (int i = 0; i < recipe->amendments.count; i++)
        append_events(compiled, clip, recipe->amendments.items[i]->events, recipe->amendments.items[i]->eventCount);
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

static bool compile_steps(CompiledSet *compiled, const FB_AnimationData *data, const Layout *layout, Clip *clip)
{
    int total = compiled->steps.count + clip->frameCount * (fb_is_pingpong(clip) ? 2 : 1);
    if ((uint32_t)total > STEP_NUMBER)
        return FAIL("the set has too many frames");
    FrameFlags *flags = fb_allocate((size_t)clip->frameCount, sizeof *flags);
    if (!flags || !ARRAY_RESERVE(compiled->steps, total) || !ARRAY_RESERVE(compiled->timings, total)) {
        SDL_free(flags);
        return false;
    }
    flag_frames(clip, flags);

    bool reversed = clip->direction == FB_REVERSE || clip->direction == FB_PINGPONG_REVERSE;
    int startFrame = reversed ? clip->frameCount - 1 : 0;
    clip->firstStep = (uint32_t)compiled->steps.count;
    clip->startStep = fb_step_of(clip, startFrame, reversed);

    for (uint32_t step = clip->firstStep; step < (uint32_t)total; step++) {
        bool endsPass = false;
        uint32_t next = step_after(clip, step, &endsPass);
        int frame = fb_step_frame(clip, step);
        int nextFrame = fb_step_frame(clip, next);
        next |= STEP_ANY | flags[frame].onLeaving | flags[nextFrame].onEntering;
        if (clip->loop ? nextFrame == startFrame : endsPass)
            next |= clip->loop ? STEP_ENDS_CYCLE : STEP_ENDS_PASS;

        StepTiming timing = frame_timing(data, layout->frames.items[frame].data.duration);
        compiled->timings.items[step] = timing;
        compiled->steps.items[step] = (Step){ fb_frame_length(timing.ticks, timing.speed), next };
    }
    compiled->steps.count = compiled->timings.count = total;
    SDL_free(flags);
    return true;
}

Clip *fb_compile_clip(CompiledSet *compiled, const Recipe *recipe)
{
    const FB_AnimationData *data = &recipe->data;
    Layout layout = { 0 };
    Clip *clip = ARENA_NEW(&compiled->arena, Clip, 1);
    bool ok = clip && fb_lay_out(recipe->source, data, &layout);
    if (ok) {
        int defaultPasses = data->direction >= FB_PINGPONG ? 2 : 1;
        *clip = (Clip){ .frameCount = layout.frameCount,
                        .direction = data->direction,
                        .passes = data->repeat ? data->repeat : defaultPasses,
                        .loop = data->loop,
                        .holdLastFrame = data->holdLastFrame };
        ok = compile_events(compiled, recipe, clip) && pack_tallest_first(compiled, recipe->source->store, &layout) &&
             compile_facings(compiled, recipe, &layout, clip) && compile_steps(compiled, data, &layout, clip) &&
             !compiled->arena.failed;
    }
    fb_free_layout(&layout);
    if (!ok)
        fb_prefix_error_with_animation(data);
    return ok ? clip : NULL;
}
