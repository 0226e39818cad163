#include "tests/core/pin.h"

#include <nettle/macros.h>
#include <nettle/sha2.h>
#include <stdio.h>

#include "tests/core/picture.h"

static const coppice_subject STATES[] = {
    {.size = 8, .season = COPPICE_SUMMER},
    {.size = 16, .season = COPPICE_WINTER},
    {.size = 32, .season = COPPICE_AUTUMN},
    {.size = 64, .season = COPPICE_SPRING},
    {.size = 64, .season = COPPICE_SUMMER},
    {.size = 96, .season = COPPICE_AUTUMN, .turn = 40},
    {.size = 96, .season = COPPICE_WINTER, .age = COPPICE_OLD},
    {.size = 160, .season = COPPICE_SUMMER, .has_snow = true, .snow = 50},
    {.size = 80, .age = COPPICE_SAPLING, .decay = 1},
    {.size = 80, .age = COPPICE_YOUNG, .decay = 4},
    {.size = 64, .damage = COPPICE_STORM},
    {.size = 64, .damage = COPPICE_LIGHTNING, .decay = 5},
    {.size = 48, .damage = COPPICE_WINDTHROW},
    {.size = 64, .damage = COPPICE_STUMP},
    {.size = 64, .damage = COPPICE_FELLED},
};

void pin_line(char line[PIN_LINE_BYTES], int species)
{
    struct sha256_ctx hash;
    sha256_init(&hash);
    coppice_subject subject;
    for (size_t i = 0; i < sizeof STATES / sizeof *STATES; i++) {
        subject = STATES[i];
        subject.species = coppice_catalog_at(catalog(), (size_t)species);
        subject.seed = i;
        coppice_pose pose = {.wind = (coppice_wind)(i % COPPICE_WIND_COUNT), .phase = (int)i * 13};

        struct picture picture = picture_draw(&subject, pose);
        sha256_update(&hash, (size_t)picture.canvas.width * (size_t)picture.canvas.height,
                      picture.pixels);
        sha256_update(&hash, (size_t)picture.palette.count * sizeof(coppice_color),
                      (const uint8_t *)picture.palette.colors);
        picture_free(&picture);
    }

    uint8_t digest[sizeof(uint64_t)];
    sha256_digest(&hash, sizeof digest, digest);
    snprintf(line, PIN_LINE_BYTES, "%s %016llx\n", subject_id(&subject),
             (unsigned long long)READ_UINT64(digest));
}
