#include "Formats/findings.h"

/* Each search goes through every name, so a file with a great many mistakes gets hints for the first ones only. */
enum { MAX_HINTS = 50 };

bool fb_note_name_use(Findings *findings, JsonAt at, const char *name, Severity severity)
{
    if (fb_find_name(&findings->animations, name))
        return true;
    at.file = fb_arena_string(&findings->arena, at.file);
    at.animation = fb_arena_string(&findings->arena, at.animation);
    NameUse use = { fb_arena_string(&findings->arena, name), fb_keep_json_place(&at, &findings->arena), severity };
    return !findings->arena.failed && ARRAY_PUSH(findings->uses, use);
}

const char *fb_suggest_from(const Names *names, const Problems *problems, Suggestion *suggestion)
{
    for (int i = 0; problems->errorCount + problems->warningCount < MAX_HINTS && i < names->texts.count; i++)
        fb_offer_name(suggestion, names->texts.items[i]);
    return fb_suggestion_hint(suggestion);
}

int fb_look_up_name(const Names *names, const char *kind, JsonAt at, const char *name)
{
    int index = name ? (int)fb_find_name(names, name) - 1 : -1;
    Suggestion suggestion = { .typed = name };
    if (name && index < 0)
        fb_json_error(at, "there is no %s \"%s\"%s", kind, name, fb_suggest_from(names, at.problems, &suggestion));
    return index;
}

void fb_check_name_uses(Findings *findings)
{
    const Names *animations = &findings->animations;
    if (findings->uses.count && !animations->texts.count) {
        fb_add_problem(&findings->problems, SEVERITY_WARNING, findings->uses.items[0].at->file, NULL,
                       "there are no animations to check its names against: give its bank too");
        return;
    }
    for (int i = 0; i < findings->uses.count; i++) {
        const NameUse *use = &findings->uses.items[i];
        Suggestion suggestion = { .typed = use->name };
        JsonAt at = *use->at;
        at.problems = &findings->problems;
        if (!fb_find_name(animations, use->name))
            fb_json_report(use->severity, at, "there is no animation \"%s\"%s", use->name,
                           fb_suggest_from(animations, &findings->problems, &suggestion));
    }
}

void fb_free_findings(Findings *findings)
{
    fb_free_problems(&findings->problems);
    fb_free_names(&findings->animations);
    ARRAY_FREE(findings->uses);
    fb_free_arena(&findings->arena);
}
