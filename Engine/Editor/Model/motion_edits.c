/* A sequence's motion. The bank has it for the first facing, and the others are that turned. */
#include "Animation/Playback/pose.h"
#include "Editor/Model/mark_editing.h"
#include "Formats/Bank/later_keys.h"

SDL_FPoint fb_drawing_motion(Document *document, Drawing drawing)
{
    const Clip *clip = fb_clip_of_drawing(document, drawing);
    return clip && clip->motion ? fb_frame_motion(clip, drawing.frame, (int)drawing.facing) : (SDL_FPoint){ 0, 0 };
}

static bool write_motion(json_t *json, const Clip *clip, int frame, SDL_FPoint motion, bool mayInherit)
{
    bool moves = false;
    json_object_del(json, "motion");
    for (int i = 0; i < clip->frameCount; i++) {
        SDL_FPoint old = clip->motion ? clip->motion[i] : (SDL_FPoint){ 0, 0 };
        SDL_FPoint point = i == frame ? motion : old;
        moves |= point.x != 0 || point.y != 0;
        if (!fb_json_append_to(json, "motion",
                               json_pack("[o, o]", fb_new_tidy_number(point.x), fb_new_tidy_number(point.y))))
            return false;
    }
    if (!moves && !mayInherit)
        json_object_del(json, "motion");
    return true;
}

bool fb_set_drawing_motion(Document *document, Drawing drawing, SDL_FPoint motion)
{
    const Clip *clip = fb_clip_of_drawing(document, drawing);
    if (!clip || !fb_check_point(motion))
        return false;
    if (!clip->motion && motion.x == 0 && motion.y == 0)
        return true;
    SDL_FPoint stored = fb_turn_motion(motion, clip->facings[drawing.facing].drawnFacing, clip->motionFacing);
    Edit edit = fb_begin_edit(document, "Change motion");
    json_t *json = fb_edit_sequence(&edit, drawing.sequence);
    if (!json || !fb_check_key_is_free(json, "motion", clip->motion != NULL))
        return fb_finish_edit(&edit, false);
    bool mayInherit = fb_is_amendment(json) || fb_borrows_frames(json);
    return fb_finish_edit(&edit, write_motion(json, clip, drawing.frame, stored, mayInherit));
}
