#include "Formats/Import/split_layer_names.h"

#include <string.h>

/* How many bytes all the frames' names share at their start, where a title is no layer, whatever it says. */
static int shared_start(const ExportedSheet *sheet)
{
    const char *first = sheet->frameNames.items[0];
    int length = (int)strlen(first);
    for (int i = 1; i < sheet->frameNames.count; i++)
        for (int at = 0; at < length; at++)
            if (sheet->frameNames.items[i][at] != first[at])
                length = at;
    return length;
}

/* Its name's number; 0 on failure. */
static uint32_t add_layer(SplitLayers *split, SheetLayer layer)
{
    uint32_t number = fb_add_name(&split->names, layer.name);
    layer.name = fb_name_text(&split->names, number);
    return number <= (uint32_t)split->layers.count || ARRAY_PUSH(split->layers, layer) ? number : 0;
}

static bool is_tag(const ExportedSheet *sheet, const SplitLayers *split, Mention mention)
{
    return fb_find_name(&sheet->tagNames, fb_name_text(&split->names, mention.name)) != 0;
}

/* The likeliest is in brackets, or else is no tag's name as well, or else is the longest. */
static Mention find_layer(const ExportedSheet *sheet, const SplitLayers *split, const char *text, int sharedStart)
{
    enum { BRACKETED = 4000, NO_TAG = 2000 };
    /* In "bat 0.aseprite" and "rat 0.aseprite" the words are titles, though layers are often named alike. */
    bool opensWithTitle = fb_is_usual_frame_name(text);
    Mention mentions[MAX_MENTIONS];
    Mention best = { 0 };
    int bestScore = 0;
    for (int i = 0, count = fb_find_mentions(&split->names, text, true, mentions); i < count; i++) {
        Mention mention = mentions[i];
        bool isBracketed = fb_is_bracketed(text, mention);
        if (!isBracketed && (mention.end <= sharedStart || (opensWithTitle && mention.start == 0)))
            continue;
        int score = BRACKETED * isBracketed + NO_TAG * !is_tag(sheet, split, mention) + mention.end - mention.start;
        if (score > bestScore) {
            best = mention;
            bestScore = score;
        }
    }
    return best;
}

static bool has_several_layers(const SplitLayers *split)
{
    for (int i = 1; i < split->cels.count; i++)
        if (split->cels.items[i].layer != split->cels.items[0].layer)
            return true;
    return false;
}

static Mention find_group(const Names *groups, const char *text)
{
    Mention mentions[MAX_MENTIONS];
    Mention longest = { 0 };
    for (int i = 0, count = fb_find_mentions(groups, text, false, mentions); i < count; i++)
        if (mentions[i].end - mentions[i].start >= longest.end - longest.start)
            longest = mentions[i];
    return longest;
}

/* The pattern holds {group} if just the layers that are in one mention one. */
static bool remove_groups(ExportedSheet *sheet, SplitLayers *split)
{
    Names groups = { 0 };
    bool ok = true;
    for (int i = 0; ok && i < sheet->layers.count; i++)
        ok = !sheet->layers.items[i].group || fb_add_name(&groups, sheet->layers.items[i].group);
    bool areNamed = groups.texts.count > 0;
    for (int i = 0; areNamed && i < split->cels.count; i++) {
        const SheetCel *cel = &split->cels.items[i];
        bool isGrouped = split->layers.items[cel->layer - 1].group != NULL;
        areNamed = isGrouped == (find_group(&groups, cel->frameName).name != 0);
    }
    for (int i = 0; ok && areNamed && i < split->cels.count; i++) {
        SheetCel *cel = &split->cels.items[i];
        Mention group = find_group(&groups, cel->frameName);
        if (group.name)
            cel->frameName = fb_without_mention(sheet, cel->frameName, group);
        ok = cel->frameName != NULL;
    }
    fb_free_names(&groups);
    return ok;
}

