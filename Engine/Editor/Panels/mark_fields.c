/* The numbers and choices of the chosen mark, on the frame that shows. */
#include "Animation/Set/facing.h"
#include "Editor/Model/sequence_edits.h"
#include "Editor/field_widgets.h"
#include "Formats/Bank/bank.h"
#include "Formats/Bank/bank_values.h"

static bool show_point(Editor *editor, SDL_FPoint *point)
{
    if (!fb_ui_begin_form("point", 2))
        return false;
    bool changed = fb_float_field(editor, "x##point", &point->x, ANY_REAL);
    changed |= fb_float_field(editor, "y##point", &point->y, ANY_REAL);
    fb_ui_end_form();
    return changed;
}

static void show_pivot_scopes(Editor *editor, FramePlace place)
{
    static const char *const NAMES[] = { "the whole bank", "the whole sheet", "this sequence", "this facing",
                                         "this frame" };
    if (!fb_ui_begin_combo("Moves for", NAMES[fb_pivot_scope(editor)]))
        return;
    for (int scope = 0; scope < PIVOT_SCOPE_COUNT; scope++) {
        if (fb_has_pivot_scope(editor->document, place, (PivotScope)scope) &&
            fb_ui_row(scope, NAMES[scope], NULL, UI_TEXT, scope == (int)fb_pivot_scope(editor))) {
            editor->stage.hasPivotScope = true;
            editor->stage.pivotScope = (PivotScope)scope;
        }
    }
    fb_ui_end_combo();
}

static void show_pivot_presets(Editor *editor, FramePlace place, const Frame *frame)
{
    const float pitch = 26;
    UiCanvas canvas = fb_ui_begin_canvas("presets", (SDL_FPoint){ 3 * pitch, 3 * pitch });
    for (int i = 0; i < 9; i++) {
        FB_Anchor anchor = (FB_Anchor)(FB_ANCHOR_TOP_LEFT + i);
        SDL_FPoint fraction = fb_anchor_fraction(anchor);
        SDL_FRect cell = { canvas.area.x + 2 * pitch * fraction.x, canvas.area.y + 2 * pitch * fraction.y, pitch - 2,
                           pitch - 2 };
        bool isThere = frame->pivot.x == fraction.x * frame->size.x && frame->pivot.y == fraction.y * frame->size.y;
        bool hovered = canvas.hovered && fb_box_holds(cell, canvas.mouse);
        fb_ui_fill(cell, isThere || hovered ? UI_CHOSEN : UI_RAISED);
        fb_ui_fill(fb_box_round((SDL_FPoint){ cell.x + 6 + 12 * fraction.x, cell.y + 6 + 12 * fraction.y }, 2),
                   HOTSPOT_COLOR);
        fb_ui_note("preset", fb_anchor_names[i], cell);
        if (hovered && canvas.pressed)
            fb_attempt(editor, fb_anchor_pivot(editor->document, place, fb_pivot_scope(editor), anchor));
    }
    fb_ui_end_canvas();
}

static void show_pivot(Editor *editor, FramePlace place, const Frame *frame)
{
    show_pivot_scopes(editor, place);
    show_pivot_presets(editor, place, frame);
    fb_ui_same_line();
    fb_ui_begin_panel("pivot", (SDL_FPoint){ 0, 3 * fb_ui_row_height() }, UI_PLAIN);
    SDL_FPoint pivot = frame->pivot;
    if (show_point(editor, &pivot))
        fb_move_mark(editor, editor->chosen.mark, fb_subtract(pivot, frame->pivot), false);
    if (fb_ui_button("At the feet", true) && fb_attempt(editor, fb_find_feet(editor->document, place, &pivot)))
        fb_move_mark(editor, editor->chosen.mark, fb_subtract(pivot, frame->pivot), false);
    fb_ui_tooltip("Under the figure that this frame shows.");
    fb_ui_same_line();
    if (fb_ui_button("Reset##pivot", fb_has_own_pivots(editor->document, place.sequence)))
        fb_attempt(editor, fb_reset_pivots(editor->document, place.sequence));
    fb_ui_tooltip("Goes back to the pivot of the sheet, the linked file or the bank.");
    fb_ui_text(UI_FAINT, "in a frame of %gx%g", frame->size.x, frame->size.y);
    fb_ui_end_panel();
}

