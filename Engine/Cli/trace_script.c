#include "Cli/trace_script.h"

#include "Animation/Set/graph.h"
#include "Animation/Set/set.h"
#include "Cli/command.h"
#include "Formats/text_decoding.h"

#include <flipbook/animator.h>
#include <string.h>

#define BLANKS " \t"

typedef struct Tracer {
    FB_AnimationSet *set;
    FB_Animator *animator;
    FILE *out;
    void *saved;
    size_t savedSize;
} Tracer;

static void print_events(const Tracer *tracer)
{
    static const char *const VERBS[] = { "started", "looped", "finished", "interrupted", "event", "begin", "end" };
    FB_AnimationEvent event;
    while (FB_PollAnimatorEvent(tracer->animator, &event)) {
        const FB_FrameEvent *own = event.frameEvent;
        if (own)
            fb_print_line(tracer->out, "%s %s %d %s", VERBS[event.kind], event.animation, own->frame, own->type);
        else
            fb_print_line(tracer->out, "%s %s", VERBS[event.kind], event.animation);
    }
}

static bool advance(const Tracer *tracer, double seconds)
{
    bool ok = FB_StepAnimator(tracer->animator, seconds);
    print_events(tracer);
    return ok;
}

/* A decimal, or a fraction such as 1/60. */
static bool read_amount(char *text, double *amount)
{
    char *slash = strchr(text, '/');
    double divisor = 1;
    if (slash)
        *slash = '\0';
    bool ok = fb_parse_number(text, amount) && (!slash || (fb_parse_number(slash + 1, &divisor) && divisor != 0));
    if (slash)
        *slash = '/';
    if (!ok)
        return FAIL("\"%s\" is not a number such as 0.05 or 1/60", text);
    *amount /= divisor;
    return true;
}

/* Play and Try fail for a known name only by being refused, which is a result and not an error. */
static bool request(Tracer *tracer, FB_Request kind, const char *name)
{
    FB_AnimationId id = fb_find_name(&tracer->set->names, name);
    if (!id)
        return FB_PlayAnimator(tracer->animator, name);
    if (FB_RequestAnimator(tracer->animator, kind, id))
        return true;
    if (kind != FB_REQUEST_PLAY && kind != FB_REQUEST_TRY)
        return false;
    FB_PlaybackInfo info = FB_GetAnimatorInfo(tracer->animator);
    if (kind == FB_REQUEST_TRY && info.animationId == id)
        fb_print_line(tracer->out, "refused %s: already playing", name);
    else
        fb_print_line(tracer->out, "refused %s: blocked by %s", name, info.animation);
    return true;
}

static bool seek(const Tracer *tracer, const char *text)
{
    double frame = 0;
    if (!fb_parse_number(text, &frame) || frame != floor(frame) || fabs(frame) > SDL_MAX_SINT32)
        return FAIL("\"%s\" is not a frame's number", text);
    return FB_SeekAnimator(tracer->animator, (int)frame);
}

/* Ends the first word, and returns what follows it. */
static char *split_word(char *text)
{
    char *end = text + strcspn(text, BLANKS);
    char *rest = end + strspn(end, BLANKS);
    *end = '\0';
    return rest;
}

