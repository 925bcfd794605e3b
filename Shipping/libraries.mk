# Builds the engine and its libraries for one TARGET, into lib/ and include/. ship.sh runs it in the target's folder of
# the cache, where Engine and Config are copies of ours, and sources holds the source packages.
# Each library is built with only what the engine calls. The lists allow for files that later versions have moved.

MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all

SDL = sources/libsdl2
IMAGE = sources/libsdl2-image
MIXER = sources/libsdl2-mixer
TTF = sources/libsdl2-ttf
PNG = sources/libpng1.6
WEBP = sources/libwebp

# $(call in,FOLDERS,NAMES) gives the C files of those names, or patterns, that are there.
in = $(sort $(wildcard $(foreach folder,$(1),$(patsubst %,$(folder)/%.c,$(2)))))

SDL_FOLDERS = . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick joystick/virtual \
	libm locale misc power render render/software sensor sensor/dummy stdlib thread timer video video/dummy \
	video/offscreen video/yuv2rgb
SDL_FOLDERS_web = */emscripten haptic/dummy loadso/dlopen render/opengles2 thread/generic timer/unix
SDL_FOLDERS_windows = */windows audio/directsound audio/wasapi audio/winmm joystick/hidapi \
	render/direct3d* render/opengl*
SDL_FILES = $(call in,$(addprefix $(SDL)/src/,$(SDL_FOLDERS) $(SDL_FOLDERS_$(TARGET))),*)
SDL2_SOURCES = $(filter-out %/hid.c %_main.c,$(SDL_FILES)) \
	$(if $(filter windows,$(TARGET)),$(SDL)/src/thread/generic/SDL_syscond.c)
SDL2_FLAGS_web = -Os -fwrapv-pointer -Wno-error=incompatible-function-pointer-types
SDL2_FLAGS_windows = -idirafter $(SDL)/src/video/khronos -D_INC_WINSDKVER -D_WIN32_MAXVER=0x0603
SDL2_FLAGS = -I$(SDL)/include $(SDL2_FLAGS_$(TARGET))

SDL2main_SOURCES = $(SDL)/src/main/windows/SDL_windows_main.c
SDL2main_FLAGS = $(SDL2_FLAGS)

# What SDL_image, SDL_mixer, SDL_ttf and the engine need. Without the define, SDL.h brings every x86 intrinsic.
ON_SDL = -Iinclude -DSDL_DISABLE_IMMINTRIN_H

SDL2_image_SOURCES = $(call in,$(IMAGE) $(IMAGE)/src,IMG*)
SDL2_image_FLAGS = $(ON_SDL) -I$(WEBP)/src -DUSE_STBIMAGE -DSDL_IMAGE_USE_COMMON_BACKEND -DSDL_IMAGE_SAVE_JPG=0 \
	$(addprefix -DLOAD_,BMP GIF JPG QOI TGA WEBP)

SDL2_mixer_SOURCES = $(call in,$(MIXER)/src,*) \
	$(call in,$(MIXER)/src/codecs,load_* mp3utils music_drmp3 music_minimp3 music_ogg_stb music_wav)
SDL2_mixer_FLAGS = $(ON_SDL) -I$(MIXER)/src -I$(MIXER)/src/codecs \
	-DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB -DMUSIC_MP3_DRMP3 -DMUSIC_MP3_MINIMP3

SDL2_ttf_SOURCES = $(TTF)/SDL_ttf.c
SDL2_ttf_FLAGS = $(ON_SDL) -Isources/freetype/include

