/* Every route and format, at its smallest and its largest. Cost should follow the pixels. */
#include "api/layout.h"
#include "tests/bench/interfaces.h"
#include "tests/bench/process.h"

#include <err.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define FOREST(rest)                                                                               \
    ("/v1/sheet/species=oak,birch,maple,cherry,willow,spruce,larch,beech/season=all" rest)

static const char *const targets[] = {
    "/v1/sprite/size=8/oak.json",
    "/v1/sprite/size=256/scale=6/oak.json",
    "/v1/sprite/oak.png",
    "/v1/sprite/season=winter/oak.png",
    "/v1/sprite/tune.trunk.girth=0.09/oak.png",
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
    "/v1/species.json",
    "/v1/species/oak.json",
    "/v1/species.schema.json",
    "/v1/openapi.json",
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

static void print_size(const bench *run, const char *path)
{
    api_request request = sample_parse(run, path);
    api_layout layout =
        api_route_draws(request.route) ? api_layout_plan(&request) : (api_layout){0};

    printf("| `%s` | %d | %.1f |", path, layout.width * layout.height,
           peak_megabytes(run, &request));
}

void bench_routes(const bench *run)
{
    interfaces ways = interfaces_open(run);

    puts("| Request | Pixels | Memory, MB | " INTERFACES_HEADINGS
         "\n|---|---|---|" INTERFACES_RULES);
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        interface_times times = interfaces_time(&ways, run, targets[i]);

        print_size(run, targets[i]);
        interfaces_print(times);
    }
    puts("");
    interfaces_close(&ways);
}
