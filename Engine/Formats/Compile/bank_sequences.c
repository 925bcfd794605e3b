/* A sequence either defines an animation, or amends an imported one. Its keys mean the same in both. */
#include "Formats/Compile/compilation.h"
#include "Formats/Import/importer.h"

static const char *const SEQUENCE_KEYS[] = { "name",          "description",   "spritesheetId",  "startFrame",
                                             "frameCount",    "cells",         "frames",         "pivot",
                                             "sockets",       "facing",        "facingRows",     "variants",
                                             "fps",           "frameDuration", "frameDurations", "speed",
                                             "direction",     "repeat",        "loop",           "holdLastFrame",
                                             "nextAnimation", "animsToBlock",  "events",         NULL };

const char *const fb_direction_names[] = { "forward", "reverse", "pingpong", "pingpong_reverse", NULL };

static const double DEFAULT_DURATION = 0.1;

static double read_rate(JsonAt at, double fallback)
{
    double rate = fb_json_number(at, -MAX_AMOUNT, MAX_AMOUNT, 1);
    if (rate < 1 / MAX_AMOUNT)
        fb_json_error(at, "it must be positive, but is %g", rate);
    return at.json && rate >= 1 / MAX_AMOUNT ? rate : fallback;
}

/* In an amendment, one duration for the whole animation overrules those that its frames came with. */
static void read_common_duration(const JsonAt *at, Draft *draft, bool amending)
{
    double seconds = fb_read_seconds(fb_json_member(at, "frameDuration"));
    double fps = read_rate(fb_json_member(at, "fps"), 0);
    if (seconds != 0 && fps != 0)
        fb_json_error(*at, "it has both fps and frameDuration: give one");
    if (seconds == 0 && fps == 0)
        return;
    draft->data.frameDuration = seconds != 0 ? seconds : 1 / fps;
    for (int i = 0; amending && i < fb_draft_length(draft); i++)
        draft->facings[0].frames[i].duration = 0;
}

static void read_frame_durations(JsonAt list, Draft *draft)
{
    int count = fb_json_length(list);
    int length = fb_draft_length(draft);
    if (json_is_array(list.json) && length && count != length)
        fb_json_error(list, "it has %d durations for %d frames", count, length);
    for (int i = 0; i < count; i++) {
        double seconds = fb_read_seconds(fb_json_element(&list, i));
        if (i < length && seconds != 0)
            draft->facings[0].frames[i].duration = seconds;
    }
}

static void read_ending(BankScope *scope, const JsonAt *at, FB_AnimationData *data)
{
    JsonAt loop = fb_json_member(at, "loop");
    JsonAt repeat = fb_json_member(at, "repeat");
    JsonAt hold = fb_json_member(at, "holdLastFrame");
    data->loop = fb_json_bool(loop, data->loop);
    data->repeat = fb_json_int(repeat, 0, SDL_MAX_SINT32, data->repeat);
    data->holdLastFrame = fb_json_bool(hold, data->holdLastFrame);
    if (data->loop && !loop.json && (data->repeat || data->holdLastFrame))
        fb_json_warning(data->repeat ? repeat : hold,
                        "it has no effect while the animation loops: add \"loop\": false");

    JsonAt next = fb_json_member(at, "nextAnimation");
    const char *name = fb_json_text(next, NULL);
    if (name)
        data->nextAnimation = *name ? name : NULL;
    if (name && *name)
        fb_had_memory(scope, fb_note_name_use(scope->compilation->findings, next, name, SEVERITY_WARNING));
}

static void read_behaviour(BankScope *scope, const JsonAt *at, Draft *draft, bool amending)
{
    FB_AnimationData *data = &draft->data;
    read_common_duration(at, draft, amending);
    read_frame_durations(fb_json_member(at, "frameDurations"), draft);
    data->speed = read_rate(fb_json_member(at, "speed"), data->speed);
    data->direction =
        (FB_Direction)fb_json_choice(fb_json_member(at, "direction"), fb_direction_names, (int)data->direction);
    read_ending(scope, at, data);

    JsonAt blocks = fb_json_member(at, "animsToBlock");
    if (blocks.json)
        data->animsToBlock = fb_read_animation_names(scope, blocks, true);
    fb_read_events(scope, fb_json_member(at, "events"), draft);
}

