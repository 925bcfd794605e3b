/* The way that a transition's arrow takes, and what is written on it. */
#include "Editor/Model/graph_edits.h"
#include "Editor/field_widgets.h"

static const float ARROW_GAP = 16;
static const float GRAB_DISTANCE = 6;
static const float BEND_STEP = 45;

/* The cosine of a slope so slight that a label on the line would hide it. */
static const float LEVEL_ARROW = 0.93F;

/* Looking for states in the way takes each arrow past every one. */
enum { MOST_NODES_AVOIDED = 64, BENDS_TRIED = 8 };

static SDL_FPoint along(SDL_FPoint from, SDL_FPoint direction, float distance)
{
    return (SDL_FPoint){ from.x + direction.x * distance, from.y + direction.y * distance };
}

static SDL_FPoint heading(SDL_FPoint from, SDL_FPoint to)
{
    float length = hypotf(to.x - from.x, to.y - from.y);
    return length > 0 ? (SDL_FPoint){ (to.x - from.x) / length, (to.y - from.y) / length } : (SDL_FPoint){ 1, 0 };
}

/* Where a line from a point in the box leaves it. */
static SDL_FPoint leave_box(SDL_FRect box, SDL_FPoint from, SDL_FPoint toward)
{
    SDL_FPoint direction = heading(from, toward);
    float across = direction.x != 0 ? ((direction.x > 0 ? box.x + box.w : box.x) - from.x) / direction.x : INFINITY;
    float down = direction.y != 0 ? ((direction.y > 0 ? box.y + box.h : box.y) - from.y) / direction.y : INFINITY;
    return along(from, direction, SDL_max(SDL_min(across, down), 0) + 2);
}

static SDL_FPoint on_curve(SDL_FPoint from, SDL_FPoint control, SDL_FPoint to, double fraction)
{
    return fb_mix_points(fb_mix_points(from, control, fraction), fb_mix_points(control, to, fraction), fraction);
}

static Arrow curve_between(SDL_FRect fromBox, SDL_FRect toBox, float aside, float bend)
{
    SDL_FPoint direction = heading(fb_middle_of(fromBox), fb_middle_of(toBox));
    SDL_FPoint side = { direction.y, -direction.x };
    SDL_FPoint from = along(fb_middle_of(fromBox), side, aside);
    SDL_FPoint to = along(fb_middle_of(toBox), side, aside);
    SDL_FPoint control = along(fb_mix_points(from, to, 0.5), side, 2 * bend);
    from = leave_box(fromBox, from, control);
    to = leave_box(toBox, to, control);
    Arrow arrow = { .count = bend != 0 ? ARROW_POINTS : 2, .labelAt = 0.35F, .labelSide = side };
    for (int i = 0; i < arrow.count; i++)
        arrow.points[i] = on_curve(from, control, to, (double)i / (arrow.count - 1));
    return arrow;
}

static Arrow loop_on(SDL_FRect box, int earlier)
{
    float left = box.x + 14 + 30 * (float)earlier;
    float top = box.y - 24 - 22 * (float)earlier;
    return (
        Arrow){ { { left, box.y }, { left, top }, { left + 18, top }, { left + 18, box.y - 1 } }, 4, 0.5F, { 0, -1 } };
}

/* Most segments are nowhere near the box, and this is much quicker than clipping them. */
static bool lies_beside(SDL_FPoint from, SDL_FPoint to, SDL_FRect box)
{
    return SDL_max(from.x, to.x) < box.x || SDL_min(from.x, to.x) > box.x + box.w || SDL_max(from.y, to.y) < box.y ||
           SDL_min(from.y, to.y) > box.y + box.h;
}

static bool crosses(const Arrow *arrow, SDL_FRect box)
{
    for (int i = 1; i < arrow->count; i++) {
        SDL_FPoint from = arrow->points[i - 1];
        SDL_FPoint to = arrow->points[i];
        if (!lies_beside(from, to, box) && SDL_IntersectFRectAndLine(&box, &from.x, &from.y, &to.x, &to.y))
            return true;
    }
    return false;
}

static bool passes_behind_a_state(const Nodes *nodes, const Arrow *arrow, int fromState, int toState)
{
    for (int i = 0; i < nodes->count && nodes->count <= MOST_NODES_AVOIDED; i++)
        if (i != fromState + 1 && i != toState + 1 && crosses(arrow, fb_grow_box(nodes->boxes[i], 6)))
            return true;
    return false;
}

static Arrow find_way(const Nodes *nodes, int fromState, int toState, int earlier)
{
    SDL_FRect from = nodes->boxes[fromState + 1];
    SDL_FRect to = nodes->boxes[toState + 1];
    if (fromState == toState)
        return loop_on(from, earlier);
    float aside = ARROW_GAP * nodes->zoom / 2;
    for (int bends = earlier; bends < earlier + BENDS_TRIED; bends++) {
        Arrow arrow = curve_between(from, to, aside, BEND_STEP * nodes->zoom * (float)bends);
        if (!passes_behind_a_state(nodes, &arrow, fromState, toState))
            return arrow;
    }
    return curve_between(from, to, aside, BEND_STEP * nodes->zoom * (float)earlier);
}

Arrow fb_route_arrow(const Nodes *nodes, int fromState, int toState, int earlier)
{
    Arrow arrow = find_way(nodes, fromState, toState, earlier);

    /* ANY's fan out and none comes back, so their labels have more room further on, and on the line. */
    if (fromState == ANY_STATE) {
        arrow.labelAt = 0.5F;
        if (fabsf(arrow.labelSide.y) < LEVEL_ARROW)
            arrow.labelSide = (SDL_FPoint){ 0, 0 };
    }
    return arrow;
}

