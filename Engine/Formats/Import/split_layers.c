/* Gathering cels into frames. With Ignore Empty, a layer can lack any of them. */
#include "Formats/Import/split_layer_names.h"

typedef struct WholeFrame {
    int index; /* in the order in which they first appear */
    uint32_t stem;
    int number;
    uint32_t repeat; /* how often its name has come before */
    int firstCel, celCount;
} WholeFrame;

typedef struct Gathering {
    ExportedSheet *sheet;
    SplitLayers *split;
    ARRAY(WholeFrame) frames;
    Names frameNames, stems;
    IdMap layersOfName; /* how many listed layers have it */
    IdMap celCounts;    /* by frame name and layer */
    IdMap frameNumbers; /* by frame name and repeat, from 1 */
    IdMap firstLayers;  /* by stem */
    IdMap numbers;
    bool repeatsNumbers;
    bool isOutOfOrder; /* some frame first appears on a later layer than its neighbours do */
    bool mixesSizes;
} Gathering;

static uint64_t pair(uint32_t first, uint32_t second)
{
    return (uint64_t)first << 32 | second;
}

static bool count_in(IdMap *counts, uint64_t key)
{
    return fb_id_map_set(counts, key, fb_id_map_get(counts, key) + 1);
}

static bool add_whole_frame(Gathering *gathering, const SheetCel *cel, uint32_t nameNumber, uint32_t repeat)
{
    FrameName name = fb_parse_frame_name(gathering->sheet, cel->frameName);
    uint32_t stem = name.stem ? fb_add_name(&gathering->stems, name.stem) : 0;
    int index = gathering->frames.count;
    if (!stem || !fb_id_map_set(&gathering->frameNumbers, pair(nameNumber, repeat), (uint32_t)index + 1))
        return false;
    uint32_t firstLayer = fb_id_map_get(&gathering->firstLayers, stem);
    if (!firstLayer && !fb_id_map_set(&gathering->firstLayers, stem, cel->layer))
        return false;
    gathering->isOutOfOrder |= firstLayer && firstLayer != cel->layer;
    gathering->repeatsNumbers |= name.number < 0 || fb_id_map_get(&gathering->numbers, (uint32_t)name.number);

    WholeFrame frame = { index, stem, name.number, repeat, .firstCel = cel->source };
    return count_in(&gathering->numbers, (uint32_t)name.number) && ARRAY_PUSH(gathering->frames, frame);
}

/* A name comes again on a layer if it has no number, or for another layer that is called the same. */
static bool gather_cel(Gathering *gathering, SheetCel *cel)
{
    uint32_t name = fb_add_name(&gathering->frameNames, cel->frameName);
    uint32_t namesakes = SDL_max(fb_id_map_get(&gathering->layersOfName, cel->layer), 1);
    uint32_t repeat = fb_id_map_get(&gathering->celCounts, pair(name, cel->layer)) / namesakes;
    if (!name || !count_in(&gathering->celCounts, pair(name, cel->layer)))
        return false;
    if (!fb_id_map_get(&gathering->frameNumbers, pair(name, repeat)) && !add_whole_frame(gathering, cel, name, repeat))
        return false;
    cel->frame = (int)fb_id_map_get(&gathering->frameNumbers, pair(name, repeat)) - 1;

    WholeFrame *frame = &gathering->frames.items[cel->frame];
    frame->celCount++;
    const TimelineFrame *sources = gathering->sheet->timeline.frames.items;
    SDL_Point size = sources[cel->source].size;
    gathering->mixesSizes |= size.x != sources[frame->firstCel].size.x || size.y != sources[frame->firstCel].size.y;
    return true;
}

static bool gather_cels(Gathering *gathering)
{
    const ExportedSheet *sheet = gathering->sheet;
    SplitLayers *split = gathering->split;
    for (int i = 0; i < sheet->layers.count; i++)
        if (!count_in(&gathering->layersOfName, fb_find_name(&split->names, sheet->layers.items[i].name)))
            return false;
    for (int i = 0; i < split->cels.count; i++)
        if (!gather_cel(gathering, &split->cels.items[i]))
            return false;
    return true;
}

/* What was taken for layers may be the titles of sprites. */
static bool are_sprites(const Gathering *gathering, LayerEvidence evidence)
{
    const ExportedSheet *sheet = gathering->sheet;
    bool hasNoOtherTitles = gathering->stems.texts.count == 1 || evidence == LAYERS_NAMED_FIRST;
    return gathering->mixesSizes ||
           (hasNoOtherTitles && !sheet->hasRenumberedTags && fb_count_sprite_starts(&sheet->timeline) > 0);
}

