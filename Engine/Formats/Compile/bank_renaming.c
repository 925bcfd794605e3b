/* When an imported animation gets another name, its own file's uses of the name follow it. */
#include "Formats/Compile/compilation.h"

#include <string.h>

typedef struct Renaming {
    const Names *oldNames; /* they number the drafts */
    Draft *drafts;
    Arena *arena;
} Renaming;

/* NULL if the name has not changed. */
static const char *new_name(const Renaming *renaming, const char *name)
{
    uint32_t number = name ? fb_find_name(renaming->oldNames, name) : 0;
    const char *now = number ? renaming->drafts[number - 1].data.name : NULL;
    return fb_same_text(now, name) ? NULL : now;
}

/* A name may have the "!" of an exception before it. */
static const char *follow(const Renaming *renaming, const char *use)
{
    const char *name = new_name(renaming, use);
    if (name)
        return name;
    name = use && *use == '!' ? new_name(renaming, use + 1) : NULL;
    size_t size = name ? strlen(name) + 2 : 0;
    char *exception = name ? fb_arena_allocate(renaming->arena, size, 1) : NULL;
    if (!exception)
        return use;
    SDL_snprintf(exception, size, "!%s", name);
    return exception;
}

static const char *const *follow_all(const Renaming *renaming, const char *const *uses)
{
    const char **copy = ARENA_COPY(renaming->arena, uses, fb_list_length(uses) + 1);
    for (int i = 0; copy && copy[i]; i++)
        copy[i] = follow(renaming, copy[i]);
    return copy;
}

/* The game can also read the list from the event's data. */
static void rename_in_cancel(const Renaming *renaming, FB_FrameEvent *event)
{
    event->allow = follow_all(renaming, event->allow);
    FB_EventValue *values = ARENA_COPY(renaming->arena, event->data, event->dataCount);
    for (int i = 0; values && i < event->dataCount; i++)
        if (fb_same_text(values[i].key, "allow") || strncmp(values[i].key, "allow.", strlen("allow.")) == 0)
            values[i].text = follow(renaming, values[i].text);
    event->data = values;
}

static void rename_in_animation(const Renaming *renaming, FB_AnimationData *data)
{
    data->nextAnimation = follow(renaming, data->nextAnimation);
    data->animsToBlock = follow_all(renaming, data->animsToBlock);
    FB_FrameEvent *events = ARENA_COPY(renaming->arena, data->events, data->eventCount);
    for (int i = 0; events && i < data->eventCount; i++)
        if (events[i].allow)
            rename_in_cancel(renaming, &events[i]);
    data->events = events;
    data->eventCount = events ? data->eventCount : 0;
}

static const FB_StateGraphDef *renamed_graph(const Renaming *renaming, const FB_StateGraphDef *graph)
{
    FB_StateGraphDef *copy = ARENA_COPY(renaming->arena, graph, 1);
    FB_GraphState *states = copy ? ARENA_COPY(renaming->arena, graph->states, graph->stateCount) : NULL;
    if (!states)
        return NULL;
    for (int i = 0; i < graph->stateCount; i++)
        states[i].animation = follow(renaming, states[i].animation);
    copy->states = states;
    return copy;
}

void fb_follow_renames(BankScope *inner, Draft *taken, int firstUse)
{
    Renaming renaming = { &inner->names, taken, inner->arena };
    bool anyRenamed = false;
    for (int i = 0; i < inner->drafts.count; i++)
        anyRenamed |= !fb_same_text(taken[i].data.name, inner->drafts.items[i].data.name);
    if (!anyRenamed)
        return;

    for (int i = 0; i < inner->drafts.count; i++)
        rename_in_animation(&renaming, &taken[i].data);
    inner->graph = renamed_graph(&renaming, inner->graph);

    Findings *findings = inner->compilation->findings;
    for (int i = firstUse; i < findings->uses.count; i++) {
        const char *name = new_name(&renaming, findings->uses.items[i].name);
        const char *copy = fb_arena_string(&findings->arena, name);
        if (name && fb_had_memory(inner, copy))
            findings->uses.items[i].name = copy;
    }
}
