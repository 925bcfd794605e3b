/* The states as boxes and the transitions as arrows. The preview's current state is lit. */
#include "Editor/Model/graph_edits.h"
#include "Editor/editor_state.h"

static const SDL_FPoint NODE_SIZE = { 150, 56 };
static const float LEAST_DRAG = 5;
static const float LEAST_LABELLED_ZOOM = 0.45F;
static const UiColor LIT_COLOR = 0x2E7D4FFF;

typedef struct Sketch {
    Editor *editor;
    const UiCanvas *canvas;
    Names names; /* of the states, each numbered one more than its index */
    Nodes nodes;
    IdMap arrowCounts; /* by the pair of states that they join */
    int hoveredNode, hoveredTransition;
} Sketch;

static SDL_FRect node_place(const Sketch *sketch, int state)
{
    const Diagram *diagram = &sketch->editor->diagram;
    const UiCanvas *canvas = sketch->canvas;
    SDL_FPoint at = fb_state_position(sketch->editor->document, state);
    if (diagram->moving && diagram->gripped == state) {
        at.x += roundf((canvas->mouse.x - canvas->pressedAt.x) / diagram->view.zoom);
        at.y += roundf((canvas->mouse.y - canvas->pressedAt.y) / diagram->view.zoom);
    }
    return (SDL_FRect){ at.x, at.y, NODE_SIZE.x, NODE_SIZE.y };
}

static SDL_FRect link_handle(SDL_FRect box)
{
    float width = SDL_min(18, box.w / 5);
    return (SDL_FRect){ box.x + box.w - width, box.y, width, box.h };
}

static int find_node(const Sketch *sketch, const char *name)
{
    if (fb_same_text(name, "ANY"))
        return ANY_STATE;
    uint32_t number = fb_find_name(&sketch->names, name);
    return number ? (int)number - 1 : NO_NODE;
}

/* False if it is not in view. */
static bool find_arrow(Sketch *sketch, int fromState, int toState, Arrow *arrow)
{
    if (fromState == NO_NODE || toState == NO_NODE)
        return false;
    uint64_t pair = (uint64_t)(fromState + 2) << 32 | (uint64_t)(toState + 2);
    uint32_t earlier = fb_id_map_get(&sketch->arrowCounts, pair);
    fb_id_map_set(&sketch->arrowCounts, pair, earlier + 1);
    SDL_FRect bounds = fb_join_boxes(sketch->nodes.boxes[fromState + 1], sketch->nodes.boxes[toState + 1]);
    if (!fb_boxes_overlap(fb_grow_box(bounds, 200), sketch->canvas->area))
        return false;
    *arrow = fb_route_arrow(&sketch->nodes, fromState, toState, (int)earlier);
    return true;
}

static void show_label(Sketch *sketch, Part transition, const Arrow *arrow, bool isChosen)
{
    char text[LABEL_CAPACITY];
    fb_spell_transition(sketch->editor, transition, text);
    SDL_FRect plate = fb_place_label(&sketch->nodes, arrow, (SDL_FPoint){ fb_ui_text_width(text) + 10, 19 });
    fb_ui_fill(plate, isChosen ? UI_CHOSEN : 0x2B303AFF);
    fb_ui_write((SDL_FPoint){ plate.x + 5, plate.y + 2 }, 0, fb_same_text(text, "always") ? UI_WARNING : UI_TEXT, text);
    fb_ui_note("arrow", text, plate);
    if (fb_box_holds(plate, sketch->canvas->mouse))
        sketch->hoveredTransition = transition.index;
}

/* The labels come in a second pass, over all the arrows and states. */
static void show_transitions(Sketch *sketch, bool labels)
{
    const Document *document = sketch->editor->document;
    Part chosen = sketch->editor->chosen.graphPart;
    int count = fb_count_parts(document, PART_TRANSITION, 0);
    for (Part part = { PART_TRANSITION, 0, 0 }; part.index < count; part.index++) {
        bool isChosen = chosen.kind == PART_TRANSITION && chosen.index == part.index;
        Arrow arrow;
        if (!find_arrow(sketch, find_node(sketch, fb_field_text(document, part, "from", "ANY")),
                        find_node(sketch, fb_field_text(document, part, "to", "")), &arrow))
            continue;
        if (labels && (isChosen || sketch->nodes.zoom >= LEAST_LABELLED_ZOOM))
            show_label(sketch, part, &arrow, isChosen);
        if (labels)
            continue;
        fb_draw_arrow(&arrow, isChosen ? UI_ACCENT : UI_FAINT);
        if (sketch->nodes.arrowCount < MOST_LABELS_AVOIDED)
            sketch->nodes.arrows[sketch->nodes.arrowCount++] = arrow;
        if (fb_is_near_arrow(&arrow, sketch->canvas->mouse))
            sketch->hoveredTransition = part.index;
    }
}

