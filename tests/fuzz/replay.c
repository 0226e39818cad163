/* Stands in for libFuzzer under any compiler: runs a target once on each file that is named. */
#include "tests/fuzz/fuzz.h"

#include <sys/stat.h>

int main(int argc, char **argv)
{
    require(argc > 1, "no file is named");
    for (int i = 1; i < argc; i++) {
        puts(argv[i]);
        struct stat facts;
        FILE *stream = fopen(argv[i], "rb");
        require(stream && fstat(fileno(stream), &facts) == 0, "cannot open it");

        size_t size = (size_t)facts.st_size;
        uint8_t *data = malloc(size);
        require(data && fread(data, 1, size, stream) == size, "cannot read it");
        LLVMFuzzerTestOneInput(data, size);
        free(data);
        fclose(stream);
    }
    return 0;
}
