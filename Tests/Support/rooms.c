#include "Support/rooms.h"

#include "Core/text_buffer.h"

#include <math.h>

typedef struct Outline {
    SDL_Point corners[4]; /* clockwise */
    bool oneWay;
} Outline;

/* In the order of ROOM_SYMBOLS. */
static const Outline OUTLINES[] = {
    { { { 0, 0 }, { 16, 0 }, { 16, 16 }, { 0, 16 } }, false },
    { { { 0, 0 }, { 16, 0 }, { 16, 4 }, { 0, 4 } }, true },
    { { { 0, 13 }, { 16, 13 }, { 16, 16 }, { 0, 16 } }, false },
    { { { 0, 16 }, { 16, 0 }, { 16, 16 }, { 0, 16 } }, false },
    { { { 0, 0 }, { 16, 16 }, { 0, 16 }, { 0, 0 } }, false },
    { { { 0, 16 }, { 16, 0 }, { 16, 16 }, { 0, 16 } }, true },
    { { { 0, 0 }, { 16, 16 }, { 0, 16 }, { 0, 0 } }, true },
    { { { 0, 16 }, { 16, 8 }, { 16, 16 }, { 0, 16 } }, false },
    { { { 0, 8 }, { 16, 0 }, { 16, 16 }, { 0, 16 } }, false },
    { { { 0, 0 }, { 16, 8 }, { 16, 16 }, { 0, 16 } }, false },
    { { { 0, 8 }, { 16, 16 }, { 0, 16 }, { 0, 8 } }, false },
    { { { 0, 0 }, { 16, 0 }, { 16, 16 }, { 0, 0 } }, false },
    { { { 0, 0 }, { 16, 0 }, { 0, 16 }, { 0, 0 } }, false },
    { { { 4, 0 }, { 16, 0 }, { 16, 16 }, { 0, 16 } }, false },
    { { { 0, 0 }, { 12, 0 }, { 16, 16 }, { 0, 16 } }, false },
};

static int tile_id(char symbol)
{
    const char *symbols = ROOM_SYMBOLS;
    const char *found = strchr(symbols, symbol);
    return found ? (int)(found - symbols) + 1 : 0;
}

static void append_tile(TextBuffer *text, int id, const Outline *outline)
{
    fb_append(text, "<tile id='%d'>", id);
    if (outline->oneWay)
        fb_append(text, "<properties><property name='oneWay' type='bool' value='true'/></properties>");
    fb_append(text, "<objectgroup><object id='1' x='0' y='0'><polygon points='");
    for (int i = 0; i < 4; i++)
        fb_append(text, "%s%d,%d", i ? " " : "", outline->corners[i].x, outline->corners[i].y);
    fb_append(text, "'/></object></objectgroup></tile>");
}

void load_room(FB_Scene *scene, const char *const *rows, SDL_Point origin)
{
    int width = (int)strlen(rows[0]);
    int height = 0;
    while (rows[height])
        height++;
    char room[8192];
    TextBuffer text = fb_text_buffer(room, sizeof room);
    fb_append(&text, "<map width='%d' height='%d' tilewidth='16' tileheight='16'>", width, height);
    fb_append(&text, "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='sheet.png'/>");
    for (int i = 0; i < (int)SDL_arraysize(OUTLINES); i++)
        append_tile(&text, i, &OUTLINES[i]);
    fb_append(&text, "</tileset><layer name='ground' width='%d' height='%d' offsetx='%d' offsety='%d'>", width, height,
              origin.x, origin.y);
    fb_append(&text, "<data encoding='csv'>");
    for (int i = 0; i < width * height; i++)
        fb_append(&text, "%s%d", i ? "," : "", tile_id(rows[i / width][i % width]));
    fb_append(&text, "</data></layer></map>");
    assert_true(text.length < sizeof room);
    write_text("room.tmx", room);
    assert_ok(FB_LoadLevel(scene, &(FB_LevelDef){ .file = "room.tmx" }));
}

FB_Scene *scene_of_room(const char *const *rows)
{
    FB_Scene *scene = STAGE(0);
    load_room(scene, rows, (SDL_Point){ 0, 0 });
    return scene;
}

/* The least overlap along any axis that could part them. */
double depth_in_room_tile(char symbol, double left, double top, double right, double bottom)
{
    int id = tile_id(symbol);
    if (!id || OUTLINES[id - 1].oneWay)
        return 0;
    const SDL_Point *corners = OUTLINES[id - 1].corners;
    SDL_Rect bounds;
    SDL_EnclosePoints(corners, 4, NULL, &bounds);
    double depth = fmin(fmin(right - bounds.x, bounds.x + bounds.w - 1 - left),
                        fmin(bottom - bounds.y, bounds.y + bounds.h - 1 - top));
    for (int i = 0; i < 4; i++) {
        SDL_Point from = corners[i];
        double inX = from.y - corners[(i + 1) % 4].y;
        double inY = corners[(i + 1) % 4].x - from.x;
        double reach = inX * ((inX > 0 ? right : left) - from.x) + inY * ((inY > 0 ? bottom : top) - from.y);
        if (inX != 0 || inY != 0)
            depth = fmin(depth, reach / hypot(inX, inY));
    }
    return depth;
}
