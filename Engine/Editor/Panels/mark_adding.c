/* New marks on the chosen sequence: drawn on the stage, or asked for from a menu. */
#include "Animation/Set/source.h"
#include "Editor/editor_state.h"

static void choose_new(Editor *editor, MarkKind kind, int index)
{
    if (!fb_attempt(editor, index >= 0))
        return;
    fb_choose_mark(editor, (Mark){ kind, index });
    editor->stage.tool = NEW_NOTHING;
}

static int find_socket(Editor *editor, const char *name)
{
    FramePlace place = fb_chosen_place(editor);
    for (int i = 0; fb_socket_name(editor->document, place, i); i++)
        if (fb_same_text(fb_socket_name(editor->document, place, i), name))
            return i;
    return NONE;
}

static void add_socket(Editor *editor, SDL_FPoint point)
{
    char name[32] = "socket";
    for (int number = 2; find_socket(editor, name) != NONE; number++)
        SDL_snprintf(name, sizeof name, "socket_%d", number);
    bool added = fb_set_socket_point(editor->document, fb_chosen_place(editor), name, point, REACH_ALL_FRAMES);
    choose_new(editor, MARK_SOCKET, added ? find_socket(editor, name) : NONE);
    editor->stage.namesSocket = added;
    if (added)
        fb_set_strip_open(editor, "Chosen", true);
}

static void add_box(Editor *editor, NewMark kind, EventSpan span, SDL_FRect box)
{
    FramePlace place = fb_chosen_place(editor);
    place.frame = span.first;
    if (kind == NEW_HITBOX) {
        choose_new(editor, MARK_EVENT, fb_add_hitbox(editor->document, place, span.last, box));
        return;
    }

    /* A body is there until the end, and a blow only for a moment. */
    int last = span.isRange ? span.last : MAX_ANIMATION_FRAMES;
    choose_new(editor, MARK_HURTBOX, fb_add_hurtbox(editor->document, place, last, box, "body"));
}

void fb_add_drawn_mark(Editor *editor, NewMark kind, SDL_FRect box)
{
    int frame = fb_chosen_place(editor).frame;
    if (kind == NEW_SOCKET)
        add_socket(editor, (SDL_FPoint){ box.x, box.y });
    else
        add_box(editor, kind, (EventSpan){ frame, frame, false }, box);
}

static SDL_FRect ink_of(const Editor *editor, int frame)
{
    const Clip *clip = fb_chosen_clip(editor);
    SDL_FRect ink = { 0 };
    if (clip)
        ink = fb_ink_box(&clip->facings[editor->preview.facing].frames[SDL_min(frame, clip->frameCount - 1)]);
    return ink.w >= 4 && ink.h >= 4 ? ink : (SDL_FRect){ -8, -16, 16, 16 };
}

/* At the front of the picture, and clear of the pivot's handle. */
static SDL_FRect first_hitbox(SDL_FRect ink)
{
    SDL_FRect box = { 0, ink.y + roundf(ink.h / 4), ceilf(ink.w / 3), ceilf(ink.h / 3) };
    box.x = SDL_max(ink.x + ink.w - box.w, ceilf(ink.w / 6));
    return box;
}

static void add_event(Editor *editor, const char *type, EventSpan span)
{
    Document *document = editor->document;
    fb_begin_gesture(document);
    int event = fb_add_event(document, fb_chosen_sequence(editor), type, span.first);
    if (event >= 0 && span.isRange)
        fb_attempt(editor, fb_set_event_span(document, (Part){ PART_EVENT, fb_chosen_sequence(editor), event }, span));
    fb_end_gesture(document);
    choose_new(editor, MARK_EVENT, event);
    if (event >= 0 && fb_same_text(type, "sound"))
        fb_browse_for_sound(editor);
}

static void add_section(Editor *editor, EventSpan span, bool held)
{
    FB_AnimationSection section = { span.first, span.last, FB_FORWARD, held ? 0 : 2, held };
    choose_new(editor, MARK_SECTION, fb_add_section(editor->document, fb_chosen_sequence(editor), section));
}

void fb_show_add_items(Editor *editor, EventSpan span)
{
    const EventSpan point = { span.first, span.first, false };
    SDL_FRect ink = ink_of(editor, span.first);
    if (fb_ui_menu_item("Hitbox##add", NULL, true))
        add_box(editor, NEW_HITBOX, span, first_hitbox(ink));
    if (fb_ui_menu_item("Hurtbox##add", NULL, true))
        add_box(editor, NEW_HURTBOX, span, ink);
    if (fb_ui_menu_item("Socket##add", NULL, true))
        add_socket(editor, (SDL_FPoint){ ink.x + ink.w, ink.y + roundf(ink.h / 2) });
    fb_ui_menu_line();
    if (fb_ui_menu_item("Sound...", NULL, true))
        add_event(editor, "sound", point);
    if (fb_ui_menu_item("Visual effect", NULL, true))
        add_event(editor, "vfx", point);
    if (fb_ui_menu_item("Cancel window", NULL, true))
        add_event(editor, "cancel", span);
    if (fb_ui_menu_item("Event for the game", NULL, true))
        add_event(editor, "gamelogic", span);
    fb_ui_menu_line();
    if (fb_ui_menu_item("Held section", NULL, true))
        add_section(editor, span, true);
    fb_ui_tooltip("Laps until the game releases it: a charge, a guard, a fall.");
    if (fb_ui_menu_item("Repeated section", NULL, true))
        add_section(editor, span, false);
}