void fb_add_draft(BankScope *scope, Draft draft, JsonAt at)
{
    if (!fb_had_memory(scope, ARRAY_RESERVE(scope->drafts, scope->drafts.count + 1)))
        return;
    const char *name = fb_claim_name(&scope->names, &scope->repeatedNames, draft.data.name);
    if (!fb_had_memory(scope, name))
        return;
    if (!fb_same_text(name, draft.data.name)) {
        fb_json_warning(at, RENAMING_WARNING, draft.data.name, name);
        draft.data.name = fb_arena_string(scope->arena, name);
    }
    scope->drafts.items[scope->drafts.count++] = draft;
}

static Draft *imported_draft(const BankScope *scope, const char *name)
{
    uint32_t number = name ? fb_find_name(&scope->names, name) : 0;
    return number && scope->drafts.items[number - 1].amendable ? &scope->drafts.items[number - 1] : NULL;
}

/* A sequence without frames is meant as an amendment. If an import failed, that already explains why it is not one. */
static void report_nothing_to_amend(const BankScope *scope, JsonAt at, const char *name)
{
    Suggestion suggestion = { .typed = name };
    if (!scope->lacksImport)
        fb_json_error(at, "it has no spritesheetId or frames, and no imported animation is named \"%s\"%s", name,
                      fb_suggest_from(&scope->names, at.problems, &suggestion));
}

/* As when shorter art is saved over a sheet. A very large bank's images have no pixels yet, and are let be. */
static void warn_of_blank_ending(BankScope *scope, const JsonAt *at, const Draft *draft)
{
    bool isRun = fb_json_member(at, "startFrame").json || fb_json_member(at, "frameCount").json;
    if (!isRun || !draft->data.loop || draft->broken || scope->bank->imported)
        return;
    const Sheet *sheet = fb_find_sheet(scope, fb_json_member(at, "spritesheetId"));
    if (!sheet || !sheet->image || !sheet->image->pixels->pixels)
        return;
    int length = fb_draft_length(draft);
    int drawn = length;
    while (drawn > 0 && !fb_visible_part(sheet->image->pixels, draft->facings[0].frames[drawn - 1].srcRect).w)
        drawn--;
    if (drawn < length)
        fb_json_warning(*at,
                        "it loops, and ends in blank cells (%d of its %d), so it blinks out: correct its "
                        "frameCount, or list its \"cells\" if that is meant",
                        length - drawn, length);
}

static void read_sequence(BankScope *scope, JsonAt at)
{
    int errorsBefore = fb_error_count(scope);
    if (!fb_open_object(scope, at, SEQUENCE_KEYS))
        return;
    const char *name = fb_read_name(fb_json_member(&at, "name"));
    Draft *imported = imported_draft(scope, name);
    bool hasFrames = fb_has_own_frames(&at);
    bool amending = imported && !hasFrames;

    Draft draft = { .data = { .name = name, .frameDuration = DEFAULT_DURATION, .loop = true }, .broken = !hasFrames };
    if (amending) {
        draft = *imported;
        fb_amend_pictures(scope, &at, &draft);
    } else if (hasFrames) {
        fb_read_pictures(scope, &at, &draft);
    } else if (name) {
        report_nothing_to_amend(scope, at, name);
    }
    read_behaviour(scope, &at, &draft, amending);
    draft.file = at.file;
    draft.place = fb_json_place(at, scope->arena);
    draft.broken |= fb_error_count(scope) != errorsBefore;
    draft.amendable = false;
    if (scope->compilation->findings->wantsAdvice)
        warn_of_blank_ending(scope, &at, &draft);
    if (imported)
        *imported = draft;
    else if (name)
        fb_add_draft(scope, draft, fb_json_member(&at, "name"));
}

void fb_read_sequences(BankScope *scope, const JsonAt *root)
{
    JsonAt list = fb_json_member(root, "sequences");
    int count = fb_json_length(list);
    fb_count_toward(scope, list, &scope->compilation->animationCount, count, MAX_BANK_ANIMATIONS, "animations");

    /* Problems are placed in the file that the user has, which an importer may have laid out otherwise. */
    list.key = scope->bank->listKey;
    for (int i = 0; i < count && fb_may_go_on(scope); i++) {
        JsonAt at = fb_json_element(&list, i);
        char label[128];
        if (!list.key) {
            const char *name = json_string_value(json_object_get(at.json, "name"));
            SDL_snprintf(label, sizeof label, "animation \"%.100s\"", name ? name : "");
            at.parent = root;
            at.key = label;
        }
        read_sequence(scope, at);
    }
}
