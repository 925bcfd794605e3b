/* A sequence's motion. The bank has it for the first facing, and the others are that turned. */
#include "Animation/Playback/pose.h"
#include "Editor/Model/frame_table.h"
#include "Editor/Model/mark_editing.h"
#include "Formats/Bank/bank_values.h"

SDL_FPoint fb_motion_at(Document *document, FramePlace place)
{
    const Clip *clip = fb_clip_at(document, place);
    return clip && clip->motion ? fb_frame_motion(clip, place.frame, (int)place.facing) : (SDL_FPoint){ 0, 0 };
}

json_t *fb_new_motion(SDL_FPoint motion)
{
    return json_pack("[o, o]", fb_new_tidy_number(motion.x), fb_new_tidy_number(motion.y));
}

/* Standing still needs saying only where it hides the motion of another animation. */
bool fb_write_motion(json_t *json, json_t *points)
{
    bool isNeeded = fb_inherits_frame_data(json);
    for (int i = 0; !isNeeded && i < fb_size_of(points); i++) {
        SDL_FPoint point = fb_read_point(fb_quietly(fb_item_of(points, i)), (SDL_FPoint){ 0, 0 });
        isNeeded = point.x != 0 || point.y != 0;
    }
    if (isNeeded)
        return fb_json_set(json, "motion", points);
    json_object_del(json, "motion");
    json_decref(points);
    return true;
}

static json_t *new_points_with(const Clip *clip, int frame, SDL_FPoint motion)
{
    json_t *points = json_array();
    bool ok = true;
    for (int i = 0; ok && i < clip->frameCount; i++) {
        SDL_FPoint old = clip->motion ? clip->motion[i] : (SDL_FPoint){ 0, 0 };
        ok = fb_json_append(points, fb_new_motion(i == frame ? motion : old));
    }
    return fb_json_if(ok, points);
}

bool fb_set_motion_at(Document *document, FramePlace place, SDL_FPoint motion)
{
    const Clip *clip = fb_clip_at(document, place);
    if (!clip || !fb_check_point(motion))
        return false;
    if (!clip->motion && motion.x == 0 && motion.y == 0)
        return true;
    SDL_FPoint stored = fb_turn_motion(motion, clip->facings[place.facing].drawnFacing, clip->motionFacing);
    Edit edit = fb_begin_edit(document, "Change motion");
    json_t *json = fb_edit_sequence(&edit, place.sequence);
    if (!json || !fb_check_key_is_free(json, "motion", clip->motion != NULL))
        return fb_finish_edit(&edit, false);
    json_t *points = new_points_with(clip, place.frame, stored);
    return fb_finish_edit(&edit, points && fb_write_motion(json, points));
}
