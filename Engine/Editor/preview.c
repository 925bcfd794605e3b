#include "Animation/Set/set.h"
#include "Animation/animator.h"
#include "Editor/Model/compiled_document.h"
#include "Editor/Model/frame_data.h"
#include "Editor/editor_state.h"

enum { LONGEST_STEP_MILLISECONDS = 250 };

/* Short enough for a hitbox on a brief frame to be tested. */
static const double LONGEST_SUBSTEP = 1.0 / 240;

bool fb_init_preview(Preview *preview, EditorOptions options)
{
    preview->speed = 1;
    preview->gameSounds = options.gameSounds;
    return fb_init_files(&preview->files, options.assetRoot, (FB_AssetReader){ 0 });
}

void fb_unload_preview(Preview *preview)
{
    fb_remove_target(&preview->target);
    FB_DestroyAnimator(preview->animator);
    if (preview->compiled)
        fb_release_compiled_set(preview->compiled);
    preview->animator = NULL;
    preview->compiled = NULL;
    preview->playing = preview->overridesLoop = false;
    preview->facing = FB_FACING_NONE;
    preview->report[0] = '\0';
}

void fb_free_preview(Preview *preview)
{
    fb_unload_preview(preview);
    fb_free_registry(&preview->sounds);
    fb_close_audio_device(&preview->audio);
    fb_free_files(&preview->files);
}

const Clip *fb_chosen_clip(const Editor *editor)
{
    return editor->preview.compiled ? fb_find_clip(editor->preview.compiled, fb_chosen_name(editor)) : NULL;
}

const Clip *fb_showing_clip(const Editor *editor)
{
    const Preview *preview = &editor->preview;
    return preview->compiled ? fb_clip(preview->compiled, FB_GetAnimatorInfo(preview->animator).animationId) : NULL;
}

int fb_chosen_frame(const Editor *editor)
{
    const Clip *clip = fb_chosen_clip(editor);
    FB_PlaybackInfo info = FB_GetAnimatorInfo(editor->preview.animator);
    return clip && clip->id == info.animationId && info.frame < clip->frameCount ? info.frame : NONE;
}

SDL_FPoint fb_preview_mirroring(const Preview *preview, const Clip *clip)
{
    return (SDL_FPoint){ clip->facings[preview->facing].mirrored != preview->flipped ? -1.0F : 1.0F, 1 };
}

static void hear_sound(Editor *editor, const char *sound, float volume)
{
    Preview *preview = &editor->preview;
    bool isGames = preview->gameSounds && fb_find_sound(preview->gameSounds, sound);
    if (!isGames && !preview->triedAudio) {
        preview->triedAudio = true;
        fb_open_audio_device(&preview->audio);
    }
    const Sounds own = { &preview->files, &preview->sounds, &preview->audio };
    Sound *played = NULL;
    if (!fb_play_sound(isGames ? preview->gameSounds : &own, sound, volume, &played))
        fb_notify(editor, UI_WARNING, "%s", FB_GetError());
}

/* True if there were any. */
static bool take_events(Editor *editor)
{
    Preview *preview = &editor->preview;
    bool any = false;
    for (FB_AnimationEvent event; FB_PollAnimatorEvent(preview->animator, &event); any = true)
        if (preview->playing && !preview->muted && FB_IsFrameEvent(&event, "sound") && event.frameEvent->sound)
            hear_sound(editor, event.frameEvent->sound, (float)FB_GetEventNumber(event.frameEvent, "volume", 1));
    return any;
}

/* A new animator, because that also puts a graph back in its first state. */
static void restart(Editor *editor, FB_AnimationSet *set)
{
    Preview *preview = &editor->preview;
    FB_DestroyAnimator(preview->animator);
    preview->animator = FB_CreateAnimator(set);
    preview->wantsRestart = false;
    preview->report[0] = '\0';
    preview->atStart = !preview->playing;
    if (preview->animator && !preview->compiled->graph && fb_chosen_clip(editor)) {
        for (FB_AnimationEvent ofDefault; FB_PollAnimatorEvent(preview->animator, &ofDefault);)
            continue;
        FB_ForceAnimator(preview->animator, fb_chosen_name(editor));
    }
    preview->travel = (SDL_FPoint){ 0, 0 };
    fb_reset_target(editor);
    take_events(editor);
}

void fb_load_preview(Editor *editor)
{
    Preview *preview = &editor->preview;
    bool withGraph = editor->chosen.tab == TAB_GRAPH;
    const char *overridden = preview->overridesLoop ? fb_chosen_name(editor) : NULL;
    fb_set_preview_options(editor->document, (PreviewOptions){ withGraph, overridden, overridden && preview->loop });
    FB_AnimationSet *set = fb_preview_set(editor->document);
    CompiledSet *compiled = set ? fb_latest_compiled_set(set) : NULL;
    if (!compiled) {
        fb_unload_preview(preview);
        return;
    }
    CompiledSet *earlier = preview->compiled;
    bool mended = earlier && !fb_chosen_clip(editor) && fb_find_clip(compiled, fb_chosen_name(editor));
    bool graphBegan = earlier && !earlier->graph && compiled->graph;
    preview->compiled = fb_retain_compiled_set(compiled);
    if (earlier)
        fb_release_compiled_set(earlier);

    bool driverChanged = graphBegan || withGraph != preview->withGraph;
    if (driverChanged)
        preview->playing = withGraph && compiled->graph;
    if (!preview->animator || preview->wantsRestart || mended || driverChanged)
        restart(editor, set);
    preview->withGraph = withGraph;
    if (withGraph)
        fb_remove_target(&preview->target);
    FB_FlipAnimator(preview->animator, preview->flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);

    /* FB_SetAnimatorFacing would keep the last facing for none, and the last side for up and down. */
    if (preview->animator)
        preview->animator->playback.facing = (uint8_t)preview->facing;
    const Clip *clip = fb_showing_clip(editor);
    if (clip && !preview->playing) {
        SDL_FPoint travel = fb_travel_before(clip, preview->facing, FB_GetAnimatorInfo(preview->animator).frame);
        preview->travel = fb_multiply(travel, fb_preview_mirroring(preview, clip));
    }
}

