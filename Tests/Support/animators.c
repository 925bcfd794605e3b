#include "Support/animators.h"

#include "Core/text_buffer.h"

static void destroy_set(void *set)
{
    FB_DestroyAnimationSet(set);
}

static void destroy_animator(void *animator)
{
    FB_DestroyAnimator(animator);
}

static void forget(void *flag)
{
    *(bool *)flag = false;
}

FB_AnimationSet *set_from(FB_AnimationSetDef def)
{
    static bool sheetIsWritten;
    if (!sheetIsWritten) {
        write_sheet("sheet.png", 8, 8, 8, 8);
        sheetIsWritten = true;
        defer(forget, &sheetIsWritten);
    }
    def.assetRoot = def.assetRoot ? def.assetRoot : scratch_folder();
    FB_AnimationSet *set = FB_CreateAnimationSet(&def);
    assert_ok(set);
    defer(destroy_set, set);
    return set;
}

FB_AnimationSet *empty_set(void)
{
    return set_from((FB_AnimationSetDef){ 0 });
}

FB_AnimationData on_sheet(FB_AnimationData animation)
{
    if (!animation.sheet && !animation.files) {
        animation.sheet = "sheet.png";
        animation.srcRect = (SDL_Rect){ 0, 0, 8, 8 };
        animation.columns = animation.frames ? 0 : 8;
    }
    if (animation.fps == 0 && animation.frameDuration == 0)
        animation.frameDuration = 0.1;
    return animation;
}

bool add_on_sheet(FB_AnimationSet *set, FB_AnimationData animation)
{
    animation = on_sheet(animation);
    return FB_AddAnimation(set, &animation);
}

FB_Animator *animator_of(FB_AnimationSet *set)
{
    FB_Animator *animator = FB_CreateAnimator(set);
    assert_ok(animator);
    defer(destroy_animator, animator);
    return animator;
}

FB_Animator *animator_playing(FB_AnimationSet *set, const char *name)
{
    FB_Animator *animator = animator_of(set);
    assert_ok(!name || FB_ForceAnimator(animator, name));
    events_of(animator);
    return animator;
}

const char *events_of(FB_Animator *animator)
{
    static const char *const KINDS[] = { "started", "looped", "finished", "interrupted", "event", "begin", "end" };
    static char text[1 << 18];
    TextBuffer buffer = fb_text_buffer(text, sizeof text);
    for (FB_AnimationEvent event; FB_PollAnimatorEvent(animator, &event);) {
        fb_append(&buffer, "%s%s %s", buffer.length ? ", " : "", KINDS[event.kind], event.animation);
        if (event.frameEvent)
            fb_append(&buffer, " %d %s", event.frameEvent->frame, event.frameEvent->type);
    }
    assert_ok(buffer.length < sizeof text);
    return text;
}

const char *shown_by(FB_Animator *animator)
{
    static const char *const STATUSES[] = { "", "playing", "paused", "finished", "stopped" };
    static char text[128];
    FB_PlaybackInfo info = FB_GetAnimatorInfo(animator);
    if (info.status == FB_STATUS_NONE)
        return "nothing";
    SDL_snprintf(text, sizeof text, "%s %d %s", info.animation, info.frame, STATUSES[info.status]);
    return text;
}

uint32_t frame_pixel(const FB_Picture *frame, int x, int y)
{
    const uint8_t *row = (const uint8_t *)frame->page->pixels + (ptrdiff_t)(frame->srcRect.y + y) * frame->page->pitch;
    const uint8_t *pixel = row + (ptrdiff_t)(frame->srcRect.x + x) * 4;
    return (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
}

int cell_shown_by(FB_Animator *animator)
{
    FB_Picture frame;
    assert_ok(FB_GetAnimatorPicture(animator, &frame));
    for (int cell = 0; cell < 256; cell++)
        if (frame_pixel(&frame, frame.srcRect.w - 1, 0) == cell_color(cell))
            return cell;
    return -1;
}
