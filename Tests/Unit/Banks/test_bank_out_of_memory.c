#include "Formats/bank_compiler.h"
#include "Support/banks.h"
#include "Support/failing_allocations.h"

#include <stdlib.h>

static bool check_the_bank(void)
{
    ImageStore *store = fb_create_image_store(scratch_folder(), (FB_AssetReader){ 0 });
    Source *source = store ? fb_create_source(store, (Palette){ 0 }) : NULL;
    char *path = source ? fb_find_file(&store->files, "BANK.json", NULL) : NULL;
    Findings findings = { 0 };
    bool ok = path && fb_compile_file(source, &(FB_AnimationFile){ .path = path }, &findings);
    fb_check_name_uses(&findings);

    /* Success must mean that nothing was left out. */
    if (ok && (source->animations.count != 3 || source->animations.items[0].eventCount != 2 || !source->graph))
        abort();
    fb_free_findings(&findings);
    SDL_free(path);
    fb_destroy_source(source);
    fb_release_image_store(store);
    return ok;
}

TEST(compiling_a_bank_survives_every_failed_allocation)
{
    write_text("step.wav", "RIFF");
    write_bank("old.json", "{'frameWidth': 8, 'frameHeight': 8, 'animations': {'a': {'spritesheet': 'Sheet.png', "
                           "'frames': [{'event': 'e'}]}}}");
    write_bank("bank.json",
               "{'bankId': 'b', 'imports': ['old.json', 'old.json'], " SHEET ", 'sequences': ["
               "{'name': 'a', 'sockets': {'hand': [[1, 1]]}, 'events': [{'type': 'sound', 'dataJson': "
               "'{\\'soundPath\\': \\'step.wav\\'}'}]}, "
               "{'name': 'b', 'spritesheetId': 's', 'facingRows': ['up', 'down'], 'animsToBlock': ['a', 'c'], 'lopp': "
               "1, 'events': [{'type': 'hitbox', 'data': {'boxes': [{}], 'push': [1]}}]}], "
               "'graph': {'parameters': {'on': true}, 'states': ['a', {'name': 'b', 'switchesTo': ['a']}], "
               "'transitions': [{'from': 'a', 'to': 'b', 'conditions': [{'parameter': 'on'}]}]}}");
    assert_true(fail_each_allocation(check_the_bank) > 100);
}
