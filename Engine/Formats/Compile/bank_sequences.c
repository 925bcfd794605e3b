/* A sequence's timing, and what follows or may interrupt it. */
#include "Formats/Bank/later_keys.h"
#include "Formats/Bank/sequence_keys.h"
#include "Formats/Compile/bank_sections.h"
#include "Formats/Compile/compilation.h"

#include <string.h>

const char *const fb_direction_names[] = { "forward", "reverse", "pingpong", "pingpong_reverse", NULL };

static double read_rate(JsonAt at, double fallback)
{
    double rate = fb_json_number(at, -MAX_AMOUNT, MAX_AMOUNT, 1);
    if (rate < 1 / MAX_AMOUNT)
        fb_json_error(at, "it must be positive, but is %g", rate);
    return at.json && rate >= 1 / MAX_AMOUNT ? rate : fallback;
}

static void read_common_duration(const JsonAt *at, FB_AnimationData *data)
{
    JsonAt rate = fb_json_member(at, "fps");
    double seconds = fb_read_seconds(fb_json_member(at, "frameDuration"));
    double fps = read_rate(rate, 0);
    if (seconds != 0 && fps != 0)
        fb_json_error(*rate.parent, "it has both fps and frameDuration: give one");
    if (seconds == 0 && fps != 0)
        seconds = 1 / fps;
    else if (seconds == 0 && !data->from)
        seconds = DEFAULT_FRAME_SECONDS;
    data->frameDuration = seconds;
}

/* Into its frames, where it has its own. */
static void read_frame_durations(BankScope *scope, JsonAt list, FB_AnimationData *data)
{
    FB_FrameData *frames = (FB_FrameData *)data->frames; /* in our arena */
    int count = fb_json_length(list);
    double *apart = count && data->from ? ARENA_NEW(scope->arena, double, count) : NULL;
    if (json_is_array(list.json) && data->frameCount && count != data->frameCount)
        fb_json_error(list, "it has %d durations for %d frames", count, data->frameCount);
    for (int i = 0; i < count; i++) {
        double seconds = fb_read_seconds(fb_json_element(&list, i));
        if (apart)
            apart[i] = seconds;
        else if (frames && i < data->frameCount && seconds != 0)
            frames[i].duration = seconds;
    }
    data->frameDurations = apart;
    data->frameDurationCount = apart ? count : 0;
}

const char *const *fb_read_animation_names(BankScope *scope, JsonAt at, bool asRules)
{
    const char **names = fb_read_names(scope->arena, at);
    for (int i = 0; names && names[i]; i++) {
        const char *name = names[i] + (asRules && names[i][0] == '!');
        if (!asRules || strcmp(names[i], "*") != 0)
            fb_had_memory(scope->flat,
                          fb_note_name_use(scope->flat->findings, fb_listed_name(&at, i), name, SEVERITY_WARNING));
    }
    return names;
}

static bool is_read_before(const FlatBank *flat, const char *file, const char *other)
{
    for (int i = 0; i < flat->files.count && !fb_same_text(flat->files.items[i]->root.file, other); i++)
        if (fb_same_text(flat->files.items[i]->root.file, file))
            return true;
    return false;
}

static void read_ending(BankScope *scope, const JsonAt *at, FB_AnimationData *data)
{
    JsonAt loop = fb_json_member(at, "loop");
    JsonAt repeat = fb_json_member(at, "repeat");
    JsonAt hold = fb_json_member(at, "holdLastFrame");
    data->loop = fb_json_bool(loop, true);
    data->repeat = fb_json_int(repeat, 0, SDL_MAX_SINT32, 0);
    data->holdLastFrame = fb_json_bool(hold, false);

    /* Looping is surely meant if it is written beside the ending, or in a later amendment. */
    JsonAt ending = data->repeat ? repeat : hold;
    bool isMeant = loop.json && !is_read_before(scope->flat, loop.file, ending.file);
    if (data->loop && !isMeant && (data->repeat || data->holdLastFrame))
        fb_json_warning(ending, "it has no effect while the animation loops: add \"loop\": false");

    JsonAt next = fb_json_member(at, "nextAnimation");
    const char *name = fb_json_text(next, "");
    if (!*name)
        return;
    data->nextAnimation = name;
    fb_had_memory(scope->flat, fb_note_name_use(scope->flat->findings, next, name, SEVERITY_WARNING));
}

