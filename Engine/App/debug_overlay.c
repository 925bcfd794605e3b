#include "App/engine.h"

#include "Animation/Playback/hitboxes.h"
#include "Core/text_buffer.h"
#include "Scene/Collision/scene_collision.h"
#include "Scene/Components/animation_component.h"
#include "Scene/Components/sprite_component.h"
#include "Scene/Components/transform.h"
#include "Scene/Drawing/camera.h"
#include "Scene/Objects/object_lists.h"

#include <string.h>

enum { PANEL_TEXT_CAPACITY = 4096, PANEL_PADDING = 3 };

static const SDL_Color SOLID_COLOR = { 64, 255, 96, 255 };
static const SDL_Color TRIGGER_COLOR = { 64, 208, 255, 255 };
static const SDL_Color HITBOX_COLOR = { 255, 48, 48, 255 };
static const SDL_Color HURTBOX_COLOR = { 255, 160, 32, 255 };
static const SDL_Color MOTION_COLOR = { 255, 255, 255, 255 };
static const SDL_Color PIVOT_COLOR = { 255, 255, 0, 255 };
static const SDL_Color SOCKET_COLOR = { 255, 64, 255, 255 };
static const SDL_Color PANEL_COLOR = { 8, 8, 16, 216 };
static const SDL_Color NOTICE_COLOR = { 128, 0, 0, 232 };

static LayerView view_of(const Object *object)
{
    return fb_layer_view(object->scene, object->scene->layers[object->sprite.layer - LOWEST_LAYER]);
}

/* The upright box round the untrimmed frame as it is drawn, on the logical screen. Empty if nothing shows. */
static SDL_FRect frame_on_screen(Object *object)
{
    unsigned flip = 0;
    const Frame *frame = fb_current_frame(object, &flip);
    if (!frame)
        return (SDL_FRect){ 0, 0, 0, 0 };
    Placement place = fb_picture_placement(object, frame, flip);
    SDL_FPoint corners[4];
    fb_set_corners(corners, -frame->pivot.x, -frame->pivot.y, frame->size.x - frame->pivot.x,
                   frame->size.y - frame->pivot.y);
    SDL_FPoint low = { INFINITY, INFINITY };
    SDL_FPoint high = { -INFINITY, -INFINITY };
    for (size_t i = 0; i < SDL_arraysize(corners); i++) {
        SDL_FPoint at = fb_to_screen(view_of(object), fb_place_point(place, corners[i]));
        low = (SDL_FPoint){ SDL_min(low.x, at.x), SDL_min(low.y, at.y) };
        high = (SDL_FPoint){ SDL_max(high.x, at.x), SDL_max(high.y, at.y) };
    }
    return (SDL_FRect){ low.x, low.y, high.x - low.x, high.y - low.y };
}

/* The animated objects of every scene that is drawn, in turn. */
typedef struct Candidates {
    const World *world;
    int scene, place;
} Candidates;

static Object *next_candidate(Candidates *candidates)
{
    for (; candidates->scene < candidates->world->stack.count; candidates->scene++, candidates->place = 0) {
        const FB_Scene *scene = candidates->world->stack.items[candidates->scene];
        Object *object = fb_next_object(scene, &candidates->place);
        while (object && !(object->builtIns & HAS_ANIMATION))
            object = fb_next_object(scene, &candidates->place);
        if (object)
            return object;
    }
    return NULL;
}

/* The one that was chosen, if it is still on show; or else the first Character; or else anything animated. */
static Object *explained_object(const FB_Engine *engine)
{
    const Object *chosen = fb_peek_object(engine->overlay.chosen);
    Object *best = NULL;
    Candidates candidates = { .world = &engine->world };
    for (Object *object = next_candidate(&candidates); object; object = next_candidate(&candidates)) {
        if (object == chosen)
            return object;
        if (!best || (object->classInfo && !best->classInfo))
            best = object;
    }
    return best;
}

static void choose_next(FB_Engine *engine)
{
    const Object *current = explained_object(engine);
    Candidates candidates = { .world = &engine->world };
    Object *first = next_candidate(&candidates);
    for (const Object *object = first; object && object != current;)
        object = next_candidate(&candidates);
    Object *next = next_candidate(&candidates);
    if (first)
        engine->overlay.chosen = fb_handle_of(next ? next : first);
}

/* The smallest under the mouse, or a backdrop would always win. */
static void choose_clicked(FB_Engine *engine)
{
    float smallest = INFINITY;
    Candidates candidates = { .world = &engine->world };
    for (Object *object = next_candidate(&candidates); object; object = next_candidate(&candidates)) {
        SDL_FRect box = frame_on_screen(object);
        if (SDL_PointInFRect(&engine->input.live.mouse, &box) && box.w * box.h <= smallest) {
            smallest = box.w * box.h;
            engine->overlay.chosen = fb_handle_of(object);
        }
    }
}

