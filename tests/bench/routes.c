/* Every route and format, at its smallest and its largest. Cost should follow the pixels. */
#include "api/layout.h"
#include "tests/bench/process.h"
#include "tests/bench/sample.h"
#include "tests/bench/timing.h"

#include <err.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define SEEDS 9

#define FOREST(rest)                                                                               \
    ("/v1/sheet/species=oak,birch,maple,cherry,willow,spruce,larch,beech/season=all" rest)

static const char *const targets[] = {
    "/v1/sprite/size=8/oak.json",
    "/v1/sprite/size=256/scale=6/oak.json",
    "/v1/sprite/oak.png",
    "/v1/sprite/size=8/palette=moss-4/inks=2/haze=0.5/sky=fff/oak.png",
    "/v1/sprite/palette=grove-16/oak.png",
    "/v1/sprite/size=256/palette=orchard-32/inks=8/haze=0.5/oak.png",
    "/v1/sprite/size=8/outline=none/shadow=under/layer=shadow/map=index/oak.png",
    "/v1/sprite/size=256/outline=dark/shadow=cast/oak.png",
    "/v1/sprite/size=256/layer=foliage/map=index/oak.png",
    "/v1/sprite/size=8/light=top/oak.png",
    "/v1/sprite/size=256/light=right/oak.png",
    "/v1/sprite/size=8/map=normal/oak.png",
    "/v1/sprite/map=normal/oak.png",
    "/v1/sprite/size=256/map=normal/oak.png",
    "/v1/sprite/size=8/canvas=32x32/oak.png",
    "/v1/sprite/size=256/canvas=2000x2000/oak.png",
    "/v1/sprite/size=8/view=side/oak.png",
    "/v1/sprite/size=256/view=side/oak.png",
    "/v1/sprite/size=8/view=isometric/hedge.png",
    "/v1/sprite/size=256/view=isometric/hedge.png",
    "/v1/sprite/size=8/trim=1/oak.png",
    "/v1/strip/trim=1/oak.png",
    "/v1/strip/size=256/trim=1/shadow=under/oak.png",
    "/v1/strip/size=8/frames=1/oak.apng",
    "/v1/strip/oak.apng",
    "/v1/strip/wind=gust/wind_from=right/leaves=1/oak.png",
    "/v1/strip/size=192/frames=64/oak.apng",
    "/v1/strip/size=192/frames=64/columns=8/padding=4/oak.png",
    "/v1/strip/size=192/frames=64/columns=8/oak.json",
    "/v1/strip/size=192/frames=64/columns=8/oak.tsj",
    "/v1/rig/size=8/oak.png",
    "/v1/rig/size=8/oak.json",
    "/v1/rig/size=256/oak.png",
    "/v1/rig/size=256/oak.json",
    "/v1/sheet/size=8/oak.png",
    FOREST("/level.png"),
    FOREST("/size=17..48/level.png"),
    FOREST("/size=17..48/level.json"),
    "/v1/scene/width=32/height=32/temperate-wood.png",
    "/v1/scene/temperate-wood.png",
    "/v1/scene/temperate-wood.apng",
    "/v1/scene/species=birch:3,spruce/density=1/band=near/temperate-wood.png",
    "/v1/scene/width=4096/height=320/temperate-wood.png",
    "/v1/scene/width=4096/height=320/temperate-wood.json",
};

/* How far one render raises our resident size, once all free memory is given back. */
static double peak_megabytes(const bench *run, const api_request *request)
{
    static const char path[] = "/proc/self/clear_refs";
    static const char forget_peak[] = "5";
    malloc_trim(0);
    FILE *control = fopen(path, "w");
    if (!control || fputs(forget_peak, control) == EOF || fclose(control) == EOF)
        err(EXIT_FAILURE, "%s", path);

    double before = process_megabytes(getpid(), "VmHWM:");
    free(sample_render(run, request).body);
    return process_megabytes(getpid(), "VmHWM:") - before;
}

void bench_routes(const bench *run)
{
    puts("\n| Request | Pixels | Time, us | ns a pixel | Memory, MB |\n|---|---|---|---|---|");
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        double times[SEEDS];
        api_request request;
        for (int k = 0; k < SEEDS; k++) {
            char target[SAMPLE_TARGET_SIZE];
            snprintf(target, sizeof target, "%s?seed=%ld", targets[i], run->first_seed + k);
            double start = timing_now();
            request = sample_parse(run, target);
            free(sample_render(run, &request).body);
            times[k] = timing_now() - start;
        }
        api_layout layout = api_layout_plan(&request);
        int pixels = layout.width * layout.height;
        double time = timing_median(times, SEEDS);
        printf("| `%s` | %d | %.0f | %.1f | %.1f |\n", targets[i], pixels, time,
               time * 1000 / pixels, peak_megabytes(run, &request));
    }
}