static void pause_on(Editor *editor, const Clip *clip, int frame)
{
    Preview *preview = &editor->preview;
    if (!clip || !preview->animator)
        return;
    preview->playing = preview->atStart = false;
    FB_PlaybackInfo info = FB_GetAnimatorInfo(preview->animator);
    if (info.animationId != clip->id || info.status != FB_STATUS_PLAYING)
        FB_RequestAnimator(preview->animator, FB_REQUEST_FORCE, clip->id);
    FB_SeekAnimator(preview->animator, SDL_clamp(frame, 0, clip->frameCount - 1));
    take_events(editor);
}

/* What the bank's default animation does next is of no interest to someone who is working on this one. */
static bool has_played_out(const Editor *editor, const Clip *clip, FB_PlaybackInfo after)
{
    if (after.state)
        return false;
    return after.status != FB_STATUS_PLAYING || (after.finished && clip == fb_chosen_clip(editor) && !clip->next);
}

static bool step_once(Editor *editor, double seconds)
{
    Preview *preview = &editor->preview;
    const Clip *clip = fb_showing_clip(editor);
    FB_PlaybackInfo before = FB_GetAnimatorInfo(preview->animator);
    const PlaybackExtras *extras = preview->animator->playback.extras;
    bool changed = extras && extras->graph.fadeLeft > 0;
    FB_StepAnimator(preview->animator, seconds);
    changed |= take_events(editor);
    FB_PlaybackInfo after = FB_GetAnimatorInfo(preview->animator);
    if (!clip || has_played_out(editor, clip, after)) {
        preview->playing = false;
        preview->target.flashLeft = 0;
        if (clip && after.animationId != clip->id)
            pause_on(editor, clip, fb_route_point(&clip->route, clip->route.length - 1).frame);
        preview->atStart = true;
        return true;
    }

    /* A walk starts each cycle from the same place, or it would leave the stage. */
    SDL_FPoint motion = FB_GetAnimatorMotion(preview->animator);
    bool beginsAgain = after.animationId != before.animationId || (clip->loop && after.time < before.time);
    preview->travel = beginsAgain ? (SDL_FPoint){ 0, 0 } : fb_add(preview->travel, motion);
    changed |= fb_step_target(editor, seconds);
    return changed || motion.x != 0 || motion.y != 0 || after.frame != before.frame || after.state != before.state ||
           after.sustaining != before.sustaining;
}

bool fb_step_preview(Editor *editor, uint64_t now)
{
    Preview *preview = &editor->preview;
    uint64_t elapsed = SDL_min(now - preview->steppedAt, LONGEST_STEP_MILLISECONDS);
    preview->steppedAt = now;
    if (!preview->playing || !preview->animator)
        return false;
    double seconds = (double)elapsed / 1000 * preview->speed;
    int steps = preview->target.animator ? (int)(seconds / LONGEST_SUBSTEP) + 1 : 1;
    bool changed = false;
    preview->atStart = false;
    for (int i = 0; i < steps && preview->playing; i++)
        changed |= step_once(editor, seconds / steps);
    return changed;
}

static void play(Preview *preview)
{
    preview->playing = true;
    preview->steppedAt = SDL_GetTicks64();
}

void fb_toggle_playing(Editor *editor)
{
    Preview *preview = &editor->preview;
    if (preview->playing) {
        preview->playing = false;
        return;
    }
    FB_PlaybackInfo info = FB_GetAnimatorInfo(preview->animator);
    preview->wantsRestart |= !info.state && (preview->atStart || info.status != FB_STATUS_PLAYING);
    play(preview);
}

void fb_stop_preview(Editor *editor)
{
    editor->preview.playing = false;
    editor->preview.wantsRestart = true;
}

void fb_turn_preview(Editor *editor, FB_Facing facing, bool flipped)
{
    Preview *preview = &editor->preview;
    preview->facing = facing;
    preview->flipped = flipped;
    preview->target.placed = false;
    fb_reset_target(editor);
}

void fb_reset_preview(Editor *editor)
{
    Preview *preview = &editor->preview;
    fb_stop_preview(editor);
    preview->speed = 1;
    preview->overridesLoop = false;
    fb_turn_preview(editor, FB_FACING_NONE, false);
    editor->stage.view = (CanvasView){ 0 };

    /* So that sounds are read again. */
    fb_free_registry(&preview->sounds);
    fb_close_audio_device(&preview->audio);
    preview->triedAudio = false;
}

void fb_scrub_preview(Editor *editor, int frame)
{
    pause_on(editor, fb_showing_clip(editor), frame);
}

void fb_show_chosen_frame(Editor *editor, int frame)
{
    pause_on(editor, fb_chosen_clip(editor), frame);
}

void fb_request_in_preview(Editor *editor, const char *animation)
{
    Preview *preview = &editor->preview;
    preview->reportIsRefusal = !FB_PlayAnimator(preview->animator, animation);
    if (preview->reportIsRefusal) {
        SDL_utf8strlcpy(preview->report, FB_GetError(), sizeof preview->report);
        return;
    }
    SDL_snprintf(preview->report, sizeof preview->report, "\"%.200s\" started", animation);
    play(preview);
    take_events(editor);
}
