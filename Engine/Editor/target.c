#include "Animation/Playback/hitboxes.h"
#include "Animation/Playback/pose.h"
#include "Animation/Set/facing.h"
#include "Animation/animator.h"
#include "Editor/Model/compiled_document.h"
#include "Editor/Model/frame_data.h"
#include "Editor/editor_state.h"

static const double FLASH_SECONDS = 0.15;

static bool mentions(const char *name, const char *const *words)
{
    for (; *words; words++)
        for (const char *at = name; *at; at++)
            if (SDL_strncasecmp(at, *words, SDL_strlen(*words)) == 0)
                return true;
    return false;
}

static const char *find_mentioning(const Editor *editor, const char *const *words, const char *fallback)
{
    for (int i = 0; i < editor->animations.names.count; i++)
        if (mentions(editor->animations.names.items[i], words))
            return editor->animations.names.items[i];
    return fallback;
}

void fb_remove_target(Target *target)
{
    FB_DestroyAnimator(target->animator);
    *target = (Target){ 0 };
}

void fb_show_target(Editor *editor, bool shown)
{
    Target *target = &editor->preview.target;
    fb_remove_target(target);
    editor->stage.view.moved = false;
    if (!shown || !editor->animations.names.count)
        return;
    const char *idle = find_mentioning(editor, FB_LIST("idle", "stand"), editor->animations.names.items[0]);
    SDL_utf8strlcpy(target->stance,
                    fb_field_text(editor->document, (Part){ PART_BANK, 0, 0 }, "defaultAnimation", idle),
                    sizeof target->stance);
    SDL_utf8strlcpy(target->reaction, find_mentioning(editor, FB_LIST("hurt", "take_hit", "damage", "stumble"), ""),
                    sizeof target->reaction);
    target->animator = FB_CreateAnimator(fb_preview_set(editor->document));
    fb_reset_target(editor);
}

static SDL_FRect moved(SDL_FRect box, SDL_FPoint by)
{
    return (SDL_FRect){ box.x + by.x, box.y + by.y, box.w, box.h };
}

SDL_FRect fb_ink_box(const Frame *frame)
{
    const Cutout *cutout = &frame->cutout;
    SDL_FRect ink = { (float)(cutout->ink.x - cutout->rect.x), (float)(cutout->ink.y - cutout->rect.y),
                      (float)cutout->ink.w, (float)cutout->ink.h };
    return moved(ink, frame->offset);
}

SDL_FRect fb_target_bounds(const Target *target)
{
    const Playback *playback = fb_animator_playback(target->animator);
    unsigned flip = playback ? target->animator->flip : 0;
    const Frame *frame = playback ? fb_playback_frame(playback, &flip) : NULL;
    return frame ? fb_place_box(fb_ink_box(frame), fb_flip_signs(flip), target->position) : (SDL_FRect){ 0 };
}

/* The middle of the first hitbox, unmirrored. */
static bool find_reach(const Clip *clip, FB_Facing facing, SDL_FPoint *reach)
{
    for (const ClipEvent *event = clip->events; event < clip->events + clip->eventCount; event++) {
        SDL_FRect box;
        if (event->effect != EFFECT_HITBOX || !fb_box_on_frame(clip, &event->def, event->def.frame, (int)facing, &box))
            continue;
        *reach = fb_add(fb_middle_of(box), fb_travel_before(clip, facing, event->def.frame));
        return true;
    }
    return false;
}

/* Where the first hitbox meets its near side, or else a little way ahead. */
static void place(Editor *editor, const Clip *clip)
{
    Preview *preview = &editor->preview;
    Target *target = &preview->target;
    FB_Facing drawn = clip->facings[preview->facing].drawnFacing;
    target->position = (SDL_FPoint){ 0, 0 };
    SDL_FRect body = fb_target_bounds(target);
    SDL_FPoint ahead = fb_turn_motion((SDL_FPoint){ 1, 0 }, FB_FACING_RIGHT, drawn);
    SDL_FPoint at = fb_multiply(ahead, (SDL_FPoint){ 1.5F * body.w, body.h });
    SDL_FPoint reach;
    if (find_reach(clip, preview->facing, &reach)) {
        at.x = ahead.x != 0 ? reach.x + copysignf(body.w / 3, reach.x) : 0;
        at.y = ahead.y != 0 ? reach.y - fb_middle_of(body).y + ahead.y * body.h / 3 : 0;
    }
    target->position = fb_multiply((SDL_FPoint){ roundf(at.x), roundf(at.y) }, fb_preview_mirroring(preview, clip));
    target->placed = true;
}

