#include "server/commands/rig.h"

#include "api/frames.h"
#include "api/rig_atlas.h"
#include "api/swatches.h"
#include "server/base/log.h"
#include "server/files/output.h"
#include "server/files/picture_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define EXTENSION  ".png"
#define FRAMES_MAX 24 /* keeps the widest strip within the largest usual texture */

enum {
    OUTPUT,
    FOLIAGE,
    FRAMES,
    FLAG_COUNT
};

/* clang-format off */
static const flag flags[FLAG_COUNT] = {
    [OUTPUT] = {
        .name = "output",
        .letter = 'o',
        .argument = "STEM",
        .help = "how the files' paths begin; without it, as the image's does",
    },
    [FOLIAGE] = {
        .name = "foliage",
        .argument = "HEX",
        .help = "a colour with the hue of the leaves",
        .fallback = "4c9a3c",
    },
    [FRAMES] = {
        .name = "frames",
        .argument = "N",
        .help = "write a wind loop of this many frames, and no rig",
        .kind = FLAG_NUMBER,
        .min = 1,
        .max = FRAMES_MAX,
    },
};
/* clang-format on */

static void print_notes(FILE *stream)
{
    fputs("Examples:\n"
          "  coppice rig tree.png                    writes tree.rig.png and tree.rig.json\n"
          "  coppice rig tree.png --frames 16        writes tree.strip.png\n"
          "  coppice rig tree.png --foliage e890b0   for a tree in pink blossom\n",
          stream);
}

static bool name_output(char out[PATH_MAX], const command_input *input, const char *ending)
{
    const char *given = input->flags[OUTPUT].text;
    const char *stem = given ? given : input->arguments[0];
    const char *dot = strrchr(stem, '.');
    size_t length = dot && strcasecmp(dot, EXTENSION) == 0 ? (size_t)(dot - stem) : strlen(stem);
    if (snprintf(out, PATH_MAX, "%.*s%s", (int)length, stem, ending) < PATH_MAX)
        return true;
    log_error("the output's path is too long");
    return false;
}

static bool write_atlas(const char *path, const coppice_rig *rig, const char *image_path)
{
    char *text = api_rig_atlas(rig, basename(image_path), 1, json_object());
    if (!text) {
        log_error("cannot make '%s': its name is not UTF-8, or memory ran out", path);
        return false;
    }
    int status = output_save(path, &(output_content){text, strlen(text), true});
    free(text);
    return status == EXIT_SUCCESS;
}

static bool write_rig(const coppice_cutout *cutout, const command_input *input)
{
    const coppice_rig *rig = coppice_cutout_rig(cutout);
    char image_path[PATH_MAX];
    char atlas_path[PATH_MAX];
    coppice_picture image;
    if (!name_output(image_path, input, ".rig" EXTENSION) ||
        !name_output(atlas_path, input, ".rig.json") ||
        !picture_create(&image, rig->width, rig->height))
        return false;

    coppice_cutout_draw_parts(cutout, &image);
    bool is_written =
        picture_file_write(image_path, &image) && write_atlas(atlas_path, rig, image_path);
    if (is_written)
        log_info("wrote %d parts to '%s' and '%s'", rig->count, image_path, atlas_path);
    free(image.pixels);
    return is_written;
}

static bool write_strip(const coppice_cutout *cutout, const command_input *input)
{
    coppice_canvas canvas = coppice_cutout_rig(cutout)->canvas;
    int frames = (int)input->flags[FRAMES].number;
    char path[PATH_MAX];
    coppice_picture strip;
    if (!name_output(path, input, ".strip" EXTENSION) ||
        !picture_create(&strip, frames * canvas.width, canvas.height))
        return false;

    for (int i = 0; i < frames; i++) {
        coppice_pose pose = {.wind = COPPICE_WIND_BREEZE, .phase = api_frames_phase(i, frames)};
        coppice_cutout_draw(cutout, pose, &strip, i * canvas.width);
    }
    bool is_written = picture_file_write(path, &strip);
    if (is_written)
        log_info("wrote %d frames of %d x %d, anchored at %d,%d, to '%s'", frames, canvas.width,
                 canvas.height, canvas.anchor_x, canvas.anchor_y, path);
    free(strip.pixels);
    return is_written;
}

/* NULL on failure, which it logs. */
static coppice_cutout *read_cutout(const char *path, coppice_color foliage)
{
    coppice_picture picture;
    if (!picture_file_read(&picture, path))
        return NULL;

    coppice_cutout *cutout;
    coppice_error error;
    if (coppice_cutout_create(&cutout, &picture, foliage, &error) != COPPICE_OK)
        log_error("cannot rig '%s': %s; see 'coppice rig --help'", path, error.message);
    free(picture.pixels);
    return cutout;
}

static int run(const command_input *input)
{
    if (!input->arguments[0] || input->arguments[1]) {
        log_error("rig needs one PNG file; try 'coppice rig --help'");
        return EXIT_USAGE;
    }
    coppice_color foliage;
    const char *rest = api_color_read(&foliage, input->flags[FOLIAGE].text);
    if (!rest || *rest) {
        log_error("--foliage must be a hex colour, such as d07020, not '%s'",
                  input->flags[FOLIAGE].text);
        return EXIT_USAGE;
    }

    coppice_cutout *cutout = read_cutout(input->arguments[0], foliage);
    if (!cutout)
        return EXIT_FAILURE;
    bool is_written =
        input->flags[FRAMES].number > 0 ? write_strip(cutout, input) : write_rig(cutout, input);
    coppice_cutout_destroy(cutout);
    return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}

const command rig_command = {
    .name = "rig",
    .synopsis = "coppice rig [OPTION...] IMAGE.png",
    .summary = "cut a tree of your own into parts that the wind can move",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .print_notes = print_notes,
    .run = run,
};
