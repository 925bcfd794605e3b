/* A sequence's events, and the fields of the chosen one's type. */
#include "Animation/Set/facing.h"
#include "Editor/Model/sequence_edits.h"
#include "Editor/field_widgets.h"

static const char *const TYPES[] = { "sound", "hitbox", "vfx", "cancel", "gamelogic", NULL };

const char *fb_event_type(const Editor *editor, Part event)
{
    const char *type = fb_field_text(editor->document, event, "type", "");
    return *type ? type : "gamelogic";
}

UiColor fb_event_color(const char *type)
{
    static const UiColor COLORS[] = { UI_GOOD, UI_ERROR, 0xC79BFFFF, UI_WARNING };
    for (size_t i = 0; i < SDL_arraysize(COLORS); i++)
        if (fb_same_text(type, TYPES[i]))
            return COLORS[i];
    return UI_ACCENT;
}

void fb_choose_event(Editor *editor, int event)
{
    EventSpan span = fb_event_span(editor->document, (Part){ PART_EVENT, fb_chosen_sequence(editor), event });
    int frame = fb_chosen_frame(editor);
    editor->chosen.event = event;
    editor->chosen.detail = DETAIL_EVENTS;
    fb_show_chosen_frame(editor, frame >= span.first && frame <= span.last ? frame : span.first);
}

static void set_sound(Editor *editor, const char *file)
{
    Part data = { PART_EVENT_DATA, fb_chosen_sequence(editor), editor->chosen.event };
    fb_attempt(editor, fb_set_field_path(editor->document, data, "soundPath", file));
}

static void show_sound(Editor *editor, Part data)
{
    static const char *const EXTENSIONS[] = { "wav", "ogg", "mp3", "flac", "opus", NULL };
    fb_edit_path(editor, (Field){ data, "soundPath", "File" },
                 (BrowserTask){ "Choose a sound", "Choose", BROWSE_FILE, EXTENSIONS, set_sound });
    if (!fb_ui_begin_form("sound", 2))
        return;
    fb_edit_text(editor, (Field){ data, "soundId", "Or id" }, "the game's name");
    fb_edit_number(editor, (Field){ data, "volume", "Volume" }, 1, (Range){ 0, 1, false });
    fb_ui_end_form();
}

static void show_hitbox(Editor *editor, Part event, Part data)
{
    Document *document = editor->document;
    EventSpan span = fb_event_span(document, event);
    int frame = SDL_clamp(fb_chosen_frame(editor), span.first, span.last);
    SDL_FRect box = fb_event_box(document, event, frame);
    if (!fb_ui_begin_form("box", 2))
        return;
    bool changed = fb_float_field(editor, "x##box", &box.x, ANY_REAL);
    fb_ui_tooltip("Of its top-left corner, from the hotspot. It can be dragged in the preview.");
    changed |= fb_float_field(editor, "y##box", &box.y, ANY_REAL);
    changed |= fb_float_field(editor, "Width", &box.w, REAL_FROM(0));
    changed |= fb_float_field(editor, "Height", &box.h, REAL_FROM(0));
    fb_ui_end_form();
    if (changed)
        fb_attempt(editor, fb_set_event_box(document, event, frame, box));

    bool moving = fb_is_box_moving(document, event);
    if (fb_ui_checkbox("A box for each frame", &moving))
        fb_attempt(editor, fb_set_box_moving(document, event, moving));
    const char *facings[FACING_COUNT + 1] = { 0 };
    for (int i = 0; i < FACING_COUNT; i++)
        facings[i] = fb_facing_name((FB_Facing)i);
    fb_ui_beside();
    fb_edit_choice(editor, (Field){ data, "facing", "Only facing" }, facings);
}

static void show_vfx(Editor *editor, Part data)
{
    if (!fb_ui_begin_form("vfx", 2))
        return;
    fb_edit_text(editor, (Field){ data, "effectType", "Effect" }, "the game's name");
    if (fb_ui_begin_combo("Socket", fb_field_text(editor->document, data, "socket", "(the hotspot)"))) {
        if (fb_ui_row(NONE, "(the hotspot)", NULL, UI_FAINT, false))
            fb_attempt(editor, fb_remove_field(editor->document, data, "socket"));
        const Clip *clip = fb_chosen_clip(editor);
        const Frame *frame = clip ? clip->facings[FB_FACING_NONE].frames : NULL;
        for (int i = 0; frame && i < frame->socketCount; i++)
            if (fb_ui_row(i, frame->sockets[i].name, NULL, UI_TEXT, false))
                fb_attempt(editor, fb_set_field_text(editor->document, data, "socket", frame->sockets[i].name));
        fb_ui_end_combo();
    }
    fb_edit_number(editor, (Field){ data, "offsetX", "Offset x" }, 0, ANY_REAL);
    fb_edit_number(editor, (Field){ data, "offsetY", "Offset y" }, 0, ANY_REAL);
    fb_ui_end_form();
}

