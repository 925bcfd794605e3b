/* A level as one call loaded it, through all its reloads. A scene and its checkpoints each have a use of it. */
#ifndef FB_SCENE_LEVELS_LOADED_LEVEL_H
#define FB_SCENE_LEVELS_LOADED_LEVEL_H

#include "Formats/Levels/solidity.h"
#include "Scene/library.h"

typedef struct LoadedLevel {
    Asset asset;
    FB_LevelDef def; /* in the arena */
    Level level;
    bool *isCharacter; /* by object, in the level's arena */
    uint32_t revision; /* counts the reloads */
    Names layerKeys;
    ARRAY(Arena) lent; /* by earlier revisions */

    /* After a reload has failed. */
    Level attempt;
    char *problem;

    Arena arena;
} LoadedLevel;

/* Unless retained, it lasts until the next collection. */
LoadedLevel *fb_load_level(ImageStore *store, const FB_LevelDef *def);

/* Reads again those whose files have changed. Returns the first problem, or NULL. */
const char *fb_reload_levels(ImageStore *store);

/* NULL if the game has none for it. */
const FB_CharacterClass *fb_class_of_level_object(const FB_LevelDef *def, const FB_LevelObject *object);

static inline SolidRules fb_solid_rules(const FB_LevelDef *def)
{
    return (SolidRules){ def->solids, def->solidCount };
}

#endif
