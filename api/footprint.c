#include "api/footprint.h"

#include "api/layout.h"
#include "api/scene.h"

/* The terms of a footprint, rounded up from the peaks of the built-in species. */
#define BASE_BYTES            (512 * (size_t)1024)
#define BYTES_PER_FRAME_PIXEL 32   /* the plant, its layers and what paints them */
#define BYTES_PER_NORMAL      24   /* more for each of those pixels, in a normal map */
#define BYTES_PER_FRAME       8192 /* its inks, or its entries in an atlas */
#define BYTES_PER_IMAGE_PIXEL 3    /* the image, the compressor's output and the file */

/* Its plants are grown one at a time, and none has a frame of over twice its height squared. */
static size_t scene_footprint(const api_request *request, size_t image_pixels)
{
    size_t height = (size_t)request->options.height;
    return BASE_BYTES + BYTES_PER_FRAME_PIXEL * 2 * height * height +
           2 * BYTES_PER_IMAGE_PIXEL * image_pixels +
           BYTES_PER_FRAME * (size_t)api_scene_count(request);
}

size_t api_footprint(const api_request *request)
{
    if (!api_route_draws(request->route))
        return BASE_BYTES;
    api_layout layout = api_layout_plan(request);
    size_t frame_pixels = (size_t)layout.frame.width * (size_t)layout.frame.height;
    size_t image_pixels = (size_t)layout.width * (size_t)layout.height;
    if (request->route == API_ROUTE_SCENE)
        return scene_footprint(request, image_pixels);
    size_t for_normals = request->options.map == API_MAP_NORMAL ? BYTES_PER_NORMAL : 0;
    return BASE_BYTES + (BYTES_PER_FRAME_PIXEL + for_normals) * frame_pixels +
           BYTES_PER_IMAGE_PIXEL * image_pixels + BYTES_PER_FRAME * (size_t)layout.frames;
}