/* Quotes keep what would otherwise be lost: blanks at the ends, a "#", or being empty. */
static char *unquoted(char *text)
{
    size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

static bool set_parameter(const Tracer *tracer, char *name)
{
    char *value = split_word(name);
    const Graph *graph = tracer->set->compiled->graph;
    if (!graph)
        return FAIL("there is no parameter \"%s\": the bank has no state graph", name);
    int index = fb_find_parameter(graph, name);
    if (index < 0)
        return false;
    FB_ParameterType type = graph->def.parameters[index].type;
    if (!*value && type != FB_PARAMETER_TRIGGER)
        return FAIL("set needs a value for \"%s\"", name);
    if (type == FB_PARAMETER_STRING)
        return FB_SetAnimatorParameterText(tracer->animator, name, unquoted(value));

    double number = *value ? fb_find_choice(value, FB_LIST("false", "true")) : 1;
    return (number >= 0 || read_amount(value, &number)) && FB_SetAnimatorParameter(tracer->animator, name, number);
}

static bool save(Tracer *tracer)
{
    SDL_free(tracer->saved);
    tracer->savedSize = FB_SaveAnimatorState(tracer->animator, NULL, 0);
    tracer->saved = fb_allocate(tracer->savedSize, 1);
    return tracer->saved && FB_SaveAnimatorState(tracer->animator, tracer->saved, tracer->savedSize);
}

static bool show(const Tracer *tracer)
{
    static const char *const STATUSES[] = { "", "playing", "paused", "finished", "stopped" };
    FB_PlaybackInfo info = FB_GetAnimatorInfo(tracer->animator);
    if (info.status == FB_STATUS_NONE)
        fb_print_line(tracer->out, "showing nothing");
    else
        fb_print_line(tracer->out, "showing %s %d %s", info.animation, info.frame, STATUSES[info.status]);
    return true;
}

/* The first four are in the order of FB_Request. Those up to SET need an argument, and those after STOP take none. */
typedef enum Verb {
    PLAY,
    TRY,
    FORCE,
    QUEUE,
    SEEK,
    TIME,
    SPEED,
    STEP,
    SET,
    STOP,
    PAUSE,
    RESUME,
    RELEASE,
    SAVE,
    RESTORE,
    SHOW
} Verb;
static const char *const VERB_NAMES[] = { "play",    "try",  "force",   "queue", "seek",  "time",
                                          "speed",   "step", "set",     "stop",  "pause", "resume",
                                          "release", "save", "restore", "show",  NULL };

static bool carry_out(Tracer *tracer, Verb verb, char *argument)
{
    FB_Animator *animator = tracer->animator;
    double amount = 0;
    switch (verb) {
    case SEEK:
        return seek(tracer, argument);
    case TIME:
        return read_amount(argument, &amount) && FB_SeekAnimatorTime(animator, amount);
    case SPEED:
        return read_amount(argument, &amount) && FB_SetAnimatorSpeed(animator, amount);
    case STEP:
        return read_amount(argument, &amount) && advance(tracer, amount);
    case SET:
        return set_parameter(tracer, argument);
    case STOP:
        return FB_StopAnimator(animator, *argument ? unquoted(argument) : NULL);
    case PAUSE:
        return FB_PauseAnimator(animator);
    case RESUME:
        return FB_ResumeAnimator(animator);
    case RELEASE:
        return FB_ReleaseAnimatorSustain(animator);
    case SAVE:
        return save(tracer);
    case RESTORE:
        return tracer->saved ? FB_RestoreAnimatorState(animator, tracer->saved, tracer->savedSize)
                             : FAIL("there is nothing to restore: no save came before");
    case SHOW:
        return show(tracer);
    default:
        return request(tracer, (FB_Request)verb, unquoted(argument));
    }
}

static char *without_comment(char *line)
{
    bool quoted = false;
    char *end = line;
    for (; *end && (quoted || *end != '#'); end++)
        quoted ^= *end == '"';
    while (end > line && strchr(BLANKS, end[-1]))
        end--;
    *end = '\0';
    return line + strspn(line, BLANKS);
}

static bool run_line(Tracer *tracer, char *line)
{
    char *word = without_comment(line);
    char *argument = split_word(word);
    if (!*word)
        return true;
    int verb = fb_find_choice(word, VERB_NAMES);
    if (verb < 0) {
        Suggestion suggestion = { .typed = word };
        for (int i = 0; VERB_NAMES[i]; i++)
            fb_offer_name(&suggestion, VERB_NAMES[i]);
        return FAIL("there is no command \"%s\"%s", word, fb_suggestion_hint(&suggestion));
    }
    if (verb < STOP && !*argument)
        return FAIL("%s needs an argument", word);
    if (verb > STOP && *argument)
        return FAIL("%s takes no argument, but has \"%s\"", word, argument);
    return carry_out(tracer, (Verb)verb, argument) && (verb == STEP || verb == SHOW || advance(tracer, 0));
}

bool fb_trace(FB_AnimationSet *set, const void *script, size_t size, FILE *out)
{
    char *text = fb_decode_text(script, size);
    Tracer tracer = { .set = set, .animator = text ? FB_CreateAnimator(set) : NULL, .out = out };
    bool ok = tracer.animator && advance(&tracer, 0);
    char *line = text;
    for (int number = 1; ok && line; number++) {
        char *next = strchr(line, '\n');
        if (next)
            *next++ = '\0';
        ok = run_line(&tracer, line) || FAIL_IN("line %d", number);
        line = next;
    }
    FB_DestroyAnimator(tracer.animator);
    SDL_free(tracer.saved);
    SDL_free(text);
    return ok;
}
