#include "Scene/Collision/pairs.h"

static bool find_partners(PairFinder *finder, BroadPhase *broadPhase, uint32_t number)
{
    const Proxy *proxy = &broadPhase->proxies.items[number];
    broadPhase->found.count = 0;
    for (int i = 1; proxy->group && i <= broadPhase->lastGroup; i++) {
        const ProxyGroup *group = &broadPhase->groups[i];
        if (group->count && ((fb_proxy_interest(proxy) & group->layers) || (group->interest & proxy->layers)))
            fb_search_group(broadPhase, i, proxy->bounds);
    }
    for (int i = 0; i < broadPhase->found.count; i++) {
        uint32_t otherNumber = broadPhase->found.items[i];
        const Proxy *other = &broadPhase->proxies.items[otherNumber];
        if ((other->changed && otherNumber <= number) || !fb_bounds_overlap(&proxy->bounds, &other->bounds))
            continue;
        if (!ARRAY_PUSH(finder->pairs, (ProxyPair){ number, otherNumber }))
            return false;
    }
    return true;
}

bool fb_find_pairs(PairFinder *finder, BroadPhase *broadPhase)
{
    finder->pairs.count = 0;
    for (int i = 0; i < broadPhase->changed.count; i++)
        if (!find_partners(finder, broadPhase, broadPhase->changed.items[i]))
            return false;
    return true;
}

void fb_free_pair_finder(PairFinder *finder)
{
    ARRAY_FREE(finder->pairs);
}