static bool name_by_listed_layers(ExportedSheet *sheet, SplitLayers *split, LayerEvidence *evidence)
{
    int sharedStart = shared_start(sheet);
    bool isMoreThanTags = false;
    bool comeFirst = true;
    for (int i = 0; i < sheet->frameNames.count; i++) {
        const char *text = sheet->frameNames.items[i];
        Mention layer = find_layer(sheet, split, text, sharedStart);
        if (!layer.name)
            return true;
        comeFirst &= layer.start == 0;
        isMoreThanTags |= fb_is_bracketed(text, layer) || !is_tag(sheet, split, layer);
        SheetCel cel = { .source = i, .layer = layer.name, .frameName = fb_without_mention(sheet, text, layer) };
        if (!cel.frameName || !ARRAY_PUSH(split->cels, cel))
            return false;
    }
    if (!isMoreThanTags)
        return true;
    if (!remove_groups(sheet, split))
        return false;
    if (has_several_layers(split)) {
        *evidence = comeFirst ? LAYERS_NAMED_FIRST : LAYERS_NAMED;
        return true;
    }
    /* There is nothing to draw together, but the 1 of "Layer 1" is no frame's number. */
    for (int i = 0; i < split->cels.count; i++)
        sheet->frameNames.items[i] = split->cels.items[i].frameName;
    return true;
}

static bool name_by_brackets(ExportedSheet *sheet, SplitLayers *split, LayerEvidence *evidence)
{
    for (int i = 0; i < sheet->frameNames.count; i++) {
        const char *text = sheet->frameNames.items[i];
        const char *open = strstr(text, " (");
        const char *close = open ? strrchr(open, ')') : NULL;
        if (!close || !fb_is_usual_frame_name(text))
            return true;
        Mention layer = { .start = (int)(open + 2 - text), .end = (int)(close - text) };
        char *name = fb_format("%.*s", layer.end - layer.start, text + layer.start);
        SheetCel cel = { .source = i, .frameName = fb_without_mention(sheet, text, layer) };
        cel.layer = name ? add_layer(split, (SheetLayer){ .name = name }) : 0;
        SDL_free(name);
        if (!cel.layer || !cel.frameName || !ARRAY_PUSH(split->cels, cel))
            return false;
    }
    if (has_several_layers(split))
        *evidence = LAYERS_BRACKETED;
    return true;
}

static bool name_by_repeats(ExportedSheet *sheet, SplitLayers *split, LayerEvidence *evidence)
{
    Names names = { 0 };
    IdMap counts = { 0 };
    const char *const *texts = sheet->frameNames.items;
    bool ok = true;
    bool fits = split->layers.count == sheet->layers.count && !fb_same_text(texts[0], texts[1]);
    for (int i = 0; ok && fits && i < sheet->frameNames.count; i++) {
        uint32_t name = fb_add_name(&names, texts[i]);
        SheetCel cel = { .source = i, .layer = fb_id_map_get(&counts, name) + 1, .frameName = texts[i] };
        fits = cel.layer <= (uint32_t)split->layers.count;
        ok = name && fb_id_map_set(&counts, name, cel.layer) && ARRAY_PUSH(split->cels, cel);
    }
    if (fits && (int64_t)names.texts.count * split->layers.count == sheet->frameNames.count &&
        fb_last_tagged_frame(&sheet->timeline) < names.texts.count)
        *evidence = LAYERS_REPEATED;
    fb_free_id_map(&counts);
    fb_free_names(&names);
    return ok;
}

bool fb_name_cels(ExportedSheet *sheet, SplitLayers *split, LayerEvidence *evidence)
{
    *evidence = LAYERS_UNSPLIT;
    if (sheet->frameNames.count < 2)
        return true;
    if (sheet->layers.count == 0)
        return name_by_brackets(sheet, split, evidence);
    for (int i = 0; i < sheet->layers.count; i++)
        if (!add_layer(split, sheet->layers.items[i]))
            return false;
    if (!name_by_listed_layers(sheet, split, evidence))
        return false;
    if (*evidence != LAYERS_UNSPLIT || split->layers.count < 2)
        return true;
    split->cels.count = 0;
    return name_by_repeats(sheet, split, evidence);
}
