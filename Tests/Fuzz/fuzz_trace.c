/* Trace scripts, on a bank that has something of everything. */
#include "Cli/trace_script.h"
#include "Core/error.h"
#include "Fuzz/harness.h"

#include <string.h>

#define JSON(...) #__VA_ARGS__

/* The loops are slow, so that a script of long steps still ends soon. */
/* clang-format off */
static const char BANK[] = JSON({
    "spritesheets": [{ "id": "s", "path": "s.png", "frameWidth": 16, "frameHeight": 16 }],
    "sequences": [
        { "name": "idle", "spritesheetId": "s", "frameCount": 2, "frameDuration": 50 },
        { "name": "run", "spritesheetId": "s", "frameCount": 4, "frameDuration": 20, "direction": "pingpong",
          "events": [{ "frame": 0, "endFrame": 3, "type": "dust" }, { "frame": 2, "type": "step" }] },
        { "name": "jab", "spritesheetId": "s", "frameCount": 3, "loop": false, "nextAnimation": "spin",
          "animsToBlock": ["*", "!die"],
          "events": [{ "frame": 1, "type": "hitbox", "data": { "width": 4, "height": 4 } },
                     { "frame": 1, "endFrame": 2, "type": "cancel", "data": { "allow": ["run"] } }] },
        { "name": "spin", "spritesheetId": "s", "frameCount": 3, "loop": false, "repeat": 3,
          "direction": "pingpong_reverse" },
        { "name": "die", "spritesheetId": "s", "frameCount": 1, "loop": false, "holdLastFrame": true,
          "animsToBlock": ["*"] }],
    "graph": {
        "parameters": [{ "name": "speed" }, { "name": "lives", "type": "int", "defaultValue": 1 },
                       { "name": "hit", "type": "trigger" }, { "name": "mood", "type": "string" }],
        "states": ["idle", "run", { "name": "jab", "blendMode": "additive" }, "die"],
        "transitions": [
            { "from": "idle", "to": "run", "type": "smooth",
              "conditions": [{ "parameter": "speed", "operator": ">", "value": 0 }] },
            { "from": "run", "to": "idle", "type": "afterComplete",
              "conditions": [{ "parameter": "mood", "value": "calm" }] },
            { "from": "ANY", "to": "jab", "conditions": [{ "parameter": "hit" }] },
            { "from": "jab", "to": "idle", "type": "afterComplete" },
            { "from": "ANY", "to": "die", "conditions": [{ "parameter": "lives", "operator": "<=", "value": 0 }] }] }
});
/* clang-format on */

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static FuzzInput bank = { "bank.json", (const uint8_t *)BANK, sizeof BANK - 1 };
    static FB_AnimationSet *set;
    static FILE *out;
    if (!set) {
        SDL_LogSetAllPriority(SDL_LOG_PRIORITY_CRITICAL);
        set = FB_CreateAnimationSet(&(FB_AnimationSetDef){ .file = bank.path, .assetReader = fuzz_reader(&bank) });
        out = fopen("/dev/null", "w");
        fuzz_require(set && out, "the bank loads");
    }
    if (!fb_trace(set, bytes, size, out))
        fuzz_require(strncmp(FB_GetError(), "line ", 5) == 0, "an error gives its line");
    return 0;
}