static SDL_FRect label_at(const Arrow *arrow, float fraction, SDL_FPoint side, SDL_FPoint size)
{
    float place = fraction * (float)(arrow->count - 1);
    int segment = SDL_min((int)place, arrow->count - 2);
    SDL_FPoint point = fb_mix_points(arrow->points[segment], arrow->points[segment + 1], place - (float)segment);
    SDL_FPoint middle = along(point, side, fabsf(side.x) * size.x / 2 + fabsf(side.y) * size.y / 2 - 2);
    return (SDL_FRect){ middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y };
}

static float area_covered(SDL_FRect label, const SDL_FRect *boxes, int count)
{
    float area = 0;
    SDL_FRect shared;
    for (int i = 0; i < count; i++)
        if (SDL_IntersectFRect(&label, &boxes[i], &shared))
            area += shared.w * shared.h;
    return area;
}

/* A label that lies on another arrow would be read as that one's. */
static float harm_of(const Nodes *nodes, const Arrow *arrow, SDL_FRect label)
{
    SDL_FRect room = fb_grow_box(label, 2);
    float harm = area_covered(room, nodes->boxes, SDL_min(nodes->count, MOST_NODES_AVOIDED)) +
                 area_covered(room, nodes->labels, nodes->labelCount);
    for (int i = 0; i < nodes->arrowCount; i++)
        harm += !fb_same_point(nodes->arrows[i].points[0], arrow->points[0]) && crosses(&nodes->arrows[i], label);
    return harm;
}

SDL_FRect fb_place_label(Nodes *nodes, const Arrow *arrow, SDL_FPoint size)
{
    static const float SHIFTS[] = { 0, 0.1F, -0.1F, 0.2F, 0.3F, -0.2F, 0.4F, 0.5F };
    const SDL_FPoint sides[] = { arrow->labelSide, { 0, 0 } };
    SDL_FRect best = { 0 };
    float least = INFINITY;
    for (size_t i = 0; least > 0 && i < SDL_arraysize(sides) * SDL_arraysize(SHIFTS); i++) {
        float fraction = arrow->labelAt + SHIFTS[i % SDL_arraysize(SHIFTS)];
        SDL_FRect label = label_at(arrow, fraction, sides[i / SDL_arraysize(SHIFTS)], size);
        float harm = harm_of(nodes, arrow, label);
        if (harm < least) {
            least = harm;
            best = label;
        }
    }
    if (nodes->labelCount < MOST_LABELS_AVOIDED)
        nodes->labels[nodes->labelCount++] = best;
    return best;
}

void fb_draw_arrow(const Arrow *arrow, UiColor color)
{
    SDL_FPoint tip = arrow->points[arrow->count - 1];
    SDL_FPoint direction = heading(arrow->points[arrow->count - 2], tip);
    SDL_FPoint side = { -direction.y, direction.x };
    SDL_FPoint base = along(tip, direction, -11);
    for (int i = 1; i < arrow->count; i++)
        fb_ui_line(arrow->points[i - 1], i + 1 < arrow->count ? arrow->points[i] : base, color, 2);
    fb_ui_triangle(tip, along(base, side, 6), along(base, side, -6), color);
}

bool fb_is_near_arrow(const Arrow *arrow, SDL_FPoint point)
{
    return crosses(arrow, fb_box_round(point, GRAB_DISTANCE));
}

static void spell_condition(const Document *document, Part condition, char *text, size_t capacity)
{
    const char *name = fb_field_text(document, condition, "parameter", "?");
    FB_ParameterType type = fb_parameter_type(document, fb_find_part(document, PART_PARAMETER, name));
    const char *comparison = fb_comparison_words[fb_field_choice(document, condition, "operator", fb_comparison_words)];
    char number[NUMBER_CAPACITY];
    if (type == FB_PARAMETER_BOOL || type == FB_PARAMETER_TRIGGER ||
        fb_field_type(document, condition, "value") == FIELD_ABSENT)
        SDL_snprintf(text, capacity, "%s%.40s", fb_condition_wants_set(document, condition) ? "" : "not ", name);
    else if (type == FB_PARAMETER_STRING)
        SDL_snprintf(text, capacity, "%.40s %s \"%.30s\"", name, comparison,
                     fb_field_text(document, condition, "value", ""));
    else
        SDL_snprintf(text, capacity, "%.40s %s %s", name, comparison,
                     fb_spell_number(number, fb_field_number(document, condition, "value", 0)));
}

void fb_spell_transition(const Editor *editor, Part transition, char text[LABEL_CAPACITY])
{
    const Document *document = editor->document;
    bool waits =
        fb_field_choice(document, transition, "type", fb_transition_type_words) == FB_TRANSITION_AFTER_COMPLETE;
    SDL_strlcpy(text, waits ? "at the end" : "", LABEL_CAPACITY);
    for (Part condition = { PART_CONDITION, transition.index, 0 }; fb_has_part(document, condition); condition.item++) {
        char spelled[LABEL_CAPACITY];
        spell_condition(document, condition, spelled, sizeof spelled);
        SDL_strlcat(text, *text ? ", " : "", LABEL_CAPACITY);
        SDL_strlcat(text, spelled, LABEL_CAPACITY);
    }
    if (!*text)
        SDL_strlcpy(text, "always", LABEL_CAPACITY);
}