static void show_motion(Editor *editor, FramePlace place, const Clip *clip)
{
    SDL_FPoint motion = fb_motion_at(editor->document, place);
    SDL_FPoint total = fb_travel_before(clip, place.facing, clip->frameCount);
    if (show_point(editor, &motion))
        fb_attempt(editor, fb_set_motion_at(editor->document, place, motion));
    fb_ui_text(UI_FAINT, "During frame %d. In all it goes %g, %g.", place.frame, total.x, total.y);
}

static void show_socket(Editor *editor, FramePlace place, const char *name)
{
    Document *document = editor->document;
    if (editor->stage.namesSocket)
        fb_ui_focus_next();
    editor->stage.namesSocket = false;
    const char *typed = fb_ui_text_field("Name##socket", name, NULL);
    if (typed) {
        fb_attempt(editor, fb_rename_socket(document, place.sequence, name, typed));
        return;
    }
    SDL_FPoint point = fb_socket_point(document, place, name);
    if (show_point(editor, &point))
        fb_attempt(editor, fb_set_socket_point(document, place, name, point, REACH_CARRY));
    if (fb_ui_button("Same on every frame##socket", true))
        fb_attempt(editor, fb_set_socket_point(document, place, name, point, REACH_ALL_FRAMES));
    if (fb_has_several_facings(document, place.sequence) && !fb_has_separate_facings(document, place.sequence))
        fb_ui_paragraph(UI_FAINT, "The facings come from elsewhere, so this is for them all.");
}

static void show_span(Editor *editor, FramePlace place, Mark mark)
{
    EventSpan span = fb_mark_span(editor->document, place.sequence, mark);
    double last = SDL_max(fb_sequence_length(editor->document, place.sequence) - 1, 0);
    if (!fb_ui_begin_form("span", 2))
        return;
    bool changed = fb_int_field(editor, "From frame", &span.first, (Range){ 0, last, true });
    if (span.isRange) {
        changed |= fb_int_field(editor, "To frame", &span.last, (Range){ span.first, last, true });
    } else {
        fb_ui_label("");
        changed |= fb_ui_checkbox("Lasts", &span.isRange);
        fb_ui_tooltip("Makes it a range, which is open while its frames show.");
    }
    fb_ui_end_form();
    span.last = span.isRange ? SDL_max(span.last, span.first) : span.first;
    if (changed && fb_attempt(editor, fb_set_mark_span(editor->document, place.sequence, mark, span)))
        fb_choose_mark(editor, mark);
}

static void show_box_facing(Editor *editor, FramePlace place, Mark mark, FB_Facing facing)
{
    const char *names[FACING_COUNT + 1] = { "every facing" };
    for (int i = 1; i < FACING_COUNT; i++)
        names[i] = fb_facing_name((FB_Facing)i);
    int chosen = (int)facing;
    if (fb_choice_field("Only for", &chosen, names))
        fb_attempt(editor, fb_set_box_facing(editor->document, place.sequence, mark, (FB_Facing)chosen));
}

