/* A sequence's own fields: its frames, its timing and how it ends. */
#include "Animation/Set/source.h"
#include "Editor/Model/graph_edits.h"
#include "Editor/Model/sequence_edits.h"
#include "Editor/field_widgets.h"
#include "Formats/Bank/bank.h"

static bool set_cells(Editor *editor, int sequence, int sheet, const char *text)
{
    int cells[UI_TEXT_CAPACITY / 2];
    int count = 0;
    for (const char *at = text; *at;) {
        char *end = NULL;
        long cell = SDL_isdigit((unsigned char)*at) ? SDL_strtol(at, &end, 10) : 0;
        if ((!end && *at != ',' && *at != ' ') || cell > MAX_IMAGE_PIXELS)
            return FAIL("Cells are numbers with commas between, such as 0, 1, 2, 1.");
        if (end)
            cells[count++] = (int)cell;
        at = end ? end : at + 1;
    }
    return fb_set_sequence_cells(editor->document, sequence, sheet, cells, count);
}

static void show_cells(Editor *editor, int sequence, int sheet)
{
    /* One byte more than a field takes, so that a list that was cut short cannot be edited. */
    char text[UI_TEXT_CAPACITY + 1] = "";
    int length = fb_frame_source(editor->document, sequence) == FRAMES_CELLS
                     ? fb_sequence_length(editor->document, sequence)
                     : 0;
    for (int i = 0, used = 0; i < length && used < UI_TEXT_CAPACITY; i++)
        used += SDL_snprintf(text + used, sizeof text - (size_t)used, i ? ", %d" : "%d",
                             fb_frame_cell(editor->document, sequence, i));
    const char *typed = fb_ui_text_field("Cells", text, "e.g. 0, 1, 2, 1");
    fb_ui_tooltip("Cells in any order, in place of a range.");
    if (typed)
        fb_attempt(editor, set_cells(editor, sequence, sheet, typed));
}

static void show_sheet(Editor *editor, int sequence)
{
    Document *document = editor->document;
    Part part = fb_sequence_part(sequence);
    FrameSource source = fb_frame_source(document, sequence);
    if (source == FRAMES_BORROWED && !*fb_field_text(document, part, "spritesheetId", "") && fb_chosen_clip(editor)) {
        fb_ui_label("Sheet");
        fb_ui_text(UI_TEXT, "that of %.40s", fb_field_text(document, part, "from", "a linked file"));
    } else if (source == FRAMES_LISTED && !*fb_field_text(document, part, "spritesheetId", "")) {
        fb_ui_label("Sheet");
        fb_ui_text(UI_TEXT, "one a frame");
    } else {
        fb_edit_name(editor, (Field){ part, "spritesheetId", "Sheet" }, PART_SHEET, NULL);
    }
}

static void show_range(Editor *editor, int sequence, int sheet)
{
    Document *document = editor->document;
    int first = SDL_max(fb_frame_cell(document, sequence, 0), 0);
    int count = fb_sequence_length(document, sequence);
    bool changed = fb_int_field(editor, "First cell", &first, (Range){ 0, MAX_IMAGE_PIXELS, true });
    changed |= fb_int_field(editor, "Frames", &count, (Range){ 1, MAX_ANIMATION_FRAMES, true });
    if (changed)
        fb_attempt(editor, fb_set_sequence_range(document, sequence, sheet, first, SDL_max(count, 1)));
}

/* A field is not offered for frames that it cannot describe, since typing in it would throw them away. */
static void show_cell_fields(Editor *editor, int sequence)
{
    Document *document = editor->document;
    FrameSource source = fb_frame_source(document, sequence);
    if (source == FRAMES_LISTED || (source == FRAMES_BORROWED && fb_chosen_clip(editor)))
        return;
    int sheet =
        fb_find_part(document, PART_SHEET, fb_field_text(document, fb_sequence_part(sequence), "spritesheetId", ""));
    fb_ui_begin_disabled(sheet < 0);
    if (source != FRAMES_CELLS)
        show_range(editor, sequence, sheet);
    show_cells(editor, sequence, sheet);
    fb_ui_end_disabled();
}

