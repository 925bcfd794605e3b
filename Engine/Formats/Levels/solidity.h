/* Which of a level's tiles and objects are solid: by what the file says, and by the game's rules. */
#ifndef FB_FORMATS_LEVELS_SOLIDITY_H
#define FB_FORMATS_LEVELS_SOLIDITY_H

#include "Formats/Levels/level.h"

enum { MAX_SOLID_RULES = 64 };

typedef struct SolidRules {
    const FB_SolidDef *items;
    int count;
} SolidRules;

bool fb_check_solid_rules(SolidRules rules);

/* With no rules yet. */
Solidity fb_read_solidity(const char *type, FB_Properties properties);

/* Once, before the two below. It also cuts up the shapes of solid objects, but for those that `skipped` marks. */
bool fb_apply_solid_rules(Level *level, SolidRules rules, const bool *skipped);

/* How a tile is solid in a layer, in the fields of a rule. False if it is not. */
bool fb_judge_solidity(SolidRules rules, const Solidity *layer, const Solidity *tile, FB_SolidDef *how);
bool fb_is_object_solid(SolidRules rules, const LevelLayer *layer, const FB_LevelObject *object, FB_SolidDef *how);

#endif
