#include "Formats/Levels/solid_shapes.h"

#include "Core/error.h"
#include "Core/geometry.h"

/* What is thinner than the first is rounding. A slanting strip is cut no finer than the second. */
static const float SLIVER = 0.01F;
static const float NARROWEST_STRIP = 2;
static const float LINE_THICKNESS = 1;

/* A part of an outline's edge, across a strip. */
typedef struct Edge {
    float leftY, rightY;
} Edge;

static float highest(Edge edge)
{
    return SDL_min(edge.leftY, edge.rightY);
}

static float lowest(Edge edge)
{
    return SDL_max(edge.leftY, edge.rightY);
}

static bool is_level(Edge edge)
{
    return lowest(edge) - highest(edge) < SLIVER;
}

static SolidShape shape_between(float left, float right, float top, float bottom, SolidKind kind, Edge slope)
{
    SDL_FRect box = { left, top, right - left, bottom - top };
    if (kind == SOLID_BOX || is_level(slope))
        return (SolidShape){ .box = box };
    return (SolidShape){ box, slope.leftY, slope.rightY, kind, false };
}

static bool add_shape(SolidShapes *shapes, SolidShape shape)
{
    if (shape.box.w < SLIVER || shape.box.h < SLIVER)
        return true;
    if (shapes->count >= MAX_SOLID_SHAPES)
        return FAIL("its solid shapes have more than the limit of %d parts", MAX_SOLID_SHAPES);
    return ARRAY_PUSH(*shapes, shape);
}

/* What lies between two edges: a floor on top of a ceiling, if a level line can part them. */
static bool add_strip(SolidShapes *shapes, float left, float right, Edge top, Edge bottom)
{
    if (lowest(top) <= highest(bottom) + SLIVER) {
        float parting = is_level(top) && !is_level(bottom) ? highest(top) : highest(bottom);
        return add_shape(shapes, shape_between(left, right, highest(top), parting, SOLID_FLOOR, top)) &&
               add_shape(shapes, shape_between(left, right, parting, lowest(bottom), SOLID_CEILING, bottom));
    }
    float middle = (left + right) / 2;
    if (right - left <= NARROWEST_STRIP || middle <= left || middle >= right)
        return add_shape(shapes, shape_between(left, right, highest(top), lowest(bottom), SOLID_FLOOR, top));
    float topY = (top.leftY + top.rightY) / 2;
    float bottomY = (bottom.leftY + bottom.rightY) / 2;
    return add_strip(shapes, left, middle, (Edge){ top.leftY, topY }, (Edge){ bottom.leftY, bottomY }) &&
           add_strip(shapes, middle, right, (Edge){ topY, top.rightY }, (Edge){ bottomY, bottom.rightY });
}

static float y_at(SDL_FPoint a, SDL_FPoint b, float x)
{
    return (float)(a.y + (double)(b.y - a.y) * (x - a.x) / (b.x - a.x));
}

static int compare_edges(const void *a, const void *b)
{
    const Edge *first = a;
    const Edge *second = b;
    float difference = first->leftY + first->rightY - second->leftY - second->rightY;
    return (difference > 0) - (difference < 0);
}

/* No corner lies between `left` and `right`, so the edges that cross there take turns to enter and leave the shape. */
static bool add_strips_between(SolidShapes *shapes, const SDL_FPoint *points, int count, float left, float right)
{
    Edge edges[MAX_OUTLINE_POINTS];
    int edgeCount = 0;
    for (int i = 0; i + 1 < count; i++) {
        SDL_FPoint a = points[i];
        SDL_FPoint b = points[i + 1];
        if (SDL_min(a.x, b.x) <= left && SDL_max(a.x, b.x) >= right)
            edges[edgeCount++] = (Edge){ y_at(a, b, left), y_at(a, b, right) };
    }
    SDL_qsort(edges, (size_t)edgeCount, sizeof *edges, compare_edges);
    for (int i = 0; i + 1 < edgeCount; i += 2)
        if (!add_strip(shapes, left, right, edges[i], edges[i + 1]))
            return false;
    return true;
}

static bool add_polygon(SolidShapes *shapes, const SDL_FPoint *points, int count)
{
    for (float left = fb_box_round_points(points, count).x;;) {
        float right = INFINITY;
        for (int i = 0; i < count; i++)
            if (points[i].x > left)
                right = SDL_min(right, points[i].x);
        if (right == INFINITY)
            return true;
        if (!add_strips_between(shapes, points, count, left, right))
            return false;
        left = right;
    }
}

