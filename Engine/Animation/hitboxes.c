#include "Animation/hitboxes.h"

#include <limits.h>

static Opening *find_open(const Playback *playback, const ClipEvent *event)
{
    PlaybackExtras *extras = playback->extras;
    for (int i = extras->openings.count - 1; i >= 0; i--)
        if (extras->openings.items[i].open && extras->openings.items[i].event == event)
            return &extras->openings.items[i];
    return NULL;
}

bool fb_show_hitbox(Playback *playback, const ClipEvent *event, int frame)
{
    Opening *opening = find_open(playback, event);
    if (!opening)
        return ARRAY_PUSH(
            playback->extras->openings,
            (Opening){ playback->head.clip, event, playback->extras->openingCount++, frame, frame, true });
    opening->firstUntested = SDL_min(opening->firstUntested, frame);
    opening->lastUntested = SDL_max(opening->lastUntested, frame);
    return true;
}

void fb_close_hitbox(Playback *playback, const ClipEvent *event)
{
    /* There is only one, unless a saved state said otherwise. */
    for (Opening *opening = find_open(playback, event); opening; opening = find_open(playback, event))
        opening->open = false;
}

static bool precedes(Strike a, Strike b)
{
    return a.opening != b.opening ? a.opening < b.opening : a.target < b.target;
}

/* They are kept in order, since a box that is open over a crowd asks about each of them in every step. */
bool fb_record_strike(Playback *playback, const Opening *opening, uint64_t target)
{
    PlaybackExtras *extras = playback->extras;
    Strike strike = { opening->serial, target };
    int low = 0;
    for (int high = extras->strikes.count; low < high;) {
        int middle = low + (high - low) / 2;
        if (precedes(extras->strikes.items[middle], strike))
            low = middle + 1;
        else
            high = middle;
    }
    if ((low < extras->strikes.count && !precedes(strike, extras->strikes.items[low])) ||
        !ARRAY_PUSH(extras->strikes, strike))
        return false;
    Strike *place = extras->strikes.items + low;
    SDL_memmove(place + 1, place, (size_t)(extras->strikes.count - 1 - low) * sizeof *place);
    *place = strike;
    return true;
}

static bool has_opening(const PlaybackExtras *extras, uint32_t serial)
{
    for (int i = 0; i < extras->openings.count; i++)
        if (extras->openings.items[i].serial == serial)
            return true;
    return false;
}

void fb_settle_openings(Playback *playback)
{
    PlaybackExtras *extras = playback->extras;
    if (!extras)
        return;
    int kept = 0;
    for (int i = 0; i < extras->openings.count; i++) {
        Opening opening = extras->openings.items[i];
        opening.firstUntested = INT_MAX;
        opening.lastUntested = NO_FRAME;
        if (opening.open)
            extras->openings.items[kept++] = opening;
    }
    extras->openings.count = kept;

    kept = 0;
    for (int i = 0; i < extras->strikes.count; i++)
        if (has_opening(extras, extras->strikes.items[i].opening))
            extras->strikes.items[kept++] = extras->strikes.items[i];
    extras->strikes.count = kept;
}

bool fb_hitbox_on_frame(const Clip *clip, const ClipEvent *event, int frame, int facing, SDL_FRect *box)
{
    const Look *look = &clip->looks[facing];
    const FB_FrameEvent *def = &event->def;
    if (def->facing != FB_FACING_NONE &&
        def->facing != (look->drawnFacing != FB_FACING_NONE ? look->drawnFacing : (FB_Facing)facing))
        return false;
    *box = def->box;
    if (def->frameBoxes) {
        *box = def->frameBoxes[frame - def->frame];
        box->x -= look->frames[frame].pivot.x;
        box->y -= look->frames[frame].pivot.y;
    }
    return box->w > 0 && box->h > 0;
}

int fb_list_hitboxes(const Playback *playback, FB_Hitbox *hitboxes, int capacity)
{
    const Clip *clip = playback->head.clip;
    int frame = fb_head_frame(&playback->head);
    int count = 0;
    for (int i = 0; fb_is_active(playback) && i < clip->eventCount; i++) {
        const ClipEvent *event = &clip->events[i];
        SDL_FRect box;
        if (event->effect != EFFECT_HITBOX || !fb_event_covers(&event->def, frame) ||
            !fb_hitbox_on_frame(clip, event, frame, playback->facing, &box))
            continue;
        if (hitboxes && count < capacity)
            hitboxes[count] = (FB_Hitbox){ box, &event->def };
        count++;
    }
    return count;
}
