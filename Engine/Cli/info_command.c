#include "Animation/Set/facing.h"
#include "Animation/Set/frame_events.h"
#include "Animation/Set/recipe_layout.h"
#include "Animation/Set/route_building.h"
#include "Cli/level_commands.h"
#include "Core/error.h"
#include "Core/text_buffer.h"
#include "Formats/Json/json_writing.h"

#include <math.h>
#include <string.h>

enum { WIDEST_NAME_COLUMN = 40, MOST_SECTIONS_IN_A_ROW = 3 };

/* Before `speed`, and rounded to a millionth, so that 0.07 s is 70 and not 70.00000000000001. */
static double duration_ms(const FB_AnimationData *animation, int frame)
{
    double own = animation->frames[frame].duration;
    return round((own != 0 ? own : animation->frameDuration) * 1e9) / 1e6;
}

/* Of its route, and also before `speed`. Negative if memory ran out. */
static double length_ms(const FB_AnimationData *animation)
{
    Arena arena = { 0 };
    Route route;
    double *before = ARENA_NEW(&arena, double, animation->frameCount + 1);
    for (int i = 0; before && i < animation->frameCount; i++)
        before[i + 1] = before[i] + duration_ms(animation, i);
    bool ok = before && fb_build_route(&arena, animation, animation->frameCount, before, &route);
    fb_free_arena(&arena);
    return ok ? round(fb_route_ticks(&route) * 1e6) / 1e6 : -1;
}

static bool describe_route(json_t *json, const FB_AnimationData *animation)
{
    double length = length_ms(animation);
    bool ok = length >= 0 && fb_json_set(json, "length_ms", fb_json_new_number(length)) &&
              fb_json_set(json, "sections", json_array());
    for (int i = 0; ok && i < animation->sectionCount; i++) {
        const FB_AnimationSection *section = &animation->sections[i];
        ok = fb_json_append_to(json, "sections",
                               json_pack("{s:i, s:i, s:s, s:i, s:b}", "from", section->from, "to", section->to,
                                         "direction", fb_direction_names[section->direction], "repeat", section->repeat,
                                         "sustain", section->sustain));
    }
    return ok;
}

static json_t *describe_frames(const FB_AnimationData *animation)
{
    json_t *frames = json_array();
    for (int i = 0; i < animation->frameCount; i++) {
        SDL_Point size = animation->frames[i].size;
        json_t *frame = json_pack("{s:o, s:i, s:i}", "duration_ms", fb_json_new_number(duration_ms(animation, i)), "w",
                                  size.x, "h", size.y);
        if (!fb_json_append(frames, frame)) {
            json_decref(frames);
            return NULL;
        }
    }
    return frames;
}

static bool describe_lists(json_t *json, const FB_AnimationData *animation)
{
    bool ok = true;
    for (const char *const *name = animation->animsToBlock; ok && name && *name; name++)
        ok = fb_json_append_to(json, "animsToBlock", fb_json_new_text(*name));
    for (int i = 0; ok && i < animation->socketCount; i++)
        ok = fb_json_append_to(json, "sockets", fb_json_new_text(animation->sockets[i].name));
    for (int i = -1; ok && i < animation->variantCount; i++) {
        FB_Facing facing = i < 0 ? animation->facing : animation->variants[i].facing;
        ok = facing == FB_FACING_NONE || fb_json_append_to(json, "facings", json_string(fb_facing_name(facing)));
    }
    for (int i = 0; ok && i < animation->eventCount; i++) {
        const FB_FrameEvent *event = &animation->events[i];
        json_t *end = event->frameCount ? json_integer(event->frame + event->frameCount - 1) : NULL;
        ok = fb_json_append_to(json, "events",
                               json_pack("{s:i, s:o*, s:o}", "frame", event->frame, "endFrame", end, "type",
                                         fb_json_new_text(event->type)));
    }
    return ok;
}

/* So that 0.1 is not printed as the float that is nearest to it. */
static double tidy(float distance)
{
    return round(distance * 1e4) / 1e4;
}

/* Each key is there only for an animation that has the thing. */
static bool describe_marks(json_t *json, const FB_AnimationData *animation)
{
    bool ok = !animation->from || fb_json_set(json, "from", fb_json_new_text(animation->from));
    if (ok && animation->keepSide)
        ok = fb_json_set(json, "keepSide", json_true());
    for (int i = 0; ok && i < animation->hurtboxCount; i++) {
        FB_FrameEvent range = fb_hurtbox_as_range(&animation->hurtboxes[i], animation->frameCount);
        ok = fb_json_append_to(json, "hurtboxes",
                               json_pack("{s:o, s:i, s:i}", "name", fb_json_new_text(range.type), "frame", range.frame,
                                         "endFrame", range.frame + range.frameCount - 1));
    }
    for (int i = 0; ok && i < animation->motionCount; i++)
        ok = fb_json_append_to(json, "motion",
                               fb_json_new_point(tidy(animation->motion[i].x), tidy(animation->motion[i].y)));
    return ok;
}

