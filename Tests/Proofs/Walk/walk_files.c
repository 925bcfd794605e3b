#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700

#include "dice.h"
#include "surroundings.h"

#include <SDL_image.h>
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Cells of 8x8 pixels with clear edges. */
static void write_image(FILE *file, int columns, int rows)
{
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, columns * 8, rows * 8, 32, SDL_PIXELFORMAT_ARGB8888);
    REQUIRE(image, "out of memory");
    for (int cell = 0; cell < columns * rows; cell++)
        SDL_FillRect(image, &(SDL_Rect){ cell % columns * 8 + 1, cell / columns * 8 + 1, between(3, 6), 6 },
                     PICK(Uint32, 0xFFFF0000, 0xFF00FF00, 0x800000FF));
    char bytes[1 << 15];
    SDL_RWops *memory = SDL_RWFromMem(bytes, sizeof bytes);
    REQUIRE(memory && IMG_SavePNG_RW(image, memory, 0) == 0, "cannot make an image: %s", SDL_GetError());
    fwrite(bytes, 1, (size_t)SDL_RWtell(memory), file);
    SDL_RWclose(memory);
    SDL_FreeSurface(image);
}

static void write_sheet(FILE *file)
{
    write_image(file, 8, 4);
}

static void write_strip(FILE *file)
{
    write_image(file, between(2, 4), 1);
}

static void write_graph(FILE *file)
{
    fprintf(file,
            "{'parameters': [{'name': 'pace', 'type': 'float'}, {'name': 'combo', 'type': '%s'},"
            "  {'name': 'armed', 'type': 'bool'}, {'name': 'punch', 'type': 'trigger'},"
            "  {'name': 'mood', 'type': 'string', 'defaultValue': 'calm'}],"
            " 'states': [{'name': 'Idle', 'animationName': 'idle', 'switchesTo': ['Run', 'Jab']},"
            "  {'name': 'Run', 'animationName': 'run', 'switchesTo': ['Idle']},"
            "  {'name': 'Jab', 'animationName': 'jab', 'blendMode': '%s'}],"
            " 'transitions': [{'from': 'ANY', 'to': 'Jab', 'conditions': [{'parameter': 'punch'}]},"
            "  {'from': 'Jab', 'to': 'Idle', 'type': 'afterComplete'},"
            "  {'from': 'Idle', 'to': 'Run', 'type': 'smooth',"
            "   'conditions': [{'parameter': 'pace', 'operator': '>', 'value': 0.5}]}]}",
            one_in(2) ? "int" : "float", PICK(const char *, "override", "additive", "blend"));
}

static void write_sequence(FILE *file, const char *name)
{
    int frames = between(1, 5);
    int frame = below(frames);
    fprintf(file, "{'name': '%s', 'spritesheetId': 'body', 'frameCount': %d, 'fps': %d, ", name, frames,
            between(8, 30));
    fprintf(file, "%s, 'sockets': {'hand': [[6, 2], [7, 3]]}, ",
            PICK(const char *, "'loop': true", "'direction': 'pingpong'", "'loop': false, 'animsToBlock': ['run']",
                 "'loop': false, 'nextAnimation': 'run'", "'facingRows': ['right', 'up', 'down']"));
    fprintf(file, "'events': [{'frame': %d, 'endFrame': %d, %s}, ", frame, between(frame, frames - 1),
            PICK(const char *, "'type': 'hitbox', 'data': {'width': 12, 'height': 9, 'damage': 3}", "'type': 'glow'",
                 "'type': 'cancel'"));
    fprintf(file, "{'frame': %d, %s}]},\n", frame,
            PICK(const char *, "'type': 'sound', 'data': {'soundPath': 'beep.wav'}", "'data': {'kind': 'step'}",
                 "'type': 'vfx', 'data': {'effectType': 'dust', 'socket': 'hand'}"));
}

static void write_bank(FILE *file)
{
    fprintf(file, "{'schema_version': 2, 'bankId': 'hero', %s %s 'sequences': [\n",
            PICK(const char *, "'defaultAnimation': 'idle',", "'defaultAnimation': 'run',", ""),
            one_in(3) ? "'imports': ['strip.anim']," : "");
    for (const char *const *name = FB_LIST(USUAL_ANIMATIONS); *name; name++)
        write_sequence(file, *name);
    if (one_in(2))
        write_sequence(file, "spin");
    fputs("], 'spritesheets': [{'id': 'body', 'path': 'sheet.png', 'frameWidth': 8, 'frameHeight': 8}]", file);
    if (one_in(2)) {
        fputs(", 'graph': ", file);
        write_graph(file);
    }
    fputs("}", file);
}

static void write_anim(FILE *file)
{
    for (int frame = below(3); frame >= 0; frame--)
        fprintf(file, "%d,0,8,8\n", frame % 2 * 8);
}

static void write_packed(FILE *file)
{
    fprintf(file,
            "{'meta': {'image': 'sheet.png'}, 'frames': {'hop_1.png': {'frame': {'x': %d, 'y': 0, 'w': 8, 'h': 8}},"
            " 'hop_2.png': {'frame': {'x': 9, 'y': 9, 'w': 4, 'h': 6}, 'rotated': true, 'trimmed': true,"
            "  'spriteSourceSize': {'x': 2, 'y': 1, 'w': 4, 'h': 6}, 'sourceSize': {'w': 8, 'h': 8}}}}",
            below(8) * 8);
}