static void show_arrows(Sketch *sketch)
{
    const Document *document = sketch->editor->document;
    show_transitions(sketch, false);
    for (Part part = { PART_STATE, 0, 0 }; part.index + 1 < sketch->nodes.count; part.index++) {
        Arrow arrow;
        for (int i = 0; fb_field_entry(document, part, "switchesTo", i); i++)
            if (find_arrow(sketch, part.index, find_node(sketch, fb_field_entry(document, part, "switchesTo", i)),
                           &arrow))
                fb_draw_arrow(&arrow, BACKDROP_COLOR);
    }
    fb_free_id_map(&sketch->arrowCounts);
    sketch->arrowCounts = (IdMap){ 0 };
}

static void draw_portrait(Editor *editor, const Clip *clip, bool lit, SDL_FRect room)
{
    FB_PlaybackInfo info = FB_GetAnimatorInfo(editor->preview.animator);
    int frame = lit && info.animationId == clip->id ? SDL_min(info.frame, clip->frameCount - 1) : 0;
    fb_draw_thumbnail(editor, clip, editor->preview.facing, frame, room);
}

static void write_on_node(const Sketch *sketch, Part state, SDL_FRect box, bool lit)
{
    Editor *editor = sketch->editor;
    const Document *document = editor->document;
    const char *name = state.index == ANY_STATE ? "ANY" : fb_part_name(document, state);
    const char *plays =
        state.index == ANY_STATE ? "every state" : fb_field_text(document, state, "animationName", name);
    const char *first = fb_field_text(document, (Part){ PART_GRAPH, 0, 0 }, "defaultState", NULL);
    const Clip *clip =
        state.index != ANY_STATE && editor->preview.compiled ? fb_find_clip(editor->preview.compiled, plays) : NULL;
    if (first ? fb_same_text(first, name) : state.index == 0)
        fb_ui_fill((SDL_FRect){ box.x, box.y, 3, box.h }, UI_WARNING);
    fb_ui_note(lit ? "lit state" : "state", name, box);
    fb_ui_note("link", name, link_handle(box));

    float indent = 8;
    if (clip && box.h >= 40) {
        draw_portrait(editor, clip, lit, (SDL_FRect){ box.x + 5, box.y + 3, box.h - 12, box.h - 6 });
        indent = box.h - 3;
    }
    float width = SDL_max(link_handle(box).x - box.x - indent - 2, 1);
    bool twoLines = box.h >= 36 && !fb_same_text(plays, name);
    float top = box.y + box.h / 2 - (twoLines ? 16.0F : 8.0F);
    if (box.h >= 16)
        fb_ui_write((SDL_FPoint){ box.x + indent, top }, width, UI_TEXT, name);
    if (twoLines)
        fb_ui_write((SDL_FPoint){ box.x + indent, top + 16 }, width, lit ? UI_TEXT : UI_FAINT, plays);
}

static void show_node(Sketch *sketch, int state, const char *current)
{
    Editor *editor = sketch->editor;
    Part part = { PART_STATE, state, 0 };
    SDL_FRect box = sketch->nodes.boxes[state + 1];
    if (!fb_boxes_overlap(box, sketch->canvas->area))
        return;
    bool lit = state != ANY_STATE && fb_same_text(current, fb_part_name(editor->document, part));
    bool chosen = editor->chosen.graphPart.kind == PART_STATE && editor->chosen.graphPart.index == state;
    SDL_FRect handle = link_handle(box);
    SDL_FPoint at = fb_middle_of(handle);
    fb_ui_fill(box, lit ? LIT_COLOR : UI_RAISED);
    fb_ui_fill(handle, fb_box_holds(handle, sketch->canvas->mouse) ? UI_CHOSEN : 0x00000040);
    fb_ui_outline(box, chosen ? UI_ACCENT : BACKDROP_COLOR, chosen ? 2 : 1);
    if (handle.w >= 10)
        fb_ui_triangle((SDL_FPoint){ at.x - 3, at.y - 5 }, (SDL_FPoint){ at.x + 4, at.y },
                       (SDL_FPoint){ at.x - 3, at.y + 5 }, UI_FAINT);
    write_on_node(sketch, part, box, lit);
    if (fb_box_holds(box, sketch->canvas->mouse))
        sketch->hoveredNode = state;
}