/* As when shorter art is saved over a sheet. In a rehearsal there are no pixels to look at. */
static void warn_of_blank_ending(BankScope *scope, const JsonAt *at, const FB_AnimationData *data)
{
    bool isRun = fb_json_member(at, "startFrame").json || fb_json_member(at, "frameCount").json;
    if (!isRun || data->from || !data->loop || scope->file->bank->imported)
        return;
    const Sheet *sheet = fb_find_sheet(scope, fb_json_member(at, "spritesheetId"));
    if (!sheet || !sheet->image || !sheet->image->pixels->pixels)
        return;
    int length = data->frameCount;
    int drawn = length;
    while (drawn > 0 && !fb_visible_part(sheet->image->pixels, data->frames[drawn - 1].srcRect).w)
        drawn--;
    if (drawn < length)
        fb_json_warning(*at,
                        "it loops, and ends in blank cells (%d of its %d), so it blinks out: correct its "
                        "frameCount, or list its \"cells\" if that is meant",
                        length - drawn, length);
}

typedef void KeyReader(BankScope *scope, JsonAt at, FB_AnimationData *data);

/* A mistake is an error only in a value that is surely meant for Flipbook: see later_keys.h. */
static void read_later_key(BankScope *scope, JsonAt at, bool (*HasShape)(const json_t *json), KeyReader *Read,
                           FB_AnimationData *data)
{
    if (!at.json)
        return;
    ProblemsMark before = fb_mark_problems(at.problems);
    bool wasStopped = scope->flat->stopped;
    FB_AnimationData read = *data;
    Read(scope, at, &read);
    if (!data->from && !HasShape(at.json) && fb_excuse_later_key(at, before))
        scope->flat->stopped = wasStopped;
    else
        *data = read;
}

void fb_read_sequence(BankScope *scope, FlatSequence *sequence)
{
    const JsonAt *at = &sequence->at;
    FB_AnimationData *data = &sequence->data;
    int errorsBefore = fb_error_count(scope->flat);
    *data = (FB_AnimationData){ 0 };
    bool hasPictures = fb_has_own_frames(at->json) && fb_read_pictures(scope, at, data);
    data->name = sequence->name;
    data->isDefault = fb_same_text(data->name, scope->flat->contents.defaultAnimation);

    read_common_duration(at, data);
    read_frame_durations(scope, fb_json_member(at, "frameDurations"), data);
    data->speed = read_rate(fb_json_member(at, "speed"), 0);
    data->direction = (FB_Direction)fb_json_choice(fb_json_member(at, "direction"), fb_direction_names, FB_FORWARD);
    read_ending(scope, at, data);
    read_later_key(scope, fb_json_member(at, "sections"), fb_has_shape_of_sections, fb_read_sections, data);
    data->animsToBlock = fb_read_animation_names(scope, fb_json_member(at, "animsToBlock"), true);
    fb_read_events(scope, fb_json_member(at, "events"), data);
    read_later_key(scope, fb_json_member(at, "hurtboxes"), fb_has_shape_of_hurtboxes, fb_read_hurtboxes, data);
    read_later_key(scope, fb_json_member(at, "motion"), fb_has_shape_of_motion, fb_read_motion, data);
    data->keepSide = fb_read_later_bool(fb_json_member(at, "keepSide"));
    data->keepEvents = fb_read_later_bool(fb_json_member(at, "keepEvents"));
    if (data->keepEvents && hasPictures && !fb_is_made_from_another(data)) {
        fb_json_warning(fb_json_member(at, "keepEvents"), "it has no effect unless the sequence is \"from\" another");
        data->keepEvents = false;
    }

    sequence->broken |= !hasPictures || fb_error_count(scope->flat) != errorsBefore;
    if (!sequence->broken && scope->flat->findings->wantsAdvice)
        warn_of_blank_ending(scope, at, data);
}