static bool describe_animation(json_t *list, const FB_AnimationData *animation)
{
    json_t *json = json_pack("{s:o, s:s, s:b, s:i, s:o, s:b, s:s?, s:[], s:[], s:[], s:[], s:o}", "name",
                             fb_json_new_text(animation->name), "direction", fb_direction_names[animation->direction],
                             "loop", animation->loop, "repeat", animation->repeat, "speed",
                             fb_json_new_number(animation->speed != 0 ? animation->speed : 1), "holdLastFrame",
                             animation->holdLastFrame, "nextAnimation", animation->nextAnimation, "animsToBlock",
                             "facings", "sockets", "events", "frames", describe_frames(animation));
    return fb_json_append(list, json) && describe_lists(json, animation) && describe_marks(json, animation) &&
           describe_route(json, animation);
}

static const char *default_animation(const Source *source)
{
    for (int i = 0; i < source->animations.count; i++)
        if (source->animations.items[i].isDefault)
            return source->animations.items[i].name;
    return NULL;
}

static bool print_json(FILE *out, const Source *source)
{
    json_t *json = json_pack("{s:s?, s:s?, s:[], s:[]}", "bankId", source->bankId, "defaultAnimation",
                             default_animation(source), "states", "animations");
    bool ok = json || OUT_OF_MEMORY();
    for (int i = 0; ok && source->graph && i < source->graph->stateCount; i++)
        ok = fb_json_append_to(json, "states", fb_json_new_text(source->graph->states[i].name));
    for (int i = 0; ok && i < source->animations.count; i++)
        ok = describe_animation(json_object_get(json, "animations"), &source->animations.items[i]);
    if (ok)
        ok = fb_print_json(out, json);
    json_decref(json);
    return ok;
}

static void describe_section(TextBuffer *text, const FB_AnimationSection *section)
{
    fb_append(text, ", %s", section->sustain ? "sustains " : "");
    if (section->from == section->to)
        fb_append(text, "frame %d", section->from);
    else
        fb_append(text, "frames %d-%d", section->from, section->to);
    if (section->direction != FB_FORWARD)
        fb_append(text, " %s", fb_direction_names[section->direction]);
    if (section->repeat > 1 && !section->sustain)
        fb_append(text, " x%d", section->repeat);
}

static void describe_sections(TextBuffer *text, const FB_AnimationData *animation)
{
    if (animation->sectionCount > MOST_SECTIONS_IN_A_ROW)
        fb_append(text, ", %d sections", animation->sectionCount);
    else
        for (int i = 0; i < animation->sectionCount; i++)
            describe_section(text, &animation->sections[i]);
    double length = animation->sectionCount ? length_ms(animation) : -1;
    if (length >= 0)
        fb_append(text, ", %.0f ms in all", length);
}

static void sum_up_marks(TextBuffer *text, const FB_AnimationData *animation)
{
    if (animation->from)
        fb_append(text, ", from %s", animation->from);
    for (int i = 0; i < animation->hurtboxCount; i++)
        if (!i || !fb_same_text(animation->hurtboxes[i].name, animation->hurtboxes[i - 1].name))
            fb_append(text, "%s%s", i ? " and " : ", hurtboxes ", animation->hurtboxes[i].name);
    SDL_FPoint total = { 0, 0 };
    for (int i = 0; i < animation->motionCount; i++)
        total = fb_add(total, animation->motion[i]);
    if (animation->motionCount)
        fb_append(text, ", moves %g, %g", total.x, total.y);
    if (animation->keepSide)
        fb_append(text, ", keeps its side");
}

static void describe_playing(TextBuffer *text, const FB_AnimationData *animation)
{
    if (animation->loop || animation->repeat < 2)
        fb_append(text, "%s", animation->loop ? "loops" : "once");
    else
        fb_append(text, "%d passes", animation->repeat);
    if (animation->direction != FB_FORWARD)
        fb_append(text, ", %s", fb_direction_names[animation->direction]);
    describe_sections(text, animation);
    if (animation->speed != 0 && animation->speed != 1)
        fb_append(text, ", at speed %g", animation->speed);
    if (animation->holdLastFrame)
        fb_append(text, ", holds");
    if (animation->nextAnimation)
        fb_append(text, ", then %s", animation->nextAnimation);
    if (animation->variantCount)
        fb_append(text, ", %d facings", animation->variantCount + 1);
    if (animation->eventCount)
        fb_append(text, ", %d event%s", animation->eventCount, animation->eventCount == 1 ? "" : "s");
    sum_up_marks(text, animation);
    if (animation->isDefault)
        fb_append(text, ", the default");
}