freetype_SOURCES = $(call in,sources/freetype/src/*,ftbase ftbitmap ftdebug ftglyph ftinit ftmm ftstroke ftsystem \
	ftgzip autofit truetype cff winfnt bdf psaux psnames pshinter sfnt smooth raster)
freetype_FLAGS = -Os -Iinclude -IConfig -Isources/freetype/include -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB \
	'-DFT_CONFIG_MODULES_H=<freetype_modules.h>'

webp_SOURCES = $(call in,$(WEBP)/src/dec $(WEBP)/src/demux,*) \
	$(filter-out %_enc.c %_encode_utils.c %bit_writer_utils.c,$(call in,$(WEBP)/src/utils,*)) \
	$(call in,$(WEBP)/src/dsp,alpha_processing cpu dec dec_clip_tables filters lossless rescaler upsampling yuv)
# With HAVE_CONFIG_H and an empty config.h, it leaves out its vector code.
webp_FLAGS = -Os -Iinclude -I$(WEBP) -DHAVE_CONFIG_H

png_SOURCES = $(filter-out %/pngtest.c,$(call in,$(PNG),png*))
png_FLAGS = -Iinclude -DPNG_ARM_NEON_OPT=0

z_SOURCES = $(filter-out sources/zlib/gz%,$(call in,sources/zlib,*))

gif_SOURCES = $(call in,sources/giflib,dgif_lib egif_lib gif_err gif_hash gifalloc openbsd-reallocarray)

jansson_SOURCES = $(call in,sources/jansson/src,*)
jansson_FLAGS = -Iinclude -DHAVE_STDINT_H -DHAVE_UNISTD_H

expat_SOURCES = $(call in,sources/expat/expat/lib,xmlparse xmlrole xmltok)
expat_FLAGS = -Os -IConfig -DXML_STATIC

# As toolchain.lua says, fused multiply-adds round differently from one machine to the next.
flipbook_SOURCES := $(sort $(shell find Engine -name '*.c'))
flipbook_FLAGS = -std=c11 -ffp-contract=off $(ON_SDL) -IEngine/Include -IEngine -DXML_STATIC

HEADERS = $(wildcard $(IMAGE)/SDL_image.h $(IMAGE)/include/SDL_image.h) $(MIXER)/include/SDL_mixer.h $(TTF)/SDL_ttf.h \
	$(PNG)/png.h $(PNG)/pngconf.h sources/zlib/zlib.h sources/zlib/zconf.h sources/giflib/gif_lib.h \
	sources/jansson/src/jansson.h sources/expat/expat/lib/expat.h sources/expat/expat/lib/expat_external.h

LIBRARIES = flipbook SDL2_image SDL2_mixer SDL2_ttf freetype webp png z gif jansson expat

ifeq ($(TARGET),linux)
# SDL's own build finds this system's displays and sound servers. The game loads those that the player has.
SDL_HEADERS = cmake-sdl/include-config-*/SDL_config.h cmake-sdl/include-config-*/SDL2/SDL_config.h
include/complete: cmake-sdl/Makefile

cmake-sdl/Makefile:
	@echo "Configuring SDL2"
	@CC='$(COMPILE)' cmake -S $(SDL) -B cmake-sdl -G 'Unix Makefiles' -DCMAKE_BUILD_TYPE=Release \
		'-DCMAKE_C_FLAGS_RELEASE=-O2 -w -ffunction-sections' -DSDL_STATIC=ON -DSDL_STATIC_PIC=ON -DSDL_CMAKE_DEBUG_POSTFIX= \
		$(patsubst %,-DSDL_%=OFF,SHARED TEST ARTS ESD FUSIONSOUND IBUS JACK KMSDRM LIBSAMPLERATE NAS OSS SNDIO VULKAN) \
		>cmake-sdl.log 2>&1 || { cat cmake-sdl.log >&2; exit 1; }

lib/libSDL2.a: cmake-sdl/Makefile
	@echo "Compiling SDL2"
	@$(MAKE) -C cmake-sdl SDL2-static >>cmake-sdl.log
	@mkdir -p lib
	@cp cmake-sdl/libSDL2.a $@
else
LIBRARIES += SDL2 $(if $(filter windows,$(TARGET)),SDL2main)
endif

all: lib/libSDL2.a $(LIBRARIES:%=lib/lib%.a)

include/complete:
	@mkdir -p include/src/webp
	@cp $(SDL)/include/*.h $(HEADERS) include
	@for header in $(SDL_HEADERS); do [ ! -f $$header ] || cp $$header include; done
	@cp $(PNG)/scripts/pnglibconf.h.prebuilt include/pnglibconf.h
	@sed -e 's/@json_inline@/inline/' -e 's/@json_have_[a-z_]*@/1/' sources/jansson/src/jansson_config.h.in \
		>include/jansson_config.h
	@touch include/src/webp/config.h include/jansson_private_config.h $@

# $(call remember,FILE,TEXT) writes the file only if the text has changed, so that others can depend on it.
# make 4.3 sometimes leaves a file's last newline on what it reads, hence the strip.
remember = $(if $(subst [$(strip $(2))],,[$(strip $(file <$(1)))]),$(file >$(1),$(strip $(2))))

define library
$(1)_OBJECTS := $$($(1)_SOURCES:%.c=objects/%.o)
$(1)_COMMAND := $$(COMPILE) -O2 -w -ffunction-sections -fdata-sections $$($(1)_FLAGS)
$$(call remember,$(1).command,$$($(1)_COMMAND))
$$(call remember,$(1).objects,$$($(1)_OBJECTS))

$$($(1)_OBJECTS): objects/%.o: %.c $(1).command | include/complete
	@mkdir -p $$(@D)
	@$$($(1)_COMMAND) -MMD -MP -c $$< -o $$@

lib/lib$(1).a: $$($(1)_OBJECTS) $(1).objects
	@mkdir -p lib
	@rm -f $$@
	@$$(AR) rcs $$@ $$($(1)_OBJECTS)
	@echo "Compiled $(1)"

-include $$($(1)_OBJECTS:.o=.d)
endef

$(foreach name,$(LIBRARIES),$(eval $(call library,$(name))))
