/* Prints a small oak. Build it with: cc tree.c $(pkg-config --cflags --libs coppice) */
#include <coppice.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    coppice_catalog *catalog;
    coppice_error error;
    if (coppice_catalog_create(&catalog, &error) != COPPICE_OK)
        return EXIT_FAILURE;

    coppice_subject oak = {.species = coppice_catalog_find(catalog, "oak"), .seed = 7, .size = 24};
    coppice_canvas canvas = coppice_subject_canvas(&oak);
    uint8_t *pixels = calloc((size_t)canvas.height, (size_t)canvas.width);
    coppice_sprite *sprite;
    if (!pixels || coppice_sprite_create(&sprite, &oak) != COPPICE_OK)
        abort();

    coppice_sprite_draw(sprite, (coppice_pose){COPPICE_WIND_STILL}, pixels, (size_t)canvas.width);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        printf("%c%s", pixels[i] ? *coppice_ink_role(pixels[i]) : '.',
               (i + 1) % canvas.width ? "" : "\n");

    free(pixels);
    coppice_sprite_destroy(sprite);
    coppice_catalog_destroy(catalog);
}
