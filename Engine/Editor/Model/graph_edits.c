#include "Editor/Model/graph_edits.h"

const char *const fb_parameter_type_words[] = { "float", "int", "bool", "trigger", "string", NULL };
const char *const fb_blend_mode_words[] = { "override", "additive", "blend", NULL };
const char *const fb_transition_type_words[] = { "immediate", "afterComplete", "smooth", NULL };
const char *const fb_comparison_words[] = { "==", "!=", "<", "<=", ">", ">=", NULL };
