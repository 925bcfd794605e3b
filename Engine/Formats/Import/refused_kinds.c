/* Kinds of animation file that are not read, with what to export instead. */
#include "Core/paths.h"
#include "Formats/Import/foreign_importers.h"
#include "Image/image_header.h"

static bool is_apng(const Import *import)
{
    return fb_is_animated_png(import->bytes, import->size);
}

static bool refuse_apng(Import *import)
{
    (void)import;
    return FAIL("it is an animated PNG (APNG), which is not read: export a GIF, a sheet or numbered images");
}

/* Its versions have been a ZIP, two kinds of compressed stream, and JSON with pixels after it. */
static bool is_pixelorama_project(const Import *import)
{
    return fb_has_extension(import->file->path, "pxo");
}

static bool is_pixelorama_json(const Import *import)
{
    const json_t *root = import->root.json;
    return json_object_get(root, "frames") && json_object_get(root, "size_x") && json_object_get(root, "size_y");
}

static bool refuse_pixelorama(Import *import)
{
    (void)import;
    return FAIL("it is a Pixelorama project, which is not read: export a spritesheet as PNG and give that, or a GIF, "
                "or a PNG for each frame");
}

const Importer fb_apng_refuser = { "APNG", CONTENT_BINARY, is_apng, refuse_apng };
const Importer fb_pixelorama_refuser = { "Pixelorama project", CONTENT_BINARY, is_pixelorama_project,
                                         refuse_pixelorama };
const Importer fb_pixelorama_json_refuser = { "Pixelorama project", CONTENT_JSON, is_pixelorama_json,
                                              refuse_pixelorama };
