/* Finding a sheet's frames, and the rectangles of one that has no grid. */
#include "Editor/Model/frame_table.h"
#include "Editor/Model/sheet_edits.h"
#include "Image/color_key.h"

static Part sheet_part(int sheet)
{
    return (Part){ PART_SHEET, sheet, 0 };
}

static json_t *pictures_of(const Document *document, int sheet)
{
    return fb_value_of(fb_part_json(document->bank.json, sheet_part(sheet)), "pictures");
}

bool fb_has_pictures(const Document *document, int sheet)
{
    return json_is_array(pictures_of(document, sheet));
}

int fb_count_sheet_pictures(const Document *document, int sheet)
{
    return fb_size_of(pictures_of(document, sheet));
}

static int read_measure(const json_t *rect, const char *key)
{
    return fb_json_int(fb_quietly(fb_value_of(rect, key)), 0, MAX_IMAGE_SIDE, 0);
}

SDL_Rect fb_sheet_picture(const Document *document, int sheet, int picture)
{
    const json_t *rect = fb_item_of(pictures_of(document, sheet), picture);
    return (SDL_Rect){ read_measure(rect, "x"), read_measure(rect, "y"), read_measure(rect, "w"),
                       read_measure(rect, "h") };
}

bool fb_set_sheet_picture(Document *document, int sheet, int picture, SDL_Rect rect)
{
    const SDL_Surface *image = fb_sheet_image(document, sheet);
    int count = fb_count_sheet_pictures(document, sheet);
    if (!image)
        return false;
    if (picture < 0 || picture > count)
        return FAIL("there is no picture %d", picture);
    if (!SDL_IntersectRect(&rect, &(SDL_Rect){ 0, 0, image->w, image->h }, &rect))
        return FAIL("a rectangle must hold some of the image");
    Edit edit = fb_begin_edit(document, picture == count ? "Draw rectangle" : "Adjust rectangle");
    json_t *json = fb_edit_part(&edit, sheet_part(sheet));
    if (picture == count)
        return fb_finish_edit(&edit, json && fb_json_append_to(json, "pictures", fb_json_new_rect(rect)));
    bool ok = json && fb_set_item(fb_value_of(json, "pictures"), picture, fb_json_new_rect(rect));
    ok = ok && fb_follow_picture(&edit, fb_text_of(json, "id"), fb_sheet_picture(document, sheet, picture), rect);
    return fb_finish_edit(&edit, ok);
}

bool fb_remove_sheet_picture(Document *document, int sheet, int picture)
{
    Edit edit = fb_begin_edit(document, "Remove rectangle");
    json_t *json = fb_edit_part(&edit, sheet_part(sheet));
    bool removed = json_array_remove(fb_value_of(json, "pictures"), (size_t)picture) == 0;
    return fb_finish_edit(&edit, json && (removed || FAIL("there is no picture %d", picture)));
}

uint32_t fb_sheet_color_key(const Document *document, int sheet)
{
    const char *text = fb_field_text(document, sheet_part(sheet), "colorKey", NULL);
    uint32_t key = 0;
    return text && fb_parse_color_key(text, &key) ? key : 0;
}

static bool write_color_key(json_t *sheet, uint32_t key)
{
    if (key)
        return fb_json_set(sheet, "colorKey", json_string(fb_color_key_text(key).text));
    json_object_del(sheet, "colorKey");
    return true;
}

bool fb_set_sheet_color_key(Document *document, int sheet, uint32_t key)
{
    Edit edit = fb_begin_edit(document, "Change key colour");
    json_t *json = fb_edit_part(&edit, sheet_part(sheet));
    return fb_finish_edit(&edit, json && write_color_key(json, key));
}

static bool write_pictures(json_t *sheet, const Pictures *pictures)
{
    json_t *list = json_array();
    bool ok = true;
    for (int i = 0; ok && i < pictures->count; i++)
        ok = fb_json_append(list, fb_json_new_rect(pictures->items[i]));
    return fb_json_set(sheet, "pictures", fb_json_if(ok, list));
}

bool fb_detect_sheet(Document *document, int sheet, FB_Cut kind, SheetCut *cut)
{
    *cut = (SheetCut){ 0 };
    const SDL_Surface *image = fb_sheet_image(document, sheet);
    FB_AnimationFile file = { .path = fb_field_text(document, sheet_part(sheet), "path", ""),
                              .cut = kind,
                              .colorKey = fb_sheet_color_key(document, sheet) };
    if (!image || !fb_cut_sheet(image, &file, cut))
        return false;
    Edit edit = fb_begin_edit(document, kind == FB_CUT_PICTURES ? "Detect pictures" : "Detect grid");
    json_t *json = fb_edit_part(&edit, sheet_part(sheet));
    bool ok = json && (!cut->background || write_color_key(json, cut->background));
    if (ok)
        ok = kind == FB_CUT_PICTURES ? write_pictures(json, &cut->pictures) : fb_change_grid(&edit, json, cut->grid);
    return fb_finish_edit(&edit, ok);
}
