/* The animations that an import would bring, each playing on a card. */
#include "Animation/Set/set.h"
#include "Editor/Model/compiled_document.h"
#include "Editor/editor_state.h"

static const float CARD_WIDTH = 132;
static const float WIDE_CARD_WIDTH = 220;
static const float CARD_CAPTIONS = 40;

static int frame_playing(Document *document, int sequence, int length)
{
    double total = 0;
    for (int i = 0; i < length; i++)
        total += fb_frame_duration(document, sequence, i);
    double time = fmod((double)SDL_GetTicks64() / 1000, total);
    int frame = 0;
    for (; frame < length - 1 && time >= fb_frame_duration(document, sequence, frame); frame++)
        time -= fb_frame_duration(document, sequence, frame);
    return frame;
}

/* One that has facings turns through them. */
static void draw_card(Editor *editor, const Clip *clip, int sequence, SDL_FRect card)
{
    static const FB_Facing TURNS[] = { FB_FACING_DOWN, FB_FACING_LEFT, FB_FACING_UP, FB_FACING_RIGHT };
    SDL_FRect picture = { card.x, card.y, card.w, card.h - CARD_CAPTIONS };
    unsigned drawn = 0;
    int facingCount = 0;
    for (int i = 0; i < FACING_COUNT; i++) {
        facingCount += !(drawn & 1U << clip->facings[i].drawnFacing);
        drawn |= 1U << clip->facings[i].drawnFacing;
    }
    FB_Facing facing = TURNS[SDL_GetTicks64() / 1000 % SDL_arraysize(TURNS)];
    fb_ui_fill(card, UI_RAISED);
    fb_ui_fill(picture, BACKDROP_COLOR);
    fb_draw_thumbnail(editor, clip, facing, frame_playing(editor->dialogs.plan.result, sequence, clip->frameCount),
                      fb_grow_box(picture, -3));

    char facts[64];
    SDL_FPoint size = clip->facings[FB_FACING_NONE].frames[0].size;
    int used = SDL_snprintf(facts, sizeof facts, "%d of %.0fx%.0f", clip->frameCount, (double)size.x, (double)size.y);
    if (facingCount > 1)
        SDL_snprintf(facts + used, sizeof facts - (size_t)used, ", %d ways", facingCount);
    fb_ui_write((SDL_FPoint){ card.x + 5, picture.y + picture.h + 3 }, card.w - 8, UI_TEXT, clip->name);
    fb_ui_write((SDL_FPoint){ card.x + 5, picture.y + picture.h + 20 }, card.w - 6, UI_FAINT, facts);
    fb_ui_note(clip->name, facts, card);
}

void fb_show_import_cards(Editor *editor, float height)
{
    Dialogs *dialogs = &editor->dialogs;
    Document *result = dialogs->plan.result;
    FB_AnimationSet *set = result ? fb_preview_set(result) : NULL;
    const CompiledSet *compiled = set ? fb_latest_compiled_set(set) : NULL;
    int count = compiled ? fb_count_parts(result, PART_SEQUENCE, 0) : 0;
    UiCanvas canvas = fb_ui_begin_canvas("animations", (SDL_FPoint){ 0, height });
    int columns = SDL_max((int)((canvas.area.w - 12) / (WIDE_CARD_WIDTH + 6)), 1);
    if (count > 2 * columns)
        columns = SDL_max((int)((canvas.area.w - 12) / (CARD_WIDTH + 6)), 1);
    int rows = (count + columns - 1) / columns;
    SDL_FPoint pitch = { floorf((canvas.area.w - 12) / (float)columns), 0 };
    pitch.y = floorf(SDL_clamp((canvas.area.h - 6) / (float)SDL_max(rows, 1), CARD_WIDTH, pitch.x + CARD_CAPTIONS));
    float extent = (float)rows * pitch.y + 6;
    float scroll = dialogs->importScroll - canvas.wheel * pitch.y / 2 - canvas.pan.y;
    if (canvas.held)
        scroll = (canvas.mouse.y - canvas.area.y) / canvas.area.h * extent - canvas.area.h / 2;
    dialogs->importScroll = scroll = SDL_max(SDL_min(scroll, extent - canvas.area.h), 0);
    fb_ui_fill(canvas.area, UI_WELL);
    for (int row = (int)(scroll / pitch.y); (float)row * pitch.y < scroll + canvas.area.h; row++) {
        for (int i = row * columns; i < SDL_min((row + 1) * columns, count); i++) {
            const Clip *clip = fb_find_clip(compiled, fb_part_name(result, fb_sequence_part(i)));
            if (clip)
                draw_card(editor, clip, i,
                          (SDL_FRect){ canvas.area.x + 6 + (float)(i % columns) * pitch.x,
                                       canvas.area.y + 6 + (float)row * pitch.y - scroll, pitch.x - 6, pitch.y - 6 });
        }
    }
    if (extent > canvas.area.h)
        fb_ui_fill((SDL_FRect){ canvas.area.x + canvas.area.w - 8, canvas.area.y + scroll / extent * canvas.area.h, 6,
                                SDL_max(canvas.area.h * canvas.area.h / extent, 12) },
                   UI_FAINT);
    fb_ui_end_canvas();
    editor->isMoving = true;
}
