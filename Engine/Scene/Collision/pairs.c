/* A group of which a good part has changed is a crowd, and is gone through as a whole. The rest search one by one. */
#include "Scene/Collision/pairs.h"

enum { SMALLEST_CROWD = 32, MEMBERS_PER_CHANGE = 4 };

typedef struct Crowds {
    int groups[MAX_CROWDS];
    int count;
    bool isCrowd[MAX_GROUPS];
    bool searches[MAX_GROUPS]; /* its changed members have some group to search */
} Crowds;

static bool interact(const ProxyGroup *a, const ProxyGroup *b)
{
    return a->count && b->count && ((a->interest & b->layers) || (b->interest & a->layers));
}

static bool is_restless(const ProxyGroup *group)
{
    return group->count >= SMALLEST_CROWD && group->changeCount >= group->count / MEMBERS_PER_CHANGE;
}

/* One that meets no other such group is not worth sorting. */
static void choose_crowds(const BroadPhase *broadPhase, Crowds *crowds)
{
    const ProxyGroup *groups = broadPhase->groups;
    for (int i = 1; i <= broadPhase->lastGroup && crowds->count < MAX_CROWDS; i++) {
        for (int j = 1; is_restless(&groups[i]) && j <= broadPhase->lastGroup; j++)
            crowds->isCrowd[i] |= is_restless(&groups[j]) && interact(&groups[i], &groups[j]);
        if (crowds->isCrowd[i])
            crowds->groups[crowds->count++] = i;
    }
    for (int i = 1; i <= broadPhase->lastGroup; i++)
        for (int j = 1; j <= broadPhase->lastGroup; j++)
            crowds->searches[i] |= interact(&groups[i], &groups[j]) && !(crowds->isCrowd[i] && crowds->isCrowd[j]);
}

static bool find_crowd_pairs(PairFinder *finder, const BroadPhase *broadPhase, const Crowds *crowds)
{
    for (int i = 0; i < crowds->count; i++) {
        if (!fb_fill_crowd_grid(&finder->grids[i], broadPhase, crowds->groups[i]))
            return false;
        for (int j = 0; j <= i; j++)
            if (interact(&broadPhase->groups[crowds->groups[i]], &broadPhase->groups[crowds->groups[j]]) &&
                !fb_find_crowd_pairs(&finder->grids[i], &finder->grids[j], &finder->pairs))
                return false;
    }
    return true;
}

static bool find_partners(PairFinder *finder, BroadPhase *broadPhase, const Crowds *crowds, uint32_t number)
{
    const Proxy *proxy = &broadPhase->proxies.items[number];
    broadPhase->found.count = 0;
    for (int i = 1; i <= broadPhase->lastGroup; i++) {
        const ProxyGroup *group = &broadPhase->groups[i];
        bool wanted = (fb_proxy_interest(proxy) & group->layers) || (group->interest & proxy->layers);
        if (wanted && group->count && !(crowds->isCrowd[proxy->group] && crowds->isCrowd[i]))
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
    Crowds crowds = { .count = 0 };
    choose_crowds(broadPhase, &crowds);
    finder->pairs.count = 0;
    if (!find_crowd_pairs(finder, broadPhase, &crowds))
        return false;

    bool anySearches = false;
    for (int i = 1; i <= broadPhase->lastGroup; i++)
        anySearches |= crowds.searches[i];
    for (int i = 0; anySearches && i < broadPhase->changed.count; i++) {
        uint32_t number = broadPhase->changed.items[i];
        if (crowds.searches[broadPhase->proxies.items[number].group] &&
            !find_partners(finder, broadPhase, &crowds, number))
            return false;
    }
    return true;
}

void fb_free_pair_finder(PairFinder *finder)
{
    ARRAY_FREE(finder->pairs);
    for (int i = 0; i < MAX_CROWDS; i++)
        ARRAY_FREE(finder->grids[i].memory);
}
