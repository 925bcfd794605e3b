/* level.h. */
#include "definitions.h"

static const char *any_layer_name(void)
{
    return ANY_TEXT("ground", "ground", "things");
}

static FB_SolidDef any_solid_def(void)
{
    return (FB_SolidDef){ .levelLayer = SOMETIMES(2, any_layer_name()),
                          .id = SOMETIMES(3, any_int(1, 4)),
                          .layers = SOMETIMES(3, (uint32_t)below(4)),
                          .oneWay = one_in(4),
                          .slopeLeft = SOMETIMES(4, any_float(0, 8)),
                          .ceiling = one_in(4),
                          .passable = one_in(8) };
}

ROW(4, FB_LoadLevel)
{
    FB_LevelDef def = { .file = ANY_TEXT("cave.tmx"),
                        .level = time_for_bad_value() ? "Nowhere" : NULL,
                        .otherTypes = SOMETIMES(2, any_list(any_name)),
                        .foreground = SOMETIMES(4, any_list(any_layer_name)) };
    FILL(const FB_CharacterClass *, def.classes, def.classCount, below(4), any_class());
    FILL(FB_SolidDef, def.solids, def.solidCount, below(3), any_solid_def());
    return done(FB_LoadLevel(any_scene(), OR_NULL(COPY(FB_LevelDef, def))));
}

static bool observe_level_object(const FB_LevelObject *object)
{
    if (!object)
        return false;
    OBSERVE(object->type);
    OBSERVE(object->box);
    return OBSERVE(object->id);
}

static FB_Properties any_properties(void)
{
    const FB_LevelObject *object = FB_FindLevelObject(any_scene(), "1");
    return object ? object->properties : (FB_Properties){ 0 };
}

ROW(2, FB_GetLevel)
{
    const FB_Level *level = FB_GetLevel(any_scene());
    return done(level && OBSERVE(level->bounds));
}

static FB_GameObject any_level_character(void)
{
    FB_Scene *scene = any_scene();
    return FB_GetLevelCharacter(scene, FB_FindLevelObject(scene, ANY_TEXT("1", "1", "2")));
}

ROW(6, FB_GetLevelObject)
{
    FB_GameObject character = any_level_character();
    return done(observe_level_object(FB_GetLevelObject(character.engine ? character : any_object())));
}

SHORT_ROW(5, FB_GetLevelCharacter, answered(OBSERVE(any_level_character())));
SHORT_ROW(2, FB_FindLevelObject, done(observe_level_object(FB_FindLevelObject(any_scene(), ANY_TEXT("1", "Rival")))));
SHORT_ROW(2, FB_FindProperty, answered(FB_FindProperty(any_properties(), ANY_TEXT("life", "pace")) != NULL));
QUESTION(2, FB_GetPropertyNumber, any_properties(), ANY_TEXT("life", "pace"), 0);
QUESTION(2, FB_GetPropertyText, any_properties(), ANY_TEXT("life", "pace"), "");

SHORT_ROW(4, FB_GetTile, answered(OBSERVE(FB_GetTile(any_scene(), SOMETIMES(2, any_layer_name()), any_position()).id)));
COMMAND(6, FB_SetTile, any_scene(), any_layer_name(), any_position(), any_int(0, 32), (unsigned)any_int(0, 7));
