#include "Formats/Bank/later_keys.h"

bool fb_excuse_later_key(JsonAt at, ProblemsMark before)
{
    Problems *problems = at.problems;
    if (problems->errorCount == before.errorCount)
        return false;
    Problem first = { 0 };
    for (int i = before.listed; i < problems->list.count && !first.message; i++)
        if (problems->list.items[i].severity == SEVERITY_ERROR)
            first = problems->list.items[i];
    fb_forget_problems_since(problems, before);
    if (first.message)
        fb_add_problem(problems, SEVERITY_WARNING, first.file, &first.place, "%s, so \"%s\" has no effect",
                       first.message, at.key);
    return true;
}

bool fb_read_later_bool(JsonAt at)
{
    ProblemsMark before = fb_mark_problems(at.problems);
    bool value = fb_json_bool(at, false);
    fb_excuse_later_key(at, before);
    return value;
}

bool fb_has_only_keys(const json_t *object, const char *const *keys)
{
    size_t known = 0;
    for (; *keys; keys++)
        known += json_object_get(object, *keys) != NULL;
    return json_is_object(object) && known == json_object_size(object);
}

bool fb_borrows_frames(const json_t *facing)
{
    return fb_value_of(facing, "from") && !fb_value_of(facing, "spritesheetId") && !fb_value_of(facing, "frames");
}