static bool add_line(SolidShapes *shapes, const SDL_FPoint *points, int count)
{
    for (int i = 0; i + 1 < count; i++) {
        bool goesRight = points[i].x <= points[i + 1].x;
        SDL_FPoint left = points[goesRight ? i : i + 1];
        SDL_FPoint right = points[goesRight ? i + 1 : i];
        Edge edge = { left.y, right.y };
        bool isWall = right.x - left.x < LINE_THICKNESS;
        SolidShape shape =
            isWall ? shape_between(left.x - LINE_THICKNESS / 2, right.x + LINE_THICKNESS / 2, highest(edge),
                                   lowest(edge), SOLID_BOX, edge)
                   : shape_between(left.x, right.x, highest(edge), lowest(edge) + LINE_THICKNESS, SOLID_FLOOR, edge);
        if (!add_shape(shapes, shape))
            return false;
    }
    return true;
}

bool fb_add_object_shapes(SolidShapes *shapes, const FB_LevelObject *object, bool transposed, bool oneWay)
{
    SDL_FPoint points[MAX_OUTLINE_POINTS];
    int count = object->pointCount;
    if (count > MAX_OUTLINE_POINTS)
        return FAIL("a solid shape has more than the limit of %d points", MAX_OUTLINE_POINTS);
    if (count) {
        SDL_memcpy(points, object->points, (size_t)count * sizeof *points);
    } else {
        fb_turned_corners(object->box, object->position, object->rotation, points);
        points[4] = points[0];
        count = 5;
    }
    for (int i = 0; transposed && i < count; i++)
        points[i] = (SDL_FPoint){ points[i].y, points[i].x };

    /* Lines that were closed by hand seldom end exactly where they began. */
    SDL_FPoint gap = fb_subtract(points[count - 1], points[0]);
    bool closed = count > 3 && fabsf(gap.x) < LINE_THICKNESS && fabsf(gap.y) < LINE_THICKNESS;
    if (closed)
        points[count - 1] = points[0];
    int first = shapes->count;
    bool ok = closed ? add_polygon(shapes, points, count) : add_line(shapes, points, count);
    for (int i = first; i < shapes->count; i++)
        shapes->items[i].oneWay = oneWay;
    return ok;
}

int fb_slope_shapes(SDL_FPoint size, float left, float right, bool transposed, SolidShape shapes[2])
{
    Edge top = { size.y - SDL_min(left, size.y), size.y - SDL_min(right, size.y) };
    if (!transposed) {
        shapes[0] = shape_between(0, size.x, highest(top), size.y, SOLID_FLOOR, top);
        return 1;
    }
    /* On its side it is a wedge, against a wall as thick as the lower end was high. */
    int count = 0;
    bool wideAtTop = left > right;
    if (!is_level(top))
        shapes[count++] = shape_between(highest(top), lowest(top), 0, size.x, wideAtTop ? SOLID_CEILING : SOLID_FLOOR,
                                        wideAtTop ? (Edge){ 0, size.x } : (Edge){ size.x, 0 });
    if (lowest(top) < size.y)
        shapes[count++] = shape_between(lowest(top), size.y, 0, size.x, SOLID_BOX, top);
    return count;
}

SolidShape fb_place_shape(SolidShape shape, SDL_FRect box, unsigned flip)
{
    Edge slope = { shape.leftY, shape.rightY };
    if (flip & SDL_FLIP_HORIZONTAL) {
        shape.box.x = box.w - shape.box.x - shape.box.w;
        slope = (Edge){ slope.rightY, slope.leftY };
    }
    if (flip & SDL_FLIP_VERTICAL) {
        shape.box.y = box.h - shape.box.y - shape.box.h;
        slope = (Edge){ box.h - slope.leftY, box.h - slope.rightY };
        if (shape.kind != SOLID_BOX)
            shape.kind = shape.kind == SOLID_FLOOR ? SOLID_CEILING : SOLID_FLOOR;
    }
    shape.box.x += box.x;
    shape.box.y += box.y;
    shape.leftY = box.y + slope.leftY;
    shape.rightY = box.y + slope.rightY;
    return shape;
}