static void write_level(FILE *file)
{
    fputs("<map width='8' height='6' tilewidth='8' tileheight='8'>"
          "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset>"
          "<layer name='ground' width='8' height='6'><data encoding='csv'>",
          file);
    for (int cell = 0; cell < 8 * 6; cell++)
        fprintf(file, "%d,", SOMETIMES(4, between(1, 4)));
    fputs("</data></layer><objectgroup name='things'>", file);
    for (int id = between(1, 3); id > 0; id--)
        fprintf(file,
                "<object id='%d' type='%s' x='%d' y='20'><properties><property name='life' value='3'/></properties>"
                "</object>",
                id, PICK(const char *, "Fighter", "Fighter", "Rival"), between(1, 2) * 16);
    fputs("</objectgroup></map>", file);
}

static void write_sound(FILE *file)
{
    static const char WAVE[] = "RIFF\x2C\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x40\x1F\0\0\1\0\x08\0"
                               "data\x08\0\0\0\x80\xFF\x80\0\x80\xFF\x80\0";
    fwrite(WAVE, 1, sizeof WAVE - 1, file);
}

static void write_junk(FILE *file)
{
    for (int count = below(200); count >= 0; count--)
        fputc(below(256), file);
}

static void write_nothing(FILE *file)
{
    (void)file;
}

typedef struct File {
    const char *path;
    void (*Write)(FILE *file);
} File;

static const File FILES[] = {
    { "hero.json", write_bank },         { "sheet.png", write_sheet },        { "graph.json", write_graph },
    { "strip.png", write_strip },        { "strip.anim", write_anim },        { "packed.json", write_packed },
    { "Frames/wave1.png", write_strip }, { "Frames/wave2.png", write_strip }, { "beep.wav", write_sound },
    { "junk.bin", write_junk },          { "empty.bin", write_nothing },      { "cave.tmx", write_level },
};

static const File *brokenFile;

void stamp_file(const char *path)
{
    static time_t version;
    version++;
    utimensat(AT_FDCWD, path, (const struct timespec[]){ { .tv_sec = version }, { .tv_sec = version } }, 0);
}

/* JSON is written with ' for ", to be readable here. */
static void write_file(const File *entry, bool cutShort)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&bytes, &size);
    REQUIRE(memory, "out of memory");
    entry->Write(memory);
    fclose(memory);
    for (size_t i = 0; SDL_strstr(entry->path, ".json") && i < size; i++)
        if (bytes[i] == '\'')
            bytes[i] = '"';

    size /= cutShort ? 2 : 1;
    FILE *file = fopen(entry->path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "cannot write %s", entry->path);
    free(bytes);
    stamp_file(entry->path);
}

static void link_font(void)
{
    glob_t found;
    glob("/usr/share/fonts/*/DejaVuSans.ttf", 0, NULL, &found);
    glob("/usr/share/fonts/*/*/DejaVuSans.ttf", GLOB_APPEND, NULL, &found);
    REQUIRE(found.gl_pathc && symlink(found.gl_pathv[0], "font.ttf") == 0, "DejaVuSans.ttf is not installed");
    globfree(&found);
}

void write_files(void)
{
    if (mkdir("Frames", 0700) == 0)
        link_font();
    for (const char *const *made = FB_LIST("saved.json", "Frames/saved.json", "film.gif"); *made; made++)
        remove(*made);
    for (size_t i = 0; i < SDL_arraysize(FILES); i++)
        write_file(&FILES[i], false);
    brokenFile = NULL;
}

/* What is broken is mended next, or most of the walk would be spent on failing to load. */
void change_a_file(void)
{
    const File *entry = brokenFile ? brokenFile : &FILES[one_in(2) ? below(2) : below(SDL_arraysize(FILES))];
    brokenFile = !brokenFile && one_in(8) ? entry : NULL;
    trace("\n      %s is %s", entry->path, brokenFile ? "broken" : "rewritten");
    if (brokenFile && one_in(2))
        remove(entry->path);
    else
        write_file(entry, brokenFile != NULL);
}

const char *any_image(void)
{
    return ANY_TEXT("sheet.png", "strip.png", "Frames\\wave1.png");
}

const char *any_animation_file(void)
{
    return one_in(2)
               ? ANY_TEXT("hero.json")
               : ANY_TEXT("graph.json", "strip.anim", "strip.png", "packed.json", "Frames", "saved.json", "film.gif");
}

const char *any_asset_root(void)
{
    static char folder[4096];
    return time_for_bad_value() ? PICK(const char *, "", "nowhere", "junk.bin")
                                : SOMETIMES(2, getcwd(folder, sizeof folder));
}

static SDL_RWops *open_asset(const char *path, void *userData)
{
    (void)userData;
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? SDL_RWFromFile(path, "rb") : NULL;
}

FB_AssetReader any_asset_reader(void)
{
    return (FB_AssetReader){ .Open = SOMETIMES(10, open_asset) };
}

const char *any_path_to_write(const char *good)
{
    return time_for_bad_value() ? PICK(const char *, NULL, "", "Frames", "nowhere/file", "junk.bin/file") : good;
}
