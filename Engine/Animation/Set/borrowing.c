#include "Animation/Set/borrowing.h"

#include "Animation/Set/amendments.h"
#include "Animation/Set/facing.h"
#include "Animation/Set/frame_events.h"
#include "Core/error.h"

/* For each new frame, its number in the origin. */
typedef struct FrameChoice {
    const int *numbers;
    int count;
} FrameChoice;

int fb_variant_to_borrow(const Layout *origin, FB_Facing facing)
{
    for (int i = 0; i < origin->variantCount; i++)
        if (origin->variants[i].facing == facing)
            return i;
    return 0;
}

static bool check_choice_is_plain(const FB_AnimationData *animation)
{
    if (animation->sheet || animation->files || animation->frames)
        return FAIL("it is made from \"%s\", so it cannot also have a sheet, files or frames", animation->from);
    if (animation->srcRect.w || animation->srcRect.h || animation->columns || animation->rows || animation->facingRows)
        return FAIL("it is made from \"%s\", so it has no sheet to cut into cells or rows", animation->from);
    return fb_check_cell_choice(animation);
}

static bool choose_frames(const FB_AnimationData *animation, int total, Arena *arena, FrameChoice *choice)
{
    if (!check_choice_is_plain(animation))
        return false;
    int count = fb_count_chosen_cells(animation, total);
    if (!fb_check_frame_count(count))
        return false;
    int *numbers = ARENA_NEW(arena, int, count);
    if (!numbers)
        return false;
    for (int i = 0; i < count; i++) {
        numbers[i] = fb_chosen_cell(animation, i);
        if (numbers[i] < 0 || numbers[i] >= total)
            return FAIL("it takes frame %d of \"%s\", which has frames 0 to %d", numbers[i], animation->from,
                        total - 1);
    }
    *choice = (FrameChoice){ numbers, count };
    return true;
}

static bool borrow_pictures(const Borrowing *borrowing, FrameChoice choice, FB_Pivot pivot, Layout *layout)
{
    const Layout *origin = borrowing->origin;
    for (int i = 0; i < choice.count; i++) {
        FramePlan plan = origin->frames.items[borrowing->variant * origin->frameCount + choice.numbers[i]];
        plan.data.pivot = fb_pivot_over(pivot, plan.data.pivot);
        plan.data.duration = borrowing->keepsTiming ? origin->frames.items[choice.numbers[i]].data.duration : 0;
        if (!ARRAY_PUSH(layout->frames, plan))
            return false;
    }
    return true;
}

static bool borrow_sockets(const LayoutVariant *drawn, FrameChoice choice, Arena *arena, LayoutVariant *variant)
{
    FB_Socket *sockets = ARENA_NEW(arena, FB_Socket, drawn->socketCount);
    for (int i = 0; sockets && i < drawn->socketCount; i++) {
        const FB_Socket *socket = &drawn->sockets[i];
        int count = socket->pointCount == 1 ? 1 : choice.count;
        SDL_FPoint *points = ARENA_NEW(arena, SDL_FPoint, count);
        for (int frame = 0; points && frame < count; frame++)
            points[frame] = socket->points[SDL_min(choice.numbers[frame], socket->pointCount - 1)];
        sockets[i] = (FB_Socket){ socket->name, points, count };
    }
    variant->sockets = drawn->socketCount ? sockets : NULL;
    variant->socketCount = drawn->socketCount;
    return !arena->failed;
}

static bool borrow_motion(const Borrowing *borrowing, FrameChoice choice, Layout *layout)
{
    const Layout *origin = borrowing->origin;
    if (!origin->motion)
        return true;
    SDL_FPoint *motion = ARENA_NEW(&layout->arena, SDL_FPoint, choice.count);
    for (int i = 0; motion && i < choice.count; i++)
        motion[i] = fb_turn_motion(origin->motion[choice.numbers[i]], origin->variants[0].facing,
                                   origin->variants[borrowing->variant].facing);
    layout->motion = motion;
    return motion != NULL;
}

/* The same event on `count` of the new frames, from `first` on. */
static FB_FrameEvent move_event(FB_FrameEvent event, FrameChoice choice, int first, int count, Arena *arena)
{
    SDL_FRect *boxes = event.frameBoxes ? ARENA_NEW(arena, SDL_FRect, count) : NULL;
    for (int i = 0; boxes && i < count; i++)
        boxes[i] = event.frameBoxes[choice.numbers[first + i] - event.frame];
    event.frameBoxes = boxes;
    event.frameBoxCount = boxes ? count : 0;
    event.frame = first;
    event.frameCount = event.frameCount ? count : 0;
    return event;
}