static void show_type_and_span(Editor *editor, Part event)
{
    Document *document = editor->document;
    fb_ui_label("Type");
    fb_ui_next_width(100);
    const char *typed = fb_ui_text_field("##Event type", fb_event_type(editor, event), NULL);
    fb_ui_tooltip("sound, hitbox, vfx, cancel, gamelogic, or any name that the game listens for.");
    if (typed)
        fb_attempt(editor, fb_set_event_type(document, event, typed));

    EventSpan span = fb_event_span(document, event);
    Range frames = { 0, SDL_max(fb_sequence_length(document, event.index) - 1, 0), true };
    fb_ui_same_line();
    fb_ui_label("Frame");
    fb_ui_next_width(48);
    bool changed = fb_int_field(editor, "##Event frame", &span.first, frames);
    fb_ui_same_line();
    changed |= fb_ui_checkbox("Until", &span.isRange);
    fb_ui_tooltip("Makes it a range, which is open while its frames show.");
    if (span.isRange) {
        fb_ui_same_line();
        fb_ui_next_width(48);
        changed |= fb_int_field(editor, "##Event end", &span.last, (Range){ span.first, frames.high, true });
    }
    span.last = span.isRange ? SDL_max(span.last, span.first) : span.first;
    if (changed && fb_attempt(editor, fb_set_event_span(document, event, span)))
        fb_choose_event(editor, event.item);
}

static void show_event(Editor *editor, Part event)
{
    Part data = { PART_EVENT_DATA, event.index, event.item };
    show_type_and_span(editor, event);
    const char *type = fb_event_type(editor, event);
    if (fb_same_text(type, "sound"))
        show_sound(editor, data);
    else if (fb_same_text(type, "hitbox"))
        show_hitbox(editor, event, data);
    else if (fb_same_text(type, "vfx"))
        show_vfx(editor, data);
    else if (fb_same_text(type, "cancel"))
        fb_edit_entries(editor, (Field){ data, "allow", "Lets in" }, "any sequence; or: run, jump");
    fb_show_event_data(editor, event);
}

static void show_actions(Editor *editor, int sequence)
{
    fb_ui_next_width(120);
    if (fb_ui_begin_combo("##Add event", "Add event")) {
        for (int i = 0; TYPES[i]; i++) {
            if (!fb_ui_row(i, TYPES[i], NULL, fb_event_color(TYPES[i]), false))
                continue;
            int event = fb_add_event(editor->document, sequence, TYPES[i], SDL_max(fb_chosen_frame(editor), 0));
            if (fb_attempt(editor, event >= 0))
                fb_choose_event(editor, event);
        }
        fb_ui_end_combo();
    }
    fb_ui_same_line();
    if (fb_ui_button("Remove##event", editor->chosen.event != NONE))
        fb_attempt(editor, fb_remove_part(editor->document, (Part){ PART_EVENT, sequence, editor->chosen.event }));
}

static void show_list(Editor *editor, int sequence)
{
    UiRows rows = fb_ui_begin_rows(fb_count_parts(editor->document, PART_EVENT, sequence), NONE);
    for (int i = rows.first; i < rows.end; i++) {
        Part event = { PART_EVENT, sequence, i };
        EventSpan span = fb_event_span(editor->document, event);
        const char *type = fb_event_type(editor, event);
        char frames[32];
        SDL_snprintf(frames, sizeof frames, span.isRange ? "%d-%d" : "%d", span.first, span.last);
        if (fb_ui_row(i, type, frames, fb_event_color(type), i == editor->chosen.event))
            fb_choose_event(editor, i);
    }
    fb_ui_end_rows(rows);
}

void fb_show_event_editor(Editor *editor, int sequence)
{
    show_actions(editor, sequence);
    if (!fb_count_parts(editor->document, PART_EVENT, sequence)) {
        fb_ui_paragraph(UI_FAINT, "No events yet. One that you add goes on the frame that is showing.");
        return;
    }
    fb_ui_begin_panel("events", (SDL_FPoint){ 0, 70 }, UI_LIST);
    show_list(editor, sequence);
    fb_ui_end_panel();
    fb_ui_begin_panel("event", (SDL_FPoint){ 0, 0 }, UI_PLAIN);
    Part event = { PART_EVENT, sequence, editor->chosen.event };
    if (fb_has_part(editor->document, event))
        show_event(editor, event);
    fb_ui_end_panel();
}