static void print_row(FILE *out, const FB_AnimationData *animation, int nameWidth)
{
    double total = 0;
    SDL_Point largest = { 0, 0 };
    for (int i = 0; i < animation->frameCount; i++) {
        total += duration_ms(animation, i);
        largest.x = SDL_max(largest.x, animation->frames[i].size.x);
        largest.y = SDL_max(largest.y, animation->frames[i].size.y);
    }
    char size[32];
    char playing[256];
    TextBuffer buffer = fb_text_buffer(playing, sizeof playing);
    SDL_snprintf(size, sizeof size, "%dx%d", largest.x, largest.y);
    describe_playing(&buffer, animation);
    int padding = SDL_max(nameWidth - (int)SDL_utf8strlen(animation->name), 0);
    fb_print_line(out, "%s%*s  %6d  %-9s  %8.0f  %s", animation->name, padding, "", animation->frameCount, size, total,
                  playing);
}

static void print_table(FILE *out, const Source *source)
{
    size_t width = strlen("animation");
    for (int i = 0; i < source->animations.count; i++)
        width = SDL_clamp(SDL_utf8strlen(source->animations.items[i].name), width, WIDEST_NAME_COLUMN);
    if (source->animations.count)
        fprintf(out, "%-*s  frames  size       total ms  plays\n", (int)width, "animation");
    for (int i = 0; i < source->animations.count; i++)
        print_row(out, &source->animations.items[i], (int)width);

    const FB_StateGraphDef *graph = source->graph;
    if (graph)
        fb_print_line(out, "state graph, starting in %s: states %d, parameters %d, transitions %d",
                      graph->defaultState ? graph->defaultState : graph->states[0].name, graph->stateCount,
                      graph->parameterCount, graph->transitionCount);
}

/* Afterwards the source is only fit to be printed. */
static bool spell_out_borrowed_frames(Source *source)
{
    int count = source->animations.count;
    FB_AnimationData *whole = ARENA_COPY(&source->arena, source->animations.items, count);
    RecipeBook book = { .newest = source };
    bool ok = !source->arena.failed;
    for (int i = 0; ok && i < count; i++)
        ok = fb_check_borrowing(&book, &source->animations.items[i], &source->arena, &whole[i]);
    for (int i = 0; ok && i < count; i++)
        source->animations.items[i] = whole[i];
    return ok;
}

static bool print_source(const Invocation *invocation, Source *source)
{
    if (!spell_out_borrowed_frames(source))
        return false;
    if (fb_option(invocation, "--json"))
        return print_json(invocation->streams.out, source);
    print_table(invocation->streams.out, source);
    return true;
}

static ExitStatus print_animations(const Invocation *invocation, Inputs *inputs)
{
    if (!fb_check_options_absent(invocation, FB_LIST("--level"), "is for LDtk projects"))
        return fb_bad_usage(invocation, "%s", FB_GetError());
    Source *source = fb_compile_input(inputs, invocation->operands[0]);
    fb_print_problems(invocation->streams.err, &inputs->findings.problems);
    ExitStatus status = source ? EXIT_DONE : EXIT_BAD_INPUT;
    if (source && !print_source(invocation, source))
        status = fb_bad_input(invocation);
    fb_destroy_source(source);
    return status;
}

static ExitStatus run_info(const Invocation *invocation)
{
    Inputs inputs;
    ExitStatus status = fb_open_inputs(invocation, &inputs);
    if (status == EXIT_DONE && fb_is_level_input(&inputs, invocation->operands[0]))
        status = fb_print_level_info(invocation, &inputs);
    else if (status == EXIT_DONE)
        status = print_animations(invocation, &inputs);
    fb_close_inputs(&inputs);
    return status;
}

const Command fb_info_command = {
    .name = "info",
    .usage = "FILE [--level NAME] [--json]",
    .summary = "Lists the animations in a file, or a level's layers and objects.",
    .details = "Frames are in stored order, durations are before `speed`, and sizes are untrimmed.",
    .options = { { "--json", NULL, NULL, "print JSON, with every frame and event" }, LEVEL_OPTION, INPUT_OPTIONS },
    .leastOperands = 1,
    .mostOperands = 1,
    .Run = run_info,
};
