/* The states as boxes and the transitions as arrows. The preview's current state is lit. */
#include "Editor/Model/graph_edits.h"
#include "Editor/editor_state.h"

static const SDL_FPoint NODE_SIZE = { 120, 42 };
static const float ARROW_GAP = 11;
static const float REACH = 5;
static const UiColor LIT_COLOR = 0x2E7D4FFF;

enum { NO_NODE = -2 };

typedef struct Drawing {
    Editor *editor;
    const UiCanvas *canvas;
    Names names; /* of the states, each numbered one more than its index */
    int stateCount;
    IdMap arrowCounts; /* by the pair of states that they join */
    int hoveredNode, hoveredTransition;
} Drawing;

static SDL_FRect node_place(const Drawing *drawing, int state)
{
    const Diagram *diagram = &drawing->editor->diagram;
    const UiCanvas *canvas = drawing->canvas;
    SDL_FPoint at = fb_state_position(drawing->editor->document, state);
    if (diagram->moving && diagram->gripped == state) {
        at.x += roundf((canvas->mouse.x - canvas->pressedAt.x) / diagram->view.zoom);
        at.y += roundf((canvas->mouse.y - canvas->pressedAt.y) / diagram->view.zoom);
    }
    return (SDL_FRect){ at.x, at.y, NODE_SIZE.x, NODE_SIZE.y };
}

static SDL_FRect node_box(const Drawing *drawing, int state)
{
    return fb_box_to_window(&drawing->editor->diagram.view, node_place(drawing, state));
}

static SDL_FRect link_handle(SDL_FRect box)
{
    return fb_box_round((SDL_FPoint){ box.x + box.w - 8, box.y + 8 }, 4);
}

static SDL_FPoint middle_of(SDL_FRect box)
{
    return (SDL_FPoint){ box.x + box.w / 2, box.y + box.h / 2 };
}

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
static SDL_FPoint leave_box(SDL_FRect box, SDL_FPoint from, SDL_FPoint direction)
{
    float across = direction.x != 0 ? ((direction.x > 0 ? box.x + box.w : box.x) - from.x) / direction.x : INFINITY;
    float down = direction.y != 0 ? ((direction.y > 0 ? box.y + box.h : box.y) - from.y) / direction.y : INFINITY;
    return along(from, direction, SDL_max(SDL_min(across, down), 0) + 2);
}

static void draw_arrow(SDL_FPoint from, SDL_FPoint to, UiColor color)
{
    SDL_FPoint direction = heading(from, to);
    SDL_FPoint side = { -direction.y, direction.x };
    SDL_FPoint base = along(to, direction, -10);
    fb_ui_line(from, base, color, 2);
    fb_ui_triangle(to, along(base, side, 5), along(base, side, -5), color);
}

static bool is_near_line(SDL_FPoint point, SDL_FPoint from, SDL_FPoint to)
{
    SDL_FPoint direction = heading(from, to);
    float distance = (point.x - from.x) * direction.x + (point.y - from.y) * direction.y;
    SDL_FPoint nearest = along(from, direction, SDL_clamp(distance, 0, hypotf(to.x - from.x, to.y - from.y)));
    return hypotf(point.x - nearest.x, point.y - nearest.y) <= REACH;
}

static int find_node(const Drawing *drawing, const char *name)
{
    if (fb_same_text(name, "ANY"))
        return ANY_STATE;
    uint32_t number = fb_find_name(&drawing->names, name);
    return number ? (int)number - 1 : NO_NODE;
}

