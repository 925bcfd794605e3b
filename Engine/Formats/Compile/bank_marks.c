/* A sequence's hurtboxes and motion. */
#include "Formats/Bank/later_keys.h"
#include "Formats/Compile/compilation.h"

static const char *const HURTBOX_KEYS[] = { "frame",  "endFrame", "offsetX", "offsetY", "width",
                                            "height", "boxes",    "facing",  NULL };

bool fb_has_shape_of_hurtboxes(const json_t *json)
{
    json_t *object = (json_t *)json; /* jansson's iterators take no const */
    for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member)) {
        const json_t *named = json_object_iter_value(member);
        if (!json_is_array(named) && !fb_has_only_keys(named, HURTBOX_KEYS))
            return false;
        for (size_t i = 0; i < json_array_size(named); i++)
            if (!fb_has_only_keys(json_array_get(named, i), HURTBOX_KEYS))
                return false;
    }
    return json_is_object(json);
}

bool fb_has_shape_of_motion(const json_t *json)
{
    for (size_t i = 0; i < json_array_size(json); i++) {
        const json_t *point = json_array_get(json, i);
        bool isPair = json_array_size(point) == 2 && json_is_number(json_array_get(point, 0));
        if (!isPair && !fb_has_only_keys(point, FB_LIST("x", "y")))
            return false;
    }
    return json_is_array(json);
}

static FB_Hurtbox read_hurtbox(BankScope *scope, JsonAt at, const char *name, int length)
{
    FB_FrameEvent range = { 0 };
    if (!fb_open_object(at, HURTBOX_KEYS))
        return (FB_Hurtbox){ .name = name };
    JsonAt end = fb_json_member(&at, "endFrame");
    int frame = fb_read_frame_number(fb_json_member(&at, "frame"), length, 0);
    int count = end.json ? fb_read_frame_number(end, length, frame) - frame + 1 : 0;
    if (end.json && count < 1)
        fb_json_error(end, "the hurtbox ends before it begins, at frame %d", frame);

    fb_read_boxes(scope, &at, SDL_max(end.json ? count : length - frame, 0), &range);
    if (json_object_size(at.json) && !range.frameBoxes && (range.box.w == 0 || range.box.h == 0))
        fb_json_warning(at, "it has no width and height, or boxes, so nothing can hit it");
    return (FB_Hurtbox){ name, range.box, range.frameBoxes, range.frameBoxCount, frame, count, range.facing };
}

/* Each name has one, or a list of them. */
void fb_read_hurtboxes(BankScope *scope, JsonAt at, FB_AnimationData *data)
{
    if (!fb_json_is_object(at))
        return;
    ARRAY(FB_Hurtbox) hurtboxes = { 0 };
    int total = 0;
    for (void *member = json_object_iter(at.json); member; member = json_object_iter_next(at.json, member)) {
        JsonAt named = fb_json_member(&at, json_object_iter_key(member));
        bool isList = json_is_array(named.json);
        int count = isList ? fb_json_length(named) : named.json != NULL;
        if (!fb_count_toward(scope->flat, at, &total, count, MAX_ANIMATION_EVENTS, "hurtboxes in an animation"))
            break;
        for (int i = 0; i < count && fb_may_go_on(scope->flat); i++) {
            FB_Hurtbox hurtbox =
                read_hurtbox(scope, isList ? fb_json_element(&named, i) : named, named.key, data->frameCount);
            fb_had_memory(scope->flat, ARRAY_PUSH(hurtboxes, hurtbox));
        }
    }
    data->hurtboxes = hurtboxes.count ? ARENA_COPY(scope->arena, hurtboxes.items, hurtboxes.count) : NULL;
    data->hurtboxCount = data->hurtboxes ? hurtboxes.count : 0;
    ARRAY_FREE(hurtboxes);
}

void fb_read_motion(BankScope *scope, JsonAt list, FB_AnimationData *data)
{
    int count = fb_json_length(list);
    if (count && data->frameCount && count != data->frameCount)
        fb_json_error(list, "it has %d movements for %d frames", count, data->frameCount);
    SDL_FPoint *motion = count ? ARENA_NEW(scope->arena, SDL_FPoint, count) : NULL;
    for (int i = 0; motion && i < count && fb_may_go_on(scope->flat); i++)
        motion[i] = fb_read_point(fb_json_element(&list, i), (SDL_FPoint){ 0, 0 });
    data->motion = motion;
    data->motionCount = motion ? count : 0;
}