static bool may_be_sprites(const Gathering *gathering, LayerEvidence evidence)
{
    const Timeline *timeline = &gathering->sheet->timeline;
    bool hasOneFirstTag = timeline->tags.count == 1 || (timeline->tags.count > 1 && timeline->tags.items[1].from > 0);
    bool hasTitle = gathering->stems.texts.count > 1 || *fb_name_text(&gathering->stems, 1);
    return evidence == LAYERS_BRACKETED || evidence == LAYERS_REPEATED || !(hasTitle || hasOneFirstTag);
}

static void warn_of_doubts(const Gathering *gathering, LayerEvidence evidence)
{
    const ExportedSheet *sheet = gathering->sheet;
    const WholeFrame *frames = gathering->frames.items;
    bool isUneven = false;
    bool repeatsNames = false;
    for (int i = 0; i < gathering->frames.count; i++) {
        isUneven |= frames[i].celCount != frames[0].celCount;
        repeatsNames |= frames[i].repeat > 0;
    }
    if (may_be_sprites(gathering, evidence))
        fb_json_warning(sheet->import->root, "it seems to be exported with Split Layers, so those are drawn together, "
                                             "but it may hold several sprites: to be sure, " SAFE_EXPORT);
    if (isUneven && repeatsNames)
        fb_json_warning(sheet->import->root, "its layers lack some frames, and the names do not say which: export "
                                             "without Ignore Empty, or with {tag} and {frame} in Item Filename");
    if (isUneven && sheet->hasRenumberedTags && sheet->timeline.tags.count > 0)
        fb_json_warning(sheet->import->root, "this version of Aseprite can misnumber the tags when Split Layers and "
                                             "Ignore Empty are both on: export without one of them");
}

static int compare_numbers(const void *first, const void *second)
{
    return ((const WholeFrame *)first)->number - ((const WholeFrame *)second)->number;
}

static int compare_names(const void *first, const void *second)
{
    const WholeFrame *a = first;
    const WholeFrame *b = second;
    if (a->stem != b->stem)
        return a->stem < b->stem ? -1 : 1;
    if (a->repeat != b->repeat)
        return a->repeat < b->repeat ? -1 : 1;
    return a->number != b->number ? a->number - b->number : a->index - b->index;
}

static int compare_cels(const void *first, const void *second)
{
    const SheetCel *a = first;
    const SheetCel *b = second;
    return a->frame != b->frame ? a->frame - b->frame : a->source - b->source;
}

static bool put_in_order(Gathering *gathering)
{
    size_t count = (size_t)gathering->frames.count;
    int *places = fb_allocate(count, sizeof *places);
    if (!places)
        return false;
    if (!gathering->repeatsNumbers)
        SDL_qsort(gathering->frames.items, count, sizeof(WholeFrame), compare_numbers);
    else if (gathering->isOutOfOrder)
        SDL_qsort(gathering->frames.items, count, sizeof(WholeFrame), compare_names);
    for (int i = 0; i < gathering->frames.count; i++)
        places[gathering->frames.items[i].index] = i;

    SplitLayers *split = gathering->split;
    for (int i = 0; i < split->cels.count; i++)
        split->cels.items[i].frame = places[split->cels.items[i].frame];
    SDL_qsort(split->cels.items, (size_t)split->cels.count, sizeof(SheetCel), compare_cels);
    SDL_free(places);
    return true;
}

static void free_gathering(Gathering *gathering)
{
    ARRAY_FREE(gathering->frames);
    fb_free_names(&gathering->frameNames);
    fb_free_names(&gathering->stems);
    fb_free_id_map(&gathering->layersOfName);
    fb_free_id_map(&gathering->celCounts);
    fb_free_id_map(&gathering->frameNumbers);
    fb_free_id_map(&gathering->firstLayers);
    fb_free_id_map(&gathering->numbers);
}

bool fb_find_split_layers(ExportedSheet *sheet, SplitLayers *split)
{
    LayerEvidence evidence = LAYERS_UNSPLIT;
    if (!fb_name_cels(sheet, split, &evidence))
        return false;
    if (evidence == LAYERS_UNSPLIT) {
        split->cels.count = 0;
        return true;
    }
    Gathering gathering = { .sheet = sheet, .split = split };
    bool ok = gather_cels(&gathering);
    if (ok && are_sprites(&gathering, evidence)) {
        split->cels.count = 0;
    } else if (ok) {
        warn_of_doubts(&gathering, evidence);
        ok = put_in_order(&gathering);
    }
    free_gathering(&gathering);
    return ok;
}

void fb_free_split_layers(SplitLayers *split)
{
    ARRAY_FREE(split->cels);
    ARRAY_FREE(split->layers);
    fb_free_names(&split->names);
}