void fb_steer_overlay(FB_Engine *engine, const SDL_Event *event)
{
    DebugOverlay *overlay = &engine->overlay;
    SDL_Scancode key = overlay->onKeys && event->type == SDL_KEYDOWN && !event->key.repeat ? event->key.keysym.scancode
                                                                                           : SDL_SCANCODE_UNKNOWN;
    if (key == SDL_SCANCODE_F1)
        overlay->shown = !overlay->shown;
    else if (overlay->shown && key == SDL_SCANCODE_F2)
        choose_next(engine);
    else if (overlay->shown && event->type == SDL_MOUSEBUTTONDOWN)
        choose_clicked(engine);
}

bool FB_ShowDebugOverlay(FB_Engine *engine, bool shown, FB_GameObject chosen)
{
    if (!engine)
        return false;
    if (chosen.engine && chosen.engine != engine)
        return FAIL("the chosen object belongs to another engine");
    engine->overlay.shown = shown;
    engine->overlay.chosen = chosen;
    return true;
}

typedef struct Pen {
    FB_Engine *engine;
    SDL_FRect area;
    float scale; /* of the logical screen */
    int weight;  /* of lines and text, in the renderer's pixels */
} Pen;

static Pen take_pen(FB_Engine *engine, SDL_FRect area)
{
    return (Pen){ engine, area, area.w / (float)engine->display.size.x, SDL_max(((int)area.h + 180) / 360, 1) };
}

static void outline(const Pen *pen, SDL_FRect box, SDL_Color color)
{
    box = fb_place_box(box, (SDL_FPoint){ pen->scale, pen->scale }, (SDL_FPoint){ pen->area.x, pen->area.y });
    float line = (float)pen->weight;
    const SDL_FRect sides[] = { { box.x, box.y, box.w, line },
                                { box.x, box.y + box.h - line, box.w, line },
                                { box.x, box.y, line, box.h },
                                { box.x + box.w - line, box.y, line, box.h } };
    for (size_t i = 0; box.w > 0 && box.h > 0 && i < SDL_arraysize(sides); i++)
        fb_paint_rect(pen->engine->painter, sides[i], color);
}

static void mark(const Pen *pen, SDL_FPoint point, SDL_Color color, const char *label)
{
    float line = (float)pen->weight;
    SDL_FPoint at = { pen->area.x + point.x * pen->scale, pen->area.y + point.y * pen->scale };
    fb_paint_rect(pen->engine->painter, (SDL_FRect){ at.x - 2.5F * line, at.y - line / 2, 5 * line, line }, color);
    fb_paint_rect(pen->engine->painter, (SDL_FRect){ at.x - line / 2, at.y - 2.5F * line, line, 5 * line }, color);
    if (label && fb_is_point(at))
        fb_paint_text(pen->engine->painter, &(FB_TextDef){ .text = label,
                                                           .position = { at.x + 4 * line, at.y },
                                                           .anchor = FB_ANCHOR_LEFT,
                                                           .color = color,
                                                           .shadow = true,
                                                           .scale = pen->weight,
                                                           .font = pen->engine->pixelFont });
}

static void draw_boxes(const Pen *pen, Object *object, LayerView view, BoxWalker *Next, SDL_Color color)
{
    const Playback *playback = fb_shown_playback(object);
    FB_Hitbox live;
    for (int cursor = 0; Next(playback, &cursor, &live);) {
        SDL_FRect box = fb_place_hitbox(object, playback->head.clip, fb_head_frame(&playback->head), live.box);
        outline(pen, fb_place_box(box, (SDL_FPoint){ view.zoom, view.zoom }, view.origin), color);
    }
}

/* Where the rest of this frame's movement would take the pivot. */
static void draw_motion(const Pen *pen, Object *object, LayerView view, bool labelled)
{
    const Playback *playback = fb_shown_playback(object);
    const Clip *clip = playback->head.clip;
    if (!clip || !clip->motion || !fb_is_active(playback))
        return;
    int frame = fb_head_frame(&playback->head);
    SDL_FPoint motion = fb_frame_motion(clip, frame, playback->facing);
    float ahead = (float)playback->head.timeLeft / (float)fb_head_length(playback, &playback->head);
    if (playback->backwards)
        ahead = -ahead;
    SDL_FRect end = fb_place_hitbox(object, clip, frame, (SDL_FRect){ motion.x * ahead, motion.y * ahead, 0, 0 });
    if (motion.x != 0 || motion.y != 0)
        mark(pen, fb_to_screen(view, (SDL_FPoint){ end.x, end.y }), MOTION_COLOR, labelled ? "motion" : NULL);
}