static void choose_hovered(const Sketch *sketch)
{
    Part *chosen = &sketch->editor->chosen.graphPart;
    *chosen = (Part){ PART_GRAPH, 0, 0 };
    if (sketch->hoveredNode >= 0)
        *chosen = (Part){ PART_STATE, sketch->hoveredNode, 0 };
    else if (sketch->hoveredNode == NO_NODE && sketch->hoveredTransition != NONE)
        *chosen = (Part){ PART_TRANSITION, sketch->hoveredTransition, 0 };
}

static void let_go(const Sketch *sketch)
{
    Editor *editor = sketch->editor;
    Diagram *diagram = &editor->diagram;
    SDL_FPoint moved = fb_subtract(sketch->canvas->mouse, sketch->canvas->pressedAt);
    bool dragged = hypotf(moved.x, moved.y) > LEAST_DRAG;
    if (dragged && diagram->moving) {
        SDL_FRect place = node_place(sketch, diagram->gripped);
        fb_attempt(editor, fb_set_state_position(editor->document, diagram->gripped, (SDL_FPoint){ place.x, place.y }));
        diagram->view.moved = true;
    } else if (dragged && diagram->linking && sketch->hoveredNode >= 0) {
        int transition = fb_add_transition(editor->document, diagram->gripped, sketch->hoveredNode);
        if (fb_attempt(editor, transition >= 0))
            editor->chosen.graphPart = (Part){ PART_TRANSITION, transition, 0 };
    }
}

static void take_mouse(const Sketch *sketch)
{
    Diagram *diagram = &sketch->editor->diagram;
    const UiCanvas *canvas = sketch->canvas;
    if (canvas->pressed || canvas->rightClicked)
        choose_hovered(sketch);
    if (canvas->pressed && sketch->hoveredNode != NO_NODE) {
        diagram->gripped = sketch->hoveredNode;
        diagram->linking =
            canvas->shift || fb_box_holds(link_handle(sketch->nodes.boxes[diagram->gripped + 1]), canvas->mouse);
        diagram->moving = !diagram->linking;
    }
    if (canvas->released)
        let_go(sketch);
    if (!canvas->held)
        diagram->moving = diagram->linking = false;
    if (diagram->linking)
        fb_draw_arrow(&(Arrow){ .points = { canvas->pressedAt, canvas->mouse }, .count = 2 }, UI_ACCENT);
}

static void place_nodes(Sketch *sketch)
{
    Editor *editor = sketch->editor;
    CanvasView *view = &editor->diagram.view;
    SDL_FRect contents = { 0 };
    for (int state = ANY_STATE; state + 1 < sketch->nodes.count; state++) {
        SDL_FPoint at = fb_state_position(editor->document, state);
        contents = fb_join_boxes(contents, (SDL_FRect){ at.x, at.y, NODE_SIZE.x, NODE_SIZE.y });
        if (state != ANY_STATE)
            fb_add_name(&sketch->names, fb_part_name(editor->document, (Part){ PART_STATE, state, 0 }));
    }
    fb_update_view(view, sketch->canvas, fb_grow_box(contents, 24), 1.5F);
    sketch->nodes.zoom = view->zoom;
    for (int state = ANY_STATE; state + 1 < sketch->nodes.count; state++)
        sketch->nodes.boxes[state + 1] = fb_box_to_window(view, node_place(sketch, state));
}

bool fb_show_diagram(Editor *editor)
{
    UiCanvas canvas = fb_ui_begin_canvas("diagram", (SDL_FPoint){ 0, 0 });
    int stateCount = fb_count_parts(editor->document, PART_STATE, 0);
    Sketch sketch = { .editor = editor,
                      .canvas = &canvas,
                      .nodes = { fb_allocate((size_t)stateCount + 1, sizeof(SDL_FRect)), stateCount + 1, .zoom = 1 },
                      .hoveredNode = NO_NODE,
                      .hoveredTransition = NONE };
    fb_ui_fill(canvas.area, UI_WELL);
    if (stateCount && sketch.nodes.boxes) {
        place_nodes(&sketch);
        show_arrows(&sketch);
        const char *current = FB_GetAnimatorInfo(editor->preview.animator).state;
        for (int state = ANY_STATE; state < stateCount; state++)
            show_node(&sketch, state, current);
        show_transitions(&sketch, true);
        take_mouse(&sketch);
    }
    if (stateCount && canvas.rightClicked)
        editor->diagram.menuPoint = fb_point_from_window(&editor->diagram.view, canvas.mouse);
    SDL_free(sketch.nodes.boxes);
    fb_free_names(&sketch.names);
    fb_free_id_map(&sketch.arrowCounts);
    fb_ui_end_canvas();
    return canvas.rightClicked;
}
