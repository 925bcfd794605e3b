#include "Animation/Set/route_building.h"

#include "Core/error.h"

static bool check_section(const FB_AnimationSection *section, int frameCount)
{
    if (section->to < section->from)
        return FAIL("it ends before it begins");
    if (section->from < 0 || section->to >= frameCount)
        return FAIL("it is past the frames, which are 0 to %d", frameCount - 1);
    if (section->repeat < 0)
        return FAIL("repeat is %d, but must not be negative", section->repeat);
    return (unsigned)section->direction <= FB_PINGPONG_REVERSE ||
           FAIL("its direction, %d, is not an FB_Direction", (int)section->direction);
}

static bool check_sections(const FB_AnimationData *animation, int frameCount)
{
    if (!fb_check_array("sections", animation->sections, animation->sectionCount))
        return false;
    if (animation->sectionCount > MAX_SECTIONS)
        return FAIL("it has %d sections, which is past the limit of %d", animation->sectionCount, MAX_SECTIONS);
    const FB_AnimationSection *sustained = NULL;
    for (int i = 0; i < animation->sectionCount; i++) {
        const FB_AnimationSection *section = &animation->sections[i];
        if (!check_section(section, frameCount))
            return FAIL_IN("section %d to %d", section->from, section->to);
        if (!section->sustain)
            continue;
        if (animation->loop)
            return FAIL("section %d to %d is sustained, but a loop has no end to be released to: turn loop off",
                        section->from, section->to);
        if (sustained)
            return FAIL("sections %d to %d and %d to %d are both sustained, and only one can be", sustained->from,
                        sustained->to, section->from, section->to);
        sustained = section;
    }
    return true;
}

typedef const FB_AnimationSection *SectionRef;

/* Each comes just before those inside it. Of two over the same frames, the first listed holds the other. */
static int compare_outer_first(const void *left, const void *right)
{
    SectionRef a = *(const SectionRef *)left;
    SectionRef b = *(const SectionRef *)right;
    if (a->from != b->from)
        return a->from - b->from;
    return a->to != b->to ? b->to - a->to : (a > b) - (a < b);
}

typedef struct RouteBuilder {
    Arena *arena;
    Route *route;
    const SectionRef *next, *end; /* in that order, those that have no part yet */
} RouteBuilder;

static RoutePart part_of(FB_AnimationSection section)
{
    bool pingpong = section.direction >= FB_PINGPONG;
    RoutePart part = { .from = section.from,
                       .to = section.to,
                       .passes = pingpong ? 2 : 1,
                       .startsBack = section.direction == FB_REVERSE || section.direction == FB_PINGPONG_REVERSE,
                       .pingpong = pingpong && section.from < section.to,
                       .laps = section.sustain };
    if (part.laps)
        part.passes = part.pingpong ? 2 : 1;
    else if (section.repeat)
        part.passes = section.repeat;
    return part;
}

static RoutePart stretch_of(const Route *route, int from, int to)
{
    RouteSpan size = fb_measure_frames(route, from, to);
    return (RoutePart){ .from = from, .to = to, .size = { size, size } };
}

/* The sections that lie directly in the part, and the stretches round them. */
static int count_children(const RouteBuilder *builder, const RoutePart *part)
{
    int count = 0;
    int frame = part->from;
    for (const SectionRef *section = builder->next; section < builder->end && (*section)->from <= part->to; section++) {
        if ((*section)->from < frame)
            continue;
        count += (*section)->from > frame ? 2 : 1;
        frame = (*section)->to + 1;
    }
    return count + (frame <= part->to);
}

static bool measure(const Route *route, RoutePart *part, RoutePart *children)
{
    for (int back = 0; back < 2; back++) {
        for (int i = 0; i < part->childCount; i++) {
            RoutePart *child = &children[back ? part->childCount - 1 - i : i];
            child->start[back] = part->wholePass[back];
            part->wholePass[back] = fb_add_spans(part->wholePass[back], child->size[back], 1);
        }
    }
    for (int turned = 0; turned < 2; turned++) {
        part->size[turned] = fb_measure_part(route, part, turned);
        if (part->size[turned].in[IN_FRAMES] > MAX_ROUTE_LENGTH)
            return FAIL("its repeats multiply to more than the limit of 10^15 frames");
    }
    return true;
}

static bool fill_part(RouteBuilder *builder, RoutePart *part, int depth)
{
    if (depth > MAX_SECTION_DEPTH)
        return FAIL("its sections lie inside each other more than %d deep", MAX_SECTION_DEPTH);
    RoutePart *children = ARENA_NEW(builder->arena, RoutePart, count_children(builder, part));
    if (!children)
        return false;
    part->children = children;

    for (int frame = part->from; frame <= part->to; frame = children[part->childCount++].to + 1) {
        RoutePart *child = &children[part->childCount];
        SectionRef section = builder->next < builder->end ? *builder->next : NULL;
        if (!section || section->from > frame) {
            *child = stretch_of(builder->route, frame, section ? SDL_min(section->from - 1, part->to) : part->to);
            continue;
        }
        if (section->to > part->to)
            return FAIL("section %d to %d is partly over section %d to %d: one must be inside the other, or beside it",
                        section->from, section->to, part->from, part->to);
        builder->next++;
        *child = part_of(*section);
        if (section->sustain)
            builder->route->sustained = child;
        if (!fill_part(builder, child, depth + 1))
            return false;
    }
    return measure(builder->route, part, children);
}

bool fb_build_route(Arena *arena, const FB_AnimationData *animation, int frameCount, const double *ticksBefore,
                    Route *route)
{
    if (!check_sections(animation, frameCount))
        return false;
    SectionRef sorted[MAX_SECTIONS];
    for (int i = 0; i < animation->sectionCount; i++)
        sorted[i] = &animation->sections[i];
    SDL_qsort((void *)sorted, (size_t)animation->sectionCount, sizeof(SectionRef), compare_outer_first);

    FB_AnimationSection whole = { 0, frameCount - 1, animation->direction, animation->repeat, animation->loop };
    *route = (Route){ .whole = part_of(whole), .ticksBefore = ticksBefore, .hasSections = animation->sectionCount > 0 };
    RouteBuilder builder = { arena, route, sorted, sorted + animation->sectionCount };
    if (!fill_part(&builder, &route->whole, 0))
        return false;
    route->length = (int64_t)route->whole.size[false].in[IN_FRAMES];
    return true;
}

bool fb_check_route(const FB_AnimationData *animation, int frameCount)
{
    if (!animation->sections && !animation->sectionCount)
        return true;
    Arena arena = { 0 };
    Route route;
    const double *ticksBefore = ARENA_NEW(&arena, double, frameCount + 1);
    bool ok = ticksBefore && fb_build_route(&arena, animation, frameCount, ticksBefore, &route);
    fb_free_arena(&arena);
    return ok;
}