/* Each keeps to its own side, so that arrows between the same two states lie apart. True if the mouse is on it. */
static bool show_arrow(Drawing *drawing, int fromState, int toState, UiColor color)
{
    if (fromState == NO_NODE || toState == NO_NODE)
        return false;
    uint64_t pair = (uint64_t)(fromState + 2) << 32 | (uint64_t)(toState + 2);
    uint32_t earlier = fb_id_map_get(&drawing->arrowCounts, pair);
    fb_id_map_set(&drawing->arrowCounts, pair, earlier + 1);
    SDL_FRect fromBox = node_box(drawing, fromState);
    SDL_FRect toBox = node_box(drawing, toState);
    if (!fb_boxes_overlap(fb_grow_box(fb_join_boxes(fromBox, toBox), 30), drawing->canvas->area))
        return false;

    SDL_FPoint direction = heading(middle_of(fromBox), middle_of(toBox));
    SDL_FPoint side = { -direction.y, direction.x };
    float aside = ARROW_GAP * ((float)earlier + 0.5F);
    SDL_FPoint from = leave_box(fromBox, along(middle_of(fromBox), side, aside), direction);
    SDL_FPoint to = leave_box(toBox, along(middle_of(toBox), side, aside), (SDL_FPoint){ -direction.x, -direction.y });
    if (fromState == toState) {
        to = (SDL_FPoint){ toBox.x + 3 * aside + 14, toBox.y - 1 };
        from = (SDL_FPoint){ to.x, to.y - 22 };
        fb_ui_line((SDL_FPoint){ to.x - 16, to.y }, (SDL_FPoint){ to.x - 16, from.y }, color, 2);
        fb_ui_line((SDL_FPoint){ to.x - 16, from.y }, from, color, 2);
    }
    draw_arrow(from, to, color);
    fb_ui_note("arrow", NULL, fb_box_round((SDL_FPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 }, 1));
    return is_near_line(drawing->canvas->mouse, from, to);
}

static void show_arrows(Drawing *drawing)
{
    const Document *document = drawing->editor->document;
    Part chosen = drawing->editor->chosen.graphPart;
    int count = fb_count_parts(document, PART_TRANSITION, 0);
    for (Part part = { PART_TRANSITION, 0, 0 }; part.index < count; part.index++) {
        bool isChosen = chosen.kind == PART_TRANSITION && chosen.index == part.index;
        if (show_arrow(drawing, find_node(drawing, fb_field_text(document, part, "from", "ANY")),
                       find_node(drawing, fb_field_text(document, part, "to", "")), isChosen ? UI_ACCENT : UI_FAINT))
            drawing->hoveredTransition = part.index;
    }
    for (Part part = { PART_STATE, 0, 0 }; part.index < drawing->stateCount; part.index++)
        for (int i = 0; fb_field_entry(document, part, "switchesTo", i); i++)
            show_arrow(drawing, part.index, find_node(drawing, fb_field_entry(document, part, "switchesTo", i)),
                       BACKDROP_COLOR);
}

static void write_on_node(const Drawing *drawing, Part state, SDL_FRect box, bool lit)
{
    const Document *document = drawing->editor->document;
    const char *name = state.index == ANY_STATE ? "ANY" : fb_part_name(document, state);
    const char *first = fb_field_text(document, (Part){ PART_GRAPH, 0, 0 }, "defaultState", NULL);
    bool starts = first ? fb_same_text(first, name) : state.index == 0;
    if (starts)
        fb_ui_fill((SDL_FRect){ box.x, box.y, 3, box.h }, UI_WARNING);
    if (box.h >= 18)
        fb_ui_write((SDL_FPoint){ box.x + 8, box.y + 3 }, box.w - 22, UI_TEXT, name);
    if (box.h >= 36)
        fb_ui_write((SDL_FPoint){ box.x + 8, box.y + box.h - 20 }, box.w - 12, lit ? UI_TEXT : UI_FAINT,
                    state.index == ANY_STATE ? "every state" : fb_field_text(document, state, "animationName", name));
    fb_ui_note(lit ? "lit state" : "state", name, box);
    fb_ui_note("link", name, link_handle(box));
}

static void show_node(Drawing *drawing, int state, const char *current)
{
    Editor *editor = drawing->editor;
    Part part = { PART_STATE, state, 0 };
    SDL_FRect box = node_box(drawing, state);
    if (!fb_boxes_overlap(box, drawing->canvas->area))
        return;
    bool lit = state != ANY_STATE && fb_same_text(current, fb_part_name(editor->document, part));
    bool chosen = editor->chosen.graphPart.kind == PART_STATE && editor->chosen.graphPart.index == state;
    fb_ui_fill(box, lit ? LIT_COLOR : UI_RAISED);
    fb_ui_outline(box, chosen ? UI_ACCENT : BACKDROP_COLOR, chosen ? 2 : 1);
    fb_ui_fill(link_handle(box), UI_FAINT);
    write_on_node(drawing, part, box, lit);
    if (fb_box_holds(box, drawing->canvas->mouse))
        drawing->hoveredNode = state;
}