static void draw_object(const Pen *pen, Object *object, bool labelled)
{
    LayerView view = view_of(object);
    SDL_FPoint zoom = { view.zoom, view.zoom };
    if (object->builtIns & HAS_COLLISION)
        outline(pen, fb_place_box(fb_collider_box(object), zoom, view.origin),
                fb_proxy_of(object)->solid ? SOLID_COLOR : TRIGGER_COLOR);
    unsigned flip = 0;
    const Frame *frame = fb_current_frame(object, &flip);
    if (!frame)
        return;

    if (object->builtIns & HAS_ANIMATION) {
        if (object->usesHurtboxes)
            draw_boxes(pen, object, view, fb_next_hurtbox, HURTBOX_COLOR);
        draw_boxes(pen, object, view, fb_next_hitbox, HITBOX_COLOR);
        draw_motion(pen, object, view, labelled);
    }
    Placement place = fb_picture_placement(object, frame, flip);
    mark(pen, fb_to_screen(view, place.position), PIVOT_COLOR, NULL);
    for (int i = 0; i < frame->socketCount; i++) {
        SDL_FPoint socket;
        if (fb_find_socket(frame, frame->sockets[i].name, &socket))
            mark(pen, fb_to_screen(view, fb_place_point(place, socket)), SOCKET_COLOR,
                 labelled ? frame->sockets[i].name : NULL);
    }
}

/* Breaks lines at a space where there is one, and otherwise anywhere, since paths can be long. */
static void wrap(const FB_TextDef *style, const char *text, float width, TextBuffer *wrapped)
{
    while (*text) {
        char line[256];
        FB_TextDef measured = *style;
        measured.text = line;
        size_t whole = strcspn(text, "\n");
        size_t length = SDL_min(whole, sizeof line - 1);
        for (;; length--) {
            SDL_strlcpy(line, text, length + 1);
            if (length <= 1 || (float)fb_measure_text(&measured).x <= width)
                break;
        }
        const char *space = length < whole ? strrchr(line, ' ') : NULL;
        if (space && space > line)
            length = (size_t)(space - line);
        fb_append(wrapped, "%s%.*s", wrapped->length ? "\n" : "", (int)length, text);
        text += length + (text[length] == '\n' || text[length] == ' ');
    }
}

static void draw_panel(const Pen *pen, const char *text, bool atBottom, SDL_Color color)
{
    char lines[PANEL_TEXT_CAPACITY];
    TextBuffer wrapped = fb_text_buffer(lines, sizeof lines);
    float padding = (float)(PANEL_PADDING * pen->weight);
    FB_TextDef def = { .text = lines, .scale = pen->weight, .font = pen->engine->pixelFont };
    wrap(&def, text, pen->area.w - 2 * padding, &wrapped);

    SDL_Point size = fb_measure_text(&def);
    SDL_FRect panel = { pen->area.x, pen->area.y, (float)size.x + 2 * padding, (float)size.y + 2 * padding };
    if (atBottom)
        panel = (SDL_FRect){ panel.x, panel.y + SDL_max(pen->area.h - panel.h, 0), pen->area.w, panel.h };
    def.position = (SDL_FPoint){ panel.x + padding, panel.y + padding };
    fb_paint_rect(pen->engine->painter, panel, color);
    fb_paint_text(pen->engine->painter, &def);
}

void fb_draw_overlay(FB_Engine *engine, SDL_FRect area)
{
    Pen pen = take_pen(engine, area);
    Object *explained = explained_object(engine);
    for (int i = 0; i < engine->world.stack.count; i++) {
        const FB_Scene *scene = engine->world.stack.items[i];
        int place = 0;
        for (Object *object = fb_next_object(scene, &place); object; object = fb_next_object(scene, &place))
            draw_object(&pen, object, object == explained);
    }
    char text[PANEL_TEXT_CAPACITY];
    TextBuffer lines = fb_text_buffer(text, sizeof text);
    fb_describe_library(&engine->world.library, &lines);
    if (explained) {
        outline(&pen, frame_on_screen(explained), (SDL_Color){ 255, 255, 255, 128 });
        fb_append(&lines, "\n%.100s (click%s for another)\n", fb_object_name(explained),
                  engine->overlay.onKeys ? " or F2" : "");
        fb_explain_object(explained, fb_shown_playback(explained), text + lines.length, sizeof text - lines.length);
    }
    draw_panel(&pen, text, false, PANEL_COLOR);
}

void fb_draw_notice(FB_Engine *engine, SDL_FRect area, const char *message)
{
    char text[PANEL_TEXT_CAPACITY];
    SDL_snprintf(text, sizeof text, "Not reloaded: %s", message);
    Pen pen = take_pen(engine, area);
    draw_panel(&pen, text, true, NOTICE_COLOR);
}
