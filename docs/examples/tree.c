#include <coppice.h>
#include <stdio.h>

int main(void)
{
    coppice_catalog *catalog;
    if (coppice_catalog_create(&catalog, &(coppice_error){0}) != COPPICE_OK)
        return 1;
    coppice_subject oak = {.species = coppice_catalog_find(catalog, "oak"), .seed = 7, .size = 24};
    coppice_sprite *sprite;
    if (coppice_sprite_create(&sprite, &oak) != COPPICE_OK)
        return 1;
    coppice_canvas canvas = coppice_subject_canvas(&oak);
    uint8_t inks[canvas.width * canvas.height];
    coppice_sprite_draw(sprite, (coppice_pose){COPPICE_WIND_STILL}, inks, (size_t)canvas.width);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        printf("%2.0d%s", inks[i], (i + 1) % canvas.width ? "" : "\n");
    coppice_sprite_destroy(sprite);
    coppice_catalog_destroy(catalog);
}