static void press(const Drawing *drawing)
{
    Editor *editor = drawing->editor;
    Diagram *diagram = &editor->diagram;
    Part *chosen = &editor->chosen.graphPart;
    int node = drawing->hoveredNode;
    *chosen = (Part){ PART_GRAPH, 0, 0 };
    if (node == NO_NODE) {
        if (drawing->hoveredTransition != NONE)
            *chosen = (Part){ PART_TRANSITION, drawing->hoveredTransition, 0 };
        return;
    }
    if (node != ANY_STATE)
        *chosen = (Part){ PART_STATE, node, 0 };
    diagram->gripped = node;
    diagram->linking = fb_box_holds(fb_grow_box(link_handle(node_box(drawing, node)), REACH), drawing->canvas->mouse);
    diagram->moving = !diagram->linking;
}

static void let_go(const Drawing *drawing)
{
    Editor *editor = drawing->editor;
    Diagram *diagram = &editor->diagram;
    SDL_FPoint moved = fb_subtract(drawing->canvas->mouse, drawing->canvas->pressedAt);
    bool dragged = hypotf(moved.x, moved.y) > REACH;
    if (dragged && diagram->moving) {
        SDL_FRect place = node_place(drawing, diagram->gripped);
        fb_attempt(editor, fb_set_state_position(editor->document, diagram->gripped, (SDL_FPoint){ place.x, place.y }));
        diagram->view.moved = true;
    } else if (dragged && diagram->linking && drawing->hoveredNode >= 0) {
        int transition = fb_add_transition(editor->document, diagram->gripped, drawing->hoveredNode);
        if (fb_attempt(editor, transition >= 0))
            editor->chosen.graphPart = (Part){ PART_TRANSITION, transition, 0 };
    }
}

static void show_graph(Drawing *drawing)
{
    Editor *editor = drawing->editor;
    Diagram *diagram = &editor->diagram;
    const UiCanvas *canvas = drawing->canvas;
    SDL_FRect contents = { 0 };
    for (int state = ANY_STATE; state < drawing->stateCount; state++) {
        SDL_FPoint at = fb_state_position(editor->document, state);
        contents = fb_join_boxes(contents, (SDL_FRect){ at.x, at.y, NODE_SIZE.x, NODE_SIZE.y });
        if (state != ANY_STATE)
            fb_add_name(&drawing->names, fb_part_name(editor->document, (Part){ PART_STATE, state, 0 }));
    }
    fb_update_view(&diagram->view, canvas, contents, 1);
    show_arrows(drawing);
    const char *current = FB_GetAnimatorInfo(editor->preview.animator).state;
    for (int state = ANY_STATE; state < drawing->stateCount; state++)
        show_node(drawing, state, current);
    if (diagram->linking)
        draw_arrow(canvas->pressedAt, canvas->mouse, UI_ACCENT);

    if (canvas->pressed)
        press(drawing);
    if (canvas->released)
        let_go(drawing);
    if (!canvas->held)
        diagram->moving = diagram->linking = false;
}

void fb_show_diagram(Editor *editor, float height)
{
    UiCanvas canvas = fb_ui_begin_canvas("diagram", (SDL_FPoint){ 0, height });
    Drawing drawing = { .editor = editor,
                        .canvas = &canvas,
                        .stateCount = fb_count_parts(editor->document, PART_STATE, 0),
                        .hoveredNode = NO_NODE,
                        .hoveredTransition = NONE };
    fb_ui_fill(canvas.area, UI_WELL);
    if (drawing.stateCount)
        show_graph(&drawing);
    fb_free_names(&drawing.names);
    fb_free_id_map(&drawing.arrowCounts);
    fb_ui_end_canvas();
}
