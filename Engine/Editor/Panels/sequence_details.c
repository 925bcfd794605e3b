/* Under the timeline: what a sequence blocks, and its sockets. Each begins on the line of the buttons that choose it.
 */
#include "Editor/Model/sequence_edits.h"
#include "Editor/field_widgets.h"

static void show_block(Editor *editor, int sequence, const char *name, const char *label)
{
    bool blocked = fb_sequence_blocks(editor->document, sequence, name);
    if (fb_ui_checkbox(label, &blocked))
        fb_attempt(editor, fb_set_sequence_blocks(editor->document, sequence, name, blocked));
}

void fb_show_blocking(Editor *editor, int sequence)
{
    show_block(editor, sequence, "*", "All");
    fb_ui_beside();
    fb_ui_text(UI_FAINT, "The ticked ones may not interrupt it.");
    fb_ui_begin_panel("checklist", (SDL_FPoint){ 0, 0 }, UI_PLAIN);
    UiRows cells = fb_begin_checklist(editor, PART_SEQUENCE);
    for (int i = cells.first; i < cells.end; i++) {
        fb_ui_begin_cell(cells, i);
        show_block(editor, sequence, editor->animations.names.items[i], editor->animations.names.items[i]);
        fb_ui_end_cell();
    }
    fb_ui_end_rows(cells);
    fb_ui_end_panel();
}

static void add_socket(Editor *editor, int sequence)
{
    char name[32] = "socket";
    for (int i = 0, number = 1; fb_socket_name(editor->document, sequence, i); i++) {
        if (fb_same_text(fb_socket_name(editor->document, sequence, i), name)) {
            SDL_snprintf(name, sizeof name, "socket_%d", ++number);
            i = -1;
        }
    }
    const Clip *clip = fb_chosen_clip(editor);
    SDL_FPoint size = clip ? clip->facings[FB_FACING_NONE].frames[0].size : (SDL_FPoint){ 0, 0 };
    SDL_FPoint point = { floorf(size.x * 0.75F), floorf(size.y / 2) };
    fb_attempt(editor, fb_set_socket_point(editor->document, sequence, name, EVERY_FRAME, point));
}

static void show_socket(Editor *editor, int sequence, const char *name, int frame)
{
    Document *document = editor->document;
    SDL_FPoint point = fb_socket_point(document, sequence, name, frame);
    char renamed[UI_TEXT_CAPACITY] = "";
    const char *typed = fb_ui_text_field("Name##socket", name, NULL);
    SDL_strlcpy(renamed, typed ? typed : "", sizeof renamed);
    bool moved = fb_float_field(editor, "x", &point.x, ANY_REAL);
    moved |= fb_float_field(editor, "y", &point.y, ANY_REAL);
    fb_ui_label("");
    bool everywhere = fb_ui_button("To all", true);
    fb_ui_tooltip("Puts it at this point on every frame.");
    fb_ui_same_line();
    if (fb_ui_button("X##socket", true))
        fb_attempt(editor, fb_remove_socket(document, sequence, name));
    else if (typed)
        fb_attempt(editor, fb_rename_socket(document, sequence, name, renamed));
    else if (moved || everywhere)
        fb_attempt(editor, fb_set_socket_point(document, sequence, name, everywhere ? EVERY_FRAME : frame, point));
}

void fb_show_sockets(Editor *editor, int sequence)
{
    Document *document = editor->document;
    Part part = fb_sequence_part(sequence);
    int frame = SDL_max(fb_chosen_frame(editor), 0);
    if (fb_ui_button("Add socket", true))
        add_socket(editor, sequence);
    if (fb_field_type(document, part, "pivot") != FIELD_ABSENT) {
        fb_ui_same_line();
        if (fb_ui_button("Use the sheet's hotspot", true))
            fb_attempt(editor, fb_remove_field(document, part, "pivot"));
        fb_ui_tooltip("This sequence has a hotspot of its own. This removes it.");
    }
    fb_ui_begin_panel("sockets", (SDL_FPoint){ 0, 0 }, UI_PLAIN);
    if (fb_socket_name(document, sequence, 0))
        fb_ui_text(UI_FAINT, "On frame %d, from its top-left corner. They can be dragged in the preview.", frame);
    else
        fb_ui_paragraph(UI_FAINT, "A socket is a named point that moves with the frames, such as a hand.");
    if (fb_ui_begin_form("points", 4)) {
        for (int i = 0; fb_socket_name(document, sequence, i); i++) {
            fb_ui_push_id(i);
            show_socket(editor, sequence, fb_socket_name(document, sequence, i), frame);
            fb_ui_pop_id();
        }
        fb_ui_end_form();
    }
    fb_ui_end_panel();
}