static void show_box(Editor *editor, FramePlace place, Mark mark)
{
    Document *document = editor->document;
    FB_FrameEvent range = fb_read_mark(document, place.sequence, mark);
    SDL_FRect box = fb_mark_box(document, place, mark);
    if (!fb_ui_begin_form("box", 2))
        return;
    bool changed = fb_float_field(editor, "x##box", &box.x, ANY_REAL);
    fb_ui_tooltip("Of its top-left corner, from the pivot.");
    changed |= fb_float_field(editor, "y##box", &box.y, ANY_REAL);
    changed |= fb_float_field(editor, "Width", &box.w, REAL_FROM(0));
    changed |= fb_float_field(editor, "Height", &box.h, REAL_FROM(0));
    fb_ui_end_form();

    /* A frame on which it is not live has an empty one, whose sides are typed one at a time. */
    if (changed)
        fb_attempt(editor, fb_set_mark_box(document, place, mark,
                                           (SDL_FRect){ box.x, box.y, box.w > 0 ? box.w : 1, box.h > 0 ? box.h : 1 },
                                           REACH_CARRY));
    bool fixed = !range.frameBoxes;
    if (fb_ui_checkbox("One box, fixed to the pivot", &fixed))
        fb_attempt(editor, fb_fix_box_to_pivot(document, place, mark, fixed));
    fb_ui_tooltip("Otherwise each frame has its own, which stays with the drawing.");
    if (range.facing != FB_FACING_NONE || fb_has_several_facings(document, place.sequence))
        show_box_facing(editor, place, mark, range.facing);
}

static void show_hurtbox_name(Editor *editor, int sequence, Mark mark, const char *name)
{
    const char *typed = fb_ui_text_field("Name##hurtbox", name, NULL);
    fb_ui_tooltip("A hit tells the game this name.");
    int renamed = typed ? fb_rename_hurtbox(editor->document, sequence, mark.index, typed) : mark.index;
    if (fb_attempt(editor, renamed >= 0))
        editor->chosen.mark.index = renamed;
}

static void show_section(Editor *editor, int sequence, int index)
{
    FB_AnimationSection section = fb_section(editor->document, sequence, index);
    int direction = (int)section.direction;
    bool changed = fb_ui_checkbox("Held until it is released", &section.sustain);
    if (fb_ui_begin_form("section", 1)) {
        changed |= fb_choice_field("Direction##section", &direction, fb_direction_names);
        if (!section.sustain)
            changed |= fb_int_field(editor, "Passes", &section.repeat, WHOLE_FROM(0));
        fb_ui_end_form();
    }
    section.direction = (FB_Direction)direction;
    if (changed)
        fb_attempt(editor, fb_set_section(editor->document, sequence, index, section));
}

static void show_range(Editor *editor, FramePlace place, Mark mark, const char *caption)
{
    if (mark.kind == MARK_INHERITED_EVENT) {
        fb_ui_paragraph(UI_FAINT,
                        "It comes with the frames, from a linked file or another sequence, and is changed there.");
        return;
    }
    if (mark.kind == MARK_HURTBOX)
        show_hurtbox_name(editor, place.sequence, mark, caption);
    show_span(editor, place, mark);
    if (fb_chosen_clip(editor) && fb_is_box_mark(editor->document, place.sequence, mark))
        show_box(editor, place, mark);
    if (mark.kind == MARK_SECTION)
        show_section(editor, place.sequence, mark.index);
    if (mark.kind == MARK_EVENT)
        fb_show_event_fields(editor, (Part){ PART_EVENT, place.sequence, mark.index });
}

void fb_show_mark_fields(Editor *editor)
{
    Mark mark = editor->chosen.mark;
    MarkLook look = fb_look_of_mark(editor, mark);
    FramePlace place = fb_chosen_place(editor);
    const Clip *clip = fb_chosen_clip(editor);
    if (!look.kind || !fb_show_strip(editor, "Chosen", look.kind, true))
        return;
    if (mark.kind >= MARK_SECTION)
        show_range(editor, place, mark, look.caption);
    else if (clip && mark.kind == MARK_PIVOT)
        show_pivot(editor, place, &clip->facings[place.facing].frames[place.frame]);
    else if (clip && mark.kind == MARK_MOTION)
        show_motion(editor, place, clip);
    else if (clip)
        show_socket(editor, place, look.caption);
}
