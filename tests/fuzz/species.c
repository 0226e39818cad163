/* The input is a user's files, parted by form feeds. Whatever loads is drawn. */
#include "core/species/catalog.h"
#include "tests/fuzz/fuzz.h"
#include "tests/wild/inspect.h"
#include "tests/wild/wild.h"

#define FILES_MAX 8

static void check_species(const coppice_species *species, struct random *random)
{
    char *json = coppice_species_json(species, NULL);
    require(json != NULL, "it has no definition");
    free(json);

    coppice_subject subject = wild_subject(species, random);
    const char *fault = inspect_drawing(&subject, wild_pose(random));
    require(!fault, fault);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    coppice_file files[FILES_MAX];
    size_t count = 0;
    for (size_t start = 0; start < size && count < FILES_MAX; start += files[count++].size + 1) {
        const uint8_t *feed = memchr(data + start, '\f', size - start);
        size_t end = feed ? (size_t)(feed - data) : size;
        files[count] = (coppice_file){"input.json", (const char *)data + start, end - start};
    }

    /* To load the built-in files for each input would take nearly all of the time. */
    coppice_catalog *catalog;
    coppice_error error;
    coppice_status status =
        catalog_load(&catalog, &(struct shelf){.users = {files, count}}, &error);
    require(status != COPPICE_NO_MEMORY, "out of memory");

    struct random random = {size};
    for (size_t i = 0; catalog && i < coppice_catalog_count(catalog); i++)
        check_species(coppice_catalog_at(catalog, i), &random);
    coppice_catalog_destroy(catalog);
    return 0;
}
