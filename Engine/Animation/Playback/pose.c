#include "Animation/Playback/pose.h"

static const float TRANSLUCENT_OPACITY = 0.5F;

static Pose pose_of(const Playhead *head, FB_BlendMode mode, float opacity)
{
    return (Pose){ .clip = head->clip,
                   .frame = fb_head_frame(head),
                   .opacity = mode == FB_BLEND_TRANSLUCENT ? opacity * TRANSLUCENT_OPACITY : opacity,
                   .additive = mode == FB_BLEND_ADDITIVE };
}

int fb_get_poses(const Playback *playback, Pose poses[MAX_POSES])
{
    const Playhead *head = &playback->head;
    if (!head->clip)
        return 0;
    const Graph *graph = playback->compiled->graph;
    if (!graph) {
        poses[0] = pose_of(head, FB_BLEND_OVERRIDE, 1);
        return 1;
    }
    const GraphPlayer *player = &playback->extras->graph;
    bool showsState = head->clip->id == graph->animations[player->state];
    FB_BlendMode mode = showsState ? graph->def.states[player->state].blendMode : FB_BLEND_OVERRIDE;

    /* The old picture leaves more slowly than the new one comes, or the background would shine through both. */
    float arrived = player->fadeLeft ? 1 - (float)player->fadeLeft / (float)player->fadeLength : 1;
    float remaining = 1 - arrived * arrived;

    int count = 0;
    if (player->beneath.clip && (mode != FB_BLEND_OVERRIDE || player->fadeLeft))
        poses[count++] = pose_of(&player->beneath, FB_BLEND_OVERRIDE, mode != FB_BLEND_OVERRIDE ? 1 : remaining);
    if (player->outgoing.clip)
        poses[count++] = pose_of(&player->outgoing, player->outgoingMode, remaining);
    poses[count++] = pose_of(head, mode, arrived);
    return count;
}