/* A point goes with each use of its frame, and a range with each unbroken run of its frames. */
static bool borrow_event(FB_FrameEvent event, FrameChoice choice, Arena *arena, EventList *list)
{
    for (int first = 0, end = 1; first < choice.count; first = end++) {
        if (!fb_event_covers(&event, choice.numbers[first]))
            continue;
        while (event.frameCount && end < choice.count && fb_event_covers(&event, choice.numbers[end]))
            end++;
        if (list->count == MAX_ANIMATION_FRAMES)
            return FAIL("it takes more than the limit of %d events or hurtboxes", MAX_ANIMATION_FRAMES);
        if (!ARRAY_PUSH(*list, move_event(event, choice, first, end - first, arena)))
            return false;
    }
    return !arena->failed;
}

/* A box belongs to the picture that it was drawn for, whatever facing that is now taken as. */
static bool borrow_box(const Borrowing *borrowing, FB_FrameEvent box, FrameChoice choice, Arena *arena, EventList *list)
{
    if (borrowing->takesAll)
        return borrow_event(box, choice, arena, list);
    FB_Facing drawn = borrowing->origin->variants[borrowing->variant].facing;
    if (!fb_is_box_for_facing(&box, drawn, borrowing->facing))
        return true;
    box.facing = borrowing->facing;
    return borrow_event(box, choice, arena, list);
}

static bool add_hurtboxes(Layout *layout, const EventList *ranges)
{
    FB_Hurtbox *all = ARENA_NEW(&layout->arena, FB_Hurtbox, layout->hurtboxCount + ranges->count);
    if (!all)
        return false;
    for (int i = 0; i < layout->hurtboxCount; i++)
        all[i] = layout->hurtboxes[i];
    for (int i = 0; i < ranges->count; i++) {
        const FB_FrameEvent *range = &ranges->items[i];
        all[layout->hurtboxCount++] =
            (FB_Hurtbox){ range->type,  range->box,        range->frameBoxes, range->frameBoxCount,
                          range->frame, range->frameCount, range->facing };
    }
    layout->hurtboxes = all;
    return true;
}

static bool borrow_hurtboxes(const Borrowing *borrowing, FrameChoice choice, Layout *layout)
{
    const Layout *origin = borrowing->origin;
    EventList ranges = { 0 };
    bool ok = true;
    for (int i = 0; ok && i < origin->hurtboxCount; i++)
        ok = borrow_box(borrowing, fb_hurtbox_as_range(&origin->hurtboxes[i], origin->frameCount), choice,
                        &layout->arena, &ranges);
    if (ok && ranges.count)
        ok = add_hurtboxes(layout, &ranges);
    ARRAY_FREE(ranges);
    return ok;
}

/* Facings share their events, so only hitboxes come from any but the first. */
static bool borrow_events(const Borrowing *borrowing, FrameChoice choice, Layout *layout)
{
    const EventList *events = &borrowing->origin->events;
    bool ok = true;
    for (int i = 0; ok && i < events->count; i++) {
        if (fb_event_effect(&events->items[i]) == EFFECT_HITBOX)
            ok = borrow_box(borrowing, events->items[i], choice, &layout->arena, &layout->events);
        else if (!layout->variantCount)
            ok = borrow_event(events->items[i], choice, &layout->arena, &layout->events);
    }
    return ok;
}

static bool borrow_marks(const Borrowing *borrowing, FrameChoice choice, Layout *layout)
{
    bool isFirst = !layout->variantCount;
    if (isFirst && !borrow_motion(borrowing, choice, layout))
        return false;
    if (!isFirst && borrowing->takesAll)
        return true;
    if (!borrow_hurtboxes(borrowing, choice, layout))
        return false;
    return !borrowing->keepsEvents || borrow_events(borrowing, choice, layout);
}

bool fb_borrow_frames(const FB_AnimationData *animation, const Borrowing *borrowing, Layout *layout,
                      LayoutVariant *variant)
{
    const Layout *origin = borrowing->origin;
    FrameChoice choice;
    if (!choose_frames(animation, origin->frameCount, &layout->arena, &choice))
        return false;
    if (!fb_check_pivot(animation->pivot) ||
        !fb_check_sockets(animation->sockets, animation->socketCount, choice.count))
        return false;
    if (!borrow_pictures(borrowing, choice, animation->pivot, layout) || !borrow_marks(borrowing, choice, layout))
        return false;
    if (!borrow_sockets(&origin->variants[borrowing->variant], choice, &layout->arena, variant))
        return false;
    variant->facing = borrowing->facing;
    variant->sockets = fb_merge_sockets(&layout->arena, variant->sockets, &variant->socketCount, animation->sockets,
                                        animation->socketCount);
    return !layout->arena.failed;
}