static void face_the_attacker(const Preview *preview, const Clip *attack)
{
    FB_Animator *animator = preview->target.animator;
    const Clip *stance = fb_find_clip(preview->compiled, preview->target.stance);
    FB_Facing facing = preview->facing != FB_FACING_NONE ? preview->facing : attack->motionFacing;
    bool turns = stance && stance->motionFacing != FB_FACING_NONE && facing != FB_FACING_NONE;
    FB_Facing opposite = (FB_Facing)(FB_FACING_RIGHT + (facing - FB_FACING_RIGHT + 4) % 8);
    animator->playback.facing = (uint8_t)(turns ? opposite : FB_FACING_NONE);
    bool mirrored = turns ? preview->flipped : fb_preview_mirroring(preview, attack).x > 0;
    FB_FlipAnimator(animator, mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

static void play(const Preview *preview, const char *name)
{
    if (fb_find_clip(preview->compiled, name))
        FB_ForceAnimator(preview->target.animator, name);
}

void fb_reset_target(Editor *editor)
{
    Preview *preview = &editor->preview;
    Target *target = &preview->target;
    const Clip *clip = fb_chosen_clip(editor);
    if (!target->animator || !clip)
        return;
    target->spentCount = target->hitCount = 0;
    target->flashLeft = 0;
    target->report[0] = '\0';
    play(preview, target->stance);
    face_the_attacker(preview, clip);
    if (!target->placed)
        place(editor, clip);
}

int fb_list_target_boxes(const Target *target, FB_Hitbox boxes[MOST_LIVE_BOXES])
{
    const Playback *playback = fb_animator_playback(target->animator);
    if (!playback || !playback->head.clip)
        return 0;
    if (!playback->head.clip->hurtboxCount) {
        boxes[0] = (FB_Hitbox){ .box = fb_target_bounds(target) };
        return 1;
    }
    int count = SDL_min(FB_GetAnimatorHurtboxes(target->animator, boxes, MOST_LIVE_BOXES), MOST_LIVE_BOXES);
    for (int i = 0; i < count; i++)
        boxes[i].box = moved(boxes[i].box, target->position);
    return count;
}

int fb_list_strikes(const Editor *editor, Strike strikes[MOST_LIVE_BOXES])
{
    const Preview *preview = &editor->preview;
    FB_Hitbox hitboxes[MOST_LIVE_BOXES];
    FB_Hitbox hurtboxes[MOST_LIVE_BOXES];
    int hitboxCount = FB_GetAnimatorHitboxes(preview->animator, hitboxes, MOST_LIVE_BOXES);
    int hurtboxCount = fb_list_target_boxes(&preview->target, hurtboxes);
    int count = 0;
    for (int i = 0; i < SDL_min(hitboxCount, MOST_LIVE_BOXES); i++) {
        SDL_FRect box = moved(hitboxes[i].box, preview->travel);
        int touched = 0;
        while (touched < hurtboxCount && !fb_boxes_overlap(box, hurtboxes[touched].box))
            touched++;
        if (touched == hurtboxCount)
            continue;
        strikes[count] = (Strike){ .hitbox = hitboxes[i].event, .hurtbox = hurtboxes[touched].name };
        SDL_IntersectFRect(&box, &hurtboxes[touched].box, &strikes[count++].overlap);
    }
    return count;
}

static void forget_closed_hitboxes(Preview *preview)
{
    Target *target = &preview->target;
    const Playback *playback = fb_animator_playback(preview->animator);
    const Clip *clip = playback->head.clip;
    int kept = 0;
    for (int i = 0; clip && i < clip->eventCount; i++) {
        const FB_FrameEvent *event = &clip->events[i].def;
        for (int j = kept; j < target->spentCount; j++) {
            if (target->spent[j] != event || !fb_event_covers(event, fb_head_frame(&playback->head)))
                continue;
            target->spent[j] = target->spent[kept];
            target->spent[kept++] = event;
        }
    }
    target->spentCount = kept;
}

static bool take_hit(Preview *preview, const Strike *strike)
{
    Target *target = &preview->target;
    for (int i = 0; i < target->spentCount; i++)
        if (target->spent[i] == strike->hitbox)
            return false;
    if (target->spentCount == MOST_LIVE_BOXES)
        return false;
    target->spent[target->spentCount++] = strike->hitbox;
    target->flashLeft = FLASH_SECONDS;
    SDL_snprintf(target->report, sizeof target->report, "Hit %d: %.100s on frame %d", ++target->hitCount,
                 strike->hurtbox ? strike->hurtbox : "the target", FB_GetAnimatorInfo(preview->animator).frame);
    return true;
}

bool fb_step_target(Editor *editor, double seconds)
{
    Preview *preview = &editor->preview;
    Target *target = &preview->target;
    if (!target->animator)
        return false;
    FB_PlaybackInfo before = FB_GetAnimatorInfo(target->animator);
    bool wasFlashing = target->flashLeft > 0;
    target->flashLeft -= seconds;
    FB_StepAnimator(target->animator, seconds);
    FB_PlaybackInfo after = FB_GetAnimatorInfo(target->animator);
    bool isOver = after.status != FB_STATUS_PLAYING || after.finished || after.time < before.time;
    if (isOver && !fb_same_text(before.animation, target->stance))
        play(preview, target->stance);

    forget_closed_hitboxes(preview);
    Strike strikes[MOST_LIVE_BOXES];
    bool hit = false;
    for (int i = 0, count = fb_list_strikes(editor, strikes); i < count; i++)
        hit |= take_hit(preview, &strikes[i]);
    if (hit)
        play(preview, target->reaction);
    return hit || wasFlashing || after.frame != before.frame;
}
