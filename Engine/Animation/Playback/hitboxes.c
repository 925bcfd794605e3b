#include "Animation/Playback/hitboxes.h"

#include <limits.h>

ActiveHitbox *fb_find_open_hitbox(const Playback *playback, const ClipEvent *event)
{
    PlaybackExtras *extras = playback->extras;
    for (int i = extras->hitboxes.count - 1; i >= 0; i--)
        if (extras->hitboxes.items[i].open && extras->hitboxes.items[i].event == event)
            return &extras->hitboxes.items[i];
    return NULL;
}

bool fb_show_hitbox(Playback *playback, const ClipEvent *event, int frame)
{
    ActiveHitbox *hitbox = fb_find_open_hitbox(playback, event);
    if (!hitbox) {
        PlaybackExtras *extras = playback->extras;
        if (!HEAP_RESERVE(extras->heap, extras->hitboxes, extras->hitboxes.count + 1))
            return false;
        hitbox = &extras->hitboxes.items[extras->hitboxes.count++];
        *hitbox = (ActiveHitbox){ playback->head.clip, event, extras->hitboxCount++, frame, frame, true };
    }
    hitbox->firstUntested = SDL_min(hitbox->firstUntested, frame);
    hitbox->lastUntested = SDL_max(hitbox->lastUntested, frame);
    return true;
}

void fb_close_hitbox(Playback *playback, const ClipEvent *event)
{
    /* There is only one, unless a saved state said otherwise. */
    for (ActiveHitbox *hitbox = fb_find_open_hitbox(playback, event); hitbox;
         hitbox = fb_find_open_hitbox(playback, event))
        hitbox->open = false;
}

static bool precedes(HitRecord a, HitRecord b)
{
    return a.hitbox != b.hitbox ? a.hitbox < b.hitbox : a.target < b.target;
}

/* They are kept in order, since a box that is open over a crowd asks about each of them in every step. */
bool fb_record_hit(Playback *playback, const ActiveHitbox *hitbox, uint64_t target)
{
    PlaybackExtras *extras = playback->extras;
    HitRecord hit = { hitbox->serial, target };
    int low = 0;
    for (int high = extras->hits.count; low < high;) {
        int middle = low + (high - low) / 2;
        if (precedes(extras->hits.items[middle], hit))
            low = middle + 1;
        else
            high = middle;
    }
    if (low < extras->hits.count && !precedes(hit, extras->hits.items[low]))
        return false;
    if (!HEAP_RESERVE(extras->heap, extras->hits, extras->hits.count + 1))
        return false;
    extras->hits.count++;
    HitRecord *place = extras->hits.items + low;
    SDL_memmove(place + 1, place, (size_t)(extras->hits.count - 1 - low) * sizeof *place);
    *place = hit;
    return true;
}

static bool has_hitbox(const PlaybackExtras *extras, uint32_t serial)
{
    for (int i = 0; i < extras->hitboxes.count; i++)
        if (extras->hitboxes.items[i].serial == serial)
            return true;
    return false;
}

void fb_settle_hitboxes(Playback *playback)
{
    PlaybackExtras *extras = playback->extras;
    if (!extras)
        return;
    int kept = 0;
    for (int i = 0; i < extras->hitboxes.count; i++) {
        ActiveHitbox hitbox = extras->hitboxes.items[i];
        hitbox.firstUntested = INT_MAX;
        hitbox.lastUntested = NO_FRAME;
        if (hitbox.open)
            extras->hitboxes.items[kept++] = hitbox;
    }
    extras->hitboxes.count = kept;

    kept = 0;
    for (int i = 0; i < extras->hits.count; i++)
        if (has_hitbox(extras, extras->hits.items[i].hitbox))
            extras->hits.items[kept++] = extras->hits.items[i];
    extras->hits.count = kept;
}

bool fb_box_on_frame(const Clip *clip, const FB_FrameEvent *def, int frame, int facing, SDL_FRect *box)
{
    const FacingFrames *faced = &clip->facings[facing];
    if (!fb_event_covers(def, frame) || !fb_is_box_for_facing(def, faced->drawnFacing, fb_plain_facing(facing)))
        return false;
    *box = def->frameBoxes ? fb_box_from_pivot(&faced->frames[frame], def->frameBoxes[frame - def->frame]) : def->box;
    return box->w > 0 && box->h > 0;
}

bool fb_next_hitbox(const Playback *playback, int *cursor, FB_Hitbox *live)
{
    const Clip *clip = playback->head.clip;
    int frame = fb_head_frame(&playback->head);
    while (fb_is_active(playback) && *cursor < clip->eventCount) {
        const ClipEvent *event = &clip->events[(*cursor)++];
        *live = (FB_Hitbox){ .event = &event->def };
        if (event->effect == EFFECT_HITBOX && fb_box_on_frame(clip, &event->def, frame, playback->facing, &live->box))
            return true;
    }
    return false;
}

/* They go with the picture, so an animation that has finished or stopped still has them. */
bool fb_next_hurtbox(const Playback *playback, int *cursor, FB_Hitbox *live)
{
    const Clip *clip = playback->head.clip;
    while (clip && *cursor < clip->hurtboxCount) {
        const FB_FrameEvent *hurtbox = &clip->hurtboxes[(*cursor)++];
        *live = (FB_Hitbox){ .name = hurtbox->type };
        if (fb_box_on_frame(clip, hurtbox, fb_head_frame(&playback->head), playback->facing, &live->box))
            return true;
    }
    return false;
}

int fb_list_boxes(const Playback *playback, BoxWalker *Next, FB_Hitbox *boxes, int capacity)
{
    int count = 0;
    FB_Hitbox live;
    for (int cursor = 0; Next(playback, &cursor, &live); count++)
        if (boxes && count < capacity)
            boxes[count] = live;
    return count;
}
