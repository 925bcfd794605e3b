#include "Animation/Playback/playhead.h"

Playhead fb_carry_head(const Playhead *head, const Clip *clip, int frame)
{
    RoutePoint like = fb_head_point(head);
    if (!head->clip->route.whole.pingpong)
        like.headsBack = clip->route.whole.startsBack;
    return fb_head_at(clip, fb_route_point_like(&clip->route, frame, like));
}

HeadMove fb_move_by_route(const Playhead *head, bool backwards, bool sustaining)
{
    const Clip *clip = head->clip;
    RoutePoint point = fb_head_point(head);
    RouteTurn turn = fb_move_on_route(&clip->route, &point, backwards, sustaining);
    return (HeadMove){ fb_head_at(clip, point), turn, clip->eventCount > 0 };
}
