#include "Support/stage.h"

#include <gif_lib.h>

static void close_gif(void *gif)
{
    DGifCloseFile(gif, NULL);
}

TEST(a_recording_shows_each_picture_for_as_long_as_the_steps_did)
{
    FB_Engine *engine = ENGINE(.width = 3, .height = 2);
    FB_Scene *scene = SCENE(engine, 0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "blink", .files = FB_LIST("red.png", "blue.png"), .fps = 2, .isDefault = true);
    SPAWN(scene, .animationSet = set, .size = { 6, 4 });
    assert_ok(FB_StartRecording(engine, scratch_path("out.gif"), 2));
    assert_fails(FB_StartRecording(engine, scratch_path("out.gif"), 2), "already");
    for (int i = 0; i < 120; i++)
        assert_ok(FB_Draw(engine) && FB_Step(engine, 1.0 / 60));
    assert_ok(FB_StopRecording(engine));

    GifFileType *gif = DGifOpenFileName(scratch_path("out.gif"), NULL);
    assert_ok(gif);
    defer(close_gif, gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_true(gif->SWidth == 6 && gif->SHeight == 4);
    int hundredths[2] = { 0 };
    bool blue = false;
    for (int i = 0; i < gif->ImageCount; i++) {
        const SavedImage *image = &gif->SavedImages[i];
        const ColorMapObject *colors = image->ImageDesc.ColorMap ? image->ImageDesc.ColorMap : gif->SColorMap;
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(gif, i, &control);
        if (image->RasterBits[0] != control.TransparentColor)
            blue = colors->Colors[image->RasterBits[0]].Blue == 255;
        hundredths[blue] += control.DelayTime;
    }
    assert_int_equal(hundredths[0], 50);
    assert_int_equal(hundredths[1], 150);
}

TEST(a_recording_that_cannot_be_written_says_why)
{
    FB_Engine *engine = ENGINE(0);
    assert_fails(FB_StopRecording(engine), "no recording");
    assert_ok(FB_StartRecording(engine, scratch_path("out.gif"), 0));
    assert_fails(FB_StopRecording(engine), "nothing was drawn");
    assert_fails(FB_StartRecording(engine, scratch_path("red.png/out.gif"), 1), "there is no folder", "red.png");
    assert_fails(FB_StartRecording(engine, scratch_folder(), 1), "not an ordinary file");
}