static double common_duration(Editor *editor, int sequence)
{
    double seconds = fb_frame_duration(editor->document, sequence, 0);
    if (editor->timeline.edges.count && fb_is_strip_open(editor, "Timeline", true))
        return editor->timeline.varies ? NAN : seconds;
    for (int i = 1; i < fb_sequence_length(editor->document, sequence); i++)
        if (fb_frame_duration(editor->document, sequence, i) != seconds)
            return NAN;
    return seconds;
}

static void show_timing(Editor *editor, int sequence)
{
    double seconds = common_duration(editor, sequence);
    double rate = round(100 / seconds) / 100;
    double milliseconds = round(seconds * 1e5) / 100;
    if (fb_number_field(editor, "fps", &rate, (Range){ 0.001, 1000, false }))
        fb_attempt(editor, fb_set_sequence_duration(editor->document, sequence, 1 / rate));
    fb_ui_tooltip("Sets the duration of every frame. One frame's is set in the timeline.");
    if (fb_number_field(editor, "Frame ms", &milliseconds, FRAME_MILLISECONDS))
        fb_attempt(editor, fb_set_sequence_duration(editor->document, sequence, milliseconds / 1000));
}

/* What an amendment leaves unsaid is as the linked file has it. */
void fb_show_sequence_form(Editor *editor, int sequence)
{
    Part part = fb_sequence_part(sequence);
    if (editor->chosen.renames)
        fb_ui_focus_next();
    editor->chosen.renames = false;
    fb_edit_text(editor, (Field){ part, "name", "Name##sequence" }, NULL);
    if (!fb_ui_begin_form("sequence", 2))
        return;
    show_timing(editor, sequence);
    fb_ui_end_form();
    fb_edit_bool(editor, (Field){ part, "loop", "Loop##sequence" }, true);
    fb_ui_beside();
    fb_edit_is_named(editor, (Field){ { PART_BANK, 0, 0 }, "defaultAnimation", "Default" }, fb_chosen_name(editor));
    fb_ui_tooltip("Starts by itself, and again whenever nothing else is left to play.");
    fb_ui_beside();
    fb_ui_next_width(0);
    fb_edit_choice(editor, (Field){ part, "direction", "##Direction" }, fb_direction_names);
    const char *member = fb_outgrown_member(editor->document, sequence);
    if (!member)
        return;
    char text[CAPTION_CAPACITY];
    SDL_snprintf(text, sizeof text, "\"%.60s\" has frames that are not in this one. Join again to take them all.",
                 member);
    fb_ui_paragraph(UI_WARNING, text);
}

void fb_show_more_fields(Editor *editor, int sequence)
{
    Part part = fb_sequence_part(sequence);
    if (!fb_ui_begin_form("more", 1))
        return;
    fb_edit_name(editor, (Field){ part, "nextAnimation", "Next" }, PART_SEQUENCE, "(none)");
    fb_edit_number(editor, (Field){ part, "repeat", "Repeat" }, 0, WHOLE_FROM(0));
    fb_ui_tooltip("How many passes it makes when it does not loop. 0 is one, or two for a ping-pong.");
    fb_edit_number(editor, (Field){ part, "speed", "Speed##sequence" }, 1, (Range){ 0.001, 1000, false });
    show_sheet(editor, sequence);
    show_cell_fields(editor, sequence);
    fb_ui_end_form();
    fb_edit_bool(editor, (Field){ part, "holdLastFrame", "Hold last frame" }, false);
    fb_ui_tooltip("Stays on its last frame when it finishes, and goes on blocking.");
    fb_ui_beside();
    fb_edit_bool(editor, (Field){ part, "keepSide", "Keep side" }, false);
    fb_ui_tooltip("Facing up or down with no frames for that, it shows the side that it last faced.");
}
